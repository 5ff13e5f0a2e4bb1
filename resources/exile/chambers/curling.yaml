# Joins the pusher, a boulder and a plate. A shove passes through the grate, and the boulder is the only thing heavy
# enough.
name: Curling
goal: Gently does it. Or not.
hints:
  - A shove goes through a grate.
  - Push the boulder along the gallery, into the pit.
map: |
  ##############################
  ####F...7######F.....7########
  ..............................
  ..............................
  ..............................
  ###....#######################
  ###.....................######
  ###.....................######
  ###\....................######
  #####################...######
  #####################...######
  ##############################
things:
  - { type: player, at: [0.5, 3.5], weapons: [pusher] }
  - { type: grate, at: [8, 7.5], length: 3 }
  - { type: boulder, id: stone, at: { or: [[12, 8.3], [14, 8.3], [11, 8.3]] } }
  - { type: plate, id: scale, at: [22.5, 10.93], needs: 300, width: 2.9, opens: latch }
  - { type: logic, id: latch, at: [25.5, 7], rule: once, opens: gate }
  - { or: [null, { type: turret, at: [22.5, 4.5], toughness: 0.5, range: 7 }, { type: sentry, at: [19, 2.5] }] }
  - { type: door, id: gate, at: [26, 3.5], length: 3 }
  - { type: exit, at: [29.5, 3.5] }
solved: { on: gate }
solution:
  - { shoot: [16, 8.2], with: pusher, from: [7.2, 8.2], patience: 0.5, until: { on: gate } }
