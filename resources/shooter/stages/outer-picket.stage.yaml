# Stage 1. The idea: aimed fire is dodged by moving a little, fixed fire by standing in the right place.
# Each is met alone, the midboss joins them, and the boss lets the player choose which to be rid of.
stage: 1
name: The Outer Picket
scenery: picket
scroll: 80

timeline:
  # Target practice. The first minute teaches one control at a time, each when it is needed.
  - { time: 0.5, say: "Relief One, the picket has seen you. {move} to fly, hold {fire} to shoot." }
  - { time: 2, call: { enemy: sweeper, routine: glide, x: 200, count: 5, every: 0.35 } }
  - { time: 5, call: { enemy: sweeper, routine: glide, x: 200, count: 5, every: 0.35, mirror: true } }
  - { time: 8, say: "That mule is carrying power. Shoot it, and take what falls." }
  - { time: 8, call: { enemy: mule, x: -50, y: 180, drop: power } }
  - { time: 11, call: { enemy: dart, x: 360, count: 4, every: 0.4 } }
  - { time: 13, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3 } }
  - { time: 16, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3, mirror: true } }

  # Aimed fire.
  - { time: 19, say: "Lancers aim where you are. Be somewhere else, and answer with {special}." }
  - { time: 19.5, call: { enemy: lancer, x: 360 } }
  - { time: 23, call: { enemy: dart, x: 90, count: 5, every: 0.3, offset: [40, 0] } }
  - { time: 25, call: { enemy: lancer, x: 190, mirror: both, drop: ammo } }
  - { time: 29, call: { enemy: dart, x: 90, count: 5, every: 0.3, offset: [40, 0], mirror: true } }
  - { time: 31, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28 } }

  # Fixed fire.
  - { time: 35, checkpoint: Fixed fire, say: "Hold {focus} to fly slowly. Only the bright dot on your ship can be hit." }
  - { time: 35.5, call: { enemy: carousel, x: 360 } }
  - { time: 40, call: { enemy: sweeper, routine: march, x: 80, count: 3, every: 0.3, offset: [70, 0], mirror: both } }
  - { time: 43, say: "Let shots brush past you. It raises your Nerve, and Nerve multiplies every point." }
  - { time: 43, call: { enemy: carousel, x: 180 } }
  - { time: 46, call: { enemy: carousel, x: 180, mirror: true } }
  - { time: 49, call: { enemy: dart, x: 300, count: [3, 6, 8, 10], every: 0.35, offset: [24, 0] } }

  # The first gunship.
  - { time: 52, say: "Gunship ahead. If it gets crowded, {bomb} clears the sky." }
  - { time: 53, call: { enemy: gunship, x: 320, drop: bomb } }
  - { time: 55, call: { enemy: dart, routine: swoop, x: 80, count: [2, 2, 4, 4], every: 0.3, mirror: both } }
  - { time: 60, landmark: toll-gate }
  - { time: 62, call: { enemy: sweeper, routine: glide, x: 140, count: 3, every: 0.3, mirror: both } }
  - { time: 64, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: [4, 5, 7, 7], every: 0.28, mirror: true } }

  # The toll gate, and its keeper.
  - { time: 68, scroll: 16, voice: The Landlord, say: "This planet is private property. Please turn round." }
  - { time: 69, call: { enemy: turnkey, x: 360, drop: repair }, await: boss }
  - { time: 70, scroll: 90 }

  # A rest, past the survey's tender, in a gale from its burst tanks.
  - { time: 71, checkpoint: The tender, call: { enemy: mule, x: -50, y: 180, mirror: true, drop: power } }
  - { time: 74, landmark: tender }
  - { time: 74, call: { enemy: sweeper, routine: glide, x: 100, count: 8, every: 0.3, drop: ammo } }
  - { time: 78, say: "That is the survey's tender. Clamped, and leaking. Lean into the gas." }
  - { time: 79, wind: [80, 0], keep: [2, 3, 4, 5] }
  - { time: 82, call: { enemy: lancer, x: 170 } }
  - { time: 86, wind: [-80, 0] }
  - { time: 87, call: { enemy: lancer, x: 170, mirror: true } }
  - { time: 90, call: { enemy: dart, routine: loop, x: -40, y: 200, count: 8, every: 0.22, mirror: true } }
  - { time: 94, wind: [0, 0], keep: 0 }

  # Both kinds of fire together.
  - { time: 95, checkpoint: Both at once, call: { enemy: carousel, x: 360 } }
  - { time: 97, call: { enemy: lancer, x: 130, mirror: both } }
  - { time: 102, call: { enemy: dart, x: 60, count: 5, every: 0.25, offset: [50, 0], mirror: both } }
  - { time: 105, call: { enemy: gunship, x: 170 } }
  - { time: 108, call: { enemy: sweeper, routine: swoop, x: 100, count: [3, 4, 6, 6], every: 0.3, mirror: true } }
  - { time: 113, call: { enemy: gunship, x: 170, mirror: true, drop: ammo } }
  - { time: 116, call: { enemy: sweeper, routine: swoop, x: 100, count: [3, 4, 6, 6], every: 0.3 } }
  - { time: 122, call: { enemy: carousel, x: 200 } }
  - { time: 125, call: { enemy: carousel, x: 200, mirror: true } }
  - { time: 128, call: { enemy: sweeper, routine: march, x: 360, count: [3, 3, 5, 5], every: 0.25, offset: [-70, 0], mirror: both } }
  - { time: 130, call: { enemy: mule, x: -50, y: 180, drop: repair } }
  - { time: 131, await: clear }

  - { time: 131.5, say: "The Lockmaster. Its guns come off, if you ask them hard enough." }
  - { time: 133, call: { enemy: lockmaster, x: 360 }, await: boss }
  - { time: 135, say: "The picket is open. Take her down." }
  - { time: 137, end: true }
