# Joins flak, a dripstone and armour. The fusebox turns every shot, and the stone over it is round a corner.
name: Loose Tooth
goal: It only needs a nudge.
hints:
  - Something hangs over the fusebox, out of sight.
  - Burst flak beyond the slot, so that a shard loosens the stone.
map: |
  ##############################
  ################...###########
  ################...###########
  ######F...7#####...###########
  #####F.............###########
  ####F.......####...###########
  ###F........####...###########
  ###.........####...###########
  ##F.........##################
  ..............................
  ..............................
  ..............................
  ####\............./###########
  ##############################
things:
  - { type: player, at: [0.5, 10.5], weapons: [flak] }
  - { type: grate, at: [12.2, 4.5], length: 1 }
  - { type: dripstone, id: tooth, at: { or: [[17.5, 1.85], [16.9, 1.85], [18.1, 1.85]] } }
  - { type: fusebox, id: box, at: { or: [[17.5, 7.47], [16.9, 7.47], [18.1, 7.47]] }, armour: 100, opens: gate }
  - { type: turret, at: [22.5, 11.5], toughness: 0.5, ammo: { or: [seeker, shell, blaster] }, range: 8 }
  - { type: door, id: gate, at: [26.5, 10.5], length: 3 }
  - { type: exit, at: [29.5, 10.5] }
solved: { on: gate }
solution:
  - { shoot: [17.6, 4.5], with: flak, from: [10.2, 4.5], patience: 1, until: { on: gate } }
