# Joins piercing and lines of fire. Both switches are on the wrong side of both doors, but a slug stops only
# for rock: line each one up through the throat.
cave: 1
name: Keyhole
goal: A door is not a wall.
map: |
  ##############################
  ##############################
  ####F.7###F.7#######F...7#####
  ###F.........7#####F.....7####
  ##F...........7###F.......7###
  ..............................
  ..............................
  ..............................
  ###\........./####\......./###
  #####\....../######\...../####
  #########\./##################
  ##############################
things:
  - { type: player, at: [0.5, 6.5], weapons: [blaster, slug] }
  - { type: door, id: outer, at: [15.7, 6.5], length: 3, toughness: 12 }
  - { type: door, id: inner, at: [17.3, 6.5], length: 3, toughness: 12 }
  - { type: switch, id: high, at: [23.5, 2.3], opens: outer }
  - { type: switch, id: low, at: [22.5, 9.7], opens: inner }
  - { type: turret, id: guard, at: [24.5, 9.5], ammo: seeker }
  - { type: exit, at: [29.5, 6.5] }
solution:
  - { shoot: low, with: slug, from: [13, 4.6], until: { on: inner } }
  - { shoot: high, with: slug, from: [12.6, 8.5], until: { on: outer } }
