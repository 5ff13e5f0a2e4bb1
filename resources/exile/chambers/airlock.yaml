# Nobody can shoot with full hands, and the door does not wait.
name: Airlock
goal: Hands full, and the clock running.
hints:
  - Put the core where you will want it, first.
  - Leave the core by the door, shoot the switch, and fetch the core through.
map: |
  ##############################
  ###.....######################
  ###.......7###################
  ###.........7####F...7########
  ..............................
  ..............................
  ..............................
  ##############################
things:
  - { type: player, at: [0.5, 5.5] }
  - { type: grate, at: [7.5, 3.85], length: 9, flat: true }
  - { type: switch, id: lever, at: { or: [[3.4, 2], [3.4, 2.8], [5, 1.3]] }, opens: clock }
  - { type: timer, id: clock, at: [15, 2], seconds: { or: [6, 5.5, 6.5] }, opens: gate }
  - { or: [{ type: glimmer, at: [19, 4] }, { type: tinder, at: [19, 4] }, { type: sentry, at: [26, 5] }] }
  - { type: door, id: gate, at: [23, 5.5], length: 3 }
  - { type: core, at: [0.5, 5.5] }
  - { type: exit, at: [29.5, 5.5] }
solved: { thing: core, in: [23.6, 4, 7, 3] }
solution:
  - { drop: [21, 6], until: { thing: core, in: [19, 6.3, 4, 1] } }
  - { shoot: lever, from: [14, 5.8], until: { on: gate } }
  - { grab: core, boost: true }
  - { fly: [26.5, 5.5], boost: true }
