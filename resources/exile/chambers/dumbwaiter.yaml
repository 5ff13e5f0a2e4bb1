# Joins a sticky mine, a lift and rubble. The shelf under the weight is out of reach, but the lift passes it
# about one fuse after it passes the hatch.
name: Dumbwaiter
goal: Send something up.
hints:
  - The lift goes where you cannot.
  - Stick a mine to the lift as it passes the grate on its way up.
map: |
  ############################
  ############################
  ############.....###########
  ############.....###########
  ############.....###########
  #####F.7####..#..###########
  ####F...7###..#..###########
  ###F.....###..#..###########
  ###......7#####..###########
  ###..............###########
  ##F..............###########
  ##...........##..###F7######
  .............7#####F..7#####
  ............................
  ............................
  ###\........................
  ######\........../##########
  ############################
things:
  - { type: player, at: [0.5, 13.5], weapons: [mine] }
  - { type: grate, at: [13.2, 10], length: 2 }
  - { type: platform, id: lift, at: [16, 10], size: [1.2, 1.8] }
  - { type: slider, at: [16, 10], holds: lift, to: [16, 3.6], speed: { or: [2, 2.1, 2.2] }, shuttle: true }
  - { type: rubble, id: shelf, at: [13.5, 4.5], size: [3, 1] }
  - { type: weight, at: [13, 3.74] }
  - { type: plate, id: scale, at: [13, 7.93], opens: gate }
  - { type: turret, id: guard, at: [21.5, 15.5], toughness: 0.5, range: 8, ammo: { or: [shell, seeker, blaster] } }
  - { type: door, id: gate, at: [24, 14.5], length: 3 }
  - { type: exit, at: [27.5, 14.5] }
solved: { on: gate }
solution:
  - { shoot: lift, with: mine, from: [11.8, 10], until: { on: gate } }
