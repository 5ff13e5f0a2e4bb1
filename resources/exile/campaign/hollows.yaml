# Glowcap Hollows, whose rule is appetite. The route leaves the orchard westwards, comes back under it to the rockets and
# up through its floor, and then goes east and down to the hall of the great cap.
at: [128, 80]

carve:
  # From Lost Property down to the vivarium.
  - { tunnel: [[109, 13], [115, 13], [119, 19], [118, 24], [114, 25]], radius: 2, rough: 0.5 }
  - { cavern: [118, 16], size: [11, 14], rough: 0.6 }
  # The hall, the chute into it, and the basin, with a rim that keeps a flood out of the way down.
  - { cavern: [56, 53], size: [40, 19] }
  - { cavern: [86, 54], size: [38, 20] }
  - { cavern: [87, 64], size: [30, 16], rough: 0.6 }
  - { tunnel: [[62, 60], [61, 68], [64, 75]], radius: 2.3, rough: 0.4 }
  - { rock: [70, 66], size: [6, 12], rough: 0 }
  - { rock: [66, 44], size: [7, 12], rough: 0.6 }
  - { rock: [85, 44], size: [22, 18], rough: 0.6 }
  - { tunnel: [[82.5, 32], [82.5, 41], [86, 47], [86, 55]], radius: 1.8, rough: 0.3 }
  # The ways west and east, and the low ways back.
  - { tunnel: [[4, 40], [12, 41], [24, 45], [40, 49]], radius: 2.2, rough: 0.6 }
  - { cavern: [22, 44], size: [18, 10] }
  - { tunnel: [[4, 64], [14, 65], [28, 61], [41, 56]], radius: 2.2, rough: 0.6 }
  - { cavern: [20, 65], size: [18, 12] }
  - { water: [8, 68, 24, 5] }
  - { tunnel: [[124, 40], [117, 41], [100, 49]], radius: 2.2, rough: 0.6 }
  - { tunnel: [[124, 64], [118, 63], [111, 55], [101, 53]], radius: 2.2, rough: 0.6 }
  - { cavern: [112, 39], size: [13, 8], rough: 0.5 }
  - { cavern: [115, 64], size: [14, 12], rough: 0.5 }
  - { water: [107, 67, 15, 4] }

things:
  # The lake comes back when the Sump's pump is stopped.
  - { type: flood, at: [88, 66.5], size: [34, 7], until: sump-pump }
  - { type: darter, at: [82, 65], after: sump-pump, returns: true }
  - { type: darter, at: [84, 64.5], after: sump-pump, returns: true }
  - { type: darter, at: [85.5, 66], after: sump-pump, returns: true }
  - { type: darter, at: [90, 64.5], after: sump-pump, returns: true }
  - { type: darter, at: [92, 65.5], after: sump-pump, returns: true }
  - { type: plank, id: hollows-plank-1, at: [79, 69.8], size: [2.4, 0.3] }
  - { type: crate, id: hollows-crate, at: [94, 69.6] }

  # Fruit hangs under the great cap's ledge, for whoever cares to feed what is below.
  - { type: fruit, id: windfall, at: [91.5, 61] }
  - { type: rope, at: [91.5, 59], holds: windfall, returns: true }

  # The Landlord's street lamps, which keep a gulper in glimmers. Shades come up from the Gloam when they go out.
  - { type: lamp, at: [77, 49.5], until: rime-mains }
  - { type: glimmer, id: hollows-glimmer-1, at: [76, 51], returns: true }
  - { type: glimmer, id: hollows-glimmer-2, at: [77.5, 52], returns: true }
  - { type: lamp, at: [56, 45], until: rime-mains }
  - { type: glimmer, id: hollows-glimmer-3, at: [55, 46], returns: true }
  - { type: glimmer, id: hollows-glimmer-4, at: [57.5, 46.5], returns: true }
  - { type: gulper, at: [51, 46], roams: 4, returns: true }
  - { type: lamp, at: [98, 46], until: rime-mains }
  - { type: glimmer, id: hollows-glimmer-5, at: [98, 47.5], returns: true }
  - { type: shade, id: hollows-shade-1, at: [63, 53], after: rime-mains }
  - { type: shade, id: hollows-shade-2, at: [76, 56], after: rime-mains }

  # Under the terrace, a snapjaw lives off a lamp.
  - { type: lamp, at: [52, 60.6], until: rime-mains }
  - { type: snapjaw, at: [52, 62.5], returns: true }
  - { type: glimmer, id: hollows-glimmer-6, at: [47, 59], returns: true }
  - { type: glimmer, id: hollows-glimmer-7, at: [57, 59], returns: true }

  # The bailiff of the common parts keeps its takings on the shelf over the way east.
  - { type: bailiff, id: hollows-bailiff, at: [110.5, 38.3], range: 32, until: rime-mains }

  # The way west.
  - { type: speaker, at: [11, 39], text: "The west wing is a little draughty. Ms Quiroga has mentioned it, at length." }

  # The low way from the west, and its pool.
  - { type: darter, at: [16, 69], returns: true }
  - { type: darter, at: [19, 69.5], returns: true }
  - { type: lamprey, at: [23, 68.8], returns: true }
  - { type: plank, id: hollows-plank-2, at: [20, 67.9], size: [2.4, 0.3] }
  - { type: lamp, at: [20, 59], until: rime-mains }
  - { type: glimmer, id: hollows-glimmer-8, at: [19, 60.5], returns: true }
  - { type: glimmer, id: hollows-glimmer-9, at: [21.5, 61], returns: true }
  - type: log
    id: hollows-pell-census
    at: [9, 66.5]
    title: "Pell: a census"
    text: >-
      Everything here eats something else here, and nothing ever runs out. I marked a darter and watched a lamprey swallow it.
      When I came back from lunch there was a darter, with my mark on. Somebody is restocking, and does not like to be watched.

  # The low way from the east, and its pool.
  - { type: darter, at: [113, 68], returns: true }
  - { type: darter, at: [116, 68.3], returns: true }
  - { type: lummox, at: [114.5, 66.8], returns: true }
  - { type: fruit, id: hollows-fruit-1, at: [117, 66.8] }
  - { type: lamp, at: [111.5, 63], until: rime-mains }
  - { type: glimmer, id: hollows-glimmer-10, at: [112, 64], returns: true }
  - { type: glimmer, id: hollows-glimmer-11, at: [113, 62.5], returns: true }
  - { type: speaker, at: [113, 55], text: "Residents returning from the Sump are asked to drip here." }

