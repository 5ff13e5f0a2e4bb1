at: [0, 80]
rooms:
  - id: flues-booster
    at: [40, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: booster, at: [1, 1] }]
    solved: { armed: booster }
  - id: flues-pusher
    at: [46, 10]
    map: |
      ...
      ...
    things: [{ type: find, gives: pusher, at: [1, 1] }]
    solved: { armed: pusher }
  - { id: flues-exit, at: [124, 62], size: [4, 4], solved: { in: [0, 0, 4, 4] } }
