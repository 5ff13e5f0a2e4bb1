/** A boss shells a ship that keeps still, so that no spot is safe, whatever its patterns leave uncovered. */
import { removeWhere } from '../../../core/lists.ts';
import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { hitShip } from '../ships/ship-damage.ts';
import { kindOf, type Airburst, type Ship, type ShooterWorld } from '../world.ts';

/** In pixels. A ship within `LINGERS_WITHIN` of one place is keeping still. */
export const AIRBURST_RADIUS = 58;
const LINGERS_WITHIN = 36;
/** Long enough for a heavy ship to get clear. */
export const AIRBURST_WARNING: number = toTicks(1.4);
const DAMAGE = 1;

function watch(world: ShooterWorld, ship: Ship, patience: number): void {
  const { post } = ship;
  const hasMoved = patience === Infinity || ship.hull <= 0 || distance(ship, post) > LINGERS_WITHIN;
  if (!hasMoved && world.tick - post.since < patience) return;
  post.x = ship.x;
  post.y = ship.y;
  post.since = world.tick;
  if (hasMoved) return;
  world.airbursts.push({ x: ship.x, y: ship.y, age: 0 });
  announce(world, ship, { type: 'airburst-warn' });
}

/** Returns whether it has gone off. */
function fall(world: ShooterWorld, burst: Airburst): boolean {
  if (++burst.age < AIRBURST_WARNING) return false;
  announce(world, burst, { type: 'airburst' });
  for (const ship of world.ships) {
    if (ship.hull <= 0 || distance(ship, burst) > AIRBURST_RADIUS) continue;
    world.counts.hitsTaken++;
    hitShip(ship, DAMAGE);
  }
  return true;
}

export function runAirbursts(world: ShooterWorld): void {
  let patience = Infinity;
  for (const enemy of world.enemies) patience = Math.min(patience, kindOf(world, enemy).patience);
  for (const ship of world.ships) watch(world, ship, patience);
  if (world.airbursts.length > 0) removeWhere(world.airbursts, (burst) => fall(world, burst));
}
