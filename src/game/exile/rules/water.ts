/** Where the water is: the terrain's, still or flowing, and floods. Flood levels are simulated everywhere, even in sleeping sectors. */
import { approach, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import type { Cave, SpecOf } from './content.ts';
import { cellAt, CURRENT_STEP, DAMMED, FALLING, FULL, LEFT, RIGHT } from './flow/water-grid.ts';
import { sectorKey, sectorOf, sectorsWithin } from './sleep.ts';
import { isWet } from './terrain/tiles.ts';
import type { Thing } from './things/thing.ts';
import { isOn } from './wiring.ts';
import type { ExileWorld, ReadonlyWorld } from './world.ts';

/** Per second, when fully submerged. */
export const WATER_DRAG = 2.2;
/** Tiles/s, and the drag of a waterfall that fills its tiles. A thinner one's goes by the square root. */
const FALL = { speed: 13, drag: 5 };

const NO_FLOODS: readonly never[] = [];
/** In tiles. Things are looked up by centre, so floods are indexed with the tallest thing's half-height as margin. */
const MAX_HALF_HEIGHT = 32;

/** A tide acts as a flood across the whole cave. */
export function floodOfTide(tide: SpecOf<'tide'>, width: number): SpecOf<'flood'> {
  const { to, ...common } = tide;
  const size = { x: width, y: Math.abs(tide.y - to.y) };
  return { ...common, type: 'flood', x: width / 2, y: tide.y - size.y / 2, size };
}

export function floodsBySector(floods: readonly SpecOf<'flood'>[]): Cave['floodsBySector'] {
  const index = new Map<number, SpecOf<'flood'>[]>();
  for (const flood of floods) {
    for (const sector of sectorsWithin(flood, flood.size.x / 2, flood.size.y / 2 + MAX_HALF_HEIGHT)) {
      if (!index.get(sector)?.push(flood)) index.set(sector, [flood]);
    }
  }
  return index;
}

function floodsNear(cave: Cave, column: number, row: number): readonly SpecOf<'flood'>[] {
  return cave.floodsBySector.get(sectorKey(sectorOf(column), sectorOf(row))) ?? NO_FLOODS;
}

export function surfaceOf(world: ReadonlyWorld, flood: SpecOf<'flood'>): number {
  return flood.y + flood.size.y * (1 / 2 - (world.levels.get(flood.id) ?? 0));
}

/** A position in half tiles. It is an integer, which a call does not box. */
function halvesOf(x: number): number {
  return Math.floor(2 * x) | 0;
}

/** The cell of flowing water at a place, or -1. Beside a door or a dam, that is the cell on the same side of it. */
function cellNear({ scratch: { water } }: ReadonlyWorld, halves: number, row: number): number {
  let column = halves >> 1;
  if (water.contains(column, row) && water.exits(cellAt(column, row)) & DAMMED) column += halves & 1 ? 1 : -1;
  return water.contains(column, row) && !(water.exits(cellAt(column, row)) & DAMMED)
    ? cellAt(column, row)
    : -1;
}

/** The fraction of a cell's height, from its bottom, in which things float. A thin fall is mostly air. */
function depthOf({ scratch: { water } }: ReadonlyWorld, cell: number): number {
  const volume = cell < 0 ? 0 : water.volume(cell);
  return volume === 0 || (volume < FULL / 2 && water.current(cell) === FALLING) ? 0 : volume / FULL;
}

export interface FlowTile {
  /** From 0 to 1. */
  readonly fill: number;
  /** Tiles/s, to the right. */
  readonly current: number;
  readonly isFalling: boolean;
  /** It is inside a dam or a block of ice, which hides its water. */
  readonly isDammed: boolean;
  readonly opensLeft: boolean;
  readonly opensRight: boolean;
}

/** For a view. */
export function flowTileAt({ scratch: { water } }: ReadonlyWorld, column: number, row: number): FlowTile {
  if (!water.contains(column, row))
    return { fill: 0, current: 0, isFalling: false, isDammed: false, opensLeft: false, opensRight: false };
  const cell = cellAt(column, row);
  const isFalling = water.current(cell) === FALLING;
  return {
    fill: water.volume(cell) / FULL,
    current: isFalling ? 0 : water.current(cell) * CURRENT_STEP,
    isFalling,
    isDammed: (water.exits(cell) & DAMMED) !== 0,
    opensLeft: (water.exits(cell) & LEFT) !== 0,
    opensRight: (water.exits(cell) & RIGHT) !== 0,
  };
}

function isFallingAt(world: ReadonlyWorld, cell: number): boolean {
  const { water } = world.scratch;
  return cell >= 0 && water.volume(cell) > 0 && water.current(cell) === FALLING;
}

export function isUnderFall(world: ExileWorld, thing: Thing): boolean {
  return isFallingAt(world, cellNear(world, halvesOf(thing.x), Math.floor(thing.y) | 0));
}

/** Writes the velocity of the flowing water at a thing, whose wetness must be current. Returns its drag, per second. */
export function currentAt(world: ExileWorld, thing: Thing, out: Point): number {
  const { water } = world.scratch;
  const middle = cellNear(world, halvesOf(thing.x), Math.floor(thing.y) | 0);
  const isFalling = isFallingAt(world, middle);
  // A floating thing's middle may be above the water.
  const cell =
    depthOf(world, middle) > 0
      ? middle
      : cellNear(world, halvesOf(thing.x), Math.floor(thing.y + thing.halfHeight) | 0);
  out.x =
    isFalling || depthOf(world, cell) === 0 || isFallingAt(world, cell)
      ? 0
      : water.current(cell) * CURRENT_STEP;
  out.y = isFalling ? FALL.speed : 0;
  return isFalling ? FALL.drag * Math.sqrt(water.volume(middle) / FULL) : WATER_DRAG * thing.wetness;
}

/** Sets a thing's wetness to the fraction of its height that is under water. */
export function updateWetness(world: ExileWorld, thing: Thing): void {
  const { terrain, flows } = world.content;
  const top = thing.y - thing.halfHeight;
  const bottom = thing.y + thing.halfHeight;
  const column = Math.floor(thing.x) | 0;
  let depth = 0;
  for (let row = Math.floor(top) | 0; row < bottom; row++) {
    const fill = flows
      ? depthOf(world, cellNear(world, halvesOf(thing.x), row))
      : Number(isWet(terrain.tile(column, row)));
    if (fill > 0) depth += Math.max(0, Math.min(bottom, row + 1) - Math.max(top, row + 1 - fill));
  }
  let fraction = depth / (bottom - top);
  const floods = floodsNear(world.content, column, Math.floor(thing.y) | 0);
  for (let index = 0; index < floods.length && fraction < 1; index++) {
    const flood = floods[index];
    const floor = flood.y + flood.size.y / 2;
    if (Math.abs(thing.x - flood.x) > flood.size.x / 2 || top > floor || bottom < floor - flood.size.y)
      continue;
    fraction +=
      Math.max(0, Math.min(bottom, floor) - Math.max(top, surfaceOf(world, flood))) / (bottom - top);
  }
  thing.wetness = Math.min(1, fraction);
}

export function isWetAt(world: ReadonlyWorld, place: Point): boolean {
  const { x, y } = place;
  const { terrain, flows } = world.content;
  const cell = flows ? cellNear(world, halvesOf(x), Math.floor(y) | 0) : -1;
  if (
    flows ? isFallingAt(world, cell) || Math.floor(y) + 1 - y <= depthOf(world, cell) : terrain.isWetAt(x, y)
  )
    return true;
  return isFloodedAt(world, place);
}

export function isFloodedAt(world: ReadonlyWorld, { x, y }: Point): boolean {
  const floods = floodsNear(world.content, Math.floor(x) | 0, Math.floor(y) | 0);
  for (let index = 0; index < floods.length; index++) {
    const flood = floods[index];
    const isInBasin = Math.abs(x - flood.x) <= flood.size.x / 2 && y < flood.y + flood.size.y / 2;
    if (isInBasin && y > surfaceOf(world, flood)) return true;
  }
  return false;
}

export function runFloods(world: ExileWorld): void {
  if (world.scratch.areFloodsStill) return;
  world.scratch.areFloodsStill = true;
  for (const { id, seconds, after } of world.content.floods) {
    const wanted = Number(isOn(world, id) && (after === null || world.solved.includes(after)));
    const level = approach(world.levels.get(id) ?? 0, wanted, TICK / seconds);
    world.levels.set(id, level);
    if (level !== wanted) world.scratch.areFloodsStill = false;
  }
}
