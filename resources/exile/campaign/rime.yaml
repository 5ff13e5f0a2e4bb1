# Rime Vault, whose rule is that cold stills, and makes brittle. The door lets the explorer down into the sleeper's hall. A loop
# to the east has the freezing ray; then the route goes west, down and back under the hall to the mains. crossroads.yaml has
# the top of the cell. The Vault's ice is kept by the mains too, so all that is stored here wakes when they are cut.
at: [128, 160]

carve:
  # The hall, with the way down from the door, and the way up from Okoro's flat.
  - { cavern: [63, 48], size: [36, 19], rough: 0.7 }
  - { tunnel: [[60, 35], [60, 41]], radius: 2, rough: 0.3 }
  - { tunnel: [[72.5, 56], [72.5, 64]], radius: 1.5, rough: 0 }
  - { tunnel: [[44, 42.5], [52, 45]], radius: 2, rough: 0.3 }
  # Under the hall, to the mains.
  - { tunnel: [[57, 60.5], [81, 60.5]], radius: 1.5, rough: 0 }
  # The two ends of the loop.
  - { tunnel: [[75, 45], [83, 43]], radius: 2, rough: 0.3 }
  - { tunnel: [[75, 52], [83, 54.5]], radius: 1.8, rough: 0.3 }

rooms:
  # Joins a transporter, the flamer, a mine and a lummox's appetite. Nothing gets into the lodge but the post, and whatever is
  # posted comes out going the way that it went in.
  - id: rime-door
    name: Enquiries by Post
    at: [51, 27]
    map: |
      ?.............############
      #.............#F....7#####
      #.............#......#####
      #.............#.........##
      #.............#.........##
      #\............##....######
      #######....#####....######
      #######....#####....######
      #######....#####....######
      #######....###############
    things:
      - { type: waypoint, id: waypoint, at: [12.7, 5.5] }
      - { type: transporter, at: [7, 2.5], to: [17.5, 3.7] }
      - { type: bars, id: bars-1, at: [6.1, 2.5], length: 1.8 }
      - { type: bars, id: bars-2, at: [7.9, 2.5], length: 1.8 }
      - { type: bars, id: bars-3, at: [7, 1.6], flat: true }
      - { type: bars, id: bars-4, at: [7, 3.4], flat: true }
      - { type: transporter, at: [17.5, 3.7], to: [7, 4.5], on: false }
      - { type: scenery, look: bush, at: [3.2, 5.5] }
      - { type: fruit, id: breakfast, at: [3.2, 5.8] }
      - { type: fruit, id: fruit, at: [4, 5.8] }
      - { type: ice, id: ice, at: [20.5, 4] }
      - { type: lummox, id: doorman, at: [22.3, 4.5], armour: 300, roams: 0 }
      - { type: grate, id: grate-1, at: [17.1, 4.8], length: 2.2, flat: true }
      - { type: platform, id: lid, at: [18, 6.2], size: [3.96, 0.4], toughness: 0.06 }
      - { type: grate, id: grate-2, at: [16.15, 6.53], length: 0.3, flat: true }
      - { type: grate, id: grate-3, at: [19.85, 6.53], length: 0.3, flat: true }
      - { type: plate, id: plate-1, at: [17, 8.93], needs: 100, opens: mat }
      - { type: plate, id: plate-2, at: [19, 8.93], needs: 100, opens: mat }
      - { type: logic, id: mat, at: [15, 7], rule: any, opens: door }
      - { type: door, id: door, at: [9, 6.25], length: 4, flat: true }
      - { type: lamp, at: [16.5, 1.4], until: rime-mains }
      - { type: sign, at: [5.6, 5.5], text: "Ice and a steel lid. That means a flame from Ember Deep, and mines from the Gloam. O." }
      - type: speaker
        at: [13.4, 2]
        text: The Vault is closed, and the doorman is in storage. All enquiries by post, please.
    solved: { on: mat }
    opens: door
    says: "The Landlord: That is not what the letterbox is for."
    hints:
      - The lummox must reach the plates. You need a flame and a mine, and a way to get them in there.
      - The caged transporter sends shots and fruit into the lodge. They come out going the way that they went in.
      - From above, drop a mine through it. From its left, send flame through it to melt the ice. Then drop a fruit through it.
    solution:
      - { shoot: [7, 2.5], with: mine, from: [7, 0.7], until: { mined: lid } }
      - { shoot: [7, 2.5], with: flame, from: [5.4, 2.5], until: { gone: ice } }
      - { grab: breakfast }
      - { fly: [4.5, 0.8] }
      - { drop: [7, 0.7], until: { thing: breakfast, in: [14, 1, 10, 7] } }
      - { fly: [9.5, 5], until: { on: mat } }

  # The floor of the hall.
  - id: rime-hall
    name: The Sleeper
    at: [50, 45]
    map: |
      ???????????????????????????
      ???????????????????????????
      ???????????????????????????
      ???????????????????????????
      ???????????????????????????
      ???????????????????????????
      ?????7##F??????????????????
      ??????7F???????????????????
      ???????????????????????????
      ???????????????????????????
      ???......................??
      #####################...###
      #####################...###
    things:
      - { type: waypoint, id: waypoint, at: [8.5, 5.5] }
      - { type: landmark, look: sleeper, at: [13, 11] }
      - { type: door, id: door, at: [22.5, 11.25], length: 3, flat: true, until: rime-mains }
      - { type: lamp, at: [5.5, 10.7], until: rime-mains }
      - { type: lamp, at: [20.2, 10.7], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [19, 7], returns: true }
      - { type: glimmer, id: glimmer-2, at: [7, 9], returns: true }
      - type: log
        id: okoro-tenant
        at: [6.4, 5.4]
        title: "Okoro: the last tenant"
        text: >-
          I asked what it was. "The previous tenant," it said. "Very quiet. Never late." I asked how long it had been in the
          ice, and it said, "Since it asked about leaving."
    solved: { in: [0, -6, 27, 17] }

  # The larder, where each case can be thawed, for better or worse.
  - id: rime-frost
    name: The Larder
    at: [82, 39]
    map: |
      ####F.....7####F.....7########
      ##F........................7##
      ............................7#
      .............................#
      .............................#
      .............................#
      ###...##...##...##...##......#
      ###...##...##...##...##...####
      #######################...####
      #######################...####
      #######################...####
    things:
      - { type: waypoint, id: waypoint, at: [1.5, 5.5] }
      - { type: ice, id: ice-1, at: [4.5, 6.4], size: [3, 0.8], until: rime-mains }
      - { type: filch, id: filch, at: [4.5, 7.7], roams: 0 }
      - { type: ice, id: ice-2, at: [9.5, 6.4], size: [3, 0.8], until: rime-mains }
      - { type: stinger, id: stinger-1, at: [9, 7.6], roams: 0 }
      - { type: stinger, id: stinger-2, at: [10, 7.6], roams: 0 }
      - { type: ice, id: ice-3, at: [14.5, 6.4], size: [3, 0.8], until: rime-mains }
      - { type: gulper, id: gulper, at: [14.5, 7.6], roams: 0 }
      - { type: ice, id: ice-4, at: [19.5, 6.4], size: [3, 0.8], until: rime-mains }
      - { type: tick, id: tick, at: [19.5, 7.8], roams: 0 }
      - { type: lamp, at: [7, 0.4], until: rime-mains }
      - { type: lamp, at: [18, 0.4], until: rime-mains }
      - { type: turret, id: turret-1, at: [12.5, 1.4], ammo: frost, until: rime-mains }
      - { type: turret, id: turret-2, at: [24.5, 1.4], ammo: blaster, until: rime-mains }
      - { type: find, id: frost, gives: frost, at: [27.5, 6.3] }
      - type: speaker
        at: [3.5, 1.4]
        text: These residents gave notice. I am keeping them until they have thought it over.
    solved: { armed: frost }
    says: What the ray strikes is still for seven seconds. It falls, it slides, and it is brittle.
    solution:
      - { fly: [27.5, 6.2], until: { armed: frost } }

  # Shows that what is frozen falls, slides, and breaks. The wall is first seen from the hall.
  - id: rime-rink
    at: [82, 50]
    map: |
      #######F....7##F......7...7###
      #####F.....................7##
      ####F.......................##
      ..............................
      ..............................
      ..............................
      #######\............../#######
      ##############################
    things:
      - { type: waypoint, id: waypoint, at: [24.5, 5.5] }
      - { type: lummox, at: [17, 6.5], returns: true }
      - { type: bloat, id: bloat, at: [18.5, 0.4], returns: true }
      - { type: sentry, id: sentry, at: [10, 1.5], roams: 1, until: rime-mains }
      - { type: lamp, at: [10, 0.4], until: rime-mains }
      - { type: rubble, id: wall, at: [2.5, 4.5], size: [1, 3], armour: 280, until: rime-rink }
      - { type: barrel, id: keg, at: [3.5, 5.6], returns: true }
      - { type: sign, at: [5, 5.5], text: "Too hard for any blast, unless it is frozen first. O." }
      - type: log
        id: okoro-sports
        at: [22.8, 5.4]
        title: "Okoro: winter sports"
        text: >-
          Frozen, anything that flies comes down, even a bloat. Anything that walks goes like a puck: I leaned on a lummox, and
          had to go and apologise at the other end of the room.
    solved: { gone: wall }
    solution:
      - { shoot: wall, with: frost, from: [7, 4.5], until: { frozen: wall } }
      - { shoot: keg, with: rocket, from: [7, 4.5], until: { gone: wall } }

  # Joins a gulper's taste for fruit, frost and a plate.
  - id: rime-aviary
    name: Dead Weight
    secret: true
    at: [110, 50]
    map: |
      ###F.....7#####
      ##F.......7####
      ##...........7#
      ..............#
      ..............#
      ..............#
      ###.......#####
      ###.......#####
      ###.......#####
      ######\../#####
      ###############
    things:
      - { type: waypoint, id: waypoint, at: [1, 5.5] }
      - { type: scenery, look: bush, at: [2.3, 5.5] }
      - { type: fruit, id: bait, at: [2.3, 5.8] }
      - { type: grate, id: grate, at: [6.5, 6.12], length: 7, flat: true }
      - { type: gulper, id: gulper, at: [3.8, 7.5], roams: 0.3, returns: true }
      - { type: plate, id: perch, at: [8, 9.93], needs: 10, opens: latch }
      - { type: logic, id: latch, at: [10.5, 7.5], rule: once, opens: door }
      - { type: door, id: door, at: [11.3, 4], length: 4 }
      - { type: find, id: prize, gives: cell, at: [13, 5.3] }
    solved: { gone: prize }
    solution:
      - { grab: bait }
      - { drop: [8.6, 5.4], until: { thing: bait, in: [7, 5.7, 3, 0.3] } }
      - { fly: [8, 3.5], until: { thing: gulper, in: [7, 6, 3, 4] } }
      - { shoot: gulper, with: frost, from: [7, 4], until: { on: latch } }
      - { fly: prize, until: { gone: prize } }

  # Joins frost, the pusher, Tuppence and two plates. No shove carries a lummox to the end of the lane, until it is too cold to
  # dig its heels in.
  - id: rime-curling
    name: The Long Slide
    at: [11, 39]
    map: |
      #######F......7####F.......7######
      ###F..........................7###
      ##F...............................
      ##................................
      ##................................
      ##...###############..............
      ##...#.........................../
      ##...#......................../###
      ##...#..##...#####################
      ##...#####...#####################
      ##...#############################
    things:
      - { type: waypoint, id: waypoint, at: [15.8, 4.5] }
      - { type: grate, id: grate-1, at: [23, 5.88], length: 6, flat: true, armour: 2000 }
      - { type: grate, id: grate-2, at: [26.1, 6.88], length: 2.24, armour: 2000 }
      - { type: lummox, id: stone, at: [24.8, 7.5], armour: 2000, roams: 0 }
      - { type: plate, id: step, at: [11.5, 4.93], opens: bridge }
      - { type: door, id: bridge, at: [11.5, 8.21], length: 3, flat: true, open: true }
      - { type: transporter, at: [10.6, 9.5], to: [22, 7.4] }
      - { type: transporter, at: [12.4, 9.5], to: [22, 7.4] }
      - { type: plate, id: house, at: [7, 8.93], needs: 200, opens: door }
      - { type: door, id: door, at: [3.5, 5.25], length: 3, flat: true }
      - { type: lamp, at: [9, 6.3], until: rime-mains }
      - { type: lamp, at: [16, 6.3], until: rime-mains }
      - type: speaker
        at: [24, 0.5]
        text: The games room is for residents. The equipment prefers not to move, and I respect that.
    solved: { on: house }
    opens: door
    hints:
      - The lummox must cross the pit and reach the far plate. It stops too soon when it is shoved.
      - What is frozen slides. The freezing ray is east of the sleeper's hall.
      - Post Tuppence on the plate above the pit. Freeze the lummox, and shove it from behind with the pusher, twice.
    solution:
      - { send: step, from: [11.5, 3], until: { on: step } }
      - { fly: [27, 5] }
      - { shoot: stone, with: frost, from: [27, 7.3], until: { frozen: stone } }
      - { shoot: stone, with: pusher, from: [27, 7.4], until: { thing: stone, in: [6, 6, 11, 2] } }
      - { fly: [4, 3.5], until: { on: house } }

  # Joins a bloat's lift, frost, the flamer and the pusher. The way to the far chimney leads down, and a bloat only rises, except
  # for the seven seconds that it is frozen. The gap over the grate is a hair too low for the suit.
  - id: rime-siphon
    name: What Goes Down
    at: [3, 50]
    map: |
      F..7###F.....#######...###
      ....###....#########...###
      ....##F............#...###
      ....##.............#...###
      ....##.............#...###
      ....7F........###..F...###
      ..............###\.....###
      ............######\....###
      ###\.......########\...###
      ####\......#########\..###
      ######\...################
      #######...################
      #######...################
    things:
      - { type: waypoint, id: waypoint, at: [11.4, 7.5] }
      - { type: bloat, id: bloat, at: [2.5, 0.4], returns: true }
      - { type: bloat, id: bloat-1, at: [1.4, 0.4], returns: true }
      - { type: turret, id: gun, at: [0.6, 7.6], ammo: blaster, range: 6.5, armour: 280, until: rime-mains }
      - { type: grate, id: grate, at: [14.1, 3.91], length: 2.18, armour: 2000 }
      - { type: ice, id: plug, at: [18, 5.2], size: [2, 0.8] }
      - { type: weight, id: weight, at: [2.2, 7.7] }
      - { type: plate, id: pedal, at: [13, 6.93], needs: 120, opens: burner }
      - { type: furnace, id: burner, at: [21.5, 3.1], size: [3, 0.6], on: false }
      - { type: wind, at: [21.5, 5], size: [3, 4], blows: [0, -9] }
      - { type: rubble, id: rubble, at: [21.5, 2.4], size: [3, 0.8] }
      - { type: boulder, id: boulder, at: [22, 1.3] }
      - { type: plate, id: scale, at: [22, 9.93], needs: 200, opens: door }
      - { type: door, id: door, at: [8.5, 11.25], length: 3, flat: true }
      - { type: lamp, at: [5, 6.2], until: rime-mains }
      - type: speaker
        at: [7.6, 2]
        text: You are letting the warm in. I have asked nicely. I am going to go on asking nicely.
    solved: { on: scale }
    opens: door
    hints:
      - A bloat at the burner in the far chimney would bring the boulder down. But the way there leads downwards.
      - A frozen bloat sinks, and rises again when it thaws. Keep it clear of your flame, and of the gun.
      - >-
        Melt the ice in the cage. Freeze the gun and fetch a bloat. Shove it along the roof until it is over the hole, and
        freeze it. Then put the weight on the plate, to light the burner.
    solution:
      - { shoot: plug, with: flame, from: [13.55, 4] }
      - { shoot: gun, with: frost, from: [6, 7], until: { frozen: gun } }
      - { grab: bloat }
      - { fly: [5, 7] }
      - { drop: [13.1, 3.4], until: { thing: bloat, in: [12, 2, 3, 0.5] } }
      - { shoot: bloat, with: pusher, from: [11.3, 2.5], until: { thing: bloat, in: [18.2, 2, 1, 3] } }
      - { shoot: bloat, with: frost, from: [13.4, 2.5], until: { frozen: bloat } }
      - { shoot: gun, with: frost, from: [5, 7], until: { frozen: gun, in: [0, 0, 6, 9] } }
      - { grab: weight }
      - { drop: [13, 6.1], until: { on: pedal } }
      - { fly: [8.5, 10], until: { on: scale } }

  # Joins frost on water, a porter's errand, a transporter and a draught. Only the porter can lift ice out of the well, and it
  # takes every block up to the stove. Stranded, it will stand by the chute for ever, but it lets go only when it is frozen.
  - id: rime-porter
    name: Butterfingers
    at: [8, 63]
    map: |
      ##...#####################
      #F...7###F..........7#####
      #.........................
      #.........##########......
      #..................#......
      ####\..............#...###
      ###F...................###
      ##......./.#######..######
      ##\...../#.#######..######
      ##########################
    things:
      - { type: waypoint, id: waypoint, at: [7.4, 8.5] }
      - { type: grate, id: grate-1, at: [10, 5.5], length: 3, armour: 2000 }
      - { type: grate, id: grate-2, at: [19.88, 6.5], length: 1, armour: 2000 }
      - { type: grate, id: grate-3, at: [17.4, 5.4], length: 3.2, flat: true, armour: 2000 }
      # Still water, on which frost makes floes.
      - { type: flood, at: [10.5, 8], size: [1, 2], on: true }
      - { type: porter, id: porter, at: [17, 4.88], armour: 2000 }
      - { type: furnace, at: [18.15, 4.9], size: [1.7, 0.7] }
      - { type: transporter, id: lift, at: [17, 6.5], to: [17, 4.8] }
      - { type: plate, id: brake, at: [5, 8.93], opens: lift }
      - { type: wind, at: [17.2, 6.5], size: [2.4, 1], blows: [3, 0] }
      - { type: grate, id: grate-4, at: [17.9, 5.9], length: 0.76, armour: 2000 }
      - { type: plate, id: scale, at: [19, 8.93], needs: 50, opens: door }
      - { type: door, id: door, at: [23, 3.5], length: 3 }
      - { type: lamp, at: [12, 4.3], until: rime-mains }
      - { type: lamp, at: [19, 6.3], until: rime-mains }
      - { type: sign, at: [3.2, 4.5], text: "The ray makes a block of ice out of any water. O." }
      - type: speaker
        at: [6.4, 2.3]
        text: Any ice in the well will be taken up and melted. The porter has never dropped a thing. It has such warm hands.
    solved: { on: scale }
    opens: door
    says: "The Landlord: That will come out of its wages."
    hints:
      - A block of ice would press the plate in the pit. Freeze the well, and watch where the porter takes it.
      - With its transporter off, the porter is left standing in the draught. Nothing that is frozen can keep its grip.
      - Post Tuppence on the near plate. Fire the ray into the well, and freeze the porter once it is stranded with the ice.
    solution:
      - { send: brake, from: [6, 7], until: { on: brake } }
      - { shoot: [10.6, 7.2], with: frost, from: [9.4, 5], until: { thing: porter, in: [10, 4, 6.9, 3] } }
      - { fly: [20.8, 6.4], until: { thing: porter, in: [16.5, 6, 1.5, 1] } }
      - { shoot: porter, with: frost, from: [20.8, 6.4], until: { frozen: porter } }
      - { fly: [22, 3.5], until: { on: scale } }

  # Joins frost on water, floating and a plate. This plate holds its door shut, and the load on it can be lifted only for as long
  # as the explorer stays under it. Ice will stay there for good. The current, which fins shed, keeps the fish out of the way.
  - id: rime-salvage
    name: Salvage
    at: [34, 58]
    map: |
      ########################
      ###################F....
      #######F....7#####F.....
      ####F.........7###......
      ##F............7##....##
      #F....................##
      #.....................##
      ...................../##
      ...............#########
      ...............#########
      ###.....#......#########
      ##......#......#########
      ##......#......#########
      ##......#....###########
      ##...........###########
      ##...........###########
      ##\........./###########
      ########################
    things:
      - { type: waypoint, id: waypoint, at: [8.5, 9.5] }
      - { type: flood, at: [8.5, 14], size: [13, 6], on: true }
      - { type: ice, id: lid, at: [5.5, 10.4], size: [5, 0.8], until: rime-mains }
      - { type: lamprey, id: lamprey, at: [4, 14], roams: 1, returns: true }
      - { type: darter, at: [3, 12], returns: true }
      - { type: wind, at: [8, 15.5], size: [2, 3], blows: [-16, 0] }
      - { type: grate, id: grate, at: [12, 10.12], length: 6, flat: true, armour: 2000 }
      - { type: platform, id: pan, at: [12, 12.66], size: [5.9, 0.4], armour: 2000 }
      - { type: slider, id: slider, at: [12, 12.8], holds: pan, to: [12, 12.2] }
      - { type: weight, id: weight, at: [14, 12.2], armour: 2000 }
      - { type: plate, id: catch, at: [14, 12.93], opens: door }
      - { type: door, id: door, at: [17, 6.5], length: 3, open: true }
      - { type: lamp, at: [10, 2.4], until: rime-mains }
      - { type: lamp, at: [12.5, 14.5], until: rime-mains }
      - { type: sign, at: [1.8, 9.5], text: "The ray makes a floe of any water, even with your head under it. O." }
    solved: { in: [18, 1, 6, 7] }
    opens: door
    hints:
      - The door stays shut while the sunken pan presses its plate. Something must hold the pan up while you leave.
      - Ice floats, and the ray makes ice wherever it meets water.
      - Melt the lid, and mind the lamprey. Dive under the pan, and fire the ray until there are enough floes to lift it.
    solution:
      - { shoot: lid, with: flame, from: [5.5, 8.5] }
      - { shoot: [10.7, 15.8], with: frost, from: [10.7, 16.3], until: { thing: pan, in: [9, 11, 6, 1.55] } }
      - { fly: [19.5, 6] }

  # The passage under the hall.
  - at: [60, 59]
    size: [20, 3]
    things:
      - { type: sentry, id: rime-sentry, at: [8, 1.5], roams: 1, until: rime-mains }
      - { type: lamp, at: [8, 0.4], until: rime-mains }
      - { type: lamp, at: [17, 0.4], until: rime-mains }
      - { type: speaker, at: [10, 0.5], text: Ms Okoro is just below us and is RESTING. There is nothing further along here. }

  # Joins brittleness, a brazier, a cinder and a falling boulder. The cinder that keeps the mains warm is also the only thing that
  # can let the boulder go; and frozen, it is a fuse that leaves time to get down and freeze them.
  - id: rime-mains
    name: The Mains
    music: encounter
    at: [80, 58]
    map: |
      ##############################
      .....7###F....7#######F.7#####
      ...............7######...#####
      .....................#...#####
      ###\..........#####..#...#####
      ####..........7####......#####
      ###F............7#####...#####
      ##F..............#####...#####
      ##...............#####...#####
      ##.............7######...#####
      ............................##
      ............................##
      ............................##
      ####\............#############
      #####\...........#############
      ##############################
    things:
      - { type: waypoint, id: waypoint, at: [15.9, 8.5] }
      - { type: turret, id: high-gun, at: [6.5, 2.4], ammo: blaster, armour: 110, toughness: 0.25, range: 8, opens: alarm, until: rime-mains }
      - { type: turret, id: low-gun, at: [6.6, 14.6], ammo: blaster, armour: 110, toughness: 0.25, range: 10, opens: alarm, until: rime-mains }
      - { type: logic, id: alarm, at: [13, 1.5], opens: shutter }
      - { type: door, id: shutter, at: [16.8, 3.5], length: 1 }
      - { type: wind, at: [17.2, 3.5], size: [5.6, 1], blows: [5.5, 0] }
      - { type: grate, id: grate-1, at: [16.2, 3.15], length: 0.4, armour: 2000 }
      - { type: ice, id: ice, at: [22, 5.5], size: [6, 1], toughness: 0.15, until: rime-mains }
      - { type: boulder, id: hammer, at: [23.5, 4.3] }
      - { type: grate, id: grate-2, at: [17.1, 11.5], length: 3, armour: 2000 }
      - { type: platform, id: link, at: [23.5, 11.5], size: [2.4, 0.7], armour: 1200, toughness: 0.3, until: rime-mains }
      - { type: chain, id: chain-1, at: [17.3, 10.6], holds: link, armour: 10000 }
      - { type: chain, id: chain-2, at: [17.3, 12.4], holds: link, armour: 10000 }
      - { type: chain, id: chain-3, at: [28, 10.6], holds: link, armour: 10000 }
      - { type: chain, id: chain-4, at: [28, 12.4], holds: link, armour: 10000 }
      - { type: furnace, id: heater, at: [23.5, 12.2], size: [3, 1.6], on: false }
      - { type: brazier, id: pilot, at: [14.5, 14.65], burning: true, opens: heater, until: rime-mains }
      - { type: cinder, id: cinder, at: [13.6, 14.75], roams: 0, returns: true }
      - { type: door, id: door, at: [1, 11.5], length: 3, until: rime-mains }
      - { type: lamp, at: [12, 1.4], until: rime-mains }
      - { type: lamp, at: [3, 8], until: rime-mains }
      - { type: lamp, at: [19.5, 10.3], until: rime-mains }
      - { type: lamp, at: [26.5, 10.3], until: rime-mains }
      - { type: lamp, at: [10, 14.7], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [9, 6], after: rime-mains }
      - { type: glimmer, id: glimmer-2, at: [7, 9], after: rime-mains }
      - type: speaker
        at: [8, 1.6]
        text: That is the mains. It is kept warm, it is quite unbreakable, and it is NOT YOURS. Please. I have the whole house to run.
        until: rime-mains
      - type: log
        id: okoro-mains
        at: [1.5, 3.4]
        title: "Okoro: the mains"
        text: >-
          Every lamp, gun and lock above here hangs on one link. Cold, it would crack under that boulder, so it has a heater, and
          the heater has a pilot light. A frozen cinder takes eleven seconds to catch again. I had got that far when it offered me tea.
    solved: { gone: link }
    says: "The Landlord: Who turned out the... Residents will remain calm. Residents will REMAIN."
    hints:
      - The boulder will break the link only while the link is frozen, and the heater thaws it for as long as the brazier burns.
      - The cinder relights the brazier. It would also fit the vent, and melt the ice under the boulder. Frozen, it does both later.
      - >-
        Carry the cinder away from the brazier, freeze it, and put it in the vent. Freeze and rocket both guns, to open the vent.
        Put out the brazier, and keep the link frozen until the boulder falls. If it falls too soon, ring at the waypoint.
    solution:
      - { shoot: low-gun, with: frost, from: [10.5, 10.5], until: { frozen: low-gun } }
      - { grab: cinder }
      - { drop: [11, 14.3], until: { thing: cinder, in: [9, 14.65, 3, 0.35] } }
      - { shoot: cinder, with: frost, from: [12, 13], until: { frozen: cinder } }
      - { grab: cinder }
      - { fly: [12.5, 3] }
      - { drop: [15, 3.3], until: { thing: cinder, in: [15.8, 3, 5, 3] } }
      - { shoot: high-gun, with: frost, from: [11, 3.4], until: { frozen: high-gun } }
      - { shoot: high-gun, with: rocket, from: [9.5, 3.4] }
      - { shoot: low-gun, with: frost, from: [9, 11.5], until: { frozen: low-gun, in: [7, 10, 4, 4] } }
      - { shoot: low-gun, with: rocket, from: [8.5, 12.2] }
      - { shoot: pilot, with: frost, from: [12.6, 13.2], until: { off: pilot } }
      - { shoot: link, with: frost, from: [16.3, 11.5] }

  - id: rime-okoro
    at: [58, 62]
    map: |
      #############...######
      #############...######
      ####F...7##F....7#####
      ##F..............7####
      #F................7###
      #..................7##
      #.....................
      #.....................
      ##\...................
      ####....##############
      ####....##############
      ####....##############
      ####....##############
      ####....##############
    things:
      - { type: waypoint, id: waypoint, at: [18, 8.5] }
      - type: crew
        id: okoro
        at: [12, 8.57]
        title: Okoro, the survey's leader
        text: >-
          You found the off switch. It won't be enough: it has a supply of its own, down in the Freehold, and nothing that we carry
          will dent it. But it is a landlord. It lives by the meter. End it there, and I will count heads upstairs.
      - { type: crate, id: crate, at: [10, 8.6] }
      - { type: lamp, at: [10, 3.4], until: rime-mains }
      - { type: door, id: door, at: [14.5, 0.5], length: 3, flat: true, until: rime-mains }
      - { type: door, id: hatch, at: [6, 9.25], length: 4, flat: true }
    solved: { gone: okoro }
    opens: hatch
    says: "The Landlord: That was my last tenant. Come down, then. Come down and see me about the deposit."
    solution:
      - { fly: [12.5, 8], until: { gone: okoro } }

  - id: rime-exit
    at: [62, 73]
    size: [4, 3]
    solved: { in: [0, 0, 4, 3] }
