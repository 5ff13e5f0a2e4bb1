# The bailiff drops in while the hands are full, and the door is wired to its desk.
name: Customs
goal: Anything to declare?
hints:
  - It takes only what is in your hands, and drops that if it is hit.
  - Put the core down, and wreck the fusebox with rockets.
map: |
  ################################
  #####F....7######F......7#######
  ###F......................7#####
  ................................
  ................................
  ................................
  ########\......../##\..../######
  ################################
things:
  - { type: player, at: [0.5, 4.5], weapons: [rocket] }
  - { type: bailiff, at: [22, 2.5], range: 20, stays: 20, text: "All goods leaving the planet are liable to staying on it." }
  - { type: fusebox, id: box, at: [22.5, 6.47], armour: 20, opens: gate }
  - { type: turret, id: guard, at: { or: [[18.9, 5.5], [26.5, 5.5], [18.9, 5.5]] }, toughness: 0.5, ammo: { or: [shell, seeker, blaster] }, range: 7 }
  - { type: door, id: gate, at: [28.5, 4.5], length: 3 }
  - { type: core, at: [0.5, 4.5] }
  - { type: exit, at: [31.5, 4.5] }
solved: { on: gate }
solution:
  - { shoot: guard }
  - { shoot: box, with: rocket, from: [20, 3] }
