# yaml-language-server: $schema=schemas/stage.schema.json
# Change anything here, and save: the game reloads it as you play.
stage: 1
name: My Stage
scenery: shoals
timeline:
  - { time: 1, say: "Two flights of sweepers, dead ahead." }
  - { time: 2, call: { enemy: sweeper, routine: swoop, x: 120, count: 5, every: 0.3, mirror: both } }
  - { time: 7, call: { enemy: lancer, x: 360, drop: power } }
  - { time: 12, await: clear }
  - { time: 14, end: true }
