# Joins arcs, a grate and barrels. The turret that keeps the door sits on the floor above, out of every
# straight line. A shell lobbed through the skylight finds its powder store; with the powder spent, shells
# alone will do.
name: Powder Loft
goal: What goes up comes down somewhere else.
hints:
  - The turret that holds the door is upstairs, beside its powder.
  - Lob a shell up through the grate, on to the barrels.
map: |
  ################################
  ##############F..7##############
  ##########F..........7##########
  ########F.............7#########
  #######F...............7########
  ######F.................7#######
  #####F...................#######
  #####\...................7######
  ######.................../######
  ######\................./#######
  #######\..../##\......./########
  ########....####################
  ####F.........7#################
  ................................
  ................................
  ................................
  #####\............./############
  ################################
things:
  - { type: player, at: [0.5, 14.5], weapons: [shell] }
  - { type: grate, at: [10, 11.3], length: 4, flat: true }
  - { type: barrel, at: [17, 10.6] }
  - { type: barrel, at: [17.8, 10.6] }
  - { type: barrel, at: [18.6, 10.6] }
  - { type: barrel, id: powder, at: [19.4, 10.6] }
  - { type: barrel, at: [20.2, 10.6] }
  - { type: barrel, at: [21, 10.6] }
  - { type: turret, id: keeper, at: [22, 10.5], opens: gate }
  - { type: turret, id: guard, at: [24, 15.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] } }
  - { type: door, id: gate, at: [27, 14.5], length: 3 }
  - { type: exit, at: [31.5, 14.5] }
solved: { on: gate }
shuns: [light]
solution:
  - { shoot: powder, with: shell, from: [9, 14], patience: 3, until: { gone: keeper } }
