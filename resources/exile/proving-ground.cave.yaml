# A playground with one room for each rule and each weapon, off four galleries. Nothing bars the way to the exit.
# Every map has its entrance on the left; rooms on the west side of a gallery are mirrored.
cave: 1
name: Proving Ground
goal: Try everything; leave when you like
size: [328, 90]
seed: 5
flows: true
include: [proving-toys.yaml]

regions:
  - { name: Proving Ground, theme: glowcap, at: [79, 45] }
  - { name: Hot Range, theme: ember, at: [131, 45] }
  - { name: Cold Range, theme: rime, at: [183, 45] }
  - { name: The Toy Wing, theme: glowcap, at: [235, 45] }

carve:
  # The landings, and the passages that join the galleries.
  - { cavern: [21, 8], size: [24, 10] }
  - { tunnel: [[27, 80], [38, 83], [50, 80], [62, 81], [79, 80]] }
  - { cavern: [71, 80], size: [18, 9] }
  - { tunnel: [[79, 10], [90, 6], [102, 10], [114, 8], [131, 9]] }
  - { cavern: [123, 8], size: [18, 9] }
  - { tunnel: [[131, 80], [142, 83], [154, 80], [166, 81], [183, 80]] }
  - { cavern: [175, 80], size: [18, 9] }
  - { cavern: [192, 8], size: [22, 10] }
  - { water: [28, 83, 20, 6] }
  - { water: [132, 83, 20, 6] }
  # Gallery 1: matter
  - { tunnel: [[26.5, 10], [27.5, 20], [26.5, 30], [27.5, 40], [26.5, 50], [27.5, 60], [26.5, 70], [27.5, 80]], radius: 2.4, rough: 0.6 }
  - { tunnel: [[27, 23.5], [22, 23.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 29.5], [32, 29.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 33.5], [22, 33.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 42.5], [32, 42.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 46.5], [22, 46.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 55.5], [32, 55.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 62.5], [22, 62.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[27, 65.5], [32, 65.5]], radius: 1.2, rough: 0 }
  # Gallery 2: machines
  - { tunnel: [[78.5, 10], [79.5, 20], [78.5, 30], [79.5, 40], [78.5, 50], [79.5, 60], [78.5, 70], [79.5, 80]], radius: 2.4, rough: 0.6 }
  - { tunnel: [[79, 68.5], [84, 68.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 62.5], [74, 62.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 55.5], [84, 55.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 49.5], [74, 49.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 42.5], [84, 42.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 36.5], [74, 36.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 29.5], [84, 29.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[79, 23.5], [74, 23.5]], radius: 1.2, rough: 0 }
  # Gallery 3: fire and turrets
  - { tunnel: [[130.5, 10], [131.5, 20], [130.5, 30], [131.5, 40], [130.5, 50], [131.5, 60], [130.5, 70], [131.5, 80]], radius: 2.4, rough: 0.6 }
  - { tunnel: [[131, 23.5], [126, 23.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 29.5], [136, 29.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 36.5], [126, 36.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 42.5], [136, 42.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 49.5], [126, 49.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 55.5], [136, 55.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 62.5], [126, 62.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[131, 68.5], [136, 68.5]], radius: 1.2, rough: 0 }
  # Gallery 4: the other weapons
  - { tunnel: [[182.5, 10], [183.5, 20], [182.5, 30], [183.5, 40], [182.5, 50], [183.5, 60], [182.5, 70], [183.5, 80]], radius: 2.4, rough: 0.6 }
  - { tunnel: [[183, 68.5], [188, 68.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 62.5], [178, 62.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 55.5], [188, 55.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 49.5], [178, 49.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 42.5], [188, 42.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 36.5], [178, 36.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 29.5], [188, 29.5]], radius: 1.2, rough: 0 }
  - { tunnel: [[183, 23.5], [178, 23.5]], radius: 1.2, rough: 0 }

things:
  - { type: crate, id: target, at: [22.5, 6.5] }
  - { type: rope, at: [22.5, 3], holds: target }
  - { type: ball, id: punchball, at: [20, 6] }
  - { type: rope, at: [20, 2], holds: punchball }
  - { type: crate, at: [35, 83] }
  - { type: barrel, at: [38, 83.2] }
  - { type: ball, at: [41, 82.85] }
  - { type: crate, at: [43, 83] }
  - { type: floe, at: [138, 83.1] }
  - { type: floe, at: [141, 83.1] }
  - { type: barrel, at: [144, 83.2] }

rooms:
  - name: Trailhead
    goal: Try any room; the exit is far to the east
    at: [13, 8]
    map: |
      ??.....??
      ?.......?
      ?.......?
      ?#######?
      ?#######?
      ?#######?
    things:
      - { type: crate, at: [6.6, 2.65] }
      - { type: crate, at: [7.4, 2.65] }
      - { type: crate, at: [7, 1.95] }
      - { type: transporter, at: [1.5, 2.5], to: [210.9, 1.4] }
      - { type: player, at: [4.5, 2.55], weapons: [blaster, flak, grenade, rocket, shell, seeker, mine, flame, frost, slug, tether, pusher] }
      - { type: sign, at: [3, 2.5], text: "Equipment trials. All twelve weapons are signed out to you: hold {weapons}. Rooms open off the shaft. The pad behind you leads to the toys." }

  - name: Machine Gallery
    goal: Climb past the machines
    at: [66, 80]
    map: |
      ??.....??
      ?.......?
      ?.......?
      ?#######?
      ?#######?
      ?#######?
    things:
      - { type: sign, at: [3, 2.5], text: "Up the next shaft: lifts, locks, timers and other things that Lindqvist wired." }
      - { type: waypoint, at: [5.8, 2.5] }

  - name: Hot Gallery
    goal: Descend past fire and turrets
    at: [118, 8]
    map: |
      ??.....??
      ?.......?
      ?.......?
      ?#######?
      ?#######?
      ?#######?
    things:
      - { type: sign, at: [3, 2.5], text: "Down the next shaft: fire, explosives and two live turret rooms. Okoro has the forms." }
      - { type: waypoint, at: [5.8, 2.5] }

  - name: Cold Gallery
    goal: Climb past the weapon ranges
    at: [170, 80]
    map: |
      ??.....??
      ?.......?
      ?.......?
      ?#######?
      ?#######?
      ?#######?
    things:
      - { type: sign, at: [3, 2.5], text: "Up the last shaft: eight more weapons, then the way out." }
      - { type: waypoint, at: [5.8, 2.5] }

  - name: Way Out
    goal: Reach the exit
    at: [192, 8]
    map: |
      ??.....??
      ?.......?
      ?.......?
      ?#######?
      ?#######?
      ?#######?
    things:
      - { type: sign, at: [3, 2.5], text: "End of trials. Please return the weapons. Nobody has yet." }
      - { type: exit, at: [5.5, 2.5] }

  - id: mass
    name: Mass and Bounce
    goal: Give everything the same shove
    at: [2, 17]
    mirror: true
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ...................#
      ###\...............#
      ####\............./#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Ball 8 kg, crate 40, weight 130, boulder 420. Shoot each with {fire}, then cut the ropes." }
      - { type: ball, id: ball, at: [6, 9.72] }
      - { type: crate, id: crate, at: [8, 9.65] }
      - { type: weight, id: weight, at: [10, 9.74] }
      - { type: boulder, id: boulder, at: [12.5, 9.3] }
      - { type: crate, at: [14.86, 9.65] }
      - { type: crate, at: [15.62, 9.65] }
      - { type: crate, at: [16.38, 9.65] }
      - { type: crate, at: [17.14, 9.65] }
      - { type: crate, at: [15.24, 8.95] }
      - { type: crate, at: [16, 8.95] }
      - { type: crate, at: [16.76, 8.95] }
      - { type: crate, at: [15.62, 8.25] }
      - { type: crate, at: [16.38, 8.25] }
      - { type: crate, at: [16, 7.55] }
      - { type: ball, id: ball1, at: [6.5, 4.5] }
      - { type: rope, at: [6.5, -0], holds: ball1 }
      - { type: ball, id: ball2, at: [7.5, 4.5] }
      - { type: rope, at: [7.5, -0], holds: ball2 }
      - { type: crate, id: crate3, at: [8.5, 4.5] }
      - { type: rope, at: [8.5, -0], holds: crate3 }
      - { type: weight, id: weight4, at: [9.5, 4.5] }
      - { type: rope, at: [9.5, -0], holds: weight4 }

  - id: slopes
    name: Slopes
    goal: Send things down the ramp
    at: [32, 23]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F................./#
      ................./##
      ................/###
      .............../####
      ###\........../#####
      ####\......../######
      ######......########
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Cut them loose one at a time. Crates grip, floes do not, and the floor is ice." }
      - { type: ice, at: [9, 10.5], size: [6, 1] }
      - { type: boulder, id: boulder, at: [17, 3.4] }
      - { type: rope, at: [17, -0], holds: boulder }
      - { type: floe, id: floe, at: [15.4, 4] }
      - { type: rope, at: [15.4, -0], holds: floe }
      - { type: crate, id: crate3, at: [14.3, 4.4] }
      - { type: rope, at: [14.3, -0], holds: crate3 }
      - { type: ball, id: ball4, at: [13.3, 4.8] }
      - { type: rope, at: [13.3, -0], holds: ball4 }
      - { type: crate, at: [6.84, 9.65] }
      - { type: crate, at: [7.6, 9.65] }
      - { type: crate, at: [8.36, 9.65] }
      - { type: crate, at: [7.22, 8.95] }
      - { type: crate, at: [7.98, 8.95] }
      - { type: crate, at: [7.6, 8.25] }

  - id: floats
    name: Buoyancy
    goal: Find out what floats
    at: [2, 30]
    mirror: true
    map: |
      ####F..7####F....7##
      ##F.....7##F......7#
      F..................#
      ...................#
      ...................#
      ####\~~~~~~~~~~~~~/#
      #####~~~~~~~~~~~~~##
      #####~~~~~~~~~~~~~##
      #####\~~~~~~~~~~~~##
      ######\~~~~~~~~~~/##
      ########\~~~~~~/####
    things:
      - { type: waypoint, at: [0.6, 4.5] }
      - { type: sign, at: [1.5, 4.5], text: "Cut the ropes, above and below. Then load the raft until it stops being one." }
      - { type: weight, id: lead, at: [6.5, 2.8] }
      - { type: rope, at: [6.5, -0], holds: lead }
      - { type: floe, id: floe, at: [13.5, 2.8] }
      - { type: rope, at: [13.5, -0], holds: floe }
      - { type: key, id: key3, at: [15, 3] }
      - { type: rope, at: [15, -0], holds: key3 }
      - { type: barrel, id: barrel4, at: [16.5, 2.8] }
      - { type: rope, at: [16.5, -0], holds: barrel4 }
      - { type: plank, id: raft, at: [9.5, 5], size: [3, 0.4] }
      - { type: weight, at: [3.2, 4.74] }
      - { type: crate, at: [12.2, 5] }
      - { type: ball, id: buoy1, at: [10, 8.4] }
      - { type: rope, at: [10, 11], holds: buoy1 }
      - { type: crate, id: buoy2, at: [12, 8.4] }
      - { type: rope, at: [12, 11], holds: buoy2 }
      - { type: ball, id: buoy3, at: [14, 8.4] }
      - { type: rope, at: [14, 11], holds: buoy3 }

  - id: wind
    name: Updraughts
    goal: Switch on the vents
    at: [32, 36]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ...................#
      ###\...............#
      ####\............./#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Two vents, a switch before each. The first lifts crates. The second lifts weights, and you." }
      - { type: switch, id: low, at: [5.5, 9.7], opens: breeze }
      - { type: wind, id: breeze, at: [8.5, 7], size: [4, 6], blows: [0, -7], on: false }
      - { type: switch, id: high, at: [11.7, 9.7], opens: gale }
      - { type: wind, id: gale, at: [15, 7.5], size: [4, 5], blows: [0, -15], on: false }
      - { type: ball, at: [7.2, 9.72] }
      - { type: crate, id: crate, at: [8.4, 9.65] }
      - { type: weight, id: weight, at: [9.6, 9.74] }
      - { type: ball, at: [13.7, 9.72] }
      - { type: crate, id: crate2, at: [14.9, 9.65] }
      - { type: weight, id: weight2, at: [16.1, 9.74] }

  - id: current
    name: Currents
    goal: Ride the race round the rock
    at: [2, 43]
    mirror: true
    map: |
      ####F..7####F....7##
      ##F.....7##F......7#
      F..................#
      ...................#
      ...................#
      ####\~~~~~~~~~~~~~~#
      #####~~~~~~~~~~~~~~#
      #####~~~/######\~~~#
      #####~~~~~~~~~~~~~~#
      #####\~~~~~~~~~~~~/#
      ######\~~~~~~~~~~/##
    things:
      - { type: waypoint, at: [0.6, 4.5] }
      - { type: sign, at: [1.5, 4.5], text: "The race runs round the rock. Throw something in, or yourself. The switch stops it." }
      - { type: switch, id: stop, at: [3.4, 4.7], opens: [out, down, back, up] }
      - { type: wind, id: out, at: [12, 5.75], size: [8, 2.5], blows: [5, 0] }
      - { type: wind, id: down, at: [17.5, 6.75], size: [3, 4.5], blows: [-1, 9] }
      - { type: wind, id: back, at: [13, 9.5], size: [12, 3], blows: [-8, 3] }
      - { type: wind, id: up, at: [6.25, 8], size: [2.5, 6], blows: [2, -3] }
      - { type: ball, id: ball, at: [9, 5] }
      - { type: ball, at: [12, 5] }
      - { type: crate, id: crate, at: [14, 5] }
      - { type: crate, at: [10.5, 5] }
      - { type: floe, at: [7, 5.1] }
      - { type: find, at: [12, 9.5], gives: relic }

  - id: swing
    name: Pendulums
    goal: Let the wrecking ball go
    at: [32, 49]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ...................#
      ###\...............#
      ####\............./#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "The boulder hangs on a chain, and is held aside by a rope. Any shot cuts rope." }
      - { type: boulder, id: boulder, at: [17, 6] }
      - { type: chain, at: [11, 0], holds: boulder }
      - { type: rope, id: stay, at: [19, 4], holds: boulder }
      - { type: crate, at: [9.4, 9.65] }
      - { type: crate, at: [9.4, 8.95] }
      - { type: crate, at: [9.4, 8.25] }
      - { type: crate, at: [9.4, 7.55] }
      - { type: crate, at: [9.4, 6.85] }
      - { type: crate, at: [8.5, 9.65] }
      - { type: crate, at: [8.5, 8.95] }
      - { type: crate, at: [8.5, 8.25] }
      - { type: crate, at: [8.5, 7.55] }
      - { type: crate, at: [7.6, 9.65] }
      - { type: crate, at: [7.6, 8.95] }
      - { type: crate, at: [7.6, 8.25] }
      - { type: ball, at: [9.4, 6.22] }
      - { type: weight, id: weight1, at: [6.5, 3.5] }
      - { type: chain, at: [6.5, -0], holds: weight1 }
      - { type: ball, id: ball2, at: [7.6, 3.5] }
      - { type: rope, at: [7.6, -0], holds: ball2 }

  - id: springs
    name: Rods and Springs
    goal: Set it all swinging
    at: [2, 56]
    mirror: true
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ...................#
      ###\...............#
      ####\............./#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Rods keep their length, springs argue. Shove the weights with the pusher, and land on the table." }
      - { type: weight, id: elbow, at: [7, 3] }
      - { type: rod, at: [7, -0], holds: elbow }
      - { type: weight, id: hand, at: [7, 5.5] }
      - { type: rod, at: [7, 3], from: elbow, holds: hand }
      - { type: crate, id: light, at: [10, 4] }
      - { type: spring, at: [10, -0], holds: light, length: 3.33 }
      - { type: weight, id: heavy, at: [11.5, 5.2] }
      - { type: spring, at: [11.5, -0], holds: heavy, length: 3.03 }
      - { type: platform, id: table, at: [15.5, 7.5], size: [3, 0.4] }
      - { type: slider, at: [15.5, 5], to: [15.5, 9.7], holds: table }
      - { type: spring, at: [15.5, 10], holds: table, length: 3.2, stiffness: 2400 }
      - { type: ball, at: [14.7, 7.02] }
      - { type: crate, at: [16.2, 6.95] }

  - id: bridge
    name: Bridges
    goal: Cross it, load it, cut it
    at: [32, 62]
    map: |
      ####F..7####F....7##
      ##F.....7##F......7#
      F..................#
      ...................#
      ...................#
      #####...........####
      ####F...........7###
      ####.............###
      ####\~~~~~~~~~~~/###
      #####\~~~~~~~~~/####
      #######\~~~~~/######
    things:
      - { type: waypoint, at: [0.6, 4.5] }
      - { type: sign, at: [1.5, 4.5], text: "Planks and rope. Rated for one surveyor. It also burns." }
      - { type: plank, id: plank1, at: [6, 5.3], size: [1.3, 0.3] }
      - { type: plank, id: plank2, at: [7.5, 5.55], size: [1.3, 0.3] }
      - { type: rope, at: [6.75, 5.55], from: plank1, holds: plank2 }
      - { type: plank, id: plank3, at: [9, 5.7], size: [1.3, 0.3] }
      - { type: rope, at: [8.25, 5.7], from: plank2, holds: plank3 }
      - { type: plank, id: plank4, at: [10.5, 5.75], size: [1.3, 0.3] }
      - { type: rope, at: [9.75, 5.75], from: plank3, holds: plank4 }
      - { type: plank, id: plank5, at: [12, 5.7], size: [1.3, 0.3] }
      - { type: rope, at: [11.25, 5.7], from: plank4, holds: plank5 }
      - { type: plank, id: plank6, at: [13.5, 5.55], size: [1.3, 0.3] }
      - { type: rope, at: [12.75, 5.55], from: plank5, holds: plank6 }
      - { type: plank, id: plank7, at: [15, 5.3], size: [1.3, 0.3] }
      - { type: rope, at: [14.25, 5.3], from: plank6, holds: plank7 }
      - { type: rope, at: [5, 5.05], holds: plank1 }
      - { type: rope, at: [16, 5.05], holds: plank7 }
      - { type: crate, at: [10.5, 5.25] }
      - { type: weight, at: [3.6, 4.74] }
      - { type: barrel, at: [17, 4.6] }
      - { type: crate, at: [18, 4.65] }
      - { type: crate, at: [18, 3.95] }
      - { type: boulder, id: boulder, at: [14, 2.4] }
      - { type: chain, at: [14, -0], holds: boulder }

  - id: lifts
    name: Lifts
    goal: Ride up to the shelf
    at: [84, 62]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..............#####
      ...............7####
      ...................#
      ...................#
      ###\...............#
      ####\............./#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "One lift runs by itself. The switch works the other, which does not mind the boulder." }
      - { type: platform, id: ferry, at: [7, 9.2] }
      - { type: slider, at: [7, 9.2], to: [7, 3.5], holds: ferry, speed: 2, shuttle: true }
      - { type: crate, at: [7, 8.65] }
      - { type: platform, id: lift, at: [13.5, 9.78], size: [2.4, 0.4] }
      - { type: slider, id: hoist, at: [13.5, 9.78], to: [13.5, 4.2], holds: lift, speed: 3 }
      - { type: boulder, id: boulder, at: [13.5, 8.88] }
      - { type: switch, id: switch, at: [10, 9.7], opens: hoist }
      - { type: find, at: [18.2, 3.4], gives: relic }
      - { type: barrel, at: [16.5, 9.6] }
      - { type: barrel, at: [16.5, 8.8] }
      - { type: crate, at: [16.5, 3.65] }
      - { type: crate, at: [16.5, 2.95] }
      - { type: crate, at: [16.5, 2.25] }

  - id: throw
    name: Throwing
    goal: Land something in the basket
    at: [54, 56]
    mirror: true
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ..........#..#.....#
      ..........7##F..../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "{grab} lifts, {fire} throws. Light things go further. Anything in the basket opens the cupboard." }
      - { type: plate, at: [12, 5.93], needs: 3, opens: door }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: ball, id: ball, at: [5.5, 9.72] }
      - { type: ball, at: [6.3, 9.72] }
      - { type: ball, at: [7.1, 9.72] }
      - { type: crate, at: [8.2, 9.65] }
      - { type: weight, at: [9.3, 9.74] }
      - { type: barrel, at: [10.5, 9.6] }
      - { type: crate, at: [16.62, 6.65] }
      - { type: crate, at: [17.38, 6.65] }
      - { type: crate, at: [17, 5.95] }

  - id: keys
    name: Keys and Pockets
    goal: Bring three keys to three locks
    at: [84, 49]
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      #####\~~/###########
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Three keys: one sunk, one hung, one buried. {pocket} stows a key, and a lock takes it from there." }
      - { type: key, id: sunk, at: [7, 10.85] }
      - { type: key, id: hung, at: [8.5, 3.5] }
      - { type: rope, at: [8.5, -0], holds: hung }
      - { type: key, id: buried, at: [16.5, 6.85] }
      - { type: crate, at: [15.8, 6.65] }
      - { type: crate, at: [17.2, 6.65] }
      - { type: plank, at: [16.5, 6.15], size: [2.2, 0.3] }
      - { type: crate, at: [16.5, 5.65] }
      - { type: lock, at: [10.5, 9.65], key: sunk, opens: all }
      - { type: lock, at: [12, 9.65], key: hung, opens: all }
      - { type: lock, at: [13.5, 9.65], key: buried, opens: all }
      - { type: logic, id: all, at: [15.5, 7.5], opens: door }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }

  - id: marks
    name: Marks and Timers
    goal: Be at the door when it opens
    at: [54, 43]
    mirror: true
    map: |
      ####F..7####F....7##
      ###F....7##F......7#
      ##F................#
      #F............/\...#
      F.....7#############
      ..........7#########
      ............7#######
      ..............7#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "{remember} at the door. Hit the switch upstairs, then {teleport}. You have two seconds." }
      - { type: switch, id: switch, at: [17.5, 3.7], opens: timer }
      - { type: timer, id: timer, at: [14.5, 7.5], seconds: 2, opens: door }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: cell }
      - { type: switch, at: [18.7, 8.4], opens: timer }
      - { type: crate, at: [8, 3.65] }
      - { type: crate, at: [8, 2.95] }
      - { type: ball, at: [10, 3.72] }
      - { type: ball, at: [8, 9.72] }

  - id: doors
    name: Doors and Wedges
    goal: Keep the door from closing
    at: [84, 36]
    map: |
      #####F...#....#F.7##
      ###F.....#....#...7#
      ##F......#\../#....#
      #F.......7#..#F....#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "A door will not close on a crate. The plate opens it, and the switch opens the hatch overhead." }
      - { type: door, id: hatch, at: [12, 3.6], flat: true }
      - { type: switch, id: switch, at: [8.7, 1.5], opens: hatch }
      - { type: plate, at: [12.5, 9.93], opens: door, needs: 70 }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: crate, id: crate, at: [7, 9.65] }
      - { type: crate, at: [8.2, 9.65] }
      - { type: switch, at: [18.7, 8.4], opens: door }
      - { type: ball, at: [11.4, 3.1] }
      - { type: ball, id: ball, at: [12, 3.1] }
      - { type: ball, at: [12.6, 3.1] }
      - { type: ball, at: [11.1, 2.5] }
      - { type: ball, at: [11.7, 2.5] }
      - { type: ball, at: [12.3, 2.5] }
      - { type: ball, at: [12.9, 2.5] }
      - { type: ball, at: [11.4, 1.9] }
      - { type: ball, at: [12, 1.9] }
      - { type: ball, at: [12.6, 1.9] }

  - id: logic
    name: Plates and Logic
    goal: Hold down both plates
    at: [54, 30]
    mirror: true
    map: |
      ####F..7####F....7##
      ###F....7##F......7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Either plate starts the fountain. Both together open the cupboard." }
      - { type: plate, at: [6.5, 9.93], opens: [any, all] }
      - { type: plate, at: [12.9, 9.93], opens: [any, all] }
      - { type: logic, id: any, at: [9.7, 9.5], rule: any, opens: fountain }
      - { type: logic, id: all, at: [15.5, 7.5], opens: door }
      - { type: wind, id: fountain, at: [9.7, 7.5], size: [2.6, 5], blows: [0, -7], on: false }
      - { type: ball, at: [9, 9.72] }
      - { type: ball, at: [9.7, 9.72] }
      - { type: ball, at: [10.4, 9.72] }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: crate, id: crate, at: [6.5, 4.5] }
      - { type: rope, at: [6.5, -0], holds: crate }
      - { type: weight, id: weight, at: [15.7, 6.74] }
      - { type: crate, at: [17, 6.65] }

  - id: ports
    name: Transporters
    goal: Send a grenade into the cell
    at: [84, 23]
    map: |
      #######F......7#####
      ####F..........7####
      ##F..............7##
      #F................7#
      F..................#
      ...................#
      ............/#######
      .............#.....#
      ###\.........#.....#
      ####\........#.....#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "The near one goes to the roof, the far one into the sealed cell. Shots travel too, even live ones." }
      - { type: transporter, at: [6.5, 9.5], to: [9, 1.5] }
      - { type: transporter, at: [11.8, 9.5], to: [15, 8] }
      - { type: transporter, at: [18.4, 9.5], to: [16, 4.5] }
      - { type: barrel, id: barrel, at: [16, 9.6] }
      - { type: crate, at: [16.9, 9.65] }
      - { type: crate, at: [16.9, 8.95] }
      - { type: crate, at: [16.9, 8.25] }
      - { type: ball, at: [8.2, 9.72] }
      - { type: crate, id: crate, at: [9, 9.65] }
      - { type: find, at: [14.6, 9.4], gives: relic }
      - { type: ball, id: ball, at: [6.5, 4.5] }
      - { type: rope, at: [6.5, 1], holds: ball }

  - id: armour
    name: Armour
    goal: Find what breaks each one
    at: [54, 17]
    mirror: true
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ...................#
      ###\...............#
      ####\............./#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Weak blows do nothing. Crate: blaster. Ball: slug. Rubble: mine, or frost and then rockets." }
      - { type: crate, id: crate, at: [6, 9.65] }
      - { type: ball, id: ball, at: [8, 9.72] }
      - { type: weight, id: weight, at: [10, 9.74] }
      - { type: rubble, id: rubble, at: [12.5, 9] }
      - { type: rubble, id: rubble2, at: [15.5, 9], size: [2, 2] }
      - { type: boulder, id: boulder, at: [15.5, 3] }
      - { type: chain, at: [15.5, -0], holds: boulder }
      - { type: crate, at: [12.5, 7.65] }

  - id: blasts
    name: Blasts and Cover
    goal: Set off the first barrel
    at: [106, 17]
    mirror: true
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ............../\...#
      ###\..........##...#
      ####\......../##../#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Shoot the nearest barrel from here. Note what the crates behind the rock think of it." }
      - { type: barrel, id: barrel1, at: [7, 9.6] }
      - { type: barrel, id: barrel2, at: [9.3, 9.6] }
      - { type: barrel, id: barrel3, at: [11.6, 9.6] }
      - { type: crate, at: [8.15, 9.65] }
      - { type: crate, at: [8.15, 8.95] }
      - { type: crate, at: [8.15, 8.25] }
      - { type: crate, at: [8.15, 7.55] }
      - { type: ball, at: [10.45, 9.72] }
      - { type: weight, at: [12.4, 9.74] }
      - { type: barrel, id: barrel4, at: [9.3, 7.2] }
      - { type: rope, at: [9.3, -0], holds: barrel4 }
      - { type: barrel, id: barrel5, at: [10.3, 4.8] }
      - { type: rope, at: [10.3, 0.3], holds: barrel5 }
      - { type: crate, id: safe, at: [16.6, 9.65] }
      - { type: crate, at: [17.4, 9.65] }
      - { type: crate, at: [17.4, 8.95] }

  - id: fire
    name: Fire and Water
    goal: Light the fuse
    at: [136, 23]
    map: |
      ####F..7####F....7##
      ###F....7##F......7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ...................#
      ###\...............#
      ####\~~~/###########
      #####\~/############
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Flame the brush, and stand in the pool. Water puts out anything, including you." }
      - { type: thicket, id: brush1, at: [10.5, 8.7], size: [1, 0.6] }
      - { type: thicket, id: brush2, at: [11.5, 8.7], size: [1, 0.6] }
      - { type: thicket, id: brush3, at: [12.5, 8.7], size: [1, 0.6] }
      - { type: thicket, id: brush4, at: [13.5, 8.7], size: [1, 0.6] }
      - { type: thicket, id: brush5, at: [14.5, 8.7], size: [1, 0.6] }
      - { type: thicket, id: brush6, at: [15.5, 8.7], size: [1, 0.6] }
      - { type: barrel, id: barrel, at: [16.5, 8.6] }
      - { type: crate, at: [17.6, 8.65] }
      - { type: crate, at: [17.6, 7.95] }
      - { type: crate, at: [17.6, 7.25] }
      - { type: crate, at: [17.6, 6.55] }
      - { type: crate, id: crate, at: [12.5, 7.7] }
      - { type: rope, at: [12.5, 0.5], holds: crate }
      - { type: crate, at: [6.5, 9] }
      - { type: floe, id: floe2, at: [14.5, 7.8] }
      - { type: rope, at: [14.5, -0], holds: floe2 }
      - { type: barrel, id: barrel3, at: [15.6, 5.8] }
      - { type: rope, at: [15.6, -0], holds: barrel3 }

  - id: shells
    name: Shell Turrets
    goal: Use the cover, then the barrel
    at: [106, 30]
    mirror: true
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ........./\.....####
      ###\.....##.....7###
      ####\.../##\.....###
      ####################
    things:
      - { type: sign, at: [1.5, 7.5], text: "They lead a steady target and cannot see through rock. Change your mind often." }
      - { type: turret, id: high, at: [17.5, 6.5], range: 10 }
      - { type: turret, id: low, at: [15, 9.5], range: 8 }
      - { type: barrel, id: barrel, at: [16.2, 9.6] }
      - { type: crate, at: [6.5, 9.65] }
      - { type: crate, at: [6.5, 8.95] }
      - { type: waypoint, at: [0.6, 7.5] }

  - id: seekers
    name: Seeker Turrets
    goal: Give the missiles something hotter
    at: [136, 36]
    map: |
      ####F..7####F....7##
      ###F....7##F......7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ........./#\....####
      ###\.....###....7###
      ####\.../###\....###
      ####################
    things:
      - { type: sign, at: [1.5, 7.5], text: "Missiles prefer a fire to you. Light the brazier with the flamer, and stroll." }
      - { type: turret, id: gun, at: [17.5, 6.5], range: 11, ammo: seeker }
      - { type: brazier, id: brazier, at: [10.5, 6.65] }
      - { type: crate, at: [6.5, 9.65] }
      - { type: crate, at: [6.5, 8.95] }
      - { type: crate, at: [6.5, 8.25] }
      - { type: crate, at: [14.5, 9.65] }
      - { type: crate, at: [14.5, 8.95] }
      - { type: waypoint, at: [0.6, 7.5] }

  - id: grenade
    name: Grenades
    goal: Bounce one down the chute
    at: [106, 43]
    mirror: true
    map: |
      #######F......7#####
      ####F..........7####
      ##F..............7##
      #F................7#
      F..................#
      ...................#
      .........../##\./###
      ...........####.####
      ###\.......####.7###
      ####\...../####...##
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "A grenade bounces for two seconds and trips what it touches. Drop one down the chute." }
      - { type: switch, id: switch, at: [15.5, 9.7], opens: once, toughness: 20 }
      - { type: logic, id: once, at: [13.5, 8.5], rule: once, opens: vent }
      - { type: wind, id: vent, at: [8, 7], size: [5, 6], blows: [0, -7], on: false }
      - { type: crate, at: [6.86, 9.65] }
      - { type: crate, at: [7.62, 9.65] }
      - { type: crate, at: [8.38, 9.65] }
      - { type: crate, at: [9.14, 9.65] }
      - { type: crate, at: [7.24, 8.95] }
      - { type: crate, at: [8, 8.95] }
      - { type: crate, at: [8.76, 8.95] }
      - { type: crate, at: [7.62, 8.25] }
      - { type: crate, at: [8.38, 8.25] }
      - { type: crate, at: [8, 7.55] }
      - { type: ball, at: [5.8, 9.72] }
      - { type: barrel, at: [17.4, 9.6] }

  - id: rocket
    name: Rockets
    goal: Cut the chains, break the door
    at: [136, 49]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Rockets cut chain and wear down doors. The blaster does neither." }
      - { type: weight, id: weight, at: [7.5, 4] }
      - { type: chain, at: [7.5, -0], holds: weight }
      - { type: crate, at: [7.5, 9.65] }
      - { type: crate, at: [7.5, 8.95] }
      - { type: crate, at: [7.5, 8.25] }
      - { type: boulder, id: boulder, at: [11.5, 3.5] }
      - { type: chain, at: [11.5, -0], holds: boulder }
      - { type: barrel, id: barrel, at: [11.5, 9.6] }
      - { type: crate, at: [10.3, 9.65] }
      - { type: crate, at: [10.3, 8.95] }
      - { type: door, id: door, at: [15.5, 9], toughness: 0.5 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: crate, at: [15.74, 6.65] }
      - { type: crate, at: [16.5, 6.65] }
      - { type: crate, at: [17.26, 6.65] }
      - { type: crate, at: [16.12, 5.95] }
      - { type: crate, at: [16.88, 5.95] }
      - { type: crate, at: [16.5, 5.25] }

  - id: mine
    name: Sticky Mines
    goal: Dig through to the relic
    at: [106, 56]
    mirror: true
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "A mine sticks, counts to three and a half, and breaks rubble. Try one under the boulder." }
      - { type: rubble, id: rubble, at: [14.5, 9] }
      - { type: rubble, at: [16, 9], size: [2, 2] }
      - { type: find, at: [18, 9.4], gives: relic }
      - { type: boulder, id: boulder, at: [8, 9.3] }
      - { type: crate, at: [10.24, 9.65] }
      - { type: crate, at: [11, 9.65] }
      - { type: crate, at: [11.76, 9.65] }
      - { type: crate, at: [10.62, 8.95] }
      - { type: crate, at: [11.38, 8.95] }
      - { type: crate, at: [11, 8.25] }
      - { type: crate, id: crate1, at: [8, 4] }
      - { type: rope, at: [8, -0], holds: crate1 }
      - { type: rubble, at: [16.5, 6], size: [2, 2] }

  - id: flame
    name: Flamer
    goal: Light both braziers
    at: [136, 62]
    map: |
      ####F..7####F....7##
      ###F....7##F......7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Five tiles of reach. One brazier is behind brush, one under ice. Both lit opens the cupboard." }
      - { type: thicket, at: [8, 9] }
      - { type: brazier, id: low, at: [10, 9.65], opens: all }
      - { type: thicket, at: [12, 9] }
      - { type: thicket, at: [10, 7.7], size: [5, 0.6] }
      - { type: brazier, id: high, at: [17, 6.65], opens: all }
      - { type: ice, at: [15.7, 6] }
      - { type: ice, at: [17, 4.7], size: [3.6, 0.6] }
      - { type: logic, id: all, at: [15.5, 7.5], opens: door }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: barrel, id: barrel1, at: [10, 5.5] }
      - { type: rope, at: [10, 2], holds: barrel1 }

  - id: blaster
    name: Blaster
    goal: Clear the gallery
    at: [188, 62]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Cheap and straight. Cut the row of ropes with one shot, and hit the switch past the shutter." }
      - { type: ball, id: ball1, at: [7, 4.5] }
      - { type: rope, at: [7, -0], holds: ball1 }
      - { type: crate, id: crate2, at: [8.1, 4.9] }
      - { type: rope, at: [8.1, -0], holds: crate2 }
      - { type: ball, id: ball3, at: [9.2, 5.3] }
      - { type: rope, at: [9.2, -0], holds: ball3 }
      - { type: crate, id: crate4, at: [10.3, 4.5] }
      - { type: rope, at: [10.3, -0], holds: crate4 }
      - { type: ball, id: ball5, at: [11.4, 4.9] }
      - { type: rope, at: [11.4, -0], holds: ball5 }
      - { type: crate, id: crate6, at: [12.5, 5.3] }
      - { type: rope, at: [12.5, -0], holds: crate6 }
      - { type: platform, id: shutter, at: [17, 2], size: [0.4, 2] }
      - { type: slider, at: [17, 2], to: [17, 5.6], holds: shutter, speed: 2.5, shuttle: true }
      - { type: switch, id: switch, at: [18.7, 4], opens: door }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: crate, at: [9.24, 9.65] }
      - { type: crate, at: [10, 9.65] }
      - { type: crate, at: [10.76, 9.65] }
      - { type: crate, at: [9.62, 8.95] }
      - { type: crate, at: [10.38, 8.95] }
      - { type: crate, at: [10, 8.25] }

  - id: flak
    name: Flak
    goal: Hit the turret round the corner
    at: [158, 56]
    mirror: true
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ............./\....#
      ###\.........##....#
      ####\......./##\../#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Flak bursts after seven tiles. Burst it over the pit, or among the hanging crates." }
      - { type: turret, id: gun, at: [17, 9.5], range: 5, toughness: 0.5 }
      - { type: crate, id: crate1, at: [6.5, 3] }
      - { type: rope, at: [6.5, -0], holds: crate1 }
      - { type: crate, id: crate2, at: [7.6, 4] }
      - { type: rope, at: [7.6, -0], holds: crate2 }
      - { type: crate, id: crate3, at: [8.7, 3] }
      - { type: rope, at: [8.7, -0], holds: crate3 }
      - { type: crate, id: crate4, at: [9.8, 4] }
      - { type: rope, at: [9.8, -0], holds: crate4 }
      - { type: barrel, at: [10.5, 9.6] }
      - { type: barrel, at: [10.5, 8.8] }

  - id: mortar
    name: Mortar
    goal: Lob shells over the ridge
    at: [188, 49]
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ........./\........#
      .........##........#
      ###\.....##........#
      ####\.../##\....../#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Stand on the floor and aim steeply; the line shows the arc. Everything past the ridge is surplus." }
      - { type: crate, at: [12.86, 9.65] }
      - { type: crate, at: [13.62, 9.65] }
      - { type: crate, at: [14.38, 9.65] }
      - { type: crate, at: [15.14, 9.65] }
      - { type: crate, at: [13.24, 8.95] }
      - { type: crate, at: [14, 8.95] }
      - { type: crate, at: [14.76, 8.95] }
      - { type: crate, at: [13.62, 8.25] }
      - { type: crate, at: [14.38, 8.25] }
      - { type: crate, at: [14, 7.55] }
      - { type: barrel, id: barrel, at: [16.2, 9.6] }
      - { type: turret, id: gun, at: [17.3, 9.5], range: 5 }
      - { type: ball, at: [7.5, 9.72] }

  - id: seeker
    name: Heat Seekers
    goal: Fire upwards, and let it steer
    at: [158, 43]
    mirror: true
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ...................#
      ........../\.......#
      ###\......##.......#
      ####\..../##\...../#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "It steers for the hottest thing. Fire over the ridge at the turret, or set a crate alight." }
      - { type: turret, id: gun, at: [16.5, 9.5], range: 5, toughness: 0.5 }
      - { type: barrel, at: [17.5, 9.6] }
      - { type: crate, at: [7, 9.65] }
      - { type: crate, at: [7, 8.95] }
      - { type: crate, at: [7, 8.25] }
      - { type: crate, id: crate1, at: [14, 3] }
      - { type: rope, at: [14, -0], holds: crate1 }
      - { type: crate, id: crate2, at: [16, 3] }
      - { type: rope, at: [16, -0], holds: crate2 }

  - id: frost
    name: Freezing Ray
    goal: Make a floe, and put it on the plate
    at: [188, 36]
    map: |
      ####F..7####F....7##
      ###F....7##F......7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\~~~~/#\.......#
      #####\~~/###########
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Frost stops a turret, puts out a fire, and turns water into floes. A floe is heavy enough for the plate." }
      - { type: brazier, id: brazier, at: [10.5, 8.65], burning: true }
      - { type: plate, at: [13.5, 9.93], opens: door, needs: 50 }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17.5, 9.4], gives: relic }
      - { type: turret, id: gun, at: [16.5, 6.5], range: 6 }

  - id: slug
    name: Piercing Slug
    goal: Hit the switch behind the door
    at: [158, 30]
    mirror: true
    map: |
      #######F......7#####
      ####F..........7####
      ##F..............7##
      #F................7#
      F..................#
      ...................#
      ................../#
      ............../#####
      ###\...............#
      ####\..............#
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "A slug passes through all but rock. Line up the crates, the door and the switch. Mind the kick." }
      - { type: crate, at: [7, 9.65] }
      - { type: crate, at: [7, 8.95] }
      - { type: crate, at: [8.5, 9.65] }
      - { type: crate, at: [8.5, 8.95] }
      - { type: crate, at: [10, 9.65] }
      - { type: crate, at: [10, 8.95] }
      - { type: crate, at: [11.5, 9.65] }
      - { type: crate, at: [11.5, 8.95] }
      - { type: door, id: door, at: [15.5, 9], toughness: 12 }
      - { type: find, at: [17, 9.4], gives: relic }
      - { type: switch, id: switch, at: [18.7, 9.5], opens: door }
      - { type: weight, id: weight1, at: [8.5, 4.5] }
      - { type: chain, at: [8.5, -0], holds: weight1 }
      - { type: weight, id: weight2, at: [10, 4.5] }
      - { type: chain, at: [10, -0], holds: weight2 }
      - { type: weight, id: weight3, at: [11.5, 4.5] }
      - { type: chain, at: [11.5, -0], holds: weight3 }
      - { type: weight, id: weight4, at: [13, 4.5] }
      - { type: chain, at: [13, -0], holds: weight4 }

  - id: tether
    name: Tether
    goal: Haul yourself up the wind
    at: [188, 23]
    map: |
      #####F....7##F...7##
      ###F.......7F.....7#
      ##F................#
      #F.................#
      F..................#
      ..........7#########
      ...................#
      ...................#
      ###\......./########
      ####\...../#########
      ####################
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "Hook rock and it pulls you, through any wind. Hook a crate and the crate comes to you." }
      - { type: wind, id: gale, at: [15, 7], size: [6, 2.4], blows: [-32, 0] }
      - { type: find, at: [18.5, 7], gives: plating }
      - { type: crate, id: crate, at: [13, 4.65] }
      - { type: weight, at: [15, 4.74] }
      - { type: crate, at: [17, 4.65] }
      - { type: crate, at: [17, 3.95] }
      - { type: crate, at: [17, 3.25] }
      - { type: boulder, at: [8, 9.3] }
      - { type: ball, id: ball1, at: [7, 3.5] }
      - { type: rope, at: [7, -0], holds: ball1 }

  - id: pusher
    name: Pusher
    goal: Roll the boulder onto the plate
    at: [158, 17]
    mirror: true
    map: |
      #####F...........7##
      ###F..............7#
      ##F................#
      #F.................#
      F..................#
      ...................#
      .........../########
      ...................#
      ###\...............#
      ####\..............#
      ################\..#
    things:
      - { type: waypoint, at: [0.6, 7.5] }
      - { type: sign, at: [1.5, 7.5], text: "It shoves all that it passes through, bars included. Roll the boulder to the far end." }
      - { type: grate, at: [12.5, 8.5], length: 3 }
      - { type: boulder, id: boulder, at: [14.5, 9.3] }
      - { type: plate, at: [18, 10.93], needs: 300, opens: vent }
      - { type: wind, id: vent, at: [8, 7], size: [5, 6], blows: [0, -7], on: false }
      - { type: crate, at: [6.86, 9.65] }
      - { type: crate, at: [7.62, 9.65] }
      - { type: crate, at: [8.38, 9.65] }
      - { type: crate, at: [9.14, 9.65] }
      - { type: crate, at: [7.24, 8.95] }
      - { type: crate, at: [8, 8.95] }
      - { type: crate, at: [8.76, 8.95] }
      - { type: crate, at: [7.62, 8.25] }
      - { type: crate, at: [8.38, 8.25] }
      - { type: crate, at: [8, 7.55] }
      - { type: crate, at: [14.36, 5.65] }
      - { type: crate, at: [15.12, 5.65] }
      - { type: crate, at: [15.88, 5.65] }
      - { type: crate, at: [16.64, 5.65] }
      - { type: crate, at: [14.74, 4.95] }
      - { type: crate, at: [15.5, 4.95] }
      - { type: crate, at: [16.26, 4.95] }
      - { type: crate, at: [15.12, 4.25] }
      - { type: crate, at: [15.88, 4.25] }
      - { type: crate, at: [15.5, 3.55] }
      - { type: ball, at: [13, 5.72] }
      - { type: ball, at: [5.7, 9.72] }
