/** Corner correction: aligns the suit with a one-tile gap, or past a ledge, that the player is moving towards. */
import { approach } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { OPEN, ROCK, shapeOf } from '../terrain/tiles.ts';
import type { Explorer } from '../things/thing.ts';

/** How far ahead of its centre the suit looks for an opening, in tiles. */
const LOOK_AHEAD = 0.9;
/** The minimum stick deflection towards the opening. A keyboard diagonal is enough. */
const MIN_DEFLECTION = 0.65;
/** The centring gain, per second, and its acceleration limit, in tiles/s². */
const CENTRING = 9;
const MAX_ACCELERATION = 90;

function isOpen(terrain: Terrain, column: number, row: number): boolean {
  return shapeOf(terrain.tile(column, row)) === OPEN;
}

function centred(position: number, speed: number): number {
  return approach(speed, (Math.floor(position) + 0.5 - position) * CENTRING, MAX_ACCELERATION * TICK);
}

export function easeIntoGaps(terrain: Terrain, explorer: Explorer): void {
  const { x, y, halfHeight } = explorer;
  const move = explorer.suit.stick;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const nextColumn = Math.floor(x + Math.sign(move.x) * LOOK_AHEAD);
  const nextRow = Math.floor(y + Math.sign(move.y) * LOOK_AHEAD);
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
  const isLedgeAhead = Math.abs(move.y) < MIN_DEFLECTION / 2 && isOpenAhead && isBrushing;
  if (Math.abs(move.x) > MIN_DEFLECTION && (isSlotAhead || isLedgeAhead))
    explorer.vy = centred(y, explorer.vy);
  else if (Math.abs(move.y) > MIN_DEFLECTION && isShaftAhead) explorer.vx = centred(x, explorer.vx);
}
