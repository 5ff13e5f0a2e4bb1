# Joins a grate, a slope and a bouncing shot. No straight line reaches the switch, but a grenade dropped down
# the drain is turned towards it. The barrel forgives a grenade that stops short.
name: Drainpipe
goal: What goes down goes along.
hints:
  - Nothing straight will reach the switch.
  - Drop a grenade through the grate, and let the slope take it.
map: |
  ##########################
  #####F.7#####F.7##########
  ###F..............7#######
  ..........................
  ..........................
  ..........................
  ####\........./###########
  #########..###############
  #########..###############
  #########..###############
  #########.....7###########
  #########\.....7##########
  ##########\.....7#########
  ###########\.....#########
  ##########################
  ##########################
things:
  - { type: player, at: [0.5, 4.5], weapons: [grenade] }
  - { type: grate, at: [10, 7.15], length: 2, flat: true }
  - { or: [{ type: barrel, at: [13.7, 13.6] }, { type: barrel, at: [13.5, 13.6] }, { type: barrel, at: [13.9, 13.6] }] }
  - { type: switch, id: lever, at: [14.6, 13.7], opens: latch }
  - { type: logic, id: latch, at: [20, 8], rule: once, opens: gate }
  - { type: door, id: gate, at: [22, 4.5], length: 3 }
  - or:
      - { type: glimmer, at: [12, 4] }
      - { type: turret, at: [17.5, 5.5], toughness: 0.5 }
      - { type: sentry, at: [16, 3.5] }
  - { type: exit, at: [25.5, 4.5] }
solved: { on: gate }
shuns: [light]
solution:
  - { shoot: [12.8, 13.3], with: grenade, from: [9.8, 5.5], until: { on: gate } }
