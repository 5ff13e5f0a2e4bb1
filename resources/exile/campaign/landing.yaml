at: [128, 0]
things:
  - { type: player, at: [64, 77], suit: [] }
rooms:
  - { id: landing-exit, at: [62, 75], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
