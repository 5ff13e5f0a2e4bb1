# Stage 5. The idea: the ship is heavy, so choose a gap early, and brake before you are there.
# Nets teach it, torpedoes and tugs spoil the approach, and twice the stabilisers come back to show what was lost.
stage: 1
name: The Long Fall
scenery: longfall
scroll: 200
power: 5

timeline:
  # Out of the storm at speed, and the stabilisers fail with nothing but harmless ribbons in the way.
  - { time: 0.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.14, mirror: both } }
  - { time: 4, handling: heavy, scroll: 90, say: "Stabilisers gone. She will slide now: pick your gap early, and brake before it." }
  - { time: 4.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, drop: power } }
  - { time: 6.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }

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
  - { time: 39, call: { enemy: tug, x: 360 } }
  - { time: 40, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16, mirror: both } }
  - { time: 42.5, call: { enemy: tug, x: 130, mirror: both } }
  - { time: 45, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16 } }
  - { time: 49, call: { enemy: netter, routine: netter-gate, x: 250 } }
  - { time: 49.5, call: { enemy: tug, x: 620, count: [0, 1, 1, 1] } }
  - { time: 51, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }

  # Hives have nested round the drowned rig.
  - { time: 53, landmark: drowned-rig }
  - { time: 53.5, call: { enemy: hive, x: 230, count: [0, 1, 1, 1] } }
  - { time: 57, call: { enemy: hive, x: 490, drop: bomb } }
  - { time: 61, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 8, every: 0.16, mirror: both } }
  - { time: 64, scroll: 8, voice: The Landlord, say: "Okoro left this rig in arrears. My bailiff will take your ship on account." }
  - { time: 65, await: clear }
  - { time: 66, call: { enemy: bailiff, x: 360, drop: repair }, await: boss }

  # The stabilisers are back. A breath, and then a sprint through swarms: hooks from each side, and ranks.
  - { time: 67, checkpoint: The swarms, handling: normal, scroll: 320, say: "I have patched the stabilisers. It will not hold. Enjoy it." }
  - { time: 67.5, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 14, every: 0.1, mirror: both, drop: ammo } }
  - { time: 71, call: { enemy: mite, routine: mite-hook, x: 90, count: [6, 14, 16, 18], every: 0.11, offset: [12, 0] } }
  - { time: 73, call: { enemy: mite, routine: mite-hook, x: 90, count: [6, 14, 16, 18], every: 0.11, offset: [12, 0], mirror: true } }
  - { time: 75, call: { enemy: mite, routine: mite-rank, x: 340, count: [4, 8, 8, 8], every: 0.08, offset: [-42, 0], mirror: both } }

  # The swarms wheel over the leviathan, and the ship keeps pace with it for a while.
  - { time: 75, landmark: leviathan }
  - { time: 76.2, scroll: 30 }
  - { time: 77, say: "That one is not theirs. Try not to wake it." }
  - { time: 77, call: { enemy: mite, routine: mite-wheel, x: -30, y: 110, count: [9, 22, 24, 26], every: 0.12 } }
  - { time: 80, call: { enemy: mite, routine: mite-wheel, x: -30, y: 110, count: [9, 22, 24, 26], every: 0.12, mirror: true } }
  - { time: 82, call: { enemy: hive, x: 170, mirror: both } }
  - { time: 85, scroll: 320 }
  - { time: 86, call: { enemy: mite, routine: mite-rank, x: 40, count: [4, 8, 8, 8], every: 0.08, offset: [42, 0], mirror: both } }
  - { time: 88, call: { enemy: mite, routine: mite-hook, x: 60, count: [6, 12, 14, 16], every: 0.12, offset: [16, 0], mirror: both } }
  - { time: 89.5, call: { enemy: mite, routine: mite-rank, x: 340, count: [4, 8, 8, 8], every: 0.08, offset: [-42, 0], mirror: both } }

  # Heavy again, and the picket's ships have followed it down. A gunship fishes behind a net.
  - { time: 93, checkpoint: Heavy again, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, drop: ammo } }
  - { time: 93.5, scroll: 90, say: "The patch is going. Brake early." }
  - { time: 95.5, handling: heavy }
  - { time: 96.5, call: { enemy: netter, routine: netter-gate, x: 300 } }
  - { time: 97.5, call: { enemy: gunship, routine: netter-escort, x: 500 } }
  - { time: 100, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }
  - { time: 101, call: { enemy: sweeper, routine: glide, x: 100, count: 6, every: 0.3 } }

  # A tug hauls the ship into a carousel's spokes, from one side and then from the other.
  - { time: 103, call: { enemy: carousel, routine: tug-capstan, x: 200 } }
  - { time: 104, call: { enemy: tug, x: 110 } }
  - { time: 107, call: { enemy: carousel, routine: tug-capstan, x: 200, count: [0, 1, 1, 1], mirror: true } }
  - { time: 108, call: { enemy: tug, x: 110, mirror: true } }
  - { time: 109, call: { enemy: sweeper, routine: glide, x: 100, count: 6, every: 0.3, mirror: true } }
  - { time: 111, call: { enemy: angler, x: 360 } }

  # The fleet: a staircase of nets across the field and back, with a hive at the turn.
  - { time: 114, checkpoint: The fleet, call: { enemy: netter, routine: netter-gate, x: 200, count: 3, every: 1.8, offset: [150, 0] } }
  - { time: 115, call: { enemy: sweeper, routine: glide, x: 200, count: 8, every: 0.3 } }
  - { time: 118, call: { enemy: mite, routine: mite-ribbon, x: 80, count: 10, every: 0.16, mirror: true } }
  - { time: 120.5, call: { enemy: hive, x: 480 } }
  - { time: 123, call: { enemy: netter, routine: netter-gate, x: 400, count: [1, 2, 2, 2], every: 1.9, offset: [-150, 0] } }
  - { time: 126, call: { enemy: angler, x: 600, count: [0, 1, 1, 1] } }
  - { time: 128, call: { enemy: mule, x: -50, y: 180, drop: repair } }
  - { time: 130, await: clear }

  # The clock runs on through the fight, so that the stabilisers return for the last phase: see undertow-riptide.
  - { time: 130.5, scroll: 40, say: "The Undertow. I need forty-five seconds to restart your stabilisers. Stay afloat." }
  - { time: 132, call: { enemy: undertow, x: 360 } }
  - { time: 177, handling: normal, scroll: 260, say: "Stabilisers are yours, and this time they will hold.", await: boss }
  - { time: 179, say: "Coast ahead, and a canyon. Lindqvist's beacon is at the end of it." }
  - { time: 181, end: true }
