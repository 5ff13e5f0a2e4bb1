/** Decides, at the end of each tick, what falls asleep and what must be woken. */
import { removeWhere, type Refill } from '../../core/lists.ts';
import { magnitude, type Vector } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { placeOfSerial } from './physics/space.ts';
import { AWAKE_SECTORS, fileGroup, SECTOR, sectorKey, sectorOf, wakeAround, wakeSectors } from './sleep.ts';
import { isLoose, type Thing } from './things/thing.ts';
import { playerOf, type ExileWorld } from './world.ts';

const AWAKE_REACH = (AWAKE_SECTORS + 0.5) * SECTOR;
/** Bodies this close count as stacked. */
const TOUCHING = 0.1;
/** Tiles/s. A slower body at the edge of the waking world need not wake what lies beyond. */
const CREEPING = 0.5;

/** The middle of the sectors that are awake. */
function middleOfWakingWorld(world: ExileWorld): Vector {
  const middle = world.scratch.vector;
  const player = playerOf(world);
  middle.x = (sectorOf(player.x) + 0.5) * SECTOR;
  middle.y = (sectorOf(player.y) + 0.5) * SECTOR;
  return middle;
}

function isOutside({ x, y, halfWidth, halfHeight }: Thing, middle: Vector): boolean {
  return (
    Math.abs(x - middle.x) > AWAKE_REACH + halfWidth || Math.abs(y - middle.y) > AWAKE_REACH + halfHeight
  );
}

function joinBySerial({ things, scratch }: ExileWorld, index: number, serial: number): void {
  const place = placeOfSerial(things, serial);
  if (things[place]?.serial === serial) scratch.clusters.join(index, place);
}

/** Joins the things that are tied, stuck or stacked into clusters, and marks those that must stay awake. */
function findClusters(world: ExileWorld, middle: Vector): void {
  const { things } = world;
  const { space, clusters } = world.scratch;
  space.refill(things);
  clusters.reset(things.length);
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (thing.joint) joinBySerial(world, index, thing.joint.from);
    if (thing.joint) joinBySerial(world, index, thing.joint.to);
    if (thing.shot?.stuck) joinBySerial(world, index, thing.shot.stuck.host);
    if (!isOutside(thing, middle)) clusters.mark(index);
    else if (thing.isSolid) joinStack(world, index);
  }
}

function joinStack(world: ExileWorld, index: number): void {
  const { space } = world.scratch;
  const thing = world.things[index];
  for (let place = space.list(thing, TOUCHING) - 1; place >= 0; place--) {
    const other = space.nearby[place];
    if (other.isSolid && (isLoose(thing) || isLoose(other))) joinBySerial(world, index, other.serial);
  }
}

/** A thing on its way out of the waking world must not pass through what sleeps there. */
function listSectorsAhead(thing: Thing, middle: Vector, ahead: Refill<number>): void {
  const { x, y, halfWidth, halfHeight } = thing;
  const speed = magnitude(thing.vx, thing.vy);
  if (speed < CREEPING) return;
  const reach = speed * TICK + 2 * Math.max(halfWidth, halfHeight) + 1;
  const safe = AWAKE_REACH - reach;
  if (Math.abs(x - middle.x) <= safe + halfWidth && Math.abs(y - middle.y) <= safe + halfHeight) return;
  for (let row = sectorOf(y - reach); row <= sectorOf(y + reach); row++) {
    for (let column = sectorOf(x - reach); column <= sectorOf(x + reach); column++)
      ahead.add(sectorKey(column, row));
  }
}

function reachesAny({ x, y, halfWidth, halfHeight }: Thing, sectors: Refill<number>): boolean {
  for (let row = sectorOf(y - halfHeight); row <= sectorOf(y + halfHeight); row++) {
    for (let column = sectorOf(x - halfWidth); column <= sectorOf(x + halfWidth); column++) {
      if (sectors.includes(sectorKey(column, row))) return true;
    }
  }
  return false;
}

/** A stray shot would only surprise whoever came by much later, and so is dropped. */
function isStray(world: ExileWorld, thing: Thing): boolean {
  return thing.shot !== null && !world.content.things.has(thing.id);
}

/** Marks the clusters that would only be woken again. Returns how many things then stay awake. */
function keepWhatLiesAhead(world: ExileWorld): number {
  const { things } = world;
  const { clusters, sectorsAhead } = world.scratch;
  for (let index = 0; index < things.length; index++) {
    if (clusters.isMarked(index) || isStray(world, things[index])) continue;
    if (reachesAny(things[index], sectorsAhead)) clusters.mark(index);
  }
  let staying = 0;
  for (let index = 0; index < things.length; index++) staying += Number(clusters.isMarked(index));
  return staying;
}

function putUnmarkedToSleep(world: ExileWorld): void {
  const { clusters, awake } = world.scratch;
  const groups = new Map<number, Thing[]>();
  world.things.forEach((thing, index) => {
    if (clusters.isMarked(index)) return;
    const first = clusters.firstOf(index);
    if (!groups.get(first)?.push(thing)) groups.set(first, [thing]);
    awake.delete(thing.serial);
  });
  for (const group of groups.values()) {
    if (group.length === 1 && isStray(world, group[0])) continue;
    // A copy has no spare room, which a hundred thousand groups would feel.
    world.sleepers.set(group[0].serial, group.slice());
    fileGroup(world, group);
  }
  removeWhere(world.things, (thing) => !awake.has(thing.serial));
}

export function wakeAndSleep(world: ExileWorld): void {
  const { things } = world;
  const { clusters, sectorsAhead } = world.scratch;
  wakeAround(world, playerOf(world));
  const middle = middleOfWakingWorld(world);
  let isAnyOutside = false;
  for (let index = 0; index < things.length; index++) isAnyOutside ||= isOutside(things[index], middle);
  if (isAnyOutside) findClusters(world, middle);
  sectorsAhead.count = 0;
  for (let index = 0; index < things.length; index++) {
    if (!isAnyOutside || clusters.isMarked(index)) listSectorsAhead(things[index], middle, sectorsAhead);
  }
  if (isAnyOutside && keepWhatLiesAhead(world) < things.length) putUnmarkedToSleep(world);
  wakeSectors(world, sectorsAhead.items, sectorsAhead.count);
}
