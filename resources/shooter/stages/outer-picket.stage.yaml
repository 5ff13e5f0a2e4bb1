# Stage 1. The idea: aimed fire is dodged by moving a little, fixed fire by standing in the right place.
# It also teaches the tow line: a throw, then the whirl, then the shield.
stage: 1
name: The Outer Picket
scenery: picket
scroll: 80
salvage: true

timeline:
  # Target practice. The first minute teaches one control at a time, each when it is needed.
  - { time: 0.5, say: "Relief One, the picket has seen you. {move} to fly, hold {fire} to shoot." }
  - { time: 2, call: { enemy: sweeper, routine: glide, x: 200, count: 5, every: 0.35 } }
  - { time: 5, call: { enemy: sweeper, routine: glide, x: 200, count: 5, every: 0.35, mirror: true } }
  - { time: 6.5, say: "Hold {tow} to catch a wreck and whirl it. Let go to throw it at that armour." }
  - { time: 6.5, call: { enemy: mule, routine: dawdle, x: -50, y: 180, plating: 28, drop: power } }
  - { time: 8, call: { enemy: sweeper, routine: march, x: 200, count: 2, offset: [320, 0] } }
  - { time: 11, call: { enemy: dart, x: 360, count: 4, every: 0.4 } }
  - { time: 13, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3 } }
  - { time: 16, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3, mirror: true } }

  # Aimed fire.
  - { time: 19, say: "Lancers aim where you are. Be somewhere else, and answer with {special}. Tow one, and it shoots for you." }
  - { time: 19.5, call: { enemy: lancer, x: 360 } }
  - { time: 23, call: { enemy: dart, x: 90, count: 5, every: 0.3, offset: [40, 0] } }
  - { time: 25, call: { enemy: lancer, x: 190, mirror: both, drop: ammo } }
  - { time: 29, call: { enemy: dart, x: 90, count: 5, every: 0.3, offset: [40, 0], mirror: true } }
  - { time: 31, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28 } }

  # Fixed fire.
  - { time: 35, checkpoint: Fixed fire, say: "Hold {focus} to focus. You slow, your load becomes a shield, and you see the one dot that can be hit." }
  - { time: 35.5, call: { enemy: carousel, x: 360 } }
  - { time: 40, call: { enemy: sweeper, routine: march, x: 80, count: 3, every: 0.3, offset: [70, 0], mirror: both } }
  - { time: 43, say: "Brush past shots, or bat them away. It raises your Nerve, which multiplies every point." }
  - { time: 43, call: { enemy: carousel, x: 180 } }
  - { time: 46, call: { enemy: carousel, x: 180, mirror: true } }
  - { time: 49, call: { enemy: dart, x: 300, count: [3, 6, 8, 10], every: 0.35, offset: [24, 0] } }

  # Skittles: columns that one throw goes clean through, each with a plated lancer behind it.
  - { time: 52, checkpoint: Skittles, say: "What a load kills pays salvage, and salvage buys fittings after the stage." }
  - { time: 52, call: { enemy: sweeper, routine: glide, x: 120, count: 3, every: 0.3 } }
  - { time: 54, call: { enemy: sweeper, routine: march, x: 220, count: 5, offset: [0, -52] } }
  - { time: 54, call: { enemy: lancer, x: 220, y: -60, plating: [10, 25, 25, 50] } }
  - { time: 59, call: { enemy: sweeper, routine: march, x: 220, count: 5, offset: [0, -52], mirror: true } }
  - { time: 59, call: { enemy: lancer, x: 220, y: -60, plating: [10, 25, 25, 50], mirror: true } }
  - { time: 63, call: { enemy: dart, x: 200, count: 5, every: 0.2, offset: [80, 0] } }

  # The first gunship.
  - { time: 66, say: "Gunship ahead. If it gets crowded, {bomb} clears the sky." }
  - { time: 67, call: { enemy: gunship, x: 320, plating: [15, 50, 50, 80], drop: bomb } }
  - { time: 69, call: { enemy: dart, routine: swoop, x: 80, count: [2, 2, 4, 4], every: 0.3, mirror: both } }
  - { time: 74, landmark: toll-gate }
  - { time: 76, call: { enemy: sweeper, routine: glide, x: 140, count: 3, every: 0.3, mirror: both } }
  - { time: 78, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: [4, 5, 7, 7], every: 0.28, mirror: true } }

  # The toll gate, and its keeper.
  - { time: 82, scroll: 16, voice: The Landlord, say: "This planet is private property. Please turn round." }
  - { time: 83, call: { enemy: turnkey, x: 360, drop: repair }, await: boss }
  - { time: 84, scroll: 90 }

  # A rest, past the survey's tender, in a gale from its burst tanks.
  - { time: 85, checkpoint: The tender, call: { enemy: mule, x: -50, y: 180, mirror: true, drop: power } }
  - { time: 88, landmark: tender }
  - { time: 88, call: { enemy: sweeper, routine: glide, x: 100, count: 8, every: 0.3, drop: ammo } }
  - { time: 92, say: "That is the survey's tender. Clamped, and leaking. Lean into the gas." }
  - { time: 93, wind: [80, 0], keep: [2, 3, 4, 5] }
  - { time: 96, call: { enemy: lancer, x: 170 } }
  - { time: 100, wind: [-80, 0] }
  - { time: 101, call: { enemy: lancer, x: 170, mirror: true } }
  - { time: 104, call: { enemy: dart, routine: loop, x: -40, y: 200, count: 8, every: 0.22, mirror: true } }
  - { time: 108, wind: [0, 0], keep: 0 }

  # Both kinds of fire together, with the lights out.
  - { time: 108, dark: 0.92, voice: The Landlord, say: "The lights are on a meter. I see that nobody has put anything in." }
  - { time: 109, checkpoint: Both at once, call: { enemy: carousel, x: 360 } }
  - { time: 111, call: { enemy: lancer, x: 130, plating: [10, 25, 25, 50], mirror: both } }
  - { time: 116, call: { enemy: dart, x: 60, count: 5, every: 0.25, offset: [50, 0], mirror: both } }
  - { time: 119, call: { enemy: gunship, x: 170 } }
  - { time: 122, call: { enemy: sweeper, routine: swoop, x: 100, count: [3, 4, 6, 6], every: 0.3, mirror: true } }
  - { time: 127, call: { enemy: gunship, x: 170, plating: [15, 50, 50, 80], mirror: true, drop: ammo } }
  - { time: 130, call: { enemy: sweeper, routine: swoop, x: 100, count: [3, 4, 6, 6], every: 0.3 } }
  - { time: 134, dark: 0, say: "Weave left and right in time with the whirl, and the load runs hot. Gold scores double." }
  - { time: 136, call: { enemy: carousel, x: 200 } }
  - { time: 139, call: { enemy: carousel, x: 200, mirror: true } }
  - { time: 142, call: { enemy: sweeper, routine: march, x: 360, count: [3, 3, 5, 5], every: 0.25, offset: [-70, 0], mirror: both } }
  - { time: 144, call: { enemy: mule, x: -50, y: 180, drop: repair } }
  - { time: 145, await: clear }

  - { time: 145.5, say: "The Lockmaster. Its guns come off. Give them back, hard." }
  - { time: 147, call: { enemy: lockmaster, x: 360 }, await: boss }
  - { time: 149, say: "The picket is open. Take her down." }
  - { time: 151, end: true }
