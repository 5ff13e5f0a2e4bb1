/** Moves the loads, and applies what they do to bullets and enemies. */
import { removeWhere } from '../../../core/lists.ts';
import { clamp, distance, magnitude } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { angleTo, atan2, cos, sin, turnTowards } from '../../../core/trig.ts';
import { leastOf } from '../amount.ts';
import { removeBullet } from '../bullets/bullet-pool.ts';
import { fireShipWeapon } from '../bullets/weapons.ts';
import { EXPLOSIONS } from '../content.ts';
import { hurtEnemy, type Blow } from '../enemies/enemy-damage.ts';
import { canBeShot, stun } from '../enemies/enemy-state.ts';
import { announce } from '../events.ts';
import { isOnField } from '../field.ts';
import { graze } from '../score.ts';
import { dropPickups } from '../ships/pickups.ts';
import { clearEnemyBullets } from '../ships/ship-damage.ts';
import { enemyBy, isTarget, kindOf, stageOf, type Enemy, type ShooterWorld } from '../world.ts';
import { bracketFrom } from './bracket.ts';
import { hurl, THROW_SPEED } from './line.ts';
import { isHot, isOnLine, setState, sink, speedOf, type Load } from './loads.ts';
import { hasTrait, radiusOf, ratingOf, rigOf } from './rig.ts';

/** The wear from a bullet in each state, from striking an enemy, and from each of a gun's shots. */
const WEAR = { bullet: { whirled: 1, shield: 3, whipped: 0, thrown: 0, loose: 0 }, strike: 3, shot: 0.3 };
/** A load that comes back loses this share of its full wear, and leaves at this many px/s. */
const REBOUND = { wear: 0.4, speed: 520 };
/** Radians per second. */
const HOMING = 1;
const STRIKES_EVERY = toTicks(0.3);
const LONGEST_FLIGHT = toTicks(2);
/** In pixels. A load that is not on a line is gone this far outside the field. */
const DESPAWN_MARGIN = 90;
/** A throw knocks one piece of salvage off whatever survives it, for each so much damage. */
const DAMAGE_PER_CHIP = 25;
/** A blast's damage, as a share of its load's throw: for a mine, and for any other load with charges. */
const BLAST = { mine: 1.5, charges: 0.35 };

function craftOf(enemy: Enemy): number {
  return enemy.hull || enemy.id;
}

function fireAtBracket(world: ShooterWorld, load: Load): void {
  const target = bracketFrom(world, world.ships[load.player]);
  fireShipWeapon(world, load, rigOf(world).gun, target && angleTo(load, target));
}

function stopBullets(world: ShooterWorld, load: Load): void {
  const pool = world.enemyBullets;
  const { weapons } = stageOf(world);
  const radius = radiusOf(world, load);
  for (let index = pool.count - 1; index >= 0 && load.wear > 0; index--) {
    const gap = magnitude(pool.x[index] - load.x, pool.y[index] - load.y);
    if (gap > radius + weapons[pool.weapon[index]].radius) continue;
    const at = { x: pool.x[index], y: pool.y[index] };
    removeBullet(pool, index);
    load.wear -= WEAR.bullet[load.state];
    announce(world, at, { type: 'bat' });
    if (load.state === 'whirled') graze(world, world.ships[load.player], at);
    if (isOnLine(load) && hasTrait(world, 'reflects')) fireAtBracket(world, load);
  }
}

/** Each craft in reach is hurt once, however many parts it has. */
function detonate(world: ShooterWorld, load: Load, share: number): void {
  const { reach } = EXPLOSIONS.shockwave;
  const hurt: number[] = [];
  announce(world, load, { type: 'shockwave' });
  clearEnemyBullets(world, load, reach);
  for (const enemy of world.enemies.toSorted((a, b) => distance(a, load) - distance(b, load))) {
    const isReached = distance(enemy, load) < reach + kindOf(world, enemy).halfWidth;
    if (!isReached || !canBeShot(world, enemy) || hurt.includes(craftOf(enemy))) continue;
    hurt.push(craftOf(enemy));
    hurtEnemy(world, enemy, share * ratingOf(world, load, 'throw'), { by: 'throw', isHot: isHot(load) });
  }
}

