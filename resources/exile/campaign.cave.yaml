# The planet. Each region is a cell of 128 × 80 tiles in a file of its own, its habitat is in another, and this joins them.
# docs/campaign-design.md has the plan.
cave: 1
name: Farfall
size: [384, 364]
seed: 1988
turns: true
perilous: true
flows: true
wild: true
beam: 8.5
# Proof against rockets, but not against a barrel or a mine. The first region and the last four have grades of their own.
grade: { armour: 60, health: 400 }

host: landlord
quake: { after: freehold-last-words, until: boarding }

remarks:
  rescue:
    - I fetched what I could find of you. It seems to be all there.
    - Nobody saw. I have not even saved it.
    - That was nearly a different mistake, which is progress.
  howl: [I vote that we be furniture for a while., It is further off than it sounds. I am saying that to both of us.]
  befriend: [It likes you. I liked you first., Are we keeping all of them?]
  steal: [I would have stopped it. I have no arms., That was ours. I am fairly sure that it was ours.]
  blast: [I have logged that as a survey., Was anybody fond of that?, My ears are ringing. I did not know that I had any.]
  splash: [I am described as splash-proof. It was a smaller splash., Marsh would have taken a sample. I have taken several.]
  ride: [You never ride me., I shall follow at a dignified distance.]
  bolt: [I do not think that you have been introduced. People usually bring lunch., It is about to put you down. It has not been fed.]
  reset: [He has put it all back. He has even dusted.]
  blow: [Oh! Do that again., It felt that. I felt that., I am taking notes. They are mostly underlining.]
  sever: [It has dropped something. You could give it back. Hard., I do not think that it was meant to come off.]
  relic:
    - This is not the Landlord's. He would have labelled it.
    - They all went away. We knew that. He mentions it.
    - That one has the ships pointing down. Has somebody hung it the wrong way up?
    - I know that door. I know that eye.
    - How long would you wait on a step? Only it has got shorter.
    - It has swallowed its lamp. I have often thought of it.
    - I feel that I have seen this one somewhere. Somewhere near a light.
    - Oh.

complaints:
  - That was a door. It had a way of opening. I can see that it now has another.
  - I shall put that down as wear and tear, because there is no column for what it was.
  - Somebody went to a great deal of trouble over that room.
  - You might have knocked. No, on reflection, I suppose that you did.

include:
  - campaign/landing.yaml
  - campaign/hollows.yaml
  - campaign/sump.yaml
  - campaign/flues.yaml
  - campaign/crossroads.yaml
  - campaign/gloam.yaml
  - campaign/ember.yaml
  - campaign/rime.yaml
  - campaign/freehold.yaml
  - habitats/commons.yaml
  - habitats/thermals.yaml
  - habitats/long-water.yaml
  - habitats/night-garden.yaml
  - habitats/cold-store.yaml
  - habitats/ash-flats.yaml
  - habitats/pound.yaml
  - campaign/mills.yaml
  - campaign/byways.yaml
  - campaign/approaches.yaml
  - campaign/residents.yaml
  - bosses/matriarch.yaml
  - bosses/tenant.yaml
  - bosses/evictor.yaml
  - bosses/landlord.yaml
  - campaign/camp.yaml
  - campaign/ascent.yaml
  - campaign/cradle.yaml
  - campaign/hidden.yaml

