# Stage 5. The idea: the ship is heavy, so choose a gap early, and brake before you are there.
# Nets teach it, torpedoes and tugs spoil the approach, and twice the stabilisers come back to show what was lost.
stage: 1
name: The Long Fall
scenery: longfall
scroll: 200
salvage: true
tempo: [1, 1.3, 1.26, 1.2]
power: 5

timeline:
  # Out of the storm at speed, and the stabilisers fail. The ship spins, with nothing but harmless ribbons in the way.
  - { time: 0.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.14, mirror: both } }
  - { time: 4, handling: heavy, roll: 50, scroll: 90, say: "Stabilisers gone. She will slide now: pick your gap early, and brake before it." }
  - { time: 4.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, drop: power } }
  - { time: 6.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }

  - { time: 8, roll: 0 }

  # The first nets: one straight ahead, and then a slalom that widens.
  - { time: 8, call: { enemy: netter, routine: netter-gate, x: 360 } }
  - { time: 11.4, call: { enemy: netter, routine: netter-gate, x: 250 } }
  - { time: 12, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16 } }
  - { time: 14.6, call: { enemy: netter, routine: netter-gate, x: 450 } }
  - { time: 15.2, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16, mirror: both } }
  - { time: 17.8, call: { enemy: netter, routine: netter-gate, x: 210 } }
  - { time: 18, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16, mirror: true } }
  - { time: 20.5, call: { enemy: mite, x: 160, count: [2, 5, 6, 7], every: 0.2, mirror: both } }

  # Anglers: a pair, a line that leads across the field, and then one in the mouth of each net.
  - { time: 23, checkpoint: The anglers, call: { enemy: angler, x: 200, mirror: both } }
  - { time: 26, call: { enemy: angler, x: 100, count: 3, every: 1.5, offset: [220, 0], drop: ammo } }
  - { time: 28, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16 } }
  - { time: 32, call: { enemy: netter, routine: netter-gate, x: 480 } }
  - { time: 33, call: { enemy: angler, x: 480 } }
  - { time: 33.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 12, every: 0.16, mirror: true } }
  - { time: 35, call: { enemy: netter, routine: netter-gate, x: 240 } }
  - { time: 36, call: { enemy: angler, x: 240 } }
  - { time: 36.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 12, every: 0.16 } }

  # Tugs: one alone, a tug of war, and one that hauls the ship away from a gap.
  - { time: 39, call: { enemy: tug, x: 360, plating: [10, 25, 25, 50] } }
  - { time: 40, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16, mirror: both } }
  - { time: 42.5, call: { enemy: tug, x: 130, mirror: both } }
  - { time: 45, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16 } }
  - { time: 49, call: { enemy: netter, routine: netter-gate, x: 250 } }
  - { time: 49.5, call: { enemy: tug, x: 620, count: [0, 1, 1, 1] } }
  - { time: 51, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }

  # The purse seine: plated netters, whose gaps lie far apart. A whirling load cuts a gap of its own.
  - { time: 53, checkpoint: The purse seine, say: "If you cannot make the gap, swing something through the net." }
  - { time: 53, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16 } }
  - { time: 55.5, call: { enemy: netter, routine: netter-gate, x: 180, plating: [10, 25, 25, 50] } }
  - { time: 57, call: { enemy: angler, x: 360 } }
  - { time: 59, call: { enemy: netter, routine: netter-gate, x: 540, plating: [10, 25, 25, 50] } }
  - { time: 60, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }
  - { time: 62.5, call: { enemy: netter, routine: netter-gate, x: 200, plating: [10, 25, 25, 50] } }

  # Hives have nested round the drowned rig.
  - { time: 67, landmark: drowned-rig }
  - { time: 67.5, call: { enemy: hive, x: 230, count: [0, 1, 1, 1] } }
  - { time: 71, call: { enemy: hive, x: 490, plating: [15, 50, 50, 80], drop: bomb } }
  - { time: 75, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16, mirror: both } }
  - { time: 78, scroll: 8, voice: The Landlord, say: "Okoro left this rig in arrears. My bailiff will take your ship on account." }
  - { time: 79, await: clear }
  - { time: 80, call: { enemy: bailiff, x: 360, plating: [15, 80, 80, 100], drop: ammo }, await: boss }

  # The stabilisers are back. A breath, and then a sprint through swarms: hooks from each side, and ranks.
  - { time: 81, checkpoint: The swarms, handling: normal, scroll: 320, say: "I have patched the stabilisers. It will not hold. Enjoy it." }
  - { time: 81.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 14, every: 0.1, mirror: both, drop: ammo } }
  - { time: 85, call: { enemy: mite, routine: mite-hook, x: 90, count: [6, 14, 16, 18], every: 0.11, offset: [12, 0] } }
  - { time: 87, call: { enemy: mite, routine: mite-hook, x: 90, count: [6, 14, 16, 18], every: 0.11, offset: [12, 0], mirror: true } }
  - { time: 89, call: { enemy: mite, routine: mite-rank, x: 340, count: [4, 8, 8, 8], every: 0.08, offset: [-42, 0], mirror: both } }

  # The swarms wheel over the leviathan, and the ship keeps pace with it for a while.
  - { time: 89, landmark: leviathan }
  - { time: 90.2, scroll: 30 }
  - { time: 91, say: "That one is not theirs. Try not to wake it." }
  - { time: 91, call: { enemy: mite, routine: mite-wheel, x: -30, y: 110, count: [9, 22, 24, 26], every: 0.12 } }
  - { time: 94, call: { enemy: mite, routine: mite-wheel, x: -30, y: 110, count: [9, 22, 24, 26], every: 0.12, mirror: true } }
  - { time: 96, call: { enemy: hive, x: 170, mirror: both } }
  - { time: 99, scroll: 320 }
  - { time: 100, call: { enemy: mite, routine: mite-rank, x: 40, count: [4, 8, 8, 8], every: 0.08, offset: [42, 0], mirror: both } }
  - { time: 102, call: { enemy: mite, routine: mite-hook, x: 60, count: [6, 12, 14, 16], every: 0.12, offset: [16, 0], mirror: both } }
  - { time: 103.5, call: { enemy: mite, routine: mite-rank, x: 340, count: [4, 8, 8, 8], every: 0.08, offset: [-42, 0], mirror: both } }

  # Heavy again, and the picket's ships have followed it down. A gunship fishes behind a net.
  - { time: 107, checkpoint: Heavy again, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, drop: ammo } }
  - { time: 107.5, scroll: 90, say: "The patch is going. Brake early." }
  - { time: 109.5, handling: heavy, roll: -22 }
  - { time: 110.5, call: { enemy: netter, routine: netter-gate, x: 300 } }
  - { time: 111.5, call: { enemy: gunship, routine: netter-escort, x: 500, plating: [15, 50, 50, 80] } }
  - { time: 114, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }
  - { time: 115, call: { enemy: sweeper, routine: glide, x: 100, count: 6, every: 0.3 } }

  # A tug hauls the ship into a carousel's spokes, from one side and then from the other.
  - { time: 117, call: { enemy: carousel, routine: tug-capstan, x: 200 } }
  - { time: 118, call: { enemy: tug, x: 110 } }
  - { time: 121, call: { enemy: carousel, routine: tug-capstan, x: 200, count: [0, 1, 1, 1], mirror: true } }
  - { time: 122, call: { enemy: tug, x: 110, mirror: true } }
  - { time: 123, call: { enemy: sweeper, routine: glide, x: 100, count: 6, every: 0.3, mirror: true } }
  - { time: 125, roll: 0, call: { enemy: angler, x: 360 } }

  # The fleet: a staircase of nets across the field and back, with a hive at the turn.
  - { time: 128, checkpoint: The fleet, call: { enemy: netter, routine: netter-gate, x: 200, count: 3, every: 1.8, offset: [150, 0] } }
  - { time: 129, call: { enemy: sweeper, routine: glide, x: 200, count: 8, every: 0.3 } }
  - { time: 132, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }
  - { time: 134.5, call: { enemy: hive, x: 480, plating: [15, 50, 50, 80] } }
  - { time: 137, call: { enemy: netter, routine: netter-gate, x: 400, count: [1, 2, 2, 2], every: 1.9, offset: [-150, 0] } }
  - { time: 140, call: { enemy: angler, x: 600, count: [0, 1, 1, 1] } }
  - { time: 142, call: { enemy: mule, x: -50, y: 180, count: [1, 0, 0, 0], drop: repair } }
  - { time: 142, call: { enemy: mule, x: -50, y: 180, count: [0, 1, 1, 1], drop: bomb } }
  - { time: 144, await: clear }

  - { time: 144.5, handling: normal, scroll: 150, say: "Stabilisers are yours for good. That island ahead is not on the chart. It is also moving." }
  - { time: 146, call: { enemy: undertow, x: 360, y: -1350 }, await: boss }
  - { time: 148, dark: 0, say: "Coast ahead, and a canyon. Lindqvist's beacon is at the end of it." }
  - { time: 151, end: true }
