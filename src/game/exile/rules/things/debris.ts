/** The pieces of what is broken. They are bodies that other bodies push, and that affect nothing. */
import { clamp } from '../../../core/maths.ts';
import { randomAt } from '../../../core/random.ts';
import { toTicks } from '../../../core/time.ts';
import { QUARTER_TURN } from '../../../core/trig.ts';
import type { Material } from '../kinds/kind.ts';
import { kindOf, type ThingType } from '../kinds/kinds.ts';
import { fromLocal } from '../physics/turn.ts';
import type { ExileWorld } from '../world.ts';
import { resize, spawn, startTurning } from './spawn.ts';
import { isDynamic, type Thing } from './thing.ts';

export const DEBRIS_LIFE: number = toTicks(7);
export const MAX_DEBRIS = 48;
/** Pieces along the longer side of a thing, and across it. */
const MAX_PIECES = { along: 5, across: 3 };
/** The largest piece of each material, in tiles. */
const PIECES: Partial<Record<Material, { type: ThingType; length: number; thickness: number }>> = {
  wood: { type: 'splinter', length: 0.75, thickness: 0.2 },
  stone: { type: 'chunk', length: 0.5, thickness: 0.42 },
};
/** Tiles/s, and radians per second. */
const SCATTER = { speed: 3.5, spin: 9 };

/** Breaks a thing along its longer side. What has burnt away leaves nothing. */
export function shatter(world: ExileWorld, thing: Thing): void {
  const piece = PIECES[kindOf(thing).material];
  if (!piece || !thing.isSolid || thing.burning > 0) return;
  const half = { x: thing.turn?.halfX ?? thing.halfWidth, y: thing.turn?.halfY ?? thing.halfHeight };
  const isTall = half.y > half.x;
  const [length, thickness] = isTall ? [2 * half.y, 2 * half.x] : [2 * half.x, 2 * half.y];
  const columns = clamp(Math.ceil(length / piece.length), 1, MAX_PIECES.along);
  const rows = clamp(Math.ceil(thickness / piece.thickness), 1, MAX_PIECES.across);
  for (let index = 0; index < columns * rows; index++) {
    const chance = (salt: number): number => randomAt(salt, thing.serial, index);
    const along = (((index % columns) + 0.5) / columns - 0.5) * length;
    const across = ((Math.floor(index / columns) + 0.5) / rows - 0.5) * thickness;
    const debris = spawn(
      world,
      piece.type,
      fromLocal(thing, isTall ? { x: across, y: along } : { x: along, y: across }),
    );
    if (!isDynamic(debris)) continue;
    resize(
      debris,
      Math.min(piece.length, length / columns) * (0.65 + 0.3 * chance(1)),
      Math.min(piece.thickness, thickness / rows) * (0.65 + 0.3 * chance(2)),
    );
    startTurning(
      debris,
      (thing.turn?.angle ?? 0) + (isTall ? QUARTER_TURN : 0),
      SCATTER.spin * (2 * chance(3) - 1),
    );
    debris.vx = thing.vx / 2 + SCATTER.speed * (2 * chance(4) - 1);
    debris.vy = thing.vy / 2 - SCATTER.speed * chance(5);
    if (world.scratch.space.isInRock(debris)) debris.health = 0;
  }
  for (const oldest of world.things.filter(({ body }) => body?.isDebris).slice(0, -MAX_DEBRIS))
    oldest.health = 0;
}

export function ageDebris(_world: ExileWorld, debris: Thing): void {
  if (debris.age >= DEBRIS_LIFE) debris.health = 0;
}
