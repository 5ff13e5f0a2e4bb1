/** Restores the things that the player has changed, as far as the current level allows. */
import { distance, type Point } from '../../core/maths.ts';
import type { ThingSpec } from '../rules/content.ts';
import { updateDam } from '../rules/flow/dams.ts';
import { addIce } from '../rules/flow/plumbing.ts';
import { isThingType, kindOf, KINDS } from '../rules/kinds/kinds.ts';
import { respawnDelayOf } from '../rules/life/nests.ts';
import { onlyRock } from '../rules/physics/space.ts';
import { setAngle } from '../rules/physics/turn.ts';
import { isSolved } from '../rules/puzzles.ts';
import { setOpening } from '../rules/things/door.ts';
import { removeThing, spawn } from '../rules/things/spawn.ts';
import { isDynamic, turns, type Thing } from '../rules/things/thing.ts';
import { isOn } from '../rules/wiring.ts';
import { specOf, type ExileWorld } from '../rules/world.ts';
import type { LayoutChange } from './layout.ts';
import type { Progress, ThingRecord } from './progress.ts';

/** In tiles: the search radius for a free spot, in case a kind has grown slightly. */
export const LEEWAY = 0.25;
/** In tiles. A thing this far to the side of its start, or above it, was moved and has not just fallen. */
const CARRIED = 0.75;
const SAME_PLACE = 0.01;

export function removeGone(world: ExileWorld, gone: readonly string[]): void {
  const present = new Map(world.things.map((thing) => [thing.id, thing]));
  const destroyed = new Set(world.destroyed);
  for (const id of gone) {
    const thing = present.get(id);
    // An id that is no longer in the level is kept, since it still counts as found.
    if (destroyed.has(id) || thing?.suit || (!thing && world.content.things.has(id))) continue;
    destroyed.add(id);
    world.destroyed.push(id);
    if (thing) removeThing(world, thing);
    const spec = world.content.things.get(id);
    if (spec?.returns && !isSolved(world, spec.until))
      world.returning.set(id, world.tick + respawnDelayOf(spec));
  }
}

/** If an edit has moved a thing, the level's position wins, unless the player had moved the thing. */
function keepsItsPlace(record: ThingRecord, spec: ThingSpec | undefined, layout: LayoutChange): boolean {
  const { start } = record;
  if (!start || !spec) return true;
  const followed = layout.follow(start);
  if (followed && distance(followed, spec) < SAME_PLACE) return true;
  return record.home === null && (Math.abs(record.x - start.x) > CARRIED || start.y - record.y > CARRIED);
}

function restoreStatus(world: ExileWorld, thing: Thing, record: ThingRecord): void {
  if (thing.health < Infinity) thing.health = record.health * thing.fullHealth;
  thing.burning = record.burning ?? Infinity;
  thing.frozen = record.frozen;
  if (thing.creature) thing.creature.trust = record.trust;
  if (thing.door) thing.door = { opening: record.travel };
  if (thing.plate) thing.plate.depth = record.travel;
  if (thing.lever) thing.lever.isPressed = record.travel > 0;
  if (thing.mind && record.asleep > 0)
    thing.mind.sleepsUntil = Math.max(thing.mind.sleepsUntil, world.tick + record.asleep);
}

/** Returns whether a free spot was found. */
function restorePlace(world: ExileWorld, thing: Thing, record: ThingRecord, layout: LayoutChange): boolean {
  const at = layout.follow(record);
  const angleBefore = thing.turn?.angle ?? 0;
  if (turns(thing) && record.turn) setAngle(thing, record.turn.angle);
  const place = at && world.scratch.space.findFreeSpot(thing, at, LEEWAY, onlyRock);
  if (turns(thing) && !place) setAngle(thing, angleBefore);
  if (!place) return false;
  if (thing.turn) thing.turn.spin = record.turn?.spin ?? 0;
  Object.assign(thing, place, { vx: record.vx, vy: record.vy });
  const home: Point | null = record.home && layout.follow(record.home);
  if (thing.creature && !thing.creature.isHomebound) Object.assign(thing.creature.home, home);
  return true;
}

function restoreIce(world: ExileWorld, record: ThingRecord, layout: LayoutChange): void {
  const at = layout.follow(record);
  if (at && world.content.flows) restoreStatus(world, addIce(world, at), record);
}

function setDoors(world: ExileWorld, recorded: ReadonlySet<Thing>): void {
  for (const thing of world.things) {
    if (!thing.door) continue;
    const opening = recorded.has(thing) ? thing.door.opening : Number(isOn(world, thing.id));
    setOpening(thing, specOf(world, thing, 'door'), opening);
    updateDam(world, thing);
  }
}

/** Returns the things, keyed by their ids in the save. A held thing is respawned if the level no longer has it. */
export function restoreThings(
  world: ExileWorld,
  progress: Progress,
  layout: LayoutChange,
): Map<string, Thing> {
  const held = progress.explorers.flatMap(({ carrying, pockets }) => [carrying, ...pockets]);
  const present = new Map(world.things.map((thing) => [thing.id, thing]));
  const restored = new Map<string, Thing>();
  for (const record of progress.things) {
    const { id, type } = record;
    const spec = world.content.things.get(id);
    const isHeld = held.includes(id);
    const isMade =
      !spec && (isHeld || record.start === null) && isThingType(type) && KINDS[type].fits !== null;
    if (!spec && type === 'ice' && record.start === null) restoreIce(world, record, layout);
    const thing = isMade ? spawn(world, type, record) : present.get(id);
    if (thing?.type !== type || thing.suit || restored.has(id)) continue;
    restoreStatus(world, thing, record);
    const isPlaced =
      isDynamic(thing) &&
      (isHeld || keepsItsPlace(record, spec, layout)) &&
      restorePlace(world, thing, record, layout);
    if (isMade && !isPlaced && !isHeld) removeThing(world, thing);
    else restored.set(id, thing);
  }
  for (const { id, holds } of progress.things) {
    const [carrier, load] = [restored.get(id), restored.get(holds ?? '')];
    if (!carrier?.creature || !load?.body || (kindOf(load).fits === null && !load.creature)) continue;
    carrier.creature.holds = load.serial;
    load.body.ignores = carrier.serial;
  }
  setDoors(world, new Set(restored.values()));
  return restored;
}
