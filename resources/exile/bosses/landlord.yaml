# The Landlord, who fights with the house. His own girders can be thrown back at him, and his hands can be led into his dynamos.
at: [208, 278]
grade: { armour: 900, health: 3000 }

rooms:
  # The passage from the meter.
  - at: [0, 0]
    map: |
      ????###################
      ????..................#
      ????..................#
      ????..................#
      ????##############....#
      ?????????????????#....#
      ?????????????????#....#
    things:
      - { type: waypoint, id: landlord-waypoint, at: [16.5, 3.5] }
      - { type: lamp, at: [21.4, 1.4] }
      - type: log
        id: freehold-ledger-year-2
        at: [12, 3.4]
        title: "Ledger: year 4,011"
        text: >-
          Residents: five! They say that they are only surveying, but it was a long journey, and they are tired. They keep asking
          for the door. Last time I opened it. I shall not make that mistake again.

  - id: freehold-proprietor
    at: [5, 7]
    map: |
      #############....########################
      ###F.................................7###
      ##F...................................7##
      #F.....................................7#
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #........................................
      #........................................
      #........................................
      #........................................
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #.......................................#
      #\...................................../#
      ##\.................................../##
      #########################################
    things:
      - { type: door, id: hatch, at: [15, 0.25], length: 4, flat: true, open: true }
      - { type: rubble, id: wall, at: [40.5, 13], size: [1, 4], armour: 900, toughness: 30, until: freehold-last-words }
      - { type: rubble, id: fall, at: [15, -1], size: [4, 1.6], armour: 900, toughness: 30, after: freehold-last-words, until: lift-off }
      - { type: wind, at: [30, 13], size: [20, 7], blows: [6, 0], after: freehold-last-words, until: lift-off }
      - { type: prop, look: proprietor-plinth, at: [27, 23] }
      - { type: prop, id: head, look: proprietor-fallen, at: [20, 23], after: freehold-proprietor }
      - { type: proprietor, id: landlord, title: The Landlord, at: [27, 18.8], eye: [27, 17.5] }
      - { type: limb, id: left, of: landlord, look: hand, at: [21.6, 16], joint: [24.8, 18.2], diameter: 1.8, toughness: 2.5 }
      - { type: limb, id: right, of: landlord, look: hand, at: [32.4, 16], joint: [29.2, 18.2], diameter: 1.8, toughness: 2.5 }
      - { type: limb, id: low-left, of: landlord, look: hand, at: [21.2, 21.2], joint: [25.3, 20], diameter: 1.8, toughness: 2.5 }
      - { type: limb, id: low-right, of: landlord, look: hand, at: [32.8, 21.2], joint: [28.7, 20], diameter: 1.8, toughness: 2.5 }
      - { type: limb, id: left-stack, of: landlord, look: chimney, at: [24, 16.6], joint: [24.9, 17.9], diameter: 1.4 }
      - { type: limb, id: right-stack, of: landlord, look: chimney, at: [30, 16.6], joint: [29.1, 17.9], diameter: 1.4 }
      - { type: girder, id: girder-1, at: [7, 2.6], returns: true }
      - { type: hinge, id: hinge-1, at: [7, 1.2], holds: girder-1, limits: [-2, 2] }
      - { type: girder, id: girder-2, at: [21, 2.6], returns: true }
      - { type: hinge, id: hinge-2, at: [21, 1.2], holds: girder-2, limits: [-2, 2] }
      - { type: girder, id: girder-3, at: [28, 2.6], returns: true }
      - { type: hinge, id: hinge-3, at: [28, 1.2], holds: girder-3, limits: [-2, 2] }
      - { type: girder, id: girder-4, at: [35, 2.6], returns: true }
      - { type: hinge, id: hinge-4, at: [35, 1.2], holds: girder-4, limits: [-2, 2] }
      - { type: dynamo, id: dynamo-1, at: [1.6, 8] }
      - { type: dynamo, id: dynamo-2, at: [39.4, 7] }
      - { type: dynamo, id: dynamo-3, at: [6, 22.25] }
      - { type: dynamo, id: dynamo-4, at: [36, 22.25] }
      - { type: switch, id: cock, at: [1.5, 14], opens: tide }
      - { type: timer, id: tide, at: [1.5, 15.2], seconds: 16, opens: flood }
      - { type: flood, id: flood, at: [20.5, 18.5], size: [39, 9], seconds: 4 }
      - { type: lamp, at: [11, 1.4], until: freehold-proprietor-2 }
      - { type: lamp, at: [24.5, 1.4], until: freehold-proprietor-2 }
      - { type: lamp, at: [31.5, 1.4], until: freehold-proprietor-2 }
      - { type: lamp, at: [1.4, 18], until: freehold-proprietor-2 }
      - { type: lamp, at: [39.6, 18], until: freehold-proprietor-2 }
      - { type: glimmer, id: glimmer-1, at: [4, 7], returns: true }
      - { type: glimmer, id: glimmer-2, at: [37, 8], returns: true }
      - { type: tinder, id: tinder-1, at: [37, 18], roams: 2, returns: true }
      - { type: tinder, id: tinder-2, at: [4, 18], roams: 2, returns: true }
      - { type: glimmer, id: glimmer-3, at: [11, 3], returns: true }
      - { type: glimmer, id: glimmer-4, at: [24, 3], returns: true }
      - { type: glimmer, id: glimmer-5, at: [31, 3], returns: true }
      - { type: flitter, id: bystander-1, at: [34, 11], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-2, at: [36, 13], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-3, at: [6, 11], roams: 2.5, returns: true }
      - { type: flitter, id: bystander-4, at: [5, 13], roams: 2.5, returns: true }
      - { type: tinder, id: bystander-5, at: [35, 5], roams: 2.5, returns: true }
      - { type: tinder, id: bystander-6, at: [7, 6], roams: 2.5, returns: true }
    solved: { gone: landlord }
    opens: hatch

  - id: freehold-proprietor-entrance
    at: [5, 7]
    size: [41, 24]
    solved: { in: [0, 2, 41, 22] }
    scene:
      beats:
        - { thing: player, to: [13, 13], seconds: 1.4 }
        - { thing: freehold-proprietor.landlord, who: landlord, says: So you are the noise. I had pictured someone larger. }
        - { thing: freehold-proprietor.landlord, who: landlord, says: "I kept them warm, I kept them fed, and you call it a rescue." }
        - { thing: freehold-proprietor.landlord, who: landlord, says: I am afraid that I shall have to deal with this in person. }
        - { thing: freehold-proprietor.landlord, cue: crash, to: [27, 17.5], seconds: 0.7 }
        - { thing: freehold-proprietor.landlord, cue: rumble, to: [26, 10], seconds: 1.4 }
        - { thing: freehold-proprietor.landlord, cue: roar, seconds: 1.2 }

  - id: freehold-proprietor-1
    name: First Notice
    music: landlord
    at: [5, 7]
    size: [41, 24]
    after: freehold-proprietor-entrance
    fight:
      boss: freehold-proprietor.landlord
      shuts: freehold-proprietor.hatch
      pace: 1.4
      speed: 6
      range: 11
      attacks:
        - { does: hurl, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], things: [freehold-proprietor.girder-1, freehold-proprietor.girder-2, freehold-proprietor.girder-3, freehold-proprietor.girder-4] }
        - { does: swipe, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right] }
        - { does: beam }
        - { does: swipe, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right] }
    solved: { hurt: freehold-proprietor.landlord, below: 0.67 }
    says: "The Landlord: That was a supporting wall. Very well. I have been meaning to do the floors."
    hints:
      - He tears the house apart to throw at you. What can you do with the pieces?
      - A girder is light enough to carry. And he hits whatever you were beside, even a dynamo.
      - Throw his girders back at him. Or wait by a dynamo and let him punch that, or rocket one while he is beside it.
    solution:
      - { bait: dynamo, until: { hurt: freehold-proprietor.landlord, below: 0.67 } }
    answers:
      girder:
        - { pelt: girder, until: { hurt: freehold-proprietor.landlord, below: 0.67 } }

  - id: freehold-proprietor-2
    name: Rising Damp
    music: landlord
    at: [5, 7]
    size: [41, 24]
    after: freehold-proprietor-1
    fight:
      boss: freehold-proprietor.landlord
      shuts: freehold-proprietor.hatch
      pace: 1
      speed: 8
      range: 10
      attacks:
        - { does: pull, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], things: freehold-proprietor.cock, rest: 0.2 }
        - { does: volley, with: [freehold-proprietor.left-stack, freehold-proprietor.right-stack], ammo: seeker }
        - { does: swipe, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], warning: 1, speed: 30 }
        - { does: hurl, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], things: [freehold-proprietor.girder-1, freehold-proprietor.girder-2, freehold-proprietor.girder-3, freehold-proprietor.girder-4], speed: 19 }
        - { does: lunge, warning: 1.6, speed: 15 }
        - { does: swipe, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], warning: 1, speed: 30 }
    solved: { hurt: freehold-proprietor.landlord, below: 0.34 }
    hints:
      - The water slows you, and it floats the girders.
      - His seekers can be shot down, and his chimneys shot off.
      - Use the upper dynamos, or fish out the girders.
    solution:
      - { bait: dynamo, until: { hurt: freehold-proprietor.landlord, below: 0.34 } }
    answers:
      girder:
        - { pelt: girder, until: { hurt: freehold-proprietor.landlord, below: 0.34 } }

  - id: freehold-proprietor-3
    name: The Lease
    music: blackout
    at: [5, 7]
    size: [41, 24]
    after: freehold-proprietor-curfew
    fight:
      boss: freehold-proprietor.landlord
      shuts: freehold-proprietor.hatch
      pace: 0.6
      speed: 10
      range: 9
      dark: true
      attacks:
        - { does: beam, warning: 1, speed: 23, rest: 0.2 }
        - { does: swipe, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], warning: 0.9, speed: 34, rest: 0.2 }
        - { does: hurl, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], things: [freehold-proprietor.girder-1, freehold-proprietor.girder-2, freehold-proprietor.girder-3, freehold-proprietor.girder-4], warning: 1.7, speed: 21, rest: 0.2 }
        - { does: swipe, with: [freehold-proprietor.left, freehold-proprietor.right, freehold-proprietor.low-left, freehold-proprietor.low-right], warning: 0.9, speed: 34, rest: 0.2 }
        - { does: lunge, warning: 1.4, speed: 17 }
        - { does: volley, ammo: shell, count: 5 }
    solved: { gone: freehold-proprietor.landlord }
    hints:
      - His eye gives him away, and the dynamos still spark.
      - Fly across the beam, and never along it.
      - Go on with the dynamos or the girders. He is quicker, but no wiser.
    solution:
      - { bait: dynamo, until: { gone: freehold-proprietor.landlord } }
    answers:
      girder:
        - { pelt: girder, until: { gone: freehold-proprietor.landlord } }

  - id: freehold-proprietor-curfew
    at: [5, 7]
    size: [41, 24]
    after: freehold-proprietor-2
    solved: { in: [0, 0, 41, 24] }
    scene:
      beats:
        - { thing: freehold-proprietor.landlord, cue: rumble, who: landlord, says: It is after ten. It has been after ten for some time. Lights out. }

  - id: freehold-last-words
    at: [5, 7]
    size: [41, 24]
    after: freehold-proprietor
    solved: { in: [0, 0, 41, 24] }
    scene:
      beats:
        - { thing: player, to: [16, 21.3], seconds: 1.6 }
        - { thing: freehold-proprietor.head, who: landlord, says: They only said to keep it nice till they were back. }
        - { who: landlord, says: "It was nice, wasn't it? I kept the moths out of the porch for forty thousand years." }
        - { who: tuppence, says: It was very nice., seconds: 2 }
        - { cue: rumble, who: landlord, says: "Ah. I was also holding the ceiling up. And your teleport marks have gone with me.", forgets: true }
        - { thing: freehold-proprietor.wall, cue: crash, removes: freehold-proprietor.wall, seconds: 0.8 }
        - { who: okoro, says: "The whole planet is coming undone. East, pilot, and up!", seconds: 2.6 }

  # Tuppence holds the door.
  - id: freehold-shutter
    at: [46, 17]
    map: |
      ###########???
      ..............
      ..............
      ..............
      ..............
      ###########???
    after: freehold-last-words
    things:
      - { type: waypoint, id: waypoint, at: [8, 4.5], after: freehold-last-words }
      - { type: prop, id: shutter, look: shutter, at: [5, 1.6], until: freehold-shutter }
    solved: { in: [0, 1, 4, 4] }
    scene:
      beats:
        - { thing: player, to: [2, 4.3], seconds: 0.5 }
        - { thing: shutter, to: [5, 2.6], cue: rumble, seconds: 0.9 }
        - { thing: hollows-tuppence.tuppence, to: [5, 3.6], seconds: 0.35 }
        - { thing: shutter, to: [5, 3.35], seconds: 0.35, meanwhile: true }
        - { thing: hollows-tuppence.tuppence, cue: sparks, who: tuppence, says: I am rated for thirty-five kilos. Do not read the label. Go. }
        - { thing: player, to: [8.5, 4.4], seconds: 1.1 }
        - { thing: hollows-tuppence.tuppence, to: [4.9, 4.7], seconds: 0.2 }
        - { thing: shutter, to: [5, 5], seconds: 0.2, meanwhile: true }
        - { thing: shutter, cue: sparks, seconds: 2.6 }
        - { thing: shutter, to: [5, 4.6], seconds: 0.9 }
        - { thing: hollows-tuppence.tuppence, to: [7.3, 4.1], seconds: 0.7 }
        - { thing: hollows-tuppence.tuppence, cue: fondness, who: tuppence, says: I have always wanted to be thinner. Shall we? }
        - { thing: shutter, cue: crash, seconds: 0.1 }
