at: [0, 160]
rooms:
  - id: gloam-lamp
    at: [40, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: lamp, at: [1, 1] }]
    solved: { armed: lamp }
  - id: gloam-mine
    at: [46, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: mine, at: [1, 1] }]
    solved: { armed: mine }
  - { id: gloam-exit, at: [124, 32], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
