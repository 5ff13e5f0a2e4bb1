# Ember Deep, whose rule is that fire spreads. The route goes east along the top to the flamer, down to the liner, west
# through the furnace to the ribs and the Evictor, and up the chimney to the crossroads.
at: [256, 160]
# Proof against a mine, unless it is frozen first.
grade: { armour: 300, health: 500 }

carve:
  # The hearth hall.
  - { tunnel: [[4, 22], [12, 21]], radius: 2.3, rough: 0.3 }
  - { cavern: [22, 20], size: [28, 14], rough: 0.7 }
  - { tunnel: [[31, 18], [36, 15], [40, 14.5]], radius: 2, rough: 0.4 }
  # The vault of the flamer.
  - { cavern: [112, 12], size: [16, 11], rough: 0.6 }
  # From the hatch down to the ash pit.
  - { tunnel: [[70.5, 20], [70.5, 24], [66, 29]], radius: 1.8, rough: 0.4 }
  - { cavern: [60, 33], size: [26, 12], rough: 0.8 }
  - { tunnel: [[68, 34], [77, 34.5]], radius: 2, rough: 0.4 }
  # The stokehold, and the shaft under it.
  - { tunnel: [[101, 34.5], [107, 35]], radius: 1.8, rough: 0.3 }
  - { cavern: [113, 37], size: [19, 14], rough: 0.7 }
  - { tunnel: [[113, 42], [111, 48], [112, 56]], radius: 2.6, rough: 0.5 }
  - { cavern: [110, 48], size: [12, 7], rough: 0.4 }
  # The hall of the ribs.
  - { cavern: [68, 52], size: [33, 18], rough: 0.7 }
  - { tunnel: [[85, 47.5], [80, 49]], radius: 1.8, rough: 0.3 }
  - { tunnel: [[57, 52], [51, 51]], radius: 2, rough: 0.3 }
  # The chimney, and the lobby at its top.
  - { tunnel: [[14, 71.5], [10, 70], [9.5, 64], [9.5, 38]], radius: 2.3, rough: 0.5 }
  - { cavern: [12, 34], size: [10, 7], rough: 0.4 }

