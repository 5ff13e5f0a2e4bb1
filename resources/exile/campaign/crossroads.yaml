at: [128, 160]
rooms:
  - { id: crossroads-exit, at: [0, 20], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
