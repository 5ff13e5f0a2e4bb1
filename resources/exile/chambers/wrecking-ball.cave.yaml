# Joins a chain, a pendulum and rubble. A rocket cannot break the rubble, but it cuts the chain that holds the
# boulder back. Should the swing be spoilt, the boulder can be pushed into another.
cave: 1
name: Wrecking Ball
goal: Someone left it wound up.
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
  - { type: player, at: [0.5, 11.5], weapons: [blaster, rocket] }
  - { type: boulder, id: bob, at: [8.45, 6.65] }
  - { type: rod, at: [16.5, 2], holds: bob }
  - { type: chain, id: stay, at: [7.5, 2], holds: bob }
  - { type: rubble, id: wall, at: [19.5, 11.5], size: [1, 3] }
  - { type: exit, at: [27.5, 11.5] }
solution:
  - { shoot: stay, with: rocket, from: [5.5, 7], until: { gone: wall } }
  - { fly: [17.5, 8.5], until: { gone: wall, in: [16.5, 1, 12, 12] } }
