# Rime Vault, whose rule is that cold stills, and makes brittle. The door lets the explorer down into the sleeper's hall. A loop
# to the east has the freezing ray; then the route goes west, down and back under the hall to the mains. crossroads.yaml has
# the top of the cell. The Vault's ice is kept by the mains too, so all that is stored here wakes when they are cut.
at: [128, 160]
# It takes frost and a dozen mines.
grade: { armour: 900, health: 3000 }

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
      - { type: bell, id: post, at: [12.7, 5.5] }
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
      - { type: platform, id: lid, at: [18, 6.2], size: [3.96, 0.4], toughness: 0.06, turns: false }
      - { type: grate, id: grate-2, at: [16.15, 6.53], length: 0.3, flat: true }
      - { type: grate, id: grate-3, at: [19.85, 6.53], length: 0.3, flat: true }
      - { type: plate, id: doormat, at: [18, 8.93], width: 3.9, needs: 100, opens: door }
      - { type: door, id: door, at: [9, 6.25], length: 4, flat: true }
      - { type: lamp, at: [16.5, 1.4], until: rime-mains }
      - { type: sign, at: [5.6, 5.5], text: "Ice, and a steel lid. Nothing on this floor will touch either. I have gone east, and Lindqvist west. – Okoro" }
      - type: speaker
        at: [13.4, 2]
        text: The Vault is closed, and the doorman is in storage. All enquiries by post, please.
    solved: { on: doormat }
    forced: door
    opens: door
    says: "The Landlord: That is not what the letterbox is for."
    hints:
      - The lummox must reach the plate. You need a flame and a mine, and a way to get them in there.
      - The caged transporter sends shots and fruit into the lodge. They come out going the way that they went in.
      - From above, drop a mine through it. From its left, send flame through it to melt the ice. Then drop a fruit through it.
    solution:
      - { shoot: [7, 2.5], with: mine, from: [7, 0.7], until: { mined: lid } }
      - { shoot: [7, 2.5], with: flame, from: [5.4, 2.5], until: { gone: ice } }
      - { grab: breakfast }
      - { fly: [4.5, 0.8] }
      - { drop: [7, 0.7], until: { thing: breakfast, in: [14, 1, 10, 7] } }
      - { fly: [9.5, 5], until: { on: doormat } }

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
      - { type: bell, id: post, at: [1.5, 5.5] }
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
      - { type: bell, id: post, at: [24.5, 5.5] }
      - { type: lummox, at: [17, 6.5], returns: true }
      - { type: bloat, id: bloat, at: [18.5, 0.4], returns: true }
      - { type: sentry, id: sentry, at: [10, 1.5], roams: 1, until: rime-mains }
      - { type: lamp, at: [10, 0.4], until: rime-mains }
      - { type: rubble, id: wall, at: [2.5, 4.5], size: [1, 3], armour: 280, until: rime-rink }
      - { type: barrel, id: keg, at: [3.5, 5.6], returns: true }
      - { type: sign, at: [5, 5.5], text: "Too hard for any blast. Everything else in here snaps like a biscuit. – Okoro" }
      - type: log
        id: okoro-sports
        at: [22.8, 5.4]
        title: "Okoro: winter sports"
        text: >-
          Frozen, anything that flies comes down, even a bloat. Anything that walks goes like a puck: I leaned on a lummox, and
          had to go and apologise at the other end of the room.
    solved: { gone: wall }
    hints:
      - What is frozen is brittle.
      - Freeze the wall, and set off the keg before it thaws.
    solution:
      - { shoot: wall, with: frost, from: [7, 4.5], until: { frozen: wall } }
      - { shoot: keg, with: rocket, from: [7, 4.5], until: { gone: wall } }

  # Joins lift, frost and a heavy fall. Five bloats hold up a stone, and a shot among them would set them all off.
  - id: rime-aviary
    name: Dead Weight
    secret: true
    at: [110, 50]
    map: |
      ####.......####
      ###F.......7###
      ##F.........###
      ............###
      ............###
      .........../###
      ######...######
      ######...######
      ######...######
      ######......7##
      ######\...../##
      ###############
    things:
      - { type: bell, id: post, at: [1, 5.5] }
      - { type: pillar, id: stone, at: [7.5, 2.6], size: [1, 1], kg: 150, turns: false, armour: 300 }
      - { type: bloat, id: bloat-1, at: [5.9, 0.45] }
      - { type: bloat, id: bloat-2, at: [6.7, 0.45] }
      - { type: bloat, id: bloat-3, at: [7.5, 0.45] }
      - { type: bloat, id: bloat-4, at: [8.3, 0.45] }
      - { type: bloat, id: bloat-5, at: [9.1, 0.45] }
      - { type: chain, id: string-1, at: [7.5, 2.6], from: stone, holds: bloat-1 }
      - { type: chain, id: string-2, at: [7.5, 2.6], from: stone, holds: bloat-2 }
      - { type: chain, id: string-3, at: [7.5, 2.6], from: stone, holds: bloat-3 }
      - { type: chain, id: string-4, at: [7.5, 2.6], from: stone, holds: bloat-4 }
      - { type: chain, id: string-5, at: [7.5, 2.6], from: stone, holds: bloat-5 }
      - { type: rubble, id: floor, at: [7.5, 8.6], size: [3, 0.8], armour: 400, toughness: 0.8 }
      - { type: find, id: prize, gives: cell, at: [11.5, 10.2] }
    solved: { gone: prize }
    solution:
      - { shoot: floor, with: frost, from: [6.6, 5.5], until: { frozen: floor } }
      - { shoot: bloat-3, from: [2.5, 4], until: { gone: floor } }
      - { fly: prize, until: { gone: prize } }

  # Joins frost, friction and a shove. The stone fills the lane, and is too heavy to slide until it is frozen. The bullhead can
  # do the shoving, or break it by degrees, and so can mines.
  - id: rime-stone
    name: The Long Slide
    at: [11, 39]
    map: |
      ######################.........###
      ###################F...........7##
      ##################F...............
      ##F....7##########................
      ##......7#########................
      ##................................
      ##............................####
      ##............................####
      ##...#....########################
      ##...#....########################
      ##...#....########################
    things:
      - { type: bell, id: post, at: [31.5, 5.5] }
      - { type: pillar, id: stone, at: [16.4, 6.54], size: [2.6, 2.9], kg: 1000, turns: false, toughness: 1.2 }
      - { type: bullhead, id: ram, at: [23.5, 7.5], roams: 0.5, toughness: 4, returns: true }
      - { type: lamp, at: [13, 5.3], until: rime-mains }
      - { type: lamp, at: [22, 1.4], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [23, 2.5], returns: true }
      - { type: glimmer, id: glimmer-2, at: [12, 6], returns: true }
      - type: speaker
        at: [28, 0.5]
        text: The games room is for residents. The equipment prefers not to move, and I respect that.
    solved: { in: [2, 3, 8, 5] }
    hints:
      - A shove hardly moves that stone. What would make it slippery?
      - What is frozen slides, and the freezing ray is east of the sleeper's hall. The bullhead would love to help.
      - Freeze the stone, and shove it down the lane with the pusher. Or let the bullhead batter it, or use mines.
    solution:
      - { shoot: stone, with: frost, from: [22, 5.3], until: { frozen: stone } }
      - { shoot: stone, with: pusher, from: [20, 5.5], until: { thing: stone, in: [5, 5, 5.5, 6] } }
      - { fly: [5, 5.5] }
    answers:
      bullhead:
        - { fly: [18.3, 6.45], until: { hurt: stone, below: 0.6 } }
        - { fly: [17.8, 6.45], until: { hurt: stone, below: 0.3 } }
        - { fly: [17.5, 6.45], until: { gone: stone } }
        - { fly: [5, 5.5] }
      mines:
        - { shoot: stone, with: mine, from: [22.5, 5] }
        - { fly: [5, 5.5] }

  # Joins a spring, a drain, frost and floating. The gate is timber, and would rise if the water ever stayed.
  - id: rime-damp
    name: Rising Damp
    at: [3, 50]
    map: |
      ##########...##.##########
      ######F......7#.##F....7##
      ####F.........#.#F......7#
      ###...........#.#........#
      #######.......#.#....#...#
      #######..............#...#
      #######..............#...#
      #######~~~~~~~~~~~~~~#...#
      #######~~~~~##########...#
      ######################...#
      #######F.................#
      #######................./#
      #######...################
    things:
      - { type: waypoint, id: waypoint, at: [5, 3.5] }
      - { type: plank, id: gate, at: [15.5, 6.2], size: [0.96, 3.56], kg: 700, turns: false, toughness: 25, until: rime-damp }
      - { type: slider, id: runners, at: [15.5, 6.2], to: [15.5, 3], holds: gate }
      - { type: spout, id: spring, at: [7.5, 5.5], rate: 6, until: rime-damp }
      - { type: drain, id: gully, at: [10.5, 8.5], rate: 6, armour: 100, toughness: 0.3, until: rime-damp }
      - { type: drain, at: [20.5, 4.5], rate: 12 }
      - { type: lamp, at: [8, 1.4], until: rime-mains }
      - { type: lamp, at: [21, 1.4], until: rime-mains }
      - { type: flitter, id: flitter-1, at: [20, 2.5], roams: 2, returns: true }
      - { type: flitter, id: flitter-2, at: [22, 3], roams: 2, returns: true }
      - { type: glimmer, id: glimmer, at: [9, 2.5], returns: true }
      - type: speaker
        at: [13.4, 2.5]
        text: There is no damp on this floor. It comes in, and it is shown straight out again.
    solved: { in: [17, 1, 8, 4] }
    says: "The Landlord: That is condensation. It is caused by tenants breathing."
    hints:
      - The gate is far too heavy to lift, but it is made of wood.
      - The basin would fill, if the water had nowhere to go.
      - Freeze the water over the drain, and dive under the gate once it has floated. A mine on the drain does as well.
    solution:
      - { shoot: [10.5, 7.1], with: frost, from: [10.5, 4.5], patience: 3, until: { thing: gate, in: [15, 2, 1, 3.1] } }
      - { fly: [14, 7.5] }
      - { fly: [18, 7.5] }
      - { fly: [19.5, 2.5] }
    answers:
      mine:
        - { shoot: [10.5, 8.8], with: mine, from: [10.5, 3.5], patience: 12, until: { thing: gate, in: [15, 2, 1, 3.1] } }
        - { fly: [14, 7.5] }
        - { fly: [18, 7.5] }
        - { fly: [19.5, 2.5] }

  # Needs a moth from the Gloam, by way of the Cold Store. The brush that holds up the boulder is round a corner from any flame.
  - id: rime-flue
    name: Fire by Post
    at: [8, 63]
    map: |
      ##...###########....######
      #F...............##...####
      #........##########.......
      #........7#########...#...
      #\........##########..#...
      ####.......7########..#...
      ###F......................
      ##F...................../#
      ##\...../#################
      ##########################
    things:
      - { type: bell, id: post, at: [5, 8.5] }
      - { type: bars, id: bars, at: [8.6, 1.5], length: 1 }
      - { type: wind, at: [12, 1.5], size: [10, 1], blows: [4, 0] }
      - { type: wind, at: [16.5, 1.4], size: [1, 1.2], blows: [0, -4] }
      - { type: wind, at: [17.6, 0.5], size: [3.2, 1], blows: [4, 0] }
      - { type: wind, at: [19.5, 1.5], size: [1, 3], blows: [0, 4] }
      - { type: furnace, id: flame, at: [14.5, 1.5], size: [3, 1] }
      - { type: grate, id: grate, at: [22.2, 2.5], length: 1 }
      - { type: thicket, id: brush, at: [20.5, 3.3], size: [3, 1.4], toughness: 1.5, until: rime-flue }
      - { type: pillar, id: ram, at: [21, 1.8], size: [1.7, 1.56], kg: 1500, turns: false, armour: 2000, until: rime-flue }
      - { type: rubble, id: wall, at: [21, 6.9], size: [2, 2.2], armour: 1100, until: rime-flue }
      - { type: lamp, at: [15, 6.3], until: rime-mains }
      - { type: filch, at: [14, 7.7], roams: 1, returns: true }
      - { type: sign, at: [7, 8.5], text: "Lindqvist would know what to do. She has been on about the moths all week. – Okoro" }
      - type: speaker
        at: [6.4, 1.3]
        text: Nothing that burns is kept on this floor. I had the moths moved to the Night Garden, and I have slept much better.
    solved: { gone: wall }
    says: "The Landlord: I had them moved. I distinctly had them moved."
    hints:
      - The stone would break the wall, if the brush under it burned. The flue leads there, past a flame.
      - Only something small fits the bars, and only a moth would catch. There are moths in the Gloam, west of the Cold Store.
      - Remember this place, cross the Cold Store, pocket a moth beyond the blizzard, teleport back, and let it go at the bars.
    solution:
      - { travel: [-86, 52] }
      - { pocket: night-light-moth-1 }
      - { travel: [5, 4] }
      - { unpocket: night-light-moth-1, from: [7.9, 1.5] }
      - { drop: [8.1, 1.45], until: { burning: brush } }
      - { wait: true, from: [14, 6.5], until: { gone: wall } }

  # Joins frost on water, floating and a slider. The sunken pan lies across the way on. Ice and Tuppence will lift it, and so will the boost,
  # just; mines sink it for good, among the lampreys.
  - id: rime-floes
    name: Salvage
    at: [34, 58]
    map: |
      ########################
      ###################F....
      #######F....7#####F.....
      ####F.........7###......
      ##F............7##....##
      #F..............#F.../##
      #...............#.../###
      .............../#...####
      ...............##...####
      ...............##...####
      ###......#.....##...####
      ##.......#.....##...####
      ##.......#..........####
      ##.......#.....#########
      ##.............#########
      ##.............#########
      ##\.........../#########
      ########################
    things:
      - { type: bell, id: post, at: [1.5, 9.5] }
      - { type: flood, at: [11, 13.6], size: [18, 6.8], on: true }
      - { type: ice, id: lid, at: [6, 10.2], size: [6, 0.8], until: rime-mains }
      - { type: lamprey, id: lamprey, at: [3.5, 14], roams: 1, returns: true }
      - { type: darter, at: [4, 12], returns: true }
      - { type: darter, at: [6, 12.5], returns: true }
      - { type: pillar, id: pan, at: [12.5, 12.55], size: [4.96, 1], kg: 540, turns: false, toughness: 2, until: rime-floes }
      - { type: slider, id: runners, at: [12.5, 12.55], holds: pan, to: [12.5, 11.3] }
      - { type: lamp, at: [10, 2.4], until: rime-mains }
      - { type: lamp, at: [12.5, 16.5], until: rime-mains }
      - { type: glimmer, id: glimmer, at: [10, 4], returns: true }
      - { type: sign, at: [2.6, 9.5], text: "Salvage rights to whoever can raise it. I have a bad back. – Okoro" }
    solved: { in: [17, 4, 4, 7] }
    hints:
      - The sunken slab lies across the way on. It could slide upwards.
      - Ice floats, and the ray makes ice wherever it meets still water.
      - Melt the lid, dive under the slab, and make six floes, and send Tuppence to help them. Or boost it up with your shoulders, or mine it.
    solution:
      - { shoot: lid, with: flame, from: [5.5, 8.5] }
      - { shoot: [10.6, 15.8], with: frost, from: [10.6, 16.3], until: { any: floe, in: [10, 13, 1.6, 1] } }
      - { send: [13.2, 10], from: [13.2, 15.5] }
      - { shoot: [11.6, 15.8], with: frost, from: [11.6, 16.3], until: { thing: pan, in: [9, 10, 6, 2.1] } }
      - { fly: [14.5, 14.5] }
      - { push: [14.8, 10], until: { in: [14, 10, 2, 2.56] } }
      - { push: [18.5, 12.3] }
      - { fly: [18.5, 8] }
    answers:
      shoulders:
        - { shoot: lid, with: flame, from: [5.5, 8.5] }
        - { fly: [14.5, 14] }
        - { push: [14.8, 10], boost: true, until: { in: [14, 10, 2, 2.56] } }
        - { push: [18.5, 12.3], boost: true }
        - { fly: [18.5, 8] }
      mines:
        - { shoot: lid, with: flame, from: [5.5, 8.5] }
        - { shoot: pan, with: mine, from: [12.5, 7] }
        - { fly: [18.5, 8] }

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
      - { type: platform, id: link, at: [23.5, 11.5], size: [2.4, 0.7], armour: 1200, toughness: 0.3, until: rime-mains, turns: false }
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
        Put out the brazier, and keep the link frozen until the boulder falls. If it falls too soon, ring the bell.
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
        look: okoro
        until: freehold-last-words
        at: [12, 8.57]
        title: Okoro, the survey's leader
        text: >-
          You found the off switch. It won't be enough: it has a supply of its own, down in the Freehold, and nothing that we carry
          will dent it. But it is a landlord. It lives by the meter. End it there, and I will count heads upstairs.
      - { type: crate, id: crate, at: [10, 8.6] }
      - { type: lamp, at: [10, 3.4], until: rime-mains }
      - { type: door, id: door, at: [14.5, 0.5], length: 3, flat: true, until: rime-mains }
      - { type: door, id: hatch, at: [6, 9.25], length: 4, flat: true }
    solved: { in: [8, 5, 8, 4] }
    scene:
      beats:
        - { thing: player, to: [14.6, 8.3], seconds: 0.7 }
        - { thing: okoro, who: okoro, says: "How many of mine have you found?" }
        - { who: tuppence, says: "Enough to make a queue for the kettle." }
        - { thing: okoro, to: [9, 8.57], seconds: 2.2 }
        - { who: okoro, says: "Good. I shall just look at this wall for a moment." }
        - { thing: okoro, to: [13, 8.57], removes: okoro, who: okoro, says: "It has a supply of its own, in the Freehold. End it there, and I will count heads upstairs." }
    opens: hatch
    says: "The Landlord: That was my last tenant. Come down, then. Come down and see me about the deposit."
    solution:
      - { fly: [12.5, 8], until: { gone: okoro } }

  - id: rime-exit
    at: [62, 73]
    size: [4, 3]
    solved: { in: [0, 0, 4, 3] }
