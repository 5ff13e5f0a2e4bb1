at: [128, 160]
rooms:
  - id: rime-frost
    at: [40, 50]
    map: |
      ...
      ...
    things: [{ type: find, gives: frost, at: [1, 1] }]
    solved: { armed: frost }
  - id: rime-mains
    at: [46, 50]
    map: |
      ...
      ...
    solved: { in: [0, 0, 3, 2] }
  - { id: rime-exit, at: [62, 75], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
