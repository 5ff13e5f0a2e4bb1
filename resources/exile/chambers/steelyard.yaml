# Joins a spring, a plate and stacking. The explorer with one weight can just press the pan home, but cannot
# stay: it takes both weights, one of them drowned and the other guarded.
name: Steelyard
goal: The toll is paid by weight.
hints:
  - You cannot stay on the pan yourself.
  - Put both weights on the pan. One is in the pool.
map: |
  ##############################
  ############F....7############
  ###########F......7###F7######
  #####F.7##F.............7#####
  ###F.....................7####
  ..............................
  ..............................
  ..............................
  ####\............./###########
  #####......./#..##############
  ####F~~~~~~/##..##############
  ####~~~~~~~###..##############
  ####\~~~~~/###..##############
  #####\~~~/####################
  ######\~~#####################
  ##############################
  ##############################
things:
  - { type: player, at: [0.5, 6.5] }
  - { type: platform, id: pan, at: [15, 10.7], size: [1.9, 0.4] }
  - { type: spring, at: [15, 1], holds: pan, length: 8.5, stiffness: 1000 }
  - { type: slider, at: [15, 9.2], holds: pan, to: [15, 13] }
  - { type: plate, id: scale, at: [15, 12.93], opens: gate }
  - { type: weight, id: drowned, at: [8, 14.74] }
  - { type: weight, id: guarded, at: [21.5, 7.74] }
  - { type: turret, id: guard, at: [24, 7.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] } }
  - { type: door, id: gate, at: [26.5, 6.5], length: 3 }
  - { type: exit, at: [29.5, 6.5] }
solved: { on: gate }
shuns: [light]
solution:
  - { shoot: guard, from: [19.5, 5] }
  - { grab: guarded }
  - { drop: [15.4, 9.3], until: { thing: guarded, in: [14, 10.6, 2, 3] } }
  - { grab: drowned }
  - { drop: [14.6, 10.3], until: { on: gate, thing: drowned, in: [14, 11.3, 2, 2] } }
