at: [128, 80]
rooms:
  - id: hollows-rocket
    at: [40, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: rocket, at: [1, 1] }]
    solved: { armed: rocket }
  - id: hollows-tuppence
    at: [46, 10]
    map: |
      ...
      ...
    things: [{ type: tuppence, at: [1, 1] }]
    solved: { companion: following }
  - { id: hollows-exit, at: [62, 75], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
