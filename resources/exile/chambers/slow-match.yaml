# Joins melting, spreading fire and a brazier. The hearth is far beyond the flamer's reach, but the roots
# behind the ice are a fuse that leads to it.
name: Slow Match
goal: The hearth is cold, and the roots run deep.
hints:
  - The roots lead somewhere.
  - Melt the ice with the flamer, and light what is behind it.
map: |
  ##############################
  #################F...7########
  ############...........#######
  ########.....######\./########
  ########.#####################
  ########.####F7###############
  ###F.7##.###F..7##############
  ##F.............7#############
  ..............................
  ..............................
  ..............................
  #######\............/#########
  ########\~~~~~~~~~~/##########
  #########\~~~/################
  ##############################
things:
  - { type: player, at: [0.5, 9.5], weapons: [flame] }
  - { type: ice, id: cap, at: [8.5, 6.5], size: [1, 1] }
  - { type: thicket, id: root, at: [8.5, 5], size: [1, 2] }
  - { type: thicket, at: [9, 3.5], size: [2, 1] }
  - { type: thicket, at: [11, 3.5], size: [2, 1] }
  - { type: thicket, at: [12.5, 3.5], size: [1, 1] }
  - { type: thicket, at: [13, 2.5], size: [2, 1] }
  - { type: thicket, at: [15.5, 2.5], size: [3, 1] }
  - { type: brazier, id: hearth, at: [17.5, 2.5], opens: latch }
  - { type: logic, id: latch, at: [25, 7], rule: once, opens: gate }
  - { type: turret, id: guard, at: { or: [[23.5, 10.5], [22, 10.5], [24.5, 10.5]] }, toughness: 0.5, ammo: { or: [shell, seeker, blaster] } }
  - { type: door, id: gate, at: [26.5, 9.5], length: 3 }
  - { type: exit, at: [29.5, 9.5] }
solved: { on: gate }
solution:
  - { shoot: cap, with: flame, from: [8.5, 9.5] }
  - { shoot: root, with: flame, from: [8.5, 8.7] }
  - { shoot: guard, from: [13.5, 9.5] }
  - { fly: [21, 9], until: { on: gate } }
