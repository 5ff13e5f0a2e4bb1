# Joins wind and carrying. The updraught beats the jets and the boost, but not an explorer with 130 kg in
# hand. A weight that is let go in the shaft is blown back up, and the plate below stills the wind for good.
name: Bellows
goal: Travel heavy.
hints:
  - The draught lifts an empty suit.
  - Carry a weight down the shaft, and land on the plate.
map: |
  ########################
  ####F.7####F.......7####
  ###F................7###
  .....................7##
  ...................../##
  ..................../###
  ####\............../####
  #####~~~~~~/###..#######
  #####\~~~~/####..#######
  ######\~~~#####..#######
  ###############..#######
  ###############..#######
  ###############..#######
  #########F7####..#######
  ########F...............
  #######F................
  #######\................
  ########\........../####
  ########################
things:
  - { type: player, at: [0.5, 4.5] }
  - { type: weight, id: ballast, at: { or: [[7.5, 9.74], [13, 6.74], [8, 9.74]] } }
  - { type: wind, id: draught, at: [16, 10.5], size: [2, 7], blows: [0, -22] }
  - { type: plate, id: vent, at: [16, 17.93], opens: damper }
  - { type: logic, id: damper, at: [19, 10], rule: once, opens: draught }
  - or:
      - { type: darter, at: [7.5, 8] }
      - { type: turret, at: [10.5, 17.5], toughness: 0.5 }
      - { type: lamprey, at: [7.5, 8] }
  - { type: exit, at: [23.5, 15.5] }
solved: { on: damper }
opens: [draught]
shuns: [light]
solution:
  - { grab: ballast }
  - { fly: vent, until: { on: damper } }
