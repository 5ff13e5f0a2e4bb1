# Joins frost and braziers. The door is shut while either burns, and both are behind grates.
name: Cold Feet
goal: The door is kept shut by the heating.
hints:
  - Frost puts out a fire, and goes through a grate.
  - Freeze both braziers.
map: |
  ##############################
  ##########.....###############
  ##########.....###############
  ####F..7###...####F...7#######
  ###F...................7######
  ..............................
  ..............................
  ..............................
  ####\.........../#...#########
  #################F...7########
  #################.....########
  ##############################
things:
  - { type: player, at: [0.5, 6.5], weapons: [frost] }
  - { type: grate, at: [12.5, 3.8], length: 3, flat: true }
  - { type: grate, at: [19.5, 8.15], length: 3, flat: true }
  - { type: brazier, id: high, at: { or: [[10.6, 2.65], [14.4, 2.65], [10.6, 2.65]] }, burning: true, opens: either }
  - { type: brazier, id: low, at: { or: [[19.5, 10.65], [18, 10.65], [21, 10.65]] }, burning: true, opens: either }
  - { type: logic, id: either, at: [25, 9], rule: any, opens: gate }
  - { type: turret, at: [23.5, 7.5], toughness: 0.5, ammo: { or: [shell, blaster, shell] }, range: 6 }
  - { type: door, id: gate, at: [26.5, 6.5], length: 3, open: true }
  - { type: exit, at: [29.5, 6.5] }
solved: { off: [high, low], in: [8, 4, 22, 5] }
solution:
  - { shoot: high, with: frost, from: { or: [[14.2, 4.8], [10.8, 4.8], [14.2, 4.8]] }, until: { off: high } }
  - { shoot: low, with: frost, from: [19.5, 7.2], until: { off: low } }
