# Joins fire and a tick. It runs at the warmest thing that it can see, and the brazier stands beside the fusebox.
name: Tick Tock
goal: It only wants to get warm.
hints:
  - The tick would go to a fire, if there were one.
  - Light the brazier through the grate.
map: |
  ################################
  ####F...7########F.....7########
  ................................
  ................................
  ................................
  ###############.################
  ########............############
  ########............############
  ################################
things:
  - { type: player, at: [0.5, 3.5], weapons: [flame] }
  - { type: grate, at: [15.5, 5.15], length: 1, flat: true }
  - { type: brazier, id: fire, at: [15.5, 7.65] }
  - { type: fusebox, id: box, at: { or: [[16.4, 7.47], [16.6, 7.47], [16.5, 7.47]] }, armour: 30, toughness: 0.4, opens: gate }
  - { type: tick, at: { or: [[10, 7.8], [11, 7.8], [9, 7.8]] }, roams: 0, returns: true }
  - { type: turret, at: [24.5, 4.5], toughness: 0.5, ammo: { or: [seeker, shell, blaster] }, range: 7 }
  - { type: door, id: gate, at: [28, 3.5], length: 3 }
  - { type: exit, at: [31.5, 3.5] }
solved: { on: gate }
solution:
  - { shoot: fire, with: flame, from: [15.5, 4], until: { on: fire } }
  - { fly: [9, 3.5], until: { on: gate } }
