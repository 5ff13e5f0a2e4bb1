# Joins a turret, a chain and a key. The blaster harms neither the chain nor the turret, but the turret's
# rockets cut whatever lies between it and the explorer.
cave: 1
name: Locksmith
goal: Stand where its aim does some good.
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
  - { type: player, at: [0.5, 10.5], weapons: [blaster] }
  - { type: key, id: key, at: [9, 6] }
  - { type: chain, id: chain, at: [9, 1], holds: key }
  - { type: turret, id: smith, at: [16.5, 7.5], ammo: rocket, range: 11, armour: 300, opens: either }
  - { type: lock, id: lock, at: [21.5, 11.65], key: key, opens: either }
  - { type: logic, id: either, at: [24, 7], rule: any, opens: gate }
  - { type: door, id: gate, at: [24, 10.5], length: 3, toughness: 12 }
  - { type: exit, at: [27.5, 10.5] }
solution:
  - { fly: [7.5, 3.5], until: { gone: chain } }
  - { pocket: key }
  - { fly: [21.3, 10.8], until: { on: gate } }
