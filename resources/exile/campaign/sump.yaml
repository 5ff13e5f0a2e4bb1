at: [256, 80]
rooms:
  - id: sump-fins
    at: [40, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: fins, at: [1, 1] }]
    solved: { armed: fins }
  - id: sump-tether
    at: [46, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: tether, at: [1, 1] }]
    solved: { armed: tether }
  - id: sump-pump
    at: [52, 10]
    map: |
      ...
      ...
    solved: { in: [0, 0, 3, 2] }
  - { id: sump-exit, at: [0, 62], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
