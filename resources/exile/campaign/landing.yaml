# Landing Field: flight, and what can be carried. The way runs east from the wreck to the porch, and then
# winds down through the Landlord's front rooms. The residents' stair, straight up the middle, opens last.
at: [128, 0]
# Proof against the blaster.
grade: { armour: 12, health: 320 }

carve:
  # The sky, which is open to the top of the world.
  - { tunnel: [[17, 12], [111, 12]], radius: 13, rough: 0.8 }
  - { tunnel: [[13, 2], [115, 2]], radius: 9 }
  - { cavern: [-2, 16], size: [28, 13], rough: 0.8 }
  - { tunnel: [[-8, 20], [10, 20]], radius: 5, rough: 0 }
  - { rock: [85, 26], size: [13, 7] }
  - { cavern: [57.5, 25], size: [8, 6], rough: 0.3 }
  - { water: [53, 26, 9, 3] }
  # The atrium.
  - { cavern: [67, 41], size: [36, 16] }
  - { cavern: [77, 46], size: [14, 11] }
  - { cavern: [54, 45], size: [12, 10] }
  - { tunnel: [[88, 40.5], [80, 41]], radius: 2, rough: 0.4 }
  - { tunnel: [[54, 40], [48, 39.5]], radius: 2, rough: 0.4 }
  - { rock: [75, 33], size: [5, 15], rough: 0.5 }
  - { rock: [57, 33], size: [4, 8], rough: 0.5 }
  - { rock: [65, 51], size: [11, 10], rough: 0.4 }
  - { water: [67, 48, 19, 5] }
  # The back stairs.
  - { tunnel: [[15, 39.5], [10, 41], [8, 48], [8, 55], [11, 58.5]], radius: 2.4, rough: 0.6 }
  - { cavern: [11, 50], size: [13, 6], rough: 0.6 }
  - { tunnel: [[43, 59.5], [46, 59.5]], radius: 1.8, rough: 0 }
  # The cistern, behind the strongroom.
  - { tunnel: [[101, 59.5], [108, 62]], radius: 2, rough: 0.3 }
  - { cavern: [113, 64], size: [20, 14] }
  - { water: [102, 67, 22, 6] }

