# The first cave. It winds downwards in four rows: east, west, east and west again.
# Rooms on the westward rows are mirrored, so that every map here reads from left to right.
cave: 1
name: The Old Workings
goal: Follow the survey crew down
size: [138, 102]
seed: 11

carve:
  - { tunnel: [[29, 14.5], [33, 15.5], [37, 14.5]], radius: 1.7, rough: 0.6 }
  - { tunnel: [[62, 4.7], [65, 5.5], [68, 8], [71, 8.5]], radius: 1.5, rough: 0.4 }
  - { tunnel: [[95, 9.5], [101, 10], [106, 15], [107, 24], [103, 30], [97, 31]], radius: 2.1, rough: 0.7 }
  - { cavern: [107, 19], size: [13, 11] }
  - { tunnel: [[71, 31.5], [67, 31], [63, 32.5]], radius: 1.8, rough: 0.6 }
  - { tunnel: [[41, 32.5], [37, 31], [33, 29.5]], radius: 1.8, rough: 0.6 }
  - { tunnel: [[9, 29.7], [6, 30.5], [4, 33], [4.5, 39]], radius: 1.6, rough: 0.4 }
  - { tunnel: [[4.5, 48], [4.5, 50], [7, 52.5], [11, 52.5]], radius: 1.5, rough: 0.3 }
  - { tunnel: [[35, 62.5], [39, 63], [43, 63.5]], radius: 1.5, rough: 0.3 }
  - { tunnel: [[71, 66.5], [75, 66], [79, 65.5]], radius: 1.4, rough: 0.3 }
  - { tunnel: [[105, 66], [109, 67], [113, 74], [112, 84], [107, 90], [101, 91.5]], radius: 2.1, rough: 0.7 }
  - { cavern: [112, 78], size: [11, 10] }
  - { tunnel: [[71, 93.5], [64, 93.5]], radius: 1.4, rough: 0 }
  - { cavern: [57.5, 89], size: [16, 9], rough: 0.8 }
  - { tunnel: [[114, 78], [119, 78]], radius: 1.2, rough: 0 }

things:
  # A thermal in the first descent, and what rides on it.
  - { type: wind, at: [106, 24], size: [14, 8], blows: [0, -5] }
  - { type: ball, at: [104.5, 19] }
  - { type: ball, at: [107, 18] }
  - { type: ball, at: [106, 20] }
  - { type: crate, id: lamp, at: [109.5, 17.5] }
  - { type: rope, at: [109.5, 14], holds: lamp }

