# Joins a porter, a hatch and a plate. It takes whatever is put down to its depot, which is the plate, behind a fire.
name: Porterage
goal: Do not leave luggage unattended.
hints:
  - It tidies things away, and does not mind the heat.
  - Drop the weight where the porter can see it.
map: |
  ################################
  ####F...7########F.....7########
  ................................
  ................................
  ................................
  #######...######################
  ######F...7#####################
  ######..................########
  ######..................########
  ################################
things:
  - { type: player, at: [0.5, 3.5] }
  - { type: weight, id: load, at: { or: [[19, 4.74], [23, 4.74], [14, 4.74]] } }
  - { type: furnace, at: [15, 8], size: [5, 2] }
  - { type: porter, at: [20, 8.6], home: [21.5, 8.6] }
  - { type: plate, id: scale, at: [21.3, 8.93], needs: 120, width: 4.6, opens: latch }
  - { type: logic, id: latch, at: [26, 7], rule: once, opens: gate }
  - { or: [null, { type: sentry, at: [22, 2.5] }, { type: turret, at: [25.5, 4.5], toughness: 0.5, range: 7 }] }
  - { type: door, id: gate, at: [28, 3.5], length: 3 }
  - { type: exit, at: [31.5, 3.5] }
solved: { on: gate }
solution:
  - { grab: load }
  - { drop: [9.3, 7.9], until: { on: gate } }
