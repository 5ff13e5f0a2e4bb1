# What the Expedition's planets are made of. docs/expedition-design.md says how they are put together.

# Each is a file in chambers/. Those on the way down are listed easiest first.
chambers:
  [
    plumb-line, hot-air, sleeping-partner, slow-match, toll-jaw, wrecking-ball, curling, bellows, drainpipe, cinder-path,
    cold-feet, keyhole, fishing-rights, torchbearer, see-saw, spillway, long-way-round, night-light, gale-throat, fire-curtain,
    loose-tooth, steelyard, skittles, moth, wet-work, mail-order, battering-ram, lost-property, powder-loft, tick-tock, tocsin,
    porterage, two-ears, depth-charge, cold-storage, dumbwaiter, locksmith, sluice, staff-room, brittle, wasp-factory,
    snatch, special-delivery,
  ]
hauls: [weighbridge, drop-hammer, airlock, hedge, headwind, night-shift, undertow, customs]

# `life` lives in a region's habitats, and `pond` in its water. `dangers` name entries of the next table.
regions:
  glowcap:
    names: [The Lantern Woods, Sporefall, The Violet Deeps]
    music: cave
    landmark: great-cap
    life: { tuffet: 4, lummox: 2, tyke: 2, glimmer: 5, gulper: 1, flitter: 3 }
    pond: { darter: 3 }
    dangers: [wasps, jaws, bulls]
  sump:
    names: [The Undercroft, Seep End, The Green Cisterns]
    music: depths
    landmark: pump-wheel
    life: { tuffet: 3, sidler: 1, flitter: 4, glimmer: 4, filch: 1 }
    pond: { darter: 5, lamprey: 1 }
    dangers: [jaws, wasps, sentries]
  flue:
    names: [The Whistling Stair, Great Draught, The Ochre Pipes]
    music: draughts
    landmark: organ
    life: { dray: 2, flitter: 5, sidler: 1, tuffet: 3, tinder: 3 }
    pond: {}
    dangers: [blowers, wasps, bloats]
  gloam:
    names: [The Long Dusk, Unlit Street, The Mothlands]
    music: gloam
    landmark: lantern
    life: { glimmer: 8, tinder: 4, flitter: 3, sidler: 1, tuffet: 2 }
    pond: { darter: 3 }
    dangers: [shades, jaws, ticks]
  ember:
    names: [The Cinder Stair, Old Furnace, The Basalt Organ]
    music: depths
    landmark: ribs
    life: { cinder: 3, tinder: 5, tuffet: 3, delver: 1, snuffer: 1, brazier: 2 }
    pond: {}
    dangers: [ticks, bloats, bulls]
  rime:
    names: [The Still Glacier, Hoarfrost Vaults, The Blue Silence]
    music: gloam
    landmark: sleeper
    life: { strider: 1, tuffet: 4, tyke: 2, flitter: 3, glimmer: 3 }
    pond: { darter: 3, floe: 2 }
    dangers: [bulls, sentries, blowers]
  works:
    names: [The Plant Room, Maintenance, The Counting House]
    music: works
    landmark: meter
    life: { porter: 1, filch: 2, tuffet: 2, tinder: 4, flitter: 3, lamp: 3, crate: 3 }
    pond: {}
    dangers: [sentries, ticks, blowers]

# The first of its `things` is shown at the fork. There are half as many again at the bottom of the planet.
dangers:
  wasps: { things: { stinger: 4, hive: 1, gulper: 1 }, sign: "Humming, this way. Not the tuneful sort." }
  jaws: { things: { snapjaw: 4, dripstone: 2, tuffet: 2, fruit: 2 }, sign: "The plants this way have eaten two other signs." }
  bulls: { things: { bullhead: 1, turret: 2, barrel: 2 }, sign: "Keep off the floor. It is somebody's." }
  sentries: { things: { sentry: 2, turret: 1, crate: 2 }, sign: "Staff only. They have been told." }
  blowers: { things: { blower: 1, snapjaw: 3, turret: 1, ball: 2 }, sign: "It does not bite. It introduces you to things that do." }
  bloats: { things: { bloat: 4, turret: 2 }, sign: "No smoking, shooting or sudden opinions." }
  shades: { things: { shade: 1, glimmer: 4 }, sign: "Bring a light. Do not ask how we know." }
  ticks: { things: { tick: 3, turret: 1, dripstone: 2 }, sign: "They are drawn to warmth. They are not affectionate." }

# Each tunnel swells half way along, and has one of these there.
grottoes:
  - { glimmer: 3 }
  - { flitter: 3, dripstone: 1 }
  - { tinder: 3, brazier: 1 }
  - { turret: 1, glimmer: 1 }
  - { snapjaw: 1, flitter: 2 }
  - { tuffet: 2, fruit: 1 }
  - { stinger: 2 }
  - { filch: 1, glimmer: 2 }
  - { bloat: 1, flitter: 2 }

# These wait on the way back.
thieves:
  - { bailiff: 1, glimmer: 2 }
  - { sentry: 2, crate: 1 }
  - { porter: 2, turret: 2 }
  - { bailiff: 1, turret: 1 }
  - { tick: 3, tinder: 4 }
  - { blower: 1, stinger: 2 }

# The arena is a room in one of the campaign's files. `approach` and `leave` run outwards from its openings.
guardians:
  - file: bosses/matriarch.yaml
    arena: flues-queen
    omits: [wicket]
    waypoint: [31.5, 2.5]
    approach: [[30, 0], [30, -4.5], [-8, -4.5]]
    leave: [[35, 10.5], [43, 10.5]]
  - file: bosses/tenant.yaml
    arena: sump-tenant
    waypoint: [-3.5, 5.5]
    approach: [[0, 4.5], [-8, 4.5]]
    leave: [[38, 4.5], [46, 4.5]]
  - file: bosses/evictor.yaml
    arena: ember-wrecker
    waypoint: [36.5, 4.5]
    approach: [[41, 2.5], [49, 2.5]]
    leave: [[0, 23.5], [-8, 23.5]]

# What the Landlord says of each law, beside the ship.
laws:
  light: The gravity here is the economy sort. You will find that it goes further.
  tide: The core is also the plug. I mention it only in case you should lift it.
  dark: The lighting was an optional extra. I have lent you a torch, against a deposit.
  gales: It is extremely well ventilated.
  swarms: There are some wasps. The brochure says "a hum of activity".
  tremors: The core is load-bearing. I am sure that you will be quick.

# One is said in each region, in turn.
asides:
  - This is another of my properties. Nobody has ever asked to see a second.
  - You may go left or right. I have had complaints about both.
  - Something lives in the walls, and it is a light sleeper. Do carry on shooting.
  - I shall be deducting that one from your deposit. There is a larger one downstairs.
  - The last viewer got as far as this, and liked it so much that he is still here. Here, and over there.
  - The core is not included in the let. I have asked a colleague to explain that to you.

lifted: "The Landlord: Put that back. No? Then I shall have to mention it to everybody."

# One is said when a door is forced.
complaints:
  - That will have been heard. Not by me; I am used to it.
  - It opened perfectly well for people who thought about it.
  - Something downstairs has just turned over in its sleep.

names:
  first: [Nether, Little, Great, Old, Cold, Far, Lesser, Upper, Long, Much, Market, Monk's]
  last: [Arrears, Damp, Lien, Dilapidation, Easement, Tithe, Subsidence, Mortmain, Quitrent, Escheat, Covenant, Forfeit]
