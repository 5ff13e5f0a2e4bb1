# The Matriarch, who keeps Quiroga's door. She tests whether the player can hold still, and then move. The snapjaws bite
# her if she lands among them, the dripstones fall on her, and the bloats burst when she charges through them.
at: [67, 133]

carve:
  - { tunnel: [[34.5, 10.5], [37, 10.5]], radius: 1.5, rough: 0 }

rooms:
  - id: flues-queen
    at: [0, 0]
    map: |
      ?????????????????????????####..####
      ?????????????????????????#.......##
      ?????????????????????????#.......##
      ###########################...#####
      ###F...........................7###
      ##F.............................7##
      #F...............................7#
      #.................................#
      #.................................#
      #..................................
      #..................................
      #..................................
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #.................................#
      #\.............................../#
      ##\............................./##
      ###################################
    things:
      - { type: door, id: wicket, at: [30, 0.5], flat: true }
      - { type: waypoint, id: waypoint, at: [31.5, 2.5] }
      - type: log
        id: quiroga-matriarch
        at: [26.5, 2.5]
        title: "Quiroga: the Matriarch"
        text: >-
          Wingspan: the room. Rockets only annoy her. Once she has set off she cannot steer, and she has never learned this, although
          it is all that the snapjaws ever talk about.
      - { type: speaker, at: [32.5, 1.5], text: "I have written to the lady downstairs several times. She ate the postman.", until: flues-queen }
      - { type: door, id: hatch, at: [28.5, 3.25], length: 3, flat: true, open: true }
      - { type: door, id: door, at: [34.5, 10.5], length: 3 }
      - { type: prop, look: queen-comb, at: [14, 24] }
      - { type: prop, look: queen-fallen, at: [17.5, 24], after: flues-queen }
      - { type: queen, id: queen, title: The Matriarch, at: [14, 19], eye: [16.4, 19.4] }
      - { type: limb, id: far-wing, of: queen, look: wing, at: [14.7, 15.9], joint: [14.3, 17.9], diameter: 2.2 }
      - { type: limb, id: wing, of: queen, look: wing, at: [12.5, 16.3], joint: [13.8, 17.9], diameter: 2.2 }
      - { type: limb, id: sting, of: queen, look: sting, at: [9.9, 20.2], joint: [11.9, 19.2], diameter: 2.4, toughness: 3 }
      - { type: limb, id: scythe, of: queen, look: scythe, at: [18.2, 20.6], joint: [15, 19.7], diameter: 1.4 }
      - { type: limb, id: low-scythe, of: queen, look: scythe, at: [17.2, 21.8], joint: [14.7, 19.9], diameter: 1.4 }
      - { type: snapjaw, id: west, at: [1.45, 10.5], toughness: 5, returns: true }
      - { type: snapjaw, id: low-west, at: [1.45, 18.5], toughness: 5, returns: true }
      - { type: snapjaw, id: floor-west, at: [7.5, 23.5], toughness: 5, returns: true }
      - { type: snapjaw, id: floor-east, at: [26.5, 23.5], toughness: 5, returns: true }
      - { type: snapjaw, id: east, at: [33.55, 17.5], toughness: 5, returns: true }
      - { type: dripstone, id: dripstone-1, at: [7, 4.85] }
      - { type: dripstone, id: dripstone-2, at: [12.5, 4.85] }
      - { type: dripstone, id: dripstone-3, at: [18, 4.85] }
      - { type: dripstone, id: dripstone-4, at: [23.5, 4.85] }
      - { type: lamp, at: [1.4, 14.5], until: rime-mains }
      - { type: lamp, at: [33.6, 13.8], until: rime-mains }
      - { type: glimmer, id: glimmer-1, at: [4, 14], returns: true }
      - { type: glimmer, id: glimmer-2, at: [30.5, 13.5], returns: true }
      - { type: glimmer, id: glimmer-3, at: [31, 14.5], returns: true }
      - { type: flitter, id: bystander-1, at: [9, 8], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-2, at: [17, 7], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-3, at: [25, 8], roams: 2.5, returns: true }
      - { type: tinder, id: bystander-4, at: [5, 16], roams: 2.5, returns: true }
      - { type: tinder, id: bystander-5, at: [28, 20], roams: 2.5, returns: true }
    solved: { gone: queen }
    opens: [door, hatch]
    says: "The Landlord: I cannot condone that. I shall, however, be reletting the room."

  - id: flues-queen-entrance
    at: [0, 3]
    size: [35, 22]
    solved: { in: [0, 2, 35, 20] }
    scene:
      beats:
        - { thing: flues-queen.queen, cue: rumble, seconds: 1.6 }
        - { thing: flues-queen.queen, to: [15, 9], seconds: 1.2 }
        - { thing: flues-queen.queen, cue: roar, seconds: 1.6 }
        - { who: tuppence, says: I think that we have come without an appointment. }

  - id: flues-queen-1
    name: The Matriarch
    music: encounter
    at: [0, 3]
    size: [35, 22]
    after: flues-queen-entrance
    fight:
      boss: flues-queen.queen
      shuts: flues-queen.hatch
      pace: 1.4
      attacks:
        - { does: lunge }
        - { does: swipe, with: [flues-queen.scythe, flues-queen.low-scythe], damage: 25 }
        - { does: lunge }
    solved: { hurt: flues-queen.queen, below: 0.67 }
    who: quiroga
    says: "Quiroga, through the wall: Whatever you did, the pressure has just dropped. Mind her tail."
    hints:
      - Shots barely mark her. What else in her room could do it?
      - She cannot turn once her path has gone red, and she is dazed by whatever she hits.
      - Wait in front of a snapjaw, and dodge when her path turns red. Or shoot down a dripstone while she is under it.
    solution:
      - { bait: snapjaw, until: { hurt: flues-queen.queen, below: 0.67 } }
    answers:
      dripstone:
        - { ambush: dripstone, until: { hurt: flues-queen.queen, below: 0.67 } }

  - id: flues-queen-2
    name: Her Displeasure
    music: onslaught
    at: [0, 3]
    size: [35, 22]
    after: flues-queen-1
    fight:
      boss: flues-queen.queen
      shuts: flues-queen.hatch
      blows: 4
      pace: 1.1
      speed: 9
      attacks:
        - { does: swipe, with: flues-queen.sting, speed: 30 }
        - { does: lunge, warning: 1.1 }
        - { does: volley, with: flues-queen.sting, ammo: shell, count: 4 }
        - { does: lunge, warning: 1.1 }
    things:
      - { type: bloat, id: bloat-1, at: [10, 19], returns: true, after: flues-queen-1, until: flues-queen-3 }
      - { type: bloat, id: bloat-2, at: [21, 19], returns: true, after: flues-queen-1, until: flues-queen-3 }
      - { type: stinger, id: stinger-1, at: [4, 4], after: flues-queen-1, until: flues-queen-3 }
      - { type: stinger, id: stinger-2, at: [5, 3.5], after: flues-queen-1, until: flues-queen-3 }
    solved: { hurt: flues-queen.queen, below: 0.34 }
    says: "The Landlord: The neighbours are complaining. I am the neighbours."
    hints:
      - Her sting stays where it lands for a moment, and can be shot off.
      - A bloat bursts when she charges through it. A limb that has come off can be thrown at her.
      - Lead her charge into a snapjaw or a bloat, or drop a dripstone on her.
    solution:
      - { bait: snapjaw, until: { hurt: flues-queen.queen, below: 0.34 } }
    answers:
      dripstone:
        - { ambush: dripstone, until: { hurt: flues-queen.queen, below: 0.34 } }

  - id: flues-queen-3
    name: The Swarm
    music: last-stand
    at: [0, 3]
    size: [35, 22]
    after: flues-queen-2
    fight:
      boss: flues-queen.queen
      shuts: flues-queen.hatch
      pace: 0.6
      speed: 11
      range: 8
      attacks:
        - { does: lunge, warning: 1, speed: 20, rest: 0.2 }
        - { does: swipe, with: [flues-queen.scythe, flues-queen.low-scythe, flues-queen.sting], warning: 0.9, speed: 32, rest: 0.3 }
        - { does: inhale, with: [flues-queen.wing, flues-queen.far-wing], seconds: 1.8, damage: 25 }
        - { does: lunge, warning: 1, speed: 20, rest: 0.2 }
        - { does: volley, ammo: shell, count: 6 }
    things:
      - { type: stinger, id: stinger-3, at: [30, 4], after: flues-queen-2, until: flues-queen-3 }
      - { type: stinger, id: stinger-4, at: [4, 4], after: flues-queen-2, until: flues-queen-3 }
      - { type: stinger, id: stinger-5, at: [17, 19], after: flues-queen-2, until: flues-queen-3 }
    solved: { gone: flues-queen.queen }
    hints:
      - Her wings make the gale. Fly straight away from it, or shoot them off.
      - A snapjaw sleeps after it has bitten. Choose another.
      - Keep moving from snapjaw to snapjaw, and dodge each charge at the last moment.
    solution:
      - { bait: snapjaw, until: { gone: flues-queen.queen } }
    answers:
      dripstone:
        - { ambush: dripstone, until: { gone: flues-queen.queen } }
