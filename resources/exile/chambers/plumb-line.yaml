# Joins rope, weight and armour. The blaster only sparks on the rubble, but it cuts the rope of something that
# hits far harder. A guide rail keeps the boulder true.
name: Plumb Line
goal: The floor has never had a hard knock.
hints:
  - Your shots only spark on the rubble. Look up.
  - Cut the rope.
map: |
  ########################
  ##########F..7##########
  #########F....7#########
  ####F7##F......7#F.7####
  ###F................7###
  ......................##
  ..................../###
  .................../####
  ######\........../######
  ###########..###########
  ###########..###########
  ######F.................
  #####F..................
  #####\..................
  ######\~~~~~~~~/########
  #######\~~~~~~/#########
  ########################
things:
  - { type: player, at: [0.5, 6.5] }
  - { type: boulder, id: bob, at: [12, 4] }
  - { type: rope, id: cord, at: [12, 1], holds: bob }
  - { type: slider, at: [12, 4], holds: bob, to: [12, 15.3] }
  - { type: rubble, id: plug, at: [12, 9.5], size: [2, 1] }
  - or:
      - { type: darter, at: [10, 14.5] }
      - { type: turret, at: [18.5, 7.5], toughness: 0.5, range: 7 }
      - { type: stinger, at: [19, 5] }
  - { type: exit, at: [23.5, 12.5] }
solved: { gone: plug }
solution:
  - { shoot: cord, from: [8.5, 5.5], until: { gone: plug } }
