# A fight. Both fuseboxes hold the door, and each has a guard.
name: Staff Room
goal: They are on their break.
hints:
  - The door is wired to both fuseboxes.
  - Deal with the guards, and put a grenade beside each box.
map: |
  ##################################
  ######F.....7#####F......7########
  ####F......................7######
  ###F........................7#####
  ..................................
  ..................................
  ..................................
  ###\....../####\....../###########
  ####......######......############
  ####\..../######\..../############
  ##################################
things:
  - { type: player, at: [0.5, 5.5], weapons: [grenade] }
  - { type: fusebox, id: near, at: [7, 9.47], armour: 30, toughness: 0.5, opens: both }
  - { type: fusebox, id: far, at: [19, 9.47], armour: 30, toughness: 0.5, opens: both }
  - { type: sentry, id: first, at: { or: [[14, 3], [11, 2.5], [16, 3]] } }
  - { type: sentry, id: second, at: [24, 3] }
  - { type: turret, id: third, at: [26.5, 6.5], toughness: 0.5, ammo: { or: [seeker, rocket, flak] }, range: 7 }
  - { type: logic, id: both, at: [27, 8.5], opens: gate }
  - { type: door, id: gate, at: [30.5, 5.5], length: 3 }
  - { type: exit, at: [33.5, 5.5] }
solved: { on: gate }
solution:
  - { shoot: first }
  - { shoot: second }
  - { shoot: third }
  - { shoot: far, with: grenade, from: [19, 3.5] }
  - { shoot: near, with: grenade, from: [7.5, 3] }
