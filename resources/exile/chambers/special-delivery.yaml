# Joins a mine and the pusher. The lane is too low to lob along, so the mine has to ride.
name: Special Delivery
goal: This end up.
hints:
  - A mine sticks to anything, and waits.
  - Stick a mine to the trolley, and shove it down the lane.
map: |
  ################################
  ####F...7########F.....7########
  ................................
  ................................
  ................................
  ###.....########################
  ###.....########################
  ###................#############
  ################################
things:
  - { type: player, at: [0.5, 3.5], weapons: [mine, pusher] }
  - { type: grate, at: [8.15, 7.5], length: 1 }
  - { type: weight, id: trolley, at: [9.2, 7.74], armour: 300 }
  - { type: fusebox, id: box, at: { or: [[17.5, 7.5], [18.4, 7.5], [17, 7.5]] }, armour: 120, opens: gate }
  - { type: turret, at: [24.5, 4.5], toughness: 0.5, ammo: { or: [seeker, rocket, grenade] }, range: 7 }
  - { type: door, id: gate, at: [28, 3.5], length: 3 }
  - { type: exit, at: [31.5, 3.5] }
solved: { on: gate }
solution:
  - { shoot: trolley, with: mine, from: [6.8, 7.3], until: { mined: trolley } }
  - { shoot: trolley, with: pusher, from: [6.8, 7.4], until: { on: gate } }
