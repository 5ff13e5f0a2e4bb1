# Joins fire, stingers and a mortar. The hive is behind a hedge and over a wall, and its stingers will not come near a
# flame.
name: Wasp Factory
goal: Clear the hedge before the tenants.
hints:
  - The hedge stops a shell, and the wall stops a flame.
  - Burn the hedge, and lob shells over the wall on to the hive.
map: |
  ##################################
  ########F..............7##########
  ######F.................7#########
  #####F...................#########
  ####F....................#########
  ####..........##.........#########
  ###F..........##.........#########
  ###...........####################
  ..................................
  ..................................
  ..................................
  ####\............./###############
  ##################################
things:
  - { type: player, at: [0.5, 9.5], weapons: [flame, shell] }
  - { type: thicket, id: hedge, at: [14.5, 3], size: [1, 4] }
  - { type: grate, at: [15.7, 3], length: 4 }
  - { type: hive, id: hive, at: { or: [[24, 6.47], [23.5, 6.47], [24.4, 6.47]] }, armour: 10, opens: gate }
  - { type: stinger, id: first, at: [10, 3] }
  - { type: stinger, id: second, at: { or: [[12, 4], [20, 9.5], [8, 4]] } }
  - { type: door, id: gate, at: [30, 9.5], length: 3 }
  - { type: exit, at: [33.5, 9.5] }
solved: { on: gate }
solution:
  - { shoot: first }
  - { shoot: second }
  - { shoot: hedge, with: flame, from: [11, 3.5], until: { burning: hedge } }
  - { wait: true, from: [9, 4], until: { gone: hedge } }
  - { shoot: hive, with: shell, from: [12, 4.2], until: { on: gate } }
