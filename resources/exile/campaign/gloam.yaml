# The Gloam, whose rule is light, and what it draws and drives off. The route goes west along the roof of the cell to the
# mines, and drops through the hall of the dead lantern. It circles under that for the suit's lamp, comes back up to light
# the lantern, and leaves eastwards over the mere.
at: [0, 160]
# Proof against a mine, unless it is frozen first.
grade: { armour: 300, health: 500 }

carve:
  # The way in, the lamplit walk, and the shaft up to the Flues.
  - { tunnel: [[124, 22], [118, 20]], radius: 2.2, rough: 0.3 }
  - { cavern: [93, 21], size: [18, 18] }
  - { tunnel: [[103, 20], [94, 22], [87, 28], [81, 29.5]], radius: 2, rough: 0.4 }
  - { tunnel: [[94, 14], [98, 9], [104, 8]], radius: 2.2, rough: 0.5 }
  # The arch: two dark legs and a lit crown.
  - { cavern: [64, 8], size: [28, 8], rough: 0.5 }
  - { tunnel: [[71.5, 26], [72, 23], [78, 18], [79, 13], [76, 9]], radius: 1.7, rough: 0.3 }
  - { tunnel: [[52, 9], [49, 13], [50, 18], [59, 22], [60, 26]], radius: 1.7, rough: 0.3 }
  # From over the stokehold to the kennel run, and from the magazine back down.
  - { tunnel: [[31, 20], [22, 18.5], [13, 18], [11.5, 13]], radius: 1.9, rough: 0.5 }
  - { cavern: [12, 22], size: [11, 14], rough: 0.7 }
  - { tunnel: [[42.5, 12], [42, 20]], radius: 1.7, rough: 0.2 }
  # The hall of the lantern.
  - { cavern: [63, 50], size: [48, 24], rough: 0.8 }
  - { rock: [50, 39], size: [5, 11], rough: 0.5 }
  - { rock: [75, 39], size: [6, 13], rough: 0.5 }
  - { tunnel: [[60, 35], [62, 41]], radius: 2, rough: 0 }
  - { tunnel: [[43, 48], [37, 44.5]], radius: 2, rough: 0.3 }
  - { tunnel: [[82, 49], [87, 48.5]], radius: 2, rough: 0 }
  # The deep shaft, the roost, and the way back up.
  - { tunnel: [[13, 44], [8, 46], [8, 56], [11, 64], [9, 71]], radius: 2.2, rough: 0.5 }
  - { cavern: [11, 57], size: [13, 11], rough: 0.7 }
  - { tunnel: [[9, 72], [20, 72], [30, 70], [39, 72.5]], radius: 1.9, rough: 0.4 }
  - { cavern: [27, 66], size: [17, 18], rough: 0.8 }
  - { rock: [27, 58], size: [4, 11], rough: 0.5 }
  - { tunnel: [[73, 72.5], [81, 72], [85, 66], [84, 55]], radius: 2, rough: 0.5 }
  - { cavern: [82, 70], size: [11, 10], rough: 0.6 }
  # The mere, and the way out.
  - { cavern: [111, 54], size: [24, 17], rough: 0.8 }
  - { tunnel: [[99, 48.5], [104, 50]], radius: 1.8, rough: 0 }
  - { tunnel: [[109, 59], [110, 64]], radius: 2, rough: 0 }
  - { cavern: [119, 61], size: [9, 10], rough: 0.4 }
  - { rock: [113.5, 62], size: [3, 8], rough: 0 }
  - { water: [114, 60, 11, 8] }
  - { tunnel: [[116, 49], [118, 42], [117, 36]], radius: 2.2, rough: 0.4 }
  - { tunnel: [[113, 41.5], [117, 41.5]], radius: 1.6, rough: 0 }

things:
  # The lamplit walk. The shades keep to its dark edges, and the gulper takes what the far lamp draws.
  - { type: lamp, at: [99, 19], until: rime-mains }
  - { type: lamp, at: [92, 23.5], until: rime-mains }
  - { type: lamp, at: [85, 27.5], until: rime-mains }
  - { type: shade, at: [88, 16.5], returns: true }
  - { type: lamp, at: [101, 7.5], until: rime-mains }
  - { type: glimmer, id: gloam-glimmer-1, at: [95, 13], returns: true }
  - { type: gulper, at: [100, 9], returns: true }
  # The way to the kennel run, over a shade's pit.
  - { type: lamp, at: [24, 17.5], until: rime-mains }
  - { type: sentry, id: gloam-sentry-1, at: [17, 18], until: rime-mains }
  - { type: lamp, at: [12, 17], until: rime-mains }
  - { type: glimmer, id: gloam-glimmer-2, at: [10, 25], returns: true }
  - { type: shade, at: [14, 26], returns: true }
  # The deep shaft.
  - { type: lamp, at: [12, 54], until: rime-mains }
  # The roost, which scatters before the new lamp.
  - { type: shade, at: [23, 69], returns: true }
  - { type: shade, at: [26, 71], returns: true }
  - { type: shade, at: [28, 67], returns: true }
  - { type: shade, at: [31, 69], returns: true }
  - { type: shade, at: [23, 63], returns: true }
  - { type: shade, at: [31, 63], returns: true }
  # The way back up.
  - { type: lamp, at: [82, 67], until: rime-mains }
  - { type: tick, id: gloam-tick, at: [82, 74.5], until: rime-mains }
  - { type: sentry, id: gloam-sentry-2, at: [84, 66], until: rime-mains }
  # The mere.
  - { type: lamp, at: [118, 57], until: rime-mains }
  - { type: glimmer, id: gloam-glimmer-3, at: [119, 52], returns: true }
  - { type: glimmer, id: gloam-glimmer-4, at: [120, 55], returns: true }
  - { type: gulper, at: [108, 50], returns: true }
  - { type: shade, at: [102, 54], returns: true }
  - { type: darter, at: [119, 63], returns: true }
  - { type: sentry, id: gloam-sentry-3, at: [118, 39], roams: 1, until: rime-mains }

