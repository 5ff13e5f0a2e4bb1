# Joins frost, floating, wind and a plate. One floe has drifted over the weir, and the plate wants two more:
# the freezing ray makes them out of the pond. It also makes the armoured turret brittle enough for the
# blaster.
cave: 1
name: Ice Harvest
goal: The mill is short of grist.
map: |
  ################################
  #####F....7######F.....7########
  ###F.......7##F.........7#######
  ................................
  ................................
  ................................
  ###\......../###################
  #######....######F7#############
  #####F.............7############
  ####F...............7###########
  ####\................###########
  #####\~~~~~~~~~/###..###########
  ######\~~~~~~~/####..###########
  #######\~~~~~/##################
  ################################
things:
  - { type: player, at: [0.5, 4.5], weapons: [blaster, frost] }
  - { type: grate, at: [9, 7.15], length: 4, flat: true }
  - { type: wind, at: [11.5, 10.3], size: [15, 2.6], blows: [8, 0] }
  - { type: floe, at: [6.5, 11] }
  - { type: plate, id: scale, at: [20, 12.93], needs: 160, opens: latch }
  - { type: logic, id: latch, at: [24, 9], rule: once, opens: gate }
  - { type: turret, id: guard, at: [24, 5.5], ammo: seeker, range: 8, armour: 30 }
  - { type: door, id: gate, at: [27.5, 4.5], length: 3, toughness: 12 }
  - { type: exit, at: [31.5, 4.5] }
solution:
  - { shoot: [9, 11], with: frost, from: [9, 5.5], patience: 1.5, until: { on: gate } }
  - { shoot: guard, with: frost, from: [17, 4.5], until: { frozen: guard } }
  - { shoot: guard, from: [17, 4.5] }
