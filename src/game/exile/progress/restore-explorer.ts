/** Restores an explorer's inventory and state, and finds it a position in the current level. */

import { distance, type Point } from '../../core/maths.ts';
import { regionAt, SUIT_PARTS, type Reward } from '../rules/content.ts';
import { take } from '../rules/explorer/carrying.ts';
import { giveReward, HEALTH_IN_PLATING } from '../rules/explorer/suit.ts';
import { MARK_RADIUS } from '../rules/explorer/teleport.ts';
import { join } from '../rules/life/companion.ts';
import { DOT } from '../rules/physics/shape.ts';
import { onlyRock } from '../rules/physics/space.ts';
import { isSolved } from '../rules/puzzles.ts';
import { removeThing } from '../rules/things/spawn.ts';
import {
  canBeCarried,
  isCompanion,
  isDynamic,
  isFixture,
  type Explorer,
  type Thing,
  type With,
} from '../rules/things/thing.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';
import type { ExileWorld } from '../rules/world.ts';
import type { LayoutChange } from './layout.ts';
import type { ExplorerRecord } from './progress.ts';
import { LEEWAY } from './restore-things.ts';

/** In tiles. A load or a companion that is further away than this is moved to the explorer. */
const NEAR_DISTANCE = 2;
const GEAR: readonly Reward[] = [...WEAPONS, ...SUIT_PARTS];

function restoreGear(world: ExileWorld, explorer: Explorer, saved: ExplorerRecord): void {
  const { suit } = explorer;
  // A collected find may give something else in the current level, which expects the player to have that.
  const owed = world.destroyed
    .flatMap((id) => world.content.things.get(id) ?? [])
    .flatMap((spec) => (spec.type === 'find' && !isSolved(world, spec.until) ? spec.gives : []))
    .filter((reward) => GEAR.includes(reward));
  // Where weapons can be given up, the save alone says which are held.
  const isLimited = world.content.expedition !== null;
  if (isLimited) suit.weapons.length = 0;
  for (const reward of [...saved.weapons, ...saved.suit, ...saved.perks, ...(isLimited ? [] : owed)])
    giveReward(explorer, reward);
  const { charge, jets, cells, relics } = saved;
  Object.assign(suit, { charge, jets, cells, relics });
  if (saved.weapon !== null && suit.weapons.includes(saved.weapon)) suit.weapon = saved.weapon;
  Object.assign(suit.aim, saved.aim);
  explorer.fullHealth += saved.platings * HEALTH_IN_PLATING;
  explorer.health = saved.health * explorer.fullHealth;
}

/**
 * The saved waypoint or, if it was removed, the nearest in a solved puzzle, which the player can always leave. One in
 * the same region comes before any other.
 */
function waypointOf(world: ExileWorld, { home }: ExplorerRecord): Point | undefined {
  const { content } = world;
  if (home.waypoint === null) return undefined;
  const spec = content.things.get(home.waypoint);
  if (spec?.type === 'waypoint') return spec;
  const passed = content.puzzles.filter(({ id }) => isSolved(world, id)).flatMap((room) => room.things);
  const waypoints = passed
    .filter(({ type }) => type === 'waypoint')
    .toSorted((a, b) => distance(a, home) - distance(b, home));
  const region = regionAt(content, home).id;
  return waypoints.find((waypoint) => regionAt(content, waypoint).id === region) ?? waypoints.at(0);
}

function restorePlaces(
  world: ExileWorld,
  explorer: Explorer,
  saved: ExplorerRecord,
  layout: LayoutChange,
): void {
  const { suit } = explorer;
  const { space } = world.scratch;
  const { x, y } = waypointOf(world, saved) ?? suit.home;
  suit.home = { x, y, madeAt: saved.home.madeAt };
  for (const mark of saved.marks) {
    const at = layout.follow(mark);
    if (at && space.findFreeSpot(explorer, at, MARK_RADIUS, onlyRock))
      suit.marks.push({ ...at, madeAt: mark.madeAt });
  }
  const at = layout.follow(saved);
  const isInFixture = at !== null && space.overlapping(space.probeAt(DOT, at), isFixture).length > 0;
  const spot = at && !isInFixture && space.findFreeSpot(explorer, at, LEEWAY, onlyRock);
  if (spot) Object.assign(explorer, spot, { vx: saved.vx, vy: saved.vy });
  else
    Object.assign(explorer, space.findFreeSpot(explorer, suit.home, MARK_RADIUS, isFixture), {
      vx: 0,
      vy: 0,
    });
}

function bringNear({ scratch: { space } }: ExileWorld, explorer: Explorer, thing: Thing): void {
  if (distance(thing, explorer) <= NEAR_DISTANCE && !space.isInRock(thing)) return;
  const spot = space.findFreeSpot(thing, explorer, NEAR_DISTANCE, onlyRock);
  Object.assign(thing, spot, { vx: explorer.vx, vy: explorer.vy });
}

/** `things` are the restored things, keyed by their ids in the save. */
export function restoreExplorer(
  world: ExileWorld,
  explorer: Explorer,
  saved: ExplorerRecord,
  things: ReadonlyMap<string, Thing>,
  layout: LayoutChange,
): void {
  const { pockets } = explorer.suit;
  function carriable(id: string | null): With<'body'> | null {
    const thing = things.get(id ?? '');
    return thing && isDynamic(thing) && canBeCarried(thing) && !pockets.includes(thing) ? thing : null;
  }
  restoreGear(world, explorer, saved);
  restorePlaces(world, explorer, saved, layout);
  saved.pockets.forEach((id, pocket) => {
    pockets[pocket] = carriable(id);
    if (pockets[pocket]) removeThing(world, pockets[pocket]);
  });
  const load = carriable(saved.carrying);
  if (load) {
    bringNear(world, explorer, load);
    take(world, explorer, load);
  }

  // A companion from the save is preferred, in case the level has several.
  const follower = [...things.values(), ...world.things]
    .filter(isCompanion)
    .find((each) => !each.companion.leader);
  if (!follower || !saved.companion) return;
  join(explorer, follower);
  const post = saved.companion.post && layout.follow(saved.companion.post);
  follower.isSolid = post !== null && distance(follower, post) <= distance(explorer, post) + NEAR_DISTANCE;
  if (follower.isSolid) follower.companion.post = post;
  else bringNear(world, explorer, follower);
}
