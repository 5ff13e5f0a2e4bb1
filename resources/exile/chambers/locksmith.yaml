# Joins a turret, a chain and a key. The blaster harms neither the chain nor the turret, but the turret's
# rockets cut whatever lies between it and the explorer.
name: Locksmith
goal: Stand where its aim does some good.
hints:
  - Your blaster will not cut that chain. What here would?
  - Hover behind the chain until the turret cuts it, and take the key to the lock.
map: |
  ############################
  #######F...7################
  ######F.....7###############
  #####F.......7###F7#########
  #####..............7########
  #####...............7#######
  #####................7######
  ####F.................######
  ###F........../#####..7#####
  ..............#####F........
  ............................
  ............................
  #######\........../#########
  ########\~~~~~~~~/##########
  ############################
things:
  - { type: player, at: [0.5, 10.5] }
  - { type: key, id: key, at: [9, 6] }
  - { type: chain, id: chain, at: [9, 1], holds: key }
  - { type: turret, id: smith, at: [16.5, 7.5], ammo: rocket, range: 11, armour: 300, opens: either }
  - { type: lock, id: lock, at: [21.5, 11.65], key: key, opens: either }
  - { type: logic, id: either, at: [24, 7], rule: any, opens: gate }
  - { type: door, id: gate, at: [24, 10.5], length: 3 }
  - or:
      - { type: darter, at: [12, 13.5] }
      - { type: lamprey, at: [15, 13.5] }
      - { type: stinger, at: [21, 6] }
  - { type: exit, at: [27.5, 10.5] }
solved: { on: gate }
solution:
  - { fly: [7.5, 3.5], until: { gone: chain } }
  - { pocket: key }
  - { fly: [21.3, 10.8], until: { on: gate } }
