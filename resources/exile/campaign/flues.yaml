# The Flues, whose rule is wind and weight. Three loops leave the hall of the organ: west and down for the booster, up through
# its roof for the pusher, and down through its floor to the Matriarch and the way home.
at: [0, 80]

carve:
  # The porch, and the hall of the organ.
  - { tunnel: [[124, 40], [116, 40], [104, 41]], radius: 2.2, rough: 0.4 }
  - { cavern: [115, 39], size: [16, 14], rough: 0.5 }
  - { cavern: [88, 41], size: [36, 25], rough: 0.6 }
  - { cavern: [99, 35], size: [12, 12], rough: 0.4 }
  - { tunnel: [[76, 45], [70, 46]], radius: 2, rough: 0.2 }
  # The rookery, and the long gallery that leads back from it.
  - { cavern: [21, 24], size: [22, 22], rough: 0.8 }
  - { tunnel: [[20.5, 36], [20.5, 28]], radius: 1.6, rough: 0 }
  - { tunnel: [[28, 28], [36, 33], [48, 33], [68, 33], [76, 36]], radius: 2.1, rough: 0.4 }
  - { cavern: [58, 33], size: [16, 8], rough: 0.5 }
  - { tunnel: [[25, 16], [29, 15.5]], radius: 1.6, rough: 0 }
  # The chimney pots, above the gale.
  - { cavern: [99, 12], size: [26, 16], rough: 0.6 }
  - { tunnel: [[85, 14], [92, 14]], radius: 2, rough: 0 }
  # The way home, and the way up from the Gloam.
  - { tunnel: [[114, 63.5], [124, 64]], radius: 1.8, rough: 0 }
  - { tunnel: [[104, 76], [107, 72], [114, 70], [116, 65]], radius: 1.7, rough: 0.3 }

things:
  - { type: landmark, look: organ, id: flues-organ-pipes, at: [20, 33] }

