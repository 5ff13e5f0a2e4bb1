# The planet. Each region is a cell of 128 × 80 tiles in a file of its own, its habitat is in another, and this joins them.
# docs/campaign-design.md has the plan.
cave: 1
name: Farfall
size: [384, 328]
seed: 1988
sturdy: true
flows: true
wild: true
beam: 8.5

# In the order of the pilot's route.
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

regions:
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
  - { text: Find the way underground, until: [landing-mat, commons-gate, hollows-orchard] }
  - { text: Get past the Landlord's front rooms, after: landing-mat, until: [landing-exit, commons-gate, hollows-orchard] }
  - { text: Follow the survey down through the Hollows, after: landing-exit, until: hollows-exit }
  # For whoever came down another way.
  - { text: Follow the survey down through the Hollows, after: hollows-orchard, until: hollows-exit }
  - { text: Follow the survey down through the Hollows, after: commons-gate, until: hollows-exit }
  - { text: "East: find Marsh in the Sump", after: hollows-exit, until: sump-marsh }
  - { text: "West: find Quiroga in the Flues", after: hollows-exit, until: flues-quiroga }
  - { text: Go down the shaft under the Hollows, after: [sump-marsh, flues-quiroga], until: crossroads-exit }
  - { text: "West: find Lindqvist in the Gloam", after: crossroads-exit, until: gloam-lindqvist }
  - { text: "East: find a flame in Ember Deep", after: crossroads-exit, until: ember-flame }
  - { text: "Fight back to the crossroads", after: ember-flame, until: ember-exit }
  - { text: "Open Rime Vault, and find Okoro", after: [gloam-lindqvist, ember-exit], until: rime-exit }
  - { text: End the lease, after: rime-exit, until: freehold-landlord }
  - { text: Ride the flue to the surface, after: freehold-landlord, until: freehold-exit }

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
