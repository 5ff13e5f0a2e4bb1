# Joins barrels, buoyancy and rubble. The rubble is a drowned ceiling, with nowhere to set a barrel down; one
# that is dragged under and let go rises against it. The spares lie too far apart to set each other off.
name: Depth Charge
goal: Trouble rises.
hints:
  - A barrel floats, and a ceiling is a good place to keep one.
  - Drag a barrel under the rubble, back away, and shoot it.
map: |
  ##############################
  #####F.7#####F7######F7#######
  ###F...........7####F..7######
  ................7##F..........
  .................##...........
  ................/##\..........
  #####\..........####\..../####
  ######\.........#####..#######
  #######~~~~~~~~~#####~~#######
  #######~~~~~~~~~#####~~#######
  ######F~~~~~~~~~7####~~#######
  ######~~~~~~~~~~~~~~~~~~7#####
  ######~~~~~~~~~~~~~~~~~~~#####
  ######\~~~~~~~~~~~~~~~~~~7####
  #######\~~~~~~~~~~~~~~~~~/####
  ########\~~~~~~~~~~~~~~~/#####
  #########\~~~~~~~~~~~~~/######
  ##############################
things:
  - { type: player, at: [0.5, 4.5] }
  - { type: barrel, id: charge, at: { or: [[14.5, 8.2], [12.5, 8.2], [14, 8.2]] }, returns: true }
  - { type: barrel, at: [9, 8.2], returns: true }
  - { type: barrel, at: [3.5, 5.6], returns: true }
  - { type: barrel, id: near, at: [9.5, 13], returns: true }
  - { type: rope, at: [9.5, 16.5], holds: near }
  - { type: barrel, id: far, at: [15, 14], returns: true }
  - { type: rope, at: [15, 17], holds: far }
  - { type: rubble, id: plug, at: [22, 9.5], size: [2, 1] }
  - or:
      - { type: darter, at: [12, 11] }
      - { type: turret, at: [24, 5.5], toughness: 0.5 }
      - { type: sentry, at: [22, 4] }
  - { type: exit, at: [29.5, 4.5] }
solved: { gone: plug }
forced: []
solution:
  - { grab: charge }
  - { throw: [22, 10.6], from: [22, 12.8], until: { thing: charge, in: [21, 10, 2, 0.8] } }
  - { shoot: charge, from: [22, 15.5], until: { gone: plug } }
