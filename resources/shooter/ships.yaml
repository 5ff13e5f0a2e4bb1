# A ship's guns are written like an enemy's weapons. With no `aim` they fire straight up.
# At each of the five levels of power, the three ships' focused shots do about the same damage.
kestrel:
  about: The all-rounder. A wide fan, which focus draws into lances.
  speed: 420
  hull: [10, 8, 7, 4]
  reload: 0.083
  power:
    - shot:
        - { look: bolt, speed: 1300, from: [[-10, -30], [10, -30]] }
      focused:
        - { look: lance, speed: 1500, damage: 2.3, from: [[0, -40]] }
    - shot:
        - { look: bolt, speed: 1300, from: [[-10, -30], [10, -30]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 2, spread: 14, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, damage: 1.5, from: [[-7, -36], [7, -36]] }
    - shot:
        - { look: bolt, speed: 1300, damage: 1.1, from: [[-10, -30], [10, -30]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 4, spread: 27, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, damage: 1.25, from: [[-16, -20], [0, -42], [16, -20]] }
    - shot:
        - { look: bolt, speed: 1300, from: [[-18, -20], [0, -40], [18, -20]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 4, spread: 32, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, damage: 1.1, from: [[-21, -16], [-7, -40], [7, -40], [21, -16]] }
    - shot:
        - { look: bolt, speed: 1300, damage: 1.1, from: [[-18, -20], [0, -40], [18, -20]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 6, spread: 44, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, from: [[-26, -8], [-13, -28], [0, -46], [13, -28], [26, -8]] }
  special:
    name: Missiles
    gun: { look: missile, explosion: blast, damage: 12, speed: 640, count: 4, spread: 110, homing: 380, every: 0.6 }
  bomb: { name: Nova, shape: field, lasts: 1.2, damage: 90 }

shrike:
  about: Fast and frail. A narrow stream, which focus turns into needles that pass through anything.
  speed: 510
  hull: [9, 7, 6, 3]
  reload: 0.067
  power:
    - shot:
        - { look: pin, speed: 1700, damage: 0.95, from: [[-8, -36], [8, -36]] }
      focused:
        - { look: lance, speed: 1900, damage: 1.6, pierces: true, from: [[0, -50]] }
    - shot:
        - { look: pin, speed: 1700, damage: 0.85, from: [[-20, -22], [0, -50], [20, -22]] }
      focused:
        - { look: lance, speed: 1900, damage: 2.1, pierces: true, from: [[0, -50]] }
    - shot:
        - { look: pin, speed: 1700, damage: 0.8, from: [[-29, -22], [-9, -44], [9, -44], [29, -22]] }
      focused:
        - { look: lance, speed: 1900, damage: 1.3, pierces: true, from: [[-5, -50], [5, -50]] }
    - shot:
        - { look: pin, speed: 1700, damage: 0.75, from: [[-36, -12], [-18, -32], [0, -50], [18, -32], [36, -12]] }
      focused:
        - { look: lance, speed: 1900, damage: 1.55, pierces: true, from: [[-6, -50], [6, -50]] }
    - shot:
        - { look: pin, speed: 1700, damage: 0.72, from: [[-45, -4], [-27, -24], [-9, -44], [9, -44], [27, -24], [45, -4]] }
      focused:
        - { look: lance, speed: 1900, damage: 1.2, pierces: true, from: [[-11, -40], [0, -56], [11, -40]] }
  special:
    name: Rail gun
    gun: { look: rail, damage: 46, speed: 3200, pierces: true, from: [[0, -50]], every: 0.7 }
  bomb: { name: Sunbeam, shape: column, reach: 60, lasts: 2, damage: 170 }

petrel:
  about: Slow and tough. Its sparks find their own targets, and focus rolls out broad waves.
  speed: 360
  hull: [11, 9, 8, 5]
  reload: 0.133
  power:
    - shot:
        - { look: wave, speed: 1000, damage: 1.8, from: [[0, -36]] }
        - { look: mote, speed: 760, damage: 0.55, count: 2, spread: 70, homing: 260, life: 1.6 }
      focused:
        - { look: wave, speed: 1100, damage: 1.85, from: [[-18, -37], [18, -37]] }
    - shot:
        - { look: wave, speed: 1000, damage: 2.2, from: [[0, -36]] }
        - { look: mote, speed: 760, damage: 0.8, count: 2, spread: 70, homing: 260, life: 1.6 }
      focused:
        - { look: wave, speed: 1100, damage: 2.4, from: [[-18, -37], [18, -37]] }
    - shot:
        - { look: wave, speed: 1000, damage: 2.4, from: [[0, -36]] }
        - { look: mote, speed: 760, damage: 0.55, count: 4, spread: 100, homing: 260, life: 1.6 }
      focused:
        - { look: wave, speed: 1100, damage: 2, from: [[-28, -26], [0, -46], [28, -26]] }
    - shot:
        - { look: wave, speed: 1000, damage: 1.4, from: [[-18, -37], [18, -37]] }
        - { look: mote, speed: 760, damage: 0.65, count: 4, spread: 100, homing: 260, life: 1.6 }
      focused:
        - { look: wave, speed: 1100, damage: 2.35, from: [[-28, -26], [0, -46], [28, -26]] }
    - shot:
        - { look: wave, speed: 1000, damage: 1.55, from: [[-18, -37], [18, -37]] }
        - { look: mote, speed: 760, damage: 0.5, count: 6, spread: 130, homing: 260, life: 1.6 }
      focused:
        - { look: wave, speed: 1100, damage: 2, from: [[-39, -18], [-13, -44], [13, -44], [39, -18]] }
  special:
    name: Torpedo
    gun: { look: ram, explosion: shockwave, damage: 48, speed: 260, reaches: { speed: 1000, after: 0.7 }, from: [[0, -30]], every: 0.9 }
  bomb: { name: Bulwark, shape: bubble, reach: 100, lasts: 4.5, damage: 420 }
