/**
 * A room with a `solved` is a puzzle. Once solved it stays open for good; until then it can always be put back
 * as it was found. Between them, these two rules keep a cave from ever becoming unwinnable.
 */
import { isInside } from '../../core/area.ts';
import { removeWhere } from '../../core/lists.ts';
import { allHold } from './conditions.ts';
import { WORKABLE, type Room, type ThingSpec } from './content.ts';
import { boxGap } from './physics/shape.ts';
import { wakeWhere } from './sleep.ts';
import { KINDS } from './things/kinds.ts';
import { bringIn } from './things/placing.ts';
import { withdraw } from './things/spawn.ts';
import { isLoose } from './things/thing.ts';
import { jam, resetNode } from './wiring.ts';
import { announce, playerOf, type ExileWorld } from './world.ts';

/** In tiles. Further off than can be seen, so that tidying is never watched. */
const TIDIED_BEYOND = 26;
const BELL_REACH = 1.5;
/** Once had, these are never taken back. */
const KEPT: readonly ThingSpec['type'][] = ['player', 'find', 'crew', 'tuppence', 'waypoint'];

export function isSolved(world: ExileWorld, id: string | null): boolean {
  return id !== null && world.solved.includes(id);
}

/** Takes these things out of the world, wherever they are. */
function takeAway(world: ExileWorld, ids: ReadonlySet<string>): void {
  const { explorer } = world;
  wakeWhere(world, (thing) => ids.has(thing.id));
  for (const thing of world.things.filter(({ id }) => ids.has(id))) withdraw(world, thing);
  explorer.pockets.forEach((thing, pocket) => {
    if (thing && ids.has(thing.id)) explorer.pockets[pocket] = null;
  });
  removeWhere(world.destroyed, (id) => ids.has(id));
  for (const id of ids) world.returning.delete(id);
}

/** What is wired is reversed, a machine or a gun is switched off, and anything else goes. */
function retire(world: ExileWorld, specs: readonly ThingSpec[]): void {
  // Tidying comes here for every solved puzzle, and each search of the sleepers is dear.
  if (specs.length === 0) return;
  const ids = new Set(specs.map(({ id }) => id));
  wakeWhere(world, (thing) => ids.has(thing.id));
  for (const thing of world.things.filter(({ id }) => ids.has(id))) {
    const isMachine = thing.mind !== null && KINDS[thing.type].side === 'blockade';
    if (thing.mind && isMachine) Object.assign(thing.mind, { sleepsUntil: Infinity, isReadying: false });
    if (isMachine || WORKABLE.includes(thing.type)) ids.delete(thing.id);
  }
  for (const spec of specs) {
    if (WORKABLE.includes(spec.type)) jam(world, spec.id);
  }
  takeAway(world, ids);
  world.destroyed.push(...ids);
}

function applySolution(world: ExileWorld, room: Room, specs: readonly ThingSpec[]): void {
  bringIn(
    world,
    specs.filter(({ after }) => after === room.id),
  );
  retire(
    world,
    specs.filter(({ until }) => until === room.id),
  );
}

function forget(world: ExileWorld, room: Room): void {
  removeWhere(world.disturbed, (id) => id === room.id);
}

export function markSolved(world: ExileWorld, room: Room): void {
  if (room.id === null || isSolved(world, room.id)) return;
  world.solved.push(room.id);
  forget(world, room);
  applySolution(world, room, [...world.content.things.values()]);
  for (const id of room.opens) jam(world, id);
}

/** Loose things from elsewhere that have ended up in a room, where they could jam it. */
function straysIn(world: ExileWorld, room: Room): ThingSpec[] {
  return world.things
    .filter((thing) => isLoose(thing) && isInside(room, thing) && thing.serial !== world.explorer.carrying)
    .flatMap(({ id }) => world.content.things.get(id) ?? [])
    .filter((spec) => !isInside(room, spec) && !room.things.includes(spec));
}

function tidy(world: ExileWorld, room: Room): void {
  const specs = [...room.things, ...straysIn(world, room)].filter(({ type }) => !KEPT.includes(type));
  const ids = new Set(specs.map(({ id }) => id));
  takeAway(world, ids);
  for (const thing of world.things.filter(
    (other) => !world.content.things.has(other.id) && isInside(room, other),
  ))
    withdraw(world, thing);
  for (const spec of specs) {
    resetNode(world, spec);
    if (spec.type === 'flood') world.levels.set(spec.id, Number(spec.on));
  }
  bringIn(
    world,
    specs.filter(({ after }) => after === null),
  );
  for (const solved of world.content.puzzles.filter(({ id }) => isSolved(world, id))) {
    applySolution(world, solved, specs);
    for (const id of solved.opens) jam(world, id);
  }
  world.scratch.space.refill(world.things);
}

/** The unsolved puzzle whose waypoint the explorer is standing at. */
export function bellInReach(world: ExileWorld): Room | undefined {
  const player = playerOf(world);
  const post = world.things.find((thing) => thing.type === 'waypoint' && boxGap(thing, player) < BELL_REACH);
  return (
    post &&
    world.content.puzzles.find(
      (room) => !isSolved(world, room.id) && room.things.some(({ id }) => id === post.id),
    )
  );
}

export function ringBell(world: ExileWorld): void {
  const room = bellInReach(world);
  if (!room) return;
  tidy(world, room);
  announce(world, 'tidy', playerOf(world));
}

export function watchPuzzles(world: ExileWorld): void {
  const player = playerOf(world);
  const { x, y } = player;
  for (const room of world.content.puzzles) {
    // The cheap tests come first, since nearly every room is far away and untouched.
    const isHere =
      x >= room.left && x < room.left + room.width && y >= room.top && y < room.top + room.height;
    const isDisturbed = room.id !== null && world.disturbed.includes(room.id);
    if (room.id === null || !(isDisturbed || isHere) || isSolved(world, room.id)) continue;
    if (!isDisturbed) {
      world.disturbed.push(room.id);
      continue;
    }
    if (allHold(world, room.solved)) {
      markSolved(world, room);
      announce(world, 'solved', player, room.id);
    } else if (!isInside(room, player, TIDIED_BEYOND)) {
      forget(world, room);
      tidy(world, room);
    }
  }
}
