# Joins wind and the tether. Both gales beat the boost, but there is rock within a line's length beyond each,
# and a lee between them.
name: Gale Throat
goal: Jets are not the only way to travel.
hints:
  - No jets will beat these gales.
  - Fire the tether at the rock beyond each one.
map: |
  ############################
  ############F7##############
  ###########F................
  ##########F.................
  ##########\.................
  ###########\............/###
  ############\/#\.../#\/#####
  ################...#########
  ################...#########
  ################...#########
  ################...#########
  ################...#########
  ################...#########
  ###F..7#########...#########
  ##F....7########...#########
  ...................#########
  ...................#########
  ...................#########
  ###\./#########\../#########
  ############################
things:
  - { type: player, at: [0.5, 16.5], weapons: [tether] }
  - { type: wind, at: [12, 16.5], size: [8, 3], id: gale, blows: { or: [[-30, 0], [-33, 0], [-31, 0]] } }
  - { type: wind, at: [17.5, 9.5], size: [3, 7], id: downdraught, blows: [0, 30] }
  - or:
      - null
      - { type: turret, at: [23.5, 5.5], toughness: 0.5, range: 6 }
      - { type: stinger, at: [22, 3.5] }
  - { type: exit, at: [27.5, 3.5] }
solved: { in: [10, 1, 18, 4.2] }
opens: [gale, downdraught]
solution:
  - { shoot: [18.9, 16.5], with: tether, from: [7.5, 16.5], until: { in: [16.3, 13, 3, 6] } }
  - { shoot: [17.5, 2.1], with: tether, from: [17.5, 13.5], until: { in: [10, 1, 18, 4.2] } }
