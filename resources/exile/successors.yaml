# What has become of the ids that saves of the campaign may hold. An old id is never used again for something else.

# old: new. A room's entry also renames the things in it, and a file of the campaign goes by its name in the `include`.
renamed:
  flues-matriarch.quiroga-matriarch: flues-queen.quiroga-matriarch
  flues-matriarch.waypoint: flues-queen.waypoint
  flues-matriarch.wicket: flues-queen.wicket
  ember-evictor.waypoint: ember-wrecker.waypoint
  freehold-demand.waypoint: landlord-waypoint
  freehold-notice.waypoint: landlord-waypoint
  freehold-lease.waypoint: landlord-waypoint

# old: [new]. A save that has solved the old puzzle, and was made before the new ones existed, finds them solved.
implies:
  # Rooms that were replaced.
  landing-lift: landing-plughole
  landing-doorman: landing-pendulum
  hollows-errand: hollows-supper
  sump-catch: sump-bung
  flues-pests: flues-damper
  flues-knock: flues-flagstone
  crossroads-gate: crossroads-plug
  gloam-porch: [gloam-bull-run, gloam-threshold]
  gloam-kennel: gloam-portcullis
  gloam-aviary: [burrow-fuse, burrow-run, gloam-moths]
  rime-curling: rime-stone
  rime-siphon: rime-damp
  rime-porter: [rime-blizzard, rime-flue]
  rime-salvage: rime-floes
  freehold-goods: [pound-strongroom, pound-first-wave, pound-last-wave, freehold-mincer]
  freehold-skittles: freehold-dominoes
  # Obstacles that now stand on a way that the save has already come.
  sump-shore: sump-scullery
  flues-gale: flues-headwind
  ember-hearth: ember-aqueduct
  rime-exit:
    [sump-drove, commons-gate, ember-drop, ember-bagatelle, ember-bait, water-mill, wind-mill, steam-mill, steam-stokers, tread-mill, clock-mill, sump-tenant-entrance, sump-tenant-1, sump-tenant-2, sump-tenant-3, sump-tenant]
  landing-mat: landing-crash
  # Bosses that were beaten in their old form.
  flues-matriarch: [flues-queen-entrance, flues-queen-1, flues-queen-2, flues-queen-3, flues-queen]
  ember-evictor: [ember-wrecker-entrance, ember-wrecker-1, ember-wrecker-2, ember-wrecker-3, ember-wrecker]
  freehold-notice: [freehold-proprietor-entrance, freehold-proprietor-1]
  freehold-demand: freehold-proprietor-2
  freehold-landlord: [freehold-proprietor-curfew, freehold-proprietor-3, freehold-proprietor]

# Removed on purpose. A room's entry covers the things in it, apart from finds, logs and crew, which must be renamed.
retired:
  # Creatures.
  - resident-sidler-4
  # Rooms.
  - landing-lift
  - landing-doorman
  - hollows-errand
  - sump-catch
  - flues-pests
  - flues-knock
  - crossroads-gate
  - gloam-porch
  - gloam-kennel
  - gloam-aviary
  - rime-curling
  - rime-siphon
  - rime-porter
  - rime-salvage
  - freehold-goods
  - freehold-skittles
  - flues-matriarch
  - ember-evictor
  - freehold-landlord
  - freehold-exit
  - freehold-notice
  - freehold-demand
  - freehold-lease
  # Waypoints.
  - flues-organ.waypoint
  - gloam-exit.waypoint
  - landing-bell.waypoint
  - landing-butte.waypoint
  - landing-strongroom.waypoint
  - landing-mast.waypoint
  - landing-airing.waypoint
  - landing-show-flat.waypoint
  - hollows-pantry.waypoint
  - hollows-plunge.waypoint
  - hollows-courier.waypoint
  - hollows-tuppence.waypoint
  - hollows-briar.waypoint
  - hollows-ballcock.waypoint
  - hollows-trap.waypoint
  - hollows-dryer.waypoint
  - hollows-parlour.waypoint
  - hollows-coal-hole.waypoint
  - hollows-office.waypoint
  - sump-cold-call.waypoint
  - sump-letterbox.waypoint
  - sump-pot.waypoint
  - sump-sheepdog.waypoint
  - sump-lock.waypoint
  - sump-exit.waypoint
  - flues-mail.waypoint
  - flues-throat.waypoint
  - flues-upstairs.waypoint
  - flues-gale.waypoint
  - flues-arrears.waypoint
  - flues-removals.waypoint
  - gloam-arch.waypoint
  - gloam-stokehold.waypoint
  - gloam-lodge.waypoint
  - gloam-crawl.waypoint
  - gloam-bedtime.waypoint
  - ember-squib.waypoint
  - ember-curfew.waypoint
  - ember-drill.waypoint
  - ember-lantern.waypoint
  - ember-barge.waypoint
  - ember-pilot-light.waypoint
  - ember-exit.waypoint
  - rime-door.waypoint
  - rime-frost.waypoint
  - rime-rink.waypoint
  - rime-aviary.waypoint
  - freehold-porch.waypoint
  - freehold-darkroom.waypoint
  - freehold-air.waypoint
  - freehold-stairs.waypoint
  - freehold-ice.waypoint
  - freehold-reservoir.waypoint
  - gloam-waypoint
  # Parts.
  - east-chandelier
  - west-chandelier
  - landing-grate-1
  - landing-grate-2
  - hollows-bloat-1
  - hollows-bloat-2
  - landing-strongroom.grate
  - landing-strongroom.deposit
  - landing-strongroom.links
  - landing-strongroom.scale
  - landing-strongroom.gate
  - hollows-tuppence.grate-1
  - hollows-tuppence.grate-2
  - hollows-tuppence.counterweight
  - hollows-tuppence.plate
  - hollows-tuppence.door
  - hollows-parlour.outer
  - hollows-parlour.boulder
  - hollows-parlour.scale
  - hollows-coal-hole.bars
  - hollows-coal-hole.stool
  - hollows-coal-hole.grate
  - hollows-coal-hole.bed
  - hollows-coal-hole.both
  - hollows-coal-hole.door
  - sump-letterbox.plate-1
  - sump-letterbox.plate-2
  - sump-letterbox.plate-3
  - sump-letterbox.postage
  - sump-lock.berth
  - sump-lock.gate
  - flues-upstairs.scale
  - flues-upstairs.lid
  - flues-upstairs.door
  - flues-arrears.grate
  - flues-arrears.plate
  - flues-arrears.weight
  - flues-arrears.door
  - gloam-bedtime.grate
  - gloam-bedtime.fire
  - gloam-bedtime.bed
  - gloam-bedtime.hatch
  - rime-door.plate-1
  - rime-door.plate-2
  - rime-door.mat
  - rime-aviary.bait
  - rime-aviary.grate
  - rime-aviary.gulper
  - rime-aviary.perch
  - rime-aviary.latch
  - rime-aviary.door
