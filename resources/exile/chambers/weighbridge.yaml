# The core holds a side door open, and the switch for the main one is behind that.
name: Weighbridge
goal: Put it down for a moment.
hints:
  - You are too light for the plate. What you carry is not.
  - Leave the core on the plate, and shoot the switch behind the side door.
map: |
  ##############################
  #####F......7#################
  ####F.................########
  ###F..................########
  ###..........#################
  ..............................
  ..............................
  ..............................
  ####.............#############
  ##############################
things:
  - { type: player, at: [0.5, 6.5] }
  - { type: plate, id: scale, at: { or: [[7, 8.93], [13, 8.93], [10, 8.93]] }, needs: 81, width: 2.6, opens: side }
  - { type: door, id: side, at: [14, 3] }
  - { type: switch, id: lever, at: [21.6, 3], opens: latch }
  - { type: logic, id: latch, at: [24, 3], rule: once, opens: gate }
  - { or: [{ type: tinder, at: [9, 3] }, { type: flitter, at: [18, 3] }, { type: stinger, at: [19, 3] }] }
  - { type: door, id: gate, at: [26, 6.5], length: 3 }
  - { type: core, at: [0.5, 6.5] }
  - { type: exit, at: [29.5, 6.5] }
solved: { on: gate }
forced: [gate]
solution:
  - { drop: { or: [[7, 8], [13, 8], [10, 8]] }, until: { on: side } }
  - { shoot: lever, from: [11.5, 3], until: { on: gate } }
