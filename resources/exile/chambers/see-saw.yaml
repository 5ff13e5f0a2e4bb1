# Joins a hinge and carrying. The beam opens the door once it leans far enough, and its bearing is too stiff for the
# explorer alone.
name: See-Saw
goal: It could do with oiling.
hints:
  - The beam is wired, and you are not heavy enough.
  - Put the weight on the end of the beam that is nearer the door.
map: |
  ##############################
  #####F...7#####F....7#########
  ###F...................7######
  ..............................
  ..............................
  ..............................
  ###\...................#######
  ####...................#######
  ####...................#######
  ##############################
things:
  - { type: player, at: [0.5, 4.5] }
  - { type: plank, id: beam, at: [13, 7.6], size: [8, 0.3], kg: 80 }
  - { type: hinge, at: [13, 7.6], holds: beam, limits: [-12, 12], torque: 300, between: [8, 14], opens: latch }
  - { type: weight, id: load, at: { or: [[9.8, 7.15], [20.5, 8.74], [6, 8.74]] } }
  - { type: logic, id: latch, at: [25, 7.5], rule: once, opens: gate }
  - { type: turret, id: guard, at: [24.5, 5.5], toughness: 0.5, ammo: { or: [shell, blaster, seeker] }, range: 8 }
  - { type: door, id: gate, at: [26.5, 4.5], length: 3 }
  - { type: exit, at: [29.5, 4.5] }
solved: { on: gate }
solution:
  - { shoot: guard, from: [16, 3.5] }
  - { grab: load }
  - { drop: [16.3, 6.2], until: { on: gate } }