rooms:
  # Shows that a shade comes for a dark suit and shrinks from a light. Any light will do, and so will a thick skin.
  - id: gloam-threshold
    name: The Threshold
    at: [102, 14]
    map: |
      ##..##...###....##
      ##..##...##F....7#
      ##..##...##......?
      ##..##...##......?
      .........7#......?
      .................?
      .................?
      .................?
      ###..###..######\?
      ###..###..########
      ###\/###\/########
      ##################
    things:
      - { type: waypoint, id: waypoint, at: [14.5, 7.5] }
      - { type: lamp, at: [16.5, 1.5], until: rime-mains }
      - { type: glimmer, id: glimmer, at: [15.5, 2.5], returns: true }
      - { type: wind, at: [5.5, 6], size: [11, 4], blows: [11, 0], until: gloam-threshold }
      - { type: shade, at: [8.8, 9.6], roams: 0.3, returns: true }
      - { type: shade, at: [7.5, 1.8], roams: 0.3, returns: true }
      - { type: shade, at: [4, 9.6], roams: 0.3, returns: true }
      - { type: shade, at: [3, 1.8], roams: 0.3, returns: true }
      - { type: sign, at: [12.5, 7.5], text: "Went in with no torch. Came out again, quite fast, backwards. – Lindqvist" }
      - type: speaker
        at: [15.5, 5.8]
        text: Lighting on this floor has been reduced, at the request of the older residents. Please do not scream after ten.
    solved: { in: [0, 4, 1.5, 4] }
    hints:
      - Shades bite only in the dark.
      - Tuppence shines wherever it is posted, and a glimmer shines in the hand.
      - Send Tuppence into the passage, and follow it. Or carry the glimmer through, or boost through and take the bites.
    solution:
      - { send: [4.5, 8], from: [12.5, 6] }
      - { fly: [0.5, 6] }
    answers:
      glimmer:
        - { grab: glimmer }
        - { fly: [0.5, 6] }
      dash:
        - { fly: [0.5, 6], boost: true }

  # One gun holds both the way on and the shortcut to the Flues.
  - id: gloam-skylight
    at: [100, 3]
    map: |
      ##....###
      ##....###
      ?F.....7#
      ?.......#
      ?.......#
      ?.......#
      ???7#####
      ????#####
    things:
      - { type: door, id: hatch, at: [4, 0.6], length: 4, flat: true }
      - { type: turret, id: gun, at: [7.4, 5.6], ammo: blaster, range: 6, opens: hatch }
    solved: { gone: gun }
    forced: hatch
    opens: [hatch, gloam-gate]
    says: That hatch leads up to the Flues. Another door has opened, at the end of the lamps.
    solution:
      - { shoot: gun, with: rocket }

  # The Landlord's lamp room, which the blackout opens.
  - at: [96, 26]
    map: |
      ????#########
      ......7#F..7#
      ............#
      ??###########
    things:
      - { type: door, id: gloam-door, at: [4.5, 2], until: rime-mains }
      - { type: find, id: gloam-cell, gives: cell, at: [10.5, 2.2] }
      - type: log
        id: gloam-landlord-lighting
        at: [7.5, 2.5]
        title: "The Landlord: account for lighting"
        text: >-
          Lantern left burning for the tenants, in case they came home late: 41,000 years. Tenants who came home: none.
          Lantern put out. It is not that I minded the expense.

  # The foot of the arch.
  - at: [56, 25]
    map: |
      ##....########...#########
      ##....######F.....7#######
      ##....#####F.........7####
      ##....#...................
      ......#...................
      ......#...................
      ##....##########..########
      ##....##########..########
      ##....####################
      ##....####################
      ##....####################
    things:
      - { type: door, id: gloam-gate, at: [25.5, 4.5], length: 3 }
      - { type: speaker, at: [27, 4], text: "This door is being held for someone else. There is no need to follow the cable." }

  # Joins a plate, shades, a glimmer's glow, pockets and a gulper. Tuppence cannot come, so another light must: shown to the
  # shades in each leg of the arch, and hidden from the gulper in its crown.
  - id: gloam-arch
    name: A Light to Go Up By
    at: [46, 3]
    size: [36, 31]
    things:
      - { type: bell, id: post, at: [23.8, 27.5] }
      - { type: lamp, at: [31, 25] }
      - { type: bars, id: bars-1, at: [27, 28.12], flat: true }
      - { type: plate, id: plate, at: [27, 29.93], opens: hatch }
      - { type: door, id: hatch, at: [14, 24.5], length: 4, flat: true }
      - { type: bars, id: bars-2, at: [20.5, 26.5], length: 3 }
      - { type: glimmer, id: candle, at: [18.4, 26.8], roams: 0.6, returns: true }
      - { type: shade, at: [28.5, 18], roams: 0.7, returns: true }
      - { type: shade, at: [30.5, 16.3], roams: 0.7, returns: true }
      - { type: shade, at: [32.3, 14.5], roams: 0.7, returns: true }
      - { type: lamp, at: [30.5, 5.5] }
      - { type: gulper, id: gulper, at: [18, 3], roams: 0.5, returns: true }
      - { type: lamp, at: [18, 6] }
      - { type: lamp, at: [5.5, 5.5] }
      - { type: shade, at: [4, 14.5], roams: 0.7, returns: true }
      - { type: shade, at: [7, 16.3], roams: 0.7, returns: true }
      - { type: shade, at: [10, 17.7], roams: 0.7, returns: true }
      - { type: lamp, at: [28, 19.5], after: gloam-arch }
      - { type: lamp, at: [32, 15], after: gloam-arch }
      - { type: lamp, at: [4, 15], after: gloam-arch }
      - { type: lamp, at: [9.5, 18], after: gloam-arch }
      - { type: sign, at: [31, 7.5], text: "Gulper ahead. It ate my reading light out of my hand. – Lindqvist" }
      - type: log
        id: lindqvist-outcrop
        at: [32.5, 27.5]
        title: "Lindqvist: a poor outcrop"
        text: >-
          Black glass, two hundred metres of it, and my torch has failed. I am logging it by the light of an insect. It sheds
          nothing from inside a pocket, and it leaves me for any brighter company.
    solved: { in: [12, 25, 4, 6] }
    forced: hatch
    opens: hatch
    hints:
      - Tuppence must stay on the plate. What else here gives light?
      - A glimmer in the hand keeps shades off. One in a pocket is dark, and no gulper can see it.
      - >-
        Draw the glimmer out with Tuppence, pocket it, and send Tuppence to the plate. Carry the glimmer up in your hand, pocket it
        under the lamps, and take it out again at the last of them.
    solution:
      - { send: [22.3, 28], from: [22.5, 25.8], until: { thing: candle, in: [20.9, 24, 6, 4] } }
      - { pocket: candle }
      - { recall: true }
      - { send: plate, from: [27, 27.2], until: { on: plate } }
      - { unpocket: candle }
      - { fly: [30.5, 7] }
      - { pocket: candle }
      - { fly: [5.5, 7] }
      - { unpocket: candle }
      - { fly: [14, 26.5] }

  # Shows that a tick runs at Tuppence, and what it does to rubble. It cannot climb the step to the explorer.
  - id: gloam-burrow
    at: [44, 24]
    map: |
      #####F...7##
      ###F.......7
      ##F........#
      ##.........#
      ...........7
      ............
      ............
      ##.......###
      ##.......###
      ############
    things:
      - { type: waypoint, id: waypoint, at: [10.5, 6.5] }
      - { type: lamp, at: [7, 1.5], until: rime-mains }
      - { type: rubble, id: wall, at: [2.5, 6], size: [1, 6], toughness: 0.7, until: gloam-burrow }
      - { type: tick, at: [5, 8.8], returns: true, until: gloam-burrow }
      - type: sign
        at: [9.4, 6.5]
        text: A tick ran up to Tuppence and went off. Tuppence was delighted. The wall was not. – Lindqvist
    solved: { gone: wall }
    hints:
      - A tick goes off hard enough to break rubble, and it runs at whatever is warm.
      - Send Tuppence to the foot of the rubble. It does not mind.
    solution:
      - { send: [3, 8.4], from: [5.5, 5.4], until: { gone: wall } }

  # Joins ticks, fire, sight and a draught. One switch shutters both fires: the lower must be hidden before a tick will leave
  # it, and the upper must be shown again to bring the tick onto the rubble.
  - id: gloam-stokehold
    name: The Stokehold
    at: [16, 19]
    map: |
      ???????????.....7#######....##
      ???????????......7######.../##
      #############\....######...###
      ##############....######...###
      ##############....######...###
      ##F......7####....######...###
      ##................######...###
      ##..##########...#######...###
      ##..###F..............7#...###
      ##............................
      ##............................
      ##............................
      ##.....................#######
      ##\....................#######
      ##############################
    things:
      - { type: bell, id: post, at: [13.4, 11.5] }
      - { type: grate, id: grate-1, at: [13.5, 12.12], length: 19, flat: true }
      - { type: grate, id: grate-2, at: [4, 10.5], length: 3 }
      - { type: grate, id: grate-3, at: [18.5, 13.1], length: 1.8 }
      - { type: tick, id: tick, at: [17.5, 13.8], returns: true, until: gloam-stokehold }
      - { type: brazier, id: brazier-1, at: [21.5, 13.65], burning: true }
      - { type: brazier, id: brazier-2, at: [17.5, 6.65], burning: true }
      - { type: door, id: lower, at: [19.5, 13.1], length: 1.8, open: true }
      - { type: door, id: upper, at: [12.5, 6.5], length: 1, open: true }
      - { type: switch, id: damper, at: [20.5, 8.3], opens: [lower, upper] }
      - { type: wind, at: [6, 13.1], size: [5.2, 1.8], blows: [-9, 0] }
      - { type: wind, at: [3, 10.2], size: [2, 7.4], blows: [0, -14] }
      - { type: wind, at: [5, 5.75], size: [6, 1.5], blows: [11, -1] }
      - { type: rubble, id: plug, at: [15.5, 7.5], size: [3, 1], until: gloam-stokehold }
      - { type: shade, at: [4.8, 9.7], roams: 0.2, returns: true }
      - { type: door, id: chute, at: [25.5, 8.5], length: 3, flat: true }
      - { type: sign, at: [24, 11.5], text: "That tick has been looking at that fire for three days. I know how it feels. – Lindqvist" }
    solved: { gone: plug }
    says: "The Landlord: That was a ceiling. It was also, I might add, a floor."
    hints:
      - The tick could break the rubble from above. It will not leave a fire that it can see.
      - The switch shutters both fires. With none in sight, the tick follows anything warm.
      - Shut the shutters and lead the tick into the draught, with Tuppence to keep the shade off. Then open them again.
    solution:
      - { send: [8, 12], from: [13.8, 9] }
      - { shoot: damper, from: [17.5, 10], until: { on: damper } }
      - { fly: [13.5, 11], until: { thing: tick, in: [2, 4, 15, 10] } }
      - { fly: [8.5, 10.5] }
      - { recall: true }
      - { send: [7, 12], from: [8.5, 10.5] }
      - { fly: [7.5, 10.5], until: { thing: tick, in: [2, 4, 7.5, 10] } }
      - { shoot: damper, from: [19.5, 10.5], until: { off: damper } }
      - { fly: [12, 10], until: { gone: plug } }

  # Joins a shade's fear, a chain and a portcullis. The dog lifts its own gate when it backs away from a light. The pusher
  # lifts it for a moment, and rockets for good, which lets the dog off.
  - id: gloam-portcullis
    name: Walking the Dog
    at: [8, 3]
    map: |
      ##############################
      #############F.7##############
      #############...##############
      #############...########F.....
      #############...#######F......
      ##F....7#####...######F.......
      #F.......7###...####F..../####
      #.........7##...###F.....#####
      #......................./#####
      #....................../######
      ???????.............../#######
      ???????#######################
      ???????#######################
    things:
      - { type: waypoint, id: waypoint, at: [8.2, 10.5] }
      - { type: plank, id: gate, at: [14.5, 9.3], size: [0.7, 3.36], kg: 70, turns: false, toughness: 8, until: gloam-portcullis }
      - { type: slider, id: runners, at: [14.5, 9.3], to: [14.5, 6.8], holds: gate }
      - { type: shade, id: dog, at: [14.5, 6.8], home: [14.5, 7], roams: 0, returns: true }
      - { type: chain, id: lead, at: [14.5, 9.3], from: gate, holds: dog, length: 2.6, armour: 300 }
      - { type: bars, id: bars-1, at: [13.55, 7.88], length: 1.1, flat: true }
      - { type: bars, id: bars-2, at: [15.45, 7.88], length: 1.1, flat: true }
      - { type: tick, id: flea, at: [21, 10.8], roams: 0.5, until: rime-mains }
      - { type: glimmer, id: glimmer, at: [25, 4.5], returns: true }
      - { type: tinder, id: moth, at: [4, 6.5], returns: true }
      - type: speaker
        at: [5, 6]
        text: The magazine is in the keeping of the dog. He is very good. He has never once left his post of his own accord.
    solved: { in: [16, 6, 8, 5] }
    says: "The Landlord: Bad dog."
    hints:
      - See what the shade is chained to.
      - A shade backs straight away from a light. From where would that be upwards?
      - Post Tuppence at the bars under the shade, and fly beneath the gate. Shoving the shade up lifts it too, and rockets wreck it.
    solution:
      - { send: [12.7, 8], from: [12.5, 10], until: { thing: gate, in: [14, 5, 1, 3.1] } }
      - { fly: [13, 10.5] }
      - { fly: [18, 10.5] }
    answers:
      rockets:
        - { shoot: gate, with: rocket, from: [9, 9] }
        - { fly: [18, 10] }
      shove:
        - { shoot: dog, with: pusher, from: [13.6, 9.5], until: { thing: gate, in: [14, 5, 1, 3.1] } }
        - { fly: [18, 10.5], boost: true }

  # The magazine, whose chute drops back to the door of the stokehold.
  - id: gloam-mine
    at: [36, 3]
    map: |
      ##########
      ###F...7##
      ##F.....7#
      .........#
      .........#
      .........#
      #####....#
      #####....#
      #####.../#
    things:
      - { type: lamp, at: [5, 1.5], until: rime-mains }
      - { type: find, id: mines, gives: mine, at: [4.2, 5] }
      - type: log
        id: lindqvist-hammer
        at: [2, 5.5]
        title: "Lindqvist: my hammer"
        text: >-
          Confiscated, and shut up here: my quarry charges. They stick to anything, give you three and a half seconds, and break
          any rubble. I put one on a shade. It carried it off, went bang, and came back for another.
    solved: { armed: mine }
    opens: gloam-stokehold.chute
    says: A mine sticks where it lands, and breaks rubble.
    solution:
      - { fly: mines, until: { armed: mine } }

  # The first use of mines, on a floor that was passed on the way to them. Shows that another blast sets one off early.
  - id: gloam-trapdoor
    at: [55, 28]
    size: [7, 8]
    things:
      - { type: rubble, id: floor, at: [5, 7], size: [4, 1], until: gloam-trapdoor }
      - { type: weight, id: sample, at: [5, 6.24] }
      - { type: sign, at: [2, 2.5], text: "A charge sticks to anything. I have lost a good glove. – Lindqvist" }
    solved: { gone: floor }
    hints:
      - A mine breaks rubble.
      - Stick one to it and stand well back. A rocket sets it off early.
    solution:
      - { shoot: sample, with: mine, from: [4.6, 4.5], until: { mined: sample } }
      - { shoot: sample, with: rocket, from: [5, 1], until: { gone: floor } }

  # Joins a sticky mine, a shade's hunger and its fear, and a lamp. No shot reaches either gun, but a shade that is lured to one
  # side of the dead lamp is driven into the lodge on that side when it is lit.
  - id: gloam-lodge
    name: Return to Sender
    at: [12, 40]
    map: |
      #########F......7#########
      ######F..............7####
      ###F....................7#
      ..........................
      ..........................
      ..........................
      ##########\..../##########
      ########.##....##.########
      ########..#....#..########
      ########..........########
      ########..........########
      ########\......../########
      ##########################
    things:
      - { type: bell, id: post, at: [16.6, 5.5] }
      - { type: grate, id: grate, at: [13, 8.87], length: 4, flat: true }
      - { type: lamp, id: lamp, at: [13, 11.6] }
      - { type: switch, id: left, at: [11.3, 6.9], opens: lamp }
      - { type: switch, id: right, at: [14.7, 6.9], opens: lamp }
      - { type: shade, id: shade, at: [15.5, 10.6], home: [13, 10.5], roams: 2.5, returns: true }
      - { type: turret, id: west, at: [8.5, 7.6], armour: 60, opens: both }
      - { type: turret, id: east, at: [17.5, 7.6], armour: 60, opens: both }
      - { type: logic, id: both, at: [8.5, 3.5], opens: door }
      - { type: door, id: door, at: [5.5, 4], length: 4 }
      - { type: lamp, at: [22, 3], until: rime-mains }
      - type: speaker
        at: [19.5, 4.5]
        text: Two night porters hold this door. They do not see visitors, and they do not come out.
    solved: { on: both }
    forced: door
    opens: door
    says: "The Landlord: That is not what the post is for. That is not what it is for at all."
    hints:
      - A mine would do for either gun, and mines stick to anything. Who goes near the guns?
      - With the lamp out, the shade comes to wherever you stand. When it is lit again, the shade flees straight away from it.
      - >-
        Put out the lamp, and stand at one end of the grate. Stick a mine on the shade, and light the lamp by bumping the switch or
        sending Tuppence. Then do the same at the other end.
    solution:
      - { shoot: right, from: [14.3, 5.2], until: { off: lamp } }
      - { fly: [14.6, 8.2], until: { thing: shade, in: [14, 9, 1.2, 0.9] } }
      - { shoot: shade, with: mine, from: [14.6, 8.2], until: { mined: shade } }
      - { shoot: [14.7, 7.25], from: [14.6, 8.2], patience: 1, until: { on: lamp } }
      - { fly: [12, 4] }
      - { fly: [11.4, 8.2], until: { gone: east } }
      - { shoot: left, from: [11.4, 8.2], until: { off: lamp } }
      - { fly: [11.4, 8.2], until: { thing: shade, in: [10.8, 9, 1.2, 0.9] } }
      - { shoot: shade, with: mine, from: [11.4, 8.2], until: { mined: shade } }
      - { shoot: [11.3, 7.25], from: [11.4, 8.2], patience: 1, until: { on: lamp } }
      - { fly: [6.2, 2.8], until: { gone: west } }

  # Two sentries hold the hatch at the bottom of the deep shaft.
  - id: gloam-shaft
    at: [6, 50]
    map: |
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
      ##\.../###
      ###...####
      ##F...7###
    things:
      - { type: sentry, id: upper, at: [8, 5], roams: 1.5, opens: both, until: rime-mains, wild: true }
      - { type: sentry, id: lower, at: [4, 12], roams: 1, opens: both, until: rime-mains, wild: true }
      - { type: logic, id: both, at: [7, 15.5], opens: hatch }
      - { type: door, id: hatch, at: [4.5, 15.5], length: 3, flat: true }
    solved: { on: both }
    forced: hatch
    opens: hatch
    solution:
      - { shoot: upper, with: rocket, from: [4, 4.5] }
      - { shoot: lower, with: rocket }

  - id: gloam-lamp
    at: [5, 69]
    map: |
      ?.......?
      #........
      #........
      #........
      ##\......
      #########
    things:
      - { type: waypoint, id: waypoint, at: [6.5, 4.5] }
      - { type: find, id: lamp, gives: lamp, at: [3.8, 4] }
    solved: { armed: lamp }
    says: No shade will come near you now, and no glimmer will leave you alone. It has no switch.
    solution:
      - { fly: lamp, until: { armed: lamp } }

  # Joins the suit's lamp, moths, fire and a draught. The briar must be lit, and the only fire near it is caged. Another stands
  # beyond the falls, for whoever can keep a torch dry. Mines will do it too, in earshot of the stalker.
  - id: gloam-moths
    name: Moths to a Flame
    at: [38, 62]
    map: |
      ####################################
      ########F.........7#################
      #######F...........7################
      #######..#########..7###############
      ####F.....7##.##F....7##############
      ##F....................7############
      #F..............................####
      #.......................#######.####
      #........................7#####.....
      ..........................7###......
      ....................................
      ....................................
      ###\......#~~~~~#\......../#########
      ######\../#~~~~~####################
      ####################################
    things:
      - { type: bell, id: post, at: [22, 12.5] }
      - { type: brazier, id: hearth, at: [7.5, 13.65], burning: true }
      - { type: crate, id: torch, at: [3.8, 12.6], returns: true }
      - { type: spout, at: [13.5, 4.5], rate: 2 }
      - { type: drain, at: [13.5, 12.5], rate: 4 }
      - { type: turret, id: gun, at: [18.4, 1.4], ammo: blaster, range: 4, until: rime-mains }
      - { type: tinder, id: moth-1, at: [19, 7.5], roams: 1, returns: true, wild: false }
      - { type: tinder, id: moth-2, at: [18, 8.5], roams: 1, returns: true, wild: false }
      - { type: tinder, id: moth-3, at: [17.5, 6.5], roams: 1, returns: true, wild: false }
      - { type: lamp, id: lamp, at: [17, 7.5] }
      - { type: bars, id: bars, at: [25.2, 6.5], length: 1 }
      - { type: wind, at: [27.4, 6.5], size: [7.6, 1], blows: [3, 0] }
      - { type: wind, at: [31.5, 7], size: [1, 2], blows: [0, 3] }
      - { type: furnace, id: flame, at: [28.5, 6.5], size: [2, 1] }
      - { type: thicket, id: briar-1, at: [28.5, 11], size: [1, 2], toughness: 3, until: gloam-moths }
      - { type: thicket, id: briar-2, at: [31, 10.1], size: [2, 3.8], toughness: 1.5, until: gloam-moths }
      - { type: thicket, id: briar-3, at: [29.5, 11], size: [1, 2], toughness: 1.5, until: gloam-moths }
      - type: speaker
        at: [24, 12.5]
        text: The hedge is original. I keep the pilot light well away from it, and I have had the moths spoken to.
    solved: { gone: [briar-1, briar-2, briar-3] }
    says: "The Landlord: Four hundred years, that took to get through the wall."
    hints:
      - The briar would burn. You cannot reach the fire behind the bars, but something small could.
      - Moths burn. The draught behind the bars leads through the fire to the briar.
      - Carry a moth to the bars, and let it go. Or take a burning crate over the falls by the roof, or use mines.
    solution:
      - { grab: moth-1 }
      - { drop: [24.5, 6.3], until: { burning: briar-2 } }
      - { wait: true, from: [24, 10], until: { gone: [briar-1, briar-2, briar-3] } }
    answers:
      torch:
        - { grab: torch }
        - { fly: [7.5, 12.6], until: { burning: torch } }
        - { fly: [8, 1.9] }
        - { fly: [19, 2] }
        - { fly: [27.2, 10.8], until: { burning: briar-1 } }
        - { wait: true, from: [22, 10], until: { gone: [briar-1, briar-2, briar-3] } }
      mines:
        - { shoot: briar-1, with: mine, from: [23.5, 10.5] }
        - { shoot: briar-3, with: mine, from: [24.5, 10.7] }
        - { shoot: briar-2, with: mine, from: [25.5, 10.7] }

  # The floor of the hall.
  - at: [40, 57]
    map: |
      ##\............../#####..#####\?????????
      ###............########..########..#####
      ###............##################..#####
      ########################################
      ########################################
      ########################################

  # Joins three wells, three kinds of light, a gulper and the teleport. The suit's lamp and Tuppence pin two shades. A glimmer
  # would pin the third, but it follows the lamp wherever that can be seen to go.
  - id: gloam-lantern
    name: The Lantern
    at: [40, 40]
    size: [50, 21]
    things:
      - { type: waypoint, id: waypoint, at: [22.5, 16.5] }
      - { type: landmark, look: lantern, at: [24, 17] }
      - { type: grate, id: grate-1, at: [9, 18.12], length: 12, flat: true }
      - { type: shade, id: truant, at: [6.5, 19], roams: 0.5, returns: true }
      - { type: plate, id: west, at: [14.1, 19.93], opens: [all, west-wick] }
      - { type: door, id: lid, at: [24, 16.8], length: 2.2, flat: true }
      - { type: grate, id: grate-2, at: [24, 17.12], flat: true }
      - { type: shade, at: [24, 17.8], roams: 0.2, returns: true }
      - { type: plate, id: middle, at: [24, 18.93], opens: [all, middle-wick] }
      - { type: grate, id: grate-3, at: [34, 18.12], flat: true }
      - { type: shade, at: [34, 18.8], roams: 0.2, returns: true }
      - { type: plate, id: east, at: [34, 19.93], opens: [all, east-wick] }
      - { type: lamp, id: west-wick, at: [23.2, 11.2], on: false }
      - { type: lamp, id: middle-wick, at: [24.1, 9.2], on: false }
      - { type: lamp, id: east-wick, at: [25, 11.2], on: false }
      - { type: logic, id: all, at: [29, 18.5], opens: door }
      - { type: door, id: door, at: [48.5, 8.5], length: 3 }
      - { type: glimmer, id: spark, at: [5.5, 6.5], roams: 0.6, returns: true }
      - { type: glimmer, id: glimmer, at: [4.5, 7.5], roams: 0.6, returns: true }
      - { type: gulper, at: [14, 15.5], roams: 1, returns: true }
      - type: log
        id: lindqvist-lantern
        at: [27.5, 16.5]
        title: "Lindqvist: the lantern"
        text: >-
          One crystal, nine metres tall, and somebody has wired it. Three wells, three shades, all to be held down at once. I have
          one robot, on loan, and an insect that will not stay where it is put. A suit lamp went down the west shaft with my pack.
    solved: { on: all }
    forced: door
    opens: [door, west-wick, middle-wick, east-wick]
    says: "The Landlord: Put that out. Put it out. They will think that somebody is home."
    hints:
      - The middle lid is worked from under the Night Garden, down the west shaft. Then each well needs a light. You are one, and Tuppence another.
      - A glimmer stays where it last saw a light. It cannot follow a lamp that simply vanishes.
      - >-
        Pocket a glimmer, and let it go over the east well, far from the gulper. Teleport away from it. Get behind the west shade, chase it
        along its trench, and post Tuppence over it. Then stand on the middle well.
    solution:
      - { pocket: spark }
      - { remember: [3, 14] }
      - { fly: [34, 17] }
      - { unpocket: spark, from: [34, 17] }
      - { fly: [34, 17.2], until: { on: east } }
      - { drop: [34, 17.2], until: { in: [32, 14, 4, 2.4] } }
      - { teleport: true, until: { in: [1, 12, 4, 4] } }
      - { fly: [4, 17.4], until: { thing: truant, in: [8, 18, 7, 2] } }
      - { fly: [7, 17.4], until: { thing: truant, in: [10.5, 18, 5, 2] } }
      - { fly: [9.5, 17.4], until: { thing: truant, in: [13, 18, 2, 2] } }
      - { fly: [11.5, 17.4], until: { thing: truant, in: [13.5, 18, 2, 2] } }
      - { send: [12.8, 18], from: [11.5, 16.5] }
      - { fly: [24, 16.4], until: { on: all } }

  - id: gloam-lindqvist
    at: [86, 45]
    map: |
      ######F...7###
      ####F.......7#
      ..............
      ..............
      ..............
      ##############
    things:
      - { type: lamp, at: [8, 1.2] }
      - type: crew
        id: lindqvist
        look: lindqvist
        until: freehold-last-words
        at: [8, 4.57]
        title: Lindqvist, the survey's geologist
        text: >-
          Nineteen days in a room with one lamp and nothing to hit. These caves are not natural, you know. They are furnished.
          Okoro went to find the mains, in the cold under the crossroads, and the door there wants fire as well as my charges.
      - { type: door, id: door, at: [12.5, 3.5], length: 3 }
    solved: { in: [3, 1, 8, 4] }
    scene:
      beats:
        - { thing: player, to: [5, 4.3], seconds: 0.7 }
        - { thing: lindqvist, who: lindqvist, says: "Nineteen days with one lamp, and nothing to hit. Excuse me a moment." }
        - { thing: lindqvist, to: [11.4, 4.57], seconds: 1.2 }
        - { thing: door, cue: sparks, seconds: 0.6 }
        - { thing: door, cue: sparks, seconds: 0.9 }
        - { thing: lindqvist, to: [8, 4.57], who: lindqvist, says: "Better. These caves are not natural. They are furnished. And somebody was here before him." }
        - { removes: lindqvist, who: lindqvist, says: "Okoro went under the crossroads. That door wants fire, as well as my charges." }
    opens: door
    says: "The Landlord: Dr Lindqvist had the room with the view. I do not know what more any of you want."
    solution:
      - { fly: [8, 4], until: { gone: lindqvist } }

  # Joins a tick, Tuppence's warmth and a crawl that is too long and low for a mine.
  - id: gloam-crawl
    name: The Mousehole
    secret: true
    at: [90, 63]
    map: |
      ##################....##
      #########F..7####F....7#
      #########..............#
      #########..............#
      ################.......#
      ####...................#
      ########\..#############
      ########################
    things:
      - { type: bell, id: post, at: [16.4, 5.5] }
      - { type: bars, id: bars, at: [15.5, 5.5], length: 1 }
      - { type: tick, at: [10.3, 6.8], roams: 0.3, returns: true, until: gloam-crawl }
      - { type: rubble, id: plug, at: [6, 5.5], size: [1, 1], toughness: 0.7 }
      - { type: switch, id: button, at: [4.8, 5.5], opens: latch }
      - { type: logic, id: latch, at: [7, 3], rule: once, opens: door }
      - { type: door, id: door, at: [15.5, 3] }
      - { type: find, id: prize, gives: plating, at: [11, 3.2] }
      - { type: lamp, at: [8, 5.3] }
    solved: { gone: prize }
    opens: door
    solution:
      - { send: [6.5, 5.5], from: [16.2, 5.5], until: { gone: plug } }
      - { recall: true }
      - { shoot: button, from: [16.2, 5.5], until: { on: latch } }
      - { fly: prize, until: { gone: prize } }

  # The wall is too hard for a mine or a tick until it is frozen.
  - id: gloam-bedtime
    name: Past Its Bedtime
    secret: true
    at: [100, 34]
    map: |
      ##############
      ##F..7########
      #F....7#######
      #\..../#######
      ##...#########
      ##...#########
      ##...##F......
      ##............
      ##\...........
      ##############
    things:
      - { type: bell, id: post, at: [12, 8.5] }
      - { type: rubble, id: wall, at: [6.5, 8], armour: 400 }
      - { type: shade, at: [3, 2.5], roams: 0.5, returns: true }
      - { type: shade, at: [3.5, 5.5], roams: 0.5, returns: true }
      - { type: find, id: prize, gives: relic, at: [5.5, 3.2] }
      - { type: sign, at: [9.5, 8.5], text: "Black glass, the toughest that I have met. My charges only polish it, at least at this temperature. – Lindqvist" }
    solved: { gone: prize }
    hints:
      - Freeze the wall with the ray from Rime Vault, and then mine it.
    solution:
      - { shoot: wall, with: frost, from: [11, 7.8], until: { frozen: wall } }
      - { shoot: wall, with: mine, from: [11, 7.8] }
      - { fly: prize, until: { gone: prize } }

  # The guns of the mere, which hold the hatch of the way out.
  - id: gloam-mere
    at: [100, 44]
    size: [25, 19]
    things:
      - { type: turret, id: shore, at: [5.3, 13.6], ammo: shell, range: 10, opens: both, until: rime-mains }
      - { type: turret, id: stack, at: [21.5, 11.6], ammo: blaster, range: 9, opens: both, until: rime-mains }
      - { type: logic, id: both, at: [14.5, 1], opens: hatch }
      - { type: door, id: hatch, at: [17.5, 0.5], length: 3, flat: true }
      - { type: speaker, at: [2.5, 4], text: "The residents are awake, the lantern is lit and the post has exploded. I am perfectly calm." }
    solved: { on: both }
    forced: hatch
    opens: hatch
    solution:
      - { shoot: shore, with: rocket }
      - { shoot: stack, with: rocket }

  # The frame of that hatch, and a ledge for each gun.
  - at: [113, 44]
    map: |
      ###...####
      ##F...7###
  - at: [101, 58]
    map: |
      ######\
      #######
      #######
  - at: [120, 56]
    map: |
      7####

  - id: gloam-exit
    at: [114, 30]
    map: |
      ###########
      ##F...7####
      #F.........
      #..........
      #..........
      #..........
      #....######
    things:
      - { type: bell, id: post, at: [6, 5.5] }
      - { type: lamp, at: [4, 2], until: rime-mains }
      - { type: door, id: door, at: [8.5, 4], length: 4 }
    solved: { in: [1, 1, 7, 5] }
    opens: door
