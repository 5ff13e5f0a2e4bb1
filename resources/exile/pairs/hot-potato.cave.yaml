cave: 1
name: Hot Potato
goal: Pass it on, and get out.
theme: ember
music: works
players: 2
sturdy: true
turns: true
size: [74, 25]
rooms:
  # A crate lights as it is thrown through the furnace. If nobody catches it, the pool puts it out.
  - id: torch
    name: The Torch
    at: [0, 0]
    map: |
      ################################
      ################################
      ################################
      ##F......7######F.7F.....7######
      #F........................7#####
      #..........................#####
      #..........................#####
      #..........................#####
      #..........................#####
      #..........................#####
      #.........######................
      #......../######................
      #####~~#########~~~~~~~~########
      #####~~#########~~~~~~~~########
      #####~~#########~~~~~~~~########
      #####~~~~~~~~~~~~~~~~~~~########
      #####~~~~~~~~~~~~~~~~~~~########
      ################################
      ################################
    things:
      - { type: player, at: [7.5, 11.5], suit: [] }
      - { type: crate, id: crate, at: [9.3, 11.6], returns: true }
      - { type: sign, at: [4.3, 11.5], text: "Empty hands catch what a partner throws. Call out first." }
      - { type: plate, id: plate, at: [2.8, 11.93], needs: 60, opens: sluice }
      - { type: door, id: sluice, at: [14.5, 16] }
      - { type: furnace, at: [13, 7], size: [6, 6] }
      - { type: wind, at: [17, 7], size: [2, 6], blows: [22, 0] }
      - { type: thicket, id: hedge, at: [28.5, 11] }
      - { type: bell, at: [25.5, 11.5] }
    solved: { gone: hedge }
    hints:
      - The thicket would burn, and the only way round the furnace is under water.
      - Hold the sluice for your partner. Then fly at the furnace, and throw the crate through it to them.
    solution:
      - { fly: plate, until: { on: sluice } }
      - { player: 2, fly: [18, 15.5] }
      - { player: 2, fly: [19.5, 8.5] }
      - { grab: crate }
      - { throw: [15.5, 7], from: [8.8, 6], until: { burning: crate } }
      - { player: 2, grab: crate, from: [19.5, 8.5] }
      - { player: 2, push: [30, 11.3], until: { burning: hedge } }
      - { player: 2, drop: [25, 10], until: { gone: hedge } }

  # The same with a barrel, whose fuse is short.
  - id: fuse
    name: The Short Fuse
    at: [32, 0]
    map: |
      ##################################
      ##################################
      ##################################
      ##F.7F...7######F.7F.......7######
      #F..........................7#####
      #............................#####
      #............................#####
      #............................#####
      #............................#####
      #............................#####
      ..........######..................
      ........./######..................
      #####~~#########~~~~~~~~##########
      #####~~#########~~~~~~~~##########
      #####~~#########~~~~~~~~##########
      #####~~~~~~~~~~~~~~~~~~~##########
      #####~~~~~~~~~~~~~~~~~~~##########
      ##################################
      ##################################
    things:
      - { type: waypoint, at: [1, 11.5] }
      - { type: barrel, id: barrel, at: [8.5, 11.6], returns: true }
      - { type: speaker, at: [4.3, 11.5], text: "I should choose now which of you is the more insured." }
      - { type: plate, id: plate, at: [2.8, 11.93], needs: 60, opens: sluice }
      - { type: door, id: sluice, at: [14.5, 16] }
      - { type: furnace, at: [13, 7], size: [6, 6] }
      - { type: wind, at: [17, 7], size: [2, 6], blows: [22, 0] }
      - { type: rubble, id: wall, at: [29.5, 11] }
      - { type: exit, at: [32.3, 11.5] }
    solved: { gone: wall }
    says: "The Landlord: That was a supporting wall."
    hints:
      - A barrel that is alight will break rubble, a few seconds later.
      - Throw it through the furnace. Whoever catches it throws it at the rubble, and backs away.
    solution:
      - { meet: true }
      - { player: 2, fly: plate, until: { on: sluice } }
      - { fly: [18, 15.5] }
      - { fly: [19.5, 8.5] }
      - { player: 2, grab: barrel }
      - { player: 2, throw: [15.5, 7], from: [8.8, 6], until: { burning: barrel } }
      - { grab: barrel, from: [19.5, 8.5] }
      - { throw: [28.8, 11.3], from: [24.5, 8.5], until: { gone: wall } }
