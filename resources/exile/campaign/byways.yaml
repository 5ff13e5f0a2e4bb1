# What lies in and between the habitats: obstacles, tests of flight, and the crew's errands. This file is in the planet's own
# coordinates, and is included after them, so that it cuts through their walls.
at: [0, 0]
# Proof against a mine, unless it is frozen first.
grade: { armour: 300, health: 500 }

carve:
  # The burrow, under the Night Garden. Its far end is too narrow for what lives in it.
  - { cavern: [13, 293], size: [22, 8], rough: 0.4 }
  - { tunnel: [[20, 294], [28, 299], [21, 307], [14, 313], [24, 320], [39, 317], [36, 305], [43, 296], [56, 301], [59, 291], [51, 286]], radius: 2.2, rough: 0.3 }
  # The wind tunnel, a loop off the west of the Ash Flats.
  - { tunnel: [[308, 256], [292, 250], [274, 246], [264, 254], [272, 264], [286, 268], [284, 280], [268, 284], [264, 298], [280, 304], [296, 296], [300, 280], [313, 273]], radius: 2.3, rough: 0.3 }

things:
  # Moths at the Gloam's end of the blizzard, for Fire by Post.
  - { type: lamp, at: [49, 273] }
  - { type: tinder, id: night-light-moth-1, at: [49.5, 274.5], roams: 1, returns: true, wild: false }
  - { type: tinder, id: night-light-moth-2, at: [48, 274], roams: 1, returns: true, wild: false }
  - { type: key, id: pell-key, at: [334, 51.6], returns: true }

  # The shaft under the Hollows: gusts from either side, and a gun that would love a bloat.
  - { type: wind, at: [190, 147], size: [6, 2], blows: [9, 0], until: crossroads-plug }
  - { type: wind, at: [190, 152], size: [6, 2], blows: [-9, 0], until: crossroads-plug }
  - { type: wind, at: [192, 159], size: [6, 5], blows: [0, -7], until: crossroads-plug }

  # The gully: a dive through two gusts and three swinging logs.
  - { type: flag, id: gully-start, at: [277, 12.5], to: gully-finish, title: The Gully, par: 7 }
  - { type: flag, id: gully-finish, at: [302, 58.3] }
  - { type: wind, at: [286, 21], size: [8, 3], blows: [-10, 8] }
  - { type: wind, at: [294, 36], size: [8, 3], blows: [12, 8] }
  - { type: plank, id: gully-log-1, at: [288.5, 26.5], size: [2.6, 0.4], kg: 50, spin: 90 }
  - { type: hinge, id: gully-pin-1, at: [288.5, 26.5], holds: gully-log-1, motor: 120 }
  - { type: plank, id: gully-log-2, at: [298, 42], size: [2.6, 0.4], kg: 50 }
  - { type: hinge, id: gully-pin-2, at: [298, 42], holds: gully-log-2, motor: -150 }

  # The wind tunnel: tailwinds that are faster than the jets, each into a bend.
  - { type: flag, id: tunnel-start, at: [303, 255.5], to: tunnel-finish, title: The Wind Tunnel, par: 15 }
  - { type: flag, id: tunnel-finish, at: [315, 276.5] }
  - { type: wind, at: [286, 248.5], size: [18, 9], blows: [-22, -5] }
  - { type: wind, at: [277, 265], size: [12, 8], blows: [20, 6] }
  - { type: wind, at: [277, 282], size: [12, 8], blows: [-22, 5] }
  - { type: wind, at: [272, 301], size: [12, 10], blows: [22, 8] }
  - { type: wind, at: [298, 288], size: [8, 12], blows: [5, -22] }
  - { type: bloat, id: tunnel-bloat-1, at: [264, 254], returns: true }
  - { type: wheel, id: tunnel-wheel, at: [286, 273], diameter: 2, kg: 60 }
  - { type: hinge, id: tunnel-axle, at: [286, 273], holds: tunnel-wheel, motor: 200 }
  - { type: sign, at: [306, 257], text: "Wind tunnel. Fifteen seconds, flag to flag, and I was carrying lunch. – Quiroga" }

