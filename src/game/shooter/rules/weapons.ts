import { distance, type Point } from '../../core/maths.ts';
import { between } from '../../core/random.ts';
import { atan2, cos, HALF_TURN, QUARTER_TURN, sin } from '../../core/trig.ts';
import { addBullet, type BulletPool } from './bullet-pool.ts';
import { BULLET_LOOKS, type Weapon } from './content.ts';
import { FIELD_HEIGHT, isOnField } from './field.ts';
import { announce, kindOf, nearestShip, type Enemy, type Ship, type ShooterWorld } from './world.ts';

/** No enemy fires from nearer to a ship than this, or from the strip along the bottom. */
const POINT_BLANK = 110;
const BOTTOM_STRIP = 150;

export function mirrorAngle(angle: number, side: number): number {
  return side < 0 ? HALF_TURN - angle : angle;
}

/** Returns how many bullets found room in the pool. */
function fireFan(pool: BulletPool, weapon: Weapon, from: Point, middle: number): number {
  let fired = 0;
  for (let index = 0; index < weapon.count; index++) {
    const angle = middle + (index - (weapon.count - 1) / 2) * weapon.gap;
    for (let row = 0; row < weapon.rows; row++) {
      const speed = weapon.speed + row * weapon.faster;
      if (addBullet(pool, weapon, from.x, from.y, cos(angle) * speed, sin(angle) * speed)) fired++;
    }
  }
  return fired;
}

export function fireShipWeapon(world: ShooterWorld, ship: Ship, weapon: Weapon): void {
  for (const muzzle of weapon.muzzles) {
    const from = { x: ship.x + muzzle.x, y: ship.y + muzzle.y };
    world.counts.shotsFired += fireFan(world.shipBullets, weapon, from, weapon.aim ?? -QUARTER_TURN);
  }
}

function isFairShot(from: Point, target: Ship): boolean {
  const isInView = isOnField(from.x, from.y, 0) && from.y < FIELD_HEIGHT - BOTTOM_STRIP;
  return isInView && distance(from, target) > POINT_BLANK;
}

export function fireEnemyWeapon(world: ShooterWorld, enemy: Enemy, name: string): void {
  const { weapons } = kindOf(world, enemy);
  const slot = weapons.findIndex((candidate) => candidate.name === name);
  const weapon = weapons[slot];
  const turned = weapon.spin * enemy.volleys[slot]++ * enemy.side;
  for (const muzzle of weapon.muzzles) {
    const from = { x: enemy.x + muzzle.x * enemy.side, y: enemy.y + muzzle.y };
    const target = nearestShip(world, from);
    if (!isFairShot(from, target)) continue;
    const aim =
      weapon.aim === null ? atan2(target.y - from.y, target.x - from.x) : mirrorAngle(weapon.aim, enemy.side);
    const stray = between(world.random, -weapon.scatter, weapon.scatter);
    const fired = fireFan(world.enemyBullets, weapon, from, aim + turned + stray);
    world.counts.enemyShotsFired += fired;
    if (fired > 0) announce(world, 'enemy-shot', from.x, from.y, BULLET_LOOKS[weapon.look].name);
  }
}
