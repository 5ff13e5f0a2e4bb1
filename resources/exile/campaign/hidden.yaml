# What hides the secret rooms, and the sigil that gives each away. This file is in the planet's own coordinates.
at: [0, 0]

things:
  - { type: veil, at: [156.2, 50.5], size: [18.4, 5.8], look: roots, mouth: [146, 50] }
  - { type: sigil, at: [144.8, 50.6], to: [126, 168] }
  - { type: veil, at: [200.3, 117], size: [11.4, 6.8], look: fall, mouth: [207, 115.5] }
  - { type: sigil, at: [208.4, 116.1], to: [126, 168] }
  - { type: veil, at: [243.7, 128.5], size: [9.4, 3.8] }
  - { type: sigil, at: [236.8, 128.6], to: [126, 168] }
  - { type: veil, at: [151.8, 134], size: [14.4, 6.8], look: roots, mouth: [160, 132.5] }
  - { type: sigil, at: [161.4, 133.1], to: [126, 168] }
  - { type: veil, at: [178.3, 148.5], size: [15.4, 7.8] }
  - { type: sigil, at: [188.4, 147.1], to: [126, 168] }
  - { type: veil, at: [282.8, 99.5], size: [16.4, 7.8], look: fall, mouth: [292, 97.5] }
  - { type: sigil, at: [293.4, 98.1], to: [126, 168] }
  - { type: veil, at: [38.7, 92], size: [17.4, 10.8], look: roots, mouth: [29, 96] }
  - { type: sigil, at: [27.8, 96.6], to: [126, 168] }
  - { type: veil, at: [118.2, 92], size: [10.4, 8.8] }
  - { type: sigil, at: [110.8, 92.6], to: [126, 168] }
  - { type: veil, at: [102, 227.7], size: [22.8, 5.4], look: roots, mouth: [110, 225] }
  - { type: sigil, at: [109, 222.5], to: [126, 168] }
  - { type: veil, at: [106.3, 199], size: [11.4, 8.8] }
  - { type: sigil, at: [114.4, 202.1], to: [126, 168] }
  - { type: veil, at: [279.7, 194.5], size: [11.4, 5.8] }
  - { type: sigil, at: [271.8, 194.1], to: [126, 168] }
  - { type: veil, at: [246.2, 216], size: [12.4, 10.8], look: fall, mouth: [239, 214.5] }
  - { type: sigil, at: [237.8, 215.1], to: [126, 168] }
  - { type: veil, at: [218.7, 263.5], size: [13.4, 9.8] }
  - { type: sigil, at: [209.8, 265.1], to: [126, 168] }
  - { type: nest, id: hidden-nest-1, look: lair, at: [111.5, 222.5] }
