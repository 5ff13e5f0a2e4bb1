/**
 * Only what is near an explorer is simulated, so a tick costs the same in any size of world.
 * The rest sleeps unchanged, in groups that are joined or stacked, indexed by sector.
 */
import type { Point } from '../../core/maths.ts';
import { bySerial } from './physics/space.ts';
import type { Explorer, ReadonlyThing, Thing } from './things/thing.ts';
import type { ExileWorld, ReadonlyWorld } from './world.ts';

export const SECTOR = 16;
/** Sectors awake on each side of an explorer's: at least 48 tiles every way. */
export const AWAKE_SECTORS = 3;
/** More than a row of sectors in the largest world, with room for a margin on each side. */
const SECTORS_IN_A_ROW = 1024;

export function sectorOf(position: number): number {
  return Math.floor(position / SECTOR);
}

export function sectorKey(column: number, row: number): number {
  return row * SECTORS_IN_A_ROW + column;
}

export function sectorsWithin(centre: Point, across: number, down: number): number[] {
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

/** Indexes a sleeping group under every sector that it overlaps. */
export function indexGroup(world: ExileWorld, group: readonly Thing[]): void {
  const { sleepersBySector } = world.scratch;
  for (const sector of sectorsOf(group)) {
    const keys = sleepersBySector.get(sector);
    if (keys) keys.push(group[0].serial);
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

/** Wakes the matching things for this tick, wherever they are. */
export function wakeWhere(world: ExileWorld, isWanted: (thing: Thing) => boolean): void {
  for (const group of world.sleepers.values()) if (group.some(isWanted)) wakeGroup(world, group[0].serial);
  world.things.sort(bySerial);
}

export function wakeAround(world: ExileWorld, { suit }: Explorer, centre: Point): void {
  const sector = sectorKey(sectorOf(centre.x), sectorOf(centre.y));
  if (sector === suit.wokenAround) return;
  suit.wokenAround = sector;
  wakeSectors(world, sectorsWithin(centre, AWAKE_SECTORS * SECTOR, AWAKE_SECTORS * SECTOR));
}

/** Every thing that exists: awake, asleep or in a pocket. */
export function allThings(world: Pick<ExileWorld, 'things' | 'sleepers'>): Thing[];
export function allThings(world: ReadonlyWorld): ReadonlyThing[];
export function allThings({ things, sleepers }: Pick<ReadonlyWorld, 'things' | 'sleepers'>): ReadonlyThing[] {
  const pocketed = things.flatMap(({ suit }) => suit?.pockets ?? []).filter((thing) => thing !== null);
  return [...things, ...[...sleepers.values()].flat(), ...pocketed].toSorted(bySerial);
}

export function sleeperById({ sleepers }: ReadonlyWorld, id: string): ReadonlyThing | undefined {
  for (const group of sleepers.values()) for (const thing of group) if (thing.id === id) return thing;
  return undefined;
}