routes:
  down:
    - landing-crash
    - landing-mat..hollows-exit
    - sump-scullery
    - sump-shore..sump-fins
    - sump-drove
    - sump-tenant-entrance..sump-tenant-3
    - sump-tenant
    - water-mill
    - sump-spring..sump-exit
    - flues-porch..flues-rookery
    - wind-mill
    - flues-headwind
    - commons-gate
    - tread-mill
    - flues-gale..flues-organ
    - flues-queen-entrance..flues-queen-3
    - flues-queen
    - flues-quiroga..flues-exit
    - clock-mill
    - crossroads-plug..crossroads-exit
    - gloam-bull-run
    - gloam-threshold..gloam-lamp
    - burrow-fuse..burrow-run
    - gloam-moths..gloam-exit
    - ember-aqueduct
    - ember-hearth..ember-liner
    - ember-drop
    - ember-bagatelle
    - ember-bait
    - steam-mill..steam-stokers
    - ember-ribs
    - ember-wrecker-entrance..ember-wrecker-3
    - ember-wrecker
    - ember-exit
    - rime-door..rime-damp
    - rime-blizzard
    - rime-flue..freehold-stores
    - pound-strongroom..pound-last-wave
    - freehold-mincer..freehold-dominoes
  finale:
    - freehold-proprietor-entrance..freehold-proprietor-2
    - freehold-proprietor-curfew
    - freehold-proprietor-3
    - freehold-proprietor
    - freehold-last-words
    - freehold-shutter
  main:
    - down
    - finale
    - ascent-flats..ascent-gully
    - boarding..lift-off
  # Eight relics, and the second ending.
  complete:
    - down
    - freehold-darkroom
    - finale
    - ascent-flats..ascent-hearth
    - sump-cold-call
    - hollows-ballcock
    - hollows-dryer
    - hollows-trap
    - hollows-parlour
    - hollows-coal-hole
    - gloam-bedtime
    - cradle-door
    - cradle-arrival
    - cradle-homecoming
  # Down the sinkhole, which skips the Landing Field. Then west before east, and east before west.
  other:
    - landing-crash
    - commons-gate
    - hollows-plunge..hollows-exit
    - flues-porch..flues-rookery
    - wind-mill
    - flues-headwind
    - tread-mill
    - flues-gale..flues-organ
    - flues-queen-entrance..flues-queen-3
    - flues-queen
    - flues-quiroga..flues-exit
    - clock-mill
    - sump-scullery
    - sump-shore..sump-fins
    - sump-drove
    - sump-tenant-entrance..sump-tenant-3
    - sump-tenant
    - water-mill
    - sump-spring..sump-exit
    - crossroads-plug..crossroads-exit
    - ember-aqueduct
    - ember-hearth..ember-liner
    - ember-drop
    - ember-bagatelle
    - ember-bait
    - steam-mill..steam-stokers
    - ember-ribs
    - ember-wrecker-entrance..ember-wrecker-3
    - ember-wrecker
    - ember-exit
    - gloam-bull-run
    - gloam-threshold..gloam-lamp
    - burrow-fuse..burrow-run
    - gloam-moths..gloam-exit
    - rime-door..rime-damp
    - rime-blizzard
    - rime-flue..freehold-stores
    - pound-strongroom..pound-last-wave
    - freehold-mincer..freehold-dominoes
    - finale
    - ascent-flats..ascent-gully
    - boarding..lift-off

regions:
  # Where two overlap, the first counts. These are the mills and their ways in.
  - { name: The Flues, theme: flue, music: draughts, at: [77, 16], size: [34, 34] }
  - { name: Glowcap Hollows, theme: glowcap, music: cave, at: [149, 77], size: [46, 12] }
  - { name: Glowcap Hollows, theme: glowcap, music: cave, at: [220, 76], size: [22, 20] }
  - { name: Glowcap Hollows, theme: glowcap, music: cave, at: [241, 82], size: [20, 15] }
  - { name: The Sump, theme: sump, music: depths, at: [272, 73], size: [40, 24] }
  - { name: The Sump, theme: sump, music: depths, at: [262, 102], size: [22, 32] }
  - { name: The Sump, theme: sump, music: depths, at: [346, 22], size: [56, 32] }
  - { name: The First Floor, theme: cradle, music: cradle, at: [192, 347], size: [100, 34] }
  - { name: Landing Field, theme: surface, music: landing, at: [192, 0], size: [256, 64] }
  - { name: Landing Field, theme: cellar, music: landing, at: [198, 56], size: [132, 48] }
  - { name: Glowcap Hollows, theme: glowcap, music: cave, at: [192, 120], size: [128, 80] }
  - { name: The Sump, theme: sump, music: depths, at: [320, 120], size: [128, 80] }
  - { name: The Flues, theme: flue, music: draughts, at: [64, 120], size: [128, 80] }
  - { name: The Gloam, theme: gloam, music: gloam, at: [64, 200], size: [128, 80] }
  - { name: Ember Deep, theme: ember, music: draughts, at: [320, 200], size: [128, 80] }
  - { name: Rime Vault, theme: rime, music: depths, at: [192, 200], size: [128, 80] }
  - { name: The Freehold, theme: works, music: works, at: [192, 280], size: [128, 80] }
  # Their habitats.
  - { name: Glowcap Hollows, theme: glowcap, music: cave, at: [97, 57], size: [66, 46] }
  - { name: The Flues, theme: flue, music: draughts, at: [30, 40], size: [60, 80] }
  - { name: The Sump, theme: sump, music: depths, at: [330, 58], size: [108, 44] }
  - { name: The Gloam, theme: gloam, music: gloam, at: [32, 264], size: [64, 48] }
  - { name: Rime Vault, theme: rime, music: depths, at: [97, 262], size: [62, 44] }
  - { name: Ember Deep, theme: ember, music: draughts, at: [330, 264], size: [108, 48] }
  - { name: The Freehold, theme: works, music: works, at: [97, 307], size: [62, 42] }

