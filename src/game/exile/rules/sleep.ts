/**
 * Only what is near the player is simulated, so a tick costs the same in any size of world.
 * The rest is set aside untouched, in groups that are joined or stacked, and filed by sector.
 */
import type { Point } from '../../core/maths.ts';
import { bySerial } from './physics/space.ts';
import type { Thing } from './things/thing.ts';
import type { ExileWorld } from './world.ts';

export const SECTOR = 16;
/** Sectors awake on each side of the player's: at least 48 tiles every way. */
export const AWAKE_SECTORS = 3;
/** More than a row of sectors in the largest world, with room for a margin on each side. */
const SECTORS_IN_A_ROW = 1024;

export function sectorOf(position: number): number {
  return Math.floor(position / SECTOR);
}

export function sectorKey(column: number, row: number): number {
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

export function wakeSectors(world: ExileWorld, sectors: readonly number[], count = sectors.length): void {
  const before = world.things.length;
  for (let index = 0; index < count; index++) {
    const keys = world.scratch.sleepersBySector.get(sectors[index]);
    if (keys) for (const key of keys) wakeGroup(world, key);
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

/** Every thing that there is: awake, asleep or in a pocket. */
export function allThings(world: Pick<ExileWorld, 'things' | 'sleepers' | 'explorer'>): Thing[] {
  const pocketed = world.explorer.pockets.filter((thing) => thing !== null);
  return [...world.things, ...[...world.sleepers.values()].flat(), ...pocketed].toSorted(bySerial);
}
