cave: 1
name: After You
goal: Get out, both of you.
theme: glowcap
players: 2
sturdy: true
turns: true
size: [90, 26]
rooms:
  # Teaches that one holds a door, and then teleports to the other.
  - id: porch
    name: The Porch
    at: [0, 0]
    map: |
      ########################
      ########################
      ########################
      ########################
      ##F.7F....7#F.7#########
      #F.............7########
      #...............########
      #...............########
      #...............########
      #...............########
      #.......................
      #\......./\.............
      ########################
      ########################
    things:
      - { type: player, at: [6.2, 11.5] }
      - { type: plate, id: plate, at: [3.4, 11.93], needs: 60, opens: door }
      - { type: door, id: door, at: [18, 11] }
      - { type: glimmer, at: [10, 7] }
      - { type: speaker, at: [7.8, 11.5], text: "Two of you. The lease says one. The doors have been told." }
      - { type: sign, at: [20.5, 11.5], text: "Left someone behind? They can hold {marks}, and let go, to teleport to you." }
    solved: { in: [20, 9, 4, 3] }
    hints:
      - The door is open only while someone stands on the plate.
      - One stands there, and the other goes through. The first then teleports to their partner.
    solution:
      - { fly: plate, until: { on: door } }
      - { player: 2, fly: [22.5, 11] }

  # A load cannot be teleported, so the weight must go through the door while someone else holds it.
  - id: luggage
    name: Excess Baggage
    at: [24, 0]
    map: |
      ##############################
      ##############################
      ##F.....7F..7#################
      ##...........7################
      ##............################
      ##\...........####F.7F..7#####
      #######F......###F.......7####
      ###F..........###.........####
      ##F...........###.........####
      ##............###.........####
      ..............................
      ..............................
      #################.........####
      #################.........####
      #################.........####
      #################\......./####
      ##############################
      ##############################
    things:
      - { type: waypoint, at: [1.5, 11.5] }
      - { type: plate, id: treadle, at: [4.5, 5.93], needs: 60, opens: shutter }
      - { type: weight, id: weight, at: [9, 11.7] }
      - { type: door, id: shutter, at: [15.5, 11] }
      - { type: plate, id: scales, at: [21.5, 15.93], width: 2.4, needs: 200, opens: door }
      - { type: door, id: door, at: [27.5, 11] }
      - { type: lamp, at: [21.5, 6.5] }
    solved: { on: scales }
    opens: door
    says: "The Landlord: That was meant to be a choice between the door and the scales."
    hints:
      - The far plate wants more than the two of you weigh.
      - The weight is needed there, so one of you must hold the shutter in its place.
    solution:
      - { meet: true }
      - { fly: [4.5, 4.5] }
      - { fly: treadle, until: { on: shutter } }
      - { player: 2, grab: weight }
      - { player: 2, fly: [21.5, 14] }
      - { player: 2, fly: scales, until: { on: scales } }

  # Two switches, out of sight of each other, whose timers are too short for one.
  - id: three
    name: On Three
    at: [54, 0]
    map: |
      ############################
      ############################
      ####F.........7###...#######
      ###F...........7##...#######
      ###.............##...#######
      ###.............##...#######
      ###............/##...#######
      ###....###########...#######
      ###....###########...#######
      ###..................#######
      ............................
      ............................
      ###..................#######
      ###....###########...#######
      ###....##F...........#######
      ###....##............#######
      ###....##............#######
      ###\../##\........../#######
      ############################
      ############################
    things:
      - { type: waypoint, at: [1.5, 11.5] }
      - { type: speaker, at: [8.5, 12.5], text: "Both at once. Do agree first whether it is on three, or after." }
      - { type: switch, id: high, at: [15.6, 5], opens: high-timer }
      - { type: timer, id: high-timer, at: [13, 6.6], seconds: 0.7, opens: both }
      - { type: switch, id: low, at: [9.4, 16], opens: low-timer }
      - { type: timer, id: low-timer, at: [12, 17.6], seconds: 0.7, opens: both }
      - { type: logic, id: both, at: [15, 12.6], rule: once, opens: door }
      - { type: door, id: door, at: [22.5, 11] }
      - { type: glimmer, at: [12, 4] }
      - { type: glimmer, at: [13, 16] }
      - { type: exit, at: [25.5, 11.5] }
    solved: { on: both }
    opens: door
    hints:
      - Each switch stays on for less than a second.
      - Take one each, count aloud, and shoot together.
    solution:
      - { meet: true }
      - { fly: [13, 4.5] }
      - { player: 2, fly: [12, 15.5] }
      - { shoot: high, from: [13, 4.5], until: { on: high-timer } }
      - { player: 2, shoot: low, from: [12, 15.5], until: { on: both } }
