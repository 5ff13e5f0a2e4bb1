# Long obstacles on the ways between places, each a chain of small ones. This file is in the planet's own coordinates.
at: [0, 0]
# Proof against a mine, unless it is frozen first.
grade: { armour: 300, health: 500 }

rooms:
  # On the way to the Sump. Joins floating with two cisterns, each of which half fills the basin. One takes the barrel, and the
  # other the weight that was in the first.
  - id: sump-scullery
    name: The Scullery
    at: [251, 87]
    map: |
      ######################
      ##F.....7####F.....7##
      #F..................7#
      #.................../#
      #...#~~~~~#..#~~~~~~##
      #...#~~~~~#..#~~~~~~##
      #...#~~~~~...#~~~~~~##
      #...#~~~~~....~~~~~~##
      #...########.#########
      #...########.#########
      #....7####F..#########
      #.........../#########
      #...........##########
      #...........#.########
      #...........#.#F...7##
      #...........#.#.....7#
      #...........#.#......#
      #...#.......#.#..#...#
      #...#............#...#
      #...#............#...#
      #...#\........../#...#
      #...##############...#
      #...##############...#
      #...##############...#
      #...##############...#
      #...##############...#
      #...##############...#
      #...##############...#
      #...##############...#
      #...##############...#
      ?...######????????...?
      ??????....????????...?
      ??????....????????????
      ??????....????????????
      ??????....????????????
      ??????####????????????
    things:
      - { type: bell, id: post, at: [4.5, 16.5] }
      - { type: door, id: door, at: [7.5, 33], length: 4, armour: 60, toughness: 3 }
      - { type: plank, id: gate, at: [13.5, 19.2], size: [0.96, 3.56], kg: 700, turns: false, armour: 300, until: sump-scullery }
      - { type: slider, id: runners, at: [13.5, 19.2], to: [13.5, 15.5], holds: gate }
      - { type: rubble, id: plug, at: [10.5, 7], armour: 35, toughness: 0.3 }
      - { type: barrel, id: barrel, at: [8, 20.6], returns: true }
      - { type: weight, id: weight, at: [6.5, 7.73] }
      - { type: door, id: sluice, at: [13.5, 7.5], length: 1 }
      - { type: plank, id: float, at: [17.7, 4], size: [4.2, 0.36], kg: 200, armour: 300 }
      - { type: hinge, id: tap, at: [19.7, 4], holds: float, limits: [-35, 0], between: [-35, -18], opens: latch }
      - { type: logic, id: latch, at: [16, 9], rule: once, opens: sluice }
      - { type: sentry, id: maid, at: [16, 2], roams: 1, until: rime-mains }
      - { type: darter, at: [8, 5.5], returns: true, wild: true }
      - { type: darter, at: [16, 6.5], returns: true, wild: true }
      - { type: darter, at: [17.5, 7], returns: true, wild: true }
      - { type: lamp, at: [5, 1.3], until: rime-mains }
      - { type: lamp, at: [8, 11.3], until: rime-mains }
      - { type: tinder, id: moth-1, at: [7.5, 12.5], returns: true }
      - { type: tinder, id: moth-2, at: [9, 12.5], returns: true }
      - { type: speaker, at: [5, 31.6], text: "Tradesmen will please go round by the scullery. It is dry. I am rather proud of how dry it is." }
    solved: { in: [15, 14, 6, 17] }
    forced: door
    opens: door
    says: "The Landlord: I had only just mopped."
    hints:
      - The gate is too heavy to lift, but it is timber, and it stands in a basin.
      - It will take both cisterns. One is stopped with rubble, and the other has a float that must be pushed well down.
      - Set off the barrel beside the rubble. Dive onto the float with the weight in your hands. Then swim under the gate.
    solution:
      - { shoot: maid, from: [6, 2.5] }
      - { grab: barrel }
      - { fly: [12.4, 9] }
      - { drop: [11.5, 6.5], until: { thing: barrel, in: [11, 7.3, 1, 0.7] } }
      - { shoot: barrel, from: [11.7, 2.4], until: { gone: plug } }
      - { grab: weight }
      - { fly: [8, 2.6] }
      - { fly: [16.1, 2.6] }
      - { push: [16.2, 7], until: { on: latch } }
      - { drop: [14.8, 7.3], until: { thing: weight, in: [14, 7.55, 6, 0.5] } }
      - { fly: [14.6, 2.6] }
      - { fly: [11.8, 2.8] }
      - { fly: [12.4, 9] }
      - { fly: [9, 15] }
      - { fly: [9, 15], until: { thing: gate, in: [13, 14, 1, 4.2] } }
      - { fly: [12, 20.5] }
      - { fly: [15.5, 20.5] }
      - { fly: [16, 15.5] }

  # On the way up to the Long Water. Joins a herd's appetite and fear of fire with a drawbridge, a cistern and a bellows, which
  # wants two of them. Whoever has the tether can simply haul up through the draught.
  - id: sump-drove
    name: The Drove
    at: [252, 62]
    map: |
      ################################????????
      ################~~~#############????????
      ####F.......7###~~~####F...7####????????
      ##F..........7##...##F.......7##????????
      #F............................7#????????
      #..............................#????????
      #..............................#????????
      #..............................#????????
      #\.............................#????????
      ########\....#####.######......#????????
      #########\./#############......#????????
      #########################......#????????
      #########################......#????????
      ######F.........7######F.......#????????
      ####F..........................#????????
      ##F..............................???????
      #F...............................???????
      #................................???????
      #\...............................???????
      ##.......#######################????????
      ##.......#######################????????
      ##\...../#######################????????
      ################################????????
    things:
      - { type: bell, id: post, at: [31.5, 18.5] }
      - { type: wind, id: draught, at: [34, 8], size: [7, 9], blows: [0, 31], until: sump-drove }
      - { type: lummox, id: first, at: [6, 8.5], toughness: 4, returns: true }
      - { type: lummox, id: second, at: [4.3, 8.5], toughness: 4, returns: true }
      - { type: lummox, id: third, at: [2.7, 8.5], toughness: 4, returns: true }
      - { type: scenery, look: bush, at: [22, 18.5] }
      - { type: fruit, id: bait, at: [21.7, 18.8] }
      - { type: plank, id: deck, at: [12.41, 6.98], size: [0.3, 4.55], angle: -5, kg: 150, toughness: 10 }
      - { type: hinge, id: pin, at: [12.6, 9.15], holds: deck, limits: [-85, 0] }
      - { type: rope, id: stay, at: [15.5, 4], holds: deck, to: [12.25, 5] }
      - { type: brazier, id: fire, at: [18.5, 9.65], burning: true }
      - { type: dam, id: cistern, at: [17.5, 3.5], size: [3, 1] }
      - { type: plank, id: bellows, at: [5.6, 19.16], size: [6.6, 0.3], kg: 60, armour: 300 }
      - { type: hinge, id: nozzle, at: [8.7, 19.16], holds: bellows, limits: [-20, 0], motor: 20, torque: 1250, between: [-20, -10], opens: latch }
      - { type: logic, id: latch, at: [12, 20.5], rule: once, opens: draught }
      - { type: lamp, at: [8, 2.3], until: rime-mains }
      - { type: lamp, at: [26, 2.3], until: rime-mains }
      - { type: lamp, at: [11, 13.3], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [25, 4], returns: true }
      - { type: glimmer, id: glimmer-2, at: [11, 15], returns: true }
      - { type: flitter, id: flitter, at: [28, 13], roams: 2, returns: true }
      - { type: speaker, at: [30.4, 14], text: "The lake is closed for the season. I do make exceptions for the right sort of party." }
    solved: { in: [31, 0, 8, 3] }
    says: "The Landlord: Those were ornamental."
    hints:
      - The bellows at the west end would stop the draught, under enough weight. There is plenty upstairs.
      - A lummox follows fruit, but it cannot cross a gap, and it will not pass a fire.
      - Breach the cistern over the fire, and cut the drawbridge's rope. Then lead the herd east, down, and west onto the bellows.
    solution:
      - { shoot: cistern, with: rocket, from: [22, 6.5] }
      - { shoot: stay, from: [17, 6.5] }
      - { grab: bait }
      - { fly: [27.5, 8] }
      - { fly: [10.5, 6.3], until: { thing: second, in: [6.5, 5, 20, 5] } }
      - { fly: [14.5, 6.3], until: { thing: second, in: [11, 5, 20, 5] } }
      - { fly: [19, 6.3], until: { thing: second, in: [15.5, 5, 20, 5] } }
      - { fly: [23.5, 6.3], until: { thing: second, in: [20, 5, 20, 5] } }
      - { fly: [28.5, 7], until: { thing: second, in: [24, 12, 8, 8] } }
      - { fly: [27.5, 15], until: { in: [24, 14, 7, 2] } }
      - { fly: [21, 16], until: { thing: second, in: [0, 12, 24, 8] } }
      - { fly: [15.5, 16], until: { thing: second, in: [0, 12, 18.5, 8] } }
      - { fly: [10, 16], until: { thing: second, in: [0, 12, 13, 8] } }
      - { fly: [3, 16.5], until: { on: latch } }
      - { fly: [33.5, 16] }
      - { fly: [34, 1.5] }

  # On the way to the Gloam. Joins a bullhead's charge with three walls and a drawbridge.
  - id: gloam-bull-run
    name: The Bull Run
    at: [134, 156]
    map: |
      ##################################################
      ####F...7#####F.7#####F.....7#########F.....7#####
      ###F.....7###F....7##F.......7#######F........7###
      ##F.......7#F......##.........7#####F..........7##
      ##..............................................##
      ##..............................................##
      ##..............................................##
      ##..............................................##
      ##\......................................../#...##
      #####...##############.../###################...##
      #####...###############\/####################...##
      #####...#####################################...##
      #####...#####################################...##
      #####...#####################################...##
      #####...#####################################...##
      #####...#####################################...##
      #####...#####################################...##
      #####...#####################################...##
      #####...#####################################...##
      ?????...???????????????????????????????######...##
      ?????...?????????????????????????????????###F...??
      ?????...?????????????????????????????????###....??
      ?????...????????????????????????????????........??
      ????????????????????????????????????????........??
      ????????????????????????????????????????........??
      ????????????????????????????????????????........??
      ?????????????????????????????????????????###??????
      ?????????????????????????????????????????###??????
      ?????????????????????????????????????????###??????
      ?????????????????????????????????????????###??????
    things:
      - { type: bell, id: post, at: [44.5, 7.5] }
      - { type: door, id: door, at: [42.5, 24], length: 4 }
      - { type: bullhead, id: ram, at: [35.2, 8.5], roams: 0.3, toughness: 4, returns: true }
      - { type: rubble, id: first, at: [31.5, 6.5], size: [1, 5], until: gloam-bull-run }
      - { type: plank, id: deck, at: [22.3, 7.47], size: [0.2, 3.44], angle: 4, kg: 150, armour: 300 }
      - { type: hinge, id: pin, at: [22.18, 9.1], holds: deck, limits: [0, 88] }
      - { type: chain, id: stay, at: [20, 4], holds: deck, to: [22.4, 6] }
      - { type: rubble, id: second, at: [19.5, 6.5], size: [1, 5], until: gloam-bull-run }
      - { type: rubble, id: third, at: [11.5, 6.5], size: [1, 5], until: gloam-bull-run }
      - { type: crate, id: crate-1, at: [15.5, 8.64] }
      - { type: crate, id: crate-2, at: [15.5, 7.92] }
      - { type: lamp, at: [41, 1.3], until: rime-mains }
      - { type: lamp, at: [26, 1.3], until: rime-mains }
      - { type: lamp, at: [6.5, 1.3], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [40, 2.5], returns: true }
      - { type: glimmer, id: glimmer-2, at: [26, 2.5], returns: true }
      - { type: tinder, id: moth-1, at: [25, 3], returns: true }
      - { type: tinder, id: moth-2, at: [7, 3], returns: true }
      - { type: flitter, id: flitter, at: [15, 2.5], roams: 1, returns: true }
      - { type: speaker, at: [44.5, 23], text: "The west wing opens from the other side. There used to be a way round upstairs, until I had it improved." }
    solved: { in: [2, 4, 8, 16] }
    forced: door
    opens: door
    says: "The Landlord: I was going to have those knocked through. I was going to choose when."
    hints:
      - Nothing that you carry breaks rubble, but you have met something that does.
      - It charges only what is near, and on its level, and it cannot jump the gap.
      - Hover low in front of each wall until it has charged under you. Cut the drawbridge's chain with a rocket on the way.
    solution:
      - { fly: [35, 5.5] }
      - { fly: [33.2, 7.45], until: { gone: first } }
      - { shoot: stay, with: rocket, from: [26.5, 3.5] }
      - { fly: [29, 7.45], until: { thing: ram, in: [0, 5, 29, 5] } }
      - { fly: [21, 7.45], until: { gone: second } }
      - { fly: [13, 7.45], until: { gone: third } }
      - { fly: [6.5, 12] }

  # On the way to Ember Deep, whose gate of fire is fed by one brazier. The water that would put it out is in the Sump, behind
  # a dam, a leak and a rockfall.
  - id: ember-aqueduct
    name: The Aqueduct
    at: [222, 154]
    map: |
      ##########################################
      ##########################F....7###~~~~~##
      ######F.....7######F...............~~~~~##
      ####F..............................~~~~~##
      ###F...............................~~~~~##
      ###................................~~~~~##
      ###.......##########...###################
      ###.......##########...###################
      ###.......################################
      ###........7#####F..7#####F.7#############
      ###..........................7############
      ###....#......................############
      ###....#\.....................############
      ###....######################.############
      ###\...######################.############
      ####\..7#####################.############
      #####\..7####################.############
      ######\..7###################.############
      #######\..7##################.############
      ########\..7#################.############
      #########...7################.############
      ?????????.....???????????###...###????????
      ?????????.....???????????###...###????????
      ?????????????????????????#########????????
      ??????????????????????????????????????????
      ??????????????????????????????????????????
      ??????????????????????????????????????????
      ??????????????????????????????????????????
      ??????????????????????????????????????????
      ??????????????????????????????????????????
      ??????????????????????????????????????????
    things:
      - { type: bell, id: post, at: [7.5, 10.5] }
      - { type: furnace, id: gate, at: [31, 28], size: [10, 6], until: ember-aqueduct }
      - { type: brazier, id: boiler, at: [29.5, 22.65], burning: true, until: ember-aqueduct }
      - { type: drain, at: [30.5, 22.5], rate: 12 }
      - { type: spout, id: spring, at: [38.5, 1.5], rate: 5 }
      - { type: drain, at: [35.5, 1.5], rate: 6 }
      - { type: dam, id: dam, at: [34.5, 4], size: [1, 4], toughness: 2 }
      - { type: door, id: patch, at: [21.5, 6.45], length: 3, flat: true, open: true }
      - { type: drain, at: [20.5, 7.5], rate: 12 }
      - { type: drain, at: [22.5, 7.5], rate: 12 }
      - { type: plank, id: lever, at: [28.2, 2.6], size: [2.2, 0.24], kg: 110, armour: 300 }
      - { type: hinge, id: pivot, at: [27.3, 2.6], holds: lever, limits: [0, 70], between: [40, 70], opens: patch }
      - { type: rope, id: cord, at: [29.1, 1], holds: lever, to: [29.1, 2.6] }
      - { type: rubble, id: fall, at: [23.5, 11.5], size: [1.4, 3] }
      - { type: barrel, id: barrel, at: [13, 5.6], returns: true }
      - { type: drain, at: [10.5, 11.5], rate: 12 }
      - { type: darter, at: [37, 4], returns: true, wild: true }
      - { type: darter, at: [38.5, 3], returns: true, wild: true }
      - { type: lamp, at: [9, 2.3], until: rime-mains }
      - { type: lamp, at: [19, 9.3], until: rime-mains }
      - { type: tinder, id: moth-1, at: [9, 3.5], returns: true }
      - { type: tinder, id: moth-2, at: [18, 10.5], returns: true }
      - { type: glimmer, id: glimmer, at: [24, 3], returns: true }
      - { type: flitter, id: flitter, at: [5, 7], roams: 2, returns: true }
    solved: { off: boiler }
    says: "The Landlord: That was the pilot light for the pilot light."
    hints:
      - One brazier feeds the gate of fire. Follow the channel over it upstream.
      - The water must get past a dam, a leak and a rockfall. A lever by the dam works the patch for the leak.
      - Blow up the rockfall with the barrel, cut the lever's cord, and breach the dam with rockets.
    solution:
      - { grab: barrel }
      - { fly: [7, 7] }
      - { drop: [22, 11.3], until: { thing: barrel, in: [21, 12.3, 2, 0.7] } }
      - { shoot: barrel, from: [16, 11], until: { gone: fall } }
      - { shoot: cord, from: [26.4, 2.3] }
      - { shoot: dam, with: rocket, from: [25, 5.2] }
      - { fly: [6, 4] }
      - { fly: [27, 10.5], until: { off: boiler } }

  # A kerb, which keeps the Ash Flats' animals out of the hole.
  - at: [324, 275]
    map: |
      #....#
      #....#

  # Under the Ash Flats. Joins a rolling boulder with a drawbridge, a draught that a fire starts, and two thickets. The course
  # must be made ready from the bottom up.
  - id: ember-bagatelle
    name: Bagatelle
    at: [318, 277]
    map: |
      #######....#########################
      #######....#########################
      #######....#########################
      ##F.........7#####F.....7###########
      #F................................7#
      #\.................................#
      ##\................................#
      ###\...............................#
      ####\..............................#
      #####\.............................#
      ################..../#########.....#
      #################\./##########.....#
      ##############################.....#
      ####F........7#######F............/#
      ##F............................../##
      #F............................../###
      #............................../####
      #............................./#####
      #.....#######....###################
      #.....#######....###################
      #\....##############################
      ##\.......7#######F.......7#########
      ###\............................7###
      ####\............................###
      #####\...........................###
      #############################....###
      #############################....###
      #############################....###
      #############################....###
      #############################....###
      #############################....###
      #############################....###
    things:
      - { type: bell, id: post, at: [10, 9.5] }
      - { type: boulder, id: boulder, at: [2.3, 5.2], until: steam-mill }
      - { type: thicket, id: chock, at: [3.7, 6.4], size: [1, 1.6], toughness: 0.6 }
      - { type: plank, id: deck, at: [16.55, 7.98], size: [0.3, 4.55], angle: 4, kg: 200, armour: 300, toughness: 30 }
      - { type: hinge, id: pin, at: [16.4, 10.15], holds: deck, limits: [0, 86] }
      - { type: chain, id: stay, at: [14, 4], holds: deck, to: [16.7, 6] }
      - { type: wind, id: draught, at: [15, 18.4], size: [4, 3.2], blows: [-8, -26], on: false }
      - { type: brazier, id: stove, at: [23.5, 13.4], opens: draught }
      - { type: thicket, id: hedge, at: [14.5, 23.5], size: [1.4, 3] }
      - { type: rubble, id: plug, at: [31, 30.5], size: [4, 1], armour: 300, until: ember-bagatelle }
      - { type: lamp, at: [21, 3.3] }
      - { type: lamp, at: [8, 13.3] }
      - { type: lamp, at: [22, 21.3] }
      - { type: tinder, id: moth-1, at: [22, 4.5], returns: true }
      - { type: tinder, id: moth-2, at: [8, 14.5], returns: true }
      - { type: glimmer, id: glimmer-1, at: [23, 22.5], returns: true }
      - { type: flitter, id: flitter-1, at: [31, 7], roams: 3, returns: true }
      - { type: flitter, id: flitter-2, at: [4, 17], roams: 2, returns: true }
      - { type: sidler, at: [26, 14], returns: true }
      - { type: speaker, at: [7.5, 4], text: "The games room has one ball. I have been saving it." }
    solved: { gone: plug }
    says: "The Landlord: Well played. Get out."
    hints:
      - The boulder would break the plug at the very bottom. Fly its course first, and see what would stop it.
      - There are two pits and a hedge. One pit has a drawbridge, and the other a draught, which a fire would start.
      - Cut the chain, light the brazier and burn the hedge. Then burn the chock, and shove the boulder on if it stops.
    solution:
      - { shoot: stay, with: rocket, from: [11, 5.5] }
      - { shoot: stove, with: flame, from: [23, 15.5], until: { on: stove } }
      - { shoot: hedge, with: flame, from: [11, 23], until: { hurt: hedge } }
      - { travel: [7, 5] }
      - { shoot: chock, with: flame, from: [6.5, 4.5], until: { hurt: chock } }
      - { fly: [9, 4.5], until: { thing: boulder, in: [9, 3, 27, 10] } }
      - { shoot: boulder, with: pusher, from: [8, 8.3], patience: 1, until: { thing: boulder, in: [19, 3, 17, 15] } }
      - { shoot: boulder, with: pusher, from: [17.5, 8.8], patience: 1, until: { thing: boulder, in: [30, 9, 6, 9] } }
      - { fly: [31.5, 12], until: { thing: boulder, in: [0, 13, 28, 8] } }
      - { shoot: boulder, with: pusher, from: [27.5, 16.8], patience: 1, until: { thing: boulder, in: [0, 13, 14, 12] } }
      - { shoot: boulder, with: pusher, from: [14, 15], patience: 1, until: { thing: boulder, in: [0, 19, 36, 12] } }
      - { fly: [4, 19], until: { thing: boulder, in: [8, 21, 28, 12] } }
      - { shoot: boulder, with: pusher, from: [7.5, 23.8], patience: 1, until: { thing: boulder, in: [17.5, 21, 18, 12] } }
      - { shoot: boulder, with: pusher, from: [17, 23.8], patience: 1, until: { thing: boulder, in: [27, 21, 9, 12] } }
      - { fly: [26, 23], until: { gone: plug } }

  # Off the Thermals. Four lanes of a gale that beats the boost, with guns at the bends. A dray flies it, and its rider's hands
  # are free. The tether will do it too, a hook at a time.
  - id: flues-headwind
    name: Against the Wind
    at: [56, 1]
    map: |
      ??????######################################
      ??????#F.........................7##########
      ??????#............................7########
      ??????#...................................7#
      ??????#....................................7
      ??????#......................./########\....
      ??????#......###########################....
      ??????#......###########################....
      ??????#.........................7#######....
      ??????#\...........................7####....
      ??????##\...........................7###....
      ??????###\...........................###....
      ??????#########################......###....
      ??????#########################......#??....
      ??????####F..........................#??....
      ??????##F.........................../#??????
      ??????#F.........................../##??????
      ??????#.........................../###??????
      ??????#......#########################??????
      ??????#......#########################??????
      ??????#..........................7####??????
      ??????#\...........................7##??????
      ??????##\...........................7#??????
      ??????###\...........................#??????
      ??????#########################......#??????
      ??????#########################......#??????
      ??????...............................#??????
      ?.................................../#??????
      ?................................../##??????
      ?................................./###??????
      ?.....################################??????
      ??....################################??????
    things:
      - { type: bell, id: post, at: [6.5, 29.5] }
      - { type: dray, id: dray, at: [15, 27.5], roams: 0.5, returns: true }
      - { type: fruit, id: bait, at: [2.5, 31.7] }
      - { type: wind, at: [24, 28], size: [14, 4], blows: [-30, 0], until: flues-headwind }
      - { type: wind, at: [22, 22], size: [18, 4], blows: [30, 0], until: flues-headwind }
      - { type: wind, at: [22, 16], size: [18, 4], blows: [-30, 0], until: flues-headwind }
      - { type: wind, at: [22, 10], size: [18, 4], blows: [30, 0], until: flues-headwind }
      - { type: wind, at: [21, 3.5], size: [16, 5], blows: [-30, 0], until: flues-headwind }
      - { type: turret, id: first, at: [36.6, 22.6], ammo: blaster, range: 8, toughness: 0.5, until: rime-mains }
      - { type: turret, id: second, at: [7.4, 16.6], ammo: blaster, range: 8, toughness: 0.5, until: rime-mains }
      - { type: turret, id: third, at: [36.6, 10.6], ammo: blaster, range: 8, toughness: 0.5, until: rime-mains }
      - { type: fusebox, id: fuse, at: [34.5, 4.47], armour: 25, until: flues-headwind }
      - { type: door, id: door, at: [37.6, 4], length: 2, armour: 300, toughness: 3 }
      - { type: lamp, at: [33, 2], until: rime-mains }
      - { type: flitter, id: flitter-1, at: [33.5, 25], roams: 1, returns: true }
      - { type: flitter, id: flitter-2, at: [9.5, 19], roams: 1, returns: true }
      - { type: flitter, id: flitter-3, at: [33.5, 13], roams: 1, returns: true }
      - { type: glimmer, id: glimmer-1, at: [10, 6], returns: true }
      - { type: glimmer, id: glimmer-2, at: [32, 3], returns: true }
      - { type: speaker, at: [9, 26.4], text: "The fuse for the organ loft is at the top of these stairs. There are no stairs." }
    solved: { gone: fuse }
    opens: [door, flues-gale.cowl]
    says: Far below, in the roof of the organ's hall, a cowl slides back.
    hints:
      - No jet will beat that gale, but something here soars in worse.
      - A dray that has eaten from your hand will go where you steer, and you can shoot from its back.
      - Feed the dray a fruit, grab it, and ride it up the four lanes. Rockets wreck the fuse box at the top.
    solution:
      - { grab: bait }
      - { fly: [9, 27.5], until: { friendly: dray } }
      - { grab: dray }
      - { fly: [35, 27.3], until: { in: [32.5, 25, 5, 5] } }
      - { shoot: first, with: rocket }
      - { fly: [34, 21.3] }
      - { fly: [8, 21.3], until: { in: [6, 19, 5.5, 5] } }
      - { shoot: second, with: rocket }
      - { fly: [10, 15.3] }
      - { fly: [35, 15.3], until: { in: [32.5, 13, 5, 5] } }
      - { shoot: third, with: rocket }
      - { fly: [34, 9.3] }
      - { fly: [8, 9.3], until: { in: [6, 7, 5.5, 5] } }
      - { fly: [10, 2.8] }
      - { fly: [32, 2.8], until: { in: [29.5, 0, 5, 5] } }
      - { shoot: fuse, with: rocket }

  # Between Bagatelle and the steam mill. Joins a delver's appetite and its ears. The cinder that holds the door
  # is walled up in the rock, where only a delver can go, and the bait that leads one there is the explorer.
  - id: ember-bait
    name: Ground Bait
    at: [298, 310]
    map: |
      ####.......######.......#####.......##############
      ##F......................................7########
      #F................................................
      #.................................................
      #.................................................
      #..............................................###
      #..............................................###
      #\............................................/###
      ##################################################
      ##################################################
      ##.....###########################################
      ##################################################
      ##################################################
      ##################################################
    things:
      - { type: bell, id: post, at: [47.5, 4.5] }
      - { type: delver, id: delver, at: [40, 10], roams: 1, returns: true }
      - { type: cinder, id: stoker, at: [4.5, 10.7], roams: 1.5, armour: 300 }
      - { type: lamp, at: [7, 0.4] }
      - { type: lamp, at: [20, 0.4] }
      - { type: lamp, at: [32, 0.4] }
      - { type: flitter, id: flitter-1, at: [19, 1.5], roams: 1.5, returns: true }
      - { type: flitter, id: flitter-2, at: [21, 1.5], roams: 1.5, returns: true }
      - { type: flitter, id: flitter-3, at: [33, 1.5], roams: 1.5, returns: true }
      - { type: flitter, id: flitter-4, at: [8, 1.5], roams: 1.5, returns: true }
      - { type: speaker, at: [45, 2.4], text: "The boiler room stays locked while my stoker is at his post. He is walled in, for his own peace of mind." }
    solved: { gone: stoker }
    opens: steam-mill.door
    says: "The Landlord: He had no enemies. He had never met anyone."
    hints:
      - The cinder is sealed in the rock, at the far end. What goes through rock, and eats cinders?
      - A delver is blind. It comes to footsteps, and to noise.
      - Hover over the floor, a little west of it, and shoot until it comes. Keep that up, all the way along.
    solution:
      - { shoot: [28, 8], from: [31, 6.3], until: { thing: delver, in: [0, -4, 34, 20] } }
      - { shoot: [20, 8], from: [23, 6.3], until: { thing: delver, in: [0, -4, 26, 20] } }
      - { shoot: [12, 8], from: [15, 6.3], until: { thing: delver, in: [0, -4, 18, 20] } }
      - { shoot: [4, 8], from: [7, 6.3], until: { thing: delver, in: [0, -4, 10, 20] } }
      - { shoot: [2, 8], from: [4, 4], until: { gone: stoker } }