things:
  # The wreck.
  - { type: landmark, id: wreck, look: wreck, at: [20, 25], after: landing-crash, until: freehold-proprietor }
  - { type: strider, id: landing-strider, at: [-6, 23.3], roams: 3 }
  - { type: player, id: player, at: [22.5, 2.5], velocity: [10, -2], suit: [] }
  - { type: sign, at: [27, 24.5], text: "The ship will not fly again. The suit will: thrust with {move}. The survey camped to the east." }
  - type: log
    id: landing-flight-recorder
    at: [15, 24.5]
    title: Flight recorder
    text: >-
      Orders: find five surveyors, silent for ninety days, and bring them home. Last signal received before
      impact, from the ground, in a pleasant voice: "You cannot park there."
  - { type: lamp, at: [13, 24.6], until: hollows-pell }
  - { type: glimmer, id: landing-glimmer-1, at: [13, 22], returns: true, until: hollows-pell }
  - { type: glimmer, id: landing-glimmer-2, at: [11.5, 22.5], returns: true, until: hollows-pell }
  - { type: gulper, id: landing-gulper, at: [14, 13], roams: 5 }
  - { type: sign, at: [32, 24.5], text: "Fuel drum ahead. Stand well back, aim with {aim} and fire with {fire}." }
  - { type: rubble, id: landing-rubble, at: [37.5, 24.6], size: [2.4, 0.8] }

  - { type: lummox, at: [22, 24.5], returns: true }
  - { type: scenery, look: bush, at: [17.5, 24.5] }
  - { type: fruit, id: landing-fruit-1, at: [17.5, 24.8] }
  - { type: scenery, look: bush, at: [34.5, 24.5] }

  # The pond, whose darters rise to whatever is knocked off the bough.
  - { type: darter, at: [56, 27], returns: true }
  - { type: darter, at: [58, 26.8], returns: true }
  - { type: darter, at: [59, 27.2], returns: true }
  - { type: fruit, id: pond-fruit, at: [56.5, 22.5] }
  - { type: rope, at: [56.5, 20], holds: pond-fruit, returns: true }

  # The survey's camp, where a thrown ball moves the glimmers from lamp to lamp.
  - { type: speaker, at: [62.5, 24.5], text: "Good evening. This stair is for residents. Callers will please use the porch, to the east." }
  - { type: sign, at: [70, 24.5], text: "Pick up the ball with {grab}. Throw it at the switch with {fire}." }
  - { type: ball, id: landing-ball-1, at: [71.5, 24.7], returns: true }
  - { type: switch, id: landing-switch-1, at: [77, 21.5], opens: [camp-west, camp-east] }
  - { type: lamp, id: camp-west, at: [73.5, 22] }
  - { type: lamp, id: camp-east, at: [80, 22], on: false }
  - { type: glimmer, id: landing-glimmer-3, at: [73, 21], returns: true }
  - { type: glimmer, id: landing-glimmer-4, at: [74.5, 21.5], returns: true }
  - { type: glimmer, id: landing-glimmer-5, at: [72.5, 22.5], returns: true }
  - type: log
    id: landing-survey-camp
    at: [79, 24.5]
    title: Survey camp, day 1
    text: >-
      No cities, no roads, nobody home. Then Marsh found a doormat. It says WELCOME, and it has been swept
      today. We are all going down for a quick look. Back by supper. Pell.

  # The atrium.
  - { type: lamp, at: [78, 45], until: rime-mains }
  - { type: glimmer, id: landing-glimmer-6, at: [77, 44], returns: true }
  - { type: glimmer, id: landing-glimmer-7, at: [79, 44.5], returns: true }
  - { type: crate, id: landing-crate, at: [76, 47.6] }
  - { type: lamp, at: [54, 46], until: rime-mains }
  - { type: glimmer, id: landing-glimmer-8, at: [55, 45], returns: true }
  - type: log
    id: landing-survey-day
    at: [54, 49]
    title: Survey, day 2
    text: >-
      A voice asked how long we would be staying. Quiroga said "for ever, at this rate". It thanked her, and
      we heard the hatch shut. Okoro says that we have signed something. Pell.

  - { type: scenery, look: bush, at: [86, 42.5] }
  - { type: scenery, look: bush, at: [56.5, 49.5] }
  - { type: scenery, look: bush, at: [52.5, 49.5] }
  - { type: darter, at: [74, 49.5], returns: true }
  - { type: darter, at: [78, 49.5], returns: true }
  - { type: darter, at: [80, 49], returns: true }
  # Its fountain has a tap, and two crates hang from its roof.
  - { type: wind, id: fountain, at: [73, 47], size: [1.6, 6], blows: [0, -6] }
  - { type: fruit, id: landing-fruit-2, at: [73, 45] }
  - { type: switch, id: landing-switch-2, at: [82.5, 45.5], opens: fountain }
  - { type: crate, id: east-basket, at: [70.5, 36] }
  - { type: rope, id: landing-rope-1, at: [70.5, 33], holds: east-basket }
  - { type: lamp, at: [69.3, 33.3], until: rime-mains }
  - { type: crate, id: west-basket, at: [60.5, 36] }
  - { type: rope, id: landing-rope-2, at: [60.5, 33], holds: west-basket }
  - { type: lamp, at: [59.3, 33.3], until: rime-mains }
  - { type: speaker, at: [62, 46.5], text: "The fountain and the hanging baskets are original features. Please do not find out how they work." }
  # The Gloam moves in when the lights go out.
  - { type: shade, id: landing-shade-1, at: [58, 44], after: rime-mains }
  - { type: shade, id: landing-shade-2, at: [71, 40], after: rime-mains }

  # The back stairs.
  - { type: turret, id: landing-turret, at: [15.5, 51], ammo: blaster, range: 7, until: rime-mains }
  - { type: speaker, at: [10, 42], text: "My five tenants are all quite comfortable, and are not at home to visitors." }

  # The cistern.
  - { type: lamp, at: [113, 63], until: rime-mains }
  - { type: glimmer, id: landing-glimmer-9, at: [112, 62], returns: true }
  - { type: glimmer, id: landing-glimmer-10, at: [114, 61.5], returns: true }
  - { type: find, id: landing-relic, gives: relic, at: [112, 70.5] }

