# Stage 3. The idea: every laser shows its line first, so read the line and move before it burns.
# Lines that aim, lines that stand and lines that turn are each met alone, and then laid over the picket's shots.
stage: 1
name: The Lighthouse
scenery: lighthouse
scroll: 80
power: 3

timeline:
  # One line, then two, with nothing else to think about.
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
  - { time: 34.5, call: { enemy: beacon, x: 360 } }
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
  - { time: 59, call: { enemy: heliograph, x: 360, drop: repair }, await: boss }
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

  # The steeplechase: ranks of hurdles at speed, with lancers firing down the gaps.
  - { time: 81, checkpoint: The steeplechase, scroll: 150, call: { row: pylon . pylon . pylon, routine: pylon-hurdle } }
  - { time: 82.8, call: { row: . pylon . pylon ., routine: pylon-hurdle } }
  - { time: 83.5, call: { enemy: lancer, x: 130 } }
  - { time: 84.6, call: { row: pylon . pylon . pylon, routine: pylon-hurdle } }
  - { time: 86.4, call: { row: . pylon . pylon ., routine: pylon-hurdle } }
  - { time: 87, call: { enemy: lancer, x: 130, mirror: true } }
  - { time: 88.2, call: { row: pylon . pylon . pylon, routine: pylon-hurdle } }

  # The searchlights: one from each side in turn, and a gunship in the dark between them.
  - { time: 92, scroll: 80, call: { enemy: beacon, routine: beacon-search, x: 230 } }
  - { time: 93, call: { enemy: gunship, x: 320, drop: ammo } }
  - { time: 94.5, call: { enemy: beacon, routine: beacon-search, x: 230, mirror: true } }
  - { time: 98, call: { enemy: dart, routine: loop, x: -40, y: 200, count: 8, every: 0.22 } }

  # The turnstiles, and a wall of shields behind them.
  - { time: 103, checkpoint: The turnstiles, call: { enemy: pylon, routine: pylon-turnstile, x: 150, count: [1, 1, 2, 2], every: 3.6, mirror: both } }
  - { time: 104.8, call: { enemy: pylon, routine: pylon-turnstile, x: 360 } }
  - { time: 107, call: { enemy: aegis, x: 170, count: [2, 3, 3, 3], every: 1, offset: [190, 0] } }
  - { time: 111, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28, mirror: true } }

  # Every lamp at once: the clock, the fences and the firing squad.
  - { time: 116, call: { enemy: beacon, x: 360 } }
  - { time: 117, call: { enemy: marksman, routine: marksman-volley, x: 80, count: [3, 6, 6, 6], every: 0.45, offset: [105, 0], mirror: true } }
  - { time: 120, call: { enemy: pylon, x: 30 } }
  - { time: 121, call: { enemy: marksman, routine: marksman-volley, x: 80, count: [3, 6, 6, 6], every: 0.45, offset: [105, 0] } }
  - { time: 122, call: { enemy: pylon, x: 30, mirror: true } }
  - { time: 124, call: { enemy: mule, x: -50, y: 180, drop: repair } }
  - { time: 125, await: clear }

  - { time: 125.5, scroll: 40, say: "The Lamplighter. It aims with those mirrors. Seven years' bad luck apiece." }
  - { time: 127, call: { enemy: lamplighter, x: 360 }, await: boss }
  - { time: 129, say: "Lights out. There is weather below you." }
  - { time: 131, end: true }
