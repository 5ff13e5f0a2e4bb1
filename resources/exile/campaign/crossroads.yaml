# The crossroads, in the top of Rime Vault's cell. A plug at the foot of the Hollows' shaft lets the explorer into a hub, with
# the Gloam to the west, Ember Deep to the east, and the Vault's door in its floor.
at: [128, 160]
# Proof against a mine, unless it is frozen first.
grade: { armour: 300, health: 500 }

carve:
  - { cavern: [64, 23], size: [28, 12], rough: 0.6 }
  - { tunnel: [[64.5, 17], [64.5, 19]], radius: 1.6, rough: 0 }
  # West, by a grotto and a roost, and the way back that climbs to join it.
  - { tunnel: [[52, 23], [44, 20], [34, 19], [24, 23], [14, 22], [4, 22]], radius: 2.2, rough: 0.5 }
  - { cavern: [38, 19], size: [18, 12], rough: 0.6 }
  - { cavern: [17, 21], size: [16, 11], rough: 0.6 }
  - { tunnel: [[4, 34], [9, 34], [11, 30], [14, 24]], radius: 2, rough: 0.3 }
  # East, by a tarn and a hearth, and the same.
  - { tunnel: [[76, 22], [84, 20], [94, 20], [104, 22], [114, 22], [124, 22]], radius: 2.2, rough: 0.5 }
  - { cavern: [91, 22], size: [18, 13], rough: 0.6 }
  - { water: [82, 25, 18, 5] }
  - { cavern: [110, 21], size: [16, 11], rough: 0.6 }
  - { tunnel: [[124, 34], [119, 34], [117, 30], [116, 24]], radius: 2, rough: 0.3 }

