# Joins fire, carrying and heat seekers. A crate held to a brazier becomes a torch for the cold one, and the
# turret wants the torch more than the explorer. The pools put a torch out and keep the spares safe.
name: Torchbearer
goal: One fire is as good as another.
hints:
  - Wood carries fire for a while.
  - Light a crate at a brazier, and take it to the cold one.
map: |
  ##################################
  ############F.7#####F.7###########
  ###########F.............7########
  ##########F...............7#######
  #######F...................#######
  ####F...................../#######
  ###F....................##########
  ##F...###.......###.....7#########
  ................###...............
  .............../###...............
  ...............####\..............
  ###########\...#####.../##########
  ############\~~#####~~/###########
  #############\/#####\/############
  ##################################
things:
  - { type: player, at: [0.5, 9.5] }
  - { type: crate, id: torch, at: { or: [[5, 10.65], [6.5, 10.65], [5.5, 10.65]] }, returns: true }
  - { type: crate, at: [3.2, 10.65], returns: true }
  - { type: crate, at: [13.5, 12], returns: true }
  - { type: crate, at: [21.5, 12], returns: true }
  - { type: crate, at: [26, 10.65], returns: true }
  - { type: brazier, id: fire, at: [9.5, 10.5], burning: true }
  - { type: brazier, at: [7.5, 6.5], burning: true }
  - { type: turret, id: guard, at: [17.5, 6.5], toughness: 0.5, ammo: { or: [seeker, shell, blaster] }, range: 7 }
  - { type: brazier, id: beacon, at: [25.5, 5.5], opens: latch }
  - { type: logic, id: latch, at: [29, 6], rule: once, opens: gate }
  - { type: door, id: gate, at: [30, 9.5], length: 3 }
  - { type: exit, at: [33.5, 9.5] }
solved: { on: gate }
solution:
  - { shoot: guard, from: [13, 6] }
  - { grab: torch }
  - { fly: [9.5, 9.5], until: { burning: torch } }
  - { fly: [25.5, 4.5], until: { on: gate } }
