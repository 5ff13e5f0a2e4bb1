# The core is a light, so the shades keep off while it is held. The snapjaws do not mind it.
name: Night Shift
goal: Do not put the light down.
hints:
  - The shades will not come near the core.
  - Keep hold of it, and keep to the middle.
map: |
  ##################################
  ######F....7######F......7########
  ####F.......7####F.........7######
  .............7##F.................
  ..................................
  ........../#\........../#\........
  ###\...../###\......../###\../####
  ##################################
things:
  - { type: player, at: [0.5, 4.5] }
  - { type: shade, at: [16, 5.5] }
  - { type: snapjaw, at: { or: [[6.5, 6.5], [16.5, 6.5], [7.5, 6.5]] } }
  - { type: snapjaw, at: { or: [[19.5, 6.5], [27.9, 6.5], [20.5, 6.5]] } }
  - { type: dripstone, at: [21, 1.85] }
  - { type: core, at: [0.5, 4.5] }
  - { type: exit, at: [33.5, 4.5] }
solved: { thing: core, in: [30, 3, 5, 3] }
solution:
  - { fly: [32, 4.3] }
