# The Commons, the Hollows' habitat, and the second way down. A sinkhole behind the wreck opens over the mill meadow, whose
# root gate leads on to The Plunge. Past the millpond a rift goes down to the great pasture.
at: [60, 12]

carve:
  # The end of the strider's pasture, and the sinkhole.
  - { cavern: [47, 7], size: [24, 12], rough: 0.7 }
  - { tunnel: [[45, 11], [44, 18], [45, 25]], radius: 2.3, rough: 0.9 }
  # The rift, with the millpond on a shelf of its east wall.
  - { cavern: [14, 41], size: [21, 40] }
  - { cavern: [23, 28], size: [22, 10], rough: 0.7 }
  - { rock: [8, 40], size: [12, 4], rough: 0.4 }
  # The great pasture.
  - { cavern: [33, 56], size: [58, 22] }
  - { rock: [37, 45], size: [6, 16], rough: 0.5 }
  - { rock: [52, 46], size: [5, 12], rough: 0.5 }
  - { rock: [22, 55], size: [12, 3.4], rough: 0.5 }
  - { rock: [49, 57], size: [11, 3.4], rough: 0.5 }
  - { rock: [35, 58], size: [6, 3], rough: 0.5 }
  - { rock: [23, 46], size: [12, 5], rough: 0.5 }
  - { rock: [17, 36], size: [7, 3], rough: 0.5 }
  # From the gate down to the Hollows.
  - { tunnel: [[63, 36.5], [67.5, 39], [68, 56], [69, 70], [72, 77.5], [77, 78]], radius: 1.7, rough: 0.3 }

