# The Freehold, whose rule is that machines obey, whoever gives the order. The route goes west from the meter, winds down
# through the works and back east to the Landlord.
at: [128, 240]
# It takes frost and a dozen mines.
grade: { armour: 900, health: 3000 }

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
      - { type: bell, id: post, at: [8.5, 6.5] }
      - { type: grate, id: grate, at: [14.15, 4.5], length: 1 }
      - { type: transporter, at: [15.5, 4.5], to: [9.4, 8.5] }
      - { type: switch, id: bell, at: [10.5, 8.5], opens: hatch }
      - { type: door, id: hatch, at: [3.5, 7.25], length: 3, flat: true }
      - { type: lamp, at: [7.5, 8.6] }
      - type: speaker
        at: [11.5, 6.5]
        text: These are my private apartments, and on their own supply. Complaints may be put through the letterbox.
    solved: { on: bell }
    forced: hatch
    opens: hatch
    who: okoro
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
      - { type: bell, id: post, at: [5.5, 7.5] }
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
      - { type: bell, id: post, at: [16.5, 15.5] }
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
      - { type: speaker, at: [14.5, 18.5], text: "Livestock travel by air. I regret that the service is suspended, for want of staff." }
    solved: { on: scale }
    forced: door
    opens: door
    who: pell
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
      - { type: bell, id: post, at: [6, 1.5] }
      - { type: sentry, id: footman, at: [3, 11], roams: 1, opens: both, wild: true }
      - { type: sentry, id: butler, at: [3, 18], roams: 1, opens: both, wild: true }
      - { type: logic, id: both, at: [0.5, 19], opens: hatch }
      - { type: door, id: hatch, at: [3, 20], length: 4, flat: true }
      - { type: lamp, at: [4.4, 5] }
      - { type: lamp, at: [1.6, 14] }
    solved: { gone: [footman, butler] }
    forced: hatch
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
      - { type: bell, id: post, at: [14.5, 3.5] }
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
      - { type: speaker, at: [9.6, 3.5], text: "This door opens for a block of ice. I do not supply the ice." }
      - type: log
        id: ledger-year
        at: [1.5, 5.4]
        title: "Ledger: year 300"
        text: >-
          Residents: none. Made the ice for the evening drinks, and at midnight let it melt. Repainted. It is possible that "back"
          was meant loosely. Aired the beds.
    solved: { on: scale }
    forced: door
    opens: door
    who: marsh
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
      - { type: speaker, at: [24, 8.5], text: "The storeman holds the hatch. He has been shot at by experts, and he kept the rockets." }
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
    forced: hatch
    opens: hatch
    hints:
      - What is frozen is brittle.
      - Freeze the storeman, and then use rockets.
    solution:
      - { shoot: storeman, with: frost, from: [19, 4.5], until: { frozen: storeman } }
      - { shoot: storeman, with: rocket, from: [18, 4.5] }

  # A test of flight: two rotors, each of which can be flown round with. The door behind them is worked from the Pound.
  - id: freehold-mincer
    name: The Mincer
    at: [5, 60]
    map: |
      ........../###########################
      ..........##F....7####F....7##########
      ..........#F......7##F......7#########
      ..........#........##........#####F...
      ......................................
      ......................................
      ........./#........##........#\.......
      ##\...../##\....../##\....../#####\...
      ############\..../####\..../##########
      ######################################
    things:
      - { type: bell, id: post, at: [5, 7.5] }
      - { type: pillar, id: first, at: [15, 5], size: [0.6, 7.4], kg: 500 }
      - { type: hinge, id: first-axle, at: [15, 5], holds: first, motor: 55, torque: 9000 }
      - { type: pillar, id: second, at: [25, 5], size: [0.6, 7.4], kg: 500 }
      - { type: hinge, id: second-axle, at: [25, 5], holds: second, motor: -82, torque: 9000 }
      - { type: door, id: door, at: [33.5, 5.5], length: 3 }
      - { type: lamp, at: [20, 4.3] }
      - { type: lamp, at: [10, 4.3] }
      - { type: lamp, at: [30.5, 4.3] }
      - { type: flitter, id: flitter-1, at: [6, 3], roams: 2, returns: true }
      - { type: tinder, id: moth, at: [31, 5.5], returns: true }
      - { type: speaker, at: [8.5, 7], text: "This is where I put the things that I cannot use. The door beyond is worked from the Pound." }
    solved: { in: [29, 4, 4, 3] }
    hints:
      - Each rotor sweeps its chamber, but it goes one way round.
      - Go with it, close behind a blade. Mines will also do, in time.
      - Fly over the top of the first rotor as it turns, and under the second.
    solution:
      - { fly: [10.4, 5] }
      - { fly: [14, 3] }
      - { fly: [17, 3] }
      - { fly: [20, 5] }
      - { fly: [23, 7] }
      - { fly: [26, 7] }
      - { fly: [31, 5.5] }
    answers:
      mines:
        - { shoot: first, with: mine, from: [9.5, 5] }
        - { shoot: second, with: mine, from: [20, 4.7] }
        - { fly: [31, 5.5] }

  # The reservoir, where it keeps fish for a dinner that nobody has ordered, and the riser, which two guns keep shut.
  - id: freehold-reservoir
    at: [44, 44]
    size: [36, 32]
    things:
      - { type: bell, id: post, at: [-0.8, 22.5] }
      - { type: door, id: hatch, at: [3.5, 14], length: 7, flat: true }
      - { type: logic, id: both, at: [8, 14], opens: hatch }
      - { type: turret, id: near, at: [18, 16.4], ammo: blaster, range: 8, opens: both }
      - { type: turret, id: far, at: [31.5, 20.4], ammo: seeker, opens: both }
      - { type: speaker, at: [4, 16], text: "The two gentlemen over the water hold this hatch. You are upsetting the fish. You are upsetting everything." }
      - { type: darter, at: [14, 28], returns: true }
      - { type: darter, at: [18, 28.5], returns: true }
      - { type: darter, at: [23, 27.5], returns: true }
      - { type: lamprey, at: [27, 28], returns: true }
      - { type: sentry, id: keeper, at: [11, 22], wild: true }
      - { type: wind, at: [3, 8], size: [4, 11], blows: [0, -12] }
      - { type: lamp, at: [4.4, 8] }
    solved: { gone: [near, far] }
    forced: hatch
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

  # Joins hinges without pins: each stone can tip the next, which is half as big again. One is chained, one is frozen in, and
  # only the last is heavy enough for the wall.
  - id: freehold-dominoes
    name: Skittles
    at: [50, 36]
    map: |
      #############################...##
      ##F......................7###...##
      #F........................7##...7#
      #..........................7#.....
      ............................#.....
      ............................#.....
      ............................#.....
      #...........................#.../#
      #................................#
      #................................#
      #................................#
      #................................#
      #................................#
      #................................#
      #\............................../#
      ##################################
    things:
      - { type: bell, id: post, at: [2.5, 14.5] }
      - { type: pillar, id: first, at: [6, 13.49], size: [0.6, 3], kg: 250, armour: 2000 }
      - { type: pillar, id: second, at: [8, 12.99], size: [0.7, 4], kg: 450, armour: 2000 }
      - { type: pillar, id: third, at: [10.8, 12.24], size: [0.85, 5.5], kg: 900, armour: 2000 }
      - { type: pillar, id: fourth, at: [14.6, 11.24], size: [1, 7.5], kg: 1900, armour: 2000 }
      - { type: pillar, id: last, at: [19.8, 9.99], size: [1.2, 10], kg: 4500, armour: 2000 }
      - { type: chain, id: chain, at: [6, 1], holds: third, to: [10.8, 9.7] }
      - { type: ice, id: ice, at: [15.8, 14], size: [1.3, 2] }
      - { type: rubble, id: wall, at: [28.5, 11.5], size: [1, 7], armour: 800, toughness: 7, until: freehold-dominoes }
      - { type: sentry, id: umpire, at: [24, 5], roams: 2 }
      - { type: lamp, at: [22, 1.4] }
      - { type: lamp, at: [9, 1.4] }
      - { type: glimmer, id: glimmer-1, at: [10, 3], returns: true }
      - { type: tinder, id: moth, at: [21, 3], returns: true }
      - { type: flitter, id: flitter, at: [16, 3], roams: 3, returns: true }
      - { type: speaker, at: [4, 14.5], text: "These are the monuments to my last five tenancies, in order of disappointment. Do not lean on them." }
    solved: { gone: wall }
    opens: freehold-meter.hatch
    who: quiroga
    says: "Quiroga, by radio: Something very large has just cleared its throat. Finish it, and I will have the kettle on."
    hints:
      - Only the tallest stone could break that wall, and it is too heavy for the pusher. What could tip it?
      - Each stone can tip the next, if nothing holds that up. Look along the row before you start.
      - Cut the chain, melt the ice, and shove the top of the smallest stone.
    solution:
      - { shoot: chain, with: rocket, from: [4, 6] }
      - { shoot: umpire, from: [17, 3] }
      - { shoot: ice, with: flame, from: [17.6, 11.5] }
      - { shoot: [6, 12.4], with: pusher, from: [3, 12.4], patience: 8, until: { gone: wall } }
