# The Sump, whose rule is floating, sinking and currents. The route is a ring, clockwise: through the dry lake, up to the
# mere, east and down to the pump, and home through the same lake, which has filled.
at: [256, 80]

carve:
  # The dry lake: two arms, and a curtain of rock that leaves no way but along its bed.
  - { tunnel: [[4, 40], [10, 40], [18, 41]], radius: 2.2, rough: 0.4 }
  - { cavern: [21, 48], size: [15, 26], rough: 0.6 }
  - { cavern: [31, 59], size: [34, 15], rough: 0.6 }
  - { cavern: [42, 47], size: [13, 30], rough: 0.6 }
  - { rock: [32, 44], size: [7, 28], rough: 0.4 }
  # The way back to the Hollows, and the way up from Ember Deep.
  - { tunnel: [[8, 48], [6, 53], [7, 60], [4, 64]], radius: 1.8, rough: 0.3 }
  - { tunnel: [[6, 63], [8, 69], [13, 72], [23, 73], [24, 76]], radius: 1.7, rough: 0.3 }
  # Up to the mere.
  - { tunnel: [[42, 35], [39, 27], [39, 18], [49, 17]], radius: 2.3, rough: 0.5 }
  - { cavern: [57, 20], size: [26, 21], rough: 0.6 }
  - { tunnel: [[60, 14], [65, 12]], radius: 1.8, rough: 0.3 }
  - { water: [43, 21, 29, 11] }
  # The spring, beyond the race.
  - { cavern: [92, 23], size: [15, 13], rough: 0.5 }
  - { tunnel: [[93, 19], [92.5, 11], [95, 8]], radius: 1.8, rough: 0.3 }
  - { water: [83, 21, 18, 10] }
  # Down from the gale, and from the fish scale to the lock.
  - { cavern: [111, 26], size: [14, 8], rough: 0.5 }
  - { tunnel: [[109.5, 22], [109, 31]], radius: 1.6, rough: 0 }
  - { tunnel: [[122.5, 41], [122.5, 44]], radius: 1.6, rough: 0 }
  # The rift between the lock and the pump.
  - { cavern: [92.5, 56], size: [9, 26], rough: 0.5 }
  - { tunnel: [[87, 54.5], [97, 55]], radius: 1.6, rough: 0 }
  - { water: [87, 62, 11, 9] }

