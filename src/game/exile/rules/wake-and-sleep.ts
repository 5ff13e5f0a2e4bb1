/** Decides, at the end of each tick, what falls asleep and what must be woken. */

import { removeWhere, type ReusableList } from '../../core/lists.ts';
import { magnitude } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { indexOfSerial } from './physics/space.ts';
import { AWAKE_SECTORS, indexGroup, SECTOR, sectorKey, sectorOf, wakeAround, wakeSectors } from './sleep.ts';
import { isLoose, type Thing } from './things/thing.ts';
import { explorersOf, type ExileWorld } from './world.ts';

/** In tiles, from the middle of an explorer's sector. */
const AWAKE_REACH = (AWAKE_SECTORS + 0.5) * SECTOR;
/** In tiles. Bodies this close count as stacked. */
const TOUCHING = 0.1;
/** Tiles/s. A slower body at the edge of the awake area does not wake the sectors beyond it. */
const MIN_SPEED = 0.5;

/** Whether a thing's box is within `reach` of the middle of any explorer's sector. */
function isNearExplorer(world: ExileWorld, thing: Thing, reach: number): boolean {
  const explorers = explorersOf(world);
  for (let player = 0; player < explorers.length; player++) {
    const across = Math.abs(thing.x - (sectorOf(explorers[player].x) + 0.5) * SECTOR);
    const down = Math.abs(thing.y - (sectorOf(explorers[player].y) + 0.5) * SECTOR);
    if (across <= reach + thing.halfWidth && down <= reach + thing.halfHeight) return true;
  }
  return false;
}

function joinBySerial({ things, scratch }: ExileWorld, index: number, serial: number): void {
  const other = indexOfSerial(things, serial);
  if (things[other]?.serial === serial) scratch.islands.union(index, other);
}

function joinStack(world: ExileWorld, index: number): void {
  const thing = world.things[index];
  const { items, count } = world.scratch.space.query(thing, TOUCHING, world.scratch.nearby);
  for (let next = 0; next < count; next++) {
    const other = items[next];
    if (other.isSolid && (isLoose(thing) || isLoose(other))) joinBySerial(world, index, other.serial);
  }
}

/** Joins the things that are tied, stuck or stacked into islands, and marks those that must stay awake. */
function findIslands(world: ExileWorld): void {
  const { things } = world;
  const { space, islands } = world.scratch;
  space.update(things);
  islands.reset(things.length);
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (thing.joint) joinBySerial(world, index, thing.joint.from);
    if (thing.joint) joinBySerial(world, index, thing.joint.to);
    if (thing.shot?.stuck) joinBySerial(world, index, thing.shot.stuck.host);
    if (isNearExplorer(world, thing, AWAKE_REACH)) islands.mark(index);
    else if (thing.isSolid) joinStack(world, index);
  }
}

/** Lists the sectors to wake ahead of a thing leaving the awake area, so it does not pass through sleeping ones. */
function listSectorsAhead(world: ExileWorld, thing: Thing, out: ReusableList<number>): void {
  const speed = magnitude(thing.vx, thing.vy);
  if (speed < MIN_SPEED) return;
  const reach = speed * TICK + 2 * Math.max(thing.halfWidth, thing.halfHeight) + 1;
  if (isNearExplorer(world, thing, AWAKE_REACH - reach)) return;
  for (let row = sectorOf(thing.y - reach); row <= sectorOf(thing.y + reach); row++) {
    for (let column = sectorOf(thing.x - reach); column <= sectorOf(thing.x + reach); column++)
      out.add(sectorKey(column, row));
  }
}

function reachesAny({ x, y, halfWidth, halfHeight }: Thing, sectors: ReusableList<number>): boolean {
  for (let row = sectorOf(y - halfHeight); row <= sectorOf(y + halfHeight); row++) {
    for (let column = sectorOf(x - halfWidth); column <= sectorOf(x + halfWidth); column++) {
      if (sectors.includes(sectorKey(column, row))) return true;
    }
  }
  return false;
}

/** A fired shot or debris that leaves the awake area is despawned, or it would surprise a player much later. */
function isStray(world: ExileWorld, thing: Thing): boolean {
  return (thing.shot !== null || thing.body?.isDebris === true) && !world.content.things.has(thing.id);
}

/** Marks the islands in the sectors that are about to be woken. Returns how many things stay awake. */
function markIslandsAhead(world: ExileWorld): number {
  const { things } = world;
  const { islands, sectorsAhead } = world.scratch;
  for (let index = 0; index < things.length; index++) {
    if (islands.isMarked(index) || isStray(world, things[index])) continue;
    if (reachesAny(things[index], sectorsAhead)) islands.mark(index);
  }
  let staying = 0;
  for (let index = 0; index < things.length; index++) staying += Number(islands.isMarked(index));
  return staying;
}

function putUnmarkedToSleep(world: ExileWorld): void {
  const { islands, awake } = world.scratch;
  const groups = new Map<number, Thing[]>();
  world.things.forEach((thing, index) => {
    if (islands.isMarked(index)) return;
    const root = islands.find(index);
    if (!groups.get(root)?.push(thing)) groups.set(root, [thing]);
    awake.delete(thing.serial);
  });
  for (const group of groups.values()) {
    if (group.length === 1 && isStray(world, group[0])) continue;
    // A copy has no spare capacity, which saves memory over 100,000 groups.
    world.sleepers.set(group[0].serial, group.slice());
    indexGroup(world, group);
  }
  removeWhere(world.things, (thing) => !awake.has(thing.serial));
}

export function wakeAndSleep(world: ExileWorld): void {
  const { things } = world;
  const { islands, sectorsAhead } = world.scratch;
  for (const explorer of explorersOf(world)) wakeAround(world, explorer, explorer);
  let isAnyOutside = false;
  for (let index = 0; index < things.length && !isAnyOutside; index++)
    isAnyOutside = !isNearExplorer(world, things[index], AWAKE_REACH);
  if (isAnyOutside) findIslands(world);
  sectorsAhead.count = 0;
  for (let index = 0; index < things.length; index++) {
    if (!isAnyOutside || islands.isMarked(index)) listSectorsAhead(world, things[index], sectorsAhead);
  }
  if (isAnyOutside && markIslandsAhead(world) < things.length) putUnmarkedToSleep(world);
  wakeSectors(world, sectorsAhead.items, sectorsAhead.count);
}
