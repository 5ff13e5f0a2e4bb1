# Joins a cinder and a thicket. The creature is the only fire here, and a carrier is not burned.
name: Cinder Path
goal: Somebody here has a light.
hints:
  - The little one is always alight, and can be picked up.
  - Carry the cinder to the thicket.
map: |
  ############################
  ######F..7###F....7#########
  ###F...............7########
  ............................
  ............................
  ............................
  ###\..../####\...../########
  ####....####################
  ####........7###############
  ####.........###############
  ############################
things:
  - { type: player, at: [0.5, 4.5] }
  - { type: cinder, id: spark, at: { or: [[11, 9.75], [6, 9.75], [9, 9.75]] }, returns: true }
  - { type: thicket, id: hedge, at: { or: [[22.5, 4.5], [23.5, 4.5], [21.5, 4.5]] }, size: [1, 3] }
  - { or: [{ type: tinder, at: [15, 3] }, { type: stinger, at: [17, 3] }, { type: turret, at: [16.5, 6.5], toughness: 0.5, range: 6 }] }
  - { type: exit, at: [27.5, 4.5] }
solved: { gone: hedge }
solution:
  - { grab: spark }
  - { fly: { or: [[21.5, 4.5], [22.5, 4.5], [20.5, 4.5]] }, until: { burning: hedge } }
  - { drop: [16, 4.5], until: { gone: hedge } }
