# Joins piercing and lines of fire. Both switches are on the wrong side of both doors, but a slug stops only
# for rock: line each one up through the throat.
name: Keyhole
goal: A door is not a wall.
hints:
  - A slug stops only for rock.
  - Line up each switch through the doors, and fire.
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
  - { type: player, at: [0.5, 6.5], weapons: [slug] }
  - { type: door, id: outer, at: [15.7, 6.5], length: 3 }
  - { type: door, id: inner, at: [17.3, 6.5], length: 3 }
  - { type: switch, id: high, at: { or: [[23.5, 2.3], [22.5, 2.3], [23, 2.3]] }, opens: outer }
  - { type: switch, id: low, at: [22.5, 9.7], opens: inner }
  - { type: turret, id: guard, at: [24.5, 9.5], toughness: 0.5, ammo: { or: [shell, seeker, blaster] } }
  - { type: exit, at: [29.5, 6.5] }
solved: { on: [inner, outer] }
solution:
  - { shoot: low, with: slug, from: [13, 4.6], until: { on: inner } }
  - { shoot: high, with: slug, from: [12.6, 8.5], until: { on: outer } }
