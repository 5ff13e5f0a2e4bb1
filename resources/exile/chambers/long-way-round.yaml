# Joins a timer, a mark and the teleport. The switch lies just under its door but a long flight from it: mark
# the door first, and come back in no time.
name: Long Way Round
goal: A few seconds are plenty, if you remember.
hints:
  - A teleport takes no time.
  - Make a mark by the door, shoot the switch, and teleport.
map: |
  ################################
  ####F...7#####F....7############
  ................................
  ................................
  ................................
  ###\..../#\../###\.../##########
  ####....###########\/###########
  ####....################F..7####
  ####....7##############F....7###
  ###F......7###F.7######......7##
  ###..............7#####.......##
  ###\..............7###F.......##
  ####\..............7#F........##
  #####\......................./##
  #############\............../###
  ##############\~~~~~~~~~~~~/####
  ###############\~~~~~~~~~~/#####
  ################################
things:
  - { type: player, at: [0.5, 3.5] }
  - { type: door, id: gate, at: [26, 3.5], length: 3 }
  - { type: switch, id: lever, at: [26.5, 7.3], opens: clock }
  - { type: timer, id: clock, at: [26.5, 6], seconds: { or: [3, 2.8, 3.2] }, opens: gate }
  - { type: turret, id: guard, at: [11.5, 13.5], toughness: 0.5, range: 8, ammo: { or: [shell, seeker, blaster] } }
  - { type: exit, at: [31.5, 3.5] }
solved: { on: gate, in: [25, 1, 7, 5] }
solution:
  - { remember: [24.5, 3.5] }
  - { shoot: guard, from: [7.5, 11] }
  - { shoot: lever, from: [26.5, 11.5], until: { on: gate } }
  - { teleport: true, until: { on: gate, in: [22, 1, 10, 5] } }
  - { fly: [29, 3.5], until: { in: [27, 1, 5, 5] } }
