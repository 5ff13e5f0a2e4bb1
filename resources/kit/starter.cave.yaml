# yaml-language-server: $schema=schemas/cave.schema.json
# Change anything here, and save: the game reloads it as you play.
cave: 1
name: My Cave
turns: true
flows: true
map: |
  ########################
  ###F......7###F......7##
  #F.........###.........#
  #..........###.........#
  #......................#
  #......................#
  ###\..../#######~~~#####
  ################~~~#####
  ########################
things:
  - { type: player, at: [2.5, 5.5] }
  - { type: crate, at: [6, 6.5] }
  - { type: switch, at: [10.5, 2.5], opens: gate }
  - { type: door, id: gate, at: [12.5, 5] }
  - { type: exit, at: [21.5, 3.5] }
