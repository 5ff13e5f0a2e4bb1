/** The steady streams of particles: exhaust, the wind, and the smoke of what is hurt. */
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { kindOf, type Ship, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import { FIRE, SMOKE } from '../graphics/colours.ts';
import { sparks, TRAIL } from '../graphics/effects.ts';
import type { Effect, Particles } from '../graphics/particles.ts';
import { LARGE_ENEMY } from './reactions.ts';

const GUST: Effect = [
  {
    sprite: 'effects/spark',
    count: 1,
    life: [0.5, 0.9],
    size: [2, 3],
    colour: 0xa9c8e8,
    alpha: 0.28,
    speed: [500, 800],
    spread: 0.04,
    streaks: true,
  },
];
const SMOULDER: Effect = [
  {
    sprite: 'effects/smoke',
    count: 1,
    life: [0.5, 0.9],
    size: [0.15, 0.55],
    colour: [0x8a7468, SMOKE],
    alpha: 0.55,
    speed: [110, 190],
    spread: 0.25,
    as: 'matter',
  },
  { ...sparks(FIRE, 1, 240), spread: 0.5 },
];
/** The share of its health below which something large smokes. */
const SMOKES_BELOW = 0.35;
const LOW_HULL = 2;

export function isInDanger({ hull }: Ship): boolean {
  return hull > 0 && hull <= LOW_HULL;
}

function emitWind(particles: Particles, { weather }: ShooterWorld, seconds: number): void {
  const push = { x: weather.wind.x + weather.gravity.x / 2, y: weather.wind.y + weather.gravity.y / 2 };
  if (!particles.isDue(Math.min(60, Math.hypot(push.x, push.y) / 2), seconds)) return;
  const at = { x: particles.between(-100, FIELD_WIDTH + 100), y: particles.between(0, FIELD_HEIGHT) };
  particles.emit(GUST, at, 1, Math.atan2(push.y, push.x));
}

export function emitTrails(particles: Particles, world: ShooterWorld, seconds: number): void {
  const pool = world.shipBullets;
  for (let index = 0; index < pool.count; index++) {
    const hasMotor = world.content.shipWeapons[pool.weapon[index]].explosion !== 'spark';
    if (hasMotor && particles.isDue(60, seconds))
      particles.emit(TRAIL, { x: pool.x[index], y: pool.y[index] }, 1.3);
  }
  for (const ship of world.ships) {
    const isHurt = isInDanger(ship) || world.weather.handling === 'heavy';
    if (ship.hull > 0 && isHurt && particles.isDue(24, seconds))
      particles.emit(SMOULDER, { x: ship.x + 12, y: ship.y + 24 }, 1, QUARTER_TURN);
  }
  for (const enemy of world.enemies) {
    const { halfWidth, health } = kindOf(world, enemy);
    const isHurt = enemy.health < health * SMOKES_BELOW && (halfWidth > LARGE_ENEMY || enemy.hull !== 0);
    if (!isHurt || !particles.isDue(halfWidth / 4, seconds)) continue;
    particles.emit(
      SMOULDER,
      { x: enemy.x + particles.between(-halfWidth, halfWidth) / 2, y: enemy.y },
      1,
      -QUARTER_TURN,
    );
  }
  emitWind(particles, world, seconds);
}
