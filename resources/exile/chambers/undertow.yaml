# A current that would turn back an empty suit. The core is ballast, and sinks.
name: Undertow
goal: For once, it helps to be heavy.
hints:
  - A current moves you less when you are loaded.
  - Keep hold of the core, and boost along the bottom.
map: |
  ################################
  ####F...7############F...7######
  ..........7########F............
  ...........########.............
  ...........########.............
  ######~~~~~########~~~~~########
  ######~~~~~7######F~~~~~########
  ######~~~~~~~~~~~~~~~~~~########
  ######~~~~~~~~~~~~~~~~~~########
  ######\~~~~~~~~~~~~~~~~/########
  ################################
things:
  - { type: player, at: [0.5, 3.5] }
  - { type: wind, at: [15, 8.5], size: [8, 3], blows: { or: [[-4, 0], [-5, 0], [-4.5, 0]] } }
  - { type: darter, at: [21, 7] }
  - { or: [{ type: darter, at: [9, 8] }, { type: lamprey, at: [21, 8.5] }, { type: turret, at: [28.5, 4.5], toughness: 0.5, range: 6 }] }
  - { type: core, at: [0.5, 3.5] }
  - { type: exit, at: [31.5, 3.5] }
solved: { thing: core, in: [20, 1, 12, 4] }
shuns: [tide]
solution:
  - { fly: [25, 3.2], boost: true }
