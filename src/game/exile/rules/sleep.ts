/**
 * Only what is near the player is simulated, so a tick costs the same in any size of world.
 * The rest is set aside untouched, in groups that are joined or stacked, and filed by sector.
 */
import { removeWhere } from '../../core/lists.ts';
import { magnitude, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { bySerial } from './physics/space.ts';
import { isLoose, type Thing } from './things/thing.ts';
import { playerOf, type ExileWorld } from './world.ts';

export const SECTOR = 16;
/** Sectors awake on each side of the player's: at least 48 tiles every way. */
export const AWAKE_SECTORS = 3;
/** More than a row of sectors in the largest world, with room for a margin on each side. */
const SECTORS_IN_A_ROW = 1024;
/** Bodies this close count as stacked. */
const TOUCHING = 0.1;
/** Tiles/s. A slower body at the edge of the waking world need not wake what lies beyond. */
const CREEPING = 0.5;

function sectorOf(position: number): number {
  return Math.floor(position / SECTOR);
}

function sectorKey(column: number, row: number): number {
  return row * SECTORS_IN_A_ROW + column;
}

function sectorsWithin(centre: Point, across: number, down: number): number[] {
  const keys: number[] = [];
  for (let row = sectorOf(centre.y - down); row <= sectorOf(centre.y + down); row++) {
    for (let column = sectorOf(centre.x - across); column <= sectorOf(centre.x + across); column++) {
      keys.push(sectorKey(column, row));
    }
  }
  return keys;
}

function sectorsOf(group: readonly Thing[]): Set<number> {
  return new Set(group.flatMap((thing) => sectorsWithin(thing, thing.halfWidth, thing.halfHeight)));
}

/** Files a sleeping group under every sector that it reaches into. */
export function fileGroup(world: ExileWorld, group: readonly Thing[]): void {
  const { sleepersBySector } = world.scratch;
  for (const sector of sectorsOf(group)) {
    const filed = sleepersBySector.get(sector);
    if (filed) filed.push(group[0].serial);
    else sleepersBySector.set(sector, [group[0].serial]);
  }
}

function wakeGroup(world: ExileWorld, key: number): void {
  const { sleepersBySector, awake } = world.scratch;
  const group = world.sleepers.get(key) ?? [];
  world.sleepers.delete(key);
  for (const sector of sectorsOf(group)) {
    const rest = sleepersBySector.get(sector)?.filter((other) => other !== key) ?? [];
    if (rest.length > 0) sleepersBySector.set(sector, rest);
    else sleepersBySector.delete(sector);
  }
  for (const thing of group) {
    world.things.push(thing);
    awake.set(thing.serial, thing);
  }
}

function wakeSectors(world: ExileWorld, sectors: readonly number[]): void {
  const before = world.things.length;
  for (const sector of sectors) {
    for (const key of world.scratch.sleepersBySector.get(sector) ?? []) wakeGroup(world, key);
  }
  if (world.things.length > before) world.things.sort(bySerial);
}

/** For this tick, wherever they are. */
export function wakeWhere(world: ExileWorld, isWanted: (thing: Thing) => boolean): void {
  const keys = [...world.sleepers].filter(([, group]) => group.some(isWanted)).map(([key]) => key);
  for (const key of keys) wakeGroup(world, key);
  world.things.sort(bySerial);
}

export function wakeAround(world: ExileWorld, centre: Point): void {
  const sector = sectorKey(sectorOf(centre.x), sectorOf(centre.y));
  if (sector === world.wokenAround) return;
  world.wokenAround = sector;
  wakeSectors(world, sectorsWithin(centre, AWAKE_SECTORS * SECTOR, AWAKE_SECTORS * SECTOR));
}

/**
 * Whether any of a thing, grown by `margin`, is in the sectors that are awake. A negative margin asks for
 * all.
 */
function reachesWakingWorld(thing: Thing, player: Thing, margin: number): boolean {
  const half = (AWAKE_SECTORS + 0.5) * SECTOR + margin;
  const across = Math.abs(thing.x - (sectorOf(player.x) + 0.5) * SECTOR);
  const down = Math.abs(thing.y - (sectorOf(player.y) + 0.5) * SECTOR);
  return across <= half + thing.halfWidth && down <= half + thing.halfHeight;
}

/** For each thing, those that it is tied or stuck to, in both directions. */
function tiesOf(world: ExileWorld): Map<number, number[]> {
  const ties = new Map<number, number[]>();
  const tie = (a: number, b: number): void => void ties.set(a, [...(ties.get(a) ?? []), b]);
  for (const { serial, joint, shot } of world.things) {
    for (const other of [joint?.from, joint?.to, shot?.stuck?.host]) {
      if (!other) continue;
      tie(serial, other);
      tie(other, serial);
    }
  }
  return ties;
}

function groupOf(world: ExileWorld, first: Thing, ties: Map<number, number[]>): Thing[] {
  const { space, awake } = world.scratch;
  const group = new Set([first]);
  for (const thing of group) {
    for (const serial of ties.get(thing.serial) ?? []) group.add(awake.get(serial) ?? thing);
    if (!thing.isSolid) continue;
    for (const other of space.near(thing, TOUCHING)) {
      if (other.isSolid && (isLoose(thing) || isLoose(other))) group.add(other);
    }
  }
  return [...group].toSorted(bySerial);
}

function putFarThingsToSleep(world: ExileWorld, player: Thing): void {
  const isFar = (thing: Thing): boolean => !reachesWakingWorld(thing, player, 0);
  if (!world.things.some(isFar)) return;
  const { space, awake } = world.scratch;
  space.refill(world.things);
  const ties = tiesOf(world);
  const seen = new Set<Thing>();
  for (const thing of world.things.filter(isFar)) {
    if (seen.has(thing)) continue;
    const group = groupOf(world, thing, ties);
    for (const member of group) seen.add(member);
    if (!group.every(isFar)) continue;
    for (const member of group) awake.delete(member.serial);
    // A stray shot would only surprise whoever came by much later.
    if (group.length === 1 && thing.shot && !world.content.things.has(thing.id)) continue;
    world.sleepers.set(group[0].serial, group);
    fileGroup(world, group);
  }
  removeWhere(world.things, (thing) => !awake.has(thing.serial));
}

/** A thing on its way out of the waking world must not pass through what sleeps there. */
function wakeAhead(world: ExileWorld, player: Thing): void {
  const sectors: number[] = [];
  for (const thing of world.things) {
    const speed = magnitude(thing.vx, thing.vy);
    const reach = speed * TICK + 2 * Math.max(thing.halfWidth, thing.halfHeight) + 1;
    if (speed < CREEPING || reachesWakingWorld(thing, player, -reach)) continue;
    const ahead = sectorsWithin(thing, reach, reach);
    sectors.push(...ahead);
  }
  wakeSectors(world, sectors);
}

export function wakeAndSleep(world: ExileWorld): void {
  const player = playerOf(world);
  wakeAround(world, player);
  putFarThingsToSleep(world, player);
  wakeAhead(world, player);
}

/** Every thing that there is: awake, asleep or in a pocket. */
export function allThings(world: Pick<ExileWorld, 'things' | 'sleepers' | 'explorer'>): Thing[] {
  const pocketed = world.explorer.pockets.filter((thing) => thing !== null);
  return [...world.things, ...[...world.sleepers.values()].flat(), ...pocketed].toSorted(bySerial);
}
