# The core is the only hammer here, and needs some height.
name: Drop Hammer
goal: The core is not fragile.
hints:
  - What would a hundred kilos do, from up there?
  - Let the core fall on the rubble from the top of the shaft.
map: |
  ########################
  ##########F..7##########
  ##########....##########
  ##########....##########
  ##########....##########
  ##########....##########
  ##########....##########
  ##########....##########
  ####F..7#F....7#########
  ................7#######
  ................./######
  ................########
  ##########....##########
  ##########....##########
  #######F................
  #######.................
  #######\................
  ########################
things:
  - { type: player, at: [0.5, 10.5] }
  - { type: rubble, id: plug, at: [12, 12.5], size: [4, 1], toughness: { or: [0.7, 0.9, 0.8] } }
  - { or: [{ type: flitter, at: [12, 4] }, { type: stinger, at: [12, 3] }, { type: turret, at: [19.5, 16.5], toughness: 0.5, range: 6 }] }
  - { type: core, at: [0.5, 10.5] }
  - { type: exit, at: [23.5, 15.5] }
solved: { gone: plug }
shuns: [tide]
solution:
  - { drop: [12, 2.4], until: { gone: plug } }
