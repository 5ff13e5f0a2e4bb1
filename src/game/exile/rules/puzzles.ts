/**
 * A room with `solved` conditions is a puzzle. Once solved it stays open permanently; until then it can always be
 * reset. Together, these two rules keep a cave from becoming unwinnable.
 */

import { isInside } from '../../core/area.ts';
import { removeWhere } from '../../core/lists.ts';
import { allHold } from './conditions.ts';
import type { Room, ThingSpec } from './content.ts';
import { announce, announceBy } from './events.ts';
import { noteForcing } from './expedition/clamour.ts';
import { restoreWater } from './flow/plumbing.ts';
import { hasTrait, kindOf } from './kinds/kinds.ts';
import { boxGap } from './physics/shape.ts';
import { absentFrom, sceneRoomOf } from './scenes/scene.ts';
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
/** In tiles. A partner who is further from the bell, and in the room, is still at work on the puzzle. */
const WAITS_WITHIN = 3;

export function isSolved(world: ReadonlyWorld, id: string | null): boolean {
  return id !== null && world.solved.includes(id);
}

/** Whether the puzzles that it comes after are solved. */
export function isOpen(world: ReadonlyWorld, { after }: Room): boolean {
  for (const id of after) if (!isSolved(world, id)) return false;
  return true;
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

/** Scenery that belongs between two puzzles never comes if they are solved in the other order. */
function isScenic(type: ThingSpec['type']): boolean {
  return type === 'actor' || type === 'prop';
}

/** Applies the effects of solving a puzzle to these things. */
function applySolution(world: ExileWorld, room: Room, specs: readonly ThingSpec[]): void {
  const arriving = specs.filter(
    ({ after, until, type }) => after === room.id && !(isScenic(type) && isSolved(world, until)),
  );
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

export function resetRoom(world: ExileWorld, room: Room): void {
  const { things, puzzles } = world.content;
  const specs = [...room.things, ...straysIn(world, room)].filter((spec) => !hasTrait(spec, 'kept'));
  removeAll(world, new Set(specs.map(({ id }) => id)));
  const spawned = world.things.filter(
    (thing) => !things.has(thing.id) && !thing.suit && isInside(room, thing),
  );
  for (const thing of spawned) removeThing(world, thing);
  for (const spec of specs) {
    resetNode(world, spec);
    if (spec.type === 'flood' || spec.type === 'tide')
      world.levels.set(spec.id, Number(spec.on && (spec.after === null || isSolved(world, spec.after))));
  }
  const initial = specs.filter(({ after }) => after === null);
  placeThings(world, initial);
  restoreWater(world, room);
  for (const puzzle of puzzles) if (isSolved(world, puzzle.id)) applySolution(world, puzzle, specs);
  world.scratch.space.update(world.things);
}

export function postNear({ things }: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyThing | undefined {
  return things.find((thing) => hasTrait(thing, 'bell') && boxGap(thing, explorer) < BELL_REACH);
}

/** The unsolved puzzle whose bell is in the explorer's reach. */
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
  const isAtBell = (each: Explorer): boolean => boxGap(post, each) < WAITS_WITHIN;
  if (explorersOf(world).some((each) => isInside(room, each) && !isAtBell(each)))
    return announceBy(world, explorer, { type: 'refused', reason: 'partner-inside' });
  const besideIt = explorersOf(world).filter(
    (each) => isAtBell(each) && space.isClear(post, each, isFixture),
  );
  resetRoom(world, room);
  // What is put back must not wall in whoever is at the bell.
  for (const each of besideIt) {
    const isWalledIn = !space.isClear(post, each, isFixture) || space.overlapping(each, isFixture).length > 0;
    const spot = isWalledIn && space.findFreeSpot(each, post, BELL_REACH, isFixture);
    if (spot) warp(world, each, spot);
  }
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

function isForced({ destroyed }: ReadonlyWorld, { forced }: Room): boolean {
  for (const id of forced) if (destroyed.includes(id)) return true;
  return false;
}

export function solve(world: ExileWorld, room: Room, wasForced: boolean): void {
  markSolved(world, room);
  if (wasForced) noteForcing(world);
  announce(world, explorerNear(world, room, RESETS_BEYOND) ?? explorersOf(world)[0], {
    type: 'solved',
    id: room.id ?? '',
    isForced: wasForced,
  });
}

/** A scene that holds the explorers cuts short one that does not. It waits for an explorer who is down to be rescued. */
function offerScene(world: ExileWorld, room: Room, id: string): void {
  const isFree = world.scene === null || (room.scene?.holds === true && !sceneRoomOf(world)?.scene?.holds);
  const audience = isFree && !isSolved(world, id) && explorerNear(world, room, 0);
  if (!audience || !allHold(world, room.solved)) return;
  const absent = absentFrom(world, room);
  if (explorersOf(world).every(({ health, serial }) => health > 0 || serial === absent))
    world.scene = { id, startedAt: world.tick + 1, absent };
}

export function updatePuzzles(world: ExileWorld): void {
  for (const room of nearbyPuzzles(world)) {
    const { id } = room;
    if (id === null || !isOpen(world, room)) continue;
    if (room.scene) {
      offerScene(world, room, id);
    } else if (!world.disturbed.includes(id)) {
      if (explorerNear(world, room, 0) && !isSolved(world, id)) world.disturbed.push(id);
    } else if (allHold(world, room.solved) || isForced(world, room)) {
      solve(world, room, isForced(world, room));
    } else if (!explorerNear(world, room, RESETS_BEYOND)) {
      removeWhere(world.disturbed, (other) => other === id);
      resetRoom(world, room);
    }
  }
}
