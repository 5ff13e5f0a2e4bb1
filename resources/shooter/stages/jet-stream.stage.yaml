# Stage 4. The idea: the wind carries the ship, and seeds with it, but not heavy shots.
# To ride it is to be safe from the one kind and swept into the other. Strong winds rise and turn by steps.
stage: 1
name: The Jet Stream
scenery: jetstream
scroll: 240
salvage: true
tempo: [1, 1.26, 1.22, 1.15]
power: 4

timeline:
  # Threads. They hang straight in still air, then lean one way, then the other.
  - { time: 0.5, call: { row: . kite . kite . kite . } }
  - { time: 2, say: "Wind ahead. It carries you, and the seeds with you. Heavy shot flies straight." }
  - { time: 3, wind: [40, 0] }
  - { time: 3.5, call: { enemy: kite, x: 50, count: 4, every: 0.25, offset: [110, 0] } }
  - { time: 4, wind: [75, 0] }
  - { time: 6, call: { enemy: kite, routine: kite-cross, x: -30, y: 90, count: 5, every: 0.45 } }
  - { time: 9, wind: [0, 0] }
  - { time: 9.5, wind: [-75, 0], call: { enemy: kite, x: 50, count: 5, every: 0.25, offset: [110, 0], mirror: true } }
  - { time: 12, call: { enemy: kite, routine: kite-cross, x: -30, y: 90, count: 5, every: 0.45, mirror: true } }

  # Thistles stand to windward, and their down crosses the field.
  - { time: 15, call: { enemy: thistle, x: 600 } }
  - { time: 16.5, call: { enemy: thistle, x: 420 } }
  - { time: 17.5, call: { enemy: kite, routine: kite-tack, x: 240, count: 5, every: 0.35 } }
  - { time: 20, wind: [0, 0] }
  - { time: 20.5, wind: [75, 0], call: { enemy: thistle, x: 90, count: 3, every: 1.2, offset: [150, 0], drop: ammo } }
  - { time: 23, call: { enemy: kite, routine: kite-tack, x: 240, count: 5, every: 0.35, mirror: true } }

  # Skuas: one, a pair, and then a rake whose gaps must be held against the wind.
  - { time: 26, say: "Skuas. They show you the line first. A load on your nose will stop one dead." }
  - { time: 26.5, call: { enemy: skua, x: 600 } }
  - { time: 28, call: { enemy: skua, x: 100, mirror: both } }
  - { time: 28.5, call: { enemy: kite, routine: kite-dip, x: 80, count: 6, every: 0.3, offset: [40, 0] } }
  - { time: 31, call: { row: skua . skua . skua . skua ., routine: skua-rake } }
  - { time: 33, call: { row: . skua . skua . skua . skua, routine: skua-rake } }
  - { time: 34, wind: [0, 0] }

  # The washing line: a blimp behind a row of kites, in a wind that swings every three seconds.
  - { time: 35, checkpoint: The washing line, call: { enemy: blimp, x: 360, plating: [15, 50, 50, 80], drop: bomb } }
  - { time: 36, wind: [-75, 0], call: { row: kite kite . . . kite kite } }
  - { time: 38.5, wind: [0, 0] }
  - { time: 39, wind: [75, 0], call: { enemy: kite, routine: kite-cross, x: -30, y: 110, count: 6, every: 0.4 } }
  - { time: 41.5, wind: [0, 0] }
  - { time: 42, wind: [-75, 0], call: { row: kite . . kite . . kite } }
  - { time: 43, call: { enemy: skua, x: 90, count: [1, 3, 4, 5], every: 0.5, offset: [60, 0], mirror: true } }
  - { time: 44.5, wind: [0, 0] }

  # The thermal: a bed of thistles whose down hangs in the updraught, and falls all at once when it fails.
  - { time: 45, wind: [0, -50], call: { row: thistle . thistle . thistle } }
  - { time: 46, call: { enemy: thistle, x: 215, count: [0, 1, 1, 1], mirror: both } }
  - { time: 47, wind: [0, -110] }
  - { time: 48, call: { enemy: skua, routine: skua-slash, x: 50, count: [1, 1, 2, 3], every: 0.4, offset: [110, 0], mirror: both } }
  - { time: 50.5, wind: [0, -40] }
  - { time: 51, wind: [0, 0] }
  - { time: 52.5, call: { enemy: kite, routine: kite-dip, x: 70, count: [2, 3, 4, 4], every: 0.3, offset: [50, 0], mirror: both } }

  # The weather station, and the vane on its roof.
  - { time: 53, landmark: weather-station }
  - { time: 54.5, wind: [0, 0], voice: The Landlord, say: "Ms Okoro asked for fresh air. I have had some laid on. Do mind the vane." }
  - { time: 55.9, scroll: 12 }
  - { time: 57, call: { enemy: weathercock, x: 360, plating: [15, 80, 80, 100], drop: ammo }, await: boss }
  - { time: 57.1, wind: [0, 0], scroll: 300 }

  # The eyewall: a whiteout, and the hardest wind yet, with everything in it going one way.
  - { time: 58.5, checkpoint: The eyewall, fog: 1, wind: [70, 0], call: { enemy: kite, routine: kite-cross, x: -30, y: 70, count: [4, 5, 7, 8], every: 0.4, offset: [0, 16] } }
  - { time: 59.5, wind: [150, 0], call: { enemy: thistle, x: 50, count: 2, every: 1, offset: [160, 0] } }
  - { time: 61, call: { enemy: skua, routine: skua-slash, x: 40, count: [2, 4, 5, 6], every: 0.4, offset: [90, 0] } }
  - { time: 62, call: { enemy: kite, routine: kite-dip, x: 40, count: [3, 4, 5, 5], every: 0.2, offset: [70, 0] } }

  # The eye. Dead calm, and kites with nothing to fly on.
  - { time: 65.5, landmark: storm-eye }
  - { time: 67.3, scroll: 30, fog: 0 }
  - { time: 68, wind: [70, 0] }
  - { time: 68.5, wind: [0, 0] }
  - { time: 69, say: "The eye. Lindqvist dropped a sonde here, and it is still sending. Breathe." }
  - { time: 69, call: { enemy: kite, routine: kite-becalmed, x: 150, count: 10, every: 0.3, drop: ammo } }
  - { time: 71, call: { enemy: mule, x: -50, y: 180, mirror: true, drop: power } }
  - { time: 73, call: { enemy: kite, routine: kite-becalmed, x: 150, count: 10, every: 0.25, mirror: true } }
  - { time: 77, scroll: 300, say: "Far wall coming up. It blows the other way, and the picket has followed you in." }

  # The far wall. Lancers aim true through leaning threads.
  - { time: 78, checkpoint: The far wall, fog: 0.8, wind: [-70, 0], call: { enemy: kite, routine: kite-cross, x: -30, y: 70, count: [4, 5, 7, 8], every: 0.4, offset: [0, 16], mirror: true } }
  - { time: 79, wind: [-140, 0], call: { enemy: thistle, x: 50, count: 2, every: 1.4, offset: [100, 0], mirror: true } }
  - { time: 80.5, call: { enemy: lancer, x: 200 } }
  - { time: 83, call: { enemy: kite, x: 40, count: [2, 3, 4, 5], every: 0.2, offset: [130, 0], mirror: true } }
  - { time: 84, call: { enemy: lancer, x: 520, plating: [10, 25, 25, 50] } }
  - { time: 85, call: { enemy: skua, routine: skua-slash, x: 40, count: [2, 4, 5, 6], every: 0.4, offset: [90, 0], mirror: true } }
  - { time: 87, fog: 0, wind: [-60, 0], scroll: 240 }

  # A carousel's spiral ignores the wind, while thistledown blows through it.
  - { time: 88, wind: [0, 0], call: { enemy: carousel, x: 360 } }
  - { time: 88.5, wind: [80, 0], call: { enemy: thistle, x: 110 } }
  - { time: 91, call: { enemy: kite, routine: kite-tack, x: 100, count: 6, every: 0.3 } }
  - { time: 92.5, call: { enemy: carousel, x: 540, count: [0, 1, 1, 1] } }
  - { time: 94, call: { enemy: dart, x: 80, count: [3, 4, 6, 8], every: 0.25, offset: [50, 0] } }
  - { time: 95, wind: [0, 0] }

  # The barrage: plated balloons, among thistles whose wrecks go off like mines.
  - { time: 96, checkpoint: The barrage, wind: [-60, 0], call: { enemy: thistle, x: 560, count: 2, every: 1.2, offset: [-150, 0] } }
  - { time: 97.5, call: { enemy: blimp, x: 300, plating: [15, 50, 50, 80] } }
  - { time: 100, call: { enemy: kite, routine: kite-cross, x: -30, y: 100, count: [3, 5, 6, 7], every: 0.4, mirror: true } }
  - { time: 103, wind: [60, 0], call: { enemy: thistle, x: 130, count: 2, every: 1.2, offset: [150, 0] } }
  - { time: 104, call: { enemy: blimp, x: 520, plating: [15, 50, 50, 80] } }
  - { time: 106, call: { enemy: skua, x: 100, mirror: both } }

  # The harrying: a rake from the left, a rake from the right, and a cross, all in a headwind.
  - { time: 111, checkpoint: The harrying, wind: [0, 45], call: { enemy: skua, routine: skua-rake, x: 50, count: 6, every: 0.2, offset: [120, 0] } }
  - { time: 112, call: { enemy: kite, routine: kite-dip, x: 80, count: [3, 4, 6, 6], every: 0.3, offset: [40, 0], mirror: true } }
  - { time: 113.5, call: { enemy: skua, routine: skua-rake, x: 50, count: 6, every: 0.2, offset: [120, 0], mirror: true } }
  - { time: 114.5, call: { enemy: kite, routine: kite-dip, x: 80, count: [3, 4, 6, 6], every: 0.3, offset: [40, 0] } }
  - { time: 116.5, call: { enemy: skua, routine: skua-slash, x: 50, count: [1, 2, 3, 3], every: 0.3, offset: [120, 0], mirror: both } }

  # The grain convoy: a blimp to windward, a gunship, and a blimp on the other tack.
  - { time: 118, wind: [0, 0], call: { enemy: blimp, x: 170 } }
  - { time: 119, wind: [85, 0] }
  - { time: 120.5, call: { enemy: kite, routine: kite-cross, x: -30, y: 100, count: [3, 5, 6, 7], every: 0.4 } }
  - { time: 122.5, call: { enemy: gunship, x: 330, plating: [15, 50, 50, 80], drop: ammo } }
  - { time: 125, call: { enemy: kite, x: 90, mirror: both } }
  - { time: 127, wind: [0, 0] }
  - { time: 128, wind: [-85, 0], call: { enemy: blimp, x: 170, mirror: true } }
  - { time: 131, call: { enemy: kite, routine: kite-cross, x: -30, y: 100, count: [3, 4, 6, 7], every: 0.4, mirror: true } }
  - { time: 134, call: { enemy: skua, x: 80, count: [1, 2, 4, 5], every: 0.5, offset: [60, 0] } }
  - { time: 136, wind: [-40, 0], call: { enemy: mule, x: -50, y: 180, count: [1, 0, 0, 0], drop: repair } }
  - { time: 136, call: { enemy: mule, x: -50, y: 180, count: [0, 1, 1, 1], drop: bomb } }
  - { time: 137, await: clear }

  - { time: 137.5, wind: [0, 0], scroll: 150, say: "That is no weather. That is the Miller, and it has been blowing all of this." }
  - { time: 139.5, call: { enemy: miller, x: 360 }, await: boss }
  - { time: 139.6, wind: [0, 0], scroll: 110 }
  - { time: 141, voice: The Landlord, say: "That creature was all that held you up. Do watch your step." }
  - { time: 143.5, end: true }
