import type { Point } from '../../game/core/maths.ts';

/** The rules measure in tiles; sprites and particles in game pixels. */
export const TILE = 48;

export function toPixels({ x, y }: Point): Point {
  return { x: x * TILE, y: y * TILE };
}

export function toTiles({ x, y }: Point): Point {
  return { x: x / TILE, y: y / TILE };
}

/** The art bundle that holds all of a cave's sprites. */
export const ART_BUNDLE = 'cave';
