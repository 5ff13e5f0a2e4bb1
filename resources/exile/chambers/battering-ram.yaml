# Joins a bullhead and rubble. It charges along its own level, and cannot stop.
name: Battering Ram
goal: Stand in front of the problem. Then do not.
hints:
  - Its charge would break more than you.
  - Stand by the rubble until it charges, and then go up.
map: |
  ##############################
  ####F...7######F.....7########
  .......................7######
  ........................######
  ........................######
  ###.....................######
  ###...........................
  ###...........................
  ###...........................
  ##############################
things:
  - { type: player, at: [0.5, 3.5] }
  - { type: bullhead, id: bull, at: { or: [[14.5, 8.55], [15.5, 8.55], [14, 8.55]] }, returns: true }
  - { type: rubble, id: wall, at: [24.5, 7.5], size: [1, 3] }
  - { or: [null, { type: stinger, at: [18, 2] }, { type: crate, at: [6, 8.6] }] }
  - { type: exit, at: [29.5, 7.5] }
solved: { gone: wall }
solution:
  - { fly: [23.3, 4] }
  - { fly: [23.3, 8], until: { thing: bull, in: [17, 7, 8, 2] } }
  - { fly: [23.3, 4.5], boost: true, until: { gone: wall } }
