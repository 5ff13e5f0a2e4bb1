# Stage 2. The idea: what you shoot breaks into something else, so choose when and where, or catch it whole.
# Ice, mines and shells are each met alone, the midboss joins them, and then the picket's ships hide among them.
stage: 1
name: The Shoals
scenery: shoals
scroll: 90
salvage: true
power: 3

timeline:
  # Ice. One berg to try it on, a pair, and then a stream from each side.
  - { time: 0.5, say: "Shoot the ice here, and it splinters. Catch it with {tow}, and it stays whole." }
  - { time: 0.5, call: { enemy: berg, routine: berg-shelter, x: 360 } }
  - { time: 2.5, call: { enemy: berg, routine: berg-shelter, x: 190, mirror: both } }
  - { time: 4, call: { enemy: sweeper, routine: swoop, x: 100, count: 6, every: 0.3 } }
  - { time: 6, call: { enemy: berg, routine: berg-slant, x: 40, count: 4, every: 0.7 } }
  - { time: 9.5, call: { enemy: berg, routine: berg-slant, x: 40, count: 4, every: 0.7, mirror: true } }
  - { time: 11, call: { enemy: sweeper, routine: swoop, x: 100, count: 6, every: 0.3, mirror: true } }

  # Mines. An arrowhead, the sowers that lay them, and a wreath round the ammunition.
  - { time: 14, say: "Urchins burst when shot, or when you come close. On the line, they are yours." }
  - { time: 14, call: { enemy: urchin, x: 360 } }
  - { time: 15, call: { enemy: urchin, x: 270, count: 3, every: 0.7, offset: [-90, 0], mirror: both } }
  - { time: 18, call: { enemy: sower, x: 60 } }
  - { time: 21.5, call: { enemy: sower, x: 60, mirror: true } }
  - { time: 24, call: { enemy: urchin, routine: urchin-wreath, x: 360, y: -160, count: 6, fan: 60 } }
  - { time: 25.2, call: { enemy: berg, routine: berg-wreathed, x: 360, y: -140, drop: ammo } }
  - { time: 27, call: { enemy: dart, x: 70, count: 4, every: 0.3, mirror: both } }

  # Shells. One mortar in the open, then one behind ice on each side.
  - { time: 30.5, checkpoint: The mortars, call: { enemy: mortar, x: 360, plating: [10, 25, 25, 50] } }
  - { time: 33, call: { enemy: berg, routine: berg-shelter, x: 110, count: 2, offset: [100, 0] } }
  - { time: 33.8, call: { enemy: mortar, x: 160 } }
  - { time: 35, call: { enemy: sweeper, routine: glide, x: 140, count: 6, every: 0.3, mirror: true } }
  - { time: 36.5, call: { enemy: berg, routine: berg-shelter, x: 110, count: 2, offset: [100, 0], mirror: true } }
  - { time: 37.3, call: { enemy: mortar, x: 160, mirror: true } }

  # Blasting. A line of charges goes off from left to right, and another from right to left.
  - { time: 41, voice: The Landlord, say: "Blasting is in progress. Visitors are asked to stand somewhere else." }
  - { time: 42, call: { enemy: urchin, routine: urchin-charge, x: 60, count: 6, every: 0.22, offset: [120, 0] } }
  - { time: 45, call: { enemy: urchin, routine: urchin-charge, x: 60, count: 6, every: 0.22, offset: [120, 0], mirror: true } }

  # The channel to the moonlet: banks of ice that close in, and mortars at the far end.
  - { time: 47, call: { enemy: berg, routine: berg-rush, x: 60, count: 5, every: 0.55, offset: [45, 0], mirror: both } }
  - { time: 48, landmark: split-moonlet }
  - { time: 49, call: { enemy: mortar, x: 360, plating: [15, 50, 50, 80] } }
  - { time: 51.5, call: { enemy: mortar, routine: mortar-walk, x: -40, y: 70 } }
  - { time: 53, call: { enemy: berg-mined, routine: berg-shelter, x: 360, drop: bomb } }
  - { time: 54.5, call: { enemy: mortar, routine: mortar-walk, x: -40, y: 70, mirror: true } }

  # The split moonlet, and what split it.
  - { time: 59, scroll: 10, say: "That was one moon last year. Here is what happened to it." }
  - { time: 60.5, call: { enemy: dredger, x: 360, plating: [15, 80, 80, 100], drop: repair }, await: boss }
  - { time: 61, scroll: 150 }

  # A rest, over the ore train. Its mules run along the rails.
  - { time: 61.5, checkpoint: The ore train, landmark: ore-train }
  - { time: 62, call: { enemy: mule, x: -50, y: 180, drop: power } }
  - { time: 63, call: { enemy: floe, routine: floe-stream, x: 120, count: 7, every: 0.3, offset: [80, 0] } }
  - { time: 66.5, scroll: 70, say: "Ore train. Nine hundred tonnes of ice, and one crate addressed to Okoro." }
  - { time: 67, call: { enemy: mule, routine: floe-stream, x: -50, y: 400, heading: -17, count: 4, every: 0.6, drop: ammo } }
  - { time: 71, call: { enemy: sweeper, routine: glide, x: 140, count: 6, every: 0.3, mirror: true } }
  - { time: 73.5, voice: The Landlord, say: "Dr Okoro's post is being held for her. She has not been up to collect it." }

  # The picket's ships take cover: lancers behind mined ice, then a carousel in a wreath.
  - { time: 75, scroll: 110, call: { enemy: berg-mined, routine: berg-shelter, x: 200, mirror: both } }
  - { time: 76, call: { enemy: lancer, x: 200, plating: [10, 25, 25, 50], mirror: both } }
  - { time: 79, call: { enemy: sower, routine: sower-slant, x: -40, y: 40, mirror: true } }
  - { time: 81, call: { enemy: urchin, routine: urchin-wreath, x: 230, y: -160, count: 6, fan: 60 } }
  - { time: 82.4, call: { enemy: carousel, x: 230 } }
  - { time: 85.5, call: { enemy: mortar, x: 560 } }
  - { time: 88, call: { enemy: dart, x: 420, count: 6, every: 0.25, offset: [45, 0] } }

  # The avalanche: a slingshot, in which the ring wheels by. Rows of ice, with a way through that winds from side to side; or shoot one, and take what comes.
  - { time: 90, checkpoint: The avalanche, scroll: 900, roll: -14, gravity: [130, 0], say: "Slingshot. She will pull to starboard, and so will the view." }
  - { time: 91, call: { routine: berg-rush, row: "berg berg berg . . berg berg" } }
  - { time: 92.6, call: { routine: berg-rush, row: "berg . . berg berg-mined berg berg" } }
  - { time: 94.2, call: { routine: berg-rush, row: "berg berg . . berg berg berg" } }
  - { time: 95, call: { enemy: mortar, routine: mortar-walk, x: -40, y: 70 } }
  - { time: 95.8, call: { routine: berg-rush, row: "berg berg berg berg-mined . . berg" } }
  - { time: 97.4, call: { routine: berg-rush, row: "berg berg berg berg berg . ." } }
  - { time: 98, call: { enemy: mortar, routine: mortar-walk, x: -40, y: 70, mirror: true } }
  - { time: 99, call: { routine: berg-rush, row: "berg berg berg-mined . . berg-mined berg" } }
  - { time: 101, scroll: 100, roll: 0, gravity: [0, 0] }

  # The quarry: plated mortars, and a drift of mines to open them with.
  - { time: 103, checkpoint: The quarry, call: { enemy: urchin, x: 120, count: 5, every: 2.4, offset: [120, 0] } }
  - { time: 104, call: { enemy: mortar, x: 280, plating: [15, 50, 50, 80], mirror: both } }
  - { time: 107, call: { enemy: floe, routine: floe-stream, x: 620, count: 5, every: 0.4, offset: [-40, 0] } }
  - { time: 110, call: { enemy: berg-mined, routine: berg-rush, x: 360 } }
  - { time: 111, call: { enemy: mortar, x: 130, plating: [10, 25, 25, 50], mirror: both } }
  - { time: 114, call: { enemy: sweeper, routine: swoop, x: 100, count: 5, every: 0.3 } }

  # Cross-stitch. Two sowers cross over, and darts tempt the player to fire into their work.
  - { time: 118, call: { enemy: sower, routine: sower-slant, x: -40, y: 40, mirror: both } }
  - { time: 120, call: { enemy: dart, x: 300, count: 5, every: 0.3, offset: [-55, 0], mirror: both } }
  - { time: 123, call: { enemy: sweeper, routine: swoop, x: 100, count: 6, every: 0.3, mirror: true } }

  # The icebreaker: a gunship behind a prow of bergs, with a mortar on each quarter.
  - { time: 126, checkpoint: The icebreaker, call: { enemy: berg, routine: berg-shelter, x: 360 } }
  - { time: 126.3, call: { enemy: berg, routine: berg-shelter, x: 260, y: -110, mirror: both } }
  - { time: 127, call: { enemy: gunship, x: 330, plating: [15, 50, 50, 80], drop: ammo } }
  - { time: 130, call: { enemy: mortar, x: 90 } }
  - { time: 133.5, call: { enemy: mortar, x: 90, mirror: true } }
  - { time: 135, call: { enemy: sweeper, routine: loop, x: -40, y: 150, count: 7, every: 0.28 } }

  # The last blast: a fan of charges, and then a line from each side.
  - { time: 137, call: { enemy: urchin, routine: urchin-charge, x: 360, count: 5, every: 0.15, heading: 40, fan: 25 } }
  - { time: 140, call: { enemy: urchin, routine: urchin-charge, x: 50, count: 4, every: 0.3, offset: [85, -30], mirror: both } }
  - { time: 142, call: { enemy: mule, x: -50, y: 180, mirror: true, drop: repair } }
  - { time: 144, await: clear }

  - { time: 144.5, scroll: 420, voice: The Landlord, say: "The grounds are raked daily. I do apologise: you are on the grounds." }
  - { time: 146, call: { enemy: harrow, x: 360 }, await: boss }
  - { time: 148, say: "The ring is behind you. Mind your eyes: it is nearly dawn." }
  - { time: 150, end: true }
