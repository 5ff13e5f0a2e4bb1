# Ticks come for the warmth of the core while it is put down, and a fire draws them off.
name: The Hedge
goal: Your hands are full, and it wants burning.
hints:
  - The ticks prefer a fire to the core.
  - Put the core down, and burn the hedge.
map: |
  ################################
  #####F....7######F.....7########
  ###F.....................7######
  ................................
  ................................
  ................................
  ########\............./#########
  ################################
things:
  - { type: player, at: [0.5, 4.5], weapons: [flame] }
  - { type: thicket, id: hedge, at: { or: [[15.5, 4.5], [13.5, 4.5], [14.5, 4.5]] }, size: [1, 5] }
  - { type: tick, at: [20, 6.8] }
  - { or: [null, { type: tick, at: [21.5, 6.8] }, { type: stinger, at: [20, 3] }] }
  - { type: core, at: [0.5, 4.5] }
  - { type: exit, at: [31.5, 4.5] }
solved: { gone: hedge }
shuns: [tide]
solution:
  - { shoot: hedge, with: flame, from: { or: [[11.3, 3.5], [9.3, 3.5], [10.3, 3.5]] }, until: { burning: hedge } }
  - { wait: true, from: [5, 3.8], until: { gone: hedge } }
