/**
 * Lines the suit up with an opening that the player is pressing towards: a gap one tile wide, or the way
 * past a lip.
 */
import { approach, type Vector } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { OPEN, ROCK, shapeOf } from '../terrain/tiles.ts';
import type { Thing } from '../things/thing.ts';

/** How far ahead of its centre the suit feels for an opening, in tiles. */
const FEELER = 0.9;
/** The stick must point at the opening at least this much. A diagonal on the keys does. */
const LEAST_INTENT = 0.65;
/** Per second, and tiles/s². */
const CENTRING = 9;
const STRONGEST = 90;

function isOpen(terrain: Terrain, column: number, row: number): boolean {
  return shapeOf(terrain.tile(column, row)) === OPEN;
}

function centred(position: number, speed: number): number {
  return approach(speed, (Math.floor(position) + 0.5 - position) * CENTRING, STRONGEST * TICK);
}

export function easeIntoGaps(terrain: Terrain, player: Thing, move: Vector): void {
  const { x, y, halfHeight } = player;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const nextColumn = Math.floor(x + Math.sign(move.x) * FEELER);
  const nextRow = Math.floor(y + Math.sign(move.y) * FEELER);
  const isOpenAhead = isOpen(terrain, nextColumn, row);
  const isSlotAhead =
    isOpenAhead && !isOpen(terrain, nextColumn, row - 1) && !isOpen(terrain, nextColumn, row + 1);
  const isShaftAhead =
    isOpen(terrain, column, nextRow) &&
    !isOpen(terrain, column - 1, nextRow) &&
    !isOpen(terrain, column + 1, nextRow);
  const isBrushing =
    terrain.tile(nextColumn, Math.floor(y - halfHeight)) === ROCK ||
    terrain.tile(nextColumn, Math.floor(y + halfHeight)) === ROCK;
  const isLipAhead = Math.abs(move.y) < LEAST_INTENT / 2 && isOpenAhead && isBrushing;
  if (Math.abs(move.x) > LEAST_INTENT && (isSlotAhead || isLipAhead)) player.vy = centred(y, player.vy);
  else if (Math.abs(move.y) > LEAST_INTENT && isShaftAhead) player.vx = centred(x, player.vx);
}