# A rescue ends with the one rescued. A way out can be reached from behind, or teleported past.
goals:
  - { text: Five surveyors are lost below. Find the way down, until: [landing-mat, commons-gate, hollows-orchard] }
  - { text: Get past the Landlord's front rooms, after: landing-mat, until: [landing-exit, commons-gate, hollows-orchard] }
  - { text: Follow the survey down through the Hollows, after: landing-exit, until: hollows-exit }
  # For whoever came down another way.
  - { text: Follow the survey down through the Hollows, after: hollows-orchard, until: hollows-exit }
  - { text: Follow the survey down through the Hollows, after: commons-gate, until: hollows-exit }
  - { text: "East: find Marsh in the Sump", after: hollows-exit, until: sump-marsh }
  - { text: "West: find Quiroga in the Flues", after: hollows-exit, until: flues-quiroga }
  - { text: Open the shaft under the Hollows, after: hollows-exit, until: crossroads-exit }
  - { text: "Stop the water mill, above the Sump", after: sump-shore, until: water-mill }
  - { text: "Get the key from flat 4B, over the Long Water", after: sump-shore, until: sump-tenant }
  - { text: "Stop the wind mill, above the Flues", after: flues-porch, until: wind-mill }
  - { text: "Stop the treadmill, beyond the Commons", after: hollows-exit, until: tread-mill }
  - { text: "Stop the clock, over the Hollows", after: hollows-exit, until: clock-mill }
  - { text: "West: find Lindqvist in the Gloam", after: crossroads-exit, until: gloam-lindqvist }
  - { text: "East: find a flame in Ember Deep", after: crossroads-exit, until: ember-flame }
  - { text: "Stop the steam mill, under Ember Deep", after: crossroads-exit, until: steam-mill }
  - { text: "Fight back to the crossroads", after: ember-flame, until: ember-exit }
  - { text: "Open Rime Vault, and find Okoro", after: crossroads-exit, until: rime-exit }
  - { text: End the lease, after: rime-exit, until: freehold-proprietor }
  # Errands, which the ending does not need. They are put aside for the way up.
  - { text: "For Pell: his key, from the Long Water to the Great Cap", after: sump-shore, until: [errand-cabinet, freehold-proprietor] }
  - { text: "For Pell: his key, from the Long Water to the Great Cap", after: lift-off, until: errand-cabinet }
  - { text: "For Quiroga: ride a dray up to the sky", after: flues-quiroga, until: [errand-dray, freehold-proprietor] }
  - { text: "For Quiroga: ride a dray up to the sky", after: lift-off, until: errand-dray }
  - { text: "For Lindqvist: a cinder, for her old room", after: gloam-lindqvist, until: [errand-cinder, freehold-proprietor] }
  - { text: "For Lindqvist: a cinder, for her old room", after: lift-off, until: errand-cinder }
  - { text: "Get out, and up to the ship", after: freehold-proprietor, until: [freehold-shutter, lift-off] }
  - { text: "Up to the ship, by Ember Deep", after: freehold-shutter, until: [ascent-hearth, ascent-sump, lift-off] }
  - { text: "Up to the ship, by the Sump", after: ascent-hearth, until: [ascent-sump, lift-off] }
  - { text: "Up to the ship, by the gully", after: ascent-sump, until: lift-off }

# Where the regions meet.
carve:
  - { tunnel: [[192, 76], [192, 84]], rough: 0 } # Landing Field and the Hollows
  - { tunnel: [[124, 120], [132, 120]], rough: 0 } # into the Flues
  - { tunnel: [[124, 144], [132, 144]], rough: 0 } # and back
  - { tunnel: [[252, 120], [260, 120]], rough: 0 } # into the Sump
  - { tunnel: [[252, 144], [260, 144]], rough: 0 } # and back
  - { tunnel: [[192, 156], [192, 164]], rough: 0 } # the Hollows and the crossroads
  - { tunnel: [[124, 182], [132, 182]], rough: 0 } # into the Gloam
  - { tunnel: [[124, 194], [132, 194]], rough: 0 } # and back
  - { tunnel: [[252, 182], [260, 182]], rough: 0 } # into Ember Deep
  - { tunnel: [[252, 194], [260, 194]], rough: 0 } # and back
  - { tunnel: [[104, 156], [104, 164]], rough: 0 } # up from the Gloam to the Flues
  - { tunnel: [[280, 156], [280, 164]], rough: 0 } # up from Ember Deep to the Sump
  - { tunnel: [[192, 236], [192, 244]], rough: 0 } # Rime Vault and the Freehold
