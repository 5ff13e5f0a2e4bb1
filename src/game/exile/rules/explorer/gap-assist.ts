/**
 * Lines the suit up with an opening that the player is pressing towards: a gap one tile wide, or the way
 * past a lip.
 */
import { approach, type Point } from '../../../core/maths.ts';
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

function isOpen(terrain: Terrain, x: number, y: number): boolean {
  return shapeOf(terrain.tile(Math.floor(x), Math.floor(y))) === OPEN;
}

function centred(position: number, speed: number): number {
  return approach(speed, (Math.floor(position) + 0.5 - position) * CENTRING, STRONGEST * TICK);
}

export function easeIntoGaps(terrain: Terrain, player: Thing, move: Point): void {
  const { x, y } = player;
  const aheadX = x + Math.sign(move.x) * FEELER;
  const aheadY = y + Math.sign(move.y) * FEELER;
  const isSlotAhead =
    isOpen(terrain, aheadX, y) && !isOpen(terrain, aheadX, y - 1) && !isOpen(terrain, aheadX, y + 1);
  const isShaftAhead =
    isOpen(terrain, x, aheadY) && !isOpen(terrain, x - 1, aheadY) && !isOpen(terrain, x + 1, aheadY);
  const isLipAhead =
    Math.abs(move.y) < LEAST_INTENT / 2 &&
    isOpen(terrain, aheadX, y) &&
    [-1, 1].some((way) => terrain.tile(Math.floor(aheadX), Math.floor(y + way * player.halfHeight)) === ROCK);
  if (Math.abs(move.x) > LEAST_INTENT && (isSlotAhead || isLipAhead)) player.vy = centred(y, player.vy);
  else if (Math.abs(move.y) > LEAST_INTENT && isShaftAhead) player.vx = centred(x, player.vx);
}