rooms:
  # Level ground for the strider's pasture and the wreck.
  - at: [0, 23]
    map: |
      ........................................
      ........................................
      ########################################
      ########################################

  # A crag over the wreck.
  - at: [3, 11]
    map: |
      ?/\?????????
      ###\????????
      ####\???/\??
      #####\?/##\?
      ###########\
      ######F??7#F
      ####F???????
    things:
      - { type: scenery, look: nest, at: [6.5, 3.7] }

  # The bough of the butte, over the pond.
  - at: [52, 18]
    map: |
      ##\???
      #####\
      ##F???
    things:
      - { type: scenery, look: bush, at: [3.8, 0.5] }

  # The cap of the camp's hoodoo.
  - at: [66, 21]
    map: |
      /##\
      7##F

  # The chimneys of the porch. Between them is a roof garden, too deep for its filch to leave.
  - at: [100, 5]
    map: |
      ???????????????/\??????
      ????/\?????????##??????
      ????##?????????##???/\?
      ????##?????????##\??##?
      ???/##.........###??##?
      ???###.........###\/##\
      ???###.........########
      /\/###.........########
      #######################
      #######################
    things:
      - { type: scenery, look: nest, at: [7, 7.7] }
      - { type: filch, at: [7, 7.7], returns: true }
      - { type: scenery, look: bush, at: [10.3, 7.5] }
      - { type: fruit, id: landing-fruit-3, at: [10.3, 7.8] }
      - type: log
        id: landing-survey-roof
        at: [13, 6.5]
        title: Survey, from the roof
        text: >-
          From orbit these were rock stacks. From here they are chimneys, and one of them is warm. Either the planet is a house
          or I have been out in the sun. Lindqvist.

  # The camp, and the top of the residents' stair.
  - at: [62, 23]
    map: |
      .....##............
      .....##............
      ##..###############
      ##..###############
      ??..???????????????
      ??..???????????????
      ??..???????????????
      ??..???????????????
      ??..???????????????
      ??..???????????????
      ?F..7??????????????
    things:
      - { type: door, id: stair-top, at: [3, 2.25], flat: true }

  # The residents' stair again, under the atrium.
  - at: [63, 45]
    map: |
      ....
      \../
      #..#
      #..#
      #..#
      #..#
      #..#
      #..#
      #..#
    things:
      - { type: door, id: stair-foot, at: [2, 2.25], flat: true }

  # Joins rope, wind, carrying and a plate. The mat wants the explorer's weight, and two crates make it up: one
  # hangs from the roof, and the other must be caught where it bobs over a vent.
  - id: landing-mat
    name: The Porch
    at: [92, 12]
    map: |
      ???????????????????/############
      ?????????????/##################
      ????????/#######################
      ???????.########################
      ???????.7###F...7###############
      .................7###F..7#######
      ...........................7####
      ............................7###
      .............................###
      .............................###
      .............................###
      .............................###
      ............................/###
      ####\/#################...######
      #######################...######
      #######################...######
      #######################...######
      #######################...######
      #######################...######
    things:
      - { type: waypoint, id: waypoint, at: [1, 12.3] }
      - { type: wind, at: [5, 11], size: [2.4, 6], blows: [0, -8] }
      - { type: crate, id: flotsam, at: [5, 8], returns: true }
      - { type: crate, id: parcel, at: [10, 9], returns: true }
      - { type: rope, id: cord, at: [10, 5], holds: parcel }
      - { type: sign, at: [9, 12.5], text: "A shot cuts rope: {fire}. Take a crate with {grab}, and press it again to let go." }
      - { type: plate, id: mat, at: [15.5, 12.93], needs: 70, opens: hatch }
      - { type: sign, at: [14, 12.5], text: "Hold {scan} for the suit's scanner. It weighs things, and shows what works what." }
      - { type: speaker, at: [20.5, 12.5], text: "Welcome. Please remain on the mat until you have come in." }
      - { type: lamp, at: [23.5, 6], until: rime-mains }
      - { type: glimmer, id: glimmer, at: [23, 7.5], returns: true }
      - { type: door, id: hatch, at: [24.5, 13.25], length: 3, flat: true }
    solved: { in: [23, 15, 3, 4] }
    forced: hatch
    opens: hatch
    hints:
      - The hatch is open while the mat is pressed. It does not care what presses it.
      - Two crates weigh as much as you. One hangs by a rope, and one rides the draught from the vent.
      - Shoot the rope, and catch the other crate in the air. Leave both on the mat, and fly down the hatch.
    solution:
      - { grab: flotsam }
      - { drop: [15.95, 12.2], until: { thing: flotsam, in: [14.4, 12.35, 2.2, 1] } }
      - { shoot: cord, from: [13, 8] }
      - { grab: parcel }
      - { drop: [15.05, 12.2], until: { on: mat, thing: parcel, in: [14.4, 11.5, 2.2, 2] } }
      - { fly: [24.5, 17] }

  # The lesson in marks, pockets and throwing. The chute beats the jets, and only the key fits between the bars.
  # A throw that falls short slides back, and any other slides to the lock.
  - id: landing-cloakroom
    name: The Cloakroom
    at: [88, 31]
    map: |
      ###########################...######
      ###F.......7###F....7#####F....7####
      ##F..........7F......7###F......7###
      ##...............................7##
      ##\../\...........................##
      ###\/##\..........................##
      ########........................./##
      ######F.................../#########
      ........................./##########
      ......................../###########
      ......................./############
      #################..#################
      #################..#################
      #################..#################
      ############F.........7#############
      ############........../#############
      ####################################
    things:
      - { type: waypoint, id: waypoint, at: [29, 6.3] }
      - { type: speaker, at: [26.8, 6.5], text: "I do apologise. The key has been tidied down the dust chute." }
      - { type: sign, at: [20.5, 10.5], text: "The suit can remember a place: {remember}." }
      - { type: wind, at: [18, 12.5], size: [2, 3], blows: [0, 22] }
      - { type: key, id: latchkey, at: [13.5, 15.85] }
      - { type: lamp, at: [13.5, 14.3], until: rime-mains }
      - { type: sign, at: [15.3, 15.5], text: "The suit teleports with {teleport}, but only with empty hands. A pocket is no hand: {pocket}. Hold {marks} to choose where." }
      - { type: bars, id: bars, at: [8, 3.5], length: 5 }
      - { type: sign, at: [9.5, 10.5], text: "{pocket} again takes a thing out, and {fire} throws it." }
      - { type: lock, id: latch, at: [4, 5.4], key: latchkey, opens: gate }
      - { type: lamp, at: [5.5, 1.3], until: rime-mains }
      - { type: door, id: gate, at: [3, 9.5], length: 3 }
    solved: { on: latch }
    forced: gate
    opens: gate
    hints:
      - What is in a pocket goes with you when you teleport.
      - The key is under the chute. The lock is behind the bars, where only the key will fit.
      - Remember a place, dive, pocket the key and teleport back. Take it out, and throw it through the bars.
    solution:
      - { remember: [20.5, 9.5] }
      - { pocket: latchkey }
      - { teleport: true, until: { in: [0, 0, 36, 11] } }
      - { unpocket: latchkey, from: [10, 3] }
      - { throw: [4, 3.5], from: [10, 3], until: { on: latch } }

  # The first fight, which shows that a machine can hold a door.
  - id: landing-atrium
    name: The Atrium
    at: [46, 37]
    size: [42, 14]
    map: |
      ##F
      ...
      ...
      ...
      ###
    things:
      - { type: waypoint, id: waypoint, at: [40.7, 5.3] }
      - { type: speaker, at: [43.5, 4.5], text: "You are not on the lease. The staff will hold the far door, and see you out." }
      - { type: sign, at: [38.7, 5.5], text: "Hold {fire} to hover as you shoot. If the suit fails, it only teleports you back." }
      - { type: sentry, id: usher, at: [22, 3], opens: dismissed, until: rime-mains, wild: true }
      - { type: sentry, id: footman, at: [7, 5], roams: 2, opens: dismissed, until: rime-mains, wild: true }
      - { type: logic, id: dismissed, at: [1, 0.5], opens: gate }
      - { type: door, id: gate, at: [1, 2.5], length: 3 }
    solved: { on: dismissed }
    forced: gate
    opens: gate
    solution:
      - { shoot: usher, from: [27, 5] }
      - { shoot: footman, from: [13, 4] }

  # Joins carrying, light and bars. No shot reaches the bell, but a glimmer slips through the bars to one lamp,
  # and blunders into the bell on its way to the other.
  - id: landing-bell
    name: The Night Bell
    at: [14, 32]
    map: |
      #####################F....7#####
      ####################F......7####
      #########F....7####F........7###
      ######F.........7##..........###
      #####F...........7F..........###
      ####F........................7##
      ................................
      ................................
      ................................
      #########..#########\....../####
      #########..##########\~~~~/#####
      ########F.........7#############
      ########...........#############
      ########\........./#############
      ################################
    things:
      - { type: bell, id: post, at: [29.5, 8.3] }
      - { type: lamp, id: roost, at: [24, 0.4], until: rime-mains }
      - { type: glimmer, id: moth, at: [24.5, 3], returns: true }
      - { type: glimmer, id: glimmer-1, at: [23, 2], returns: true }
      - { type: glimmer, id: glimmer-2, at: [25, 1.5], returns: true }
      - { type: sign, at: [19, 8.5], text: "Glimmers. They have followed my torch all evening, and they sit in the hand like warm eggs. – Pell" }
      - { type: speaker, at: [12.5, 8.5], text: "After hours, please ring the bell. It is kept in the cellar, to prevent ringing." }
      - { type: bars, id: bars, at: [10, 9.15], flat: true }
      - { type: lamp, id: near, at: [10, 13.4], until: rime-mains }
      - { type: lamp, id: far, at: [17.6, 12.5], on: false }
      - { type: switch, id: lights, at: [13.4, 2.3], opens: [near, far] }
      - { type: switch, id: bell, at: [16.8, 12.5], opens: rung }
      - { type: logic, id: rung, at: [16.8, 10], rule: once, opens: gate }
      - { type: door, id: gate, at: [3, 7.5], length: 3 }
    solved: { on: rung }
    forced: gate
    opens: gate
    says: "The Landlord: Somebody rang. How very clever of somebody."
    hints:
      - Any body that bumps a switch works it. You do not fit between the bars, but something here does.
      - A glimmer flies to the nearest lamp that it can see, and the switch in the roof chooses which cellar lamp is lit.
      - Carry a glimmer to the bars and let it go down to the lamp. Then shoot the switch in the roof, and it crosses to the bell.
    solution:
      - { grab: moth }
      - { drop: [10, 8.3], until: { thing: moth, in: [8, 11.5, 4, 3] } }
      - { shoot: lights, until: { on: far } }
      - { wait: true, from: [6, 7.5], until: { on: rung } }

  # Joins wind and weight. The draught beats a dive, but it does not blow on what is carried.
  - id: landing-plughole
    name: The Plughole
    at: [12, 54]
    map: |
      ????############################
      ????####F......7####F.....7#####
      ????##F..........7##........7###
      ????F.............##.........7##
      ..................##............
      ..................##............
      ................./##............
      ??####~~~~~###...###...#########
      ######~~~~~###...###...#########
      ######~~~~~###...###...#########
      ######\~~~/###...###...#########
      ##############...###...#########
      #############F.........#########
      #############\......../#########
      ##############\....../##########
      ################################
    things:
      - { type: waypoint, id: waypoint, at: [4, 6.3] }
      - { type: sign, at: [2.5, 6.5], text: "Made a muddle? Ring the bell with {use}, and the room is put back." }
      - { type: speaker, at: [12.5, 6.5], text: "The lower stair is being aired. I am afraid that you are not a person of sufficient weight." }
      - { type: wind, id: draught, at: [15.5, 9], size: [3, 6], blows: [0, -20], until: landing-plughole }
      - { type: ball, id: ball, at: [15.5, 4] }
      - { type: crate, id: crate, at: [8, 7], returns: true }
      - { type: weight, id: ballast, at: [8.5, 10.73] }
      - { type: darter, at: [7.5, 9], returns: true, wild: true }
      - { type: darter, at: [9.5, 8.5], returns: true, wild: true }
      - { type: lamp, at: [9.5, 9.5], until: rime-mains }
      - { type: lamp, at: [18.5, 12.4], until: rime-mains }
      - { type: lamp, at: [24, 1.4], until: rime-mains }
      - { type: tinder, id: moth-1, at: [23, 3], returns: true }
      - { type: tinder, id: moth-2, at: [25, 2.5], returns: true }
    solved: { in: [18, 7, 6, 8] }
    says: "The Landlord: That was the doorstop. Now everything will bang."
    hints:
      - The draught throws light things about. What would it not notice?
      - The wind blows on you, but not on what you carry.
      - Fetch the weight from the pool, and dive down the shaft with it in your hands.
    solution:
      - { grab: ballast }
      - { fly: [12, 4.5] }
      - { fly: [15.5, 13] }
      - { drop: [18, 13.6], until: { in: [17, 12, 3, 3] } }
      - { fly: [19, 13] }

  # Joins rope, a pendulum and rubble. The boulder goes wherever its last rope takes it.
  - id: landing-pendulum
    name: The Lodge
    at: [46, 54]
    map: |
      ##################..##################
      ########F.......................7#####
      ######F..........................7####
      #####F............................7###
      ......................................
      ......................................
      ......................................
      ####\....................#############
      #####\...................#############
      ######........................7#######
      ######~~~~~~~##\...............#######
      ######~~~~~~~###\..............#######
      ######\~~~~~/###############...#######
      #######\~~~/################...#######
      ############################...#######
      #################F.............#######
      ###############F............../#######
      ##############F.......################
      ##############........################
      ##############\....../################
      ###############......#################
    things:
      - { type: bell, id: post, at: [2.5, 6.5] }
      - { type: boulder, id: boulder, at: [12.6, 5] }
      - { type: rope, id: west, at: [9.5, 1], holds: boulder }
      - { type: rope, id: middle, at: [13.6, 1], holds: boulder }
      - { type: rope, id: east, at: [21.5, 1], holds: boulder }
      - { type: rubble, id: wall, at: [25.6, 10.5], size: [1.2, 3], until: landing-pendulum }
      - { type: sentry, id: doorman, at: [28.5, 10.5], roams: 0.5, until: rime-mains }
      - { type: crate, id: crate-1, at: [23.5, 11.64] }
      - { type: crate, id: crate-2, at: [24.3, 11.64] }
      - { type: lamp, at: [7.5, 2.3], until: rime-mains }
      - { type: lamp, at: [28, 9.3], until: rime-mains }
      - { type: glimmer, id: glimmer, at: [7.5, 3.5], returns: true }
      - { type: darter, at: [8.5, 11.5], returns: true, wild: true }
      - { type: darter, at: [10.5, 12], returns: true, wild: true }
      - { type: tuffet, id: tuffet, at: [29, 6.7], roams: 2, returns: true }
      - { type: speaker, at: [26.5, 6.5], text: "After recent rudeness, the doorman has had the door bricked up. He says that it is much less work." }
    solved: { gone: wall }
    opens: [stair-top, stair-foot]
    says: "The Landlord: That was a light fitting. The residents' stair is now unattended."
    hints:
      - The blaster will not mark that wall. What here is heavy, and which way could it go?
      - The boulder will swing from whichever rope is left. One of them would take it to the wall.
      - Cut the two short ropes, leave the long one, and stand clear.
    solution:
      - { shoot: west, from: [8, 4] }
      - { shoot: middle, from: [9, 2.5] }
      - { wait: true, from: [8, 4.5], until: { gone: wall } }

  # Walled off under the cloakroom, a porter puts away a ball that a draught takes out again.
  - at: [88, 42]
    map: |
      ############
      #..........#
      #..........#
      #..........#
      ############
    things:
      - { type: scenery, look: depot, at: [9.5, 3.5] }
      - { type: porter, id: landing-porter, at: [9.5, 3.6], until: rime-mains }
      - { type: ball, id: landing-ball-2, at: [2, 3.7], returns: true }
      - { type: wind, at: [6, 2.5], size: [10, 3], blows: [-3, 0], until: rime-mains }
      - { type: lamp, at: [9.5, 1.3], until: rime-mains }

  # Walled off under the plughole, the house lummox is taken for its walk.
  - at: [36, 62]
    map: |
      #############
      #...........#
      #...........#
      #...........#
      #...........#
      #############
    things:
      - { type: platform, id: walker, at: [3, 1.3], size: [0.8, 0.3], turns: false }
      - { type: slider, id: landing-slider, at: [3, 1.3], to: [10, 1.3], holds: walker, speed: 1.5, shuttle: true }
      - { type: fruit, id: carrot, at: [3, 2.8] }
      - { type: rope, at: [3, 1.3], from: walker, holds: carrot, returns: true }
      - { type: lummox, at: [6, 4.5], returns: true }
      - { type: lamp, at: [11.5, 2.5], until: rime-mains }

  - { id: landing-exit, at: [60, 75], size: [8, 4], solved: { in: [0, 0, 8, 4] } }

  # The drum that teaches firing comes back, and the butte has rubble of its own.
  - id: landing-butte
    name: The Butte
    secret: true
    at: [39, 12]
    map: |
      ???????????????
      ??????/#####\??
      ?????/#######??
      ?????###F..7#??
      ............#??
      ............#\?
      ??############?
      ??7###########?
      ???###########?
      ???###########?
      ??/###########?
      ?/############\
      /##############
      ###############
    things:
      - { type: bell, id: post, at: [9.5, 0.3] }
      - { type: barrel, id: drum, at: [-1.8, 11.8], returns: true }
      - { type: rubble, id: plug, at: [5.5, 5] }
      - { type: find, id: prize, gives: cell, at: [10.5, 5.3] }
      - { type: lamp, at: [9.5, 3.6], until: rime-mains }
    solved: { gone: prize }
    hints:
      - The blaster cannot break rubble, but you have seen what can.
      - There is always another fuel drum by the wreck, and it can be carried.
      - Set a drum on the ledge against the rubble, back away, and shoot it.
    solution:
      - { grab: drum }
      - { fly: [-1, 5] }
      - { drop: [4.3, 5.3], until: { thing: drum, in: [3.4, 5.5, 1.6, 0.5] } }
      - { fly: [-1.5, 4] }
      - { shoot: drum, from: [-1.5, 4], until: { gone: plug } }
      - { fly: prize }

  # Seen from the stairwell. Its timbers wait for the rockets of the Hollows, and they are holding something back.
  - id: landing-strongroom
    name: The Strongroom
    secret: true
    at: [84, 53]
    map: |
      #################
      #########~~~~~###
      #####F...~~~~~###
      ###F.....~~~~~###
      ##F......~~~~~###
      .........~~~~~...
      .........~~~~~...
      .........~~~~~...
      ###.....#########
      ###.....#########
      ###\.../#########
      #################
    things:
      - { type: bell, id: post, at: [1, 7.5] }
      - { type: speaker, at: [2.5, 4.6], text: "Deposits are held in a liquid account." }
      - { type: dam, id: front, at: [8.5, 5], size: [1, 6] }
      - { type: dam, id: back, at: [14.5, 6.5], size: [1, 3] }
      - { type: drain, at: [5.5, 10.5], rate: 8 }
      - { type: lamprey, id: clerk, at: [11.5, 4], roams: 0.5 }
      - { type: crate, id: crate, at: [10.5, 1.5] }
      - { type: lamp, at: [13.4, 2.5], until: rime-mains }
      - { type: find, id: prize, gives: plating, at: [12.5, 7.2] }
    solved: { gone: prize }
    hints:
      - The timber is too thick for the blaster.
      - The survey took something heavier down to the Hollows.
      - Come back with rockets, and fire from above the flood.
    solution:
      - { shoot: front, with: rocket, from: [4.5, 4] }
      - { fly: prize }

  # Passed on the way to the porch. It needs the booster: the mast is all grating and far from any rock, so a tether finds no hold.
  - id: landing-mast
    name: The Weather Mast
    secret: true
    at: [80, 12]
    size: [8, 11]
    things:
      - { type: bell, id: post, at: [2.4, 10.3] }
      - { type: grate, id: grate-1, at: [3.5, 4.5], length: 5 }
      - { type: grate, id: grate-2, at: [5.5, 4.5], length: 5 }
      - { type: grate, id: grate-3, at: [4.5, 1.9], length: 2.25, flat: true }
      - { type: wind, at: [4.5, 4.5], size: [2, 5], blows: [0, 20] }
      - { type: platform, id: footing, at: [4.5, 10.85], size: [1.6, 0.3], armour: 1000 }
      - { type: rod, id: rod-1, at: [3.5, 7], holds: footing, armour: 1000 }
      - { type: rod, id: rod-2, at: [5.5, 7], holds: footing, armour: 1000 }
      - { type: wheel, id: fan, at: [4.5, 0.8], diameter: 1.8, kg: 20 }
      - { type: hinge, id: spindle, at: [4.5, 0.8], holds: fan, motor: 400 }
      - { type: find, id: prize, gives: relic, at: [4.5, 2.7] }
      - { type: sign, at: [6, 10.5], text: "Wind: straight down, and too much for plain jets. Outlook: the same. Quiroga." }
    solved: { gone: prize }
    hints:
      - Come back with the booster, from the Flues.
    solution:
      - { fly: [4.5, 8.5] }
      - { fly: [4.5, 2.2], boost: true, until: { gone: prize } }

  # Off the back stairs. It needs the liner: the prize is a wall away from the door, and the way round is all furnace.
  - id: landing-airing
    name: The Airing Cupboard
    secret: true
    at: [17, 47]
    map: |
      ?####################
      ...................7#
      ....................#
      ?#################..#
      ?#..................#
      ?#................./#
      ?####################
    things:
      - { type: bell, id: post, at: [-4.2, -4.7] }
      - { type: speaker, at: [0.2, 1.5], text: "The airing cupboard is kept at 900 degrees. Residents are asked not to be in it." }
      - { type: furnace, at: [12, 3.5], size: [16, 5] }
      - { type: find, id: prize, gives: relic, at: [2.8, 5.2] }
    solved: { gone: prize }
    hints:
      - Come back with the liner, from Ember Deep.
    solution:
      - { fly: prize, until: { gone: prize } }

  # Off the stair down to the Hollows, and sealed until the blackout.
  - id: landing-show-flat
    name: The Show Flat
    secret: true
    at: [67, 71]
    map: |
      ?#############
      ?####F.....7##
      ?##F.........#
      .............#
      .............#
      ##############
    things:
      - { type: bell, id: post, at: [0.6, 4.3] }
      - { type: speaker, at: [0.5, 3.2], text: "The show flat is locked electrically. Viewing is by power cut only." }
      - { type: door, id: door, at: [2.5, 4], until: rime-mains }
      - { type: lamp, at: [8, 1.3], until: rime-mains }
      - { type: glimmer, id: glimmer, at: [7, 2.5], returns: true }
      - { type: scenery, look: bush, at: [4.5, 4.5] }
      - { type: scenery, look: depot, at: [11.8, 4.5] }
      - { type: find, id: prize, gives: cell, at: [9.5, 4.2] }
      - type: log
        id: visitors-book
        at: [6.8, 4.5]
        title: The visitors' book
        text: >-
          Every page is in the same neat hand. "Nobody called. Aired the rooms." "Nobody called. Swept the mat." So it goes on
          for eleven thousand years, until ninety days ago: "FIVE!"
    solved: { gone: prize }
    solution:
      - { fly: prize, until: { gone: prize } }
