cave: 1
name: Livestock
goal: Let the animals do the work.
theme: sump
music: depths
players: 2
sturdy: true
turns: true
size: [70, 27]
rooms:
  # One holds the gate, and the other is the red rag.
  - id: gate
    name: The Gate
    at: [0, 0]
    map: |
      ############################
      ############################
      #F.......7F...7#############
      #..............7############
      #...............############
      #\..............############
      ########F.......##...#######
      ##F.7#F.........##...#######
      #F..............##...#######
      #...............##...#######
      #...........................
      #\..........................
      ############################
      ############################
    things:
      - { type: player, at: [2.6, 5.5] }
      - { type: plate, id: plate, at: [6.2, 5.93], needs: 60, opens: gate }
      - { type: sign, at: [2, 5.5], text: "Bullhead. Runs at whatever is on its own level, and stops for nothing." }
      - { type: bullhead, id: bull, at: [11, 11.5], returns: true }
      - { type: door, id: gate, at: [17, 11] }
      - { type: lamp, at: [19.5, 6.5] }
      - { type: rubble, id: wall, at: [21.5, 11] }
    solved: { gone: wall }
    opens: gate
    says: "The Landlord: He is not usually allowed in the house."
    hints:
      - The bullhead could break that rubble, if it had a clear run and a reason.
      - One holds the gate. The other stands in front of the rubble, and flies up at the last moment.
    solution:
      - { fly: plate, until: { on: gate } }
      - { player: 2, fly: [15, 8] }
      - { player: 2, fly: [20.3, 11.4], until: { thing: bull, in: [16, 10, 5, 2] } }
      - { player: 2, fly: [19.5, 8], until: { gone: wall } }

  # One keeps the lock full, and the other leads the lummox ashore.
  - id: lock
    name: The Lock
    at: [28, 0]
    map: |
      ##################################
      ##################################
      ##################################
      #F......7F....7F......7F..7#######
      #..........................7######
      #...........................######
      #\..........................######
      #####F......................######
      #F..........................######
      #...........................######
      ..................................
      ..................................
      ########......../#################
      ########......./##################
      ########.......###################
      ########.......###################
      ########.......###################
      ########.......###################
      ########~~~~~~~###################
      ##################################
      ##################################
    things:
      - { type: waypoint, at: [1.5, 11.5] }
      - { type: plate, id: paddle, at: [3.4, 6.93], needs: 60, opens: [water, race] }
      - { type: flood, id: water, at: [12.5, 15.55], size: [9, 6.9], seconds: 4 }
      - { type: wind, id: race, at: [12.5, 13], size: [9, 2], blows: [7, 0], on: false }
      - { type: lummox, id: lummox, at: [12, 18.2], returns: true }
      - { type: scenery, look: bush, at: [25.5, 11.5] }
      - { type: fruit, id: fruit, at: [25.2, 11.8] }
      - { type: fruit, at: [25.9, 11.8] }
      - { type: plate, id: scales, at: [20.5, 11.93], width: 3, needs: 250, opens: door }
      - { type: door, id: door, at: [29, 11] }
      - { type: lamp, at: [12, 5] }
      - { type: exit, at: [31.8, 11.5] }
    solved: { on: scales }
    opens: door
    says: "The Landlord: No pets. It is the first thing in the lease."
    hints:
      - The scales want the lummox. It floats, and it follows fruit.
      - One stands on the high plate to fill the lock. The other holds out a fruit, and backs on to the scales.
    solution:
      - { meet: true }
      - { fly: [3.4, 5.5] }
      - { fly: paddle, until: { on: water } }
      - { player: 2, grab: fruit }
      - { player: 2, fly: [18, 10], until: { thing: lummox, in: [16.5, 10, 4, 2] } }
      - { player: 2, fly: [22.5, 10], until: { on: scales } }
