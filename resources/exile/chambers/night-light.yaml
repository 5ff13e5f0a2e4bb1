# Joins shades and light. They bite only an unlit suit, and a glimmer is a light that can be carried.
name: Night Light
goal: They only mind being looked at.
hints:
  - They keep away from light.
  - Carry a glimmer down to the plate.
map: |
  ##############################
  ####F...7#######F...7#########
  ..............................
  ..............................
  ..............................
  ###......#####################
  ###\.....#####################
  ####.....7######F....7########
  ####...................7######
  ####\...................######
  #######\................######
  ##########\............/######
  ##############################
things:
  - { type: player, at: [0.5, 3.5] }
  - { type: glimmer, id: light, at: [6, 3], returns: true }
  - { type: glimmer, at: [13, 3], returns: true }
  - { type: shade, at: { or: [[17, 9.5], [15, 10], [19, 9]] } }
  - { or: [null, { type: shade, at: [20, 9] }, { type: tinder, at: [14, 9] }] }
  - { type: plate, id: pedal, at: [20.5, 11.93], opens: latch }
  - { type: logic, id: latch, at: [25.5, 7], rule: once, opens: gate }
  - { type: door, id: gate, at: [26, 3.5], length: 3 }
  - { type: exit, at: [29.5, 3.5] }
solved: { on: gate }
solution:
  - { grab: light }
  - { fly: pedal, until: { on: gate } }
