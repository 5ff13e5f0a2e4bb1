# Joins a current, transporters, a plate and a key. The key circles a sealed culvert for ever. The plate wakes
# a second transporter that sends it out, but wants more than the explorer weighs empty-handed.
name: Lost Property
goal: It will come round again.
hints:
  - The plate wants more than you weigh.
  - Stand on the plate with a weight until the key is sent out.
map: |
  ################################
  ###############F......7#########
  #####F..7####F.........7########
  ###F....................7#######
  ................................
  ................#####...........
  ................7###F...........
  #####\................./########
  ######\.............../#########
  #######\............./##########
  #########..#####################
  #########~~#####################
  #######F~~~~~~~~~~~~~7##########
  ######~~~~~~~~~~~~~~~~##########
  ################################
  ################################
things:
  - { type: player, at: [0.5, 5.5] }
  - { type: grate, at: [10, 10.15], length: 2, flat: true }
  - { type: key, id: key, at: [9, 13.5] }
  - { type: wind, at: [14.5, 13], size: [17, 2], blows: { or: [[4, 0], [5, 0], [3.5, 0]] } }
  - { type: transporter, id: bypass, at: [17.5, 13.5], to: [17, 3.5], on: false }
  - { type: transporter, at: [21, 13.5], to: [8.5, 13.3] }
  - { type: plate, id: pedal, at: [14, 9.93], needs: 200, opens: bypass }
  - { type: weight, id: load, at: [19, 9.74] }
  - { type: weight, at: [4.2, 6.74] }
  - { type: turret, id: guard, at: [20, 4.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] }, range: 8 }
  - { type: lock, id: lock, at: [25, 6.65], key: key, opens: gate }
  - { type: door, id: gate, at: [27.5, 5.5], length: 3 }
  - { type: exit, at: [31.5, 5.5] }
solved: { on: gate }
solution:
  - { shoot: guard, from: [15, 4.3] }
  - { grab: load }
  - { fly: pedal, until: { thing: key, in: [0, 0, 32, 10] } }
  - { pocket: key }
  - { fly: [25, 5.8], until: { on: gate } }
