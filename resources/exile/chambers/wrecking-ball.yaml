# Joins a chain, a pendulum and rubble. A rocket cannot break the rubble, but it cuts the chain that holds the
# boulder back. Should the swing be spoilt, the boulder can be pushed into another.
name: Wrecking Ball
goal: Someone left it wound up.
hints:
  - The boulder is being held back.
  - Cut the chain with a rocket.
map: |
  ############################
  ##########F.7###############
  ######F..........7##########
  #####F............7#########
  #####..............7########
  ####F............../########
  ####...............#########
  ###F...............#########
  ###................#########
  ##F................#########
  ............................
  ............................
  ............................
  #######\........./##########
  ########\~~~~~~~/###########
  ############################
things:
  - { type: player, at: [0.5, 11.5], weapons: [rocket] }
  - { type: boulder, id: bob, at: [8.45, 6.65] }
  - { type: rod, at: [16.5, 2], holds: bob }
  - { type: chain, id: stay, at: [7.5, 2], holds: bob }
  - { type: rubble, id: wall, at: [19.5, 11.5], size: [1, 3] }
  - or:
      - { type: darter, at: [12, 14.5] }
      - { type: stinger, at: [14, 4] }
      - { type: turret, at: [23.5, 12.5], toughness: 0.5, range: 6 }
  - { type: exit, at: [27.5, 11.5] }
solved: { gone: wall }
solution:
  - { shoot: stay, with: rocket, from: [5.5, 7], until: { gone: wall } }
  - { fly: [17.5, 8.5], until: { gone: wall, in: [16.5, 1, 12, 12] } }
