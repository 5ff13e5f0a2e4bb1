# The Evictor, who stands between Ember Deep and the way home. It tests flying with a load, and shooting on the move.
# Barrels burst on it, dripstones fall on it, and the bullhead butts it while it is dazed.
at: [267, 208]

carve:
  - { tunnel: [[-4, 23.5], [0, 23.5]], radius: 1.5, rough: 0 }

rooms:
  - id: ember-wrecker
    at: [0, 0]
    map: |
      ??????????????????????????????###########
      ??????????????????????????????#F.........
      ??????????????????????????????#..........
      ??????????????????????????????#..........
      ??????????????????????????????#..........
      ###############################...#######
      ###F..............................7######
      ##F................................7#####
      #F..................................7####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      #....................................####
      .....................................####
      .....................................####
      .\................................../####
      #########################################
    things:
      - { type: waypoint, id: waypoint, at: [36.5, 4.5] }
      - { type: speaker, at: [38, 1.5], text: "I have asked nicely. This is my colleague from Recoveries. Please hold still.", until: ember-wrecker }
      - { type: sign, at: [35, 4.5], text: "Four tonnes, and it has never once looked up. – Okoro" }
      - { type: door, id: hatch, at: [32.5, 5.25], length: 3, flat: true, open: true }
      - { type: door, id: door, at: [0.5, 23.5], length: 3 }
      - { type: prop, look: wrecker-fallen, at: [19, 25], after: ember-wrecker }
      - { type: wrecker, id: wrecker, title: The Evictor, at: [7, 22.95], eye: [9.2, 22.2] }
      - { type: limb, id: ball, of: wrecker, look: ball, at: [3.2, 21.4], joint: [5.55, 20.45], diameter: 1.8, toughness: 4 }
      - { type: limb, id: mortar, of: wrecker, look: mortar, at: [7.9, 20.4], joint: [7.2, 21.2], toughness: 1.5 }
      - { type: limb, id: plough, of: wrecker, look: plough, at: [10.9, 23.5], joint: [8.6, 23.5], diameter: 2, toughness: 2 }
      - { type: dripstone, id: dripstone-1, at: [5.5, 6.85] }
      - { type: dripstone, id: dripstone-2, at: [11, 6.85] }
      - { type: dripstone, id: dripstone-3, at: [16.5, 6.85] }
      - { type: dripstone, id: dripstone-4, at: [22, 6.85] }
      - { type: dripstone, id: dripstone-5, at: [27.5, 6.85] }
      - { type: barrel, id: barrel-1, at: [1.6, 14.6], toughness: 2, returns: true }
      - { type: barrel, id: barrel-2, at: [36.4, 14.6], toughness: 2, returns: true }
      - { type: grate, id: grate-1, at: [1.8, 15.12], length: 1.6, flat: true, armour: 1000 }
      - { type: grate, id: grate-2, at: [36.2, 15.12], length: 1.6, flat: true, armour: 1000 }
      - { type: furnace, at: [13, 24.7], size: [3, 0.6] }
      - { type: furnace, at: [25, 24.7], size: [3, 0.6] }
      - { type: lamp, at: [1.4, 11], until: rime-mains }
      - { type: lamp, at: [36.6, 11], until: rime-mains }
      - { type: tinder, id: tinder-1, at: [14, 12], roams: 3, returns: true }
      - { type: tinder, id: tinder-2, at: [24, 12], roams: 3, returns: true }
      - { type: glimmer, id: glimmer-1, at: [34, 11], returns: true }
      - { type: flitter, id: bystander-1, at: [8, 9], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-2, at: [19, 9], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-3, at: [29, 9], roams: 2.5, returns: true }
      - { type: glimmer, id: bystander-4, at: [4, 11], roams: 2.5, returns: true }
    solved: { gone: wrecker }
    opens: [door, hatch]
    says: "The Landlord: That was my only colleague. I am not angry. I am going to go and be not angry downstairs."

  - id: ember-wrecker-entrance
    at: [0, 5]
    size: [38, 21]
    solved: { in: [0, 2, 38, 19] }
    scene:
      beats:
        - { thing: ember-wrecker.wrecker, cue: rumble, seconds: 1.4 }
        - { thing: ember-wrecker.wrecker, to: [13, 17.95], seconds: 1.3 }
        - { thing: ember-wrecker.wrecker, to: [17, 11], seconds: 0.5 }
        - { thing: ember-wrecker.wrecker, to: [21, 17.9], seconds: 0.4 }
        - { thing: ember-wrecker.wrecker, cue: sparks, seconds: 0.5 }
        - { thing: ember-wrecker.wrecker, cue: roar, seconds: 1.4 }
        - { who: tuppence, says: It has a clipboard somewhere. I can tell. }

  - id: ember-wrecker-1
    name: Notice to Quit
    music: encounter
    at: [0, 5]
    size: [38, 21]
    after: ember-wrecker-entrance
    fight:
      boss: ember-wrecker.wrecker
      shuts: ember-wrecker.hatch
      pace: 1.8
      speed: 6
      range: 12
      attacks:
        - { does: swipe, with: ember-wrecker.ball, warning: 1.2 }
        - { does: volley, with: ember-wrecker.mortar, ammo: shell }
        - { does: lunge, warning: 1.3 }
    solved: { hurt: ember-wrecker.wrecker, below: 0.67 }
    says: "The Landlord: That was the polite notice. There is a second."
    hints:
      - It is armoured against shots. Look up, and look along the walls.
      - It stands still while it winds up an attack.
      - Shoot down a dripstone while it is underneath. Or fetch a barrel from a shelf, and drop that on it.
    solution:
      - { ambush: dripstone, until: { hurt: ember-wrecker.wrecker, below: 0.67 } }
    answers:
      barrel:
        - { pelt: barrel, until: { hurt: ember-wrecker.wrecker, below: 0.67 } }

  - id: ember-wrecker-2
    name: Final Notice
    music: onslaught
    at: [0, 5]
    size: [38, 21]
    after: ember-wrecker-1
    fight:
      boss: ember-wrecker.wrecker
      shuts: ember-wrecker.hatch
      blows: 4
      pace: 1.3
      speed: 8
      range: 11
      attacks:
        - { does: lunge, speed: 19 }
        - { does: swipe, with: ember-wrecker.ball, speed: 30, rest: 0.3 }
        - { does: swipe, with: ember-wrecker.plough, rest: 0.3 }
        - { does: volley, with: ember-wrecker.mortar, ammo: grenade, count: 4 }
    things:
      - { type: bullhead, id: bullhead-1, at: [34, 19.5], roams: 4, after: ember-wrecker-1, until: ember-wrecker-3 }
      - { type: tick, id: tick-1, at: [3, 19.7], after: ember-wrecker-1, until: ember-wrecker-3 }
    solved: { hurt: ember-wrecker.wrecker, below: 0.34 }
    says: "The Landlord: It has taken its own safety catch off. I did not know that it could."
    hints:
      - The bullhead has no love for it either, once it is dazed.
      - Its mortar and its plough can be shot off, or torn off with the tether while it is dazed.
      - Keep high, dodge when a ring turns red, and go on with dripstones or barrels.
    solution:
      - { ambush: dripstone, until: { hurt: ember-wrecker.wrecker, below: 0.34 } }
    answers:
      barrel:
        - { pelt: barrel, until: { hurt: ember-wrecker.wrecker, below: 0.34 } }

  - id: ember-wrecker-3
    name: Demolition
    music: last-stand
    at: [0, 5]
    size: [38, 21]
    after: ember-wrecker-2
    fight:
      boss: ember-wrecker.wrecker
      shuts: ember-wrecker.hatch
      pace: 0.9
      speed: 11
      range: 9
      attacks:
        - { does: lunge, warning: 1, speed: 21, rest: 0.3 }
        - { does: beam, seconds: 1.8 }
        - { does: swipe, with: [ember-wrecker.ball, ember-wrecker.plough], warning: 0.9, speed: 34, rest: 0.2 }
        - { does: lunge, warning: 1, speed: 21, rest: 0.3 }
        - { does: volley, ammo: shell, count: 6 }
    solved: { gone: ember-wrecker.wrecker }
    hints:
      - Its beam turns slowly. Fly across it, and do not stop.
      - It is still for longest while the beam is on.
      - Loose a dripstone or a barrel on it whenever it stops.
    solution:
      - { ambush: dripstone, until: { gone: ember-wrecker.wrecker } }
    answers:
      barrel:
        - { pelt: barrel, until: { gone: ember-wrecker.wrecker } }
