# The Sitting Tenant, in flat 4B over the Long Water, who has the key to the sixth shutter. It tests flying in and out of
# water. It swallows a barrel that is fed to it, and it charges into the dynamos.
at: [325, 9]

carve:
  # Up one of the Long Water's chimneys, and down another.
  - { tunnel: [[-3.5, 33], [-3.5, 5.5]], radius: 2.1, rough: 0.3 }
  - { tunnel: [[-3.5, 4.5], [0, 4.5]], radius: 1.5, rough: 0 }
  - { tunnel: [[41.5, 5.5], [41.5, 28], [34.5, 35]], radius: 2.1, rough: 0.3 }

things:
  - { type: door, id: tenant-shutter, at: [-133, 234], length: 6, flat: true, armour: 900, toughness: 9, until: sump-tenant }
  - { type: waypoint, id: tenant-waypoint, at: [-0.8, 5.5] }
  - { type: speaker, at: [-1.5, 3.5], text: "Flat 4B. He reported a drip, and ran a bath while he waited. That was nine thousand years ago.", until: sump-tenant }
  - { type: glimmer, id: tenant-glimmer-1, at: [-3.5, 24], returns: true }
  - { type: flitter, id: tenant-flitter-1, at: [-3.5, 17], roams: 3, returns: true }
  - { type: flitter, id: tenant-flitter-2, at: [-3, 14], roams: 3, returns: true }
  - { type: glimmer, id: tenant-glimmer-2, at: [-3.5, 8], returns: true }
  - { type: tinder, id: tenant-tinder-1, at: [41.5, 12], roams: 3, returns: true }
  - { type: tinder, id: tenant-tinder-2, at: [41.5, 20], roams: 3, returns: true }
  - { type: glimmer, id: tenant-glimmer-3, at: [41, 27], returns: true }

