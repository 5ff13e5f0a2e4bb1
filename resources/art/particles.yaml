# The particle effects that never vary. docs/art-and-sound.md explains the fields.

# About 50 px in radius at a scale of 1.
explosion:
  - { sprite: effects/smoke, count: 6, life: [0.6, 1.1], size: [0.4, 1.1], colour: [0x6b4a3a, 0x2c2a36], alpha: 0.7, speed: [20, 90], delay: [0.05, 0.15], drag: 2.5, as: matter }
  - { sprite: effects/fireball, count: 5, life: [0.22, 0.42], size: [0.35, 0.85], colour: [0xffffff, 0xc2431a], speed: [30, 130], delay: [0, 0.07], drag: 5 }
  - { sprite: effects/flash, count: 1, life: [0.12, 0.12], size: [1.7, 0.567], colour: [0xffffff, 0xffd35c] }
  - { sprite: effects/spark, count: 16, life: [0.15, 0.45], size: [0.7, 0.15], colour: [0xffffff, 0xffa24d], speed: [173.333, 520], drag: 3.5, streaks: true }
  - { sprite: effects/ring, count: 1, life: [0.35, 0.35], size: [0.15, 1.2], colour: 0xffd9b0, alpha: 0.75 }
  - { sprite: effects/glow, count: 1, life: [0.45, 0.45], size: [3.4, 2.38], colour: 0xffa24d, as: light }

trail:
  - { sprite: effects/smoke, count: 1, life: [0.35, 0.6], size: [0.1, 0.34], colour: [0xe8eef8, 0x77809a], alpha: 0.45, speed: [0, 16], as: matter }

exhaust:
  - { sprite: effects/smoke, count: 1, life: [0.25, 0.5], size: [0.1, 0.3], colour: [0xffd9a0, 0x55507a], alpha: 0.6, speed: [130, 220], spread: 0.2, drag: 4 }

bubbles:
  - { sprite: effects/bubble, count: 1, life: [0.4, 0.9], size: [0.3, 0.65], alpha: 0.8, speed: [10, 60], scatter: 5, drag: 3, gravity: -110, as: matter }

burning:
  - { sprite: effects/smoke, count: 1, life: [0.8, 1.5], size: [0.2, 0.7], colour: [0x6b4a3a, 0x2c2a36], alpha: 0.5, scatter: 10, gravity: -70, as: matter }
  - { sprite: effects/dot, count: 1, life: [0.5, 1.1], size: [0.45, 0.1], colour: [0xffd35c, 0xffa24d], speed: [10, 50], scatter: 12, gravity: -120 }

# Its speed is one tile a second, and is scaled to the wind's.
gust:
  - { sprite: effects/spark, count: 1, life: [0.22, 0.4], size: [0.08, 0.12], colour: 0xbfe0ff, alpha: 0.4, speed: [30, 44], spread: 0.03, streaks: true }

dust:
  - { sprite: effects/smoke, count: 1, life: [0.35, 0.7], size: [0.15, 0.5], colour: 0xb8a898, alpha: 0.5, speed: [60, 170], spread: 0.35, drag: 4, gravity: -40, as: matter }

fondness:
  - { sprite: cave-life/heart, count: 4, life: [0.9, 1.4], size: [0.7, 1.1], colour: 0xffffff, speed: [40, 80], spread: 0.7, scatter: 12, delay: [0, 0.6], drag: 1, gravity: -30, streaks: true }

embers:
  - { sprite: effects/dot, count: 1, life: [0.3, 0.6], size: [0.45, 0.1], colour: [0xffd35c, 0xffa24d], speed: [10, 60], gravity: -260 }

splash:
  - { sprite: effects/drop, count: 16, life: [0.4, 0.8], size: [0.9, 0.5], colour: 0xbfeeff, speed: [70, 230], spread: 0.7, scatter: 8, gravity: 480, streaks: true }
  - { sprite: effects/smoke, count: 3, life: [0.4, 0.9], size: [0.12, 0.45], colour: 0xd8f4ff, alpha: 0.4, speed: [15, 70], drag: 3, gravity: 0, as: glow }

