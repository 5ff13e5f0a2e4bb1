at: [128, 240]
rooms:
  - { id: freehold-exit, at: [62, 0], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
