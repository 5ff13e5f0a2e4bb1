# The crash, the camp that grows beside the wreck, and the way home.
at: [128, 0]

things:
  - { type: waypoint, id: camp-waypoint, at: [16.3, 24.5] }
  - { type: prop, id: ship-falling, look: ship-falling, at: [6, 0.5], until: landing-crash }
  - { type: crate, id: cargo-1, at: [14.6, 23], velocity: [-3, -6], burning: true, after: landing-crash, until: landing-exit }
  - { type: crate, id: cargo-2, at: [18.5, 22], velocity: [-1, -9], burning: true, after: landing-crash, until: landing-exit }
  # The crash breaks open a roost.
  - { type: prop, id: first-swarm, look: swarm, at: [29.5, 25], after: landing-crash, until: landing-exit }
  - { type: dray, id: first-dray, at: [26, 4], velocity: [8, 2], roams: 12, after: landing-crash, until: landing-exit }
  - { type: dray, id: second-dray, at: [20, 6], velocity: [8, 2], roams: 12, after: landing-crash, until: landing-exit }

  - { type: actor, id: camp-pell, look: pell, at: [5.4, 24.57], after: hollows-pell, until: freehold-last-words }
  - { type: prop, look: hutch, at: [4.4, 25], after: hollows-pell }
  - { type: prop, look: kettle, at: [10, 25], after: hollows-pell }
  - { type: actor, id: camp-marsh, look: marsh, at: [8.6, 24.57], after: sump-marsh, until: freehold-last-words }
  - { type: prop, look: still, at: [7.2, 25], after: sump-marsh }
  - { type: prop, look: washing, at: [-0.4, 25], after: sump-marsh }
  - { type: actor, id: camp-quiroga, look: quiroga, at: [11.3, 24.57], after: flues-quiroga, until: freehold-last-words }
  - { type: prop, look: vane, at: [29, 25], after: flues-quiroga }
  - { type: actor, id: camp-lindqvist, look: lindqvist, at: [3, 24.57], after: gloam-lindqvist, until: freehold-last-words }
  - { type: prop, look: forge, at: [2.2, 25], after: gloam-lindqvist }
  - { type: prop, look: tent, at: [31.5, 25], after: gloam-lindqvist }
  - { type: actor, id: camp-okoro, look: okoro, at: [13.6, 24.57], after: rime-okoro, until: freehold-last-words }
  - { type: prop, look: table, at: [12.5, 25], after: rime-okoro }

  # Whoever had not been found has let themselves out.
  - { type: actor, id: last-pell, look: pell, at: [5.4, 24.57], after: freehold-last-words, until: boarding }
  - { type: actor, id: last-marsh, look: marsh, at: [8.6, 24.57], after: freehold-last-words, until: boarding }
  - { type: actor, id: last-quiroga, look: quiroga, at: [11.3, 24.57], after: freehold-last-words, until: boarding }
  - { type: actor, id: last-lindqvist, look: lindqvist, at: [3, 24.57], after: freehold-last-words, until: boarding }
  - { type: actor, id: last-okoro, look: okoro, at: [13.6, 24.57], after: freehold-last-words, until: boarding }
  - { type: prop, id: ship, look: ship, at: [21.5, 25], after: freehold-proprietor, until: boarding }
  - { type: prop, id: ship-flying, look: ship-flying, at: [20.9, 22.7], after: boarding, until: lift-off }
  - { type: prop, id: last-swarm, look: swarm, at: [34, 25], after: freehold-proprietor }
  # For whoever goes back down, the ship is still waiting.
  - { type: prop, id: ship-again, look: ship, at: [21.5, 25], after: lift-off }
  - { type: exit, id: way-home, ending: vacant-possession, at: [21.5, 23.6], after: lift-off }

