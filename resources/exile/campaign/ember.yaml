at: [256, 160]
rooms:
  - id: ember-flame
    at: [40, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: flame, at: [1, 1] }]
    solved: { armed: flame }
  - id: ember-liner
    at: [46, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: liner, at: [1, 1] }]
    solved: { armed: liner }
  - { id: ember-exit, at: [0, 32], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
