cave: 1
name: Lighting Cue
goal: Keep each other in the light.
theme: gloam
music: gloam
dark: true
players: 2
sturdy: true
turns: true
size: [94, 30]
rooms:
  # One works the doors and lamps from a booth, and cannot see the far end. The plates are not in the order of the doors.
  - id: booth
    name: The Booth
    at: [0, 0]
    map: |
      ################################################
      ################################################
      ##F..............7##############################
      #F................##############################
      #.................##############################
      #................/##############################
      #.....##########################################
      #.....##########################################
      #.....##########################################
      #.....#####F.7F..7####F.7#F.7####F.....7########
      #.....####F.......7##F.......7##F.......7#######
      #.....####.........##.........##.........#######
      #...............................................
      #\..............................................
      ################################################
      ################################################
    things:
      - { type: player, at: [3, 13.5] }
      - { type: lamp, at: [3.5, 9] }
      - { type: lamp, at: [11.5, 2.5] }
      - { type: speaker, at: [5.5, 13.5], text: "The lights are on a meter. One at a time, please. My other guests prefer them off." }
      - { type: plate, id: left, at: [7.5, 5.93], width: 1.6, needs: 60, opens: [third, lamp-2, lamp-3] }
      - { type: plate, id: middle, at: [11.5, 5.93], width: 1.6, needs: 60, opens: [first, last, lamp-1, lamp-3] }
      - { type: plate, id: right, at: [15.3, 5.93], width: 1.6, needs: 60, opens: [second, lamp-1, lamp-2] }
      - { type: door, id: first, at: [8.5, 13] }
      - { type: lamp, id: lamp-1, at: [16, 10], on: false }
      - { type: door, id: second, at: [20, 13] }
      - { type: shade, at: [23, 10.5] }
      - { type: lamp, id: lamp-2, at: [27.5, 10.5], on: false }
      - { type: door, id: third, at: [31, 13] }
      - { type: shade, at: [34, 10.5] }
      - { type: lamp, id: lamp-3, at: [38.5, 10.5], on: false }
      - { type: door, id: last, at: [42.5, 13] }
    solved: { in: [44, 11, 4, 3] }
    hints:
      - Each plate in the booth opens a door below, and lights the way on each side of it. A shade bites only in the dark.
      - The runner calls for the middle plate, then the right, then the left, and then the middle again.
    solution:
      - { fly: middle, until: { on: first } }
      - { player: 2, fly: [18, 13] }
      - { fly: right, until: { on: second } }
      - { player: 2, fly: [29, 13] }
      - { fly: left, until: { on: third } }
      - { player: 2, fly: [40, 13] }
      - { fly: middle, until: { on: last } }
      - { player: 2, fly: [46, 13] }

  # Each plate lights the other one, and there is one glimmer between two explorers.
  - id: vigil
    name: The Vigil
    at: [48, 0]
    map: |
      ######################################
      ######################################
      ######################################
      ######F..7F....7F....7F......7########
      #####F........................7#######
      #####..........................#######
      #####..........................#######
      #####........................./#######
      #####....#############################
      ####F....#############################
      ###F.....#############################
      ###......#############################
      ......................................
      ......................................
      ###......#############################
      ###\.....#############################
      #####....#############################
      #####.......7F......7#F......7########
      #####.........................7#######
      #####..........................#######
      #####..........................#######
      #####\......................../#######
      ######################################
      ######################################
    things:
      - { type: waypoint, at: [1.5, 13.5] }
      - { type: lamp, at: [6, 4] }
      - { type: lamp, at: [5.5, 18] }
      - { type: glimmer, id: glimmer, at: [4.5, 12], returns: true }
      - { type: plate, id: upper, at: [27, 7.93], needs: 60, opens: [lower-lamp, both] }
      - { type: lamp, id: upper-lamp, at: [27, 4], on: false }
      - { type: shade, at: [24, 5] }
      - { type: plate, id: lower, at: [27, 21.93], needs: 60, opens: [upper-lamp, both] }
      - { type: lamp, id: lower-lamp, at: [27, 18], on: false }
      - { type: shade, at: [22, 19] }
      - { type: logic, id: both, at: [12, 13.6], rule: once, opens: door }
      - { type: door, id: door, at: [15, 13] }
      - { type: lamp, at: [33, 12.5] }
      - { type: exit, at: [35, 13.5] }
    solved: { on: both }
    opens: door
    says: "The Landlord: I shall be billing you both for the light."
    hints:
      - The door wants both plates, and each plate lights the other.
      - One takes the glimmer to a plate. The other goes to theirs once its lamp is on.
    solution:
      - { meet: true }
      - { grab: glimmer }
      - { fly: [27, 6.5] }
      - { fly: upper, until: { on: upper } }
      - { player: 2, fly: [27, 20.5] }
      - { player: 2, fly: lower, until: { on: both } }
