# Joins the slug, a timer and the tether. The hatch opens for a moment, and the key is behind both it and bars.
name: Smash and Grab
goal: Open, reach, and be quick.
hints:
  - The switch is behind the hatch, and the hatch does not stay open.
  - Put a slug through the hatch into the switch, and hook the key at once.
map: |
  ##############################
  ####F...7#####################
  ###F..........################
  ###...................########
  ###...................########
  ###...........################
  ..............................
  ..............................
  ..............................
  ####\............./###########
  ##############################
things:
  - { type: player, at: [0.5, 7.5], weapons: [slug, tether] }
  - { type: bars, at: [14.3, 4], length: 2 }
  - { type: door, id: hatch, at: [15.5, 4] }
  - { type: switch, id: lever, at: [21.6, 3.4], opens: clock }
  - { type: timer, id: clock, at: [23.5, 3], seconds: { or: [7, 6, 5] }, opens: hatch }
  - { type: key, id: key, at: { or: [[17.5, 4.85], [18.5, 4.85], [18, 4.85]] } }
  - { type: turret, id: guard, at: [20.5, 8.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] }, range: 7 }
  - { type: lock, id: lock, at: [23.5, 8.65], key: key, opens: gate }
  - { type: door, id: gate, at: [26.5, 7.5], length: 3 }
  - { type: exit, at: [29.5, 7.5] }
solved: { on: gate }
forced: [gate]
solution:
  - { shoot: guard, from: [15, 7.5] }
  - { shoot: lever, with: slug, from: [12.2, 4], until: { on: hatch } }
  - { shoot: key, with: tether, from: [12.2, 4], patience: 0.8, until: { thing: key, in: [0, 0, 14, 11] } }
  - { pocket: key }
  - { fly: [23.3, 7.8], until: { on: gate } }
