# Joins the tether, bars and a key. The key is small enough to pass where the explorer cannot.
name: Fishing Rights
goal: Small things get through bars.
hints:
  - You cannot go to the key. It could come to you.
  - Hook the key with the tether, and take it to the lock.
map: |
  ##############################
  ####F...7######F.....7########
  ###F...................7######
  ..............................
  ..............................
  ..............................
  #########......###############
  #########......###############
  #########~~~~~~###############
  #########~~~~~~###############
  #########~~~~~~###############
  ##############################
things:
  - { type: player, at: [0.5, 4.5], weapons: [tether] }
  - { type: bars, at: [12, 6.15], length: 6, flat: true }
  - { type: key, id: key, at: { or: [[12, 10.8], [10, 10.8], [14, 10.8]] } }
  - { or: [{ type: darter, at: [14, 9] }, { type: turret, at: [20.5, 5.5], toughness: 0.5, range: 7 }, { type: sentry, at: [19, 2.5] }] }
  - { type: lock, id: lock, at: [23.5, 5.65], key: key, opens: gate }
  - { type: door, id: gate, at: [26.5, 4.5], length: 3 }
  - { type: exit, at: [29.5, 4.5] }
solved: { on: gate }
solution:
  - { shoot: key, with: tether, from: { or: [[12, 3.6], [10, 3.6], [14, 3.6]] }, patience: 1, until: { thing: key, in: [0, 0, 30, 5.7] } }
  - { pocket: key }
  - { fly: [23.3, 4.8], until: { on: gate } }
