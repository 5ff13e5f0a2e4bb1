# The first people, who came home, were not recognised, and in time became the glimmers. Their sigil is on every landmark and
# by hidden places, and always points to their door. That takes eight relics, and one of themselves.
at: [0, 0]

carve:
  - { cavern: [126, 167.5], size: [11, 8], rough: 0.2 }
  - { tunnel: [[127, 171], [127, 180]], radius: 1.3, rough: 0 }
  - { cavern: [192, 347], size: [54, 22], rough: 0.6 }
  - { cavern: [168, 350], size: [14, 10], rough: 0.4 }
  - { cavern: [212, 343], size: [20, 20], rough: 0.4 }
  - { rock: [184, 348], size: [6, 3], rough: 0.3 }
  - { rock: [196, 342], size: [5, 2.5], rough: 0.3 }

things:
  - { type: veil, at: [126, 170.7], size: [13, 15], look: roots, mouth: [127, 180] }
  - { type: glimmer, id: cradle-courier, at: [104, 168], wild: false, returns: true }
  - { type: prop, look: ring, at: [126, 167.6] }
  - { type: transporter, id: cradle-transporter-1, at: [126, 167.6], to: [169, 351], after: cradle-door }
  - { type: sigil, at: [158, 25.9], to: [126, 168] }
  - { type: sigil, at: [214, 145], to: [126, 168] }
  - { type: sigil, at: [323, 135], to: [126, 168] }
  - { type: sigil, at: [20, 109], to: [126, 168] }
  - { type: sigil, at: [64, 211], to: [126, 168] }
  - { type: sigil, at: [324, 213.5], to: [126, 168] }
  - { type: sigil, at: [191, 212], to: [126, 168] }
  - { type: sigil, at: [191, 267], to: [126, 168] }
  - { type: sigil, at: [102, 72], to: [126, 168] }
  - { type: sigil, at: [34, 69], to: [126, 168] }
  - { type: sigil, at: [32, 274], to: [126, 168] }
  - { type: sigil, at: [99, 275], to: [126, 168] }
  - { type: sigil, at: [340, 273], to: [126, 168] }
  - { type: sigil, at: [98, 318], to: [126, 168] }
  - { type: sigil, at: [124.5, 181.5], to: [126, 168] }
  - { type: sigil, at: [130, 181.5], to: [126, 168] }

rooms:
  - id: cradle-door
    at: [120, 163]
    size: [12, 9]
    solved: { relics: 8, any: glimmer, in: [3.5, 2, 5, 5] }
    who: tuppence
    says: "Tuppence: It did not open for us. It opened for the one in your hand."
    solution:
      - { travel: [-16, 5] }
      - { pocket: cradle-courier }
      - { travel: [7, 6] }
      - { unpocket: cradle-courier }
      - { drop: [6, 5.6], until: { any: glimmer, in: [3.5, 2, 5, 5] } }

  - at: [160, 332]
    size: [64, 28]
    music: cradle
    things:
      - { type: transporter, id: cradle-transporter-2, at: [4, 19], to: [-33, -151] }
      # Nothing here quite has weight.
      - { type: wind, at: [30, 14], size: [22, 26], blows: [0, -3] }
      - { type: prop, id: cradle-elder, look: elder, at: [18, 23.5] }
      - { type: prop, look: elder, at: [36, 26] }
      - { type: prop, look: elder, at: [55, 20.5] }
      - { type: prop, id: cradle-near-beds, look: cradle, at: [20, 6] }
      - { type: prop, look: cradle, at: [29, 4] }
      - { type: prop, id: cradle-far-beds, look: cradle, at: [43, 4.6] }
      - { type: prop, look: cradle, at: [52, 1] }
      - { type: prop, look: swarm, at: [28, 25] }
      - { type: prop, id: owners, look: swarm, at: [47, 22] }
      - { type: exit, id: cradle-way-out, ending: the-owners, at: [47, 14], after: cradle-homecoming }
      - { type: glimmer, id: cradle-glimmer-1, at: [10, 17], returns: true }
      - { type: glimmer, id: cradle-glimmer-2, at: [20, 12], returns: true }
      - { type: glimmer, id: cradle-glimmer-3, at: [29, 11], returns: true }
      - { type: glimmer, id: cradle-glimmer-4, at: [43, 12], returns: true }
      - { type: glimmer, id: cradle-glimmer-5, at: [52, 9], returns: true }
      - { type: tuffet, id: cradle-tuffet-1, at: [24, 14], returns: true }
      - { type: tuffet, id: cradle-tuffet-2, at: [31, 20], returns: true }
      - { type: fruit, id: cradle-fruit-1, at: [27, 18], returns: true }
      - { type: fruit, id: cradle-fruit-2, at: [40, 17], returns: true }
      - { type: ball, id: cradle-ball-1, at: [15, 16], returns: true }

  - id: cradle-arrival
    name: The First Floor
    at: [162, 344]
    size: [18, 12]
    solved: { in: [0, 0, 18, 12] }
    scene:
      beats:
        - { cue: chime, who: tuppence, says: This is not on his plans. I do not think that he knows that it is here. }
        - { thing: cradle-elder, seconds: 2.2 }
        - { thing: cradle-near-beds, who: tuppence, says: There are beds. }
        - { thing: cradle-far-beds, cue: chime, who: tuppence, says: Ninety thousand very small beds. }
    solution:
      - { travel: [-36, -176.4], until: { in: [0, 0, 18, 12] } }

  - id: cradle-homecoming
    at: [198, 336]
    size: [20, 18]
    after: freehold-last-words
    solved: { in: [0, 0, 20, 18] }
    scene:
      beats:
        - { thing: player, to: [9, 10], seconds: 1.5 }
        - { thing: hollows-tuppence.tuppence, to: [11, 9], who: tuppence, says: I kept his line open. I thought that he should have somebody to talk to. }
        - { who: landlord, says: "What is that? Is that moths? I put a lantern out for the Owners, and all I ever got was moths." }
        - { cue: chime, who: glimmer, says: We saw it. We came every night. }
        - { who: landlord, says: You were taller., seconds: 3.2 }
        - { who: glimmer, says: It was a long fortnight. You have kept it beautifully. }
        - { who: landlord, says: "Then, if it is no trouble. If you are quite sure. Might I be told?" }
        - { cue: chime, who: glimmer, says: You may stop., seconds: 4 }
        - { thing: player, cue: fondness, seconds: 2 }
