/** Spawns bullets and beams from a weapon's definition. */
import { clamp, distance, type Point } from '../../../core/maths.ts';
import { between } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { angleTo, cos, FULL_TURN, QUARTER_TURN, sin } from '../../../core/trig.ts';
import { draw } from '../amount.ts';
import type { Laser, Weapon } from '../content.ts';
import { locateX } from '../enemies/calls.ts';
import { isSubmerged, offsetFrom } from '../enemies/enemy-state.ts';
import { announce } from '../events.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField, mirrorAngle } from '../field.ts';
import { kindOf, nearestShip, stageOf, type Enemy, type ShooterWorld } from '../world.ts';
import { addBullet, MARK, type BulletPool } from './bullet-pool.ts';

/** No enemy bullet spawns this close to a ship, or in the strip along the bottom. */
export const POINT_BLANK = 110;
export const BOTTOM_STRIP = 150;
/** A wall's bullets take this long to spread from the muzzle to their places. */
export const WALL_SPREAD_TICKS: number = toTicks(0.9);
const MAX_BEAMS = 64;

/** Where a volley comes from, and how it is turned. */
export interface Origin extends Point {
  readonly side: number;
  /** The heading of the enemy or bullet that fires it. */
  readonly heading: number;
  /** The aim that the enemy's routine holds. */
  readonly aim: number;
  /** The number of earlier volleys. */
  readonly volley: number;
}

function isFull(pool: BulletPool): boolean {
  return pool.count === pool.x.length;
}

function spawnBullet(
  pool: BulletPool,
  weapon: Weapon,
  side: number,
  from: Point,
  vx: number,
  vy: number,
): number {
  const index = addBullet(pool, weapon.index, side < 0 ? MARK.mirrored : 0);
  if (index < 0) return 0;
  pool.x[index] = from.x;
  pool.y[index] = from.y;
  pool.vx[index] = vx;
  pool.vy[index] = vy;
  return 1;
}

/** The angle of one bullet in a fan centred on `middle`. The index `bullet` does not count those in the hole. */
function angleInFan({ count, gap, hole }: Weapon, middle: number, bullet: number): number {
  const place = bullet < Math.floor((count - hole) / 2) ? bullet : bullet + hole;
  return middle + (place - (count - 1) / 2) * gap;
}

/** Returns how many bullets fitted in the pool. */
function fireLine(
  world: ShooterWorld,
  pool: BulletPool,
  weapon: Weapon,
  side: number,
  from: Point,
  aim: number,
): number {
  const tempo = pool === world.enemyBullets ? stageOf(world).tempo : 1;
  const angle = weapon.jitter === 0 ? aim : aim + between(world.random, -weapon.jitter, weapon.jitter);
  const slowest = draw(world.random, weapon.speed);
  let fired = 0;
  for (let row = 0; row < weapon.rows && !isFull(pool); row++) {
    const speed = (slowest + row * weapon.faster) * tempo;
    fired += spawnBullet(pool, weapon, side, from, cos(angle) * speed, sin(angle) * speed);
  }
  return fired;
}

/** Fires from a ship, or from its load. `aim` serves a weapon that has no fixed angle. */
export function fireShipWeapon(
  world: ShooterWorld,
  at: Point,
  weapon: Weapon,
  aim: number = -QUARTER_TURN,
): void {
  const middle = typeof weapon.aim === 'number' ? weapon.aim : aim;
  const from = world.scratch.muzzle;
  for (const muzzle of weapon.muzzles) {
    from.x = at.x + muzzle.x;
    from.y = at.y + muzzle.y;
    for (let bullet = 0; bullet < weapon.count - weapon.hole; bullet++)
      world.counts.shotsFired += fireLine(
        world,
        world.shipBullets,
        weapon,
        1,
        from,
        angleInFan(weapon, middle, bullet),
      );
  }
}

export function isFairShot(world: ShooterWorld, from: Point): boolean {
  const isInView = isOnField(from.x, from.y, 0) && from.y < FIELD_HEIGHT - BOTTOM_STRIP;
  return isInView && distance(from, nearestShip(world, from)) > POINT_BLANK;
}

