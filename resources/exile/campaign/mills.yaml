# The Landlord's own supply: five mills, each of which holds one shutter over the Freehold.
# This file is in the planet's own coordinates.
at: [0, 0]

things:
  - { type: door, id: water-shutter, at: [192, 237], length: 6, flat: true, armour: 900, toughness: 9, until: water-mill }
  - { type: door, id: wind-shutter, at: [192, 238.2], length: 6, flat: true, armour: 900, toughness: 9, until: wind-mill }
  - { type: door, id: steam-shutter, at: [192, 239.4], length: 6, flat: true, armour: 900, toughness: 9, until: steam-mill }
  - { type: door, id: tread-shutter, at: [192, 240.6], length: 6, flat: true, armour: 900, toughness: 9, until: tread-mill }
  - { type: door, id: clock-shutter, at: [192, 241.8], length: 6, flat: true, armour: 900, toughness: 9, until: clock-mill }
  - { type: speaker, at: [190.6, 234.5], text: "Those five run on water, wind, steam, lummox and clockwork. I have always believed in putting something by.", until: freehold-porch }

rooms:
  # The fall turns the wheel. The log fits the slot under the fence, and nothing else does.
  - id: water-mill
    name: The Water Mill
    at: [352, 44]
    map: |
      ????????????????????????????????
      ?????????????????????#####.#####
      ?????????????????????###F...7###
      ????????????????????###F.....7##
      ????????????????????###.......##
      ???????????????????####.......##
      ?????????????????....7#.......##
      ???????????????.......#.......##
      ?????????????.........#.......##
      ????????????..................##
      ????????????..................##
      ????????????..................##
      ????????????..................##
      ????????????..................##
      ?????????????.................##
      ?????????????.................##
      ?????????????~~~~~~~~~~~~~~~~~##
      ?????????????~~~~~~~~~~~~~~~~~##
      ?????????????~~~~~~~~~##########
      ??????????????????????##########
      ????????????????????????????????
      ????????????????????????????????
      ????????????????????????????????
      ????????????????????????????????
      ????????????????????????????????
      ????????????????????????????????
      ????????????????????????????????
      ????????????????????????????????
    things:
      - { type: bell, id: post, at: [5.5, 14.5] }
      - { type: wheel, id: wheel, at: [26, 13.25], diameter: 5.8, kg: 300, toughness: 6, spin: -120 }
      - { type: hinge, id: axle, at: [26, 13.25], holds: wheel, torque: 90, faster: 20 }
      - { type: spout, id: spring, at: [24.5, 3.5], rate: 2, until: water-mill }
      - { type: wind, id: race, at: [24, 11.5], size: [2, 8], blows: [0, 6], until: water-mill }
      - { type: drain, at: [29.5, 15.5], rate: 6 }
      - { type: grate, id: fence, at: [22.3, 12.3], length: 6.6 }
      - { type: grate, id: sill, at: [26.1, 16.55], length: 7.8, flat: true }
      - { type: grate, id: skirt, at: [22.3, 17.3], length: 1.4 }
      - { type: wind, at: [21, 16], size: [10, 0.9], blows: [2.5, 0] }
      - { type: plank, id: log, at: [8.6, 13.75], size: [3.2, 0.42], kg: 50, toughness: 5, returns: true }
      - { type: switch, id: cutout, at: [28, 24], opens: latch }
      - { type: logic, id: latch, at: [29, 21], rule: once, opens: [spring, race] }
      - { type: dowager, id: dowager, at: [14, 23], roams: 3, returns: true }
      - { type: fruit, id: bait, at: [7.2, 13.2] }
      - { type: hive, id: hive, at: [6, -2.6], armour: 90 }
      - { type: stinger, id: scout, at: [5.5, 2], roams: 0.6, returns: true, wild: true }
      - { type: stinger, id: guard, at: [6.5, 3], roams: 0.6, returns: true, wild: true }
      - { type: lamp, at: [24, 5] }
      - { type: speaker, at: [21.5, 9], text: "This is nothing to do with you. It is an ornamental wheel. It turns because it is happy." }
    solved: { off: axle }
    forced: wheel
    says: "The Landlord: I have others. I am not going to tell you where."
    hints:
      - The wheel must stop. You cannot get through the fence, but something flat could get under it.
      - A cable also runs down to a cut-out, beyond the undertow. Fins or a dowager would get you there.
      - Drop the log in the current, which takes it under the wheel. Or feed a dowager and ride it to the cut-out, or use rockets.
    solution:
      - { grab: log }
      - { drop: [17.5, 13.5], until: { thing: log, in: [16, 15.5, 14, 1] } }
      - { wait: true, from: [16, 13], until: { off: axle } }
    answers:
      dowager:
        - { grab: bait }
        - { fly: [14, 19], until: { friendly: dowager } }
        - { grab: dowager }
        - { fly: [17, 24] }
        - { fly: [25, 24], until: { in: [22, 20, 8, 8] } }
        - { shoot: cutout, until: { on: latch } }
      rockets:
        - { shoot: wheel, with: rocket, from: [15, 13] }

  # An updraught turns the wheel. A bloat fits the slot that the suit does not, and there is a flame beside the rim.
  - id: wind-mill
    name: The Wind Mill
    at: [26, 6]
    map: |
      ????????????????????????????????????
      ????????????????????????????????????
      ????????????????????????????????????
      ????????????????????????????????????
      ????????????????????????????????????
      ????????????????????????????????????
      ?????????????#######################
      ?????????????####F.....7############
      ?????????????##F........7###########
      ?????????????##..........###########
      ?????????????##..........###########
      ?????????????##..........###########
      ?????????????##..........###########
      ?????????????##..........###########
      ?????????????##..........###########
      ?????????????##..##......###########
      ??????????#####..##......###########
      ??????????#####..##......###########
      ??????????#......##......7##########
      ??????????#..######.......7#########
      ??????????#................#########
      ??????????#................#########
      ??????????#.....................????
      ??????????......................????
      ??????????......................????
      ??????????......................????
      ??????????......................????
      ????????????????????????????????????
    things:
      - { type: bell, id: post, at: [20, 30.5] }
      - { type: wheel, id: wheel, at: [20.3, 11.3], diameter: 6.4, kg: 200, toughness: 0.6, spin: -120 }
      - { type: hinge, id: axle, at: [20.3, 11.3], holds: wheel, torque: 90, faster: 20 }
      - { type: wind, id: draught, at: [23, 15], size: [4, 14], blows: [0, -6], until: wind-mill }
      - { type: dam, id: boards, at: [22, 16.3], size: [6, 1.2], toughness: 6 }
      - { type: grate, id: lintel, at: [13, 18.05], length: 4, flat: true }
      - { type: wind, at: [13.4, 18.6], size: [4.8, 0.9], blows: [7, 0] }
      - { type: furnace, id: flame, at: [16, 11], size: [2, 1] }
      - { type: bloat, id: bloat, at: [29, 22.5], returns: true }
      - { type: bloat, id: spare, at: [30, 22.5], returns: true }
      - { type: hive, id: hive, at: [24.4, 9], armour: 90 }
      - { type: stinger, at: [21, 15], roams: 0.3, returns: true }
      - { type: stinger, at: [19.8, 15], roams: 0.3, returns: true }
      - { type: switch, id: cutout, at: [4, 3.3], opens: latch }
      - { type: logic, id: latch, at: [13.5, 5], rule: once, opens: draught }
      - { type: dray, id: dray, at: [18, 25], roams: 1.5, returns: true }
      - { type: fruit, id: bait, at: [21.5, 30.6] }
      - { type: lamp, at: [24, 8.5] }
      - { type: speaker, at: [26, 21], text: "That is boarded up for a reason. The reason is you." }
    solved: { off: axle }
    forced: wheel
    says: "The Landlord: It was only a small windmill. It was the only thing up here that liked me."
    hints:
      - The wheel must stop. A slot on its left is a hair too low for you, and leads past a flame.
      - A cable also runs to a cut-out, at the top of the flue that beats the boost. A dray could fly it.
      - Let a bloat go under the slot. Or feed a dray and ride it up the flue, or rocket through the boards.
    solution:
      - { grab: bloat }
      - { fly: [14, 23.5] }
      - { drop: [11.8, 20.5], until: { thing: bloat, in: [11, 8, 6, 11] } }
      - { wait: true, from: [14, 25], until: { gone: wheel } }
    answers:
      dray:
        - { grab: bait }
        - { fly: [15, 27], until: { friendly: dray } }
        - { grab: dray }
        - { fly: [15, 24.3] }
        - { fly: [5.5, 24.3] }
        - { fly: [5.5, 4.5] }
        - { shoot: cutout, until: { on: latch } }
      rockets:
        - { shoot: boards, with: rocket, from: [22, 22] }
        - { shoot: wheel, with: rocket, from: [22, 19] }

  # Steam turns the wheel for as long as the boiler burns. A fuse leads to the cistern over it, and the snuffer would put it out
  # if it were ever led near enough.
  - id: steam-mill
    name: The Steam Mill
    at: [346, 309]
    map: |
      #....###############################
      #....###############################
      #....################~~~~~##########
      #.....7####F....7####~~~~~##########
      #................7###~~~~~##F....7##
      #.................7##.....#F......7#
      #..................................#
      #..................................#
      #..................................#
      #..................................#
      #\.................................#
      ##\.............../#...../#\....../#
      ####################\.../###########
      ####################################
    things:
      - { type: waypoint, id: post, at: [5, 11.5] }
      - { type: door, id: door, at: [7.5, 8], length: 8, armour: 300, toughness: 3 }
      - { type: wheel, id: wheel, at: [31, 8], diameter: 6, kg: 200, toughness: 8, spin: -120 }
      - { type: hinge, id: axle, at: [31, 8], holds: wheel, torque: 90, faster: 20 }
      - { type: wind, id: steam, at: [33.5, 8], size: [3, 8], blows: [0, -6], on: false }
      - { type: brazier, id: boiler, at: [22.5, 12.65], burning: true, opens: steam, until: steam-mill }
      - { type: grate, id: fence, at: [19.5, 8.5], length: 5 }
      - { type: rubble, id: patch, at: [23.5, 5.5], size: [5, 1], armour: 150 }
      - { type: barrel, id: keg, at: [22, 6.6], armour: 300, turns: false }
      - { type: grate, id: shelf, at: [21, 7.12], length: 3, flat: true }
      - { type: thicket, id: fuse-1, at: [17.5, 6.5], size: [1.5, 0.6] }
      - { type: thicket, id: fuse-2, at: [19.1, 6.5], size: [1.5, 0.6] }
      - { type: thicket, id: fuse-3, at: [20.7, 6.5], size: [1.5, 0.6] }
      - { type: snuffer, id: snuffer, at: [3.5, 5], roams: 0.5, returns: true }
      - { type: brazier, id: first, at: [15.5, 11.65] }
      - { type: tick, at: [9, 11.8], roams: 1, returns: true, wild: true, until: steam-mill }
      - { type: speaker, at: [2, 5], text: "You are now standing in my hot water. I did not think that I should ever have to say that." }
    solved: { off: axle }
    forced: wheel
    says: "The Landlord: There will be no baths. I hope that you will explain that to the others."
    hints:
      - The wheel turns for as long as the boiler burns. What puts fires out?
      - There is a cistern over it, and a snuffer that goes to any fire that it sees.
      - Light the fuse in the roof. Or light the cold brazier, and shove the snuffer up to the fence. Rockets will wreck the wheel.
    solution:
      - { shoot: fuse-1, with: flame, from: [14.5, 7], until: { burning: fuse-1 } }
      - { wait: true, from: [12, 8], until: { off: axle } }
    answers:
      snuffer:
        - { shoot: snuffer, with: tether, from: [16, 6.5], patience: 1, until: { thing: snuffer, in: [13, 3, 7, 9] } }
        - { wait: true, from: [12, 8], until: { off: axle } }
      rockets:
        - { shoot: wheel, with: rocket, from: [16, 9] }

  # The way out shuts, and the stokers come off their break.
  - id: steam-stokers
    at: [346, 309]
    size: [20, 13]
    music: encounter
    things:
      - { type: sentry, id: first, at: [3, 4.5], roams: 2, wild: true, after: steam-mill }
      - { type: sentry, id: second, at: [8, 7], roams: 2, wild: true, after: steam-mill }
      - { type: sentry, id: third, at: [3.5, 9.5], roams: 2, wild: true, after: steam-mill }
      - { type: door, id: door, at: [3, 1.5], length: 4, flat: true, after: steam-mill }
    solved: { gone: [first, second, third] }
    forced: door
    opens: door
    says: "The Landlord: They were on their break. You have shot three people on their break."
    solution:
      - { shoot: first }
      - { shoot: second }
      - { shoot: third }

  # Beyond the Mill Meadow's gate. Three lummoxes walk after three fruit, and the dynamo stops only if all three do.
  # One fruit hangs by a rope, one by a chain, and the third lummox must be fed from outside.
  - id: tread-mill
    name: Working Lunch
    at: [129, 71]
    map: |
      ?#########################################
      ?###F.....7#####F......7#####F.......7####
      .......................................7##
      ........................................##
      ........................................##
      ?....................................../##
      ?###.........###.........######..#########
      ?###.........###.........###.........#####
      ?###.........###.........###.........#####
      ?###.........###.........###.........#####
      ?###.........###.........###.........#####
      ?#########################################
    things:
      - { type: bell, id: post, at: [2.5, 5.5] }
      - { type: grate, id: roof-1, at: [8.5, 6.12], length: 9, flat: true }
      - { type: grate, id: roof-2, at: [20.5, 6.12], length: 9, flat: true }
      - { type: bars, id: hatch, at: [32, 6.12], flat: true }
      - { type: platform, id: trolley-1, at: [5, 7.4], size: [0.8, 0.3], turns: false, armour: 300 }
      - { type: slider, id: rail-1, at: [5, 7.4], to: [12, 7.4], holds: trolley-1, speed: 1.2, shuttle: true }
      - { type: fruit, id: carrot-1, at: [5, 8.5], turns: false, armour: 300 }
      - { type: rope, id: tie-1, at: [5, 7.4], from: trolley-1, holds: carrot-1 }
      - { type: lummox, id: hand-1, at: [8, 10.5], returns: true }
      - { type: plank, id: paddle-1, at: [8.5, 9.9], size: [0.24, 1.3], kg: 10, armour: 300 }
      - { type: hinge, id: crank-1, at: [8.5, 9.35], holds: paddle-1 }
      - { type: platform, id: trolley-2, at: [24, 7.4], size: [0.8, 0.3], turns: false, armour: 300 }
      - { type: slider, id: rail-2, at: [24, 7.4], to: [17, 7.4], holds: trolley-2, speed: 1.2, shuttle: true }
      - { type: fruit, id: carrot-2, at: [24, 8.5], turns: false, armour: 300 }
      - { type: chain, id: tie-2, at: [24, 7.4], from: trolley-2, holds: carrot-2, armour: 10, toughness: 0.2 }
      - { type: lummox, id: hand-2, at: [20, 10.5], returns: true }
      - { type: plank, id: paddle-2, at: [20.5, 9.9], size: [0.24, 1.3], kg: 10, armour: 300 }
      - { type: hinge, id: crank-2, at: [20.5, 9.35], holds: paddle-2 }
      - { type: platform, id: trolley-3, at: [29, 7.4], size: [0.8, 0.3], turns: false, armour: 300 }
      - { type: slider, id: rail-3, at: [29, 7.4], to: [36, 7.4], holds: trolley-3, speed: 2.2, shuttle: true }
      - { type: fruit, id: carrot-3, at: [29, 8.5], turns: false, armour: 300 }
      - { type: chain, id: tie-3, at: [29, 7.4], from: trolley-3, holds: carrot-3, returns: true, armour: 300 }
      - { type: lummox, id: hand-3, at: [32, 10.5], returns: true }
      - { type: plank, id: paddle-3, at: [32.5, 9.9], size: [0.24, 1.3], kg: 10, armour: 300 }
      - { type: hinge, id: crank-3, at: [32.5, 9.35], holds: paddle-3 }
      - { type: scenery, look: bush, at: [14.5, 5.5] }
      - { type: fruit, id: lunch, at: [14.3, 5.8] }
      - { type: sentry, id: foreman, at: [31, 2.5], roams: 1, until: rime-mains }
      - { type: lamp, at: [8, 1.3] }
      - { type: lamp, at: [20, 1.3] }
      - { type: lamp, at: [33, 1.3] }
      - { type: speaker, at: [4.5, 2.4], text: "They are volunteers. They have never all stopped at once, so I take it that they are happy." }
    solved: { gone: [tie-1, tie-2], asleep: hand-3 }
    says: "The Landlord: That is a strike. You have started a strike."
    hints:
      - A lummox walks only while it has a fruit to walk after, and it sleeps after a meal.
      - Two of the fruit can be cut down. The third lummox is under rock, but it has a hatch.
      - Shoot the rope, cut the chain with a rocket, and drop a fruit from the bush through the hatch.
    solution:
      - { pocket: lunch }
      - { shoot: foreman, with: rocket, from: [25, 3.5] }
      - { shoot: tie-1, from: [12.6, 5.5] }
      - { shoot: tie-2, with: rocket, from: [17.1, 5.5] }
      - { unpocket: lunch, from: [32, 5.3] }
      - { drop: [32, 5.3], until: { asleep: hand-3 } }

  # Over the Hollows. The works are under a lid that only a falling boulder breaks, behind a wall that no boulder can be carried
  # over. The clock's own driving weight will throw one.
  - id: clock-mill
    name: The Long Case
    at: [209, 66]
    map: |
      #####################?????????????????????
      ####F.........7######?????????????????????
      ##F............7#####?????????????????????
      #F..............7####?????????????????????
      #................7###?????????????????????
      #.................7##?????????????????????
      #..................7###???????????????????
      #...................7####################?
      #....................7########F....7######
      #.....................................7###
      #......................................7##
      #.....#...............#.................##
      #.....#...............#.................##
      #.....#...............#..###########....##
      #.....#...............#..###########....##
      #.....#.................................##
      #.....#.................................##
      #.....#.................................##
      #.....#...............##############....##
      #.....#...............##############....##
      ####################################....##
      ????????????????????????????????????....??
      ????????????????????????????????????....??
      ????????????????????????????????????....??
    things:
      - { type: bell, id: post, at: [35, 12.5] }
      - { type: boulder, id: boulder, at: [31.5, 12.3], until: clock-mill }
      - { type: dam, id: props, at: [27.5, 11], size: [1, 4] }
      - { type: plank, id: arm, at: [16.95, 18.07], size: [10, 0.4], angle: 8, kg: 120, armour: 900, toughness: 99 }
      - { type: hinge, id: pivot, at: [14.97, 17.8], holds: arm, limits: [-42, 0] }
      - { type: chain, id: tie, at: [18.5, 20], holds: arm, to: [18.5, 18.3] }
      - { type: pillar, id: weight, at: [12.6, 3.5], size: [1.6, 2.2], kg: 3200, turns: false, armour: 900, toughness: 99 }
      - { type: chain, id: line, at: [12.6, 1], holds: weight }
      - { type: rubble, id: lid, at: [3.5, 14.4], size: [5, 0.8], armour: 200 }
      - { type: wheel, id: wheel, at: [3.5, 17.6], diameter: 3.6, kg: 120, toughness: 2, spin: 90 }
      - { type: hinge, id: axle, at: [3.5, 17.6], holds: wheel, motor: 90, torque: 60, faster: 20 }
      - { type: sentry, id: winder, at: [9, 6], roams: 2, wild: true, until: rime-mains }
      - { type: lamp, at: [5, 1.3] }
      - { type: lamp, at: [10, 1.3] }
      - { type: lamp, at: [33, 8.3] }
      - { type: glimmer, id: glimmer-1, at: [32, 9.5], returns: true }
      - { type: glimmer, id: glimmer-2, at: [34, 9.5], returns: true }
      - { type: tinder, id: moth-1, at: [9, 3], returns: true }
      - { type: tinder, id: moth-2, at: [10, 4], returns: true }
      - { type: flitter, id: flitter-1, at: [19, 10], roams: 2, returns: true }
      - { type: flitter, id: flitter-2, at: [4, 8], roams: 2, returns: true }
      - { type: speaker, at: [38, 10], text: "That is the clock that the rent falls due by. It has never been wrong. I set it myself, as required." }
    solved: { off: axle }
    says: "The Landlord: Now nobody will know when it is quarter day. I hope that you are pleased with yourself."
    hints:
      - The lid over the works would break under the boulder, but the boulder is on the wrong side of a wall.
      - The beam on the floor has a long arm and a short one, and the clock's weight hangs over the short one.
      - Rocket the timber, and roll the boulder onto the beam with the pusher. Cut the beam's chain, and then the weight's.
    solution:
      - { shoot: props, with: rocket, from: [32, 10] }
      - { shoot: winder, with: rocket, from: [20, 9] }
      - { shoot: boulder, with: pusher, from: [34.5, 12.3], patience: 1, until: { thing: boulder, in: [0, 0, 27, 21] } }
      - { shoot: boulder, with: pusher, from: [29, 12], patience: 1, until: { thing: boulder, in: [0, 13, 36, 8] } }
      - { travel: [30, 16.5] }
      - { shoot: boulder, with: pusher, from: [28, 17.2], patience: 1.5, until: { thing: boulder, in: [0, 13, 22, 8] } }
      - { travel: [20, 9] }
      - { shoot: tie, with: rocket, from: [9, 19.3] }
      - { fly: [17, 4], until: { thing: boulder, in: [21.2, 17, 0.8, 2] } }
      - { shoot: line, with: rocket, from: [8.5, 1.8] }
      - { fly: [3, 3.5], until: { gone: lid } }
      - { shoot: wheel, with: rocket, from: [3.5, 11] }
