/** Generates terrain, a chunk at a time, from a seed and a list of shapes, and stamps drawn rooms into it. */
import { isInside, overlap, type Area } from '../../core/area.ts';
import { magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { noise } from '../../core/random.ts';
import { CHUNK, Terrain } from '../rules/terrain/terrain.ts';
import * as tiles from '../rules/terrain/tiles.ts';

export type Carving =
  | {
      readonly is: 'tunnel';
      readonly from: Point;
      readonly to: Point;
      readonly radius: number;
      readonly rough: number;
    }
  | { readonly is: 'cavern' | 'rock'; readonly centre: Point; readonly size: Point; readonly rough: number }
  | { readonly is: 'caves'; readonly area: Area; readonly scale: number }
  | { readonly is: 'water'; readonly area: Area };

/** In a stamp, leaves the tile as it was carved. */
export const UNCHANGED = 0xff;

export interface Stamp extends Area {
  /** Row by row. */
  readonly tiles: Uint8Array;
}

/** Roughness is two octaves of noise. Each has a feature size in tiles, and a fraction of `rough`. */
const COARSE = { scale: 5, fraction: 0.75 };
const FINE = { scale: 2, fraction: 0.25 };
/** `caves` opens winding bands, where noise is within this of zero. */
const CAVE_BAND = 0.22;
const CORNERS = CHUNK + 1;

/**
 * Marching squares: the tile for each bitmask of rock corners (upper left 1, upper right 2, lower right 4,
 * lower left 8).
 */
const TILE_BY_CORNERS: Record<number, number> = {
  0b1111: tiles.ROCK,
  0b1110: tiles.ROCK_LOWER_RIGHT,
  0b1101: tiles.ROCK_LOWER_LEFT,
  0b1011: tiles.ROCK_UPPER_LEFT,
  0b0111: tiles.ROCK_UPPER_RIGHT,
};

export function boundsOf(carving: Carving): Area {
  if ('area' in carving) return carving.area;
  const isTunnel = carving.is === 'tunnel';
  const [a, b] = isTunnel ? [carving.from, carving.to] : [carving.centre, carving.centre];
  const across = (isTunnel ? carving.radius : carving.size.x / 2) + carving.rough + 1;
  const down = (isTunnel ? carving.radius : carving.size.y / 2) + carving.rough + 1;
  return {
    left: Math.min(a.x, b.x) - across,
    top: Math.min(a.y, b.y) - down,
    width: Math.abs(a.x - b.x) + 2 * across,
    height: Math.abs(a.y - b.y) + 2 * down,
  };
}

/** The cost of generating the whole cave: each tile is tested against every carving whose AABB contains it. */
export function tilesReached(carvings: readonly Carving[], cave: Area): number {
  const within = (length: number, max: number): number => Math.min(Math.abs(length), max);
  return carvings
    .map(boundsOf)
    .reduce((sum, box) => sum + within(box.width, cave.width) * within(box.height, cave.height), 0);
}

export function shifted(carving: Carving, by: Point): Carving {
  const move = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  if (carving.is === 'tunnel') return { ...carving, from: move(carving.from), to: move(carving.to) };
  if ('centre' in carving) return { ...carving, centre: move(carving.centre) };
  return {
    ...carving,
    area: { ...carving.area, left: carving.area.left + by.x, top: carving.area.top + by.y },
  };
}

function roughness(seed: number, { x, y }: Point): number {
  const coarse = noise(seed, x / COARSE.scale, y / COARSE.scale) * COARSE.fraction;
  return coarse + noise(seed + 1, x / FINE.scale, y / FINE.scale) * FINE.fraction;
}

/** Whether a shape, grown by so many tiles, holds a point. */
function holds(shape: Extract<Carving, { rough: number }>, { x, y }: Point, growth: number): boolean {
  if (shape.is === 'tunnel') {
    const { from, to } = shape;
    return nearestApproach(from.x - x, from.y - y, to.x - from.x, to.y - from.y) < shape.radius + growth;
  }
  const { centre, size } = shape;
  const across = (x - centre.x) / Math.max(Number.EPSILON, size.x / 2 + growth);
  return magnitude(across, (y - centre.y) / Math.max(Number.EPSILON, size.y / 2 + growth)) < 1;
}

function covers(seed: number, carving: Carving, point: Point): boolean {
  if (carving.is === 'water') return false;
  if (carving.is === 'caves') {
    const { area, scale } = carving;
    return isInside(area, point) && Math.abs(noise(seed + 2, point.x / scale, point.y / scale)) < CAVE_BAND;
  }
  // Noise is slow, and matters only near the edge.
  const { rough } = carving;
  if (!holds(carving, point, rough)) return false;
  return holds(carving, point, -rough) || holds(carving, point, rough * roughness(seed, point));
}

/** Sets each corner of a chunk that the carving covers: to 1 for rock, or 0. */
function carveCorners(rock: Uint8Array, seed: number, carving: Carving, left: number, top: number): void {
  const bounds = boundsOf(carving);
  const right = Math.min(left + CHUNK, bounds.left + bounds.width);
  const bottom = Math.min(top + CHUNK, bounds.top + bounds.height);
  for (let y = Math.max(top, Math.floor(bounds.top)); y <= bottom; y++) {
    for (let x = Math.max(left, Math.floor(bounds.left)); x <= right; x++)
      if (covers(seed, carving, { x, y }))
        rock[(y - top) * CORNERS + x - left] = Number(carving.is === 'rock');
  }
}

/** Rock or air is decided at the tiles' corners, and a tile with one corner in the air becomes a slope. */
function carveChunk(seed: number, carvings: readonly Carving[], left: number, top: number): Uint8Array {
  if (carvings.length === 0) return new Uint8Array(CHUNK * CHUNK).fill(tiles.ROCK);
  const rock = new Uint8Array(CORNERS * CORNERS).fill(1);
  for (const carving of carvings) carveCorners(rock, seed, carving, left, top);
  const floods = carvings.filter((carving) => carving.is === 'water');
  return Uint8Array.from({ length: CHUNK * CHUNK }, (_, index) => {
    const column = index % CHUNK;
    const row = Math.floor(index / CHUNK);
    const corner = row * CORNERS + column;
    const pattern =
      rock[corner] |
      (rock[corner + 1] << 1) |
      (rock[corner + CORNERS + 1] << 2) |
      (rock[corner + CORNERS] << 3);
    const tile = TILE_BY_CORNERS[pattern] ?? tiles.OPEN;
    const isFlooded = floods.some(({ area }) => isInside(area, { x: left + column, y: top + row }));
    return isFlooded && tile !== tiles.ROCK ? tile | tiles.WET : tile;
  });
}

function applyStamp(chunk: Uint8Array, left: number, top: number, stamp: Stamp): void {
  const right = Math.min(left + CHUNK, stamp.left + stamp.width);
  const bottom = Math.min(top + CHUNK, stamp.top + stamp.height);
  for (let row = Math.max(top, stamp.top); row < bottom; row++) {
    for (let column = Math.max(left, stamp.left); column < right; column++) {
      const tile = stamp.tiles[(row - stamp.top) * stamp.width + column - stamp.left];
      if (tile !== UNCHANGED) chunk[(row - top) * CHUNK + column - left] = tile;
    }
  }
}

/** Solid rock, then each carving in order, then each stamp in order. */
export function carveTerrain(
  size: Point,
  seed: number,
  carvings: readonly Carving[],
  stamps: readonly Stamp[],
): Terrain {
  const bounds = carvings.map(boundsOf);
  return new Terrain(size.x, size.y, (left, top) => {
    const area = { left, top, width: CHUNK, height: CHUNK };
    const chunk = carveChunk(
      seed,
      carvings.filter((_, index) => overlap(bounds[index], area)),
      left,
      top,
    );
    for (const stamp of stamps) applyStamp(chunk, left, top, stamp);
    return chunk;
  });
}
