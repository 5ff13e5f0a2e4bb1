/** Continuous particle emitters: exhaust, wind and damage smoke. */
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { kindOf, type ReadonlyWorld, type Ship } from '../../game/shooter/rules/world.ts';
import type { Particles } from '../graphics/particles.ts';
import { LARGE_ENEMY } from './reactions.ts';

/** A large enemy smokes below this fraction of its health. */
const SMOKE_THRESHOLD = 0.35;
const LOW_HULL = 2;
/** px/s. Scenery that scrolls faster than this leaves streaks. */
const RUSHING_FROM = 340;

export function isInDanger({ hull }: Pick<Ship, 'hull'>): boolean {
  return hull > 0 && hull <= LOW_HULL;
}

function emitWind(particles: Particles, { weather }: ReadonlyWorld, seconds: number): void {
  const rush = Math.max(0, weather.scrollSpeed - RUSHING_FROM);
  const push = {
    x: weather.wind.x + weather.gravity.x / 2,
    y: weather.wind.y + weather.gravity.y / 2 + rush,
  };
  if (!particles.isDue(Math.min(60, Math.hypot(push.x, push.y) / 2), seconds)) return;
  const at = { x: particles.between(-100, FIELD_WIDTH + 100), y: particles.between(0, FIELD_HEIGHT) };
  particles.emit('crosswind', at, 1, Math.atan2(push.y, push.x));
}

export function emitTrails(particles: Particles, world: ReadonlyWorld, seconds: number): void {
  const pool = world.shipBullets;
  for (let index = 0; index < pool.count; index++) {
    const hasMotor = world.content.shipWeapons[pool.weapon[index]].explosion !== 'spark';
    if (hasMotor && particles.isDue(60, seconds))
      particles.emit('trail', { x: pool.x[index], y: pool.y[index] }, 1.3);
  }
  for (const ship of world.ships) {
    const isHurt = isInDanger(ship) || world.weather.handling === 'heavy';
    if (ship.hull > 0 && isHurt && particles.isDue(24, seconds))
      particles.emit('smoulder', { x: ship.x + 12, y: ship.y + 24 }, 1, QUARTER_TURN);
  }
  for (const enemy of world.enemies) {
    const { halfWidth, health } = kindOf(world, enemy);
    const isHurt = enemy.health < health * SMOKE_THRESHOLD && (halfWidth > LARGE_ENEMY || enemy.hull !== 0);
    if (!isHurt || !particles.isDue(halfWidth / 4, seconds)) continue;
    particles.emit(
      'smoulder',
      { x: enemy.x + particles.between(-halfWidth, halfWidth) / 2, y: enemy.y },
      1,
      -QUARTER_TURN,
    );
  }
  for (const load of world.loads) {
    if (load.state === 'loose' && particles.isDue(8, seconds))
      particles.emit('smoulder', load, 0.7, -QUARTER_TURN);
  }
  emitWind(particles, world, seconds);
}
