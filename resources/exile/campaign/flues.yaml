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

  # Joins wind, weight, a plate and a gulper's appetite. One fan both keeps the gulper from its bait and carries it to the
  # swarm, so it must be off and then on, and Tuppence can be called off a plate from anywhere.
  - id: flues-pests
    name: Pest Control
    at: [44, 38]
    map: |
      ###########################????
      #############F.....7#######????
      ############F.......7######????
      ############......../######????
      ####F....7##......./#######????
      ###F......7#......##F....7#????
      ###........#...............????
      ###........#...............????
      ###......./#...............????
      ###\...../##...............????
      ####..######......#########????
      ####..######......#############
      ####..######......#######F..7##
      ####..######......######F....7#
      ####..######......######......#
      ####..######......######......#
      ####..######......######......#
      ####..######......######......#
      ####..######..........7#......#
      ####..######...........7...../#
      ####..#####7................/##
      ####\....................../###
      ##################...##########
      ######F......7####...##########
      .....................##########
      ..................../##########
      .................../###########
      ................../############
      ###############################
    things:
      - { type: waypoint, id: waypoint, at: [18.7, 9.5] }
      - { type: plate, id: stop, at: [21.4, 9.93], opens: [draught, mouth, intake, riser] }
      - { type: scenery, look: bush, at: [22.3, 21.5] }
      - { type: fruit, id: bait, at: [22, 21.8] }
      - { type: gulper, id: gulper, at: [15, 3.8], roams: 1, returns: true }
      - { type: wind, id: draught, at: [15, 11.5], size: [6, 13], blows: [0, -6] }
      - { type: wind, id: mouth, at: [13.5, 20.2], size: [5, 3.6], blows: [-7, 4] }
      - { type: wind, id: intake, at: [8, 21.5], size: [6, 1], blows: [-12, 0] }
      - { type: wind, id: riser, at: [5, 15], size: [2, 14], blows: [0, -13] }
      - { type: grate, id: grate, at: [9, 21.1], length: 3, flat: true }
      - { type: hive, id: hive-1, at: [8.5, 4.55], armour: 90 }
      - { type: stinger, id: stinger-1, at: [8, 6.5], roams: 1, opens: clear, returns: true }
      - { type: stinger, id: stinger-2, at: [9.3, 6.8], roams: 1, opens: clear, returns: true }
      - { type: stinger, id: stinger-3, at: [8.5, 7.6], roams: 1, opens: clear, returns: true }
      - { type: stinger, id: stinger-4, at: [7.4, 7.4], roams: 1, opens: clear, returns: true }
      - { type: hive, id: hive-2, at: [27.5, 12.55], armour: 90 }
      - { type: stinger, id: first, at: [26.5, 16.5], roams: 1, opens: clear }
      - { type: stinger, id: second, at: [28.5, 15.5], roams: 1, opens: clear }
      - { type: stinger, id: third, at: [27.5, 14], roams: 1, opens: clear }
      - { type: stinger, id: fourth, at: [26, 14], roams: 1, opens: clear }
      - { type: logic, id: clear, at: [11.5, 11], rule: once, opens: hatch }
      - { type: door, id: hatch, at: [19.5, 22.2], length: 3, flat: true }
      - { type: sign, at: [17, 21.5], text: "Too low for a helmet. Gulpers are flatter, and will follow a fruit anywhere, weather permitting. Q." }
      - type: speaker
        at: [19.5, 6.6]
        text: The lower stair is closed until both nests of stingers have been seen to. A contractor has been sent for.
    solved: { on: clear }
    opens: hatch
    says: "The Landlord: That was not the approved contractor."
    hints:
      - You cannot get at the stingers in the loft. What eats them, and what does it follow?
      - The gulper is too light to fly down against the fan. But once it is at the slot, the same fan will suck it up to the loft.
      - >-
        Send Tuppence to the plate. Fetch the fruit from the foot of the shaft, lead the gulper down to the slot, and call Tuppence
        back. Shoot the other swarm yourself.
    solution:
      - { send: stop, from: [21.4, 8], until: { on: stop } }
      - { grab: bait }
      - { fly: [15, 10], until: { thing: gulper, in: [12, 6, 12, 16] } }
      - { fly: [12.6, 21.3], until: { thing: gulper, in: [11, 19, 4.5, 3] } }
      - { drop: [12.6, 21.3], until: { thing: bait, in: [11, 21.65, 3, 1] } }
      - { recall: true }
      - { shoot: first, from: [25, 20.5] }
      - { shoot: second, from: [25, 20.5] }
      - { shoot: third, from: [25, 20.5] }
      - { shoot: fourth, from: [25, 20.5] }
      - { fly: [19.5, 21], until: { on: clear } }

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
      - { type: sign, at: [9.5, 6.5], text: "A bloat is mostly marsh gas. Admire it from three paces. Q." }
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
      - { type: waypoint, id: waypoint, at: [12.9, 14.5] }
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
        text: The chimney above is blocked with soot. Parcels should be left in the tray, and the postman should not be shot.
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

  # The cowl that it opens keeps a tether from doing the booster's work.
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
    opens: [flues-gallery.door, flues-gale.cowl]
    says: Hold {boost} to beat a downdraught. There was another in the roof of the organ's hall.
    solution:
      - { fly: booster, until: { armed: booster } }

  # Shows what the booster is for: the only way on is a downdraught that beats the jets.
  - id: flues-throat
    at: [17, 36]
    size: [9, 8]
    things:
      - { type: waypoint, id: waypoint, at: [6.8, 13.5] }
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
      - { type: speaker, at: [15, 11.5], text: The gate is minded by an armoured attendant. Please do not bring balloons near him. }
    solved: { gone: gun }
    opens: gate
    solution:
      - { shoot: near }
      - { grab: first }
      - { drop: [17.3, 9.3], until: { thing: first, in: [16, 8, 2.5, 0.7] } }
      - { shoot: first, from: [13.8, 11], until: { gone: gun } }

  # Joins lift, a slider and a plate that holds a door shut. The load is 200 kg, Tuppence pushes 140, and a bloat 52.
  - id: flues-upstairs
    name: The People Upstairs
    secret: true
    at: [28, 6]
    map: |
      ####################
      ####################
      #####.....##########
      #####.....##########
      #####.....##########
      #######...##########
      ##F.7##...##########
      ##...##...#####F..7#
      ...................#
      ...................#
      ................../#
      ?###################
    things:
      - { type: waypoint, id: waypoint, at: [10.5, 10.5] }
      - { type: bloat, id: first, at: [2.6, 6.6], returns: true }
      - { type: bloat, id: second, at: [3.5, 7.4], returns: true }
      - { type: plate, id: scale, at: [6, 4.93], opens: door }
      - { type: platform, id: lid, at: [7.5, 4.65], size: [4.9, 0.4] }
      - { type: slider, id: slider, at: [7.5, 4.8], holds: lid, to: [7.5, 3.6] }
      - { type: crate, id: crate-1, at: [6.5, 4.1], armour: 1000 }
      - { type: crate, id: crate-2, at: [8.5, 4.1], armour: 1000 }
      - { type: door, id: door, at: [14.5, 9.5], length: 3, open: true }
      - { type: find, id: prize, gives: plating, at: [17.5, 10] }
      - { type: sign, at: [12.3, 10.5], text: "Shut for as long as that floor is down. Tuppence can push, but not that hard. Q." }
    solved: { gone: prize }
    opens: door
    solution:
      - { grab: second }
      - { drop: [7.5, 7.4], until: { thing: second, in: [7, 4, 3, 2.5] } }
      - { grab: first }
      - { drop: [9.5, 7.4], until: { thing: first, in: [7, 4, 3, 2.5] } }
      - { send: [8.5, 2], from: [8.5, 8], until: { off: scale } }
      - { fly: prize, until: { gone: prize } }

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
      - { type: waypoint, id: waypoint, at: [4.6, 15.5] }
      - { type: wind, at: [3.5, 9.5], size: [3, 5], blows: [0, 20], until: flues-gale }
      - { type: door, id: cowl, at: [3.5, 3.3], length: 3, flat: true }
      - { type: lamp, at: [1, 12.3], until: rime-mains }
      - { type: sign, at: [6.8, 15.5], text: "Downdraught overhead, force nine. Not without a booster, and mine blew away west. Q." }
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
        text: A blower's gust does not stop when it hits. One went through me, a shut door and my lunch. Q.
      - { type: blower, at: [14.5, -1], returns: true }
      - { type: wind, at: [13.5, 6], size: [1, 8], blows: [0, -5] }
      - { type: ball, id: ball, at: [13.5, 3], returns: true }
      - { type: turret, id: high, at: [5, -4.6], ammo: blaster, opens: truce, until: rime-mains }
      - { type: turret, id: low, at: [1.5, 9.6], ammo: blaster, range: 7, opens: truce, until: rime-mains }
      - { type: sentry, id: guard, at: [-1, 0], roams: 1, opens: truce, until: rime-mains }
      - { type: logic, id: truce, at: [-3.5, 1], opens: door }
      - { type: door, id: door, at: [-5.5, 5], length: 4 }
    solved: { on: truce }
    opens: door
    solution:
      - { shoot: guard }
      - { shoot: high, with: rocket, from: [3, 1] }
      - { shoot: low, with: rocket, from: [-2, 6] }

  # A pusher only drives the weight further off. It waits for the tether.
  - id: flues-arrears
    name: Arrears
    secret: true
    at: [111, 7]
    map: |
      ?############
      ?####F....7##
      ...........##
      ...........##
      ...##\..../##
      ...##########
      .........####
      .........####
      #############
      ?############
    things:
      - { type: waypoint, id: waypoint, at: [1.2, 7.5] }
      - { type: grate, id: grate, at: [3.12, 7], length: 2 }
      - { type: plate, id: plate, at: [4.15, 8.06], needs: 100, opens: door }
      - { type: weight, id: weight, at: [8.6, 7.7] }
      - { type: door, id: door, at: [4.5, 3] }
      - { type: find, id: prize, gives: cell, at: [8.5, 3] }
      - { type: sign, at: [2.4, 7.5], text: "Everything in this place pushes. What I want is something that pulls. Q." }
    solved: { gone: prize }
    opens: door
    solution:
      - { shoot: weight, with: tether, from: [2.5, 7.2], patience: 0.6, until: { on: plate } }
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
      - { type: waypoint, id: waypoint, at: [15.5, 14.5] }
      - { type: grate, id: grate-1, at: [15.5, 15.12], length: 1, flat: true }
      - { type: boulder, id: boulder, at: [13.7, 19.3] }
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
        text: The boulder is a fixture, and is not to be moved. The floor on the far side of the flue would never stand it.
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
    opens: flues-matriarch.wicket
    says: The pusher shoves through anything but rock. The organ had things in it that wanted shoving.
    solution:
      - { fly: pusher, until: { armed: pusher } }

  # Shows that the explorer's own shove passes through a door.
  - id: flues-knock
    at: [38, 23]
    size: [10, 5]
    things:
      - { type: waypoint, id: waypoint, at: [12.8, 3.5] }
      - { type: door, id: door, at: [6.7, 3], length: 2 }
      - { type: weight, id: weight, at: [5.5, 3.7] }
      - { type: plate, id: plate, at: [1.9, 4.05], needs: 100, opens: hatch }
      - { type: door, id: hatch, at: [10.5, 4.2], length: 3, flat: true }
    solved: { on: plate }
    opens: hatch
    solution:
      - { shoot: weight, with: pusher, from: [8, 3.3], patience: 1, until: { on: plate } }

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
      - { type: waypoint, id: waypoint, at: [8.8, 15.1] }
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
      - { type: ball, id: ball, at: [18.6, 19.72], armour: 1000 }
      - { type: crate, id: crate, at: [19.3, 19.65], armour: 1000 }
      - { type: weight, id: weight, at: [20.02, 19.74] }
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
    opens: hatch
    says: "The Landlord: Oh. They used to play that. Please do not do it again."
    hints:
      - Each pipe must blow something onto its plate. The pusher moves the things in the channel, and a weight on the outer plate stops the wind.
      - The pipes blow softly, harder and hardest. A thing goes up the first that can lift it, so it matters which end it starts from.
      - >-
        Put the loose weight on the outer plate, and shove all three things to the west end. Take the weight off, and shove them
        east until each has found its pipe. If two go up one pipe, ring at the waypoint.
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

  # Joins armour, her hatred of Tuppence, bars and three heavy blows: a weight that falls, a bloat that a draught carries her to,
  # and the same weight thrown by a gale. Each can be tried again.
  - id: flues-matriarch
    name: The Matriarch
    music: encounter
    at: [72, 53]
    map: |
      ???#####################..#####
      ???######F..........7###..#####
      ???#.......................7###
      ???#........................###
      ???#........................###
      ???#........................###
      ???#........................###
      ???#........................###
      ???#........................###
      ???#...........................
      ???#...........................
      ???#...........................
      ???#........................###
      ???#........................###
      ???#........................###
      ???#........................###
      ???#........................###
      ???#.........................##
      ???#....../\.................##
      ???#...../##\......./\......###
      ???##..########..#########\.###
      ???########################.###
      ???########################.###
      ???############################
    things:
      - { type: waypoint, id: waypoint, at: [23.2, 5.5] }
      - { type: door, id: wicket, at: [25, 0.5], flat: true }
      - { type: grate, id: grate-1, at: [22.1, 4], length: 4 }
      - { type: grate, id: grate-2, at: [24, 6.12], length: 4, flat: true }
      - { type: matriarch, id: matriarch, at: [15, 9], toughness: 0.9 }
      - { type: hive, id: hive-1, at: [12, 1.55], armour: 90 }
      - { type: hive, id: hive-2, at: [18.5, 1.55], armour: 90 }
      - { type: stinger, id: maid, at: [12, 3.5] }
      - { type: stinger, id: page, at: [13.5, 3] }
      # From above.
      - { type: weight, id: weight, at: [16, 12] }
      - { type: chain, id: chain, at: [16, 1], holds: weight }
      - { type: bars, id: bars-1, at: [16, 20.12], flat: true }
      - { type: lamp, at: [16, 20.6] }
      # From below.
      - { type: bars, id: bars-2, at: [28.12, 18] }
      - { type: lamp, at: [28.6, 17.4] }
      - { type: sign, at: [24.9, 19.5], text: "The switch fires this vent hard enough to throw a weight. Do not look down it. Q." }
      - { type: wind, id: blast, at: [27.5, 21.5], size: [1, 3], blows: [0, -62], on: false }
      - { type: switch, id: trigger, at: [23.5, 19.7], opens: puff }
      - { type: timer, id: puff, at: [25.5, 21], seconds: 0.6, opens: blast }
      # Up the wall.
      - { type: bars, id: bars-3, at: [6, 20.12], flat: true }
      - { type: plate, id: pedal, at: [6, 20.93], opens: updraught }
      - { type: wind, id: updraught, at: [6, 11.6], size: [4, 16.8], blows: [-3, -10], on: false }
      - { type: grate, id: grate-3, at: [5, 3.05], flat: true }
      - { type: grate, id: grate-4, at: [5.9, 2.5], length: 1 }
      - { type: bloat, id: bloat, at: [5, 2.4], returns: true }
      - { type: door, id: door, at: [28.5, 10.5], length: 3 }
      - type: log
        id: quiroga-matriarch
        at: [24.8, 5.3]
        title: "Quiroga: the Matriarch"
        text: >-
          Rockets only annoy her. It would take a falling weight, or a bloat at arm's length. She is light for her size, and she
          hates Tuppence so much that she will sit on any cage that it hides in.
      - type: speaker
        at: [27, 3.4]
        text: The lady downstairs is a sitting tenant. I have written to her several times. She ate the postman.
    solved: { gone: matriarch }
    opens: door
    says: "The Landlord: I cannot condone that. I shall, however, be reletting the room."
    hints:
      - No weapon hurts her, but three things in her room would. She goes for Tuppence before you.
      - There are three barred nooks, and each holds her in the way of something while Tuppence is inside.
      - >-
        Send Tuppence under the weight, and cut the chain. Send it to the west plate, and shoot the bloat once the wind has pinned
        her. Then drop the weight in the east vent, send Tuppence into the wall above it, and shoot the switch.
    solution:
      - { fly: [27, 8] }
      - { send: [16, 20.8], from: [17.5, 17.5] }
      - { shoot: maid }
      - { shoot: page }
      - { fly: [13, 10.5], until: { thing: matriarch, in: [15.1, 18.8, 1.8, 2] } }
      - { shoot: [16, 10.5], with: rocket, from: [13, 10.5], until: { gone: chain } }
      - { fly: [9, 15], until: { hurt: matriarch, below: 0.9 } }
      - { recall: true }
      - { send: pedal, from: [6.5, 17.5] }
      - { fly: [16, 14], until: { thing: matriarch, in: [4, 4, 9, 16] } }
      - { grab: weight }
      - { drop: [27.3, 19.2], until: { thing: weight, in: [26, 20, 2, 3] } }
      - { fly: [9.5, 3], until: { thing: matriarch, in: [4, 3, 2, 1.3] } }
      - { shoot: bloat, from: [9.5, 2.8], until: { hurt: matriarch, below: 0.4 } }
      - { recall: true }
      - { send: [28.6, 18], from: [25.5, 17.8] }
      - { fly: [22.5, 17], until: { thing: matriarch, in: [26.6, 17, 2, 2] } }
      - { shoot: trigger, from: [22.5, 17], patience: 2, until: { gone: matriarch } }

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
        at: [6, 5.57]
        title: Quiroga, the survey's meteorologist
        text: >-
          Eleven weeks with her for a doorman. I passed the time by measuring the draught, and it is not weather. It is cooling.
          Something very large is running at the bottom of this planet, and all of this is its fan.
      - { type: lamp, at: [5, 1.4], until: rime-mains }
      - { type: crate, id: crate, at: [2.5, 5.6] }
    solved: { gone: quiroga }
    opens: flues-exit.door
    says: "The Landlord: Dr Quiroga had the airiest room in the building. I do not know what you people want."
    solution:
      - { fly: [6, 5], until: { gone: quiroga } }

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
