# Joins flak, a grate and timers. Two switches face each other round the corners of a slot, and must be struck
# within a second. A burst between them strikes both.
name: Two Ears
goal: Both must hear it at once.
hints:
  - Flak reaches round corners.
  - Burst flak in the slot, between the two switches.
map: |
  ##############################
  ##############################
  ##############################
  ######F...7###################
  #####F.....7####..############
  ####F.............############
  ####........####..############
  ###F........##################
  ###.........#########F.7######
  ##F.........7#######F...7#####
  ..............................
  ..............................
  ..............................
  ####\............./###########
  ##############################
things:
  - { type: player, at: [0.5, 11.5], weapons: [flak] }
  - { type: grate, at: [12.2, 5.5], length: 1 }
  - { type: switch, id: upper, at: [16.4, 4.3], opens: upperClock }
  - { type: switch, id: lower, at: [16.4, 6.7], opens: lowerClock }
  - { type: timer, id: upperClock, at: [19, 3.5], seconds: 1, opens: both }
  - { type: timer, id: lowerClock, at: [19, 7.5], seconds: 1, opens: both }
  - { type: logic, id: both, at: [20, 5.5], rule: once, opens: gate }
  - { type: turret, id: first, at: [17.5, 13.5], toughness: 0.5, ammo: seeker }
  - { type: turret, id: second, at: [23.5, 12.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] } }
  - { type: door, id: gate, at: [26.5, 11.5], length: 3 }
  - { type: exit, at: [29.5, 11.5] }
solved: { on: gate }
solution:
  - { shoot: [17.9, 5.5], with: flak, from: [11, 5.5], until: { on: gate } }
  - { shoot: first, with: flak, from: [10.5, 11.5] }
