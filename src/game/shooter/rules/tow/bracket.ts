/** What the line would catch, and what a throw would go for. The picture marks both. */
import { distance, type Point } from '../../../core/maths.ts';
import { canBeCaught, canBeShot } from '../enemies/enemy-state.ts';
import { isOnField } from '../field.ts';
import { isBoss, isTarget, kindOf, type ReadonlyEnemy, type ReadonlyWorld } from '../world.ts';
import { rigOf, scaleOf } from './rig.ts';

/** In pixels: how much further to one side a throw goes for such an enemy. */
const PREFERENCE = { plated: 260, boss: 110, behind: -120, outlasts: 90 };
/** An enemy with more health than this is worth a throw. */
const STURDY = 25;
/** A pixel up or down the field counts for this many sideways, so that the player chooses by lining up. */
const DEPTH_WEIGHT = 0.15;

function appealOf(world: ReadonlyWorld, from: Point, enemy: ReadonlyEnemy): number {
  return (
    (enemy.plating > 0 ? PREFERENCE.plated : 0) +
    (isBoss(world, enemy) ? PREFERENCE.boss : 0) +
    (enemy.y > from.y ? PREFERENCE.behind : 0) +
    (enemy.health > STURDY ? PREFERENCE.outlasts : 0) -
    Math.max(0, Math.abs(enemy.x - from.x) - kindOf(world, enemy).halfWidth / 2) -
    Math.abs(enemy.y - from.y) * DEPTH_WEIGHT
  );
}

/** The enemy with the id `except` is left out. */
export function bracketFrom<W extends ReadonlyWorld>(
  world: W,
  from: Point,
  except = 0,
): W['enemies'][number] | undefined {
  let best: W['enemies'][number] | undefined;
  let most = -Infinity;
  for (const enemy of world.enemies) {
    if (enemy.id === except || !isTarget(world, enemy) || !canBeShot(world, enemy)) continue;
    const appeal = appealOf(world, from, enemy);
    if (appeal > most) [best, most] = [enemy, appeal];
  }
  return best;
}

export function reachOf(world: ReadonlyWorld): number {
  return rigOf(world).reach * scaleOf(world, 'reach');
}

/** The nearest loose load, or enemy that can be caught, within `reach`. */
export function catchFrom<W extends ReadonlyWorld>(
  world: W,
  from: Point,
  reach: number,
): W['loads'][number] | W['enemies'][number] | undefined {
  let nearest: W['loads'][number] | W['enemies'][number] | undefined;
  const consider = (each: NonNullable<typeof nearest>): void => {
    if (distance(from, each) < (nearest ? distance(from, nearest) : reach)) nearest = each;
  };
  for (const load of world.loads) if (load.state === 'loose' && isOnField(load.x, load.y, 0)) consider(load);
  for (const enemy of world.enemies) if (canBeCaught(world, enemy)) consider(enemy);
  return nearest;
}
