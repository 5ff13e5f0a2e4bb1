/**
 * A room with `solved` conditions is a puzzle. Once solved it stays open permanently; until then it can always be
 * reset. Together, these two rules keep a cave from becoming unwinnable.
 */

import { isInside } from '../../core/area.ts';
import { removeWhere } from '../../core/lists.ts';
import { allHold } from './conditions.ts';
import type { Room, ThingSpec } from './content.ts';
import { announce, announceBy } from './events.ts';
import { restoreWater } from './flow/plumbing.ts';
import { hasTrait, kindOf } from './kinds/kinds.ts';
import { boxGap } from './physics/shape.ts';
import { SECTOR, sectorKey, sectorOf, wakeWhere } from './sleep.ts';
import { placeThings } from './things/placing.ts';
import { removeThing, warp } from './things/spawn.ts';
import {
  isFixture,
  isLoose,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from './things/thing.ts';
import { jam, resetNode } from './wiring.ts';
import { explorersOf, isCarried, type ExileWorld, type ReadonlyWorld } from './world.ts';

/** In tiles. A puzzle resets itself once no explorer is within this distance, which is off screen. */
const RESETS_BEYOND = 26;
const BELL_REACH = 1.5;

export function isSolved(world: ReadonlyWorld, id: string | null): boolean {
  return id !== null && world.solved.includes(id);
}

/** Removes these things from the world, wherever they are. */
function removeAll(world: ExileWorld, ids: ReadonlySet<string>): void {
  wakeWhere(world, (thing) => ids.has(thing.id));
  for (const thing of world.things.filter(({ id }) => ids.has(id))) removeThing(world, thing);
  for (const { suit } of explorersOf(world)) {
    suit.pockets.forEach((thing, pocket) => {
      if (thing && ids.has(thing.id)) suit.pockets[pocket] = null;
    });
  }
  removeWhere(world.destroyed, (id) => ids.has(id));
  for (const id of ids) world.returning.delete(id);
}

/** Wired things are toggled instead of removed, and machines and turrets are deactivated. */
export function isRemovedWhenRetired(spec: ThingSpec): boolean {
  return kindOf(spec).side !== 'blockade' && !hasTrait(spec, 'wired');
}

/** Removes or deactivates the things whose `until` puzzle has been solved. */
function retire(world: ExileWorld, specs: readonly ThingSpec[]): void {
  // A reset calls this for every solved puzzle, and searching the sleeping things is slow.
  if (specs.length === 0) return;
  const ids = new Set(specs.map(({ id }) => id));
  wakeWhere(world, (thing) => ids.has(thing.id));
  for (const { id, mind } of world.things) {
    if (mind && ids.has(id)) Object.assign(mind, { sleepsUntil: Infinity, isWindingUp: false });
  }
  for (const spec of specs) if (hasTrait(spec, 'wired')) jam(world, spec.id);
  const removed = specs.filter(isRemovedWhenRetired).map(({ id }) => id);
  removeAll(world, new Set(removed));
  world.destroyed.push(...removed);
  for (const id of ids) world.returning.delete(id);
}

/** Applies the effects of solving a puzzle to these things. */
function applySolution(world: ExileWorld, room: Room, specs: readonly ThingSpec[]): void {
  const arriving = specs.filter(({ after }) => after === room.id);
  const retiring = specs.filter(({ until }) => until === room.id);
  placeThings(world, arriving);
  retire(world, retiring);
  for (const id of room.opens) jam(world, id);
}

export function markSolved(world: ExileWorld, room: Room): void {
  if (room.id === null || isSolved(world, room.id)) return;
  world.solved.push(room.id);
  world.scratch.areFloodsStill = false;
  removeWhere(world.disturbed, (id) => id === room.id);
  applySolution(world, room, [...world.content.things.values()]);
}

/** Loose things from elsewhere that have ended up in a room, where they could block it. */
function straysIn(world: ExileWorld, room: Room): ThingSpec[] {
  return world.things
    .filter((thing) => isLoose(thing) && isInside(room, thing) && !isCarried(world, thing))
    .flatMap(({ id }) => world.content.things.get(id) ?? [])
    .filter((spec) => !isInside(room, spec) && !room.things.includes(spec));
}

function reset(world: ExileWorld, room: Room): void {
  const { things, puzzles } = world.content;
  const specs = [...room.things, ...straysIn(world, room)].filter((spec) => !hasTrait(spec, 'kept'));
  removeAll(world, new Set(specs.map(({ id }) => id)));
  const spawned = world.things.filter((thing) => !things.has(thing.id) && isInside(room, thing));
  for (const thing of spawned) removeThing(world, thing);
  for (const spec of specs) {
    resetNode(world, spec);
    if (spec.type === 'flood')
      world.levels.set(spec.id, Number(spec.on && (spec.after === null || isSolved(world, spec.after))));
  }
  const initial = specs.filter(({ after }) => after === null);
  placeThings(world, initial);
  restoreWater(world, room);
  for (const puzzle of puzzles) if (isSolved(world, puzzle.id)) applySolution(world, puzzle, specs);
  world.scratch.space.update(world.things);
}

function postNear({ things }: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyThing | undefined {
  return things.find((thing) => thing.type === 'waypoint' && boxGap(thing, explorer) < BELL_REACH);
}

/** The unsolved puzzle whose waypoint is in the explorer's reach. The waypoint is its reset button, or "bell". */
export function bellInReach(world: ReadonlyWorld, explorer: ReadonlyExplorer): Room | undefined {
  const post = postNear(world, explorer);
  const ownsPost = (room: Room): boolean => room.things.some(({ id }) => id === post?.id);
  return post && world.content.puzzles.find((room) => !isSolved(world, room.id) && ownsPost(room));
}

export function ringBell(world: ExileWorld, explorer: Explorer): void {
  const room = bellInReach(world, explorer);
  const post = postNear(world, explorer);
  if (!room || !post) return;
  const { space } = world.scratch;
  const wasBesideIt = space.isClear(post, explorer, isFixture);
  reset(world, room);
  // What is put back must not wall in the one who rang.
  const isWalledIn =
    !space.isClear(post, explorer, isFixture) || space.overlapping(explorer, isFixture).length > 0;
  const spot = wasBesideIt && isWalledIn && space.findFreeSpot(explorer, post, BELL_REACH, isFixture);
  if (spot) warp(world, explorer, spot);
  announceBy(world, explorer, { type: 'reset' });
}

function explorerNear(world: ExileWorld, room: Room, margin: number): Explorer | undefined {
  for (const explorer of explorersOf(world)) if (isInside(room, explorer, margin)) return explorer;
  return undefined;
}

/** A huge cave has hundreds of puzzles, so the relevant ones are cached until an explorer changes sector. */
function nearbyPuzzles(world: ExileWorld): readonly Room[] {
  const { scratch } = world;
  let isStale = false;
  for (let player = 0; player < scratch.explorers.length; player++) {
    const { x, y } = scratch.explorers[player];
    const sector = sectorKey(sectorOf(x), sectorOf(y));
    isStale ||= scratch.puzzlesListedAt[player] !== sector;
    scratch.puzzlesListedAt[player] = sector;
  }
  if (isStale)
    scratch.nearbyPuzzles = world.content.puzzles.filter(
      (room) => explorerNear(world, room, SECTOR) || world.disturbed.includes(room.id ?? ''),
    );
  return scratch.nearbyPuzzles;
}

export function updatePuzzles(world: ExileWorld): void {
  for (const room of nearbyPuzzles(world)) {
    const { id } = room;
    if (id === null) continue;
    if (!world.disturbed.includes(id)) {
      if (explorerNear(world, room, 0) && !isSolved(world, id)) world.disturbed.push(id);
    } else if (allHold(world, room.solved)) {
      markSolved(world, room);
      announce(world, explorerNear(world, room, RESETS_BEYOND) ?? explorersOf(world)[0], {
        type: 'solved',
        id,
      });
    } else if (!explorerNear(world, room, RESETS_BEYOND)) {
      removeWhere(world.disturbed, (other) => other === id);
      reset(world, room);
    }
  }
}
