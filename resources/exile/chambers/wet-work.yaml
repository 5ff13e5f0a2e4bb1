# Joins a lamprey, food and a key. It sleeps after a darter, and frost stills it too. Or the key can simply be dived
# for.
name: Wet Work
goal: The key is at the deep end. So is the lifeguard.
hints:
  - It hunts only in the water, and is slower than your boost.
  - Dive for the key with the boost, or wait until it has eaten.
map: |
  ##############################
  ####F...7######F.....7########
  ..............................
  ..............................
  ..............................
  ######\............./#########
  #######~~~~~~~~~~~~~##########
  #######~~~~~~~~~~~~~##########
  #######~~~~~###~~~~~##########
  #######~~~~~7#F~~~~~##########
  #######\~~~~~~~~~~~/##########
  ########~~~~~~~~~~~###########
  ##############################
things:
  - { type: player, at: [0.5, 3.5] }
  - { type: key, id: key, at: { or: [[9, 11.8], [17.5, 11.8], [13.5, 11.8]] } }
  - { type: lamprey, at: { or: [[17, 9], [9, 9], [10, 7]] } }
  - { type: darter, at: [13, 7], returns: true }
  - { type: lock, id: lock, at: [23.5, 4.65], key: key, opens: gate }
  - { type: door, id: gate, at: [26.5, 3.5], length: 3 }
  - { type: exit, at: [29.5, 3.5] }
solved: { on: gate }
solution:
  - { pocket: key, boost: true }
  - { fly: [23.3, 3.8], boost: true, until: { on: gate } }
