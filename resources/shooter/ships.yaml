# A ship's guns are written like an enemy's weapons. With no `aim` they fire straight up.
kestrel:
  speed: 420
  hull: [10, 8, 6, 4]
  power:
    - shot:
        - { look: bolt, speed: 1300, from: [[-10, -30], [10, -30]] }
      focused:
        - { look: lance, speed: 1500, damage: 2.2, from: [[0, -40]] }
    - shot:
        - { look: bolt, speed: 1300, from: [[-10, -30], [10, -30]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 2, spread: 14, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, damage: 1.5, from: [[-7, -36], [7, -36]] }
    - shot:
        - { look: bolt, speed: 1300, from: [[-10, -30], [10, -30]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 4, spread: 27, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, damage: 1.3, from: [[-16, -20], [0, -42], [16, -20]] }
    - shot:
        - { look: bolt, speed: 1300, from: [[-18, -20], [0, -40], [18, -20]] }
        - { look: bolt, speed: 1250, damage: 0.6, count: 4, spread: 36, from: [[0, -10]] }
      focused:
        - { look: lance, speed: 1500, damage: 1.2, from: [[-21, -16], [-7, -40], [7, -40], [21, -16]] }
  special: { look: missile, explosion: blast, damage: 12, speed: 640, count: 4, spread: 110, homing: 380 }
