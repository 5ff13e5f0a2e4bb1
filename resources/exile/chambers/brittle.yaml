# Joins frost and rockets. The fusebox turns a rocket until it is frozen, and thaws after a few.
name: Brittle
goal: One to soften, and one to settle.
hints:
  - Frost quarters armour, for a few seconds.
  - Freeze the fusebox, and then use rockets.
map: |
  ##############################
  #####F....7#####F......7######
  ###F.....................#####
  ###......................#####
  ###............/##############
  ..............................
  ..............................
  ..............................
  ####\............./###########
  ##############################
things:
  - { type: player, at: [0.5, 6.5], weapons: [frost, rocket] }
  - { type: grate, at: [19, 2.5], length: 3 }
  - { type: fusebox, id: box, at: { or: [[22, 3.47], [23.5, 3.47], [21, 3.47]] }, armour: 100, toughness: 0.6, opens: gate }
  - { type: turret, id: guard, at: [22.5, 7.5], toughness: 0.5, ammo: { or: [seeker, rocket, blaster] }, range: 8 }
  - { type: door, id: gate, at: [26.5, 6.5], length: 3 }
  - { type: exit, at: [29.5, 6.5] }
solved: { on: gate }
solution:
  - { shoot: guard, from: [17, 6.5] }
  - { shoot: box, with: frost, from: [18, 2.8], until: { frozen: box } }
  - { shoot: box, with: rocket, from: [18, 2.8] }