function aimOf(world: ShooterWorld, weapon: Weapon, origin: Origin): number {
  const { aim, spin, swing, swingVolleys, scatter } = weapon;
  const ship = nearestShip(world, origin);
  const turned = spin * origin.volley + swing * sin((FULL_TURN * origin.volley) / swingVolleys);
  const aimError = scatter === 0 ? 0 : between(world.random, -scatter, scatter);
  const offset = (turned + weapon.offset) * origin.side + aimError;
  if (aim === 'held') return origin.aim + offset;
  if (aim === 'ship') return angleTo(origin, ship) + offset;
  return (aim === 'along' ? origin.heading : mirrorAngle(aim, origin.side)) + offset;
}

/** The opening is always wholly on the field. */
function fireWall(world: ShooterWorld, weapon: Weapon, origin: Origin, opening: number): number {
  const { count, hole } = weapon;
  const spacing = FIELD_WIDTH / count;
  const holeStart = clamp(Math.round(opening / spacing - hole / 2), 0, count - hole);
  const slowest = draw(world.random, weapon.speed);
  let fired = 0;
  for (let index = 0; index < count && !isFull(world.enemyBullets); index++) {
    if (index >= holeStart && index < holeStart + hole) continue;
    const vx = ((index + 1 / 2) * spacing - origin.x) / (WALL_SPREAD_TICKS * TICK);
    for (let row = 0; row < weapon.rows; row++)
      fired += spawnBullet(
        world.enemyBullets,
        weapon,
        origin.side,
        origin,
        vx,
        (slowest + row * weapon.faster) * stageOf(world).tempo,
      );
  }
  return fired;
}

/** Fires a volley, omitting any bullet that fails `isFairShot`. */
export function fireVolley(world: ShooterWorld, weapon: Weapon, origin: Origin): void {
  const { wall } = weapon;
  let fired = 0;
  if (isFull(world.enemyBullets) || !isFairShot(world, origin)) return;
  if (wall) {
    fired = fireWall(
      world,
      weapon,
      origin,
      locateX(world, wall[origin.volley % wall.length], origin, origin.side),
    );
  } else {
    const middle = aimOf(world, weapon, origin);
    const from = world.scratch.muzzle;
    for (let bullet = 0; bullet < weapon.count - weapon.hole && !isFull(world.enemyBullets); bullet++) {
      const angle = angleInFan(weapon, middle, bullet);
      from.x = origin.x + cos(angle) * weapon.barrel;
      from.y = origin.y + sin(angle) * weapon.barrel;
      if (isFairShot(world, from))
        fired += fireLine(world, world.enemyBullets, weapon, origin.side, from, angle);
    }
  }
  world.counts.enemyShotsFired += fired;
  if (fired > 0) announce(world, origin, { type: 'enemy-shot', look: weapon.look });
}

/** A laser shows a warning first, so its origin only needs to be on the field. */
function spawnBeams(
  world: ShooterWorld,
  enemy: Enemy,
  weapon: Weapon,
  { length }: Laser,
  origin: Origin,
): void {
  if (!isOnField(origin.x, origin.y, 0)) return;
  const { x, y, side } = origin;
  const middle = aimOf(world, weapon, origin);
  for (let bullet = 0; bullet < weapon.count - weapon.hole; bullet++) {
    const angle = angleInFan(weapon, middle, bullet);
    if (world.beams.length === MAX_BEAMS) return;
    const offset = { x: x - enemy.x, y: y - enemy.y };
    world.beams.push({
      owner: enemy.id,
      weapon: weapon.index,
      offset,
      side,
      x,
      y,
      angle,
      age: 0,
      length,
      reflectedAt: 0,
    });
    world.counts.enemyShotsFired++;
  }
  announce(world, origin, { type: 'laser-warn' });
}

/** `slot` is the index in the enemy's weapons. */
export function fireEnemyWeapon(world: ShooterWorld, enemy: Enemy, slot: number): void {
  const weapon = kindOf(world, enemy).weapons[slot];
  const { side, heading, aim } = enemy;
  const volley = enemy.volleys[slot]++;
  if (isSubmerged(enemy)) return;
  for (const muzzle of weapon.muzzles) {
    const origin = { ...offsetFrom(enemy, muzzle.x * side, muzzle.y), side, heading, aim, volley };
    if (weapon.laser) spawnBeams(world, enemy, weapon, weapon.laser, origin);
    else fireVolley(world, weapon, origin);
  }
}

/** The loader guarantees that a weapon of this name exists. */
export function slotOf(world: ShooterWorld, owner: { kind: string }, name: string): number {
  return kindOf(world, owner).weapons.findIndex((weapon) => weapon.name === name);
}