rooms:
  # The shore of the dry lake. The door under it is the way home.
  - id: sump-shore
    at: [7, 38]
    map: |
      ????????????
      ????????????
      ????????????
      ????????????
      ????????????
      ###########F
      #########F??
      ########F???
      ########????
      ?...........
      ?...........
      ??.......???
      ???######\??
      ???#######??
    things:
      - { type: waypoint, id: waypoint, at: [8, 4.5] }
      - { type: door, id: door, at: [5.5, 10.5], length: 3 }
      - type: speaker
        at: [5, 1]
        text: Welcome to the lower ground floor. There was a little damp, but I have had it seen to.
      - { type: sign, at: [8, 11.5], text: "Storm door. Opens at high water, of which there is none. – Marsh" }
    solved: { in: [2, 0, 10, 5] }

  # The bed of the lake, with all that will float when the pump stops.
  - at: [20, 62]
    map: |
      \.....................?/
      #\..................../#
      ########################
      ########################
      ########################
    things:
      - { type: flood, at: [11, -4.5], size: [38, 13], seconds: 7, until: sump-pump }
      - { type: plank, at: [7, 1.7], size: [3.4, 0.6], kg: 120, returns: true }
      - { type: crate, id: sump-crate, at: [6.5, 1], returns: true }
      - { type: ball, id: sump-ball, at: [9.6, 1.7] }
      - { type: scenery, look: bush, at: [15, 1.5] }
      - { type: fruit, id: sump-fruit, at: [15.2, 1.8] }
      - { type: lummox, at: [18.5, 1.5], returns: true }
      - { type: glimmer, id: sump-glimmer-1, at: [11, -2], returns: true }
      - { type: glimmer, id: sump-glimmer-2, at: [13, -2.5], returns: true }
      - { type: lamp, at: [12, -3.3], until: rime-mains }
      - type: log
        id: sump-marsh-isnt
        at: [11.5, 1.4]
        title: "Marsh: the lake that isn't"
        text: >-
          I am standing on a lake bed, thirteen metres under where the water wants to be. Somewhere a pump is taking away a
          river a minute to keep one cellar dry. I built a raft anyway. One should be ready.
      - { type: wind, at: [12, -1.5], size: [14, 5], blows: [-1.5, 0], on: false, until: sump-pump }
      - { type: darter, at: [2, -6], roams: 3, returns: true, after: sump-pump }
      - { type: darter, at: [1, -7], roams: 3, returns: true, after: sump-pump }
      - { type: darter, at: [21, -7], roams: 3, returns: true, after: sump-pump }
      - { type: darter, at: [22, -6], roams: 3, returns: true, after: sump-pump }
      - { type: lamprey, at: [21, -1], returns: true, after: sump-pump }

  # A gun on the way up from the lake.
  - at: [36, 37]
    map: |
      ####F
      ##F??
    things:
      - { type: turret, id: sump-turret, at: [3, -0.4], ammo: blaster, until: rime-mains }
      - { type: sentry, id: sump-sentry-1, at: [3, -11], until: rime-mains }

  # Joins frost, a grate and a current. Nothing can be put into the culvert, but ice can be made there.
  - id: sump-cold-call
    name: Cold Call
    secret: true
    at: [18, 15]
    map: |
      #########F.......7###
      ##F...7#F............
      #....................
      #....................
      ###########.....#####
      ###..#####F.....#####
      ###.............#####
      ####\........../#####
      #####################
    things:
      - { type: bell, id: post, at: [10, 3.5] }
      - { type: grate, id: grate, at: [13.5, 4.12], length: 5, flat: true }
      # Still water, on which frost makes floes.
      - { type: flood, at: [9.5, 7], size: [13, 2], on: true }
      - { type: flood, at: [4, 5.5], size: [2, 1], on: true }
      - { type: wind, at: [10, 6.8], size: [12, 2.4], blows: [-6, 0] }
      - { type: switch, id: switch, at: [4, 5.3], opens: latch }
      - { type: logic, id: latch, at: [6, 4.5], rule: once, opens: door }
      - { type: door, id: door, at: [7.5, 3] }
      - { type: find, id: prize, gives: relic, at: [3.5, 3.2] }
      - type: sign
        at: [17, 3.5]
        text: There is a bell in there, just clear of the water. Nothing fits the grate. I shall come back in the winter. – Marsh
    solved: { gone: prize }
    hints:
      - Freeze the water under the bell, with the ray from Rime Vault.
    solution:
      - { shoot: [13, 6], with: frost, from: [13, 3], patience: 3, until: { on: latch } }
      - { fly: prize, until: { gone: prize } }

  # The mere shows that darters shun the suit, that a lamprey hunts them, and that a fed one sleeps. The race in its east
  # wall beats the boost, and waits for the fins.
  - id: sump-mere
    at: [46, 16]
    map: |
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????/###\???
      ??????????????7###F???
    things:
      - { type: waypoint, id: waypoint, at: [16.5, 3.5] }
      - { type: darter, at: [4, 7], roams: 2, returns: true }
      - { type: darter, at: [5, 8], roams: 2, returns: true }
      - { type: darter, at: [3, 6], roams: 2, returns: true }
      - { type: lamprey, at: [9, 10], returns: true }
      - { type: ball, id: ball, at: [10, 4.8] }
      - { type: sign, at: [15.2, 3.5], text: "The way on is down there, against the race. The Landlord has had my fins. – Marsh" }
      - type: log
        id: marsh-whom
        at: [-3, 4.4]
        title: "Marsh: who eats whom"
        text: >-
          Darters bolt from anything bigger, me included. Lampreys chase darters, and failing that, anyone with wet feet.
          After a meal they sleep like driftwood, and go wherever the water is going.
    solved: { in: [10, 0, 12, 8] }

  # Joins floating, ballast and a current. The raft is too buoyant to push under, and only it fits the slot. The wall that
  # lets it through scrapes its ballast off onto a plate, so a raft that is only shoved under with the pusher is not enough.
  - id: sump-letterbox
    name: The Letterbox
    at: [64, 8]
    map: |
      #####F.........7##########
      ###F............7###F..7##
      #F......................7#
      .........................#
      ...............###########
      ...............###########
      #\....###......#~~~~~~####
      ##~~~~###......#~~~~~~####
      ##~~~~###~~~~~~#~~~~~~####
      ##~~~~###~~~~~~#~~~~~~####
      ##\~~/###~~~~~~~~~~~~~####
      #########~~~~~~###########
      ##########################
    things:
      - { type: bell, id: post, at: [8.3, 5.5] }
      - { type: sign, at: [6.6, 5.5], text: "There is a slot at the bottom of that pool, and a bell beyond it. I do not fit. – Marsh" }
      - { type: crate, id: buoy, at: [4, 8.2], returns: true }
      - { type: weight, id: anchor, at: [4, 10.7], turns: false }
      - { type: rope, id: mooring, at: [4, 10.7], from: anchor, holds: buoy }
      - { type: weight, id: plumb, at: [12.3, 3], turns: false }
      - { type: chain, id: chain, at: [12.3, 0], holds: plumb }
      - { type: plank, id: raft, at: [12, 8], size: [5, 0.4], kg: 145, armour: 1000, turns: false }
      - { type: grate, id: grate, at: [15.5, 10.37], length: 1, flat: true }
      - { type: wind, at: [10.85, 10.87], size: [3.7, 0.26], blows: [16, 0] }
      - { type: wind, at: [15.7, 10.5], size: [6, 1], blows: [16, 0] }
      - { type: wind, at: [19, 8.3], size: [6, 4], blows: [0, -9] }
      - { type: switch, id: bell, at: [17.3, 6.3], opens: rung }
      - { type: logic, id: rung, at: [17.3, 5], rule: once, opens: delivered }
      - { type: plate, id: scale, at: [12, 11.08], width: 5.8, needs: 40, opens: delivered }
      - { type: logic, id: delivered, at: [16, 4.5], rule: once, opens: door }
      - { type: door, id: door, at: [17.5, 3] }
      - type: speaker
        at: [15.5, 2]
        text: Swimming aids are confiscated for your safety. Appeals may be posted through the slot. Postage is by weight.
    solved: { on: delivered }
    forced: door
    opens: door
    hints:
      - Only something flat fits the slot, and only something that floats will rise to the switch.
      - The raft is both, but it must go down before it can come up. One weight is not enough.
      - Drop the hanging weight on the raft with a rocket. Cut the other free of its buoy, and put that on too.
    solution:
      - { shoot: mooring, from: [2.7, 9.2] }
      - { grab: anchor }
      - { fly: [5, 5] }
      - { drop: [10.4, 5.6], until: { thing: anchor, in: [9, 6.1, 6, 4] } }
      - { shoot: chain, with: rocket, from: [8.3, 2] }
      - { fly: [16.5, 3], until: { on: delivered } }

  - id: sump-fins
    at: [82, 9]
    size: [7, 3]
    things:
      - { type: find, id: fins, gives: fins, at: [4, 2] }
    solved: { armed: fins }
    says: Fins shed most of a current.

  - id: sump-race
    at: [67, 20]
    map: |
      ####################
      ~7##################
      ~~~7################
      ~~~~~7##########F~~~
      ~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~
      ~~/#################
      ####################
    things:
      - { type: wind, at: [10, 5], size: [14, 2], blows: [-34, 0] }

  # Joins an upwelling, a chain, floating and the tether. The key is out of every line, but its marker buoy is not.
  - id: sump-pot
    name: The Lobster Pot
    secret: true
    at: [50, 29]
    map: |
      ??????~~~???????
      ?????#~~~#??????
      ######~~~#######
      ######~~~#######
      ######~~~#######
      #####F~~~7######
      #~~~~~~~~~######
      #~~~~~~~~~######
      #####~~~~~######
      #####~~~~~~~~~~#
      #####~~~~~~~~###
      #####\~~~~~~/###
      ################
    things:
      - { type: bell, id: post, at: [9.3, 7.5] }
      - { type: wind, at: [7.5, 3], size: [3, 5], blows: [0, -30] }
      - { type: bars, id: bars, at: [7.5, 8.12], length: 5, flat: true }
      - { type: crate, id: buoy, at: [10.6, 9.36], armour: 1000 }
      - { type: key, id: key, at: [14.2, 9.84] }
      - { type: chain, id: chain, at: [10.6, 9.36], from: buoy, holds: key, armour: 1000 }
      - { type: lock, id: lock, at: [5.4, 6.35], key: key, opens: door }
      - { type: door, id: door, at: [4.5, 7] }
      - { type: find, id: prize, gives: cell, at: [2, 7.2] }
    solved: { gone: prize }
    solution:
      - { shoot: buoy, with: tether, from: [5.6, 7.5], patience: 1, until: { thing: key, in: [5, 8, 6, 4] } }
      - { shoot: key, with: tether, from: [8, 6], patience: 1, until: { thing: key, in: [4, 4, 6, 3.4] } }
      - { grab: key }
      - { fly: [6.1, 7], until: { on: lock } }
      - { fly: prize, until: { gone: prize } }

  # The spring. The gale in its east wall beats the boost, and waits for the tether.
  - id: sump-spring
    at: [86, 17]
    map: |
      ????????????############
      ????????????...7######F.
      ????????????............
      ????????????............
      ??????????7###########..
      ???????????7##########..
    things:
      - { type: wind, at: [18.5, 3], size: [7, 2], blows: [-34, 0], until: sump-gale }
      - { type: sign, at: [12.8, 3.5], text: "The pump's exhaust. Fins are no use in air. I had a line for this, upstairs. – Marsh" }
      - { type: darter, at: [7, 10], roams: 2, returns: true }
      - { type: darter, at: [9, 9], roams: 2, returns: true }
    solved: { in: [3, 0, 12, 6] }

  # Joins the darters' two fears, a grate and bars. The suit must get under them to start them, and can drive them only half
  # of the way. The lamprey drives them the wrong way unless they have passed its kennel.
  - id: sump-sheepdog
    name: One Man and His Lamprey
    at: [95, 4]
    map: |
      ####F.........7###############
      ##F.............7#####F....7##
      #F..........................7#
      .............................#
      ................##############
      ###~~~~~~~~~~~~~##############
      ###~~~~~~~~~~~~~#######~######
      ###~~~~~~~~~~~~~~~~~~~~/######
      ###~~~~~~~~~~~~~~~~~~~/#######
      ###~~~~######~~###############
      ###~~~~#####~~~~##############
      ###\~~~#######################
      ##############################
    things:
      - { type: bell, id: post, at: [11.8, 4.5] }
      - { type: grate, id: grate-1, at: [12, 5.12], flat: true }
      - { type: grate, id: grate-2, at: [5.88, 8.62], length: 3.24 }
      - { type: grate, id: grate-3, at: [6.5, 10.12], length: 1, flat: true }
      - { type: grate, id: grate-4, at: [11, 7.12], length: 10, flat: true }
      - { type: darter, id: darter, at: [6.5, 9.7], roams: 0.3, returns: true }
      - { type: darter, at: [6.5, 9.4], roams: 0.3, returns: true }
      - { type: door, id: kennel, at: [14, 9.21], flat: true }
      - { type: lamprey, id: dog, at: [14, 10.4], roams: 0.4, returns: true }
      - { type: switch, id: whistle, at: [14.6, 1.2], opens: kennel }
      - { type: bars, id: bars, at: [21.7, 8] }
      - { type: switch, id: bell, at: [23.5, 6.6], opens: penned }
      - { type: logic, id: penned, at: [23.5, 5], rule: once, opens: door }
      - { type: door, id: door, at: [18.5, 3] }
      - type: speaker
        at: [9, 0.8]
        text: The ornamental fish are of a nervous disposition. Please do not loom.
    solved: { on: penned }
    forced: door
    opens: door
    hints:
      - A darter could reach that switch. Darters swim straight away from whatever frightens them, so get on their far side.
      - You can drive them only as far as the rock. Something else can go further, if it starts behind them.
      - >-
        Dive under the darters to drive them up, and follow them gently east until they are past the shut kennel. Stay there, and
        shoot its switch.
    solution:
      - { fly: [6.2, 11.2], until: { thing: darter, in: [7, 6, 15, 3] } }
      - { fly: [5.3, 6.4], until: { in: [4, 5, 2, 1.8] } }
      - { fly: [6, 6.5], until: { thing: darter, in: [8.8, 6, 15, 3] } }
      - { fly: [7.3, 6.5], until: { thing: darter, in: [10.1, 6, 14, 3] } }
      - { fly: [8.6, 6.5], until: { thing: darter, in: [11.4, 6, 13, 3] } }
      - { fly: [9.9, 6.5], until: { thing: darter, in: [12.7, 6, 11, 3] } }
      - { fly: [11.2, 6.5], until: { thing: darter, in: [14, 6, 10, 3] } }
      - { fly: [12.5, 6.5], until: { thing: darter, in: [15.3, 6, 9, 3] } }
      - { fly: [13.8, 6.5], until: { thing: darter, in: [16.6, 6, 7, 3] } }
      - { shoot: whistle, from: [14.8, 6.4], until: { on: whistle } }
      - { fly: [15.3, 6.4], until: { on: penned } }

  - id: sump-tether
    at: [114, 5]
    size: [10, 3]
    things:
      - { type: find, id: tether, gives: tether, at: [5, 2] }
      - { type: ball, id: ball, at: [8, 2.7] }
    solved: { armed: tether }
    says: The tether reels in what is loose, and hauls you to what is not.

  # The first use of the tether.
  - id: sump-gale
    at: [98, 17]
    map: |
      ??????????####
      ??????????F..#
      ??????????...#
      ??????????...#
      ??????????...#
    things:
      - { type: waypoint, id: waypoint, at: [1.8, 3.5] }
    solved: { in: [10, 1, 3, 4] }
    hints:
      - Fins are no use in air.
      - The tether hauls you to anything fixed, against any wind. It is beyond the ornamental fish.
    solution:
      - { shoot: [13, 3], with: tether, from: [2.2, 3], until: { in: [10, 1, 3, 4] } }

  # A grotto under the gale, where a snapjaw lives off a lamp.
  - at: [113, 28]
    map: |
      /####
      #####
    things:
      - { type: lamp, at: [3.4, -1.6], until: rime-mains }
      - { type: snapjaw, at: [3, -0.5], returns: true }
      - { type: glimmer, id: sump-glimmer-3, at: [-3, -3], returns: true }
      - { type: glimmer, id: sump-glimmer-4, at: [-2, -4], returns: true }

  # Joins floating, a water level and a lever. The bung is pressed into the only hole by the water under it.
  - id: sump-bung
    name: The Bung
    at: [99, 30]
    map: |
      ######.............#######
      ####F........#..........7#
      ###F.........#...........#
      ###..........#\..........#
      ###..........####..###...#
      ###~~~~~~~~~~#~~~~~~~#...#
      ###~~~~~~~~~~#~~~~~~~#...#
      ###~~~~~~~~~~#~~~~~~~#...#
      ###~~~~~~~~~~~~~~~~~~....#
      ###~~~~~~~~~~~~~~~~~~....#
      ####\~~~~~~~~~~~~~~~/#...#
      ######################...#
    things:
      - { type: bell, id: post, at: [5.5, 2.5] }
      - { type: grate, id: shelf, at: [5, 3.12], length: 4, flat: true }
      - { type: plank, id: bung, at: [18, 5.42], size: [4.6, 0.8], kg: 900, turns: false, armour: 300 }
      - { type: slider, id: guide, at: [18, 5.4], to: [18, 8], holds: bung }
      - { type: plank, id: ballcock, at: [10.6, 5], size: [4.4, 0.36], kg: 220, armour: 300 }
      - { type: hinge, id: stopcock, at: [12.7, 5], holds: ballcock, limits: [-35, 0], between: [-35, -18], opens: latch }
      - { type: logic, id: latch, at: [13.5, 6.5], rule: once, opens: plug }
      - { type: drain, id: plug, at: [3.5, 7.5], rate: 12, on: false }
      - { type: weight, id: weight, at: [6, 10.73] }
      - { type: dam, id: dam, at: [21.5, 9], size: [1, 2], toughness: 3 }
      - { type: lamprey, id: fish, at: [18, 9], roams: 1, returns: true }
      - { type: darter, at: [5, 8], returns: true }
      - { type: darter, at: [7, 8.5], returns: true }
      - { type: lamp, at: [15, 1.4], until: rime-mains }
      - { type: lamp, at: [14.4, 7], until: rime-mains }
      - { type: speaker, at: [12.5, 1.6], text: "The cellar has been stopped up against rising damp. The more it rises, the more it is stopped." }
    solved: { in: [14, 1, 11, 3] }
    forced: dam
    opens: plug
    says: "The Landlord: That water was load-bearing."
    hints:
      - It is the water that holds the bung in its hole. There is too much of it.
      - The float by the wall works a drain, but only when it is pushed well down.
      - Dive onto the far end of the float with the weight in your hands. Or send Tuppence down onto it, or breach the timber.
    solution:
      - { grab: weight }
      - { fly: [6.5, 4] }
      - { fly: [9, 3.2] }
      - { push: [9.2, 8], until: { on: latch } }
      - { drop: [7, 9], until: { thing: weight, in: [3, 10.3, 10, 1] } }
      - { fly: [12, 9.3], until: { thing: bung, in: [16, 6.6, 4, 3] } }
      - { fly: [14.6, 9] }
      - { fly: [14.6, 5.6] }
      - { fly: [18, 5.6] }
      - { fly: [18, 2.5] }
    answers:
      tuppence:
        - { send: [8.8, 10], from: [8.8, 3], until: { on: latch } }
        - { fly: [6, 9] }
        - { fly: [12, 9.3], until: { thing: bung, in: [16, 6.6, 4, 3] } }
        - { fly: [14.6, 9] }
        - { fly: [14.6, 5.6] }
        - { fly: [18, 5.6] }
        - { fly: [18, 2.5] }
      rockets:
        - { fly: [6, 9] }
        - { shoot: dam, with: rocket, from: [13, 9.3] }

  # A fight, with a barrel to help. The hatch to the lock is held by all three guards.
  - id: sump-guard
    at: [104, 43]
    map: |
      ####F.........7##F...
      ##F..................
      #F...................
      #..........7##F......
      #....................
      ###\............/#...
      ####\........../##...
      ##################...
    things:
      - { type: waypoint, id: waypoint, at: [17.5, 4.5] }
      - { type: turret, id: gun, at: [2, 4.6], range: 6, toughness: 0.5, opens: cleared, until: rime-mains }
      - { type: sentry, id: upper, at: [6, 1.5], roams: 1, opens: cleared, until: rime-mains, wild: true }
      - { type: sentry, id: lower, at: [9, 5.5], roams: 1, opens: cleared, until: rime-mains, wild: true }
      - { type: drain, at: [19.5, 6.5], rate: 12 }
      - { type: drain, at: [10.5, 6.5], rate: 12 }
      - { type: barrel, id: barrel, at: [5.6, 6.6] }
      - { type: logic, id: cleared, at: [17, 7.5], rule: once, opens: hatch }
      - { type: door, id: hatch, at: [19.5, 7.3], length: 3, flat: true }
      - type: speaker
        at: [18, 0.8]
        text: That was not the way in. Security will now have a word.
    solved: { on: cleared }
    forced: hatch
    opens: hatch
    solution:
      - { shoot: lower, with: rocket, from: [13.5, 5.3] }
      - { shoot: upper, with: rocket, from: [10, 2] }
      - { shoot: gun, with: rocket, from: [5.5, 2.8] }

  # Joins a water level, floating, the tether and a plate. The boulder cannot be lifted, but the barge can be brought to it:
  # over the wall at high water, and down to the quay at low.
  - id: sump-lock
    name: Heavy Goods
    at: [97, 51]
    map: |
      #####F.......7F.....7###...#
      ###F.................7#F...#
      ##F........................#
      ...........................#
      .../#...................../#
      ########............########
      ########............########
      ########...../#.....########
      #######F.....##.....########
      ####.........##.....########
      ####.........##.....########
      ########.....##.....########
      ########.....##.....########
      ############################
    things:
      - { type: bell, id: post, at: [25.2, 4.5] }
      - { type: flood, id: water, at: [12.5, 9.07], size: [15, 7.86], seconds: 1.6 }
      - { type: flood, id: backwater, at: [4.5, 10], size: [1, 2], seconds: 0.8 }
      - { type: switch, id: valve, at: [14, 1.2], opens: [water, backwater] }
      - { type: plank, id: barge, at: [17.5, 11.87], size: [4.7, 1.96], kg: 900, armour: 1000, turns: false }
      - { type: boulder, id: boulder, at: [5.3, 10.3], turns: false }
      - { type: turret, id: gun, at: [22.5, 4.6], ammo: blaster, range: 6, toughness: 0.5, until: rime-mains }
      - { type: plate, id: scale, at: [6, 4.93], needs: 400, opens: door }
      - { type: door, id: door, at: [1.5, 4] }
      - { type: sign, at: [24, 4.5], text: "What you reel in arrives. I have the bruise. – Marsh" }
      - type: speaker
        at: [22, 3]
        text: The pump room is not part of your tour. I must ask you to stop touching the plumbing.
    solved: { on: scale }
    forced: door
    opens: door
    hints:
      - Only the boulder is heavy enough for the plate. You cannot lift it, but water can lift a barge.
      - The barge clears the wall at high water, and lies level with the boulder at low water. The tether drags either.
      - >-
        Fill the lock, and tow the barge west. Drain it, and drag the boulder aboard.
        Fill it again, and drag the boulder ashore.
    solution:
      - { shoot: valve, until: { on: valve } }
      - { shoot: gun, with: rocket, from: [18, 3] }
      - { fly: [12, 3.5], until: { thing: barge, in: [8, 3, 12, 3] } }
      - { shoot: barge, with: tether, from: [7, 4.3], patience: 0.6, until: { thing: barge, in: [8, 3, 2.7, 4] } }
      - { shoot: valve, from: [8.5, 3], until: { off: valve } }
      - { shoot: boulder, with: tether, from: [12.4, 10.2], patience: 0.6, until: { thing: boulder, in: [8.9, 8, 4, 4] } }
      - { shoot: valve, from: [12.5, 6], until: { on: valve } }
      - { fly: [8, 2], until: { thing: boulder, in: [8, 2, 6, 4] } }
      - { shoot: boulder, with: tether, from: [8, 2], patience: 0.6, until: { thing: boulder, in: [1, 2, 8.5, 2.3] } }
      - { shoot: boulder, with: tether, from: [4.5, 2.8], patience: 1, until: { thing: boulder, in: [5, 3, 1.6, 2] } }

  # The rift, with a stepping stone and a sentry.
  - at: [91, 56]
    map: |
      7#F
    things:
      - { type: sentry, id: sump-sentry-2, at: [1.5, -7], until: rime-mains }
      - { type: darter, at: [1, 8], returns: true }
      - { type: darter, at: [2, 9], returns: true }
      - type: log
        id: sump-marsh-pump
        at: [1.5, -0.6]
        title: "Marsh: the pump"
        text: >-
          Found it. No off switch, only a cut-out, deep in the intake where nothing fatter than an eel could go. The eels know
          better. They swim out again every time, as long as they are awake.

  # Joins feeding, sleep, a current, a plate and the tether. Only a lamprey fits the intake, and only a sleeping one stays in it.
  # What is smaller drops through the bars, and is sent back to the tank.
  - id: sump-pump
    name: The Pump
    at: [57, 47]
    music: encounter
    map: |
      ####F..........7###############
      ................7####F....7####
      ...........................7###
      ###.........................7##
      ###..........................7#
      ###...........................7
      ###................#....#......
      ###................#\../#......
      ###................7#..#F......
      ###.........................###
      ###.........................###
      ###\........................###
      ##################F~~~~~~######
      ########~~######~~~~~~~~~######
      ########~~#####F~~~~~~~~~~~~~##
      ########~~####F~~~~~~~~~~~~~~##
      ########~~~~~~~~~~~~~~~~~~~~~##
      ###########~~##################
      ###########~~##################
      ###############################
    things:
      - { type: waypoint, id: waypoint, at: [16.4, 11.5] }
      - { type: landmark, look: pump-wheel, at: [10, 12] }
      - { type: flood, id: tank, at: [22, 7.3], size: [4, 2.2], on: true, seconds: 1 }
      - { type: door, id: hatch, at: [22, 8.6], flat: true }
      - { type: plate, id: feeder, at: [26.6, 11.93], opens: [tank, hatch] }
      - { type: darter, at: [21.5, 7], roams: 0.6, returns: true }
      - { type: darter, at: [22.5, 7.4], roams: 0.6, returns: true }
      - { type: darter, at: [22, 6.7], roams: 0.6, returns: true }
      - { type: lamprey, id: eel, at: [21.5, 14], roams: 1.5, returns: true }
      - { type: lamprey, id: mate, at: [23, 15.5], roams: 1.5, returns: true }
      - { type: grate, id: grate-1, at: [25.12, 15.12], length: 2.24 }
      - { type: weight, id: counterweight, at: [27.6, 16.74] }
      - { type: plate, id: pan, at: [14.4, 11.93], needs: 120, opens: screen }
      - { type: door, id: screen, at: [13.6, 16.5], length: 1 }
      - { type: grate, id: grate-2, at: [11.7, 16.12], length: 3.4, flat: true }
      - { type: bars, id: bars, at: [12, 17.12], flat: true }
      - { type: transporter, at: [11.6, 18.2], to: [22, 6.8] }
      - { type: wind, at: [14.25, 16.5], size: [7.5, 4], blows: [-8.5, 3], until: sump-pump }
      - { type: wind, at: [10.9, 16.5], size: [3, 1], blows: [-20, 8], until: sump-pump }
      - { type: wind, at: [8.7, 15], size: [1.4, 4], blows: [0, -20], until: sump-pump }
      - { type: switch, id: cutout, at: [9, 13.3], opens: stopped }
      - { type: logic, id: stopped, at: [9, 12.5], rule: once, opens: door }
      - { type: door, id: door, at: [1.5, 2] }
      - { type: flood, at: [15.5, 10.6], size: [25, 2.8], seconds: 8, until: sump-pump }
      - type: speaker
        at: [27.5, 5]
        text: That pump has run for nine thousand years without a fault. The lampreys have been here nearly as long, and are less reliable.
    solved: { on: stopped }
    opens: door
    says: "The Landlord: What have you put in it? The carpets! Oh, the carpets."
    hints:
      - The cut-out is at the end of the intake. Only a lamprey is both thin enough to get in and too big for the fish trap.
      - A lamprey swims out of a current while it is awake. The intake's screen wants the caged weight on the plate above it.
      - >-
        Leave Tuppence on the plate to empty the tank. While the lampreys sleep, tether the weight out under its grate and carry
        it to the other plate. Then tow a sleeper to the mouth of the intake.
    solution:
      - { send: feeder, from: [26.6, 10], until: { on: feeder } }
      - { fly: [24.4, 11], until: { asleep: eel } }
      - { shoot: counterweight, with: tether, from: [23.8, 16.4], patience: 0.6, until: { thing: counterweight, in: [16, 12, 9, 5] } }
      - { grab: counterweight }
      - { fly: [19.8, 11] }
      - { drop: [14.4, 11], until: { thing: counterweight, in: [13, 11.4, 3, 1] } }
      - { shoot: eel, with: tether, from: [15.4, 15.9], patience: 0.8, until: { asleep: eel, thing: eel, in: [8, 14.5, 9.3, 3] } }
      - { fly: [20, 11] }
      - { fly: [4, 2], until: { on: stopped } }

  - id: sump-marsh
    at: [47, 45]
    map: |
      ?###F..7##
      ?##F....7#
      ?#F......#
      ..........
      ..........
      ?#########
      ??########
    things:
      - type: crew
        id: marsh
        look: marsh
        until: freehold-last-words
        at: [5, 4.57]
        title: Marsh, the survey's hydrologist
        text: >-
          You stopped it with a fish? Three weeks I spent on the wiring. Listen: that is the lake coming home, here and under
          the great cap. The storm door will have opened. Keep the fins, and take the bed of the lake.
      - { type: door, id: hatch, at: [1.5, 4] }
    solved: { in: [2.5, 1, 6, 4] }
    scene:
      beats:
        - { thing: player, to: [7.5, 4.3], seconds: 0.8 }
        - { thing: marsh, who: marsh, says: "You stopped it with a fish. Three weeks I spent on that wiring." }
        - { thing: marsh, to: [3, 4.57], seconds: 1.6 }
        - { cue: rumble, who: marsh, says: "Hear that? That is the lake coming home. I was the only dry thing in it." }
        - { thing: marsh, to: [5.6, 4.57], seconds: 1.4 }
        - { removes: marsh, who: marsh, says: "The storm door will have opened. Keep the fins. I never liked water." }
    opens: [hatch, sump-shore.door]
    says: "The Landlord: Dr Marsh's deposit will not be returned."
    solution:
      - { fly: [5, 4], until: { gone: marsh } }

  # A store cupboard, sealed until the mains are cut.
  - at: [25, 70]
    map: |
      ?###F..7##
      ?#F......#
      .........#
      .........#
      ??########
    things:
      - { type: door, id: sump-door, at: [2.5, 3], until: rime-mains }
      - { type: find, id: sump-plating, gives: plating, at: [7.5, 3.2] }
      - type: log
        id: sump-landlord-order
        at: [5, 3.4]
        title: "The Landlord: works order"
        text: >-
          Tenant in 4B reports a drip. Pump installed. Tenant in 4B has not been seen for nine thousand years. Pump to run until
          tenant confirms that the drip has stopped.

  - id: sump-exit
    at: [3, 58]
    size: [7, 9]
    solved: { in: [0, 2, 7, 7], gone: sump-marsh.marsh }
