/** A tile is one byte: its shape, plus WET where its open part is under water. */
import type { Point } from '../../../core/maths.ts';

export const OPEN = 0;
export const ROCK = 1;
/** The slopes, each named after the corner that its rock fills. */
export const ROCK_LOWER_RIGHT = 2;
export const ROCK_LOWER_LEFT = 3;
export const ROCK_UPPER_LEFT = 4;
export const ROCK_UPPER_RIGHT = 5;
export const WET = 8;
const SHAPE_BITS = 7;

const UPPER_LEFT: Point = { x: 0, y: 0 };
const UPPER_RIGHT: Point = { x: 1, y: 0 };
const LOWER_RIGHT: Point = { x: 1, y: 1 };
const LOWER_LEFT: Point = { x: 0, y: 1 };

/** The rock polygon of each tile shape, clockwise on screen. */
export const OUTLINES: readonly (readonly Point[])[] = [
  [],
  [UPPER_LEFT, UPPER_RIGHT, LOWER_RIGHT, LOWER_LEFT],
  [UPPER_RIGHT, LOWER_RIGHT, LOWER_LEFT],
  [UPPER_LEFT, LOWER_RIGHT, LOWER_LEFT],
  [UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT],
  [UPPER_LEFT, UPPER_RIGHT, LOWER_RIGHT],
];

export function shapeOf(tile: number): number {
  return tile & SHAPE_BITS;
}

export function isWet(tile: number): boolean {
  return (tile & WET) !== 0;
}

/** Whether a point within a tile, with x and y from 0 to 1, is rock. */
export function isRockWithin(tile: number, x: number, y: number): boolean {
  switch (shapeOf(tile)) {
    case ROCK:
      return true;
    case ROCK_LOWER_RIGHT:
      return x + y > 1;
    case ROCK_LOWER_LEFT:
      return y > x;
    case ROCK_UPPER_LEFT:
      return x + y < 1;
    case ROCK_UPPER_RIGHT:
      return y < x;
    default:
      return false;
  }
}
