# Joins heat seeking, rope and a plate. The rope is out of every line of fire, but it hangs before a brazier,
# and a seeker cuts what it flies through.
name: Moth
goal: Some things cannot resist a flame.
hints:
  - A seeker goes for the hottest thing, through whatever is in the way.
  - Fire a seeker down through the grate.
map: |
  ############################
  #####F....7#####F..7########
  ###F.......7##F.....7#######
  ............................
  ............................
  ............................
  ########..##################
  #####F.............7########
  ####F................#######
  ####\............../########
  #####\......./#..###########
  ######\...../##..###########
  #######\~~~/###..###########
  ############################
things:
  - { type: player, at: [0.5, 4.5], weapons: [seeker] }
  - { type: grate, at: [9, 6.15], length: 2, flat: true }
  - { type: weight, id: bob, at: [16, 10.2] }
  - { type: rope, id: cord, at: [16, 7], holds: bob }
  - { type: plate, id: scale, at: [16, 12.93], opens: gate }
  - { type: brazier, id: lamp, at: [18.5, 9.5], burning: true }
  - { type: door, id: gate, at: [24, 4.5], length: 3 }
  - or:
      - { type: tinder, at: [12, 4] }
      - { type: sentry, at: [19, 3.5] }
      - { type: turret, at: [20.5, 5.5], toughness: 0.5, range: 7 }
  - { type: exit, at: [27.5, 4.5] }
solved: { on: gate }
solution:
  - { shoot: lamp, with: seeker, from: [8.8, 5.2], patience: 3, until: { on: gate } }