rooms:
  # Needs something from the Flues or from the Sump: a bloat, flown down the shaft through its gusts and past its gun, or the
  # tether, which fetches the boulder.
  - id: crossroads-plug
    name: The Doorstop
    at: [58, 4]
    map: |
      ???......???????????
      ##.......###########
      #F...............7##
      #.................##
      #................/##
      #......##..##\../###
      #......##..#########
      #......##..#########
      #\...........7######
      ##\...........######
      #########..#..######
      ############..######
      #####F......./######
      #####......./#######
      #####...############
    things:
      - { type: bell, id: post, at: [3.5, 9.5] }
      - { type: grate, id: grate, at: [8.85, 3.5], length: 3 }
      - { type: boulder, id: boulder, at: [15.3, 5.3], turns: false }
      - { type: rubble, id: plug, at: [10, 9], size: [2, 2], until: crossroads-plug }
      - { type: lamp, at: [13, 2.4], until: rime-mains }
      - { type: lamp, at: [6.6, 7.3], until: rime-mains }
      - { type: tinder, id: moth, at: [5.5, 6], returns: true }
      - { type: sign, at: [5, 9.5], text: "We had nothing with us that would shift it. Marsh and Quiroga might have. – Okoro" }
      - type: speaker
        at: [2, 3]
        text: The lower floors are closed to visitors. The doorstop has been put where it cannot be a nuisance.
    solved: { gone: plug }
    says: "The Landlord: I suppose that you had better come down. Wipe your feet. Wipe all of yourself."
    hints:
      - Rockets will not break rubble, and nothing here will. It takes a blast or a heavy fall.
      - There are bloats by the lower door of the Flues. And the tether, in the Sump, passes through a grate.
      - Carry a bloat here, let it go under the lintel, and shoot it. Or tether the boulder until it drops down the hole.
    solution:
      - { travel: [-69, -20.5] }
      - { grab: flues-stray }
      - { travel: [4, 6] }
      - { drop: [8.2, 8.8], until: { thing: flues-stray, in: [7.2, 8, 1.8, 0.5] } }
      - { shoot: flues-stray, from: [3, 8.5], until: { gone: plug } }
    answers:
      tether:
        - { shoot: boulder, with: tether, from: [8.2, 3], patience: 2.5, until: { thing: boulder, in: [9, 2, 2, 9] } }
        - { fly: [5, 7], until: { gone: plug } }

  - id: crossroads-exit
    name: The Crossroads
    at: [60, 18]
    size: [14, 9]
    things:
      - { type: waypoint, id: waypoint, at: [6, 8.5] }
      - { type: sign, at: [8.5, 8.5], text: "West: the Gloam, and Lindqvist. East: Ember Deep. Below: the Vault, and me. – Okoro" }
      - { type: lamp, at: [11, 8.7], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [11, 6], returns: true }
      - { type: glimmer, id: glimmer-2, at: [12.5, 7], returns: true }
    solved: { in: [0, 0, 14, 9] }

  # The grotto, where a gulper keeps the stingers off a lummox.
  - at: [32, 23]
    map: |
      ?...........?
      #############
      ?###########?
    things:
      - { type: lummox, at: [5, 0.5], returns: true }
      - { type: scenery, look: bush, at: [8.5, 0.5] }
      - { type: fruit, id: crossroads-fruit, at: [8.5, 0.8] }
      - { type: stinger, at: [3, -6.5], returns: true }
      - { type: gulper, at: [9, -6], returns: true }
      - type: log
        id: crossroads-okoro-crossroads
        at: [11, 0.4]
        title: "Okoro: the crossroads"
        text: >-
          Lindqvist has gone west to see why the dark is so thick there. I said that we should stay together. She said that
          there were two of us left, and that together was a big word for it.

  # The roost, where a shade waits at the edge of the last lamp.
  - at: [14, 22]
    map: |
      ???7##F
    things:
      - { type: lamp, at: [5, -0.3], until: rime-mains }
      - { type: glimmer, id: crossroads-glimmer-1, at: [5, -2], returns: true }
      - { type: glimmer, id: crossroads-glimmer-2, at: [6.5, -1.5], returns: true }
      - { type: sentry, id: crossroads-sentry, at: [10, 0.5], until: rime-mains }
      - { type: speaker, at: [2, -4], text: Lighting beyond this point is not included in the rent. }

  # The tarn.
  - at: [89, 23]
    map: |
      7##F
    things:
      - { type: darter, at: [0, 3.5], returns: true }
      - { type: darter, at: [2, 4], returns: true }
      - { type: darter, at: [5, 3.2], returns: true }
      - { type: floe, id: crossroads-floe-1, at: [-2, 2] }
      - { type: floe, id: crossroads-floe-2, at: [6, 2] }
      - { type: turret, id: crossroads-turret, at: [3, -0.4], ammo: blaster, range: 7, until: rime-mains }
      - type: log
        id: crossroads-okoro-pipes
        at: [1.2, -0.6]
        title: "Okoro: the pipes"
        text: >-
          Hot pipes run east and cold pipes run down, and beside each runs a cable as thick as my leg. Everything that it does
          to us, it does with electricity. Somebody must be sending it a bill.

  # The hearth, where a snuffer puts out the same two cinders all day.
  - at: [105, 25]
    map: |
      #.......#
      #########
    things:
      - { type: cinder, id: crossroads-cinder-1, at: [3, 0.7], returns: true }
      - { type: cinder, id: crossroads-cinder-2, at: [6, 0.7], returns: true }
      - { type: snuffer, id: crossroads-snuffer, at: [5, -6], until: rime-mains }
      - { type: speaker, at: [9, -6.5], text: The boiler room is ahead. Residents are reminded that they are flammable. }

  # Each way back has a transporter to the hub.
  - at: [10, 32]
    map: |
      ?....7#
      ......#
      ......#
      ......#
      #######
    things:
      - { type: transporter, at: [4.8, 2.8], to: [49, -9] }
      - { type: sign, at: [1.5, 3.5], text: "To the crossroads. It tickles. – Okoro" }

  - at: [111, 32]
    mirror: true
    map: |
      ?....7#
      ......#
      ......#
      ......#
      #######
    things:
      - { type: transporter, at: [4.8, 2.8], to: [49, -9] }
      - { type: sign, at: [1.5, 3.5], text: "To the crossroads. It tickles. – Okoro" }
