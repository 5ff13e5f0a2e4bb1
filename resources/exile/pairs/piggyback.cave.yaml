cave: 1
name: Piggyback
goal: Carry each other out.
theme: flue
music: draughts
players: 2
sturdy: true
turns: true
size: [106, 20]
rooms:
  # The wind pushes only the carrier, and both sets of jets push back.
  - id: headwind
    name: The Headwind
    at: [0, 0]
    map: |
      ##########################
      ##########################
      ##########################
      ##########################
      ##F.7F..7#################
      #F.......7################
      #.........##########F.7###
      #.........#########F...7##
      #.......................##
      #.......................##
      #.........................
      #\........................
      ##########################
      ##########################
    things:
      - { type: player, id: player, at: [3.5, 11.5], suit: [] }
      - { type: sign, at: [6.5, 11.5], text: "{grab} picks up a partner. The wind cannot push a passenger, and a passenger can still thrust." }
      - { type: wind, id: gale, at: [14.5, 10], size: [9, 4], blows: [-24, 0] }
    solved: { in: [20, 6, 6, 6] }
    hints:
      - One set of jets cannot beat this gale.
      - One grabs the other, and both thrust into it.
    solution:
      - { grab: player#2 }
      - { player: [1, 2], push: [30, 9], until: { in: [20, 6, 6, 6] } }

  # One who is being carried can carry something too.
  - id: parcel
    name: The Parcel
    at: [26, 0]
    map: |
      ##############################
      ##############################
      ##############################
      ##############################
      ##################F.....7#####
      ##F....7#########F.......7####
      #F......7########.........####
      #........########.........####
      #.........................####
      #.........................####
      ..............................
      ..............................
      ##############################
      ##############################
    things:
      - { type: waypoint, at: [1.5, 11.5] }
      - { type: crate, id: crate, at: [4.5, 11.6], returns: true }
      - { type: wind, id: gale, at: [13, 10], size: [8, 4], blows: [-24, 0] }
      - { type: plate, id: plate, at: [22, 11.93], width: 3.6, needs: 190, opens: door }
      - { type: door, id: door, at: [27, 11] }
    solved: { on: plate }
    opens: door
    says: "The Landlord: The lift is for two persons, or one crate. There is no lift."
    hints:
      - The plate wants both of you, and the crate.
      - One takes the crate, and the other takes them.
    solution:
      - { meet: true }
      - { player: 2, fly: [2, 9] }
      - { grab: crate }
      - { player: 2, grab: headwind.player }
      - { player: [1, 2], push: [32, 9], until: { in: [20, 4, 6, 8] } }
      - { player: [1, 2], fly: plate, until: { on: plate } }

  # The furnace is too long to fly through. A throw at full speed crosses it in half the time.
  - id: cannonball
    name: The Cannonball
    at: [56, 0]
    map: |
      ##########################################
      ##########################################
      ##########################################
      ########################F.7#F...7F....7###
      ##F.7F....7F...7#######F...............7##
      #F......................................##
      #.......................................##
      #.......................................##
      #.......................................##
      #.......................................##
      ........................................##
      ................#######................/##
      ##########################~~~~~~~~########
      ##########################################
    things:
      - { type: waypoint, at: [1.5, 11.5] }
      - { type: speaker, at: [5, 11.5], text: "Nobody could fly through that fast enough. Not under their own power." }
      - { type: furnace, at: [19.5, 8], size: [5.4, 6] }
      - { type: exit, at: [36.5, 11.5] }
    solved: { in: [25, 3, 15, 10] }
    hints:
      - A partner can be thrown, like any load.
      - Take a long run at the furnace, and throw just before it. Then teleport after them.
    solution:
      - { player: 2, fly: [7, 8] }
      - { fly: [5.5, 8] }
      - { grab: player#2 }
      - { fly: [3, 7.5] }
      - { throw: [30, 5], from: [14, 7.5], until: { thing: player#2, in: [15.5, 3, 20, 10] } }
      - { player: 2, push: [30, 7] }