spray:
  - { sprite: effects/drop, count: 2, life: [0.3, 0.7], size: [0.8, 0.4], colour: 0xcff2ff, speed: [80, 240], spread: 1, scatter: 12, gravity: 480, streaks: true }
  - { sprite: effects/smoke, count: 1, life: [0.5, 1], size: [0.2, 0.7], colour: 0xd8f4ff, alpha: 0.16, speed: [20, 90], spread: 1.4, drag: 2.5, scatter: 10 }

crosswind:
  - { sprite: effects/spark, count: 1, life: [0.5, 0.9], size: [2, 3], colour: 0xa9c8e8, alpha: 0.28, speed: [500, 800], spread: 0.04, streaks: true }

smoulder:
  - { sprite: effects/smoke, count: 1, life: [0.5, 0.9], size: [0.15, 0.55], colour: [0x8a7468, 0x2c2a36], alpha: 0.55, speed: [110, 190], spread: 0.25, as: matter }
  - { sprite: effects/spark, count: 1, life: [0.15, 0.45], size: [0.7, 0.15], colour: [0xffffff, 0xffa24d], speed: [80, 240], drag: 3.5, streaks: true, spread: 0.5 }

# The landing is seen from far off, so these are large.
landing-smoke:
  - { sprite: effects/smoke, count: 2, life: [1.2, 2.2], size: [1.1, 4.6], colour: [0x6a4048, 0x3c2c50], alpha: 0.6, speed: [0, 60], scatter: 18, gravity: -50, as: matter }
  - { sprite: effects/fireball, count: 1, life: [0.15, 0.3], size: [1.5, 0.5], colour: [0xffffff, 0xc2431a], scatter: 12 }

landing-wisp:
  - { sprite: effects/smoke, count: 1, life: [3.5, 5], size: [0.5, 3.4], colour: [0x4c3440, 0x84608c], alpha: 0.34, speed: [45, 65], spread: 0.2, gravity: -8, as: matter }
  - { sprite: effects/dot, count: 1, life: [0.8, 1.8], size: [0.7, 0.1], colour: [0xffd35c, 0xff6a30], speed: [30, 90], spread: 0.7, scatter: 14 }

landing-dust:
  - { sprite: effects/smoke, count: 1, life: [0.8, 1.7], size: [1, 3.4], colour: [0xffc898, 0xd89088], alpha: 0.4, speed: [120, 480], spread: 0.6, scatter: 24, drag: 2.2, as: matter }
  - { sprite: effects/debris-a, count: 2, life: [0.5, 0.9], size: [2, 1.2], colour: 0xa86048, speed: [300, 800], spread: 0.6, gravity: 1500, as: matter }
  - { sprite: effects/spark, count: 2, life: [0.2, 0.5], size: [2.4, 0.6], colour: [0xffffff, 0xffa24d], speed: [400, 1100], spread: 0.5, gravity: 900, streaks: true }

landing-impact:
  - { sprite: effects/smoke, count: 14, life: [0.9, 2.2], size: [1.2, 3.8], colour: [0xffc898, 0xd89088], alpha: 0.42, speed: [150, 800], spread: 1.5, scatter: 30, drag: 3.2, as: matter }
  - { sprite: effects/debris-b, count: 22, life: [0.6, 1.1], size: [2.6, 1.4], colour: 0xa86048, speed: [350, 950], spread: 1, gravity: 1600, as: matter }
  - { sprite: effects/spark, count: 24, life: [0.3, 0.7], size: [3, 0.6], colour: [0xffffff, 0xffa24d], speed: [500, 1500], spread: 1.4, drag: 2, streaks: true }
  - { sprite: effects/flash, count: 1, life: [0.16, 0.16], size: [5, 2], colour: [0xffffff, 0xffd35c] }

re-entry:
  - { sprite: effects/spark, count: 1, life: [0.5, 1.3], size: [1.8, 0.5], colour: [0xffffff, 0xffa24d], speed: [350, 800], spread: 0.09, scatter: 42, streaks: true }
  - { sprite: effects/smoke, count: 1, life: [0.7, 1.4], size: [0.7, 1.7], colour: [0xffa24d, 0x402a70], alpha: 0.16, speed: [350, 520], spread: 0.08, scatter: 16 }

chips:
  - { sprite: effects/debris-a, count: 2, life: [0.5, 1], size: [0.9, 0.6], colour: 0x9a8f98, speed: [90, 260], spread: 0.8, gravity: 480, as: matter }
