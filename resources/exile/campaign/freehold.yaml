# The Freehold, whose rule is that machines obey, whoever gives the order. The route goes west from the meter, winds down
# through the works and back east to the Landlord. The way out is its flue, which ends one wall away from the way in.
at: [128, 240]

carve:
  # The back stairs, from By Air down to the ice machine, and on down to the stores.
  - { tunnel: [[9, 14.5], [6, 16], [6, 30], [6, 38], [9, 39]], radius: 1.9, rough: 0 }
  - { tunnel: [[37, 39.5], [41, 40], [41, 50]], radius: 1.9, rough: 0 }
  # The reservoir, and the riser from it.
  - { cavern: [62, 68], size: [36, 14], rough: 0.5 }
  - { tunnel: [[42, 66.5], [50, 66]], radius: 1.9, rough: 0 }
  - { tunnel: [[48, 66], [47, 58], [47, 43], [51, 41.5]], radius: 1.9, rough: 0 }
  - { water: [44, 70, 38, 7] }
  # From Skittles up to the meter.
  - { tunnel: [[80.5, 32], [80.5, 37]], radius: 1.6, rough: 0 }

rooms:
  # Shows that a shot goes through a transporter, and keeps its heading.
  - id: freehold-porch
    at: [53, 3]
    map: |
      ########......####
      ##F...........####
      ##............####
      ##............####
      ##...............#
      ##............####
      ##............####
      ##...#############
      ##...##....#######
      ##...#############
    things:
      - { type: waypoint, id: waypoint, at: [8.5, 6.5] }
      - { type: grate, id: grate, at: [14.15, 4.5], length: 1 }
      - { type: transporter, at: [15.5, 4.5], to: [9.4, 8.5] }
      - { type: switch, id: bell, at: [10.5, 8.5], opens: hatch }
      - { type: door, id: hatch, at: [3.5, 7.25], length: 3, flat: true }
      - { type: lamp, at: [7.5, 8.6] }
      - type: speaker
        at: [11.5, 6.5]
        text: These are my private apartments, and on their own supply. Complaints may be put through the letterbox.
    solved: { on: bell }
    opens: hatch
    says: "Okoro, by radio: All five of us are up, and listening. Its machines never ask who gave an order. Use that."
    solution:
      - { shoot: [15.5, 4.5], from: [12, 4.5], patience: 0.6, until: { on: bell } }

  - id: freehold-meter
    name: The Meter
    at: [42, 13]
    map: |
      ######F............................7######
      #####F..............................7#####
      ####F................................7####
      ###F..................................7###
      ##F....................................7##
      ##......................................##
      ##......................................##
      ##.....7####F...........................##
      ##......................................##
      ##.............................7####F...##
      ........................................##
      ........................................##
      ........................7##F............##
      ######\.................................##
      #######.................................##
      #######.................................##
      #######.................................##
      #######.................................##
      #######\....../############\............##
      ####################################....##
      ####################################....##
    things:
      - { type: waypoint, id: waypoint, at: [25.3, 11.5] }
      - { type: landmark, look: meter, at: [21, 18] }
      - { type: lamp, at: [15.5, 17.6] }
      - { type: lamp, at: [26.5, 17.6] }
      - { type: lamp, at: [10, 6.6] }
      - { type: lamp, at: [34, 8.6] }
      - { type: glimmer, id: glimmer-1, at: [11, 5], returns: true }
      - { type: glimmer, id: glimmer-2, at: [33, 7], returns: true }
      - { type: door, id: hatch, at: [38, 19.25], length: 4, flat: true }
      - { type: speaker, at: [26.6, 11.5], text: "The meter stands at 4,011 years. Nobody has come to read it. I have not liked to estimate." }
      - type: log
        id: ledger-year
        at: [4, 12.4]
        title: "Ledger: year 1"
        text: >-
          Residents: 90,000, all leaving on the evening ships. The last one out stopped at my desk, and said, "Keep it nice till
          we're back." Entered as a standing order. Aired the beds.
    solved: { in: [2, 3, 38, 16] }

  # Joins Tuppence, a transporter and a shade's fear of light. A shot that is posted flies away from the switch.
  - id: freehold-darkroom
    name: The Darkroom
    secret: true
    at: [82, 18]
    map: |
      ################
      ################
      ####....7#######
      ######...#######
      ######...#######
      ..............7#
      ...............#
      ............../#
      ################
      ###......#######
      ################
    things:
      - { type: waypoint, id: waypoint, at: [5.5, 7.5] }
      - { type: bars, id: bars, at: [5.85, 2.5], length: 1 }
      - { type: transporter, at: [4.5, 2.5], to: [3.6, 9.5] }
      - { type: shade, id: shade, at: [5.2, 9.5], roams: 0, returns: true }
      - { type: switch, id: button, at: [8, 9.5], opens: latch }
      - { type: logic, id: latch, at: [9.5, 9.5], rule: once, opens: door }
      - { type: door, id: door, at: [10.5, 6.5], length: 3 }
      - { type: find, id: prize, gives: relic, at: [13, 7] }
      - { type: speaker, at: [8.3, 7.5], text: "The night clerk has the button. He is not to be disturbed, or lit." }
    solved: { gone: prize }
    solution:
      - { send: [4.5, 2.5], from: [7, 2.6], until: { on: latch } }
      - { fly: prize, until: { gone: prize } }

  # Joins a lummox's appetite and fear of fire, an updraught and a sentry's aim. Somebody must keep knocking while the explorer's hands are
  # full, and the sentry will, so long as it has Tuppence to shoot at. What falls down the shaft is sent back to the pen.
  - id: freehold-air
    name: By Air
    at: [8, 8]
    map: |
      ##################################
      ##################################
      ##################################
      #########F..........7#############
      ########F............7############
      ......................7###########
      .......................###########
      .......................###########
      ########...............###########
      ########...............###########
      ########.......#....../###########
      ########...#####...###############
      ########............7#...#########
      ########.............#......######
      ########.............#...#########
      ########..........................
      ####F..........7#F................
      ####..............................
      ####..................../#########
      ########...#######################
      ########...#######################
      ########...#######################
      ##################################
      ##################################
    things:
      - { type: waypoint, id: waypoint, at: [16.5, 15.5] }
      - { type: sentry, id: sentry, at: [27.5, 13.5], roams: 0, armour: 55, returns: true }
      - { type: grate, id: grate-1, at: [26.9, 13.5], length: 1 }
      - { type: switch, id: knocker, at: [26.3, 13.5], opens: run }
      - { type: timer, id: run, at: [12.5, 20], seconds: 2.6, opens: [gate, fan] }
      - { type: lummox, id: lummox, at: [6.2, 18.5], returns: true }
      - { type: door, id: gate, at: [7.7, 17.5], length: 3 }
      - { type: wind, id: fan, at: [9.5, 14.7], size: [3, 11.4], blows: [0, -19], on: false }
      - { type: transporter, at: [9.5, 21.5], to: [5.5, 18.3] }
      - { type: grate, id: grate-2, at: [11.15, 15.5], length: 7 }
      - { type: scenery, look: bush, at: [22.5, 18.5] }
      - { type: fruit, id: bait, at: [22.5, 18.8] }
      - { type: plate, id: scale, at: [14.05, 10.93], needs: 200, opens: door }
      - { type: door, id: door, at: [6.5, 6.5], length: 3 }
      - { type: lamp, at: [4.6, 17.2] }
      - { type: brazier, id: heater, at: [15.5, 9.65], burning: true }
      - { type: lamp, at: [24, 12.4] }
      - { type: speaker, at: [14.5, 18.5], text: "Livestock travel by air. The fan runs for as long as somebody keeps knocking, and I have not the staff." }
    solved: { on: scale }
    opens: door
    says: "Pell, by radio: Did a lummox just fly? Tell me that it looked pleased."
    hints:
      - You cannot shoot the switch and hold a fruit. Who else here has a gun?
      - The sentry fires at Tuppence whenever it can see it, and the switch is in its way.
      - >-
        Freeze out the brazier, which the lummox fears. Send Tuppence to the pillar that faces the sentry. Show the fruit through
        the grate until the lummox steps into the draught, and then lead it onto the plate upstairs.
    solution:
      - { shoot: heater, with: frost, from: [17.6, 10], until: { off: heater } }
      - { send: [22, 13.5], from: [23.2, 13.9], until: { on: run } }
      - { grab: bait }
      - { fly: [12.4, 17.5], until: { thing: lummox, in: [8.6, 5, 3, 13] } }
      - { fly: [17.5, 13] }
      - { fly: [14.8, 7.8], until: { on: scale } }

  # The back stairs, whose hatch is held by two sentries.
  - id: freehold-stairs
    at: [3, 14]
    size: [6, 22]
    things:
      - { type: waypoint, id: waypoint, at: [6, 1.5] }
      - { type: sentry, id: footman, at: [3, 11], roams: 1, opens: both }
      - { type: sentry, id: butler, at: [3, 18], roams: 1, opens: both }
      - { type: logic, id: both, at: [0.5, 19], opens: hatch }
      - { type: door, id: hatch, at: [3, 20], length: 4, flat: true }
      - { type: lamp, at: [4.4, 5] }
      - { type: lamp, at: [1.6, 14] }
    solved: { gone: [footman, butler] }
    opens: hatch
    solution:
      - { shoot: footman, from: [3, 7] }
      - { shoot: butler, from: [3, 14] }

  # Joins a snuffer's one idea, a frozen flier's fall, the pusher and frost on water. Dry, it puts the fire out with one shot.
  # Sunk, it never can, and never stops trying. Neither grate gives the explorer's own ray a line to the well.
  - id: freehold-ice
    name: The Ice Machine
    at: [8, 35]
    map: |
      .......7###########F....7#####
      .........................7####
      ..........................7###
      ..............................
      .........###########.####.....
      .........###########.####.....
      ###......###.......#.#########
      ###..................#..######
      ####\...#######..../##..######
      ###############....###..######
      ###############....###..######
      ##############################
      ##############################
      ##############################
    things:
      - { type: waypoint, id: waypoint, at: [14.5, 3.5] }
      - { type: grate, id: grate-1, at: [9.15, 7.5], length: 1 }
      - { type: snuffer, id: snuffer, at: [13.2, 7.5], roams: 0, returns: true, until: freehold-ice }
      - { type: grate, id: grate-2, at: [16.4, 7.2], length: 2.4 }
      - { type: grate, id: grate-3, at: [20.5, 4.12], length: 1, flat: true }
      - { type: brazier, id: hearth, at: [20.5, 7.65], opens: alarm }
      # Still water, on which frost makes floes.
      - { type: flood, at: [17, 10], size: [4, 2], on: true }
      - { type: wind, at: [17.5, 9.4], size: [3, 1.2], blows: [7, 0] }
      - { type: transporter, at: [18.5, 9.3], to: [23, 9.6] }
      - { type: plate, id: scale, at: [23, 10.93], needs: 50, opens: door }
      - { type: logic, id: alarm, at: [25.5, 9], rule: once, opens: closet }
      - { type: door, id: closet, at: [21.5, -0.25], length: 3, flat: true }
      - { type: sentry, id: warden, at: [20.7, -1.3], roams: 0.3 }
      - { type: sentry, id: deputy, at: [22.3, -1.3], roams: 0.3 }
      - { type: lamp, at: [14.5, 6.4] }
      - { type: lamp, at: [22.4, 7.4] }
      - { type: lamp, at: [3.6, 6.6] }
      - { type: door, id: door, at: [27.5, 4.5], length: 3 }
      - { type: speaker, at: [9.6, 3.5], text: "This door opens for a block of ice. The snuffer only puts out fires, and cannot be put to other work." }
      - type: log
        id: ledger-year
        at: [1.5, 5.4]
        title: "Ledger: year 300"
        text: >-
          Residents: none. Made the ice for the evening drinks, and at midnight let it melt. Repainted. It is possible that "back"
          was meant loosely. Aired the beds.
    solved: { on: scale }
    opens: door
    says: "Marsh, by radio: You drowned a fire extinguisher until it made ice. I am putting that in the report."
    hints:
      - Your own ray cannot get at the well. Whose can?
      - The snuffer shoots at a fire from wherever it is. What would its ray do at the bottom of the well?
      - Freeze the snuffer through the low grate, and shove it off its ledge with the pusher. Light the brazier before it thaws.
    solution:
      - { shoot: snuffer, with: frost, from: [7.8, 7.5], until: { frozen: snuffer } }
      - { shoot: snuffer, with: pusher, from: [7.8, 7.5], until: { thing: snuffer, in: [15, 6, 4, 5] } }
      - { shoot: hearth, with: flame, from: [20.5, 3.4], until: { on: hearth } }
      - { shoot: warden }
      - { shoot: deputy }
      - { fly: [26, 4.5], until: { on: scale } }

  # The fire wardens' closet.
  - at: [28, 33]
    map: |
      ...
      ...

  # The stores. A blower clears the shelf, the porter fetches what falls, and a sentry has a filch to deal with. The gun
  # that holds the hatch is too hard for rockets until it is frozen.
  - id: freehold-stores
    at: [4, 49]
    map: |
      ###################################....#
      ##F........7##F................7##F....#
      #F..........##..................##.....#
      #......................................#
      #......................................#
      #.....................7######F.........#
      #......................................#
      #...................................../#
      #....#\............................../##
      #....###################################
      #....###################################
    things:
      - { type: waypoint, id: waypoint, at: [36, 8.5] }
      - { type: door, id: hatch, at: [3, 9.3], length: 4, flat: true }
      - { type: blower, at: [28, 2.6], returns: true }
      - { type: ball, id: ball, at: [26, 4.7], returns: true, until: freehold-stores }
      - { type: crate, id: crate, at: [24.5, 4.6], returns: true, until: freehold-stores }
      - { type: scenery, look: depot, at: [18, 8.5] }
      - { type: porter, at: [18, 8.6], returns: true, until: freehold-stores }
      - { type: barrel, id: barrel, at: [8, 8.6] }
      - { type: sentry, id: sentry, at: [8, 4] }
      - { type: turret, id: storeman, at: [13, 3.4], ammo: shell, range: 8, armour: 55, opens: hatch }
      - { type: speaker, at: [24, 8.5], text: "The storeman holds the hatch. He is proof against rockets, at any ordinary temperature." }
      - { type: scenery, look: nest, at: [5.5, 7.7] }
      - { type: filch, at: [5.5, 7.7], returns: true }
      - { type: lamp, at: [20, 1.4] }
      - { type: lamp, at: [33, 3.4] }
      - { type: lamp, at: [6, 1.4] }
      - type: log
        id: ledger-year
        at: [33.5, 8.4]
        title: "Ledger: year 1,900"
        text: >-
          Residents: none. Told the blowers to make a mess, so that the porters would have something to do. Told the guns to keep
          off anyone who is not them. I find that I no longer have their faces. Aired the beds.
    solved: { gone: storeman }
    opens: hatch
    solution:
      - { shoot: storeman, with: frost, from: [19, 4.5], until: { frozen: storeman } }
      - { shoot: storeman, with: rocket, from: [18, 4.5] }

  # Joins a porter's errand, a snuffer's ray, brittleness and a seeker's taste for fire. A fire in the cage is put out at once,
  # unless the porter is already at the grate, wanting something else. Then one machine freezes it and the other breaks it.
  # Only the crate burns, so the ball must be the bait. The slot is too low for the suit, and no shot turns its corners.
  - id: freehold-goods
    name: Hot Goods
    at: [5, 60]
    map: |
      ............############F.......7#####
      ............7##########F.........7####
      ..................................####
      ..................................####
      ......................................
      ......................................
      ......####............................
      \........#\....................../####
      #######..#############################
      #######.......########################
      #############.##...........###########
      #############.#F...........###########
      #############..............###########
      ######################################
      ######################################
      ######################################
    things:
      - { type: waypoint, id: waypoint, at: [11.8, 7.5] }
      - { type: grate, id: grate-1, at: [6.15, 7], length: 0.44 }
      - { type: wind, at: [6, 7.6], size: [4, 0.8], blows: [7, 0] }
      - { type: wind, at: [10, 9.5], size: [6, 1], blows: [9, 0] }
      - { type: wind, at: [14, 12.5], size: [2, 1], blows: [6, 0] }
      - { type: grate, id: grate-2, at: [15.1, 12.5], length: 1 }
      - { type: crate, id: crate, at: [15.2, 7.6], toughness: 2, returns: true }
      - { type: ball, id: ball, at: [13.6, 7.7], returns: true }
      - { type: plate, id: pedal, at: [21, 7.93], needs: 70, opens: refund }
      - { type: transporter, id: refund, at: [14.4, 12.5], to: [18.5, 6], on: false }
      - { type: scenery, look: depot, at: [25, 12.5] }
      - { type: porter, id: porter, at: [25, 12.6], armour: 40, toughness: 0.13, opens: door }
      - { type: turret, id: gun, at: [21.5, 10.4], ammo: seeker, range: 10, until: freehold-goods }
      - { type: snuffer, id: snuffer, at: [23.7, 11.5], roams: 0, returns: true }
      - { type: grate, id: grate-3, at: [23.1, 11], length: 2 }
      - { type: grate, id: grate-4, at: [24, 12], length: 2, flat: true }
      - { type: lamp, at: [17, 10.4] }
      - { type: lamp, at: [26.4, 10.4] }
      - { type: lamp, at: [10, 9.3] }
      - { type: lamp, at: [5, 1.4] }
      - { type: turret, id: guard, at: [31, 0.4], ammo: blaster, range: 6 }
      - { type: door, id: door, at: [34.5, 5.5], length: 3 }
      - { type: speaker, at: [16.6, 7.5], text: "The door stays shut while my porter lives. His colleagues shoot only at fires, and he has never once been in the way." }
      - { type: speaker, at: [23.2, 7.5], text: "Stand here to have your goods returned. The porter will be disappointed. He does so want them." }
    solved: { gone: porter }
    opens: door
    says: "Lindqvist, by radio: We felt that up here. It has stopped saying please to us, so you must be close."
    hints:
      - You cannot get a shot at the porter, but the snuffer and the gun can. What do they shoot at?
      - The porter will wait at the grate for anything in the cage. Frozen, it is too brittle for a seeker.
      - >-
        With the cage empty, put the ball on the conveyor, which brings the porter to the grate. Then light the crate, and send that
        after it.
    solution:
      - { grab: ball }
      - { drop: [4.6, 7.2], until: { thing: ball, in: [6.5, 7, 2.5, 3] } }
      - { shoot: crate, with: flame, until: { burning: crate } }
      - { grab: crate }
      - { drop: [4.6, 7.2], until: { thing: crate, in: [6.5, 7, 2.5, 3] } }
      - { shoot: guard, from: [25.5, 4.5] }
      - { fly: [32.5, 5.5], until: { gone: porter } }

  # The reservoir, where it keeps fish for a dinner that nobody has ordered, and the riser, which two guns keep shut.
  - id: freehold-reservoir
    at: [44, 44]
    size: [36, 32]
    things:
      - { type: waypoint, id: waypoint, at: [-0.8, 22.5] }
      - { type: door, id: hatch, at: [3.5, 14], length: 7, flat: true }
      - { type: logic, id: both, at: [8, 14], opens: hatch }
      - { type: turret, id: near, at: [18, 16.4], ammo: blaster, range: 8, opens: both }
      - { type: turret, id: far, at: [31.5, 20.4], ammo: seeker, opens: both }
      - { type: speaker, at: [4, 16], text: "The two gentlemen over the water hold this hatch. You are upsetting the fish. You are upsetting everything." }
      - { type: darter, at: [14, 28], returns: true }
      - { type: darter, at: [18, 28.5], returns: true }
      - { type: darter, at: [23, 27.5], returns: true }
      - { type: lamprey, at: [27, 28], returns: true }
      - { type: sentry, id: keeper, at: [11, 22] }
      - { type: wind, at: [3, 8], size: [4, 11], blows: [0, -12] }
      - { type: lamp, at: [4.4, 8] }
    solved: { gone: [near, far] }
    opens: hatch
    solution:
      - { shoot: keeper, from: [7, 22] }
      - { shoot: near, with: rocket, from: [16.5, 19.3] }
      - { shoot: far, with: rocket, from: [28.2, 21] }

  - at: [58, 67]
    map: |
      7######F
    things:
      - { type: lamp, at: [1.5, -0.4] }
      - { type: scenery, look: bush, at: [7, -0.5] }
      - { type: fruit, id: freehold-fruit, at: [8.3, -0.3] }
      - type: log
        id: freehold-ledger-year-1
        at: [4, -0.6]
        title: "Ledger: year 3,500"
        text: >-
          Residents: none. Worked out how far the ships could have gone, and how long the people in them live. Checked it twice.
          Filed it under Sundries. Aired the beds.

  # Joins melting, a blower's spite, weight in an updraught, and a mark. The blower is pushing from the wrong side, and
  # can be called into the transporter. The boulder then floats, and sinks only while a far switch stills the fan.
  - id: freehold-skittles
    name: Skittles
    at: [50, 36]
    map: |
      #############################...##
      ##F.....................7####...##
      #F.......................7###...7#
      #.........................7##.....
      ...........................##.....
      ...........................##.....
      ............#..#..................
      #...........#..#................./
      #........../#..#\.............../#
      #...#########..###################
      #...###.............##############
      #...###.............##############
      #...##############..##############
      #...##############..##############
      #...##############..##############
      #...##############################
      #.......7##F..........7###########
      #........##............###########
      #\.....................###########
      ##\.........../#\...../###########
      ##################################
      ##################################
    things:
      - { type: waypoint, id: waypoint, at: [17.8, 8.5] }
      - { type: grate, id: grate-1, at: [14, 6.12], flat: true }
      - { type: ice, id: plug, at: [14, 6.9], size: [2, 1] }
      - { type: transporter, at: [14, 9.6], to: [8, 11.3] }
      - { type: grate, id: grate-2, at: [9.1, 11] }
      - { type: boulder, id: boulder, at: [10, 11.3] }
      - { type: blower, id: blower, at: [13.9, 11.3], roams: 0, returns: true }
      - { type: wind, id: fan, at: [19, 13.2], size: [2, 3.6], blows: [0, -24] }
      - { type: plate, id: scale, at: [19, 14.93], needs: 300, opens: door }
      - { type: wind, at: [2.5, 13], size: [3, 8], blows: [0, 12] }
      - { type: turret, id: guard, at: [15.5, 18.6], ammo: blaster, range: 6 }
      - { type: switch, id: cutout, at: [19, 16.3], opens: lull }
      - { type: timer, id: lull, at: [21, 15], seconds: 3, opens: fan }
      - { type: door, id: door, at: [27.3, 7.5], length: 3 }
      - { type: lamp, at: [7.4, 10.3] }
      - { type: lamp, at: [17, 10.3] }
      - { type: lamp, at: [21, 16.4] }
      - { type: lamp, at: [22, 1.4] }
      - { type: speaker, at: [23, 8.5], text: "The door needs that boulder, the blower is holding it, and the fan's cut-out is in the cellar. Do go home." }
    solved: { in: [28, 6, 6, 3] }
    opens: [door, freehold-meter.hatch]
    says: "Quiroga, by radio: There is a flue over its head, and it goes all the way up. Get it open, and I will have the kettle on."
    hints:
      - The blower would roll the boulder to the plate, if it stood on the other side. What would it rather shoot at?
      - With the ice gone, it can see up the chimney. The cellar is a long flight from the door, but no distance by teleport.
      - >-
        Melt the ice, and send Tuppence to the chimney's grate. Once the boulder floats, mark the door with {remember}. Shoot the
        switch in the cellar, and {teleport}.
    solution:
      - { shoot: plug, with: flame, from: [14, 4.6] }
      - { send: [14, 6], from: [15.8, 4.6], until: { thing: blower, in: [7, 10, 2, 2] } }
      - { recall: true }
      - { remember: [26, 7.5] }
      - { fly: [2.5, 8] }
      - { fly: [7, 18.7] }
      - { shoot: cutout, from: [17.5, 17.5], until: { on: lull } }
      - { teleport: true, until: { in: [24, 5, 4, 4] } }
      - { fly: [26.3, 7.5], until: { on: scale } }
      - { fly: [30, 7.5] }

  # The Landlord's hall. Three shutters close its flue, and above them a boulder floats on the draught. Each stage opens one.
  - at: [84, 38]
    map: |
      ###################...###################
      ..................#...###################
      ..................#...###################
      ..................#...###################
      ##############....#...###################
      ##############....#...###################
      ##############....#...###################
      ##############....#...###################
      ##############....#...###################
      ##############....#...###################
      ##############....#...###################
      ##############....#...###################
      #####F............#...#.......#...7######
      ####F.............#...#.......#....7#####
      ###F..............#...#.............7####
      ##F......./########...#..............7###
      ##........###F..###...#...............7##
      ##........##F./####...#................##
      ##........#F./#####...#........7####F..##
      ##........#..######...#................##
      ##.....................................##
      ##....7##F.............................##
      ##.....................................##
      ##...........7#F.......................##
      ##......................###..#.........##
      ##...........................#\........##
      ##.........7F...........#########......##
      ###................#.#..#......##...../##
      #..................#.#..#......##..../###
      #................./#.#..#......##\../####
      ########..##########..###......##########
      ########..##########.####......##########
      ########..##########.####################
      ########..##########.####################
      ########.............####################
      #########################################
      #########################################
      #########################################
    things:
      - { type: lamp, at: [17.4, 1.4] }
      - { type: lamp, at: [6, 12.6] }
      - { type: lamp, at: [17.5, 20.4] }
      - { type: lamp, at: [23.5, 19.4] }
      - { type: lamp, at: [36.4, 17.6] }
      - { type: lamp, at: [36, 26] }
      - { type: lamp, at: [3, 26] }
      - type: log
        id: freehold-ledger-year-2
        at: [12, 3.4]
        title: "Ledger: year 4,011"
        text: >-
          Residents: five! They say that they are only surveying, but it was a long journey, and they are tired. They keep asking
          for the door. Last time I opened it. I shall not make that mistake again.
      - { type: speaker, at: [16, 8], text: "That is the flue's damper. It has floated over my head for forty centuries, and is perfectly safe.", until: freehold-lease }

  # Joins a seeker's taste for fire, a fragile load, and a bloat's rise. Nothing else that goes in at the hatch turns the
  # corner, and the hatch is open only while the explorer stands on the plate.
  - id: freehold-notice
    name: First Notice
    music: encounter
    at: [84, 38]
    size: [41, 38]
    things:
      - { type: waypoint, id: waypoint, at: [8.8, 20.5] }
      - { type: door, id: shutter, at: [20.5, 17.6], length: 3, flat: true }
      - { type: door, id: hatch, at: [12, 19.4], flat: true }
      - { type: plate, id: plate, at: [14.5, 22.93], needs: 70, opens: hatch }
      - { type: furnace, at: [14.6, 16.5], size: [0.8, 1] }
      - { type: fusebox, id: fuse, at: [15.55, 16.5], toughness: 0.6, opens: shutter, until: freehold-notice }
      - { type: bloat, id: bloat, at: [31.8, 12.5], returns: true, until: freehold-notice }
      - { type: brazier, id: decoy, at: [12, 25.65] }
      - { type: speaker, at: [7.3, 20.5], text: "So you are the noise. Do not touch the fuse box, or my pet upstairs. And light nothing: I cannot look away from a fire.", until: freehold-notice }
      - { type: speaker, at: [28, 13], text: "Put that down. It is highly strung, and it is the only one who listens.", until: freehold-notice }
    solved: { gone: fuse }
    opens: shutter
    says: "The Landlord: That was a shutter. I have two more. I kept them warm, I kept them fed, and you call it a rescue."
    hints:
      - Something must float up to the fuse box and burst there, and it must not be hit on the way.
      - The Landlord shoots at a fire before anything else. There is a bloat under the roof, on the far side.
      - Light the brazier. Fetch the bloat, and let it go under the hatch. Then stand on the plate.
    solution:
      - { shoot: decoy, with: flame, from: [11.3, 22.2], until: { on: decoy } }
      - { grab: bloat, from: [31.8, 13.5] }
      - { fly: [23.5, 21.3] }
      - { fly: [17, 21.3] }
      - { fly: [12, 20.2], until: { in: [11.4, 19.6, 1.2, 1.2] } }
      - { drop: [12, 20.2], until: { thing: bloat, in: [11, 19, 2, 1.05] } }
      - { fly: plate, until: { thing: bloat, in: [11, 16, 5, 2.6] } }
      - { fly: [11.5, 21.6], until: { gone: fuse } }

  # Joins a plate, frost, a conveyor of wind and a seeker's taste for Tuppence. The Landlord's own body stops up its drain, so
  # only it can shoot down there. The fires are cover at first, and then in the way.
  - id: freehold-demand
    name: Final Demand
    music: encounter
    at: [84, 61]
    size: [24, 13]
    things:
      - { type: waypoint, id: waypoint, at: [11.2, 6.5] }
      - { type: door, id: shutter, at: [20.5, -4.4], length: 3, flat: true }
      - { type: door, id: hatch, at: [9, 7.25], flat: true }
      - { type: bars, id: bars, at: [9, 7.7], flat: true }
      - { type: wind, id: down, at: [9, 9.4], size: [2, 3.4], blows: [0, 40], on: false }
      - { type: wind, id: along, at: [14.5, 11.5], size: [13, 1], blows: [40, 0], on: false }
      - { type: plate, id: pedal, at: [34.5, -5.07], opens: [hatch, down, along], after: freehold-notice }
      - { type: crate, id: crate, at: [5.5, 6.6], returns: true, after: freehold-notice, until: freehold-demand }
      - { type: grate, id: grate, at: [20.5, 8.1], length: 1, flat: true }
      - { type: barrel, id: barrel, at: [20.5, 7.6], returns: true, until: freehold-demand }
      - { type: fusebox, id: fuse, at: [21.5, 7.5], opens: shutter, until: freehold-demand }
      - { type: brazier, id: blaze, at: [25.5, 0.65], burning: true, after: freehold-notice, until: freehold-demand }
      - { type: sentry, id: bailiff, at: [6, 3], roams: 1, after: freehold-notice, until: freehold-demand }
      - { type: lamp, at: [15, 11.4] }
      - { type: speaker, at: [15.5, 6.5], text: "Keep that robot out of my drains. If I see it, I shall fire, wherever it is. It is a standing order.", after: freehold-notice, until: freehold-demand }
    solved: { gone: fuse }
    opens: shutter
    says: "The Landlord: I did that myself. You made me do that myself. If you want the lease ended, it takes two signatures, and I will never sign."
    hints:
      - Only the Landlord can shoot at the barrel underneath it. What would make it?
      - It fires at Tuppence, unless it can see a fire. The duct leads under the barrel, and works while the far plate is pressed.
      - >-
        Carry the crate to the plate on the far ledge, while the fires still draw the seekers. Then freeze out both braziers, and
        send Tuppence down through the bars.
    solution:
      - { shoot: bailiff, with: rocket }
      - { grab: crate }
      - { fly: [17, -1.6] }
      - { drop: [34.5, -5.9], until: { on: pedal } }
      - { shoot: blaze, with: frost, from: [24.5, -1.8], until: { off: blaze } }
      - { shoot: freehold-notice.decoy, with: frost, from: [10.5, 0.5], until: { off: freehold-notice.decoy } }
      - { send: [9, 11], from: [9, 6], until: { thing: hollows-tuppence.tuppence, in: [8, 9, 13, 3] } }
      - { fly: [31, -1.5], until: { gone: fuse } }

  # Joins weight, a transporter and a seeker's last taste, for the suit. Only a shot that steers can climb to the switches,
  # and it steers for whoever is standing over them. The armour stops a mine even when frozen, but not a fall of 21 tiles.
  - id: freehold-lease
    name: The Lease
    music: encounter
    at: [108, 61]
    size: [16, 13]
    things:
      - { type: waypoint, id: waypoint, at: [7.8, 2.5] }
      - { type: landlord, id: landlord, at: [-3.5, 2.5], armour: 1050, returns: true, until: freehold-lease }
      - { type: door, id: shutter, at: [-3.5, -3.4], length: 3, flat: true }
      - { type: door, id: cowl, at: [-3.5, -21.8], length: 3, flat: true }
      - { type: boulder, id: damper, at: [-3.5, -20.8], until: freehold-lease }
      - { type: wind, id: draught, at: [-3.5, -17.5], size: [3, 8], blows: [0, -24] }
      - { type: grate, id: grate-1, at: [0.15, 2.5], length: 1 }
      - { type: grate, id: grate-2, at: [2.85, 2.5], length: 1 }
      - { type: transporter, at: [1.5, 2.5], to: [2.3, 8.3], after: freehold-demand }
      - { type: plate, id: tenant, at: [4, 2.93], needs: 200, opens: signed, after: freehold-demand }
      - { type: switch, id: switch-1, at: [3.7, 4.3], opens: ink, after: freehold-demand }
      - { type: switch, id: switch-2, at: [4.3, 4.3], opens: ink, after: freehold-demand }
      - { type: timer, id: ink, at: [7.5, 5], seconds: 2, opens: signed }
      - { type: logic, id: signed, at: [7.5, 6], rule: once, opens: [shutter, draught] }
      - { type: weight, id: deposit, at: [-22.2, 6.7], after: freehold-demand, returns: true }
      - { type: ice, id: freeze, at: [-21, 6], after: freehold-demand }
      - { type: sentry, id: agent, at: [10, -2], roams: 1, after: freehold-demand, until: freehold-lease }
      - { type: lamp, at: [6.4, 8.6] }
      - { type: speaker, at: [5.5, 0.5], text: "The tenant stands here, with the deposit: 200 kg in all. I would initial the switches underneath. I would have to be aiming at you.", after: freehold-demand, until: freehold-lease }
      - { type: speaker, at: [-17.5, 6.5], text: "The deposit is frozen. Leave it. Stay. You could have the room with the view. I would not even lock it, at first.", after: freehold-demand, until: freehold-lease }
    solved: { gone: [landlord, freehold-notice.fuse, freehold-demand.fuse] }
    opens: [shutter, cowl, draught]
    says: "The Landlord: They only said to keep it nice till they were back. ... It was nice, wasn't it?"
    hints:
      - You sign on the plate. The Landlord signs with a seeker, which steers for you wherever it comes out.
      - The plate wants you and the weight. The Landlord must have no fire and no Tuppence to prefer.
      - >-
        Leave Tuppence in the open while you thaw out the weight and carry it to the plate. Put out any fire, call Tuppence back,
        and stand still while the Landlord shoots.
    solution:
      - { shoot: agent, with: rocket }
      - { send: [1, 1], from: [1, -1] }
      - { shoot: freeze, with: flame, from: [-18, 5.8] }
      - { grab: deposit }
      - { fly: [-7, -1.5], boost: true }
      - { fly: [3.8, -1] }
      - { fly: tenant, until: { on: tenant } }
      - { recall: true }
      - { fly: tenant, until: { on: signed } }
      - { fly: [0, -2], until: { gone: landlord } }

  # The arena, which holds the three stages and keeps up their music.
  - id: freehold-landlord
    name: The Landlord
    music: encounter
    at: [84, 38]
    size: [41, 38]
    solved: { gone: freehold-lease.damper }

  # The flue, which blows all the way to the exit.
  - at: [74, 3]
    map: |
      ##################################
      #F.......7########################
      #............................7####
      #.............................7###
      #..............................7##
      #...............................##
      #############################...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
      ???????????????????????????##...##
    things:
      - { type: wind, at: [30.5, 31.5], size: [3, 47], blows: [0, -23], after: freehold-lease }
      - { type: wind, at: [30.5, 6.5], size: [3, 3], blows: [-4, -14], after: freehold-lease }
      - { type: wind, at: [18, 3.5], size: [28, 5], blows: [-14, -6], after: freehold-lease }
      - { type: wind, at: [2.5, 3.5], size: [3, 5], blows: [-12, 2], after: freehold-lease }
      - { type: lamp, at: [29.4, 30] }
      - { type: lamp, at: [31.6, 22] }
      - { type: lamp, at: [29.4, 14] }
      - { type: lamp, at: [22, 5.6] }
      - { type: lamp, at: [12, 5.6] }
      - { type: lamp, at: [4, 5.6] }
      - { type: exit, at: [2.2, 5.3] }

  - id: freehold-exit
    at: [103, 28]
    size: [3, 8]
    solved: { in: [0, 0, 3, 8] }
    says: "All five, by radio: Come on up!"
