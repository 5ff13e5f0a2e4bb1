# Joins a snapjaw and food. It fills the only way through, and sleeps after a meal.
name: The Toll
goal: It takes fruit, or explorers.
hints:
  - It cannot bite with its mouth full.
  - Give it the fruit, and go by while it sleeps.
map: |
  ############################
  ####F...7###################
  ###F......7#######F...7#####
  ...........7#####F..........
  ............#####...........
  ............#####...........
  ###.........#####.../#######
  ###................/########
  ############################
things:
  - { type: player, at: [0.5, 4.5] }
  - { type: scenery, look: bush, at: { or: [[4.5, 7.5], [5.5, 7.5], [3.8, 7.5]] } }
  - { type: fruit, id: pear, at: { or: [[4.8, 7.8], [5.8, 7.8], [4.1, 7.8]] } }
  - { type: snapjaw, id: jaw, at: [12.5, 7.5], returns: true }
  - { or: [null, { type: turret, at: [22.5, 5.5], toughness: 0.5, range: 6 }, { type: stinger, at: [21, 3] }] }
  - { type: exit, at: [27.5, 4.5] }
solved: { in: [17, 2, 11, 6] }
solution:
  - { grab: pear }
  - { fly: [11.5, 7.4], until: { asleep: jaw } }
  - { fly: [18, 6] }
