# The Proving Ground's east wing: a playground, and under it a room for each toy that turns, flows or breaks.
# Each room is a secret puzzle, so that its bell puts it back, and the pilot can be asked to work it.
at: [206, 0]

carve:
  - { tunnel: [[-8, 6], [6, 8], [14, 8]], radius: 2, rough: 0.4 }
  - { tunnel: [[31, 26], [31, 82]], radius: 2.2, rough: 0.5 }
  - { tunnel: [[26, 37.5], [36, 37.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[26, 51.5], [36, 51.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[26, 65.5], [36, 65.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[26, 79.5], [36, 79.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[91, 26], [91, 82]], radius: 2.2, rough: 0.5 }
  - { tunnel: [[86, 37.5], [96, 37.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[86, 51.5], [96, 51.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[86, 65.5], [96, 65.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[86, 79.5], [96, 79.5]], radius: 1.5, rough: 0 }

rooms:
  # Its post cannot be destroyed, so it is never solved, and its bell always works.
  - id: playground
    name: The Playground
    goal: Play
    secret: true
    at: [12, 2]
    map: |
      ##########F..........................................................................7######
      ######F.................................................................................7###
      ###F......................................................................................7#
      ............................................................................................
      ........................................................................~~~~~~~~~~~~~~~~~~~~
      ........................................................................~~~~~~~~~~~~~~~~~~~~
      ........................................................................~~~~~~~~~~~~~~~~~~~~
      ........................................................................~~~~~~~~~~~~~~~~~~~~
      #######\................................................................~~~~~~~~~~~~~~~~~~~~
      ########\...............................................................~~~~~~~~~~~~~~~~~~~~
      #########\.......................................................###########################
      ##########\......................................................###########################
      ###########\.....................................................................###########
      ############\....................................................................###########
      #############\...................................................................###########
      ##############\..................................................................###########
      ###############\.................................###...........##................###########
      #################................................###...........##..........##....###########
      #################................................###...........##..........##....###########
      #################....#\..........................###.......................##....###########
      #################....##\.........................###~~~~~~~~~~~~~~~~~~~~~~~##....###########
      #################....###\........................###~~~~~~~~~~~~~~~~~~~~~~~##....###########
      #################....####\.......................###~~~~~~~~~~~~~~~~~~~~~~~##....###########
      #################....#####\......................###~~~~~~~~~~~~~~~~~~~~~~~##....###########
      #################....########################################################....###########
      #################....########################################################....###########
    things:
      - { type: waypoint, id: post, at: [1.5, 7.4] }
      - { type: transporter, at: [2.5, 4], to: [-200.5, 8.4] }
      - { type: sign, at: [5.2, 7.5], text: "Nothing here needs doing. The bell puts it all back. Shafts in the floor lead to the lessons." }
      - { type: boulder, id: roller, at: [9.5, 5.4], turns: true }
      - { type: rope, at: [9.5, 1], holds: roller }
      - { type: plank, id: hatch, at: [19, 17.15], size: [3.7, 0.3], kg: 60, toughness: 10 }
      - { type: hinge, id: winch, at: [17.2, 17.15], holds: hatch, limits: [-85, 0], motor: 60 }
      - { type: switch, at: [21.5, 16.5], opens: winch }
      - { type: barrel, at: [28.4, 23.59], turns: true }
      - { type: crate, at: [29.4, 23.64], turns: true }
      - { type: crate, at: [30.2, 23.64], turns: true }
      - { type: crate, at: [29.4, 22.93], turns: true }
      - { type: crate, at: [30.2, 22.93], turns: true }
      - { type: crate, at: [29.4, 22.22], turns: true }
      - { type: crate, at: [30.2, 22.22], turns: true }
      - { type: crate, at: [29.4, 21.51], turns: true }
      - { type: crate, at: [30.2, 21.51], turns: true }
      - { type: crate, at: [29.4, 20.80], turns: true }
      - { type: crate, at: [30.2, 20.80], turns: true }
      - { type: crate, at: [29.4, 20.09], turns: true }
      - { type: crate, at: [30.2, 20.09], turns: true }
      - { type: crate, at: [29.4, 19.38], turns: true }
      - { type: crate, at: [30.2, 19.38], turns: true }
      - { type: crate, at: [29.4, 18.67], turns: true }
      - { type: crate, at: [30.2, 18.67], turns: true }
      - { type: pillar, at: [32, 21.99], size: [0.7, 4], kg: 200 }
      - { type: pillar, at: [34.6, 21.49], size: [0.7, 5], kg: 300 }
      - { type: plank, id: arm, at: [45, 22.75], size: [7, 0.36], angle: 15, kg: 70, toughness: 30 }
      - { type: hinge, at: [43.9, 22.45], holds: arm }
      - { type: barrel, at: [47.9, 22.9], angle: 15, turns: true }
      - { type: weight, id: drop, at: [42.2, 16], turns: true }
      - { type: rope, at: [42.2, 0], holds: drop }
      - { type: plank, id: beam, at: [28, 10], size: [7, 0.3], kg: 50, toughness: 6 }
      - { type: hinge, at: [28, 10], holds: beam, torque: 8 }
      - { type: barrel, at: [25.2, 9.44], turns: true }
      - { type: barrel, at: [30.8, 9.44], turns: true }
      - { type: ball, at: [28, 9.56], turns: true }
      - { type: plank, id: swing, at: [35.5, 9], size: [3, 0.3], turns: true }
      - { type: rope, at: [34.2, 0], holds: swing, to: [34.2, 9] }
      - { type: rope, at: [36.8, 0], holds: swing, to: [36.8, 9] }
      - { type: crate, at: [35.5, 8.49], turns: true }
      - { type: plank, id: span-1, at: [52.77, 16.35], size: [1.33, 0.24], angle: 16, kg: 20, toughness: 8 }
      - { type: plank, id: span-2, at: [54.12, 16.68], size: [1.30, 0.24], angle: 12, kg: 20, toughness: 8 }
      - { type: plank, id: span-3, at: [55.48, 16.91], size: [1.28, 0.24], angle: 7, kg: 20, toughness: 8 }
      - { type: plank, id: span-4, at: [56.83, 17.02], size: [1.27, 0.24], angle: 2, kg: 20, toughness: 8 }
      - { type: plank, id: span-5, at: [58.18, 17.02], size: [1.27, 0.24], angle: -2, kg: 20, toughness: 8 }
      - { type: plank, id: span-6, at: [59.53, 16.91], size: [1.28, 0.24], angle: -7, kg: 20, toughness: 8 }
      - { type: plank, id: span-7, at: [60.88, 16.68], size: [1.30, 0.24], angle: -12, kg: 20, toughness: 8 }
      - { type: plank, id: span-8, at: [62.23, 16.35], size: [1.33, 0.24], angle: -16, kg: 20, toughness: 8 }
      - { type: hinge, id: span-pin-0, at: [52.10, 16.15], holds: span-1 }
      - { type: hinge, id: span-pin-1, at: [53.45, 16.54], holds: span-2, from: span-1 }
      - { type: hinge, id: span-pin-2, at: [54.80, 16.82], holds: span-3, from: span-2 }
      - { type: hinge, id: span-pin-3, at: [56.15, 16.99], holds: span-4, from: span-3 }
      - { type: hinge, id: span-pin-4, at: [57.50, 17.05], holds: span-5, from: span-4, strength: 2500 }
      - { type: hinge, id: span-pin-5, at: [58.85, 16.99], holds: span-6, from: span-5 }
      - { type: hinge, id: span-pin-6, at: [60.20, 16.82], holds: span-7, from: span-6 }
      - { type: hinge, id: span-pin-7, at: [61.55, 16.54], holds: span-8, from: span-7 }
      - { type: hinge, id: span-pin-8, at: [62.90, 16.15], holds: span-8 }
      - { type: plank, id: cart, at: [50.5, 15.04], size: [2.8, 0.3], kg: 70, toughness: 6 }
      - { type: wheel, id: rear, at: [49.55, 15.54], diameter: 0.9, kg: 15 }
      - { type: hinge, at: [49.55, 15.54], holds: rear, from: cart }
      - { type: wheel, id: front, at: [51.45, 15.54], diameter: 0.9, kg: 15 }
      - { type: hinge, at: [51.45, 15.54], holds: front, from: cart }
      - { type: dam, at: [71.5, 7], size: [1, 6] }
      - { type: spout, at: [69.5, 12.5], rate: 1.5 }
      - { type: wheel, id: mill, at: [68.3, 16.3], diameter: 3.8, kg: 120, toughness: 4 }
      - { type: hinge, at: [68.3, 16.3], holds: mill, torque: 3, faster: 60, opens: mill-lamp }
      - { type: lamp, id: mill-lamp, at: [73, 13.5], on: false }
      - { type: drain, at: [74.5, 19.5], rate: 3 }
      - { type: plank, at: [57, 20], size: [4, 0.45], kg: 200, turns: true, toughness: 6 }
      - { type: crate, at: [57, 19.4], turns: true }
      - { type: crate, at: [68, 9.64], turns: true }
      - { type: ball, at: [66.5, 9.7], turns: true }
      - { type: plank, at: [78, 4], size: [3, 0.3], turns: true }
      - { type: darter, at: [82, 7] }
      - { type: darter, at: [60, 22] }
      - { type: lamp, at: [24, 3] }
      - { type: lamp, at: [56, 6] }
    solved: { gone: post }

  - id: skittles
    name: Skittles
    goal: Bowl the boulder into the crates
    secret: true
    at: [3, 33]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###\....................
      ####\...................
      #####\..................
      ######\.................
      #######\................
      ########\...............
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Round things roll, and square things tumble. Cut the rope." }
      - { type: boulder, id: boulder, at: [5.2, 3.6], turns: true }
      - { type: rope, id: rope, at: [5.2, 0], holds: boulder }
      - { type: crate, at: [15.00, 11.64], turns: true }
      - { type: crate, at: [15.76, 11.64], turns: true }
      - { type: crate, at: [16.52, 11.64], turns: true }
      - { type: crate, at: [17.28, 11.64], turns: true }
      - { type: crate, at: [18.04, 11.64], turns: true }
      - { type: crate, at: [18.80, 11.64], turns: true }
      - { type: crate, at: [15.38, 10.93], turns: true }
      - { type: crate, at: [16.14, 10.93], turns: true }
      - { type: crate, at: [16.90, 10.93], turns: true }
      - { type: crate, at: [17.66, 10.93], turns: true }
      - { type: crate, at: [18.42, 10.93], turns: true }
      - { type: crate, at: [15.76, 10.22], turns: true }
      - { type: crate, at: [16.52, 10.22], turns: true }
      - { type: crate, at: [17.28, 10.22], turns: true }
      - { type: crate, at: [18.04, 10.22], turns: true }
      - { type: crate, at: [16.14, 9.51], turns: true }
      - { type: crate, at: [16.90, 9.51], turns: true }
      - { type: crate, at: [17.66, 9.51], turns: true }
      - { type: crate, at: [16.52, 8.80], turns: true }
      - { type: crate, at: [17.28, 8.80], turns: true }
      - { type: crate, at: [16.90, 8.09], turns: true }
    solved: { thing: boulder, in: [14, 9, 10, 3] }
    hints:
      - Shoot the rope.
    solution:
      - { shoot: rope, from: [8, 2] }

  - id: see-saw
    name: See-saw
    goal: Tip the see-saw
    secret: true
    at: [35, 33]
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "A hinge can be a switch. This one lights the lamp when the far end is down." }
      - { type: plank, id: beam, at: [13, 10.7], size: [9, 0.36], angle: -13, kg: 80, toughness: 8 }
      - { type: hinge, id: pivot, at: [13, 10.7], holds: beam, between: [20, 40], opens: lamp }
      - { type: crate, at: [9.3, 11], angle: -13, turns: true }
      - { type: weight, id: weight, at: [5, 11.73], turns: true }
      - { type: lamp, id: lamp, at: [21, 8], on: false }
    solved: { on: pivot }
    hints:
      - The weight is heavier than the crate.
    solution:
      - { grab: weight }
      - { fly: [11, 6] }
      - { drop: [16.3, 8.4], until: { on: pivot } }

  - id: catapult
    name: Catapult
    goal: Throw the crate to the roof
    secret: true
    at: [3, 47]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "What falls on the short arm throws what sits on the long one. That could be you." }
      - { type: plank, id: arm, at: [10.6, 10.75], size: [8, 0.36], angle: -14, kg: 70, toughness: 30 }
      - { type: hinge, at: [12.2, 10.35], holds: arm }
      - { type: crate, id: shot, at: [7.4, 10.98], angle: -14, turns: true, toughness: 4 }
      - { type: boulder, id: boulder, at: [14, 3], turns: true }
      - { type: rope, id: rope, at: [14, 0], holds: boulder }
    solved: { thing: shot, in: [3, 0, 21, 6] }
    hints:
      - Shoot the rope.
    solution:
      - { shoot: rope, from: [18, 2] }

  - id: gate
    name: Swinging Gate
    goal: Push through the gate
    secret: true
    at: [35, 47]
    map: |
      ####F.........##...7####
      ##F...........##......7#
      #F............##........
      ..............##........
      ..............##........
      ..............##........
      ###...........##........
      ###...........##........
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "It hangs from its hinge, and has no latch." }
      - { type: plank, id: gate, at: [15, 10.1], size: [0.4, 3.5], kg: 90, toughness: 4 }
      - { type: hinge, at: [15, 8.45], holds: gate, torque: 4 }
      - { type: ball, at: [8, 11.7], turns: true }
      - { type: lamp, at: [20, 5] }
    solved: { in: [18, 6, 6, 6] }
    hints:
      - Fly into its lower end.
    solution:
      - { fly: [12, 11.2] }
      - { fly: [20, 11.2] }

  - id: drawbridge
    name: Drawbridge
    goal: Let the lummox cross
    secret: true
    at: [3, 61]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###########.....########
      ###########.....########
      ###########~~~~~########
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "A wire reverses the motor in a hinge." }
      - { type: plank, id: deck, at: [15.8, 6.85], size: [4.6, 0.3], angle: 90, kg: 120, toughness: 8 }
      - { type: hinge, id: winch, at: [15.8, 9.15], holds: deck, limits: [-90, 0], motor: 35 }
      - { type: switch, id: lever, at: [9, 0.4], opens: winch }
      - { type: lummox, id: lummox, at: [5, 8.5] }
      - { type: scenery, look: bush, at: [18, 8.5] }
      - { type: fruit, id: fruit, at: [18, 8.8] }
    solved: { thing: lummox, in: [16.3, 7, 7, 2] }
    hints:
      - Shoot the switch in the roof, and lead the lummox over with the fruit.
    solution:
      - { shoot: lever, from: [9, 3], until: { on: lever } }
      - { grab: fruit }
      - { fly: [10, 7], until: { thing: lummox, in: [7.5, 7, 9, 2] } }
      - { fly: [14, 7], until: { thing: lummox, in: [12, 7, 9, 2] } }
      - { fly: [19, 7], until: { thing: lummox, in: [16.3, 7, 7, 2] } }

  - id: rope-bridge
    name: Rope Bridge
    goal: Break the bridge
    secret: true
    at: [35, 61]
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      #######...........######
      #######...........######
      #######...........######
      #######...........######
      #######~~~~~~~~~~~######
      #######~~~~~~~~~~~######
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "It will bear you. Its middle pin will not bear a falling boulder." }
      - { type: plank, id: span-1, at: [7.77, 6.35], size: [1.33, 0.24], angle: 16, kg: 20, toughness: 8 }
      - { type: plank, id: span-2, at: [9.12, 6.68], size: [1.30, 0.24], angle: 12, kg: 20, toughness: 8 }
      - { type: plank, id: span-3, at: [10.47, 6.91], size: [1.28, 0.24], angle: 7, kg: 20, toughness: 8 }
      - { type: plank, id: span-4, at: [11.82, 7.02], size: [1.27, 0.24], angle: 2, kg: 20, toughness: 8 }
      - { type: plank, id: span-5, at: [13.18, 7.02], size: [1.27, 0.24], angle: -2, kg: 20, toughness: 8 }
      - { type: plank, id: span-6, at: [14.53, 6.91], size: [1.28, 0.24], angle: -7, kg: 20, toughness: 8 }
      - { type: plank, id: span-7, at: [15.88, 6.68], size: [1.30, 0.24], angle: -12, kg: 20, toughness: 8 }
      - { type: plank, id: span-8, at: [17.23, 6.35], size: [1.33, 0.24], angle: -16, kg: 20, toughness: 8 }
      - { type: hinge, id: span-pin-0, at: [7.10, 6.15], holds: span-1 }
      - { type: hinge, id: span-pin-1, at: [8.45, 6.54], holds: span-2, from: span-1 }
      - { type: hinge, id: span-pin-2, at: [9.80, 6.83], holds: span-3, from: span-2 }
      - { type: hinge, id: span-pin-3, at: [11.15, 6.99], holds: span-4, from: span-3 }
      - { type: hinge, id: span-pin-4, at: [12.50, 7.05], holds: span-5, from: span-4, strength: 2500 }
      - { type: hinge, id: span-pin-5, at: [13.85, 6.99], holds: span-6, from: span-5 }
      - { type: hinge, id: span-pin-6, at: [15.20, 6.83], holds: span-7, from: span-6 }
      - { type: hinge, id: span-pin-7, at: [16.55, 6.54], holds: span-8, from: span-7 }
      - { type: hinge, id: span-pin-8, at: [17.90, 6.15], holds: span-8 }
      - { type: boulder, id: boulder, at: [12.5, 2.4], turns: true }
      - { type: rope, id: rope, at: [12.5, 0], holds: boulder }
      - { type: crate, at: [20, 5.64], turns: true }
    solved: { thing: boulder, in: [7, 9, 11, 3] }
    hints:
      - Shoot the rope.
    solution:
      - { shoot: rope, from: [8, 1.5] }

  - id: cart
    name: Cart
    goal: Roll the cart to the far end
    secret: true
    at: [3, 75]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Two wheels, two hinges and a plank. Try the pusher." }
      - { type: plank, id: cart, at: [8, 11.04], size: [2.8, 0.3], kg: 70, toughness: 6 }
      - { type: wheel, id: rear, at: [7.05, 11.54], diameter: 0.9, kg: 15 }
      - { type: hinge, at: [7.05, 11.54], holds: rear, from: cart }
      - { type: wheel, id: front, at: [8.95, 11.54], diameter: 0.9, kg: 15 }
      - { type: hinge, at: [8.95, 11.54], holds: front, from: cart }
      - { type: crate, at: [7.6, 10.52], turns: true }
      - { type: barrel, at: [8.5, 10.47], turns: true }
      - { type: crate, at: [20.00, 11.64], turns: true }
      - { type: crate, at: [20.76, 11.64], turns: true }
      - { type: crate, at: [21.52, 11.64], turns: true }
      - { type: crate, at: [20.38, 10.93], turns: true }
      - { type: crate, at: [21.14, 10.93], turns: true }
      - { type: crate, at: [20.76, 10.22], turns: true }
    solved: { thing: cart, in: [17, 9, 7, 3] }
    hints:
      - Shoot it with the pusher, from behind.
    solution:
      - { shoot: cart, with: pusher, from: [4.2, 11.1], patience: 3, until: { thing: cart, in: [17, 9, 7, 3] } }

  - id: pillars
    name: Pillars
    goal: Topple all three
    secret: true
    at: [35, 75]
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Push a tall thing at its top, and do not stand behind it." }
      - { type: pillar, id: first, at: [8, 9.99], size: [0.7, 4], kg: 300 }
      - { type: pillar, id: second, at: [10.8, 9.49], size: [0.7, 5], kg: 400 }
      - { type: pillar, id: third, at: [14.2, 8.99], size: [0.7, 6], kg: 500 }
      - { type: rubble, at: [19, 11.5], size: [2, 1] }
    solved: { thing: third, in: [15, 10, 9, 2] }
    hints:
      - Shoot the top of the first with the pusher.
    solution:
      - { shoot: [8, 8.5], with: pusher, from: [4.5, 8.5], patience: 6, until: { thing: third, in: [15, 10, 9, 2] } }

  - id: windmill
    name: Windmill
    goal: Get the wheel turning
    secret: true
    at: [63, 33]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Wind on one half of a wheel drives it. A hinge can tell how fast it is going." }
      - { type: wheel, id: wheel, at: [14, 7.5], diameter: 5, kg: 200, toughness: 4 }
      - { type: hinge, id: axle, at: [14, 7.5], holds: wheel, torque: 5, faster: 90, opens: lamp }
      - { type: wind, id: wind, at: [11.8, 7], size: [2, 10], blows: [0, -7], on: false }
      - { type: switch, id: lever, at: [9, 0.4], opens: wind }
      - { type: lamp, id: lamp, at: [21, 5], on: false }
      - { type: ball, at: [11.5, 11.7], turns: true }
    solved: { on: axle }
    hints:
      - Shoot the switch in the roof.
    solution:
      - { shoot: lever, from: [9, 3], until: { on: lever } }

  - id: water-wheel
    name: Water Wheel
    goal: Get the wheel turning
    secret: true
    at: [95, 33]
    map: |
      ####F..............7####
      ##F...................7#
      #F.....................#
      .................#######
      .................#######
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "A spring and a drain make a waterfall that lasts." }
      - { type: wheel, id: wheel, at: [15.1, 8], diameter: 4.4, kg: 150, toughness: 4 }
      - { type: hinge, id: axle, at: [15.1, 8], holds: wheel, torque: 5, faster: 90, opens: lamp }
      - { type: spout, id: spring, at: [18.5, 0.5], rate: 3, on: false }
      - { type: drain, at: [5.5, 11.5], rate: 6 }
      - { type: switch, id: lever, at: [9, 0.4], opens: spring }
      - { type: lamp, id: lamp, at: [21, 7], on: false }
      - { type: crate, at: [12, 11.64], turns: true }
    solved: { on: axle }
    hints:
      - Shoot the switch in the roof.
    solution:
      - { shoot: lever, from: [9, 3], until: { on: lever } }

  - id: long-load
    name: Long Load
    goal: Post the plank through the hole
    secret: true
    at: [63, 47]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ###############.########
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "A long load swings in the hand, and points where you aim." }
      - { type: plank, id: plank, at: [8, 5.84], size: [3.4, 0.3], turns: true }
      - { type: lamp, at: [20, 7.4] }
    solved: { thing: plank, in: [3, 8, 21, 4] }
    hints:
      - Carry it over the hole, aim down, and lower it in.
    solution:
      - { grab: plank, from: [6.4, 5] }
      - { fly: [13, 1.8] }
      - { wait: true, from: [15.5, 1.8], until: { thing: plank, in: [15.3, 2, 0.4, 3] } }
      - { fly: [15.5, 7.5], until: { thing: plank, in: [3, 8, 21, 4] } }

  - id: raft
    name: Raft
    goal: Tip the cargo into the water
    secret: true
    at: [95, 47]
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      ........................
      ........................
      ######..................
      ######..................
      ######~~~~~~~~~~~~~~~~~~
      ######~~~~~~~~~~~~~~~~~~
      ######~~~~~~~~~~~~~~~~~~
      ######~~~~~~~~~~~~~~~~~~
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "A raft heels under its load." }
      - { type: plank, id: raft, at: [14, 8], size: [5, 0.5], kg: 260, turns: true, toughness: 8 }
      - { type: floe, id: cargo, at: [14, 7.42], turns: true }
      - { type: weight, id: weight, at: [4.5, 5.73], turns: true }
      - { type: darter, at: [20, 10] }
    solved: { thing: cargo, in: [6, 7.85, 18, 4] }
    hints:
      - Drop the weight on one end.
    solution:
      - { grab: weight }
      - { fly: [12, 4] }
      - { drop: [16, 5.5], until: { thing: cargo, in: [6, 7.85, 18, 4] } }

  - id: dam
    name: The Dam
    goal: Put out the fire
    secret: true
    at: [63, 61]
    mirror: true
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      .................~~~~~~~
      .................~~~~~~~
      .................~~~~~~~
      ###..............~~~~~~~
      ###..............~~~~~~~
      ###..............~~~~~~~
      ###..............~~~~~~~
      ###..............~~~~~~~
      ###..............~~~~~~~
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Timber holds water until it stops being timber. Two rockets will do." }
      - { type: dam, id: dam, at: [16.5, 7], size: [1, 10] }
      - { type: brazier, id: fire, at: [4.5, 11.65], burning: true }
      - { type: ball, at: [8, 11.7], turns: true }
      - { type: plank, at: [20, 3], size: [3, 0.3], turns: true }
      - { type: crate, at: [11.00, 11.64], turns: true }
      - { type: crate, at: [11.76, 11.64], turns: true }
      - { type: crate, at: [12.52, 11.64], turns: true }
      - { type: crate, at: [11.38, 10.93], turns: true }
      - { type: crate, at: [12.14, 10.93], turns: true }
      - { type: crate, at: [11.76, 10.22], turns: true }
    solved: { gone: dam, off: fire }
    hints:
      - Fire two rockets at the dam.
    solution:
      - { shoot: dam, with: rocket, from: [9, 6] }

  - id: u-bend
    name: U-bend
    goal: Float the ball up
    secret: true
    at: [95, 61]
    map: |
      ####F..............7####
      ##F...................7#
      #F......................
      ........................
      .......#~~~~~#####...###
      .......#~~~~~#####...###
      ###....#~~~~~#####...###
      ###....#~~~~~#####...###
      ###....#~~~~~#####...###
      ###....#~~~~~#####...###
      ###....#~~~~~~~......###
      ###....#~~~~~~~......###
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Water finds its level, even round a corner." }
      - { type: door, id: sluice, at: [15.5, 11] }
      - { type: switch, id: lever, at: [10, 0.4], opens: sluice }
      - { type: ball, id: ball, at: [19.5, 11.7], turns: true }
      - { type: crate, at: [10, 4], turns: true }
    solved: { thing: ball, in: [18, 4, 3, 4.3] }
    hints:
      - Shoot the switch in the roof.
    solution:
      - { shoot: lever, from: [9, 3], until: { on: lever } }

  - id: ice
    name: Frozen Falls
    goal: Light the brazier
    secret: true
    at: [63, 75]
    mirror: true
    map: |
      ####F......##.##...7####
      ##F........##.##......7#
      #F.........##.##........
      ........................
      ........................
      ........................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###..........#..........
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Frost freezes water where it is, and ice is a dam. Flame gives the water back." }
      - { type: spout, at: [13.5, 0.5] }
      - { type: drain, at: [17.5, 11.5], rate: 8 }
      - { type: drain, at: [9.5, 11.5], rate: 8 }
      - { type: wheel, id: wheel, at: [12.6, 6.5], diameter: 2.4, kg: 40, toughness: 4 }
      - { type: hinge, id: axle, at: [12.6, 6.5], holds: wheel, torque: 4, faster: 60 }
      - { type: brazier, id: fire, at: [13.5, 10.65] }
    solved: { on: fire }
    hints:
      - Freeze the water where it leaves the roof, and then use the flamer.
    solution:
      - { wait: true, from: [16, 4.5], until: { on: axle } }
      - { shoot: [13.5, 3.1], with: frost, from: [16, 4.5], patience: 6, until: { off: axle } }
      - { shoot: fire, with: flame, from: [16, 9.6], until: { on: fire } }

  - id: wreckage
    name: Wreckage
    goal: Open the door, by force
    secret: true
    at: [95, 75]
    map: |
      ####F..............#####
      ##F................##.7#
      #F.................##...
      ...................##...
      ...................##...
      ...................##...
      ###................##...
      ###................##...
      ###................##...
      ###.....................
      ###.....................
      ###.....................
      ########################
    things:
      - { type: waypoint, at: [0.6, 5.4] }
      - { type: sign, at: [2.2, 5.5], text: "Wood splinters, stone crumbles, and doors give in. Only the rock is for keeps." }
      - { type: door, id: door, at: [20, 10.5], length: 3 }
      - { type: hive, at: [12, 0.55] }
      - { type: rubble, at: [17, 11], size: [1.4, 2] }
      - { type: barrel, at: [15.6, 11.59], turns: true }
      - { type: speaker, at: [22, 7], text: "That door was an original feature." }
      - { type: plank, at: [8, 10.99], size: [0.3, 2], turns: true }
      - { type: plank, at: [10.4, 10.99], size: [0.3, 2], turns: true }
      - { type: plank, at: [12.8, 10.99], size: [0.3, 2], turns: true }
      - { type: plank, at: [9.15, 9.83], size: [2.45, 0.3], turns: true }
      - { type: plank, at: [11.65, 9.83], size: [2.45, 0.3], turns: true }
      - { type: plank, at: [9.2, 8.67], size: [0.3, 2], turns: true }
      - { type: plank, at: [11.6, 8.67], size: [0.3, 2], turns: true }
      - { type: plank, at: [10.4, 7.51], size: [3, 0.3], turns: true }
      - { type: crate, at: [10.4, 7], turns: true }
    solved: { gone: door }
    hints:
      - Rockets will do it, and mines faster.
    solution:
      - { shoot: door, with: rocket, from: [15, 6] }
