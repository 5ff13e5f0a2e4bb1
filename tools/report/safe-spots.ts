import { ASSIST } from '../../src/game/core/assists.ts';
import { NO_INPUT } from '../../src/game/core/input.ts';
import { clamp, lerp, type Point } from '../../src/game/core/maths.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { clone } from '../../src/game/files/codec.ts';
import type { ShooterContent } from '../../src/game/shooter/rules/content.ts';
import { restoreWorld } from '../../src/game/shooter/rules/create.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/game/shooter/rules/field.ts';
import { EDGE_MARGIN } from '../../src/game/shooter/rules/ships/flight.ts';
import { step } from '../../src/game/shooter/rules/step.ts';
import { isBoss, type ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import type { PhaseLog } from './watch.ts';

/** A spot is safe if a ship lasts this long in it. */
const SAFE_FOR = toTicks(20);
const [COLUMNS, ROWS] = [9, 11];
const IDLE = [{ ...NO_INPUT, assists: ASSIST['no-damage'] }];

/** From edge to edge of where a ship can be. */
const GRID: readonly Point[] = Array.from({ length: COLUMNS * ROWS }, (_, cell) => ({
  x: lerp(EDGE_MARGIN, FIELD_WIDTH - EDGE_MARGIN, (cell % COLUMNS) / (COLUMNS - 1)),
  y: lerp(EDGE_MARGIN, FIELD_HEIGHT - EDGE_MARGIN, Math.floor(cell / COLUMNS) / (ROWS - 1)),
}));

/** The ship is put at `held` on each tick, or else left to drift. A boss that leaves in good time is no fault. */
function isSafe(world: ShooterWorld, held: Point | null): boolean {
  const { tally } = world.progress;
  const before = tally.hits;
  for (let tick = 0; tick < SAFE_FOR && tally.hits === before; tick++) {
    if (!world.enemies.some((enemy) => isBoss(world, enemy))) return false;
    Object.assign(world.ships[0], held);
    step(world, IDLE);
    world.events.length = 0;
  }
  return tally.hits === before;
}

/** Where a ship could keep still in a boss's phase without being hit: on a grid, just under the boss, or adrift. */
export function safeSpots(content: ShooterContent, { start }: PhaseLog): string[] {
  const fresh = (): ShooterWorld => restoreWorld(content, clone(start));
  const world = fresh();
  const under = world.enemies
    .filter((enemy) => isBoss(world, enemy))
    .flatMap(({ x, y }) =>
      [70, 100].map((below) => ({ x, y: clamp(y + below, EDGE_MARGIN, FIELD_HEIGHT - EDGE_MARGIN) })),
    );
  return [...GRID, ...under, null]
    .filter((spot) => isSafe(fresh(), spot))
    .map((spot) => (spot ? `[${Math.round(spot.x)}, ${Math.round(spot.y)}]` : 'adrift'));
}