rooms:
  # Shows what one wind does to three weights.
  - id: flues-porch
    at: [108, 43]
    map: |
      ..............
      \............/
      ##############
      ##############
    things:
      - { type: waypoint, id: waypoint, at: [12.3, 1.5] }
      - { type: wind, at: [9.5, -1], size: [1, 6], blows: [0, -4.5] }
      - { type: ball, id: ball, at: [9.5, -3], returns: true }
      - { type: wind, at: [6.5, 0.5], size: [1, 3], blows: [0, -4.5] }
      - { type: crate, id: crate, at: [6.5, -0.5], returns: true }
      - { type: wind, at: [3.5, 0.5], size: [1, 3], blows: [0, -4.5] }
      - { type: weight, id: weight, at: [3.5, 1.7] }
      - type: log
        id: quiroga-readings
        at: [11, 1.4]
        title: "Quiroga: first readings"
        text: >-
          Same wind, three answers. The ball flies, the crate thinks about it, and the weight has not noticed. Nine years I
          studied weather, and here it comes out of the floor, with a switch.
      - type: speaker
        at: [7, -8]
        text: Welcome to the Flues. Residents are reminded that the air is included in the rent. Yours is not.
    solved: { in: [0, -9, 14, 11] }

  # A hive on the way in, and the gulper that lives off it.
  - at: [76, 38]
    map: |
      7####F
      ?7##F?
    things:
      - { type: hive, id: flues-hive, at: [3, -0.52] }
      - { type: stinger, at: [2, -1.8], returns: true }
      - { type: stinger, at: [4.2, -2], returns: true }
      - { type: gulper, at: [8, -4], returns: true }

  # Joins a hinge, a draught and weight. The damper is held shut by the wind under it. Stop the wind, outweigh it, or wreck it
  # under the noses of two swarms.
  - id: flues-damper
    name: The Damper
    at: [44, 38]
    map: |
      ###########################????
      ####F.....7################????
      ###F.......7###F....7######????
      ###..................7#####????
      ###...................7####????
      ###.....####.............7#????
      ###.....####...............????
      ###.....####...............????
      ###.....####...............????
      ###.....####...............????
      ###.....####......#########????
      ###\.../####......#############
      ############.............7#####
      ############..............7####
      ############............../####
      ############......#############
      ############......#############
      ############......#############
      ############......#############
      ############......#############
      ############......#############
      ###########F......7############
      ###########........############
      ######F............7###########
      ....................###########
      .................../###########
      ................../############
      ................./#############
      ###############################
    things:
      - { type: waypoint, id: waypoint, at: [21, 9.5] }
      - { type: plank, id: damper, at: [15.05, 15.25], size: [5.76, 0.4], kg: 200, toughness: 8, until: flues-damper }
      - { type: hinge, id: pin, at: [12.35, 15.25], holds: damper, limits: [0, 85] }
      - { type: wind, id: draught, at: [13.75, 18.2], size: [3.5, 6.4], blows: [0, -26], until: flues-damper }
      # The intake, whose shutter is tied up.
      - { type: plank, id: shutter, at: [5.5, 6.5], size: [4.6, 0.3], kg: 80, armour: 300 }
      - { type: hinge, id: sill, at: [3.3, 6.5], holds: shutter, limits: [0, 80], between: [50, 80], opens: latch }
      - { type: chain, id: stay, at: [7.3, 1], holds: shutter, to: [7.3, 6.5] }
      - { type: logic, id: latch, at: [9.5, 9], rule: once, opens: [draught, intake] }
      - { type: wind, id: intake, at: [5.5, 9.5], size: [5, 5], blows: [0, 6] }
      - { type: hive, id: hive-1, at: [9.5, 1.55], armour: 90 }
      - { type: stinger, at: [9, 3], roams: 1, returns: true, wild: true }
      - { type: stinger, at: [10.3, 3.2], roams: 1, returns: true, wild: true }
      - { type: hive, id: hive-2, at: [18.5, 2.55], armour: 90 }
      - { type: stinger, at: [16.5, 3], roams: 0.6, returns: true, wild: true }
      - { type: gulper, at: [15, 7], roams: 1.5, returns: true }
      - { type: lummox, id: lummox, at: [24.5, 14.5], returns: true }
      - { type: scenery, look: bush, at: [24.5, 9.5] }
      - { type: fruit, id: bait, at: [24.3, 9.8] }
      - { type: lamp, at: [19, 12.3], until: rime-mains }
      - { type: tinder, id: moth-1, at: [20, 13], returns: true }
      - { type: speaker, at: [19, 9.5], text: "The lower stair is kept shut by the ventilation. I have never needed a lock for anyone so slight." }
    solved: { in: [11, 18, 8, 6] }
    says: "The Landlord: Now there will be a smell of cabbage in every room."
    hints:
      - The draught from below holds the damper up. Where does that air come from, and what would be too much for it?
      - The air goes in at the loft, past a shutter that is chained open. And there is a lummox on the landing.
      - Cut the shutter's chain with a rocket. Or lead the lummox onto the damper with the fruit, or rocket the damper itself.
    solution:
      - { shoot: stay, with: rocket, from: [14, 4] }
      - { fly: [16, 12], until: { on: latch } }
      - { fly: [16.5, 20] }
    answers:
      lummox:
        - { grab: bait }
        - { fly: [17, 12.4], until: { thing: lummox, in: [12, 12, 7.5, 12] } }
        - { fly: [16.5, 12], until: { thing: lummox, in: [12, 12, 5.5, 12] } }
        - { push: [17.3, 20] }
      rockets:
        - { shoot: damper, with: rocket, from: [15, 9] }
        - { fly: [16.5, 20] }

  # Shows what a bloat does when it is hit.
  - id: flues-wind-egg
    at: [32, 59]
    map: |
      ############
      ###.....7###
      ###......7##
      ............
      ............
      ............
      ............
      ############
    things:
      - { type: waypoint, id: waypoint, at: [11, 6.5] }
      - { type: rubble, id: fall, at: [3.5, 4], size: [1, 6], until: flues-wind-egg }
      - { type: grate, id: grate-1, at: [4.2, 3.1], length: 2.4, flat: true }
      - { type: grate, id: grate-2, at: [5.3, 2], length: 2 }
      - { type: bloat, id: bloat, at: [4.6, 1.5], returns: true }
      - { type: turret, id: turret, at: [21, 2.4], ammo: blaster, range: 6, until: rime-mains }
      - { type: lamp, at: [16, 3.4], until: rime-mains }
      - { type: sign, at: [9.5, 6.5], text: "A bloat is mostly marsh gas. Admire it from three paces. – Quiroga" }
    solved: { gone: fall }
    solution:
      - { shoot: bloat, from: [8.5, 3], until: { gone: fall } }

  # Joins a bloat's lift, rope, switched draughts, a plate and rubble. Both halves of the balloon are needed, and it has to be
  # sent away from the damper to open it. The turret is best silenced before the bloat drifts into its fire.
  - id: flues-mail
    name: Air Mail
    at: [8, 52]
    map: |
      #########F....7#########
      ########F......7########
      ########........########
      ########........########
      #######F.........7######
      ######F...........######
      #####F............######
      ####F.............######
      ###F..............######
      ###.../#####......7#####
      ###.....................
      ###.....................
      ###.....................
      ###.....................
      ###...............######
      ###...............######
      ###.../#####......######
      ###...............######
      ###...............######
      ###...............######
      ###...............######
      ###............../######
      ###\............/#######
      ########################
      ########################
    things:
      - { type: bell, id: post, at: [12.9, 14.5] }
      - { type: grate, id: grate-1, at: [13, 15.12], length: 1.6, flat: true }
      - { type: grate, id: grate-2, at: [12.12, 13.5], length: 19 }
      - { type: bloat, id: bloat, at: [10, 17.6] }
      - { type: crate, id: parcel, at: [10, 20.2] }
      - { type: rope, id: sling, at: [10, 17.6], from: bloat, holds: parcel }
      - { type: chain, id: mooring, at: [10, 23], holds: parcel }
      - { type: switch, id: fan, at: [17.7, 17.5], opens: low }
      - { type: wind, id: low, at: [8.5, 19.5], size: [7, 5], blows: [-6, 0], on: false }
      - { type: wind, at: [4.5, 17.5], size: [3, 11], blows: [0, -5] }
      - { type: switch, id: vane, at: [17.7, 8.5], opens: [west, east] }
      - { type: wind, id: west, at: [8.5, 10.9], size: [7, 1.8], blows: [-13, 0] }
      - { type: wind, id: east, at: [7.5, 10.9], size: [9, 1.8], blows: [8, 0], on: false }
      - { type: plate, id: tray, at: [11.1, 15.93], opens: damper }
      - { type: door, id: damper, at: [4.5, 9.79], length: 3, flat: true }
      - { type: wind, at: [6, 6.5], size: [6, 5], blows: [10, -8] }
      - { type: turret, id: censor, at: [11, 8.6], ammo: blaster, range: 5, until: rime-mains }
      - { type: rubble, id: soot, at: [12, 3.5], size: [8, 1], until: flues-mail }
      - type: speaker
        at: [18.5, 10.6]
        text: The chimney above is blocked with soot. Nothing has been posted up it for some time.
    solved: { gone: soot }
    says: "The Landlord: I did ask."
    hints:
      - The bloat could clear the soot at the top, if it got past the damper. What opens that?
      - The two switches work the draughts. The crate can be dropped wherever the bloat is, by a shot through its rope.
      - >-
        Cut the chain with a rocket. Blow the balloon west and up, and then east over the plate. Cut the rope, blow the bloat west again, and shoot it when it
        lies under the soot.
    solution:
      - { shoot: mooring, with: rocket, from: [13.2, 21.6] }
      - { shoot: fan, from: [15, 18], until: { on: fan } }
      - { shoot: censor, with: rocket, from: [15, 7.5] }
      - { shoot: vane, from: [15, 9], until: { on: vane } }
      - { fly: [13.5, 12], until: { thing: parcel, in: [10.8, 11, 2, 4] } }
      - { shoot: sling, from: [13, 11.8] }
      - { fly: [15, 9], until: { on: tray } }
      - { shoot: vane, from: [15, 9], until: { off: vane } }
      - { fly: [14, 5], until: { thing: bloat, in: [7.7, 4, 2.8, 0.8] } }
      - { shoot: bloat, from: [14, 5], until: { gone: soot } }

  - id: flues-booster
    at: [14, 36]
    map: |
      ?????...??????
      #####...######
      #####...######
      #####...######
      #####...######
      #####...######
      #####...######
      #####...######
      #####...######
      #F.......7####
      #.........7###
      #..........7##
      ####\.......##
      ####........##
      ####.....#####
      ####.....#####
    things:
      - { type: find, id: booster, gives: booster, at: [2.6, 11.2] }
      - { type: lamp, at: [2.6, 9.4], until: rime-mains }
    solved: { armed: booster }
    opens: flues-gallery.door
    says: Hold {boost} to beat a downdraught.
    solution:
      - { fly: booster, until: { armed: booster } }

  # Shows what the booster is for: the only way on is a downdraught that beats the jets.
  - id: flues-throat
    at: [17, 36]
    size: [9, 8]
    things:
      - { type: bell, id: post, at: [6.8, 13.5] }
      - { type: wind, at: [3.5, 5.5], size: [3, 5], blows: [0, 20], until: flues-throat }
    solved: { in: [2, 0, 3, 2] }
    says: "The Landlord: If the fan is not going to keep you out, I shall not pay to run it."
    solution:
      - { fly: [3.5, 9.5] }
      - { fly: [3.5, 0.5], boost: true }

  # The rookery, where bloats are harmless until someone starts shooting. The gate's gun is proof against rockets, which shows
  # that a bloat is worth carrying to a fight.
  - id: flues-rookery
    at: [13, 20]
    map: |
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????????????????????
      ??????/####\???/######
      ??????F....7???#######
      ???????????????#######
      ???????????????F...###
      ???????????????.......
      7####F?????????.......
      ?7##F??????????.......
      ??????????????/#####\.
      ??????????????#######\
    things:
      - { type: waypoint, id: waypoint, at: [4.3, 9.5] }
      - type: log
        id: quiroga-rookery
        at: [2.4, 9.4]
        title: "Quiroga: the rookery"
        text: >-
          Bloats hatch on the floor, rise for a lifetime, and retire to the ceiling. The Landlord posts guards among them, with
          live ammunition. Forecast: sudden brightness, spreading from the west.
      - { type: bloat, id: bloat-1, at: [3, 0], returns: true }
      - { type: bloat, id: first, at: [7.5, 6.5], returns: true }
      - { type: bloat, id: bloat-2, at: [9.5, 6.5], returns: true }
      - { type: bloat, id: tied, at: [1, 5] }
      - { type: rope, id: rope, at: [1, 10], holds: tied }
      - { type: sentry, id: near, at: [13, 5], roams: 1, until: rime-mains }
      - { type: sentry, id: sentry, at: [8, -4], roams: 1.5, until: rime-mains }
      - { type: turret, id: gun, at: [18.5, 8.42], ammo: blaster, range: 4.5, armour: 60, opens: gate, until: rime-mains }
      - { type: door, id: gate, at: [19.5, 10.5], length: 3 }
      - { type: speaker, at: [15, 11.5], text: The gate is minded by an armoured attendant. He does not care for parties. }
    solved: { gone: gun }
    forced: gate
    opens: gate
    hints:
      - Nothing that you fire will mark the attendant. What here goes off with a bigger bang?
      - Let a bloat rise beside it, and shoot the bloat from a safe distance.
    solution:
      - { shoot: near }
      - { grab: first }
      - { drop: [17.3, 9.3], until: { thing: first, in: [16, 8, 2.5, 0.7] } }
      - { shoot: first, from: [13.8, 11], until: { gone: gun } }

  # Joins lift and a slider. The floor and its load are 360 kg. The jets push 190, Tuppence 140, and a bloat 32.
  - id: flues-upstairs
    name: The People Upstairs
    secret: true
    at: [28, 6]
    map: |
      ####################
      #######...##########
      #######...##########
      #######...####F..7##
      #######............#
      #######...##########
      ##F.7##...##########
      ##...##...##########
      ..........7#########
      ...........#########
      ........../#########
      ?###################
    things:
      - { type: bell, id: post, at: [5.5, 10.5] }
      - { type: bloat, id: first, at: [2.8, 6.6], returns: true }
      - { type: bloat, id: second, at: [3.8, 6.6], returns: true }
      - { type: plank, id: trap, at: [8.5, 4.6], size: [2.96, 1.1], kg: 280, turns: false, armour: 300 }
      - { type: slider, id: slider, at: [8.5, 4.6], holds: trap, to: [8.5, 2.4] }
      - { type: crate, id: crate-1, at: [7.8, 3.68], armour: 1000 }
      - { type: crate, id: crate-2, at: [9.2, 3.68], armour: 1000 }
      - { type: find, id: prize, gives: plating, at: [16, 4.2] }
      - { type: sign, at: [9.5, 10.5], text: "Somebody up there has a great deal of furniture. – Quiroga" }
    solved: { gone: prize }
    solution:
      - { grab: second }
      - { drop: [7.5, 7.4], until: { thing: second, in: [7, 3, 3, 3] } }
      - { send: [8.3, 1], from: [8.3, 8] }
      - { push: [9.7, 2], boost: true, until: { in: [9, 3, 2, 1.58] } }
      - { fly: prize, boost: true, until: { gone: prize } }

  # Sealed until the mains are cut.
  - at: [33, 36]
    map: |
      ????..????
      ####..####
      ####..####
      ##F....7##
      #F......7#
      #........#
      #........#
      ##########
    things:
      - { type: door, id: flues-door, at: [5, 1.2], flat: true, until: rime-mains }
      - { type: crate, id: flues-crate, at: [2.5, 6.6] }
      - type: log
        id: flues-notice-residents
        at: [7, 6.4]
        title: "Notice to residents, undated"
        text: >-
          We are going out for a little while. Keep the rooms aired, and let nobody in who does not live here. If anyone does
          live here, see that they want for nothing. Back soon.

  # The long gallery, which has a following wind, and a feud between a sentry and a hive.
  - id: flues-gallery
    at: [68, 29]
    map: |
      ###
      ###
      ...
      ...
      ...
      ...
      ###
      ###
    things:
      - { type: door, id: door, at: [1.5, 4], length: 4 }
      - { type: wind, at: [-26, 4], size: [14, 4], blows: [12, 0] }
      - { type: hive, id: hive, at: [-10, 1.5], armour: 90 }
      - { type: stinger, at: [-11, 2.8], returns: true }
      - { type: stinger, at: [-9, 2.8], returns: true }
      - { type: sentry, id: sentry, at: [-5, 4], roams: 1, until: rime-mains }
      - { type: lamp, at: [-1, 2.5], until: rime-mains }

  # The booster's lock, seen on first coming into the hall.
  - id: flues-gale
    at: [96, 19]
    map: |
      /#...#\??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      ##...##??
      7#...#F??
      ?????????
      ?????????
      ?????????
      ?????????
      ???7#####
      ????7####
    things:
      - { type: bell, id: post, at: [4.6, 15.5] }
      - { type: wind, at: [3.5, 9.5], size: [3, 5], blows: [0, 20], until: flues-gale }
      - { type: door, id: cowl, at: [3.5, 3.3], length: 3, flat: true }
      - { type: speaker, at: [3.5, 4.6], text: "This cowl is worked from the top of the Thermals. I mention it only to be discouraging.", until: flues-headwind }
      - { type: lamp, at: [1, 12.3], until: rime-mains }
      - { type: sign, at: [6.8, 15.5], text: "Downdraught overhead, force nine. It has had my hat, my notes and my booster, all westward. – Quiroga" }
    solved: { in: [2, 0, 3, 2.5] }
    says: "The Landlord: Nor that one."
    solution:
      - { fly: [3.5, 1], boost: true }

  # The chimney pots. A fight for the door, with a blower to show what it does to a ball and to the explorer.
  - id: flues-pots
    at: [91, 9]
    map: |
      ???????????????????
      ???????????????????
      ???????????????????
      ???????????????????
      ???????????????????
      ???????????????????
      7####F?????????????
      ?7##F??????????????
      ....????????......?
      ....????????....../
      ####???????########
    things:
      - { type: waypoint, id: waypoint, at: [4.5, 5.5] }
      - type: sign
        at: [2.3, 5.5]
        text: Was hit by a gust while sitting behind a shut door. So was my lunch. – Quiroga
      - { type: blower, at: [14.5, -1], returns: true }
      - { type: wind, at: [13.5, 6], size: [1, 8], blows: [0, -5] }
      - { type: ball, id: ball, at: [13.5, 3], returns: true }
      - { type: turret, id: high, at: [5, -4.6], ammo: blaster, opens: truce, until: rime-mains }
      - { type: turret, id: low, at: [1.5, 9.6], ammo: blaster, range: 7, opens: truce, until: rime-mains }
      - { type: sentry, id: guard, at: [-1, 0], roams: 1, opens: truce, until: rime-mains, wild: true }
      - { type: logic, id: truce, at: [-3.5, 1], opens: door }
      - { type: door, id: door, at: [-5.5, 5], length: 4 }
    solved: { on: truce }
    forced: door
    opens: door
    solution:
      - { shoot: guard }
      - { shoot: high, with: rocket, from: [3, 1] }
      - { shoot: low, with: rocket, from: [-2, 6] }

  # The flap opens only outwards, and has no handle. It waits for the tether.
  - id: flues-arrears
    name: Arrears
    secret: true
    at: [111, 7]
    map: |
      ?############
      ?############
      .....7#######
      ......#F..7##
      ...........##
      ...........7#
      .........../#
      ...../#######
      #############
      ?############
    things:
      - { type: bell, id: post, at: [1.2, 7.5] }
      - { type: platform, id: flap, at: [5.78, 5.4], size: [0.4, 3.6], armour: 300 }
      - { type: hinge, id: pin, at: [5.78, 3.7], holds: flap, limits: [0, 85], torque: 230 }
      - { type: find, id: prize, gives: cell, at: [10, 6.2] }
      - { type: lamp, at: [9, 3.3], until: rime-mains }
      - { type: sign, at: [2.4, 7.5], text: "Everything in this place pushes. I have tried pushing. – Quiroga" }
    solved: { gone: prize }
    solution:
      - { shoot: flap, with: tether, from: [1.5, 4], patience: 1, until: { thing: flap, in: [3, 3, 1.5, 3] } }
      - { fly: [2.5, 7.5] }
      - { push: [5.2, 6.9] }
      - { fly: prize, until: { gone: prize } }

  # Joins a blower's aim, a shove that passes through things, a gale that lifts a boulder, and rubble. The bait goes in front of
  # what is to be moved. The upper blower's shutter wants a weight, which only the booster can lift out of its well.
  - id: flues-removals
    name: Removals
    at: [50, 3]
    map: |
      ##F..............7##################
      ##................##################
      ##....#########...##################
      ##...................7##############
      ##....................##############
      ##....................##############
      ##.................../##F.......7###
      ##......./..##\...#####F.........7##
      ##.......#..###...####F...........7#
      ##.......#..###.....................
      ##.......#..###.....................
      ##.......#..###.....................
      ##.......#..###.....................
      ##.......#..###...#########\.../####
      ##.......#..###...##########...#####
      ?????????#..###........7####...#####
      ?????????#..###.........7###...#####
      ?????????#...............7##...#####
      ?????????#................##...#####
      ?????????#................##...#####
      ?????????#.............../##...#####
      ?????????###################...#####
      ?????????###########################
      ?????????###########################
    things:
      - { type: bell, id: post, at: [15.5, 14.5] }
      - { type: grate, id: grate-1, at: [15.5, 15.12], length: 1, flat: true }
      - { type: boulder, id: boulder, at: [13.7, 19.3], turns: false }
      - { type: door, id: door, at: [14.78, 19], length: 4 }
      - { type: grate, id: grate-2, at: [12.3, 20.12], length: 4.6, flat: true }
      - { type: blower, id: lower, at: [22, 19], roams: 0.2, returns: true }
      - { type: wind, at: [11, 13.2], size: [2, 15.6], blows: [0, -22] }
      - { type: grate, id: grate-3, at: [12.2, 5], length: 4 }
      - { type: grate, id: grate-4, at: [18.6, 5], length: 4 }
      - { type: door, id: shutter, at: [19.1, 5], length: 4 }
      - { type: blower, id: upper, at: [20.3, 5], roams: 0.2, returns: true }
      - { type: plate, id: latch, at: [21.5, 12.93], needs: 120, opens: shutter }
      - { type: wind, at: [29.5, 18], size: [3, 8], blows: [0, 7] }
      - { type: weight, id: weight, at: [29.5, 21.7] }
      - { type: grate, id: grate-5, at: [5.88, 8.5], length: 11 }
      - { type: rubble, id: floor, at: [5.5, 14.5], size: [7, 1], until: flues-removals }
      - type: speaker
        at: [19.5, 9.6]
        text: The boulder is a fixture, and is not to be moved. The floors here are older than they look.
    solved: { gone: floor }
    says: "The Landlord: That floor was original. That was an original floor."
    hints:
      - The boulder would break the floor to the west, if it went up the flue and over. What here could shove it?
      - A blower shoots at Tuppence or at you, and its shove carries on through doors and grates to whatever is behind.
      - >-
        Send Tuppence to the door in front of the boulder. Boost the weight out of the well and onto the plate, and then hover between
        the boulder and the upper blower.
    solution:
      - { send: [15, 19.2], from: [16.8, 19] }
      - { grab: weight }
      - { fly: [29.5, 11.5], boost: true }
      - { drop: [21.5, 12.2], until: { on: latch } }
      - { fly: [16.5, 11], until: { thing: boulder, in: [10, 3, 2, 16] } }
      - { fly: [13.5, 5], until: { thing: boulder, in: [5, 3, 4.3, 14] } }
      - { fly: [4, 8], until: { gone: floor } }

  - id: flues-pusher
    at: [38, 18]
    map: |
      #########F...........#
      ########F............#
      #######F.............#
      #######..............#
      #######..............#
      #######..............#
      #######..............#
      ##...................#
      #....................#
      #########...#####\../#
      #########...##########
      #########...##########
    things:
      - { type: find, id: pusher, gives: pusher, at: [14, 8.2] }
    solved: { armed: pusher }
    opens: flues-queen.wicket
    says: The pusher shoves through anything but rock.
    solution:
      - { fly: pusher, until: { armed: pusher } }

  # The first use of the pusher: a flagstone that is too much for the jets lies over the way down.
  - id: flues-flagstone
    name: The Flagstone
    at: [38, 23]
    size: [14, 7]
    things:
      - { type: bell, id: post, at: [13.2, 3.5] }
      - { type: pillar, id: flagstone, at: [10.2, 3.64], size: [4.2, 0.7], kg: 480, turns: false, armour: 300 }
      - { type: tuffet, id: tuffet, at: [3, 3.7], roams: 1, returns: true }
    solved: { in: [9, 4.6, 3, 2.4] }
    hints:
      - It is too heavy to carry, but it need only slide.
      - The pusher shoves much harder than you can.
      - Get down level with the stone, and shove it west until there is a gap.
    solution:
      - { shoot: flagstone, with: pusher, from: [13.4, 3.5], until: { thing: flagstone, in: [2, 2, 6.3, 3] } }
      - { fly: [11.3, 6] }

  # Joins the pusher, weight and three strengths of wind. A thing goes up the first pipe that can lift it, so from the loud end
  # all three go up one pipe, and from the soft end they sort themselves.
  - id: flues-organ
    name: The Organ
    at: [74, 30]
    map: |
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ??????????????????????????????
      ?????????????????????7####F???
      ??????????????????????7##F????
      ??.........................???
      ??.........................???
      ??.........................???
      ####\................#..######
      ######################..######
      ######################..######
    things:
      - { type: bell, id: post, at: [8.8, 15.1] }
      - { type: plate, id: rest, at: [24.6, 14.93], needs: 120, opens: [soft, soft-lip, middle, middle-lip, loud, loud-lip] }
      - { type: weight, id: stop, at: [27.3, 19.7] }
      # The channel under the pipes. The faint draught at its end keeps the ball from bouncing back.
      - { type: grate, id: grate-1, at: [13, 20.12], length: 16, flat: true }
      - { type: grate, id: grate-2, at: [5.4, 19.5], length: 1 }
      - { type: grate, id: grate-3, at: [6.65, 19.08], length: 2.7, flat: true }
      - { type: grate, id: grate-4, at: [10.9, 19.08], length: 2, flat: true }
      - { type: grate, id: grate-5, at: [14.9, 19.08], length: 2, flat: true }
      - { type: grate, id: grate-6, at: [19.25, 19.08], length: 2.7, flat: true }
      - { type: grate, id: grate-7, at: [20.5, 19.5], length: 1 }
      - { type: wind, at: [6.5, 19.5], size: [2, 1], blows: [-0.5, 0] }
      - { type: ball, id: ball, at: [18.6, 19.72], armour: 1000, turns: false }
      - { type: crate, id: crate, at: [19.3, 19.65], armour: 1000, turns: false }
      - { type: weight, id: weight, at: [20.02, 19.74], turns: false }
      # The soft pipe.
      - { type: grate, id: grate-8, at: [7.9, 18.1], length: 2.2 }
      - { type: grate, id: grate-9, at: [9.9, 17.45], length: 3.5 }
      - { type: grate, id: grate-10, at: [7.8, 15.7], length: 4.4, flat: true }
      - { type: grate, id: grate-11, at: [5.7, 16.4], length: 1.4 }
      - { type: plate, id: treble, at: [6.85, 17.05], needs: 5, opens: [chord, treble-lamp] }
      - { type: lamp, id: treble-lamp, at: [6.9, 17.6], on: false }
      - { type: wind, id: soft, at: [8.9, 18.4], size: [1.8, 5.2], blows: [0, -3] }
      - { type: wind, id: soft-lip, at: [7.8, 16.4], size: [4, 1.1], blows: [-3, 0] }
      # The middle pipe.
      - { type: grate, id: grate-12, at: [11.9, 17.1], length: 4.2 }
      - { type: grate, id: grate-13, at: [13.9, 16.45], length: 5.5 }
      - { type: grate, id: grate-14, at: [11.8, 13.7], length: 4.4, flat: true }
      - { type: grate, id: grate-15, at: [9.7, 14.4], length: 1.4 }
      - { type: plate, id: tenor, at: [10.85, 15.05], needs: 5, opens: [chord, tenor-lamp] }
      - { type: lamp, id: tenor-lamp, at: [10.9, 15.6], on: false }
      - { type: wind, id: middle, at: [12.9, 17.4], size: [1.8, 7.2], blows: [0, -10] }
      - { type: wind, id: middle-lip, at: [11.8, 14.4], size: [4, 1.1], blows: [-9, 0] }
      # The loud pipe.
      - { type: grate, id: grate-16, at: [15.9, 16.1], length: 6.2 }
      - { type: grate, id: grate-17, at: [17.9, 15.45], length: 7.5 }
      - { type: grate, id: grate-18, at: [15.8, 11.7], length: 4.4, flat: true }
      - { type: grate, id: grate-19, at: [13.7, 12.4], length: 1.4 }
      - { type: plate, id: bass, at: [14.85, 13.05], needs: 5, opens: [chord, bass-lamp] }
      - { type: lamp, id: bass-lamp, at: [14.9, 13.6], on: false }
      - { type: wind, id: loud, at: [16.9, 16.4], size: [1.8, 9.2], blows: [0, -40] }
      - { type: wind, id: loud-lip, at: [15.8, 12.4], size: [4, 1.1], blows: [-26, 0] }
      - { type: logic, id: chord, at: [21, 21], opens: hatch }
      - { type: door, id: hatch, at: [23, 20.2], flat: true }
      - type: speaker
        at: [25.5, 19.4]
        text: The cellar opens to a chord of three pipes. Music is not permitted after ten, and it has been after ten for some time.
    solved: { on: chord }
    forced: hatch
    opens: hatch
    says: "The Landlord: Oh. They used to play that. Please do not do it again."
    hints:
      - Each pipe must blow something onto its plate. The pusher moves the things in the channel, and a weight on the outer plate stops the wind.
      - The pipes blow softly, harder and hardest. A thing goes up the first that can lift it, so it matters which end it starts from.
      - >-
        Put the loose weight on the outer plate, and shove all three things to the west end. Take the weight off, and shove them
        east until each has found its pipe. If two go up one pipe, ring the bell.
    solution:
      - { grab: stop }
      - { fly: [28, 13.5], boost: true }
      - { drop: [24.6, 14.2], until: { on: rest } }
      - { shoot: weight, with: pusher, from: [21.2, 19.5], patience: 0.5, until: { thing: crate, in: [5, 19, 6, 1] } }
      - { shoot: stop, with: pusher, from: [21.5, 14.3], patience: 0.5, until: { off: rest } }
      - { shoot: ball, with: pusher, from: [4.6, 19.5], patience: 0.8, until: { thing: ball, in: [5, 15, 5, 3.8] } }
      - { shoot: crate, with: pusher, from: [4.6, 19.5], patience: 0.8, until: { thing: crate, in: [9.5, 13, 4.5, 5.8] } }
      - { shoot: weight, with: pusher, from: [4.6, 19.5], patience: 0.8, until: { thing: weight, in: [13.5, 12, 4.6, 6.8] } }
      - { fly: [22, 18.5], until: { on: chord } }

  - id: flues-quiroga
    at: [103, 59]
    map: |
      ############
      ##F....7####
      #F......7###
      ............
      ............
      ............
      ############
      ############
    things:
      - type: crew
        id: quiroga
        look: quiroga
        until: freehold-last-words
        at: [6, 5.57]
        title: Quiroga, the survey's meteorologist
        text: >-
          Eleven weeks with her for a doorman. I passed the time by measuring the draught, and it is not weather. It is cooling.
          Something very large is running at the bottom of this planet, and all of this is its fan.
      - { type: lamp, at: [5, 1.4], until: rime-mains }
      - { type: crate, id: crate, at: [2.5, 5.6] }
    solved: { in: [2, 1, 8, 5] }
    scene:
      beats:
        - { thing: player, to: [4, 5.3], seconds: 0.7 }
        - { thing: quiroga, to: [9, 5.57], who: quiroga, says: "Eleven weeks with her for a doorman! I measured the draught, to pass the time." }
        - { thing: quiroga, to: [6, 5.57], who: quiroga, says: "It is not weather. It is cooling. Something very large is running down there." }
        - { who: tuppence, says: "And all this is its fan?" }
        - { thing: quiroga, removes: quiroga, who: quiroga, says: "I was coming to that. I have waited eleven weeks to come to that." }
    opens: flues-exit.door
    says: "The Landlord: Dr Quiroga had the airiest room in the building. I do not know what you people want."
    solution:
      - { fly: [6, 5], until: { gone: quiroga } }

  # Strays from the rookery, on the way home.
  - at: [115, 60]
    map: |
      ####
      #..#
      ....
    things:
      - { type: bloat, id: flues-stray, at: [1.5, 1.5], returns: true }
      - { type: bloat, id: flues-straggler, at: [2.5, 1.5], returns: true }

  - id: flues-exit
    at: [119, 60]
    map: |
      ###
      ###
      ...
      ...
      ...
      ...
      ###
      ###
    things:
      - { type: door, id: door, at: [0.5, 4], length: 4 }
      - { type: sign, at: [2, 5.5], text: "Exit only. The way into the Flues is higher up this wall.", until: flues-quiroga }
    solved: { in: [1, 2, 4, 4], gone: flues-quiroga.quiroga }
