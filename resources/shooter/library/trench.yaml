enemies: {}
