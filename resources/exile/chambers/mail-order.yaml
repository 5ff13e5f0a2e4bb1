# Joins a transporter and a rocket. A shot keeps its heading through the pad, so only one line of fire finds the
# hive.
name: Mail Order
goal: It goes out the way that it came in.
hints:
  - What goes into the pad keeps its direction.
  - Fire a rocket into the pad, heading as the hive lies from where it comes out.
map: |
  ################################
  ###############.........########
  ###############.........########
  ###############.........########
  ####F....7######################
  ###F.........7##################
  ................................
  ................................
  ................................
  ####.........###################
  ####.........###################
  ####.........###################
  ################################
things:
  - { type: player, at: [0.5, 7.5], weapons: [rocket] }
  - { type: grate, at: [8.5, 9.15], length: 9, flat: true }
  - { type: transporter, at: [8.5, 10.5], to: { or: [[17.5, 1.5], [21.5, 1.5], [19.5, 1.5]] } }
  - { type: hive, id: box, at: [19.5, 3.47], opens: gate }
  - { type: turret, at: [22.5, 8.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] }, range: 7 }
  - { type: door, id: gate, at: [28, 7.5], length: 3 }
  - { type: exit, at: [31.5, 7.5] }
solved: { on: gate }
solution:
  - { shoot: [8.5, 10.5], with: rocket, from: { or: [[5.5, 7.5], [11.5, 7.5], [8.5, 7.5]] }, patience: 1, until: { on: gate } }
