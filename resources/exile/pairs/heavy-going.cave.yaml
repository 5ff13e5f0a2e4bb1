cave: 1
name: Heavy Going
goal: Shift the boulders, and get out.
theme: rime
music: depths
players: 2
sturdy: true
turns: true
size: [71, 32]
rooms:
  # Teaches that two can lift a boulder.
  - id: hoist
    name: The Hoist
    at: [0, 0]
    map: |
      ###########################
      ###########################
      #############F.7F....7#####
      ############F.........7####
      ############...........####
      ############...........####
      ############...............
      ############...............
      ############.....##########
      ############.....##########
      ############.....##########
      ############.....##########
      ############.....##########
      ##F.7#F..........##########
      #F...............##########
      #................##########
      #................##########
      #................##########
      #\...............##########
      ###\.../\......./##########
      ###########################
      ###########################
    things:
      - { type: player, at: [10.5, 19.5] }
      - { type: boulder, id: boulder, at: [5.5, 19.3] }
      - { type: sign, at: [12.5, 19.5], text: "Mind your back. Two can lift what one cannot. Both take hold with {grab}" }
      - { type: lamp, at: [14.5, 10] }
      - { type: plate, id: plate, at: [19.5, 7.93], width: 3, needs: 400, opens: door }
      - { type: door, id: door, at: [24, 7] }
    solved: { on: plate }
    opens: door
    says: "The Landlord: I had that put downstairs for a reason."
    hints:
      - The plate wants a boulder.
      - Both take hold of it, and both thrust the same way.
    solution:
      - { player: [1, 2], grab: boulder }
      - { player: [1, 2], fly: [7, 16], until: { thing: boulder, in: [6, 15, 2, 2] } }
      - { player: [1, 2], fly: [14.5, 15.5], until: { thing: boulder, in: [14, 14, 1, 3] } }
      - { player: [1, 2], fly: [14.5, 5], until: { thing: boulder, in: [13, 4, 3, 1.6] } }
      - { player: [1, 2], drop: [19.5, 6.8], until: { on: plate } }

  # A boulder as a battering ram, and then as a bomb. Nobody can shoot while carrying, so the turret goes first.
  - id: ram
    name: Knock Twice
    at: [27, 0]
    map: |
      ####################################
      ####################################
      ####F.7F..7#########################
      ###F.......7############F......7####
      ###.........###########F........7###
      ###.........###########..........###
      ............###########..........###
      ............###########..........###
      ###..............................###
      ###..............................###
      ###..............................###
      ###\.............................###
      ######\..........................###
      #######################..........###
      #######################..........###
      #######################\......../###
      ###########################....#####
      #######################F........7###
      ######################F..........7##
      ######################............##
      ######################............##
      ######################............##
      ######################\.....~~~~~~##
      ############################~~~~~~##
      ####################################
      ####################################
    things:
      - { type: waypoint, at: [1.5, 7.5] }
      - { type: boulder, id: boulder, at: [8.5, 12.3], returns: true }
      - { type: rubble, id: wall, at: [21, 10.5], size: [1, 5] }
      - { type: turret, id: turret, at: [31.5, 15.6], range: 8, toughness: 0.6 }
      - { type: rubble, id: floor, at: [29, 16.5], size: [4, 1], toughness: 3 }
      - { type: lamp, at: [16, 8.5] }
      - { type: lamp, at: [28, 5] }
      - { type: exit, at: [24.5, 22.5] }
    solved: { gone: floor }
    says: "The Landlord: Most tenants knock."
    hints:
      - Rubble gives way to something heavy that is moving fast.
      - Take a run at the wall with the boulder between you. Then drop it on the floor from high up.
    solution:
      - { player: [1, 2], grab: boulder }
      - { player: [1, 2], fly: [8, 10.3], until: { thing: boulder, in: [7, 9.5, 2, 1.3] } }
      - { player: [1, 2], push: [30, 9], boost: true, until: { gone: wall } }
      - { player: [1, 2], fly: [25.5, 10], until: { thing: boulder, in: [24.5, 8, 4, 4] } }
      - { player: [1, 2], drop: [29, 6.5], until: { gone: floor } }
