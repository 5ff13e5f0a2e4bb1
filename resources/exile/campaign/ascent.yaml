# The way up, while the planet shakes: by the wind tunnel and Ember Deep, the Sump, and the gully. Everything that can fly is leaving too.
at: [0, 0]

things:
  - { type: prop, look: swarm, at: [322, 277], after: freehold-last-words }
  - { type: prop, look: swarm, at: [344, 250], after: freehold-last-words }
  - { type: prop, look: swarm, at: [324, 218], after: freehold-last-words }
  - { type: prop, look: swarm, at: [284, 143], after: freehold-last-words }
  - { type: prop, look: swarm, at: [300, 60], after: freehold-last-words }
  - { type: dray, id: ascent-dray-1, at: [312, 262], home: [338, 250], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: dray, id: ascent-dray-2, at: [318, 258], home: [342, 252], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: flitter, id: ascent-flitter-1, at: [277, 304], home: [298, 284], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: flitter, id: ascent-flitter-2, at: [279, 303], home: [298, 284], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: gulper, id: ascent-gulper-1, at: [290, 299], home: [300, 282], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: flitter, id: ascent-flitter-3, at: [285, 222], home: [280, 218], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: gulper, id: ascent-gulper-2, at: [278, 222], home: [290, 218], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: tinder, id: ascent-tinder-1, at: [265, 215], home: [265, 200], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: tinder, id: ascent-tinder-2, at: [265, 220], home: [265, 200], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: dray, id: ascent-dray-3, at: [304, 52], home: [297, 47], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: dray, id: ascent-dray-4, at: [230, 6], home: [190, 6], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: dray, id: ascent-dray-5, at: [205, 5], home: [170, 5], roams: 5, after: freehold-last-words, until: lift-off }
  - { type: glimmer, id: ascent-glimmer-1, at: [264.6, 299.5], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-2, at: [264.6, 299.5], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-3, at: [264.6, 299.5], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-4, at: [282.3, 301.1], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-5, at: [282.3, 301.1], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-6, at: [282.3, 301.1], roams: 3, after: freehold-last-words }
  - { type: tinder, id: ascent-tinder-3, at: [297.4, 287.0], roams: 3, after: freehold-last-words }
  - { type: tinder, id: ascent-tinder-4, at: [297.4, 287.0], roams: 3, after: freehold-last-words }
  - { type: tinder, id: ascent-tinder-5, at: [297.4, 287.0], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-7, at: [262.0, 183.1], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-8, at: [262.0, 183.1], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-9, at: [263.4, 182.9], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-4, at: [280.3, 174.3], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-5, at: [280.3, 174.3], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-6, at: [280.3, 174.3], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-10, at: [280.3, 174.3], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-11, at: [280.3, 174.3], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-12, at: [280.3, 174.3], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-7, at: [279.0, 132.8], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-8, at: [279.0, 132.8], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-9, at: [279.0, 132.8], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-13, at: [287.0, 74.8], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-14, at: [287.2, 76.2], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-15, at: [287.2, 76.2], roams: 3, after: freehold-last-words }
  - { type: tinder, id: ascent-tinder-6, at: [292.8, 36.7], roams: 3, after: freehold-last-words }
  - { type: tinder, id: ascent-tinder-7, at: [292.8, 36.7], roams: 3, after: freehold-last-words }
  - { type: tinder, id: ascent-tinder-8, at: [292.8, 36.7], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-16, at: [283.4, 20.0], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-17, at: [283.4, 20.0], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-18, at: [283.6, 20.3], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-10, at: [261.3, 6.5], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-11, at: [262.8, 6.9], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-12, at: [262.8, 6.9], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-19, at: [238.8, 4.5], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-20, at: [240.3, 4.4], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-21, at: [240.3, 4.4], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-13, at: [214.8, 11.4], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-14, at: [214.8, 11.4], roams: 3, after: freehold-last-words }
  - { type: flitter, id: ascent-flitter-15, at: [216.2, 11.4], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-22, at: [189.3, 11.5], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-23, at: [190.7, 11.5], roams: 3, after: freehold-last-words }
  - { type: glimmer, id: ascent-glimmer-24, at: [190.7, 11.5], roams: 3, after: freehold-last-words }

rooms:
  - id: ascent-flats
    at: [306, 262]
    size: [14, 14]
    after: freehold-shutter
    solved: { in: [0, 0, 14, 14] }
    who: quiroga
    says: "Quiroga, by radio: Every wind on the planet has turned round, and they are all going your way. Up!"

  - id: ascent-ribs
    at: [318, 206]
    size: [14, 12]
    after: freehold-shutter
    solved: { in: [0, 0, 14, 12] }
    who: lindqvist
    says: "Lindqvist, by radio: That is the roof coming in. It shivers first. Go round, and do not admire it."

  - id: ascent-hearth
    at: [274, 168]
    size: [8, 10]
    after: freehold-shutter
    solved: { in: [0, 0, 8, 10] }
    who: pell
    says: "Pell, by radio: They are all coming out! Everything! I have run out of page!"

  - id: ascent-sump
    at: [286, 90]
    size: [14, 14]
    after: freehold-shutter
    solved: { in: [0, 0, 14, 14] }
    who: marsh
    says: "Marsh, by radio: The pond up here has started climbing the bank. I should hurry."

  - id: ascent-gully
    at: [266, 6]
    size: [14, 12]
    after: freehold-shutter
    solved: { in: [0, 0, 14, 12] }
    who: okoro
    says: "Okoro, by radio: We can see your jets. West, pilot. We are not leaving without you."