rooms:
  - id: landing-crash
    at: [0, 0]
    size: [48, 26]
    solved: { in: [0, 0, 48, 26] }
    scene:
      holds: false
      beats:
        - { thing: ship-falling, to: [17, 6], cue: fly-past, seconds: 1.4 }
        - { thing: ship-falling, to: [20.5, 22.5], who: landlord, says: You cannot park there., seconds: 1.7 }
        - { thing: ship-falling, cue: crash, seconds: 0.1 }

  - id: camp-pell
    at: [0, 15]
    size: [26, 10]
    after: hollows-pell
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: pell, says: "You came up! I have made tea. I think that it is tea. It stopped moving." }
        - { who: pell, says: "I dropped my key in the lake above the Sump. It fits a lock by the giant toadstool." }

  - id: camp-marsh
    at: [0, 15]
    size: [26, 10]
    after: [camp-pell, sump-marsh]
    things:
      - { type: find, id: gift, gives: cell, at: [7.2, 7.2], after: sump-marsh }
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: marsh, says: "Pell has been drinking the pond." }
        - { who: pell, says: "Only the slow parts." }
        - { who: marsh, says: "So I built a still. It makes more sparks than water. That cell is yours." }

  - id: camp-quiroga
    at: [0, 15]
    size: [26, 10]
    after: [camp-pell, flues-quiroga]
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: quiroga, says: "The pilot fought the Matriarch, Pell. Eleven metres across. I measured." }
        - { who: pell, says: "And nobody kept me so much as a wing." }
        - { who: quiroga, says: "Bring me a dray, pilot. I want to see what one makes of a sky." }

  - id: camp-lindqvist
    at: [0, 15]
    size: [26, 10]
    after: [camp-pell, gloam-lindqvist]
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: lindqvist, says: "Ninety thousand of them left, it says. I have seen no launch pad." }
        - { who: pell, says: "Funny. That is just what I make the glimmers. I counted twice." }
        - { who: lindqvist, says: "Nobody asked, Pell. Pilot: my old room wants a cinder. Nobody else is sitting there in the dark." }

  - id: camp-okoro
    at: [0, 15]
    size: [26, 10]
    after: [camp-pell, rime-okoro]
    things:
      - { type: find, id: gift, gives: plating, at: [12.5, 7.4], after: rime-okoro }
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: okoro, says: "One, two, three, four, five. I shall be doing that all night." }
        - { who: pell, says: "She has done it eleven times." }
        - { who: okoro, says: "I have cut you some plate from the wreck. It is an order, so do not thank me." }

  - id: camp-tenant
    at: [0, 15]
    size: [26, 10]
    after: [camp-marsh, sump-tenant]
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: marsh, says: "They tell me that you got 4B out of the bath." }
        - { who: marsh, says: "Nine thousand years. I could have managed a fortnight, at most." }

  - id: camp-evictor
    at: [0, 15]
    size: [26, 10]
    after: [camp-quiroga, ember-wrecker]
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: quiroga, says: "My barometer fell off its hook just now. Was that you?" }
        - { who: pell, says: "Four tonnes, Tuppence says. It has been telling everyone." }

  - id: camp-cabinet
    at: [0, 15]
    size: [26, 10]
    after: [camp-pell, errand-cabinet]
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: pell, says: "You opened my cabinet! How were the sandwiches? Had they formed a government?" }

  - id: camp-dray
    at: [0, 15]
    size: [26, 10]
    after: [camp-quiroga, errand-dray]
    solved: { in: [0, 4, 22, 6] }
    scene:
      holds: false
      beats:
        - { who: quiroga, says: "It went straight up, and it sang. I have put it down as a warm front." }

  - id: boarding
    at: [0, 11]
    size: [38, 14]
    after: freehold-last-words
    solved: { in: [8, 0, 26, 14] }
    scene:
      beats:
        - { thing: player, to: [15.1, 9], seconds: 1 }
        - { thing: player, to: [15.1, 13.4], seconds: 0.8 }
        - { thing: last-okoro, who: okoro, says: "Six. And a robot, somewhat flatter. That is everybody." }
        - { thing: last-marsh, who: marsh, says: Somebody has mended the ship. Somebody has washed it. }
        - { thing: last-lindqvist, who: lindqvist, says: "There is a ticket under the aerial. It says, Paid." }
        - { thing: last-lindqvist, to: [21.5, 13.57], seconds: 5, removes: last-lindqvist }
        - { thing: last-pell, to: [21.5, 13.57], seconds: 4.4, removes: last-pell, meanwhile: true }
        - { thing: last-marsh, to: [21.5, 13.57], seconds: 3.8, removes: last-marsh, meanwhile: true }
        - { thing: last-quiroga, to: [21.5, 13.57], seconds: 2.6, removes: last-quiroga, meanwhile: true }
        - { who: okoro, says: "Pell, is your locker squeaking?", seconds: 2.4, meanwhile: true }
        - { thing: last-okoro, to: [21.5, 13.57], seconds: 2, removes: last-okoro }
        - { thing: player, to: [21.5, 12.6], seconds: 1 }

  - id: lift-off
    at: [0, 11]
    size: [38, 14]
    after: boarding
    solved: { in: [0, 0, 38, 14] }
    scene:
      beats:
        - { thing: ship-flying, cue: lift-off, boards: true, seconds: 1.4 }
        - { thing: player, to: [21.5, 12.6], seconds: 1, meanwhile: true }
        - { thing: ship-flying, to: [21.5, 8.5], seconds: 1.8 }
        - { thing: ship-flying, to: [25, 2], seconds: 1.6 }
        - { thing: ship-flying, to: [36, -4], seconds: 1.6 }
        - { thing: ship-flying, to: [62, -7], seconds: 2.4 }
        - { who: landlord, says: Mind how you go., seconds: 2.4, meanwhile: true }
        - { thing: ship-flying, to: [84, -8], seconds: 1 }
