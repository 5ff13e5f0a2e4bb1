# Joins food and a plate. Only the lummox is heavy enough, and it sleeps where it has eaten.
name: Sleeping Partner
goal: It will not be pushed. It might be invited.
hints:
  - What does it want, that it cannot reach?
  - Put the fruit on the plate.
map: |
  ##############################
  #####F..7#####F....7##########
  ###F.................7########
  ##F.......7###F.......7#######
  ..............................
  ..............................
  ..............................
  ###.....................######
  ###.....................######
  ##############################
things:
  - { type: player, at: [0.5, 5.5] }
  - { type: scenery, look: bush, at: [12.5, 2.5] }
  - { type: fruit, id: pear, at: [12.8, 2.8] }
  - { type: lummox, id: beast, at: { or: [[8, 8.5], [21, 8.5], [6, 8.5]] } }
  - { type: plate, id: scale, at: { or: [[15, 8.93], [14, 8.93], [12, 8.93]] }, needs: 220, width: 2.8, opens: latch }
  - { type: logic, id: latch, at: [25, 8], rule: once, opens: gate }
  - { type: door, id: gate, at: [26.5, 5.5], length: 3 }
  - { type: exit, at: [29.5, 5.5] }
solved: { on: gate }
solution:
  - { grab: pear }
  - { drop: { or: [[15.9, 6.5], [13.1, 6.5], [12.9, 6.5]] }, until: { on: gate } }