things:
  # The edge of the sinkhole.
  - { type: scenery, look: bush, at: [51.8, 12.5] }
  - { type: fruit, id: commons-fruit-1, at: [51.5, 12.8] }
  - { type: nest, id: commons-top-burrow, at: [55.5, 11.5] }
  - { type: tuffet, id: commons-tuffet-1, at: [59.2, 12.7], nest: commons-top-burrow, home: [58, 12], roams: 3 }
  - { type: tuffet, id: commons-tuffet-2, at: [60.5, 12.7], nest: commons-top-burrow, home: [58, 12], roams: 3 }
  - { type: tuffet, id: commons-tuffet-3, at: [61.8, 12.7], nest: commons-top-burrow, home: [58, 12], roams: 3 }
  - { type: glimmer, id: commons-glimmer-1, at: [43.85, 16.4], roams: 4, returns: true }
  - { type: glimmer, id: commons-glimmer-2, at: [45.15, 17], roams: 4, returns: true }

  # The mill meadow's herd, and the spring that feeds its pond. The pond overflows down a drain until the dam is gone.
  - { type: lummox, id: commons-lummox-1, at: [50, 37.5], home: [51, 37.5], roams: 1, returns: true }
  - { type: lummox, id: commons-lummox-2, at: [52, 37.5], home: [51, 37.5], roams: 1, returns: true }
  - { type: lummox, id: commons-lummox-3, at: [54, 37.5], home: [51, 37.5], roams: 1, returns: true, young: true }
  - { type: darter, id: commons-darter-1, at: [38, 38.7], returns: true }
  - { type: darter, id: commons-darter-2, at: [39, 39.3], returns: true }
  - { type: darter, id: commons-darter-3, at: [40, 39.9], returns: true }
  - { type: glimmer, id: commons-glimmer-3, at: [39.7, 28.9], roams: 2, returns: true }
  - { type: glimmer, id: commons-glimmer-4, at: [41, 29.5], roams: 2, returns: true }
  - { type: glimmer, id: commons-glimmer-5, at: [42.3, 30.1], roams: 2, returns: true }
  - { type: spout, id: commons-spout-1, at: [26.5, 32.5], rate: 1.2 }
  - { type: drain, id: commons-drain-1, at: [34.5, 37.5], rate: 12 }
  - { type: drain, id: commons-drain-2, at: [23.5, 30.5], rate: 4 }

  # The rift.
  - { type: nest, id: commons-lair, at: [17, 34.5], look: lair }
  - { type: stalker, id: stalker, at: [16, 31.5], nest: [commons-lair, thermals-lair, night-garden-lair, cold-store-lair, ash-flats-lair] }
  - { type: find, id: commons-plating, at: [18.3, 34.2], gives: plating }
  - { type: nest, id: commons-rift-roost, at: [12, 21.5], look: roost }
  - { type: flitter, id: commons-flitter-1, at: [9.4, 25.4], nest: commons-rift-roost, home: [12, 28] }
  - { type: flitter, id: commons-flitter-2, at: [10.7, 26], nest: commons-rift-roost, home: [12, 28] }
  - { type: flitter, id: commons-flitter-3, at: [12, 26.6], nest: commons-rift-roost, home: [12, 28] }
  - { type: flitter, id: commons-flitter-4, at: [13.3, 25.4], nest: commons-rift-roost, home: [12, 28] }
  - { type: flitter, id: commons-flitter-5, at: [14.6, 26], nest: commons-rift-roost, home: [12, 28] }
  - { type: lamp, id: commons-lamp-1, at: [8, 36] }
  - { type: glimmer, id: commons-glimmer-6, at: [7.5, 34.1], returns: true }
  - { type: glimmer, id: commons-glimmer-7, at: [8.5, 34.7], returns: true }
  - { type: sidler, id: commons-sidler-1, at: [6, 45], home: [5, 45], returns: true }
  - type: log
    id: commons-pell-listening
    at: [48, 13.4]
    title: "Pell: not a sound"
    text: >-
      Something lives at the bottom of this hole. It has six eyes, and I do not think that any of them work. I stood as still as
      a hatstand while it went by, near enough to count its teeth. Then Marsh dropped a spanner in the next cave.

  # The great pasture: bushes feed tuffets and lummoxes, which feed tykes and the stalker.
  - { type: landmark, id: commons-landmark-1, at: [42, 64], look: great-cap }
  - { type: scenery, look: bush, at: [15.5, 63.5] }
  - { type: fruit, id: commons-fruit-2, at: [15.2, 63.8] }
  - { type: scenery, look: bush, at: [27, 63.5] }
  - { type: fruit, id: commons-fruit-3, at: [26.7, 63.8] }
  - { type: fruit, id: commons-fruit-4, at: [27.4, 63.8] }
  - { type: scenery, look: bush, at: [40, 63.5] }
  - { type: fruit, id: commons-fruit-5, at: [39.7, 63.8] }
  - { type: fruit, id: commons-fruit-6, at: [40.4, 63.8] }
  - { type: scenery, look: bush, at: [50, 63.5] }
  - { type: fruit, id: commons-fruit-7, at: [49.7, 63.8] }
  - { type: nest, id: commons-west-burrow, at: [21, 63.5] }
  - { type: nest, id: commons-east-burrow, at: [46, 63.5] }
  - { type: tuffet, id: commons-tuffet-4, at: [21.05, 63.7], nest: [commons-west-burrow, commons-east-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-5, at: [22.35, 63.7], nest: [commons-west-burrow, commons-east-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-6, at: [23.65, 63.7], nest: [commons-west-burrow, commons-east-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-7, at: [24.95, 63.7], nest: [commons-west-burrow, commons-east-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-8, at: [42.05, 63.7], nest: [commons-east-burrow, commons-west-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-9, at: [43.35, 63.7], nest: [commons-east-burrow, commons-west-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-10, at: [44.65, 63.7], nest: [commons-east-burrow, commons-west-burrow], roams: 7 }
  - { type: tuffet, id: commons-tuffet-11, at: [45.95, 63.7], nest: [commons-east-burrow, commons-west-burrow], roams: 7 }
  - { type: lummox, id: commons-lummox-4, at: [16, 63.5], nest: [commons-west-burrow, commons-east-burrow], roams: 6 }
  - { type: lummox, id: commons-lummox-5, at: [18, 63.5], nest: [commons-west-burrow, commons-east-burrow], roams: 6 }
  - { type: nest, id: commons-den, at: [54, 63.5] }
  - { type: tyke, id: commons-tyke-1, at: [51.7, 63.6], nest: commons-den, roams: 16 }
  - { type: tyke, id: commons-tyke-2, at: [53.3, 63.6], nest: commons-den, roams: 16 }
  - { type: nest, id: commons-roost, at: [43, 45.5], look: roost }
  - { type: flitter, id: commons-flitter-6, at: [40.4, 49.4], nest: commons-roost, home: [44, 52] }
  - { type: flitter, id: commons-flitter-7, at: [41.7, 50], nest: commons-roost, home: [44, 52] }
  - { type: flitter, id: commons-flitter-8, at: [43, 50.6], nest: commons-roost, home: [44, 52] }
  - { type: flitter, id: commons-flitter-9, at: [44.3, 49.4], nest: commons-roost, home: [44, 52] }
  - { type: flitter, id: commons-flitter-10, at: [45.6, 50], nest: commons-roost, home: [44, 52] }
  - { type: sidler, id: commons-sidler-2, at: [40, 49], nest: commons-roost }
  - { type: lamp, id: commons-lamp-2, at: [22, 52.8] }
  - { type: glimmer, id: commons-glimmer-8, at: [21, 50.9], returns: true }
  - { type: glimmer, id: commons-glimmer-9, at: [22, 51.5], returns: true }
  - { type: glimmer, id: commons-glimmer-10, at: [23, 52.1], returns: true }
  - { type: lamp, id: commons-lamp-3, at: [49, 54.8] }
  - { type: glimmer, id: commons-glimmer-11, at: [48, 52.9], returns: true }
  - { type: glimmer, id: commons-glimmer-12, at: [49, 53.5], returns: true }
  - { type: glimmer, id: commons-glimmer-13, at: [50, 54.1], returns: true }
  - { type: scenery, look: bush, at: [24, 53.5] }
  - { type: fruit, id: commons-fruit-8, at: [23.7, 53.8] }
  - { type: gulper, id: commons-gulper-1, at: [28, 51.4], roams: 6, returns: true }
  - { type: gulper, id: commons-gulper-2, at: [30, 52], roams: 6, returns: true }

  # The way down to The Plunge.
  - { type: glimmer, id: commons-glimmer-14, at: [67.6, 47.4], roams: 3, returns: true }
  - { type: glimmer, id: commons-glimmer-15, at: [68.4, 48], roams: 3, returns: true }
  - { type: sidler, id: commons-sidler-3, at: [68, 60], returns: true }
  - { type: tinder, id: commons-tinder-1, at: [67.6, 65.4], returns: true }
  - { type: tinder, id: commons-tinder-2, at: [68.4, 66], returns: true }

rooms:
  # The millpond.
  - at: [20, 30]
    map: |
      ?/\???????
      /##~~~~~~~
      ###\~~~~~~
      ##########
      7#########
      ??7#######

  # The pasture's floor.
  - at: [9, 62]
    map: |
      \.............................................../
      #\...................../##\..................../#
      #################################################
      #################################################
      #################################################
      #################################################

  # Into The Plunge.
  - at: [76, 77]
    map: |
      ..
      ..

  # Three answers: a lummox on the plate; a burst dam, whose torrent spins the mill; or a blast at the gate. The last two are
  # heard in the lair.
  - id: commons-gate
    name: The Mill Meadow
    at: [30, 24]
    map: |
      ###########?F....##???????????????
      #####F..7###F....7#####F7#########
      ..........................7#######
      ............................7#####
      .............................7####
      ..............................####
      ..............................####
      ~~~........................../####
      ~~~..........................#####
      #####........................7####
      ####F.........................####
      ####..............................
      ####..............................
      ####............................/#
      ####~~~~~~~~~~/###################
      ####\~~~~~~~~/####################
      ######\~~~~/######################
      ##################################
    things:
      - { type: waypoint, id: waypoint, at: [10.7, -11.5] }
      - { type: dam, id: dam, at: [3.5, 7.5], size: [1, 3] }
      - { type: barrel, id: barrel, at: [8.8, 14.1], turns: true, returns: true }
      - { type: wheel, id: mill, at: [6.7, 12], diameter: 3.6, kg: 120, toughness: 8 }
      - { type: hinge, id: axle, at: [6.7, 12], holds: mill, torque: 25, faster: 90, opens: either, toughness: 8 }
      - { type: lamp, id: lamp, at: [4.6, 11.2] }
      - { type: plank, id: see-saw, at: [16.4, 13.52], size: [4.4, 0.24], angle: 9, kg: 40, toughness: 6 }
      - { type: hinge, id: trestle, at: [16.3, 13.5], holds: see-saw }
      - { type: crate, id: crate-1, at: [17.7, 13.24], angle: 9, turns: true }
      - { type: crate, id: crate-2, at: [11, 14], turns: true }
      - { type: fruit, id: bait, at: [1.5, 6.9] }
      - { type: fruit, id: spare, at: [0.6, 6.9] }
      - { type: plate, id: scale, at: [27.3, 13.93], needs: 200, opens: either }
      - { type: logic, id: either, at: [28.5, 15], rule: any, opens: latch }
      - { type: logic, id: latch, at: [30, 15], rule: once, opens: gate }
      - { type: door, id: gate, at: [30.6, 12.5], length: 3, armour: 60, toughness: 0.4 }
    solved: { in: [31, 11, 3, 3] }
    forced: gate
    opens: gate
    hints:
      - Two cables run to the gate. Follow them.
      - The plate wants something as heavy as a lummox. The mill wants water.
      - Lead a lummox onto the plate with the fruit. Or carry the barrel to the dam, or to the gate, and shoot it. Then hurry.
    solution:
      - { fly: [2, 4.5] }
      - { grab: bait }
      - { fly: [2, 4.5] }
      - { fly: [21, 10.5] }
      - { fly: [27.9, 11.2], until: { on: latch } }
      - { fly: [32, 11.5] }
    answers:
      dam:
        - { grab: barrel }
        - { fly: [7, 6] }
        - { drop: [4.5, 7.6], until: { thing: barrel, in: [4, 8.3, 1.2, 0.7] } }
        - { shoot: barrel, from: [11, 5], until: { gone: dam } }
        - { fly: [29, 11.5], until: { on: latch } }
        - { fly: [32, 11.5] }
      gate:
        - { grab: barrel }
        - { fly: [21, 10] }
        - { drop: [29.6, 12.3], until: { thing: barrel, in: [28.8, 13.3, 1.6, 0.7] } }
        - { shoot: barrel, from: [23, 10], until: { gone: gate } }
        - { fly: [32, 11.5] }
