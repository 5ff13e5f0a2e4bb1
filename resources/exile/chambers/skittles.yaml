# Joins the pusher and a pillar. A shove at its top brings it down on the plate, and one at its foot only slides it.
name: Skittles
goal: Aim high.
hints:
  - A tall thing is easiest to push over at the top.
  - Shove the top of the pillar towards the plate.
map: |
  ##############################
  ####F...7######F.....7########
  ..............................
  ..............................
  ..............................
  ###....#######################
  ###................###########
  ###................###########
  ###................###########
  ###................###########
  ###\...............###########
  ##############################
things:
  - { type: player, at: [0.5, 3.5], weapons: [pusher] }
  - { type: grate, at: [8, 8.5], length: 5 }
  - { type: pillar, id: pin, at: { or: [[12, 9], [13, 9], [11, 9]] }, kg: 300 }
  - { type: plate, id: scale, at: { or: [[15.5, 10.93], [16.5, 10.93], [14.5, 10.93]] }, needs: 60, width: 3.4, opens: latch }
  - { type: logic, id: latch, at: [22, 7], rule: once, opens: gate }
  - { or: [null, { type: turret, at: [22.5, 4.5], toughness: 0.5, range: 7, ammo: seeker }, { type: sentry, at: [19, 2.5] }] }
  - { type: door, id: gate, at: [26, 3.5], length: 3 }
  - { type: exit, at: [29.5, 3.5] }
solved: { on: gate }
shuns: [light]
solution:
  - { shoot: [14, 7.4], with: pusher, from: [6.8, 7.4], patience: 1.5, until: { on: gate } }
