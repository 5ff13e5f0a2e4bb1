# Joins the pusher, a pendulum and a timer. The belfry is walled up, but a shove passes through the rubble and
# swings the clapper up to the switch. It can be rung as often as need be.
name: Tocsin
goal: Ring for service.
hints:
  - A shove goes through rubble.
  - Push the clapper, so that it swings up to the switch, and hurry.
map: |
  ############################
  ############################
  #######F7###################
  ######F..7###F......7#######
  #####F....7##........#######
  ####F......##......./#######
  ###F.............../########
  ###.............../#########
  ##F........##\.../##########
  ...........7#########F......
  ............................
  ............................
  ####\................./#####
  ###########\...../##########
  ############################
things:
  - { type: player, at: [0.5, 10.5], weapons: [pusher] }
  - { type: rubble, at: [11.5, 7], size: [1, 2] }
  - { type: weight, id: clapper, at: [15, 7] }
  - { type: rod, at: [15, 3], holds: clapper }
  - { type: switch, id: bell, at: [19, 3.3], opens: clock }
  - { type: timer, id: clock, at: [22, 6], seconds: { or: [10, 8, 7] }, opens: gate }
  - { type: turret, id: guard, at: [19.5, 12.5], toughness: 0.5, range: 7, ammo: { or: [shell, seeker, blaster] } }
  - { type: door, id: gate, at: [24, 10.5], length: 3 }
  - { type: exit, at: [27.5, 10.5] }
solved: { on: gate, in: [22, 9, 6, 3] }
solution:
  - { shoot: clapper, with: pusher, from: [9.5, 7], patience: 2, until: { on: gate } }
  - { fly: [25.5, 10.5], until: { in: [24.6, 9, 4, 3] } }
