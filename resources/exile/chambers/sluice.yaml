# Joins reversed doors, floating and wedging. The switch opens the far hatch and shuts the near one, but a
# door never closes on a thing, and a crate floats just where the near one slides.
name: Sluice
goal: One opens as the other shuts. Usually.
hints:
  - A door never closes on a thing.
  - Float a crate in the near hatch, and then shoot the switch.
map: |
  ##############################
  ###########F7#################
  ####F.7###F...7######F...7####
  ###F...........7####F.....7###
  ................###F..........
  ................7##...........
  ................/##...........
  ###............/###\...../####
  #####.#####....#####...#######
  #####.#####~~~~#####~~~#######
  ###########~~~~#####~~~#######
  ##########F~~~~~~~~~~~~#######
  #########F~~~~~~~~~~~~~7######
  #########\~~~~~~~~~~~~~/######
  ###########\~~~~~~~~~/########
  ##############################
things:
  - { type: player, at: [0.5, 5.5] }
  - { type: door, id: near, at: [13, 9], length: 4, flat: true, open: true }
  - { type: door, id: far, at: [21.5, 8.5], length: 3, flat: true }
  - { type: switch, id: lever, at: [5.5, 9.7], opens: [near, far] }
  - { type: crate, id: wedge, at: [9.2, 7.65], returns: true }
  - { type: crate, at: [7.6, 7.65], returns: true }
  - { type: crate, at: [3.4, 7.65], returns: true }
  - or:
      - { type: darter, at: [15, 13] }
      - { type: lamprey, at: [16, 13] }
      - { type: turret, at: [24, 6.5], toughness: 0.5, range: 6 }
  - { type: exit, at: [29.5, 5.5] }
solved: { on: far, in: [19, 3, 11, 6] }
solution:
  - { grab: wedge }
  - { drop: [13, 8], until: { thing: wedge, in: [11, 8.8, 4, 1] } }
  - { shoot: lever, from: [5.5, 6], until: { on: far } }
  - { fly: [21.5, 5], until: { in: [19, 3, 11, 6] } }