rooms:
  - id: camp
    name: Base Camp
    goal: Follow the survey crew east
    at: [2, 8]
    map: |
      ########F...7####F..7#######
      #####F.......7##F.....7#####
      ###F..........7F........7###
      ##F......................7##
      #F........................7?
      #...........................
      #...........................
      #\..........................
      ##\......................../
      ###\....................../#
      ############\~~~~~~~~/######
      #############\~~~~~~/#######
      ###############\~~/#########
    things:
      - { type: player, at: [8.5, 9.55], weapons: [blaster, rocket] }
      - { type: sign, at: [7, 9.5], text: "Survey camp. Gone east, back by supper. {move} flies, {aim} aims, {fire} fires." }
      - { type: crate, at: [4.5, 9.65] }
      - { type: crate, at: [5.3, 9.65] }
      - { type: crate, at: [4.9, 8.95] }
      - { type: crate, id: larder, at: [12, 5] }
      - { type: rope, at: [12, 0], holds: larder }
      - { type: ball, id: bob, at: [19.5, 5.5], velocity: [2, 0] }
      - { type: rope, at: [19.5, 0], holds: bob }
      - { type: ball, at: [15, 9.85] }
      - { type: crate, at: [18, 10] }
      - { type: sign, at: [24, 9.5], text: "The suit mends itself. If it cannot, it takes you back to the last beacon. Okoro has tested this." }

  - id: gale
    name: The Bellows
    goal: "Hold {boost} to boost through the wind"
    at: [36, 2]
    map: |
      ##############F......7####
      #############F............
      #############.............
      #############.............
      #############\.../########
      ##############...#########
      ##############...#########
      ##############...#########
      ############F.....7#######
      ##F.7######F.......7######
      ?F...7####F.........7#####
      .....................#####
      .....................#####
      .....................#####
      \..../####\........./#####
      ###########\......./######
      ##########################
    things:
      - { type: sign, at: [2.5, 14.5], text: "Headwind, stronger than the jets. Hold {boost} and lean on it." }
      - { type: wind, at: [8, 12.5], size: [5, 5], blows: [-20, 0] }
      - { type: sign, at: [13, 15.5], text: "Boost runs out. Stand a moment to refill, then straight up." }
      - { type: wind, at: [15.5, 6.5], size: [5, 4], blows: [0, 18] }
      - { type: ball, at: [17, 15.7] }
    solution:
      - { fly: [15.5, 12], boost: true, until: { in: [11, 8, 10, 8] } }
      - { fly: [16, 2], boost: true, until: { in: [13, 0, 13, 3.5] } }

  - id: airlock
    name: The Airlock
    goal: Strike the switches
    at: [70, 3]
    map: |
      ####F....7################
      ##F.......7#####....######
      #F.........#####....######
      F..........##F.......7####
      ...........#F.........####
      ..........................
      ..........................
      \.........................
      #\......./###\....../#####
      ##########################
    things:
      - { type: sign, at: [4.5, 8.5], text: "A switch does not care what hits it. We used Lindqvist. You have {fire}. A second hit undoes it." }
      - { type: switch, id: first, at: [10.7, 3.3], opens: outer }
      - { type: door, id: outer, at: [11.5, 6.5], length: 3, toughness: 12 }
      - { type: sign, at: [15.5, 8.5], text: "Bars stop you, but not your shots. The shutter stops both." }
      - { type: grate, at: [18, 2.85], length: 4, flat: true }
      - { type: platform, id: shutter, at: [16.9, 2.3], size: [1.6, 0.3] }
      - { type: slider, at: [16.9, 2.3], to: [19.1, 2.3], holds: shutter, speed: 1.2, shuttle: true }
      - { type: switch, id: second, at: [18, 1.3], opens: latch }
      - { type: logic, id: latch, at: [20.2, 4.2], rule: once, opens: inner }
      - { type: door, id: inner, at: [22.5, 6.5], length: 3, toughness: 12 }
    solution:
      - { shoot: first, from: [6, 5], until: { on: outer } }
      - { shoot: second, from: [18, 5.5], until: { on: inner } }

  - id: sentry
    name: Sentry Post
    goal: Destroy both turrets to open the door
    at: [70, 24]
    mirror: true
    map: |
      #########F...7####F...7#####
      ######F.......7##F.....7####
      ###F...........7F.......7###
      #F.......................###
      F.....................######
      ......................7#####
      ............/\..............
      ............##..............
      .........../##..../###\.....
      \........./###.../##########
      ############################
    things:
      - { type: waypoint, at: [2.5, 9.5] }
      - { type: sign, at: [6, 9.5], text: "It lobs shells at whatever it sees. Keep rock between you. Tap {weapons} for rockets." }
      - { type: crate, at: [15, 9.65] }
      - { type: crate, at: [15, 8.95] }
      - { type: turret, id: gun, at: [19.6, 7.5], range: 9, opens: both }
      - { type: turret, id: high, at: [23.4, 3.5], range: 8, opens: both }
      - { type: logic, id: both, at: [25.5, 5.5], opens: door }
      - { type: barrel, at: [21.2, 7.6] }
      - { type: door, id: door, at: [25.5, 7.5], length: 3, toughness: 12 }
    solution:
      - { shoot: gun, from: [12.5, 4.5] }
      - { shoot: high, from: [15, 3.8] }

  - id: stores
    name: The Stores
    goal: Weigh down the plate
    at: [40, 25]
    mirror: true
    map: |
      #######F.......7########
      ####F...........7#######
      ####.............7######
      #########\........7#####
      ##F................7####
      F...................####
      ........................
      ........................
      \.......................
      ######\....../##########
      ########################
    things:
      - { type: sign, at: [4, 8.5], text: "The plate wants 70 kg. You are 80, a crate is 40. {grab} lifts one and lets it go." }
      - { type: plate, id: plate, at: [10, 9.93], needs: 70, opens: door }
      - { type: crate, id: near, at: [15.5, 8.65], toughness: 4 }
      - { type: crate, at: [17, 8.65], toughness: 4 }
      - { type: crate, id: high, at: [8.2, 2.65], toughness: 4 }
      - { type: crate, at: [6.6, 2.65], toughness: 4 }
      - { type: crate, at: [5.6, 2.65], toughness: 4 }
      - { type: crate, id: hung, at: [13, 3.5] }
      - { type: rope, at: [13, 0], holds: hung }
      - { type: door, id: door, at: [20.5, 7.5], length: 3, toughness: 12 }
    solution:
      - { grab: near }
      - { drop: [9.55, 9], until: { thing: near, in: [9, 9.4, 2, 0.6] } }
      - { grab: high }
      - { drop: [10.45, 8.8], until: { on: door } }

  - id: sump
    name: The Sump
    goal: Sink something onto the plate
    at: [8, 25]
    mirror: true
    map: |
      ######F......7############
      ###F..........7#####F..7##
      #F.............7###F....7#
      ................7##.......
      .................##.......
      .................##.......
      ######\~~~~~~~~~~##~~~/###
      #######~~~~~~~~~~##~~~####
      #######~~~~~~~~~~##~~~####
      #######~~~~~~~~~~~~~~~####
      #######\~~~~~~~~~~~~~~####
      ########\~~~~~~~~~~~~/####
      #########\~~~/############
      ##########################
    things:
      - { type: sign, at: [2, 5.5], text: "The door is under water, and so is its plate. Crates float. We tried four." }
      - { type: weight, id: ballast, at: [4.8, 5.74] }
      - { type: weight, at: [3.5, 5.74] }
      - { type: crate, at: [8.5, 6] }
      - { type: crate, at: [13.5, 6] }
      - { type: crate, at: [14.6, 6] }
      - { type: crate, at: [16, 6] }
      - { type: plate, at: [11.5, 12.93], needs: 60, opens: door }
      - { type: door, id: door, at: [18, 10.5], length: 3, toughness: 12 }
    solution:
      - { grab: ballast }
      - { drop: [11.5, 11.5], until: { on: door } }

  - id: hatch
    name: Dead Weight
    goal: Unload the plate
    at: [1, 38]
    map: |
      #?...?############
      #F...7####F..7####
      #.....7##F....7###
      #..............7##
      #...............##
      #\..............##
      ##............./##
      ##...###\..../####
      ##...#############
      #?...?############
    things:
      - { type: sign, at: [6.6, 6.5], text: "Lindqvist wired this one. It holds the hatch shut." }
      - { type: door, id: hatch, at: [3.5, 7.5], length: 3, flat: true, open: true, toughness: 12 }
      - { type: plate, at: [11, 7.93], opens: hatch }
      - { type: weight, id: weight, at: [11.45, 7.6] }
      - { type: crate, id: crate, at: [10.55, 7.51] }
    solution:
      - { grab: crate }
      - { drop: [7.5, 5.8], until: { thing: crate, in: [0, 6.3, 9, 2] } }
      - { grab: weight }
      - { drop: [5.7, 5.8], until: { on: hatch, thing: weight, in: [0, 6.4, 9, 30] } }

  - id: plumb
    name: Plumb Lines
    goal: Cut down what you cannot reach
    at: [10, 48]
    map: |
      ####F..7#..#######..######
      ##F.....#..####F......7###
      #F.........###F........7##
      ...........###..........##
      ...........###..........##
      ...........##F..........##
      \.......#####...........##
      #\......7####...........##
      ##......................##
      ##\..................../##
      ###\................../###
      #################....#####
      #################.....7###
      ################F.........
      ################..........
      ################..........
      ################\..../####
      #################\../#####
      ##########################
    things:
      - { type: waypoint, at: [4.8, 10.5] }
      - { type: sign, at: [7, 10.5], text: "We hung the weight out of harm's way. Any shot cuts rope." }
      - { type: grate, at: [8.5, 4], length: 4 }
      - { type: weight, id: bob, at: [10, 4.4] }
      - { type: rope, id: cord, at: [10, 0], holds: bob }
      - { type: plate, at: [10, 5.93], opens: door }
      - { type: door, id: door, at: [11.5, 9.5], length: 3, toughness: 12 }
      - { type: sign, at: [14, 10.5], text: "The rubble would take a dozen rockets. The chain takes one. Do not stand underneath." }
      - { type: boulder, id: boulder, at: [19, 6] }
      - { type: chain, id: chain, at: [19, 0], holds: boulder }
      - { type: rubble, id: plug, at: [19, 11.5], size: [4, 1], armour: 25, toughness: 3.5 }
      - { type: barrel, at: [15.6, 10.6] }
    solution:
      - { shoot: cord, from: [5, 4.5], patience: 1, until: { on: door } }
      - { shoot: chain, with: rocket, from: [15.5, 4], patience: 1, until: { gone: plug } }

  - id: nest
    name: Seeker's Nest
    goal: Destroy the seeker turret
    at: [42, 58]
    map: |
      ###############F....7##F..7###
      ####F..7#####F.............7##
      ##F.....7###F...............##
      F........7##................##
      ..........##..../##\........##
      ..........7F....7##F..../#####
      ........................7#####
      \.............................
      #######..##\..................
      #######..###\.................
      ######F..7####\~~~~~/#########
      #####F....7####\~~~/##########
      #####\..../###################
      ##############################
    things:
      - { type: waypoint, at: [1.6, 7.5] }
      - { type: brazier, at: [4.5, 7.65], burning: true }
      - { type: sign, at: [10, 7.5], text: "Its missiles chase heat. Shoot them down, or light a crate at the brazier and throw them that." }
      - { type: crate, id: first, at: [5.5, 3.6] }
      - { type: rope, id: rope, at: [5.5, 1], holds: first }
      - { type: crate, id: second, at: [7, 4] }
      - { type: rope, at: [7, 1], holds: second }
      - { type: crate, at: [17.6, 3.65] }
      - { type: crate, at: [17, 10] }
      - { type: thicket, id: brush, at: [8, 8.5], size: [2, 1] }
      - { type: find, id: plating, at: [8, 12.4], gives: plating }
      - { type: turret, id: gun, at: [25.7, 4.5], ammo: seeker, range: 10, opens: door }
      - { type: door, id: door, at: [28.5, 8.5], length: 3, toughness: 12 }
    solution:
      - { shoot: rope, from: [3, 4.5], until: { burning: first } }
      - { grab: first }
      - { drop: [7.5, 7.2], until: { gone: brush } }
      - { fly: [8.7, 12.3], until: { gone: plating } }
      - { shoot: gun, from: [18.5, 2] }

  - id: clock
    name: Three Seconds
    goal: Mark the door, then trip its timer
    at: [78, 62]
    map: |
      ####F....7####F...7#######
      #F........7##F.....7######
      ..........................
      ..........................
      ..........................
      ##\.../###################
      ###...####################
      ###...7##########F...7####
      ###....7####F.7##.....####
      ###\.....7#F...7##\...####
      ####\............7F...####
      #####\................####
      #######\~~~/#\......./####
      ##########################
    things:
      - { type: sign, at: [18.5, 4.5], text: "Open for three seconds. The switch is six away. Stand here and {remember} to mark the spot." }
      - { type: door, id: door, at: [21.5, 3.5], length: 3, toughness: 12 }
      - { type: sign, at: [19.5, 12.5], text: "Marked the door? Hit the switch, then {teleport}. Okoro flew it eleven times first." }
      - { type: switch, id: switch, at: [17.5, 8.7], opens: timer }
      - { type: timer, id: timer, at: [20.5, 1.5], seconds: 3, opens: door }
      - { type: ball, at: [9.5, 11.85] }
    solution:
      - { remember: [19.5, 3.5] }
      - { shoot: switch, from: [20.5, 8.5], until: { on: door } }
      - { teleport: true, until: { on: door, in: [16, 1, 10, 4] } }
      - { fly: [24.5, 3.5], until: { in: [22, 1, 4, 4] } }

  - id: mooring
    name: The Mooring
    goal: Something must strike the switch
    at: [118, 75]
    map: |
      ###F....7#########
      #F.......7#F....7#
      .................#
      .................#
      ###\~~~~##########
      ####~~~~####~#####
      ####~~~~####~#####
      ####~~~~###F~7####
      ####~~~~~~~~~~####
      ####~~~~~~~~~~####
      ####\~~~~~~~~~####
      ##################
    things:
      - { type: sign, at: [2, 3.5], text: "Spare cell. Cut a rope down here and things fall upwards." }
      - { type: grate, at: [8.5, 9.5], length: 3 }
      - { type: ball, id: buoy, at: [12.5, 8.5] }
      - { type: rope, at: [12.5, 11], holds: buoy }
      - { type: switch, at: [12.5, 5.3], opens: latch }
      - { type: logic, id: latch, at: [11.5, 4.5], rule: once, opens: door }
      - { type: door, id: door, at: [10.5, 3], toughness: 12 }
      - { type: find, at: [14, 3.4], gives: cell }

  - id: hall
    name: The Gatehouse
    goal: Get the key out of the vault
    at: [70, 84]
    mirror: true
    map: |
      ##########F....7###F...7########
      #######F........7#F.....7#######
      #####F...................#######
      ###F.....................#F..7##
      ##F...........................##
      F.............................##
      .......................#########
      ......../\.............7########
      ......./##......................
      ##########\......../##\.........
      ###########~~~~~~~~####\........
      ###########~~~~~~~~#############
      ###########\~~~~~~/#############
      ############\~~~~/##############
      ################################
    things:
      - { type: waypoint, at: [2, 8.5] }
      - { type: sign, at: [4, 8.5], text: "Two guns, one lock. The key is in the vault. Its plate is in the pool, and wants both weights." }
      - { type: weight, id: weight, at: [12, 5.5] }
      - { type: chain, id: chain, at: [12, 0], holds: weight }
      - { type: weight, id: other, at: [6.4, 5] }
      - { type: rope, id: rope, at: [6.4, 2], holds: other }
      - { type: crate, at: [17.5, 10] }
      - { type: crate, at: [18.4, 10] }
      - { type: plate, at: [15.6, 13.93], needs: 180, opens: vault }
      - { type: turret, id: mortar, at: [20.8, 8.5], range: 9 }
      - { type: turret, id: seeker, at: [23.7, 5.5], ammo: seeker, range: 10 }
      - { type: door, id: vault, at: [25.5, 5], toughness: 12 }
      - { type: key, id: key, at: [28, 5.85] }
      - { type: lock, id: lock, at: [25.2, 10.65], key: key, opens: gate }
      - { type: door, id: gate, at: [27.5, 9.5], length: 3, toughness: 12 }
    solution:
      - { shoot: mortar, with: rocket, from: [11, 8] }
      - { shoot: seeker, from: [14, 4.5] }
      - { shoot: chain, with: rocket, from: [16, 4.5], patience: 1 }
      - { grab: weight }
      - { drop: [15.15, 12.8], until: { thing: weight, in: [14.5, 13.4, 2.2, 0.6] } }
      - { shoot: rope, from: [10, 4.5], patience: 1 }
      - { grab: other }
      - { drop: [16, 12.6], until: { on: vault } }
      - { pocket: key }
      - { fly: [25.2, 9.6], until: { on: gate } }

  - name: The Way Down
    goal: Reach the exit
    at: [50, 90]
    map: |
      ????????????????????
      ..............??????
      \...................
      #\..................
      ##\........./\......
      ####################
    things:
      - { type: sign, at: [9, 4.5], text: "All six of us got this far. Something below is running the blockade. Going to ask it to stop." }
      - { type: exit, at: [5, 4.5] }
      - { type: wind, at: [17, 3], size: [5, 4], blows: [20, 0] }
    solution:
      - { fly: [10, 2.5], boost: true, until: { in: [0, 0, 12, 6] } }