rooms:
  - at: [38, 3]
    map: |
      ...
      ...
      ...

  - id: sump-tenant
    at: [0, 0]
    map: |
      ######################################
      ##F................................7##
      #F..................................7#
      ......................................
      ......................................
      ......................................
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #....................................#
      #\................................../#
      ##\................................/##
      ###\............................../###
      ####\............................/####
      ######################################
    things:
      - { type: door, id: hatch, at: [0.5, 4.5], length: 3, open: true }
      - { type: door, id: door, at: [37.5, 4.5], length: 3 }
      - { type: flood, id: flood-1, at: [19, 17], size: [36, 14], on: true }
      - { type: prop, look: eel-bath, at: [22, 24] }
      - { type: prop, look: eel-fallen, at: [14, 24], after: sump-tenant }
      - { type: find, id: prize, gives: cell, at: [35.5, 4.5], after: sump-tenant }
      - { type: eel, id: eel, title: The Sitting Tenant, at: [20, 21], faces: [-1, 0], eye: [18.8, 21.3] }
      - { type: limb, id: limb-1, of: eel, look: coil, at: [21.7, 21], trails: 1.6, diameter: 2.10 }
      - { type: limb, id: limb-2, of: eel, look: coil, at: [22.8, 21], trails: 1.2, diameter: 2.00 }
      - { type: limb, id: limb-3, of: eel, look: coil, at: [24.0, 21], trails: 1.15, diameter: 1.90 }
      - { type: limb, id: limb-4, of: eel, look: coil, at: [25.1, 21], trails: 1.1, diameter: 1.80 }
      - { type: limb, id: limb-5, of: eel, look: coil, at: [26.3, 21], trails: 1.05, diameter: 1.70 }
      - { type: limb, id: limb-6, of: eel, look: coil, at: [27.4, 21], trails: 1.0, diameter: 1.60 }
      - { type: limb, id: limb-7, of: eel, look: coil, at: [28.6, 21], trails: 0.95, diameter: 1.50 }
      - { type: limb, id: limb-8, of: eel, look: coil, at: [29.8, 21], trails: 0.9, diameter: 1.40 }
      - { type: limb, id: limb-9, of: eel, look: coil, at: [30.9, 21], trails: 0.85, diameter: 1.30 }
      - { type: limb, id: limb-10, of: eel, look: fluke, at: [32.2, 21], trails: 1.1, diameter: 1.9 }
      - { type: limb, id: lure, of: eel, look: lure, at: [16.3, 18.6], joint: [19.5, 19.8], diameter: 1.2, toughness: 3 }
      - { type: dynamo, id: dynamo-1, at: [1.6, 14] }
      - { type: dynamo, id: dynamo-2, at: [36.4, 14] }
      - { type: dynamo, id: dynamo-3, at: [9, 23.25] }
      - { type: dynamo, id: dynamo-4, at: [30, 23.25] }
      - { type: barrel, id: barrel-1, at: [6, 9.7], armour: 35, returns: true }
      - { type: barrel, id: barrel-2, at: [14, 9.7], armour: 35, returns: true }
      - { type: barrel, id: barrel-3, at: [25, 9.7], armour: 35, returns: true }
      - { type: barrel, id: barrel-4, at: [32, 9.7], armour: 35, returns: true }
      - { type: darter, id: darter-1, at: [6, 17], roams: 3, returns: true }
      - { type: darter, id: darter-2, at: [12, 14], roams: 3, returns: true }
      - { type: darter, id: darter-3, at: [27, 13], roams: 3, returns: true }
      - { type: darter, id: darter-4, at: [32, 18], roams: 3, returns: true }
      - { type: lamp, at: [12, 1.4], until: sump-tenant-2 }
      - { type: lamp, at: [26, 1.4], until: sump-tenant-2 }
      - { type: darter, id: bystander-1, at: [4, 21], roams: 2.5, returns: true }
      - { type: darter, id: bystander-2, at: [34, 21], roams: 2.5, returns: true }
      - { type: darter, id: bystander-3, at: [19, 13], roams: 2.5, returns: true }
      - { type: tinder, id: bystander-4, at: [8, 6], roams: 2.5, returns: true }
      - { type: tinder, id: bystander-5, at: [30, 6], roams: 2.5, returns: true }
    solved: { gone: eel }
    opens: [door, hatch]
    says: "The Landlord: He never did confirm about the drip. I suppose that I may close the ticket."

  - id: sump-tenant-entrance
    at: [0, 0]
    size: [38, 25]
    solved: { in: [2.5, 0, 35, 25] }
    scene:
      beats:
        - { thing: sump-tenant.lure, who: tuppence, says: Somebody has left a reading lamp on. In the bath. }
        - { thing: sump-tenant.eel, to: [26, 15], cue: rumble, seconds: 1 }
        - { thing: sump-tenant.eel, to: [15, 11.5], seconds: 1.2 }
        - { thing: sump-tenant.eel, cue: roar, seconds: 1.4 }
        - { who: landlord, says: I believe that he is saying that it is occupied. }

  - id: sump-tenant-1
    name: The Sitting Tenant
    music: encounter
    at: [0, 0]
    size: [38, 25]
    after: sump-tenant-entrance
    fight:
      boss: sump-tenant.eel
      shuts: sump-tenant.hatch
      pace: 1.7
      speed: 9
      attacks:
        - { does: lunge, warning: 1.4 }
        - { does: inhale }
        - { does: swipe, with: sump-tenant.lure, warning: 1.3, damage: 25 }
    solved: { hurt: sump-tenant.eel, below: 0.67 }
    says: "The Landlord: You are getting water on the ceiling. It is somebody else's floor."
    hints:
      - Its hide turns shots. Is it as tough inside?
      - It swallows anything of yours that is loose when it breathes in. And there is electricity in the bath.
      - Throw a barrel at it, or let one go while it inhales. Or wait by a dynamo, and dodge its charge.
    solution:
      - { bait: dynamo, until: { hurt: sump-tenant.eel, below: 0.67 } }
    answers:
      barrel:
        - { pelt: barrel, until: { hurt: sump-tenant.eel, below: 0.67 } }

  - id: sump-tenant-2
    name: Hot Water
    music: onslaught
    at: [0, 0]
    size: [38, 25]
    after: sump-tenant-1
    fight:
      boss: sump-tenant.eel
      shuts: sump-tenant.hatch
      blows: 4
      pace: 1.2
      speed: 11
      attacks:
        - { does: volley, ammo: seeker, count: 2 }
        - { does: lunge, warning: 1.3, speed: 19 }
        - { does: inhale, seconds: 2.8 }
        - { does: lunge, warning: 1.3, speed: 19 }
        - { does: swipe, with: sump-tenant.lure, warning: 1.2 }
    things:
      - { type: lamprey, id: lamprey-1, at: [30, 20], after: sump-tenant-1, until: sump-tenant-3 }
    solved: { hurt: sump-tenant.eel, below: 0.34 }
    says: "The Landlord: There goes the fuse. He will be wanting his lamp."
    hints:
      - It can leap right out of the water. Nowhere is dry enough.
      - Each coil that you break off floats, and can be thrown.
      - Fetch barrels from the surface between its charges, or lead those into the dynamos.
    solution:
      - { bait: dynamo, until: { hurt: sump-tenant.eel, below: 0.34 } }
    answers:
      barrel:
        - { pelt: barrel, until: { hurt: sump-tenant.eel, below: 0.34 } }

  - id: sump-tenant-3
    name: Lights Out
    music: last-stand
    at: [0, 0]
    size: [38, 25]
    after: sump-tenant-2
    fight:
      boss: sump-tenant.eel
      shuts: sump-tenant.hatch
      pace: 0.8
      speed: 13
      dark: true
      attacks:
        - { does: lunge, warning: 1.2, speed: 21, rest: 0.3 }
        - { does: swipe, with: sump-tenant.lure, warning: 1.1, speed: 30, rest: 0.3 }
        - { does: inhale, seconds: 2 }
        - { does: lunge, warning: 1.2, speed: 21, rest: 0.3 }
        - { does: volley, ammo: seeker, count: 3 }
    solved: { gone: sump-tenant.eel }
    hints:
      - Watch for its lamp, and its spots.
      - The dynamos still spark.
      - Keep to the barrels or the dynamos, and move as soon as a path turns red.
    solution:
      - { bait: dynamo, until: { gone: sump-tenant.eel } }
    answers:
      barrel:
        - { pelt: barrel, until: { gone: sump-tenant.eel } }
