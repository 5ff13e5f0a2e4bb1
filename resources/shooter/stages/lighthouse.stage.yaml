# Stage 3. The idea: every laser shows its line first, so read the line and move before it burns.
# Lines that aim, lines that stand and lines that turn are each met alone, and then laid over the picket's shots.
stage: 1
name: The Lighthouse
scenery: lighthouse
scroll: 80
salvage: true
tempo: [1, 1.06, 1.06, 1.05]
power: 3

timeline:
  # One line, then two, on the night side. The sun comes up over the first 20 seconds.
  - { time: 0, dark: 0.85 }
  - { time: 9, dark: 0.55 }
  - { time: 15, dark: 0.25 }
  - { time: 20, dark: 0 }
  - { time: 7, say: "Their wrecks are mirrors. Hold one on your nose with {focus}, and stand in the light." }
  - { time: 0.5, say: "A thin line is a promise. Be off it before it burns." }
  - { time: 1.5, call: { enemy: marksman, x: 170 } }
  - { time: 3, call: { enemy: mule, x: -50, y: 180, drop: power } }
  - { time: 4, call: { enemy: marksman, x: 110, mirror: both } }
  - { time: 5.5, call: { enemy: sweeper, routine: glide, x: 200, count: 6, every: 0.25, mirror: true } }

  # The firing squad: a rank that shoots in turn, from the left and then from the right. Keep walking.
  - { time: 8, call: { enemy: marksman, routine: marksman-volley, x: 80, count: [4, 6, 6, 6], every: 0.4, offset: [105, 0] } }
  - { time: 10.5, call: { enemy: dart, routine: swoop, x: 100, count: 6, every: 0.25 } }
  - { time: 12, call: { enemy: marksman, routine: marksman-volley, x: 80, count: [4, 6, 6, 6], every: 0.4, offset: [105, 0], mirror: true } }

  # The blind: two ranks of slats that open and shut in turn.
  - { time: 16, call: { row: marksman . marksman . marksman . marksman . marksman, routine: marksman-slat } }
  - { time: 17.6, call: { row: . marksman . marksman . marksman . marksman ., routine: marksman-slat } }
  - { time: 18.5, call: { enemy: sweeper, routine: loop, x: -40, y: 220, count: 7, every: 0.25 } }
  - { time: 20, call: { enemy: dart, x: 300, count: [3, 5, 6, 8], every: 0.3, offset: [24, 0], drop: ammo } }

  # The slalom: fences from alternate sides, with marksmen watching the gaps.
  - { time: 22, checkpoint: The slalom, say: "Fences. Go round the end, or shoot the post." }
  - { time: 22, call: { enemy: pylon, x: 30, count: 2, every: 4 } }
  - { time: 24, call: { enemy: pylon, x: 30, count: [1, 1, 2, 2], every: 4, mirror: true } }
  - { time: 25, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3 } }
  - { time: 28, call: { enemy: marksman, x: 280, mirror: both } }
  - { time: 30, call: { enemy: sweeper, routine: swoop, x: 120, count: 6, every: 0.3, mirror: true } }
  - { time: 31, call: { enemy: marksman, routine: marksman-volley, x: 150, count: [3, 5, 5, 5], every: 0.3, offset: [105, 0] } }

  # The clock: one beacon, and then two whose hands mesh like gears.
  - { time: 34.5, call: { enemy: beacon, x: 360, plating: [10, 25, 25, 50] } }
  - { time: 36, call: { enemy: dart, routine: swoop, x: 80, count: 4, every: 0.3, mirror: both } }
  - { time: 40, call: { enemy: beacon, x: 150, mirror: both } }
  - { time: 42, call: { enemy: sweeper, routine: march, x: 290, count: 3, every: 0.3, offset: [70, 0] } }

  # The lens's guard: one shield, and then a pair.
  - { time: 45, landmark: great-lens }
  - { time: 46.5, say: "That shield has to swing aside for the gun. So that is when you shoot." }
  - { time: 47, call: { enemy: aegis, x: 360 } }
  - { time: 50, call: { enemy: aegis, x: 210, mirror: both, drop: bomb } }
  - { time: 53, call: { enemy: marksman, routine: marksman-volley, x: 70, mirror: both } }
  - { time: 54.5, call: { enemy: dart, x: 320, count: 5, every: 0.3, offset: [20, 0] } }

  # The great lens, and its signaller.
  - { time: 58, scroll: 4, voice: The Landlord, say: "I did signal. Perhaps you would like it repeated, more brightly." }
  - { time: 59, call: { enemy: heliograph, x: 360, plating: [15, 80, 80, 100], drop: repair }, await: boss }
  - { time: 60, scroll: 100 }

  # A rest, while the mirror that the survey broke comes into view.
  - { time: 61, checkpoint: The cracked mirror, call: { enemy: sweeper, routine: glide, x: 100, count: 8, every: 0.3 } }
  - { time: 62, landmark: cracked-mirror }
  - { time: 63, call: { enemy: mule, x: -50, y: 180, mirror: true, drop: ammo } }
  - { time: 65, say: "Someone cracked that mirror to flash a message. It says OKORO, and DOWN." }
  - { time: 65, call: { enemy: sweeper, routine: glide, x: 100, count: 8, every: 0.3, mirror: true } }

  # The cracks: over the mirror, trellis upon trellis, with a carousel turning among them.
  - { time: 68, call: { enemy: marksman, routine: marksman-trellis, x: 50, count: [2, 3, 4, 4], offset: [90, 0], mirror: both } }
  - { time: 70, scroll: 50, call: { enemy: carousel, x: 360 } }
  - { time: 73, voice: The Landlord, say: "The breakage has been added to the tenants' account." }
  - { time: 75, call: { enemy: marksman, routine: marksman-trellis, x: 70, count: [2, 2, 3, 3], offset: [120, 0], mirror: both } }
  - { time: 76.5, call: { enemy: dart, routine: swoop, x: 80, count: [2, 4, 5, 6], every: 0.3, mirror: both } }
  - { time: 79, call: { enemy: marksman, x: 250, mirror: both } }

  # The hall of mirrors: plated marksmen, who are soonest shot with their own light.
  - { time: 81, checkpoint: The hall of mirrors, call: { enemy: marksman, routine: marksman-volley, x: 300, mirror: both } }
  - { time: 83, call: { enemy: marksman, x: 120, count: 3, every: 0.9, offset: [240, 0], plating: [10, 25, 25, 50] } }
  - { time: 87, call: { enemy: marksman, routine: marksman-volley, x: 220, mirror: both } }
  - { time: 89, call: { enemy: beacon, routine: beacon-search, x: 360, plating: [15, 50, 50, 80] } }
  - { time: 91, call: { enemy: marksman, x: 100, plating: [10, 25, 25, 50], mirror: both } }

  # The steeplechase: ranks of hurdles at speed, with lancers firing down the gaps.
  - { time: 96, checkpoint: The steeplechase, scroll: 150, call: { row: pylon . pylon . pylon, routine: pylon-hurdle } }
  - { time: 97.8, call: { row: . pylon . pylon ., routine: pylon-hurdle } }
  - { time: 98.5, call: { enemy: lancer, x: 130 } }
  - { time: 99.6, call: { row: pylon . pylon . pylon, routine: pylon-hurdle } }
  - { time: 101.4, call: { row: . pylon . pylon ., routine: pylon-hurdle } }
  - { time: 102, call: { enemy: lancer, x: 130, mirror: true } }
  - { time: 103.2, call: { row: pylon . pylon . pylon, routine: pylon-hurdle } }

  # The eclipse: a mirror is turned across the sun. A searchlight comes from each side in turn, and a gunship in the dark between them.
  - { time: 107, scroll: 80, dark: 0.9, call: { enemy: beacon, routine: beacon-search, x: 230 } }
  - { time: 108, call: { enemy: gunship, x: 320, plating: [15, 50, 50, 80], drop: ammo } }
  - { time: 109.5, call: { enemy: beacon, routine: beacon-search, x: 230, mirror: true } }
  - { time: 113, call: { enemy: dart, routine: loop, x: -40, y: 200, count: 8, every: 0.22 } }

  # The turnstiles, and a wall of shields behind them.
  - { time: 118, checkpoint: The turnstiles, dark: 0, call: { enemy: pylon, routine: pylon-turnstile, x: 150, count: [1, 1, 2, 2], every: 3.6, mirror: both } }
  - { time: 119.8, call: { enemy: pylon, routine: pylon-turnstile, x: 360 } }
  - { time: 122, call: { enemy: aegis, x: 170, count: [2, 3, 3, 3], every: 1, offset: [190, 0] } }
  - { time: 126, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28, mirror: true } }

  # Every lamp at once: the clock, the fences and the firing squad.
  - { time: 131, call: { enemy: beacon, x: 360, plating: [15, 50, 50, 80] } }
  - { time: 132, call: { enemy: marksman, routine: marksman-volley, x: 80, count: [3, 6, 6, 6], every: 0.45, offset: [105, 0], mirror: true } }
  - { time: 135, call: { enemy: pylon, x: 30 } }
  - { time: 136, call: { enemy: marksman, routine: marksman-volley, x: 80, count: [3, 6, 6, 6], every: 0.45, offset: [105, 0] } }
  - { time: 137, call: { enemy: pylon, x: 30, mirror: true } }
  - { time: 139, call: { enemy: mule, x: -50, y: 180, drop: repair } }
  - { time: 140, await: clear }

  - { time: 140.5, scroll: 40, say: "The Lamplighter. Those prisms come off. Seven years' bad luck apiece, for somebody." }
  - { time: 142, call: { enemy: lamplighter, x: 360 }, await: boss }
  - { time: 144, dark: 0, say: "Lights out. There is weather below you." }
  - { time: 146, end: true }
