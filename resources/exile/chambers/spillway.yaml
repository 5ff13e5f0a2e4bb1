# Joins a dam, flowing water and a brazier. The door is shut while the fire burns, and the tank is uphill of it.
name: Spillway
goal: Somebody has left the fire on.
hints:
  - There is a lot of water, and only wood in its way.
  - Breach the dam with rockets.
map: |
  ################################
  #####F...7#######F.....7########
  ................................
  ................................
  ................................
  ##############....##############
  ###~~~~~~~........##############
  ###~~~~~~~..............########
  ###~~~~~~~..............########
  ##################......########
  ##################......########
  ################################
things:
  - { type: player, at: [0.5, 3.5], weapons: [rocket] }
  - { type: grate, at: [16, 5.15], length: 4, flat: true }
  - { type: dam, id: dam, at: [10.5, 7.5], size: [1, 3] }
  - { type: brazier, id: fire, at: { or: [[22.5, 10.65], [21, 10.65], [23.3, 10.65]] }, burning: true, opens: gate }
  - { or: [{ type: darter, at: [6, 7.5] }, { type: turret, at: [25.5, 4.5], toughness: 0.5, range: 7 }, { type: sentry, at: [22, 2.5] }] }
  - { type: door, id: gate, at: [28, 3.5], length: 3, open: true }
  - { type: exit, at: [31.5, 3.5] }
solved: { gone: dam, off: fire }
solution:
  - { shoot: dam, with: rocket, from: [17.2, 4.2] }
