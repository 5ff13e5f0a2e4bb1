# The downdraught stops for a while at a shot, and the core is slow to get going.
name: Headwind
goal: Get a run at it.
hints:
  - The switch stills the shaft, but not for long.
  - Leave the core under the shaft, shoot the switch, and boost up with it.
map: |
  ##########################
  ##############F...........
  #############F............
  #############.............
  #############....#########
  #############....#########
  #############....#########
  #############....#########
  #############....#########
  #############....#########
  #############....#########
  ####F...7####....#########
  ###F.............#########
  .................#########
  .................#########
  .................#########
  ##########################
things:
  - { type: player, at: [0.5, 14.5] }
  - { type: switch, id: lever, at: { or: [[6, 11.3], [7, 11.3], [5.5, 11.3]] }, opens: clock }
  - { type: timer, id: clock, at: [11, 9], seconds: { or: [7, 6.5, 7.5] }, opens: draught }
  - { type: wind, id: draught, at: [15, 8], size: [4, 8], blows: [0, 30] }
  - { or: [null, { type: sentry, at: [21, 2] }, { type: flitter, at: [20, 2] }] }
  - { type: core, at: [0.5, 14.5] }
  - { type: exit, at: [25.5, 2.5] }
solved: { thing: core, in: [17, 1, 9, 3] }
opens: [draught]
solution:
  - { drop: [15, 15], until: { thing: core, in: [13, 15.3, 4, 1] } }
  - { shoot: lever, from: [11.5, 14.5], until: { off: draught } }
  - { grab: core, boost: true }
  - { fly: [19.5, 2.3], boost: true }