/** A throw has hit something that it did not destroy. */
function rebound(world: ShooterWorld, load: Load, off: Enemy): void {
  if (load.is !== 'mine' && hasTrait(world, 'explodes')) detonate(world, load, BLAST.charges);
  const next = hasTrait(world, 'skips') && !load.hasSkipped ? bracketFrom(world, load, off.id) : undefined;
  if (next) {
    load.hasSkipped = true;
    load.target = next.id;
    load.age = 0;
    return hurl(world, load);
  }
  load.wear = hasTrait(world, 'returns') ? load.wear - REBOUND.wear * ratingOf(world, load, 'wear') : 0;
  const ship = world.ships[load.player];
  const back = angleTo(load, ship);
  setState(load, 'loose');
  load.vx = cos(back) * REBOUND.speed;
  load.vy = sin(back) * REBOUND.speed;
}

function strike(world: ShooterWorld, load: Load, enemy: Enemy): void {
  const isThrow = load.state === 'thrown';
  const blow: Blow = { by: isThrow ? 'throw' : 'whirl', isHot: isHot(load) };
  const damage = isThrow
    ? (ratingOf(world, load, 'throw') * load.launch) / THROW_SPEED
    : ratingOf(world, load, 'strike') *
      clamp(speedOf(load) / rigOf(world).weights[load.weight].top, 1 / 2, 2);
  const isHurt = isTarget(world, enemy) && world.tick >= enemy.guardedUntil;
  announce(world, load, isHurt ? { type: 'strike', isThrow } : { type: 'clang' });
  enemy.struckUntil = world.tick + STRIKES_EVERY;
  hurtEnemy(world, enemy, damage, blow);
  stun(world, enemy);
  load.wear = load.is === 'mine' ? 0 : load.wear - WEAR.strike;
  if (!isThrow || enemy.health <= 0) return;
  if (isHurt && !enemy.isUnpaid && stageOf(world).paysSalvage)
    dropPickups(world, load, Math.floor(damage / DAMAGE_PER_CHIP), null);
  if (load.is !== 'mine') rebound(world, load, enemy);
}

/** A throw at one part of a craft passes over the rest of it. */
function isInTheWay(world: ShooterWorld, load: Load, enemy: Enemy): boolean {
  const { halfWidth, halfHeight } = kindOf(world, enemy);
  const across = Math.max(0, Math.abs(load.x - enemy.x) - halfWidth);
  const down = Math.max(0, Math.abs(load.y - enemy.y) - halfHeight);
  if (magnitude(across, down) > radiusOf(world, load) || !canBeShot(world, enemy)) return false;
  const target = load.state === 'thrown' ? enemyBy(world, load.target) : undefined;
  if (target === enemy) return true;
  return world.tick >= enemy.struckUntil && !(target && craftOf(target) === craftOf(enemy));
}

function home(world: ShooterWorld, load: Load): void {
  const target = enemyBy(world, load.target);
  if (!target) return;
  const wanted = angleTo(load, target);
  const heading = turnTowards(atan2(load.vy, load.vx), wanted, HOMING * TICK);
  load.vx = cos(heading) * load.launch;
  load.vy = sin(heading) * load.launch;
}

function runLoad(world: ShooterWorld, load: Load): void {
  if (load.state === 'loose') sink(load);
  if (load.state === 'thrown') home(world, load);
  load.x += load.vx * TICK;
  load.y += load.vy * TICK;
  load.age++;
  if (load.state === 'loose') return;
  stopBullets(world, load);
  if (load.is === 'gun' && isOnLine(load) && world.tick % leastOf(rigOf(world).gun.every) === 0) {
    fireAtBracket(world, load);
    load.wear -= WEAR.shot;
  }
  const struck = world.enemies.find((enemy) => isInTheWay(world, load, enemy));
  if (struck) strike(world, load, struck);
}

function isGone(world: ShooterWorld, load: Load): boolean {
  if (load.wear <= 0) {
    if (load.is === 'mine') detonate(world, load, BLAST.mine);
    else announce(world, load, { type: 'shatter' });
    return true;
  }
  if (isOnLine(load)) return false;
  return !isOnField(load.x, load.y, DESPAWN_MARGIN) || (load.state === 'thrown' && load.age > LONGEST_FLIGHT);
}

export function runLoads(world: ShooterWorld): void {
  if (world.loads.length === 0) return;
  for (const load of world.loads) runLoad(world, load);
  removeWhere(world.loads, (load) => isGone(world, load));
}