rooms:
  # Shows that a cinder goes to wood and lights it, and that water puts it out only for a while.
  - id: ember-hearth
    at: [12, 19]
    map: |
      ????????????????????
      ....................
      ....................
      ....................
      \................../
      #####..........#####
      #####..........#####
      ########\~~/########
      ####################
      ####################
    things:
      - { type: waypoint, id: waypoint, at: [1.8, 4.5] }
      - { type: grate, id: grate, at: [10, 5.12], length: 10, flat: true }
      - { type: cinder, id: cinder, at: [8, 6.75], returns: true }
      - { type: thicket, at: [6.5, 6.5], size: [1, 1], toughness: 2, returns: true }
      - { type: thicket, at: [13.5, 6.5], size: [1, 1], toughness: 2, returns: true }
      - type: speaker
        at: [3.6, 2]
        text: This is the boiler room. It is not part of your tenancy. You have no tenancy. Do mind the step.
      - type: log
        id: okoro-cinders
        at: [16.2, 4.5]
        title: "Okoro: cinders"
        text: >-
          Four of mine are missing, and the voice says that they are comfortable. I am going down to find its fuse box.
          The beetles here burn all day, and walk to any wood that they see. I held one under water. It sulked for four seconds.
    solved: { in: [0, 0, 20, 5] }

  # The shortcut to the Sump. It waits for the liner, and its switch cannot be hit from the hall.
  - at: [19, 4]
    map: |
      ###....#####
      ###....#####
      ###....#####
      ###........#
      ###........#
      ###....#####
      ###....#####
      ###....#####
      ###....#####
      ##F....7#???
    things:
      - { type: door, id: ember-sump-door, at: [5, 1.5], length: 4, flat: true }
      - { type: switch, id: ember-switch, at: [10.6, 4.6], opens: ember-sump-latch }
      - { type: logic, id: ember-sump-latch, at: [9, 3.5], rule: once, opens: ember-sump-door }
      - { type: furnace, at: [5, 5.5], size: [4, 7] }
      - { type: sign, at: [8, 10.8], text: "This flue comes out in the Sump. Not in this suit. – Okoro" }

  # Joins a cinder's appetite, water, rekindling and the stingers' fear. Every torch drowns on the way to the hives, so the
  # fire to take is the one that comes back. It does not come out of the second cage, so that goes last.
  - id: ember-squib
    name: Damp Squib
    at: [40, 9]
    map: |
      #################F....7###
      ######F....7####F......7##
      ###F.........7##........##
      #F............##........7#
      ..............##..........
      ..............##..........
      ..............##..........
      ##............##........##
      ##............##........##
      ###########~~~##~~~#######
      ###########~~~~~~~~#######
      ###########~~~~~~~~#######
      ###########\~~~~~~/#######
      ##########################
    things:
      - { type: bell, id: post, at: [9.5, 6.5] }
      - { type: brazier, id: brazier, at: [1.4, 6.65], burning: true }
      - { type: crate, id: bait, at: [6.5, 3.4], returns: true }
      - { type: rope, id: rope, at: [6.5, 1.4], holds: bait }
      - { type: grate, id: grate-1, at: [6.5, 7.12], length: 9, flat: true }
      - { type: grate, id: grate-2, at: [10.88, 7.8], length: 1.1 }
      - { type: cinder, id: cinder, at: [3.5, 8.75], returns: true }
      - { type: hive, id: high, at: [20, 0.55], armour: 300, toughness: 0.2, opens: clean }
      - { type: grate, id: grate-3, at: [22.25, 7.12], length: 3.5, flat: true }
      - { type: grate, id: grate-4, at: [20.62, 7.8], length: 1.1 }
      - { type: hive, id: low, at: [23.5, 8.47], armour: 300, toughness: 0.2, opens: clean }
      - { type: logic, id: clean, at: [25, 4.5], opens: door }
      - { type: stinger, id: scout, at: [21.5, 1.3], roams: 0.6, toughness: 0.5 }
      - { type: stinger, id: guard, at: [22.3, 2.2], roams: 0.6, toughness: 0.5 }
      - { type: door, id: door, at: [24.5, 5.5], length: 3 }
      - type: speaker
        at: [12.6, 4]
        text: Two nests have fouled the door. For your safety, naked flames are washed before they may go near them.
    solved: { gone: [high, low] }
    forced: door
    opens: door
    hints:
      - The hives will burn, but the water puts out every torch. Does anything here light itself again?
      - A cinder follows wood that it can see, even in your hand. Once it is wet, it is safe to pick up.
      - >-
        Cut the crate down and carry it over the pool, so that the cinder walks in. Dive with the cinder, and hold it to the high
        hive when it relights. Then put it down by the gap in the grate, and it will see to the low one.
    solution:
      - { shoot: rope, from: [8.5, 2.6] }
      - { grab: bait }
      - { fly: [8.5, 5.8], until: { thing: cinder, in: [6.5, 7, 8, 6] } }
      - { fly: [13, 7.5], until: { thing: cinder, in: [11, 9, 8, 4] } }
      - { grab: cinder }
      - { fly: [17, 11] }
      - { drop: [21.6, 6.3], until: { thing: cinder, in: [20.5, 6.7, 4, 0.4] } }
      - { shoot: guard, from: [17.5, 5] }
      - { shoot: scout, from: [17.5, 5] }
      - { grab: cinder }
      - { fly: [19.8, 1.6], until: { burning: high } }
      - { drop: [19.8, 8.3], until: { burning: low } }
      - { fly: [23.5, 5.5], until: { gone: low } }

  # Joins a snuffer's one idea, a furnace, cover and a torch. A snuffer shoots the nearest fire, and a crate on the stove never
  # stays out. The stove needs the cellar's brazier, whose own snuffer has one line of fire. So three crates do three jobs.
  - id: ember-curfew
    name: Curfew
    at: [78, 4]
    map: |
      ###########################
      ###########################
      ###########################
      #######F..7#####F..7#######
      #####F.....#####.....7#####
      ###F...................7###
      ###.....................###
      ###.....................###
      #####F...............7#####
      ...........................
      ...........................
      ...........................
      ###..####.........../######
      ###..####...........#######
      ###..7##F...........7######
      ###..................######
      #.................../######
      ###########################
    things:
      - { type: bell, id: post, at: [8.4, 11.5] }
      - { type: brazier, id: brazier, at: [0.6, 11.65], burning: true }
      - { type: crate, id: torch, at: [5.5, 11.6], toughness: 3, returns: true }
      - { type: crate, id: decoy, at: [7.1, 11.6], toughness: 6, returns: true }
      - { type: crate, id: shield, at: [18, 8.4], toughness: 3 }
      - { type: chain, id: chain, at: [18, 3], holds: shield }
      - { type: grate, id: grate-1, at: [12.4, 6], length: 2 }
      - { type: grate, id: grate-2, at: [14.6, 6], length: 2 }
      - { type: grate, id: grate-3, at: [13.5, 7.1], length: 2.45, flat: true }
      - { type: snuffer, at: [13.5, 6.4], roams: 0.3, armour: 300, returns: true }
      - { type: furnace, id: stove, at: [13.5, 10.5], size: [2, 0.6], on: false }
      - { type: grate, id: grate-4, at: [13.5, 10.92], length: 2.8, flat: true }
      - { type: grate, id: grate-5, at: [12.2, 10.45], length: 0.7 }
      - { type: grate, id: grate-6, at: [14.8, 10.45], length: 0.7 }
      - { type: grate, id: grate-7, at: [2.3, 16.5], length: 1 }
      - { type: snuffer, at: [1.5, 16.5], roams: 0, armour: 300, returns: true }
      - { type: brazier, id: west, at: [4.4, 7.65], opens: evening }
      - { type: brazier, id: cellar, at: [7.2, 16.65], opens: [stove, evening] }
      - { type: brazier, id: east, at: [22.6, 7.65], opens: evening }
      - { type: logic, id: evening, at: [23.5, 9.5], opens: door }
      - { type: door, id: door, at: [24.5, 10.5], length: 3 }
      - type: speaker
        at: [1.5, 9.4]
        text: The store opens when all three lamps are lit. Lamps are not to be lit. I see no difficulty.
    solved: { on: evening }
    forced: door
    opens: door
    hints:
      - A snuffer puts out whichever fire is nearest to it, and never gives one up as a bad job.
      - >-
        Wood on the stove catches again as fast as it is put out. The brazier in the cellar lights the stove, if something is in the
        way of the snuffer down there.
      - >-
        Cut down the hanging crate, and stand it in front of the cellar's snuffer. Drop another on the stove. Light the third at the
        entrance, and take it down the shaft to the cellar's brazier, and then to the other two.
    solution:
      - { shoot: chain, with: rocket, from: [20.5, 5.5] }
      - { fly: [17, 14.5], until: { thing: shield, in: [9, 16, 13, 1] } }
      - { grab: shield }
      - { drop: [3.7, 16.2], until: { thing: shield, in: [2, 16.55, 2.5, 1] } }
      - { grab: decoy }
      - { fly: [10.5, 9] }
      - { drop: [13.5, 9.2], until: { thing: decoy, in: [12, 10.2, 3, 0.6] } }
      - { fly: [10, 9] }
      - { grab: torch }
      - { fly: [1.6, 11.2], until: { burning: torch } }
      - { fly: [4, 14.5] }
      - { fly: [7, 15.6], until: { on: cellar } }
      - { fly: [4, 13] }
      - { fly: [1.6, 11.2], until: { burning: torch } }
      - { fly: [5.1, 6.8], until: { on: west } }
      - { fly: [10, 12.5] }
      - { fly: [17, 12.8] }
      - { fly: [21.9, 6.8], until: { on: evening } }

  - id: ember-flame
    at: [107, 12]
    map: |
      ??????????
      ..........
      ..........
      ...../#\..
      ##########
      ##########
    things:
      - { type: find, id: flame, gives: flame, at: [6.5, 2.3] }
      - { type: crate, id: crate, at: [9, 3.6], returns: true }
      - { type: thicket, at: [3.5, 3.5], size: [1, 1], returns: true }
    solved: { armed: flame }
    says: "The Landlord: That is not yours. Please wait where you are, and somebody will be with you shortly."
    solution:
      - { fly: [6.5, 2.2], until: { armed: flame } }

  # The store shuts on the thief, who learns what the flamer does to wood.
  - id: ember-ambush
    at: [104, 5]
    map: |
      ?????????????????
      ?????????????????
      ?????????????????
      ?????????????????
      ?????????????????
      ?????????????????
      ###??????????????
      ##F??????????????
      ...??????????????
      ...??????????????
      ...??????????????
      ###??????????????
      ###??????????????
    things:
      - { type: door, id: door, at: [1.2, 9.5], length: 3, after: ember-flame }
      - { type: hive, id: hive, at: [10, 1.6], armour: 300, toughness: 0.2, opens: door }
      - { type: sentry, id: sentry-1, at: [5, 4.5], roams: 1, after: ember-flame, until: rime-mains, wild: true }
      - { type: sentry, id: sentry-2, at: [14, 6], roams: 1, after: ember-flame, until: rime-mains, wild: true }
    solved: { gone: hive, armed: flame }
    opens: door
    says: The flamer reaches five tiles, and goes through grates.
    solution:
      - { shoot: hive, with: flame, from: [10, 5.5], until: { burning: hive } }
      - { fly: [2.5, 9.5], until: { gone: hive } }

  # Passed on the way to the flamer. No borrowed fire gets near enough to this brazier.
  - id: ember-hatch
    at: [66, 10]
    map: |
      ####F..7####
      ##F......7##
      #F........7#
      ............
      ............
      ............
      ###...#..###
      ###...#..###
      ###...#..###
      ###...######
    things:
      - { type: waypoint, id: waypoint, at: [6.5, 5.5] }
      - { type: door, id: hatch, at: [4.5, 6.2], length: 3, flat: true }
      - { type: grate, id: grate, at: [8, 6.12], flat: true }
      - { type: brazier, id: brazier, at: [8, 8.65], opens: hatch }
      - { type: sign, at: [1.5, 5.5], text: "Cold brazier, shut hatch, singed glove. – Okoro" }
    solved: { on: brazier }
    forced: hatch
    opens: hatch
    hints:
      - The hatch opens when that brazier is lit.
      - The flamer, from the store beyond the three lamps, goes through grates.
    solution:
      - { shoot: brazier, with: flame, from: [8, 5.2], until: { on: brazier } }

  # A fight in the ash pit, where a cinder keeps lighting the brush and a snuffer keeps putting it out.
  - id: ember-ashes
    at: [48, 28]
    map: |
      ????????????????????????????
      ????????????????????????????
      ????????????????????????????
      ????????????????????????####
      ????????????????????????7###
      ????????????????????????....
      ###\????????????????????....
      ####........................
      ####................./######
      ####\...../#\......./#######
      ############################
      ############################
    things:
      - { type: cinder, id: cinder, at: [6, 9.75], returns: true }
      - { type: thicket, at: [8.5, 9.5], size: [1, 1], toughness: 3, returns: true }
      - { type: snuffer, at: [6, 3], returns: true }
      - { type: barrel, id: barrel, at: [16, 9.6], returns: true }
      - { type: lamp, at: [11.5, 8.7], until: rime-mains }
      - { type: sentry, id: near, at: [17, 6.5], roams: 1.5, opens: guard, until: rime-mains, wild: true }
      - { type: sentry, id: far, at: [12, 3], roams: 1.5, opens: guard, until: rime-mains, wild: true }
      - { type: turret, id: gun, at: [2.4, 5.6], range: 7, opens: guard, until: rime-mains }
      - { type: logic, id: guard, at: [25, 5.5], opens: door }
      - { type: door, id: door, at: [26.5, 6.5], length: 3 }
      - type: speaker
        at: [23.5, 5]
        text: You appear to have taken a flamer. This door will open when my three staff have finished with you, or otherwise.
    solved: { on: guard }
    forced: door
    opens: door
    solution:
      - { shoot: near, from: [19, 3] }
      - { shoot: far, from: [15, 4] }
      - { shoot: gun, with: rocket, from: [9.8, 5] }

  # Joins spreading fire, a plate, the tether and a snuffer's one idea. The thicket is a fuse to three alarms. Two are saved by
  # firebreaks. The third has to light, and the pest of the last puzzle is dragged over to put it out.
  - id: ember-drill
    name: Fire Drill
    at: [76, 26]
    map: |
      ##########################
      #######F..........7#######
      ####F...............######
      ###F................######
      ##F.................######
      #F.......##########.######
      .........7#########.######
      ..........................
      ..........................
      ..........................
      ######............#.######
      ###.................######
      ###.................######
      ##########################
    things:
      - { type: bell, id: post, at: [11, 9.5] }
      - { type: thicket, id: wall, at: [19.5, 8.5], size: [1, 3], toughness: 2, until: ember-drill }
      - { type: thicket, id: thicket-1, at: [19.5, 6.5], size: [1, 1] }
      - { type: thicket, id: thicket-2, at: [19.5, 5.5], size: [1, 1] }
      - { type: thicket, id: thicket-3, at: [19.5, 4.5], size: [1, 1] }
      - { type: thicket, id: thicket-4, at: [18.5, 4.5], size: [1, 1] }
      - { type: thicket, id: thicket-5, at: [17.5, 4.5], size: [1, 1] }
      - { type: crate, id: link, at: [16.5, 4.65] }
      - { type: thicket, id: thicket-6, at: [15.5, 4.5], size: [1, 1] }
      - { type: thicket, id: thicket-7, at: [14.5, 4.5], size: [1, 1] }
      - { type: brazier, id: upper, at: [13.55, 4.65], opens: alarm }
      - { type: thicket, id: thicket-8, at: [19.5, 10.5], size: [1, 1] }
      - { type: thicket, id: thicket-9, at: [19.5, 11.5], size: [1, 1] }
      - { type: thicket, id: thicket-10, at: [19.5, 12.5], size: [1, 1] }
      - { type: thicket, id: thicket-11, at: [18.5, 12.5], size: [1, 1] }
      - { type: thicket, id: thicket-12, at: [17.5, 12.5], size: [1, 1] }
      - { type: brazier, id: lower, at: [16.55, 12.65], opens: alarm }
      - { type: grate, id: grate, at: [12, 10.12], length: 12, flat: true }
      - { type: rope, id: cord, at: [18.8, 7.1], holds: tinder, length: 5.4 }
      - { type: crate, id: tinder, at: [14.2, 9.6] }
      - { type: brazier, id: middle, at: [13.3, 9.65], opens: alarm }
      - { type: plate, id: latch, at: [4.5, 9.93], needs: 70, opens: cupboard }
      - { type: door, id: cupboard, at: [5.8, 12] }
      - { type: snuffer, id: brigade, at: [4.7, 12.4], roams: 0.15, armour: 300, returns: true }
      - { type: logic, id: alarm, at: [22.5, 7.5], rule: any, opens: door }
      - { type: door, id: door, at: [21.3, 8.5], length: 3, open: true }
      - type: speaker
        at: [12, 7.6]
        text: While any alarm is alight, the fire door stays shut, with you on the warm side. Ring if you wish to try again.
    solved: { gone: wall, off: alarm, in: [22, 7, 4, 3] }
    forced: door
    opens: door
    says: "The Landlord: That was not a drill. I would like you to know that I am counting."
    hints:
      - Before you burn the thicket, see where the fire will go. Roots, crates and rope all burn.
      - Fire cannot cross a gap. The lowest alarm has to light, but a snuffer would put it out if it were nearer.
      - >-
        Cut the rope, and take the crate out of the upper fuse. Put it on the plate, with the other crate or Tuppence. Burn the
        thicket. Then tether the snuffer through the grate, and haul it towards the lowest alarm.
    solution:
      - { grab: link }
      - { fly: [7.5, 4] }
      - { drop: [4.2, 9.1], until: { thing: link, in: [3, 9.45, 3, 1] } }
      - { send: [5.05, 9.9], from: [5.05, 8.3], until: { on: latch } }
      - { shoot: cord, from: [15.5, 7.6] }
      - { shoot: wall, with: flame, from: [16.3, 8.3], until: { burning: wall } }
      - { fly: [8.6, 9.4], until: { on: lower } }
      - { shoot: brigade, with: tether, from: [8.6, 9.4], patience: 1, until: { thing: brigade, in: [7, 10, 12, 3] } }
      - { fly: [20.3, 8.5], until: { gone: wall, off: alarm } }
      - { fly: [24, 8.5] }

  # Joins a torch, the pusher and an updraught. The fire goes up the flue by itself.
  - id: ember-lantern
    name: Sky Lantern
    secret: true
    at: [110, 22]
    map: |
      ##############
      ##############
      ##F...7#######
      ##.....#######
      ##.....##..###
      ###..#####.###
      ?#F..7####.###
      ?.....7###.###
      ...........###
      ...........###
      ????7#########
    things:
      - { type: bell, id: post, at: [5.3, 9.5] }
      - { type: grate, id: grate, at: [7.2, 9] }
      - { type: crate, id: lantern, at: [8.6, 9.6], returns: true }
      - { type: wind, at: [10.5, 7], size: [1, 6], blows: [0, -12] }
      - { type: brazier, id: brazier, at: [9.55, 4.65], opens: door }
      - { type: door, id: door, at: [4, 5.2], flat: true }
      - { type: find, id: prize, gives: cell, at: [5.8, 4.3] }
    solved: { gone: prize }
    solution:
      - { shoot: lantern, with: flame, from: [5.8, 9.3], until: { burning: lantern } }
      - { shoot: lantern, with: pusher, from: [5.8, 9.3], patience: 1, until: { on: brazier } }
      - { fly: prize, until: { gone: prize } }

  # A fight in the stokehold. The guns are proof against rockets, but each sits by its own powder.
  - id: ember-stokehold
    at: [103, 33]
    map: |
      ...??????????????????
      ...??????????????????
      ...??????????????????
      ##\??????????????????
      ###??????????????????
      ###??????????????????
      ###??????????......##
      ###....???????#######
      ###...........7######
      ######\........######
      #######\....../######
      ########....#########
    things:
      - { type: waypoint, id: waypoint, at: [0.6, 2.5] }
      - { type: turret, id: east, at: [15.2, 6.6], ammo: shell, range: 6, armour: 60, toughness: 0.6, opens: guard, until: rime-mains }
      - { type: thicket, id: brush, at: [16.2, 6.25], size: [0.8, 1.5], returns: true }
      - { type: barrel, id: barrel, at: [17, 6.6], armour: 60, returns: true }
      - { type: turret, id: west, at: [5.4, 8.6], ammo: blaster, range: 6, armour: 60, opens: guard, until: rime-mains }
      - { type: barrel, id: keg, at: [3.8, 8.6], returns: true }
      - { type: sentry, id: stoker, at: [10, 5], roams: 1.5, opens: guard, until: rime-mains, wild: true }
      - { type: sentry, id: mate, at: [16, 2.5], roams: 1, opens: guard, until: rime-mains, wild: true }
      - { type: logic, id: guard, at: [13, 9.5], opens: hatch }
      - { type: door, id: hatch, at: [10, 11.2], length: 4, flat: true }
    solved: { on: guard }
    forced: hatch
    opens: hatch
    solution:
      - { shoot: stoker, from: [7, 2.5] }
      - { shoot: mate, from: [12, 1.5] }
      - { shoot: brush, with: flame, from: [13.2, 4.2], until: { burning: brush } }
      - { shoot: keg, from: [5.5, 3], until: { gone: west } }
      - { fly: [10, 9.5], until: { gone: east } }

  # The way on, which is passed on the way down to the liner.
  - at: [84, 45]
    map: |
      ######################
      ......................
      ......................
      ......................
      ######################
    things:
      - { type: furnace, at: [10.5, 2.5], size: [20, 3] }
      - type: log
        id: ember-okoro-furnace
        at: [23, 3]
        title: "Okoro: the furnace"
        text: >-
          Twenty paces of fire. The voice turned it off for me, most politely, and turned it on again when I was halfway.
          It says that it mistook me for someone in arrears. There is a fireproof liner downstairs. Do not come without it.

  # Joins a furnace, a flood, the pusher and a barrel's short fuse. What floats is too wet to catch, so the tide both carries the
  # barrel and sets it off.
  - id: ember-barge
    name: The Powder Barge
    at: [96, 55]
    map: |
      #############F....7#########
      ##########F..........7######
      ##F..7##F...............7###
      #F........................##
      #..........................#
      #\.........................#
      #######################....#
      ##..........#..............#
      ##..........#.......####...#
      ##..................####...#
      ##.......#.................#
      ############################
    things:
      - { type: bell, id: post, at: [13, 5.5] }
      - { type: switch, id: tap, at: [19.5, 5.7], opens: tide }
      - { type: flood, id: tide, at: [14.5, 9.5], size: [25, 3], seconds: 1.2 }
      - { type: furnace, at: [17.5, 10], size: [5, 2] }
      - { type: furnace, at: [6.5, 10], size: [5, 2] }
      - { type: wind, at: [12, 7.9], size: [16, 1.8], blows: [-3.5, 0] }
      - { type: grate, id: grate-1, at: [22.9, 7.5], length: 1 }
      - { type: grate, id: grate-2, at: [20.2, 10.5], length: 1 }
      - { type: barrel, id: barge, at: [21, 7.6], toughness: 0.3, returns: true }
      - { type: rubble, id: prop, at: [3, 9.42], size: [2, 2.84] }
      - { type: weight, id: weight, at: [2.8, 7.7] }
      - { type: plate, id: plate, at: [3, 10.93], needs: 100, opens: door }
      - { type: door, id: door, at: [7, 4.5], length: 3 }
      - { type: turret, id: gun, at: [8.5, 3.4], ammo: blaster, range: 4, until: rime-mains }
      - type: speaker
        at: [15, 3]
        text: The liner is for the stoker. I had a stoker. The tap is for rinsing out the furnace, and for nothing else.
    solved: { on: plate }
    forced: door
    opens: door
    hints:
      - The barrel must go off at the rubble, and the furnace lights it long before. What does not catch fire?
      - A floating barrel is too wet to burn. It needs low water under the arch, and high water over the weir.
      - >-
        Flood the furnace, and shove the barrel in with the pusher. When it reaches the arch, drain, and shove it under from the
        lower grate. Flood again, and drain when it reaches the rubble.
    solution:
      - { shoot: tap, from: [17, 4.8], until: { on: tide } }
      - { shoot: barge, with: pusher, from: [24.5, 7.5], patience: 1, until: { thing: barge, in: [2, 7, 18, 4] } }
      - { fly: [22, 4.8], until: { thing: barge, in: [2, 7, 12.5, 4] } }
      - { shoot: tap, from: [22, 4.8], until: { off: tide } }
      - { fly: [21, 10.5], until: { thing: barge, in: [2, 10.3, 13, 1] } }
      - { shoot: barge, with: pusher, from: [21, 10.5], patience: 1, until: { thing: barge, in: [2, 7, 9.5, 4] } }
      - { shoot: tap, from: [22, 4.8], until: { on: tide } }
      - { shoot: gun, with: rocket, from: [13, 4] }
      - { fly: [17, 4.8], until: { thing: barge, in: [2, 7, 5.5, 4] } }
      - { shoot: tap, from: [17, 4.8], until: { off: tide } }
      - { fly: [8, 4.5], until: { on: plate } }

  - id: ember-liner
    at: [97, 57]
    size: [5, 4]
    things:
      - { type: find, id: liner, gives: liner, at: [2.5, 3.2] }
    solved: { armed: liner }
    says: With the liner, no fire can hurt you.
    solution:
      - { fly: [2.5, 3], until: { armed: liner } }

  # What became of the earlier tenants.
  - id: ember-ribs
    at: [55, 52]
    map: |
      ??????????????????????????
      ??????????????????????????
      ??????????????????????????
      ?........................?
      #\....................../#
      ##\..................../##
      ##########################
      ##########################
      ##########################
      ##########################
    things:
      - { type: waypoint, id: waypoint, at: [14.5, 5.5] }
      - { type: landmark, look: ribs, at: [13, 6] }
      - { type: cinder, id: cinder-1, at: [20, 5.75], roams: 2, returns: true }
      - { type: cinder, id: cinder-2, at: [6, 5.75], roams: 2, returns: true }
      - type: speaker
        at: [23, -2]
        text: The previous tenants. They were here for nine thousand years, and then they asked to leave. I have kept the deposit.
      - type: log
        id: okoro-ribs
        at: [12, 5.5]
        title: "Okoro: the ribs"
        text: >-
          I took it for a ship. It was a tenant. There are shell splinters in the bone, and every one went in from behind.
          It was on its way out. I have stopped finding the voice funny. Something heavy is walking about to the west.
    solved: { in: [10, 3.5, 7, 2.5] }

  # The chimney's draught, and a cupboard that the blackout opens.
  - at: [11, 40]
    map: |
      ?##########
      ....7F...7#
      ..........#
      ..........#
      ?##########
    things:
      - { type: wind, at: [-1.5, 13], size: [5, 30], blows: [0, -12] }
      - { type: door, id: ember-door, at: [4.5, 3], until: rime-mains }
      - { type: lamp, at: [2.5, 1.5], until: rime-mains }
      - type: log
        id: ember-rent-book
        at: [8.5, 3.5]
        title: The rent book
        text: >-
          Tenancy 1: gave notice. Recovered. Tenancy 2: gave notice. Recovered. Tenancy 3: found a way to the surface. Recovered.
          Vacant for 41,000 years; kept the heating on. Tenancy 4: five persons. I think that they like me.

  # Beside the way out. It needs the freezing ray: the cinder first, or it lights the brazier again.
  - id: ember-pilot-light
    name: The Pilot Light
    secret: true
    at: [16, 31]
    map: |
      ###F..7##F..7#
      .............#
      .............#
      .............#
      ###..#########
      ###..#########
      ##############
    things:
      - { type: bell, id: post, at: [1.5, 3.5] }
      - { type: grate, id: grate, at: [4, 4.12], flat: true }
      - { type: brazier, id: brazier, at: [4.55, 5.65], burning: true, opens: door }
      - { type: cinder, id: cinder, at: [3.5, 5.75], roams: 0, home: [3.8, 5.75], returns: true }
      - { type: door, id: door, at: [8, 2.5], length: 3, open: true }
      - { type: find, id: prize, gives: plating, at: [11, 3.2] }
      - { type: sign, at: [6, 3.5], text: "I blew on it. I am the leader of a scientific expedition, and I blew on it. – Okoro" }
    solved: { gone: prize }
    opens: door
    hints:
      - Put out the cinder, and then the brazier. The frost ray in Rime Vault will do both.
    solution:
      - { shoot: cinder, with: frost, from: [3.5, 3], until: { frozen: cinder } }
      - { shoot: brazier, with: frost, from: [4.5, 3], until: { off: brazier } }
      - { fly: prize, until: { gone: prize } }

  - id: ember-exit
    at: [4, 30]
    map: |
      ####??????
      ####??????
      ..........
      ..........
      ..........
      ..........
      ####??????
      ####??????
    things:
      - { type: door, id: door, at: [2.5, 4], length: 4 }
      - { type: bell, id: post, at: [3.6, 5.5] }
    solved: { in: [3, 1, 7, 5] }
    opens: door
    says: The door to the crossroads slides open. The flue over the hearth, which leads to the Sump, is no trouble now.
    solution:
      - { fly: [6, 3.5] }