rooms:
  # Shows that a lummox goes to its fruit. The chain of Lost Property hangs in plain view of the way in.
  - id: hollows-orchard
    at: [55, 4]
    map: |
      ######......###############
      ####F........7####F...7####
      ##F.....................7##
      .........................7#
      ..........................#
      ..........................#
      ##\..........7#####F......#
      ###........................
      ##F........................
      #F.........................
      F..........................
      ...#\................./####
      ...##\.............../#####
      ...########################
      ...########################
    things:
      - { type: waypoint, id: waypoint, at: [1.6, 5.5] }
      - { type: door, id: hatch, at: [1.5, 11.3], length: 3, flat: true }
      - { type: lummox, at: [8, 12.5], returns: true }
      - { type: scenery, look: bush, at: [13.6, 5.5] }
      - { type: fruit, id: fruit-1, at: [12.7, 5.6] }
      - { type: fruit, id: fruit-2, at: [15.2, 5.8] }
      # Light leads the eye from the way in to the way on.
      - { type: lamp, id: way-on, at: [1.5, 3.2], until: rime-mains }
      - { type: lamp, id: half-way, at: [5.5, 1.5], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [4.5, 3], returns: true }
      - { type: glimmer, id: glimmer-2, at: [2.5, 4], returns: true }
      - type: speaker
        at: [11.6, 1.2]
        text: Good day. These gardens are for residents only. Kindly do not feed the livestock.
      - type: log
        id: pell-first
        at: [0.3, 5.5]
        title: "Pell: first camp"
        text: >-
          Everything down here is hungry. The big ones, lummoxes, weigh 260 kg and will follow a fruit anywhere. One followed
          mine off a ledge and went through the floor. It did not even wake up cross.
    solved: { in: [0, 0, 27, 13] }

  # Shows that a filch keeps a key, and drops it where it eats.
  - id: hollows-pantry
    name: Fair Exchange
    secret: true
    at: [40, 5]
    map: |
      ###############
      ####F.....7####
      ...............
      ...............
      ...............
      #####.....#####
      #####.....#####
      #F...........7#
      #.............#
      ###############
    things:
      - { type: bell, id: post, at: [3.8, 4.5] }
      - { type: scenery, look: bush, at: [1.5, 4.5] }
      - { type: fruit, id: bribe, at: [1.5, 4.8] }
      - { type: bars, id: bars, at: [10.5, 8] }
      - { type: scenery, look: nest, at: [12.8, 8.7] }
      - { type: filch, id: thief, at: [12.8, 8.7], roams: 0.5, returns: true }
      - { type: key, id: key, at: [13.3, 8.8] }
      - { type: lock, id: lock, at: [5.3, 5.8], key: key, opens: door }
      - { type: door, id: door, at: [4.5, 8] }
      - { type: find, id: prize, gives: cell, at: [2.3, 8.3] }
      - type: sign
        at: [11, 4.5]
        text: "A filch has had my key, and then my pear. I use {pocket} now, and keep things in my pocket. Pell."
    solved: { gone: prize }
    solution:
      - { grab: bribe }
      - { drop: [7.5, 7.8], until: { asleep: thief } }
      - { pocket: key }
      - { fly: [6.1, 5.8], until: { on: lock } }
      - { fly: prize, until: { gone: prize } }

  # Joins a plate, a lummox's appetite and a heavy fall. The explorer can fly, and what follows cannot.
  - id: hollows-plunge
    name: The Plunge
    at: [8, 5]
    map: |
      ##########F.....7###############
      ######F............7##F.....7###
      ###F............................
      ##F.............................
      ##..............................
      ##............/#################
      ##...........###################
      ##...........###################
      ##..................7###########
      ##....#\.............###########
      ##....##\............###########
      ##....##########################
      ##....##########################
      ##....##########################
      ##....##########################
    things:
      - { type: bell, id: post, at: [15.6, 4.5] }
      - { type: scenery, look: bush, at: [17.3, 4.5] }
      - { type: fruit, id: bait, at: [16.7, 4.8] }
      - { type: fruit, id: fruit, at: [18.1, 4.8] }
      - { type: lummox, id: lummox, at: [15, 10.5], returns: true }
      - { type: door, id: gate, at: [13.5, 9.5], length: 3 }
      - { type: plate, id: step, at: [10.1, 10.93], opens: gate }
      - { type: rubble, id: plug, at: [4, 12.5], size: [4, 1], until: hollows-plunge }
      - type: speaker
        at: [6.5, 8.4]
        until: hollows-plunge
        text: The floor below is awaiting repair. I have had three estimates, and I am waiting for the tradesmen to evolve.
    # The area starts where the lummox would stand, so that the floor also gives way under one whose fall was broken.
    solved: { thing: lummox, in: [2, 11.1, 4, 3.4] }
    says: "The Landlord: The damage will be added to your account."
    hints:
      - No weapon of yours will break that floor. What here is heavy?
      - A lummox follows fruit in your hand, and never looks where it is going.
      - Stand on the plate with a fruit in hand. Lead the lummox up the hill, keeping out of reach, and hover over the pit.
    solution:
      - { grab: bait }
      - { fly: step, until: { thing: lummox, in: [8, 8, 5.6, 3] } }
      - { fly: [7.5, 7.5], until: { thing: lummox, in: [2, 4, 8.5, 7] } }
      - { fly: [2.8, 7], until: { thing: lummox, in: [2, 8.8, 3.5, 6] } }
      - { fly: [4, 10], until: { gone: plug } }

  # Shows that a fed snapjaw can be passed. The pool catches the lummox, and keeps it out of the way.
  - id: hollows-gullet
    at: [4, 20]
    map: |
      ######....##########
      #####F....7#########
      ###F.........7######
      ##F............7####
      ##..............####
      ##..............####
      ##..............####
      ##\.................
      ###........#########
      ###........#########
      ###~~~~~~~~#########
      ###~~~~~~~~#########
      ###\~~~~~~/#########
      #####\~~/###########
    things:
      - { type: waypoint, id: waypoint, at: [13, 7.5] }
      - { type: scenery, look: bush, at: [11.9, 7.5] }
      - { type: fruit, id: sop, at: [12.2, 7.8] }
      - { type: fruit, id: fruit, at: [11.5, 7.8] }
      - { type: snapjaw, id: jaw, at: [16.6, 7.5], returns: true }
      - { type: sign, at: [14.1, 7.5], text: "Snapjaw, day four. It has had my lunch again, and I have had ten seconds' peace. – Pell" }
    solved: { in: [18, 6, 2, 3] }
    hints:
      - A snapjaw is only dangerous while it is hungry.
      - Feed it a fruit from the bush, and go by while it sleeps.
    solution:
      - { grab: sop }
      - { fly: [15.1, 7.3], until: { asleep: jaw } }
      - { fly: [19.5, 7.5] }

  # Joins a filch's loot, its appetite, a plate and a snapjaw's nap. The key can never be had, so the thief must deliver it.
  - id: hollows-courier
    name: The Courier
    at: [24, 22]
    map: |
      ##F......7######F.......7###
      #F.........7##F..........7##
      #.........................##
      #####F...............7######
      F...........................
      ........../#.#\.............
      ##\.......##.##.............
      ###.......##.##.........####
      ###.....................####
      ############################
    things:
      - { type: bell, id: post, at: [1.2, 5.5] }
      - { type: grate, id: grate-1, at: [6.5, 7.12], length: 7, flat: true }
      - { type: grate, id: grate-2, at: [19.5, 7.12], length: 9, flat: true }
      - { type: bars, id: bars, at: [12.5, 5.6], length: 1, flat: true }
      - { type: scenery, look: nest, at: [5, 8.7] }
      - { type: filch, id: thief, at: [5, 8.7], returns: true }
      - { type: key, id: key, at: [5.5, 8.8] }
      - { type: snapjaw, id: jaw, at: [12.5, 8.5], returns: true }
      - { type: lock, id: lock, at: [22.5, 8.65], key: key, opens: door }
      - { type: door, id: flap, at: [18.5, 8.15], length: 1.7 }
      - { type: plate, id: latch, at: [2.8, 2.93], opens: flap }
      - { type: crate, id: crate, at: [22.5, 6.6], returns: true }
      - { type: scenery, look: bush, at: [24, 2.5] }
      - { type: fruit, id: sop, at: [23.3, 2.8] }
      - { type: fruit, id: bait, at: [24.7, 2.8] }
      - { type: door, id: door, at: [26.5, 5.5], length: 3 }
      - type: speaker
        at: [18, 3]
        text: The key is with the caretaker. I regret that he does not come out.
    solved: { on: lock }
    forced: door
    opens: door
    hints:
      - You cannot reach the key or the lock. Who can reach both?
      - The filch carries its key after any fruit that it sees. Clear its way before you let it see one.
      - >-
        Put the crate on the plate, and pocket two fruit. Drop one through the bars to the snapjaw. Show the other to the filch,
        and lead it to the lock.
    solution:
      - { grab: crate }
      - { drop: [2.8, 2.1], until: { on: latch } }
      - { fly: [7, 1.5] }
      - { pocket: sop }
      - { pocket: bait }
      - { fly: [12.5, 4.5] }
      - { unpocket: sop, from: [12.5, 4.9] }
      - { drop: [12.5, 4.9], until: { asleep: jaw } }
      - { fly: [8.5, 5.5] }
      - { unpocket: bait }
      - { fly: [9, 5.5], until: { thing: thief, in: [7, 7, 17, 2] } }
      - { fly: [17.5, 6.2], until: { thing: thief, in: [14, 7, 10, 2] } }
      - { fly: [23.5, 6.2], until: { on: lock } }

  # Joins a bullhead's charge, a switch, a lift and rubble. The ram is on the wrong floor, and can be made to call the lift.
  # The stump shields whoever comes in, and shows what a charge does to rubble.
  - id: hollows-lift
    name: Going Up
    at: [52, 19]
    map: |
      ###...#####################
      ##F...####F.......7##F..7##
      #F....###F...............##
      #........................##
      #........................##
      #\.......................##
      #####################....##
      ....7###F......7#####....##
      ...................7#....##
      .........................##
      ###\.....................##
      ####\.....................#
      #####################....##
      ###########################
    things:
      - { type: waypoint, id: waypoint, at: [1.5, 9.5] }
      - { type: rubble, id: stump, at: [11.5, 11.75], size: [0.8, 0.5] }
      - { type: bullhead, id: ram, at: [15.5, 11.5], returns: true }
      - { type: platform, id: car, at: [23, 12.2], size: [3.9, 0.4], armour: 1000, turns: false }
      - { type: slider, id: hoist, at: [23, 12.2], holds: car, to: [23, 6.15], speed: 4 }
      - { type: door, id: gate, at: [20.7, 10.5], length: 3, open: true, armour: 300 }
      - { type: switch, id: button, at: [25.32, 11.5], opens: ride, armour: 300 }
      - { type: timer, id: ride, at: [25.5, 9.5], seconds: 6, opens: [hoist, gate] }
      - { type: rubble, id: wall, at: [13.5, 3.5], size: [1, 5], until: hollows-lift }
      - { type: sign, at: [5.7, 11.5], text: "Bullhead. Does not look up, does not slow down, does not like me. – Pell" }
      - type: speaker
        at: [16, 8]
        text: The lift is for goods only. Livestock are asked to remain on the ground floor.
    solved: { gone: wall }
    hints:
      - A bullhead's charge breaks rubble. This one is on the wrong floor.
      - Anything that runs into the lift's button presses it.
      - Hover low inside the lift, so that it charges under you into the button. Do the same upstairs, in front of the rubble.
    solution:
      - { fly: [8, 11.3], until: { gone: stump } }
      - { fly: [13, 9.3] }
      - { fly: [22.5, 10.45], until: { on: ride } }
      - { fly: [15.5, 4.45], until: { gone: wall } }

  - id: hollows-rocket
    at: [53, 20]
    size: [5, 5]
    things:
      - { type: find, id: rockets, gives: rocket, at: [2.5, 3.5] }
    solved: { armed: rocket }
    opens: hollows-orchard.hatch
    says: Rockets cut chains, and wreck timber.

  # Lost Property: the first use of rockets. Its door is a slab that leans on a chain.
  - id: hollows-tuppence
    name: Lost Property
    at: [62, 8]
    size: [32, 10]
    things:
      - { type: bell, id: post, at: [1, 8.5], after: hollows-rocket }
      - { type: pillar, id: slab, at: [20.6, 4.98], size: [0.5, 3.6], angle: 7, kg: 900, armour: 300 }
      - { type: hinge, id: foot, at: [20.41, 6.6], holds: slab, limits: [0, 83], armour: 300 }
      - { type: chain, id: chain, at: [16.3, 7], holds: slab, to: [20.75, 3.7], until: hollows-tuppence }
      - { type: lamp, at: [18.5, 3.2], until: rime-mains }
      - { type: tuppence, id: tuppence, at: [26, 6.5] }
      - { type: crate, id: crate, at: [27.6, 6.6] }
      - { type: ball, id: ball, at: [28.7, 6.7] }
      - type: speaker
        at: [15.5, 4.5]
        text: Lost Property holds one small robot, unclaimed. The door is proof against small arms, for your peace of mind.
    solved: { companion: following }
    hints:
      - The slab is leaning inwards. What keeps it from falling?
      - The blaster cannot cut a chain. The survey left something heavier further down.
      - Fetch the rockets from under the orchard, and fire one through the chain.
    solution:
      - { shoot: chain, with: rocket, from: [14.5, 3] }
      - { fly: [26, 5.5], until: { companion: following } }

  - at: [82, 8]
    map: |
      ####F....7##
      ##F........7
      ##..........
      ............
      ............
      ............
      ........../#
      ############

  # Shows how Tuppence is sent, and that glimmers go to its lamp. A fruit would do too, and so would the drum.
  - id: hollows-supper
    name: Supper Time
    at: [94, 8]
    map: |
      ###......#######
      ###......#######
      ##F............#
      ................
      ..........#####.
      ..........####F.
      #\..............
      ######.#########
      ######.#########
      ################
    things:
      - { type: bell, id: post, at: [3, 6.5] }
      - { type: bars, id: bars, at: [6, 1.88], length: 6, flat: true }
      - { type: glimmer, id: glimmer-1, at: [6.5, 1], roams: 0.4, returns: true }
      - { type: glimmer, id: glimmer-2, at: [7.5, 0.8], roams: 0.4, returns: true }
      - { type: glimmer, id: glimmer-3, at: [5, 0.8], roams: 0.4, returns: true }
      - { type: snapjaw, id: jaw, at: [11, 6.5], toughness: 0.5, returns: true }
      - { type: door, id: door, at: [12.5, 3] }
      - { type: barrel, id: drum, at: [6.5, 8.6] }
      - type: sign
        at: [4.6, 6.5]
        text: "Aim, and {call} sends Tuppence there, with its lamp lit. {call} again brings it back."
    solved: { in: [13, 2, 3, 5] }
    opens: door
    hints:
      - A snapjaw sleeps after a meal, and there is a meal behind the bars in the roof.
      - Glimmers go to a light, and Tuppence shines wherever it is posted.
      - Send Tuppence to the floor in front of the snapjaw. Or bring it a fruit from the orchard, or the drum from the hole.
    solution:
      - { send: [9.9, 7], from: [8.2, 5], until: { asleep: jaw } }
      - { recall: true }
      - { fly: [14, 6.5] }
    answers:
      fruit:
        - { travel: [-24.5, 1] }
        - { grab: hollows-orchard.fruit-2 }
        - { travel: [5, 5] }
        - { fly: [9.7, 6.3], until: { asleep: jaw } }
        - { fly: [14, 6.5] }
      drum:
        - { grab: drum }
        - { fly: [7, 4.5] }
        - { drop: [9.2, 5.3], until: { thing: drum, in: [8.5, 6.4, 2, 0.6] } }
        - { shoot: drum, from: [4, 4], until: { gone: jaw } }
        - { fly: [14, 6.5] }

  # Shows that a light beside a snapjaw feeds it.
  - at: [110, 17]
    map: |
      ???????
      ???????
      #####\?
      #####F?
    things:
      - { type: lamp, at: [3.6, 0.6], until: rime-mains }
      - { type: snapjaw, at: [4.4, 1.5], returns: true }
      - { type: glimmer, id: hollows-glimmer-12, at: [9, -3], returns: true }
      - { type: glimmer, id: hollows-glimmer-13, at: [10, -1], returns: true }
      - type: log
        id: hollows-pell-light
        at: [-0.5, -2.5]
        title: "Pell: a night light"
        text: >-
          Left Tuppence on watch beside a snapjaw. Its lamp drew every glimmer in the cave, and the brute ate until it snored.
          A polite voice has offered me a room for the night. I may as well look.

  # Joins Tuppence's lamp, glimmers, a snapjaw's nap, a chain and a lummox's weight. Nothing can be put into the vivarium, but
  # light gets in, and the whole food chain can be worked from outside.
  - id: hollows-vivarium
    name: The Vivarium
    at: [80, 21]
    map: |
      ###########F.....7#################
      #########F..........7####F.....7###
      ########F........................7#
      ##F..7##...........................
      #F....7#...........................
      #..........#..#....................
      #..........#..#..................##
      #..........#..#\................/##
      #...#####..#....................###
      #...#####..#....................###
      #...###############################
      #...###############################
    things:
      - { type: waypoint, id: waypoint, at: [33.5, 5.5] }
      - { type: grate, id: grate-1, at: [13, 5.12], flat: true }
      - { type: grate, id: grate-2, at: [24, 8.12], length: 16, flat: true }
      - { type: fruit, id: supper, at: [13, 5.8] }
      - { type: chain, id: chain, at: [13, 0], holds: supper }
      - { type: plate, id: scale, at: [13, 9.93], needs: 200, opens: receipt }
      - { type: bars, id: bars, at: [10, 8.12], flat: true }
      - { type: plate, id: signature, at: [10, 9.93], opens: receipt }
      - { type: logic, id: receipt, at: [8.5, 8.5], opens: door }
      - { type: lamp, id: lamp, at: [30.5, 8.7], until: rime-mains }
      - { type: switch, id: dimmer, at: [30, 1.3], opens: lamp }
      - { type: snapjaw, id: jaw, at: [18, 9.5], returns: true }
      - { type: lummox, id: lummox, at: [20.8, 9.5], returns: true }
      - { type: glimmer, id: glimmer, at: [29.5, 8.8], returns: true }
      - { type: glimmer, id: glimmer-1, at: [30.2, 9.2], returns: true }
      - { type: glimmer, id: glimmer-2, at: [31, 8.8], returns: true }
      - { type: door, id: door, at: [7.5, 6.5], length: 3 }
      - type: speaker
        at: [14.5, 4.5]
        text: Mr Pell is very comfortable, and is not expecting callers. His door opens for large deliveries, signed for by staff.
    solved: { on: receipt }
    forced: door
    opens: door
    hints:
      - The lummox must reach the plate, and the snapjaw is in its way. No food gets through a grate, but light does.
      - Glimmers go to the nearest light, and Tuppence carries one. A snapjaw eats glimmers.
      - >-
        Cut the fruit's chain with a rocket, and switch off the lamp. Send Tuppence to the grate near the glimmers, and then over the
        snapjaw. Once the lummox is on its plate, send Tuppence to the other.
    solution:
      - { shoot: dimmer, from: [27, 3.5], until: { on: dimmer } }
      - { send: [24.5, 8], from: [25, 6] }
      - { shoot: chain, with: rocket, from: [17, 2.5] }
      - { fly: [18.3, 6], until: { thing: glimmer, in: [12, 8, 14.5, 2] } }
      - { recall: true }
      - { send: [18, 8], from: [18.3, 6], until: { asleep: jaw } }
      - { recall: true }
      - { send: signature, from: [10, 7], until: { on: receipt } }

  - id: hollows-pell
    at: [81, 24]
    size: [6, 6]
    things:
      - type: crew
        id: pell
        look: pell
        until: freehold-last-words
        at: [4, 4.57]
        title: Pell, the survey's naturalist
        text: >-
          It calls itself the Landlord, and it thinks we live here. Three meals a day and no door handle. Marsh went east to
          the water, and Quiroga west after the wind. Keep Tuppence: it likes you better already.
      - { type: door, id: hatch, at: [1.5, 5.2], length: 3, flat: true }
    solved: { in: [0.5, 1, 5.5, 4] }
    scene:
      beats:
        - { thing: player, to: [1.6, 4.3], seconds: 0.7 }
        - { thing: pell, who: pell, says: "Stop! Don't move! There is a new kind of moth on your helmet." }
        - { thing: pell, to: [3.2, 4.57], seconds: 0.9 }
        - { who: pell, says: "No. It is a dent. Hello! Are we being rescued? The voice thinks that we live here." }
        - { thing: hollows-tuppence.tuppence, to: [3.9, 3.7], seconds: 0.7 }
        - { thing: pell, cue: fondness, seconds: 0.6 }
        - { thing: pell, removes: pell, who: pell, says: "Tuppence! Keep it, it likes you better already. Marsh went east, and Quiroga west." }
    opens: hatch
    says: "The Landlord: Mr Pell has left without giving notice. I am sure that this is a misunderstanding."
    solution:
      - { fly: [4, 4], until: { gone: pell } }

  # Passed on the way down to the hall. It needs the flamer.
  - id: hollows-briar
    name: The Briar
    secret: true
    at: [83, 34]
    map: |
      ??###########
      ??#####F..7##
      ...........7#
      ............#
      ??#####\.../#
      ??###########
    things:
      - { type: bell, id: post, at: [2.4, 3.5] }
      - { type: thicket, id: briar, at: [4.5, 3] }
      - { type: thicket, id: heart, at: [5.5, 3] }
      - { type: find, id: prize, gives: plating, at: [9.5, 4] }
      - { type: sign, at: [3.4, 3.5], text: "Too tough to cut. It has not been watered since before there were people. – Pell" }
    solved: { gone: prize }
    hints:
      - It would burn. There is a flamer in Ember Deep.
    solution:
      - { shoot: briar, with: flame, from: [0.5, 3], until: { burning: briar } }
      - { wait: true, from: [0, 3], until: { gone: [briar, heart] } }
      - { fly: prize, until: { gone: prize } }

  # The floor of the basin.
  - at: [74, 68]
    map: |
      ###\....................
      ####\...................
      ########################
      ########################
      ########################
    things:
      - { type: landmark, look: great-cap, at: [12, 2] }
      - { type: lummox, at: [9, 1.5], returns: true }
      - { type: scenery, look: bush, at: [6.6, 1.5] }
      - { type: fruit, id: hollows-fruit-2, at: [6.6, 1.8] }
      - { type: glimmer, id: hollows-glimmer-14, at: [14, -6], returns: true }
      - { type: glimmer, id: hollows-glimmer-15, at: [17, -5], returns: true }
      - { type: glimmer, id: hollows-glimmer-16, at: [8, -9], returns: true }
      - type: log
        id: hollows-marsh-line
        at: [15, 1.4]
        title: "Marsh: the tide line"
        text: >-
          There is a tide line halfway up the great cap. This was a lake, and something to the east is pumping it dry.
          If that ever stops, look for whatever floats.

  # The switch is out of every line of fire. A flood in the basin floats the lummox up to it.
  - id: hollows-ballcock
    name: The Ballcock
    secret: true
    at: [97, 58]
    map: |
      ??#######
      .......7#
      ........#
      ?########
      ?###..###
      ?###..###
      ?###..###
      ?###..###
      ?###..###
      ?###..###
      ?###..###
      ......###
      #########
    things:
      - { type: grate, id: grate, at: [3.8, 11.5], length: 1 }
      - { type: lummox, at: [5, 11.5], returns: true }
      - { type: switch, id: switch, at: [5, 4.9], opens: latch }
      - { type: logic, id: latch, at: [5, 3.5], rule: once, opens: door }
      - { type: door, id: door, at: [2.5, 2] }
      - { type: find, id: prize, gives: relic, at: [6, 2.2] }
      - { type: bell, id: post, at: [0.8, 2.5] }
    solved: { gone: prize }
    solution:
      - { wait: true, until: { on: latch } }
      - { fly: prize, until: { gone: prize } }

  # A terrace in the west of the hall, where two bullheads keep up their quarrel.
  - at: [42, 52]
    map: |
      ?..............?
      #..............#
      ################
      ?7############F?
      ????7######F????
    things:
      - { type: bullhead, at: [3.5, 1.5], toughness: 8, returns: true }
      - { type: bullhead, at: [12.5, 1.5], toughness: 8, returns: true }

  # A hanging garden on the way west. Its filch robs the bush, and the lummox below gets what falls.
  - at: [17, 44]
    map: |
      ?7####F?
    things:
      - { type: scenery, look: nest, at: [5.5, -0.3] }
      - { type: filch, at: [5.5, -0.3], roams: 0.5, returns: true }
      - { type: scenery, look: bush, at: [2, -0.5] }
      - { type: fruit, id: hollows-fruit-3, at: [2.6, -0.2] }
      - { type: fruit, id: hollows-fruit-4, at: [0.6, -0.4] }
      - { type: lummox, at: [3, 3], returns: true }

  # A shelf over the way east, where a sentry has been trying to evict one filch for years.
  - at: [107, 38]
    map: |
      #......#
      #######F
    things:
      - { type: scenery, look: nest, at: [2, 0.7] }
      - { type: filch, at: [2, 0.7], roams: 0.5, returns: true }
      - { type: scenery, look: bush, at: [5, 0.5] }
      - { type: fruit, id: hollows-fruit-5, at: [5, 0.8] }
      - { type: sentry, id: hollows-sentry, at: [6, -1.5], roams: 1, until: rime-mains }

  - id: hollows-exit
    name: The Great Cap
    at: [74, 51]
    map: |
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ???????????????7####F?
      ????????????????7##F??
    things:
      - { type: waypoint, id: waypoint, at: [16.5, 5.5] }
      - { type: sign, at: [19, 5.5], text: "West: the Flues. East: the Sump. The shaft beyond the rim can wait. – Pell" }
      - type: speaker
        at: [12, 2]
        text: You are now in the common parts. The other residents have asked not to be rescued. I asked on their behalf.
    solved: { in: [0, 1, 22, 7] }

  # Across the chute from the Briar. It needs the fins: the current beats the boost.
  - id: hollows-trap
    name: The U-Bend
    secret: true
    at: [66, 33]
    map: |
      ##############
      #F..7#####F..7
      #....#####....
      #....#####....
      #~~~##F~7#~~##
      #~~~~~~~~~~~##
      #\~~~~~~~~~/##
      ##############
    things:
      - { type: bell, id: post, at: [12.6, 3.3] }
      - { type: sign, at: [13.6, 3.5], text: "No jet will beat that current. Marsh went through it like an otter, and was smug. – Pell" }
      - { type: wind, at: [6, 5.5], size: [8, 3], blows: [36, 0] }
      - { type: find, id: prize, gives: relic, at: [4.4, 3.2] }
      - { type: glimmer, id: glimmer, at: [3, 2], roams: 0.5, returns: true }
    solved: { gone: prize }
    hints:
      - Come back with Marsh's fins, from the Sump.
    solution:
      - { fly: [10.8, 5.8] }
      - { fly: [1.8, 5.5] }
      - { fly: prize, until: { gone: prize } }

  # On the way east. It needs the tether: the gale beats the boost, and there is a wall to hook at the end of it.
  - id: hollows-dryer
    name: The Drying Room
    secret: true
    at: [106, 46]
    map: |
      ??????????F..7#
      ???/######....#
      ??............#
      ............./#
      ###############
    things:
      - { type: bell, id: post, at: [0.8, 3.3] }
      - { type: sign, at: [2, 3.5], text: "Cannot fly into this. Have never been so dry. Marsh." }
      - { type: wind, at: [7, 3], size: [7, 2], blows: [-38, 0] }
      - { type: lamp, at: [12, 0.4], until: rime-mains }
      - { type: find, id: prize, gives: relic, at: [11.5, 1.2] }
    solved: { gone: prize }
    hints:
      - Hook the far wall with the tether, from the Sump.
    solution:
      - { shoot: [14, 2.7], with: tether, from: [3, 2.7], until: { in: [11, 0, 3, 4] } }
      - { fly: prize, until: { gone: prize } }

  # In the hall's west wall. The pusher clears its first room, and the freezing ray opens its second.
  - id: hollows-parlour
    name: The Parlour
    secret: true
    at: [16, 50]
    map: |
      ?###################
      #F.7#...............
      #...................
      #...................
      ##########...#######
      ##########...###????
      ##########...#??????
      ##############??????
    things:
      - { type: bell, id: post, at: [19.2, 3.5] }
      - { type: sign, at: [18.2, 3.5], text: "I have leaned on it, and so has a lummox. – Pell" }
      - { type: pillar, id: sideboard, at: [15, 2.55], size: [1.6, 2.86], kg: 520, turns: false, armour: 300 }
      - type: log
        id: house-rules
        at: [8.6, 3.5]
        title: House rules
        text: >-
          1. Residents may leave at any time. 2. The time will be announced. 3. The parlour fire is to be kept in, as it holds the
          door. 4. No freezing rays in the parlour.
      - { type: brazier, id: fire, at: [6.5, 3.65], burning: true, opens: inner }
      - { type: door, id: inner, at: [4.5, 3], open: true }
      - { type: find, id: prize, gives: relic, at: [2.3, 3.2] }
    solved: { gone: prize }
    opens: inner
    solution:
      - { shoot: sideboard, with: pusher, from: [17.2, 3], until: { thing: sideboard, in: [10, 4, 3, 3] } }
      - { shoot: fire, with: frost, from: [9.5, 2.5], until: { off: fire } }
      - { fly: prize, until: { gone: prize } }

  # Off the shaft to the crossroads. Only a mine that is stuck to it breaks the wall, and the dark behind it is inhabited.
  - id: hollows-coal-hole
    name: The Coal Hole
    secret: true
    at: [42, 64]
    map: |
      ##################
      ####F......7##F...
      ####..............
      ####..............
      ####...###########
      ##F.........7####?
      #F...........####?
      #\........../####?
      #################?
    things:
      - { type: bell, id: post, at: [16.2, 3.5] }
      - { type: sign, at: [17.3, 3.5], text: "Hard as iron, and something behind it is breathing. Lindqvist." }
      - { type: rubble, id: wall, at: [13.5, 3], armour: 220 }
      - type: log
        id: lindqvist-hole
        at: [11.4, 3.5]
        title: "Lindqvist: the coal hole"
        text: >-
          There is no coal. It keeps the dark in here, a sackful, in case the Gloam should ever run short. The sackful has teeth.
      - { type: shade, id: shade, at: [3, 6.5], roams: 0.6, returns: true }
      - { type: shade, at: [7, 6.5], roams: 0.6, returns: true }
      - { type: shade, at: [9.5, 6.5], roams: 0.6, returns: true }
      - { type: find, id: prize, gives: relic, at: [9, 7.2] }
    solved: { gone: prize }
    solution:
      - { shoot: wall, with: mine, from: [17.5, 2.6] }
      - { fly: prize, until: { gone: prize } }

  # In the roof of the hall, and sealed until the blackout.
  - id: hollows-office
    name: The Estate Office
    secret: true
    at: [64, 43]
    map: |
      ##########
      #F......7#
      #........#
      #........#
      ######..##
      7#####..#F
    things:
      - { type: bell, id: post, at: [8.4, 3.5] }
      - { type: door, id: door, at: [7, 5.5], flat: true, until: rime-mains }
      - { type: speaker, at: [5, 6.4], text: "The estate office opens during power cuts only. Complaints may be made inside." }
      - { type: lamp, at: [5, 1.3], until: rime-mains }
      - { type: find, id: prize, gives: plating, at: [2, 3.2] }
      - type: log
        id: letter-never
        at: [4.5, 3.5]
        title: A letter, never sent
        text: >-
          To the Owners. You said that you would be a fortnight, and that I was to keep the place let. I have done my best. If
          I have got it wrong, I should be so grateful to be told that I may stop.
    solved: { gone: prize }
    solution:
      - { fly: prize, until: { gone: prize } }