rooms:
  # The burrow's two holes in the garden's floor, with kerbs that keep its animals out.
  - at: [12, 275]
    map: |
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      #...#
      ?...?
  - at: [49, 277]
    map: |
      #..#
      #..#
      #..#
      #..#
      #..#
      #..#
      #..#
      ?..?
      ?..?
      ?..?

  # Joins hearing and a mine. The fuse box holds the lantern's lid, and its keeper is asleep ten tiles away.
  - id: burrow-fuse
    name: Lights Out
    at: [2, 279]
    size: [20, 19]
    things:
      - { type: bell, id: post, at: [15, 17] }
      - { type: wind, at: [12.3, 5], size: [4, 7], blows: [0, 32] }
      - { type: fusebox, id: fuse, at: [13, 17.3], until: burrow-fuse }
      - { type: nest, id: lair, at: [2, 15.5], look: lair }
      - { type: stalker, id: keeper, at: [3.5, 14], roams: 0.3, young: true, toughness: 0.7 }
      - { type: glimmer, id: glimmer, at: [14, 13], returns: true }
      - type: log
        id: lindqvist-burrow
        at: [17, 16.5]
        title: "Lindqvist: in a whisper"
        text: >-
          The lantern's cable ends here. So, nearly, did I. It has had a child, and the child has its mother's ears. There is no
          going back up the way that I fell in, so I am going to take my boots off and try the other.
    solved: { gone: fuse }
    opens: gloam-lantern.lid
    says: Far overhead, a lid slides back. Much nearer, something has woken up.
    hints:
      - The fuse box is too tough for rockets, and the way in is not a way out.
      - A mine takes three and a half seconds. That is a start of three and a half seconds.
      - Stick a mine on the fuse box, and fly east along the burrow.
    solution:
      - { shoot: fuse, with: mine, from: [17.5, 14.5], until: { mined: fuse } }
      - { fly: [25, 19.5], until: { gone: fuse } }

  # A test of flight: a chase, through flaps that bang and draughts that slow, to a hole that is too small for the keeper.
  - id: burrow-run
    name: The Long Run
    at: [11, 280]
    size: [52, 44]
    things:
      - { type: plank, id: flap-1, at: [12.5, 23.5], size: [0.3, 3], kg: 40, toughness: 3 }
      - { type: hinge, id: pin-1, at: [12.5, 22.1], holds: flap-1, torque: 2 }
      - { type: wind, at: [20, 38.5], size: [12, 7], blows: [-8, 0] }
      - { type: wind, at: [26.5, 30], size: [7, 8], blows: [0, 6] }
      - { type: pillar, id: tooth, at: [39, 18.3], size: [0.6, 2], kg: 160 }
      - { type: rope, id: gum, at: [39, 16.2], holds: tooth }
      - { type: snapjaw, at: [45, 22.6], returns: true }
      - { type: glimmer, id: glimmer-1, at: [17, 19], returns: true }
      - { type: glimmer, id: glimmer-2, at: [3.5, 33], returns: true }
      - { type: glimmer, id: glimmer-3, at: [27, 36], returns: true }
      - { type: glimmer, id: glimmer-4, at: [47, 12], returns: true }
      - { type: flitter, id: flitter-1, at: [10, 27], roams: 2, returns: true }
      - { type: flitter, id: flitter-2, at: [13, 39], roams: 2, returns: true }
      - { type: flitter, id: flitter-3, at: [26, 24], roams: 2, returns: true }
      - { type: flitter, id: flitter-4, at: [33, 16], roams: 2, returns: true }
      - { type: tinder, id: moth-1, at: [8, 36], returns: true }
      - { type: tinder, id: moth-2, at: [40, 7], returns: true }
    solved: { in: [37, 0, 5, 4], gone: burrow-fuse.fuse }
    hints:
      - The jets are faster than it is, but only just, and it is better at corners.
      - It hunts by sound. Tuppence is loud when it is posted, and you are silent when you are still.
      - Follow the burrow to its end, and boost through the draughts. It cannot fit the last hole.
    solution:
      - { travel: [40, 2] }

  # A test of flight: the flap lets three boulders loose behind whoever goes through it.
  - id: ember-drop
    name: The Drop
    at: [336, 212]
    map: |
      #######....#####
      #######....#...#
      #######....#...#
      #######....#...#
      #######....#...#
      #######....#...#
      ######F......./#
      #####F...../####
      ####F...../#####
      ###F...../######
      ##F...../#######
      #F...../########
      #......#########
      #\.....7########
      ##\.....7#######
      ###\.....7######
      ####\.....7#####
      #####\.....7####
      ######\.....7###
      #######\.....7##
      ########.......#
      #######F...../##
      ######F...../###
      #####F...../####
      ####F...../#####
      ###F...../######
      ##F......#######
      ##.......#######
      ??.......???????
      ??.......???????
    things:
      - { type: bell, id: post, at: [5, -3.5] }
      - { type: plank, id: flap, at: [9, 2.5], size: [3.8, 0.24], kg: 8, armour: 300, until: ember-drop }
      - { type: hinge, id: pin, at: [7.2, 2.5], holds: flap, limits: [0, 88], motor: -60, torque: 30, between: [12, 88], opens: latch }
      - { type: logic, id: latch, at: [11.5, 2.5], rule: once, opens: hopper }
      - { type: door, id: hopper, at: [13.5, 5.7], length: 3, flat: true }
      - { type: boulder, id: first, at: [12.8, 4.75], until: steam-mill }
      - { type: boulder, id: second, at: [14.2, 4.6], until: steam-mill }
      - { type: boulder, id: third, at: [13.4, 3.3], until: steam-mill }
      - { type: lamp, at: [3, 10] }
      - { type: lamp, at: [12, 18] }
      - { type: tinder, id: moth-1, at: [4, 12], returns: true }
      - { type: tinder, id: moth-2, at: [11, 20], returns: true }
      - { type: speaker, at: [10.5, 0.5], text: "This is the coal chute. Deliveries follow callers at once." }
    solved: { in: [0, 26, 16, 4] }
    hints:
      - The flap is wired to the hopper beside it.
      - You can be ahead of the boulders, or behind them.
      - Push the flap and dive, or push it and back away until they have gone.
    solution:
      - { fly: [9.8, 1.5] }
      - { push: [9.8, 5], boost: true }
      - { fly: [5, 28], boost: true }

  # Between the Cold Store and the Night Garden. The gale beats the boost. A strider walks through it, the tether hauls through
  # it, and its fuse box can be shelled from afar, in earshot of two lairs.
  - id: rime-blizzard
    name: The Blizzard
    at: [52, 272]
    map: |
      ??######################..??
      ??##.####.####.####.#####.??
      ..........................??
      ............................
      ............................
      ............................
      ............................
      ############################
    things:
      - { type: bell, id: post, at: [26.5, 6.5] }
      - { type: ice, id: ice, at: [2.5, 4.5], size: [1, 5], until: rime-blizzard }
      - { type: wind, id: gale, at: [15.25, 3.83], size: [15.5, 5.66], blows: [31, 0], until: rime-blizzard }
      - { type: fusebox, id: fuse, at: [4.5, 2], armour: 25, toughness: 4, opens: gale }
      - { type: strider, id: strider, at: [37.5, 5.25], roams: 1, returns: true }
      - { type: fruit, id: bait, at: [24.4, 0.8] }
      - { type: lamp, at: [9.5, 1.4] }
      - { type: lamp, at: [19.5, 1.4] }
      - { type: speaker, at: [24, 2.4], text: "The garden door is kept ajar, for the air. You are welcome to use it." }
    solved: { in: [0, 2, 2.4, 5] }
    hints:
      - No jet will beat that. What here would hardly notice it?
      - A strider that has been fed can be ridden. The tether also hauls against any wind.
      - Feed the strider, grab it and ride west, and melt the ice. Or haul yourself along the roof, or rocket the fuse box.
    solution:
      - { grab: bait }
      - { fly: [35, 2], until: { friendly: strider } }
      - { grab: strider }
      - { fly: [1, 3.2], until: { in: [0, 0, 5, 7] } }
      - { shoot: ice, with: flame }
      - { fly: [-2, 3.2], until: { in: [0, 0, 2.2, 7] } }
    answers:
      tether:
        - { shoot: [13.5, 2], with: tether, from: [23.5, 5], until: { in: [0, 0, 16, 7] } }
        - { shoot: ice, with: tether, until: { in: [0, 0, 5.8, 7] } }
        - { shoot: ice, with: flame, from: [4.5, 4] }
        - { fly: [1, 4] }
      rockets:
        - { shoot: fuse, with: rocket, from: [24, 6.3] }
        - { shoot: ice, with: flame, from: [6, 4] }
        - { fly: [1, 4] }

  # Joins the bailiff's habit with a barrel. Nothing gets into its strongroom but what it has seized, and it keeps a stove there.
  - id: pound-strongroom
    name: Distraint
    at: [100, 288]
    map: |
      ????????????????????????????
      ???????????#########????????
      ???????????#F.....7#????????
      ???????????#.......#????????
      ???????????#\.......????????
      ???????????#########????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
    things:
      - { type: waypoint, id: waypoint, at: [18, 10.5] }
      - { type: bailiff, id: bailiff, at: [14.3, 4.3], range: 20, stays: 5, returns: true, text: "That is an explosive. It will be much safer with me." }
      - { type: furnace, id: stove, at: [14.5, 4], size: [4, 2] }
      - { type: fusebox, id: fuse, at: [13.2, 4.47] }
      - { type: rubble, id: bricks, at: [19.5, 4.5], size: [1, 1], armour: 900, toughness: 12 }
      - { type: barrel, id: barrel, at: [15.5, 10.6], returns: true }
      - { type: lamp, at: [15.5, 2.3] }
      - { type: speaker, at: [20.5, 6], text: "Nothing gets into the strongroom but seized goods. I have never had a break-in." }
    solved: { gone: fuse }
    says: "The Landlord: Then the staff shall hold that door by hand. All staff to the Pound."
    hints:
      - You cannot get into the strongroom, but somebody goes in and out all day.
      - The bailiff takes whatever you are holding, and puts it down beside a stove.
      - Pick up a barrel, and let it be repossessed.
    solution:
      - { grab: barrel }
      - { wait: true, from: [17, 8], until: { taken: barrel } }
      - { wait: true, from: [17, 8], until: { gone: fuse } }

  # The Landlord's answer to that: three waves among the racks, which fire and take cover.
  - id: pound-first-wave
    at: [66, 288]
    size: [64, 34]
    music: encounter
    things:
      - { type: sentry, id: first, at: [37, 15], roams: 3, toughness: 0.6, wild: true, after: pound-strongroom }
      - { type: sentry, id: second, at: [47, 22], roams: 3, toughness: 0.6, wild: true, after: pound-strongroom }
      - { type: sentry, id: third, at: [32, 10.5], roams: 3, toughness: 0.6, wild: true, after: pound-strongroom }
    solved: { gone: [first, second, third] }
    says: "The Landlord: Those were the polite ones."
    solution:
      - { shoot: first }
      - { shoot: third }
      - { shoot: second }

  - id: pound-last-wave
    at: [66, 288]
    size: [64, 34]
    music: encounter
    things:
      - { type: sentry, id: first, at: [14, 21], roams: 3, toughness: 0.6, wild: true, after: pound-first-wave }
      - { type: sentry, id: second, at: [22, 11], roams: 3, toughness: 0.6, wild: true, after: pound-first-wave }
      - { type: sentry, id: third, at: [27, 22], roams: 3, toughness: 0.6, wild: true, after: pound-first-wave }
    solved: { gone: [first, second, third] }
    opens: freehold-mincer.door
    who: lindqvist
    says: "Lindqvist, by radio: We felt that up here. It has stopped saying please to us, so you must be close."
    solution:
      - { shoot: third }
      - { shoot: second }
      - { shoot: first }

  # Pell's errand: a key from the Long Water, in the Sump.
  - id: errand-cabinet
    name: Pell's Cabinet
    secret: true
    at: [220, 134]
    size: [3, 3]
    things:
      - { type: lock, id: lock, at: [2.3, 2.65], key: pell-key }
      - { type: find, id: prize, gives: plating, at: [2.3, 1.2], after: errand-cabinet }
    solved: { on: lock }
    who: pell
    says: "Pell, by radio: That is where I left it! Help yourself. Not the sandwiches: they are specimens now."
    solution:
      - { travel: [114, -84] }
      - { pocket: pell-key }
      - { travel: [1.4, 2] }
      - { fly: [1.6, 2.4], until: { on: lock } }

  # Quiroga's errand: a dray from the Thermals, by the gale into the Commons and up the sinkhole.
  - id: errand-dray
    name: A Change of Air
    secret: true
    at: [112, 14]
    size: [24, 11]
    things:
      - { type: sign, at: [14, 10.5], text: "Wanted: one dray, to see what it makes of a sky. – Quiroga" }
      - { type: find, id: prize, gives: cell, at: [15.5, 10.2], after: errand-dray }
    solved: { any: dray, in: [0, 0, 24, 11] }
    who: quiroga
    says: "Quiroga, by radio: Look at it go. Nine years of meteorology, and that is the first thing that I have been right about."
    solution:
      - { travel: [80, 119] }
      - { travel: [-20, 106] }
      - { travel: [-91, 80] }
      - { travel: [-66, 20] }
      - { grab: wind-mill.bait }
      - { fly: [-71, 19], until: { friendly: wind-mill.dray } }
      - { grab: wind-mill.dray }
      - { fly: [-60, 29] }
      - { fly: [-55, 31.3] }
      - { fly: [-42, 31.3] }
      - { fly: [-41, 26] }
      - { fly: [-20, 25] }
      - { fly: [-8, 26] }
      - { fly: [-8, 6] }
      - { fly: [6, 5] }
      - { drop: [6, 5], until: { any: dray, in: [0, 0, 24, 11] } }

  # Lindqvist's errand: a cinder, from the hearth on the way to Ember Deep.
  - id: errand-cinder
    name: A Night Light
    secret: true
    at: [90, 206]
    size: [8, 4]
    things:
      - { type: scenery, look: nest, at: [6, 3.7] }
      - { type: find, id: prize, gives: plating, at: [3.5, 3.2], after: errand-cinder }
    solved: { any: cinder, in: [0, 0, 8, 4] }
    who: lindqvist
    says: "Lindqvist, by radio: A lamp that nothing eats, and that nobody can switch off. Leave it there for the next one."
    solution:
      - { travel: [145, -23] }
      - { grab: crossroads-cinder-1 }
      - { travel: [6, 2.5] }
      - { drop: [6, 2.8], until: { any: cinder, in: [0, 0, 8, 4] } }
