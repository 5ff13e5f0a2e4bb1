# Joins frost, armour and wiring. The turrets hold the door, and the blaster harms them only while they are frozen.
name: Cold Storage
goal: Everything keeps better frozen. Except armour.
hints:
  - Frost makes armour brittle.
  - Freeze each turret, and then use the blaster on it.
map: |
  ################################
  #####F....7######F.....7########
  ###F.......7####F.......7#######
  ................................
  ................................
  ................................
  ###\......../#####\......./#####
  #####\...../#######\...../######
  ######\~~~/#####################
  ################################
things:
  - { type: player, at: [0.5, 4.5], weapons: [frost] }
  - { type: turret, id: first, at: { or: [[14.5, 5.5], [13.5, 5.5], [16.5, 5.5]] }, ammo: { or: [seeker, shell, blaster] }, range: 7, armour: 30, toughness: 0.3, opens: both }
  - { type: turret, id: second, at: { or: [[23.5, 7.5], [22.5, 7.5], [24.5, 7.5]] }, range: 7, armour: 30, toughness: 0.3, opens: both }
  - { type: logic, id: both, at: [26, 8], opens: gate }
  - { type: door, id: gate, at: [29, 4.5], length: 3 }
  - { type: exit, at: [31.5, 4.5] }
solved: { on: gate }
solution:
  - { shoot: first, with: frost, from: [10, 4], until: { frozen: first } }
  - { shoot: first, from: [10, 4] }
  - { shoot: second, with: frost, from: [20, 3.5], until: { frozen: second } }
  - { shoot: second, from: [20, 3.5] }
