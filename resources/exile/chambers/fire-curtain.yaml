# Joins a timer and a furnace. The switch is far from the fire that it puts out, but a shot is quicker than a suit.
name: Fire Curtain
goal: There is a short interval.
hints:
  - You need not be near a switch to press it.
  - Wait by the fire, shoot back at the switch, and boost through.
map: |
  ##################################
  ##F.....7#########################
  ##.........7######################
  ##...........7####################
  ..................................
  ..................................
  ..................................
  ####\........./###################
  ##################################
things:
  - { type: player, at: [0.5, 5.5] }
  - { type: switch, id: lever, at: { or: [[2.4, 2.5], [5, 1.3], [2.4, 3.2]] }, opens: clock }
  - { type: timer, id: clock, at: [15, 2], seconds: { or: [3, 2.8, 2.6] }, opens: fire }
  - { type: furnace, id: fire, at: [23, 5.5], size: [12, 3] }
  - { type: exit, at: [33.5, 5.5] }
solved: { in: [29.5, 4, 4.5, 3] }
opens: [fire]
solution:
  - { shoot: lever, from: [14.5, 6], until: { off: fire } }
  - { fly: [32, 5.5], boost: true }
