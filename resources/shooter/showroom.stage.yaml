# What the menus show beside a choice. Each part is played for its first nine seconds, again and again.
stage: 1
name: Showroom

timeline:
  # For a difficulty: fixed fire and aimed fire together.
  - { time: 0, call: { enemy: carousel, x: 190, y: 60 } }
  - { time: 0, call: { enemy: gunship, x: 460, y: 60 } }

  # For a ship: something to shoot with each of its guns in turn.
  - { time: 20, checkpoint: Targets, call: { enemy: sweeper, routine: march, x: 120, y: 140, count: 7, every: 0.05, offset: [80, 0] } }
  - { time: 22, call: { enemy: dart, x: 360, count: 10, every: 0.25 } }
  - { time: 24.5, call: { enemy: lancer, x: 200, mirror: both } }
  - { time: 25, call: { enemy: lancer, x: 360 } }
