import { damageScale } from '../../../core/assists.ts';
import { clamp, distance, lerpPoint, nearestFraction, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { bossInFight } from '../bosses/boss.ts';
import { harmBoss, meetBoss } from '../bosses/harm.ts';
import { announce, announceBy } from '../events.ts';
import { dangerOf } from '../explorer/mending.ts';
import { sparedBy } from '../explorer/teamwork.ts';
import { kindOf, type ThingType } from '../kinds/kinds.ts';
import { makeNoise, NOISE } from '../life/noise.ts';
import { provoke } from '../life/moods.ts';
import { DOT } from '../physics/shape.ts';
import type { Collision } from '../physics/solver.ts';
import { applyImpulseAt, fromLocal, toLocal } from '../physics/turn.ts';
import { isHeldByScene } from '../scenes/scene.ts';
import type { Blast } from '../weapons/ammo.ts';
import type { ExileWorld, ReadonlyWorld } from '../world.ts';
import { tiesOf } from './joints.ts';
import { isBoss, isDynamic, isOpaque, massOf, type ReadonlyThing, type Thing } from './thing.ts';

/** An explorer is invulnerable for this long after a rescue or a revival. */
export const RESCUE_IMMUNITY: number = toTicks(2.5);
/** Tiles/s: collisions below the first speed do no damage, and those below the second are silent. */
const HARMLESS_SPEED = 16;
const SILENT_SPEED = 2;
/** Tiles/s: keen ears hear a collision above this speed. */
const NOISY_SPEED = 5;
const DAMAGE_PER_SPEED = 3;
/** The maximum fraction of its full health that a thing can lose in one collision. */
const MAX_COLLISION_DAMAGE = 0.6;
/** The maximum damage to an explorer from one hit. */
const MAX_HIT_DAMAGE = 70;
/** A thing with at least this speed and mass damages what it hits, according to its momentum. */
const CRUSHING_SPEED = 5;
const CRUSHING_MASS = 100;
const DAMAGE_PER_MOMENTUM = 0.16;
/** Tiles/s: more than the jets give without the boost. */
const RAMMING_SPEED = 8.8;
/** Tiles/s. A blast throws light things no faster than this. */
const MAX_BLAST_SPEED = 16;
/** A blast pushes on a whole face, so it acts only this far from a thing's centre towards its nearest point. */
const BLAST_LEVER = 0.4;
/** The fraction of its armour that a frozen thing keeps. */
const FROZEN_ARMOUR = 0.25;

export const ELEMENTS = ['fire', 'blast', 'crash'] as const;
/** What has done harm. */
export type Cause = ThingType | (typeof ELEMENTS)[number];

/** Damage that ignores armour, as from fire. */
export function drainHealth(world: ExileWorld, thing: Thing, damage: number, cause: Cause): void {
  const { suit } = thing;
  const giant = suit && bossInFight(world, thing);
  const isSpectator = suit && (isHeldByScene(world, thing) || giant?.boss?.state === 'dying');
  const isImmune =
    isSpectator || (suit && world.tick < Math.max(suit.rescuedAt, suit.revivedAt) + RESCUE_IMMUNITY);
  if (isImmune || thing.health === Infinity || thing.health === 0) return;
  const danger = dangerOf(world);
  const scale = suit
    ? damageScale(suit.assists) * (giant ? danger.inFights : danger.damage) * suit.tuning.harm
    : 1;
  if (suit) suit.harmedBy = cause;
  thing.health = Math.max(0, thing.health - damage * scale);
  thing.hurtAt = world.tick;
}

/**
 * Armour is a threshold: a hit above it does its full damage. Returns whether it exceeded the armour. `shooter` is whoever
 * fired the weapon, if it was one.
 */
export function hurt(
  world: ExileWorld,
  thing: Thing,
  damage: number,
  cause: Cause,
  shooter?: Thing,
): boolean {
  if (thing.boss || thing.type === 'limb') return harmBoss(world, thing, damage, shooter);
  if (thing === sparedBy(world, shooter)) return false;
  if (damage <= thing.armour * (thing.frozen > 0 ? FROZEN_ARMOUR : 1)) return false;
  const before = thing.health;
  drainHealth(world, thing, thing.suit ? Math.min(damage, MAX_HIT_DAMAGE) : damage, cause);
  if (thing.suit && thing.health < before) announceBy(world, thing, { type: 'hurt', damage });
  return true;
}

function applyImpactDamage(world: ExileWorld, thing: Thing, speed: number): void {
  if (speed <= HARMLESS_SPEED || !isDynamic(thing)) return;
  const damage = (speed - HARMLESS_SPEED) * DAMAGE_PER_SPEED * (thing.suit?.tuning.crashHarm ?? 1);
  hurt(world, thing, Math.min(damage, thing.fullHealth * MAX_COLLISION_DAMAGE), 'crash');
}

/** Only the heavy thing's own speed counts: flying into a boulder is not being hit by one. */
function crush(world: ExileWorld, thing: Thing, by: Thing, speed: number, arm: number): void {
  // A wild giant moves at crushing speed all the time, and would kill with no warning.
  if (by.boss || (by.creature?.isWild && (thing.suit || thing.creature || thing.boss))) return;
  const mass = 1 / (1 / massOf(by) + arm * arm * (by.turn?.inverseInertia ?? 0));
  if (speed < CRUSHING_SPEED || mass < CRUSHING_MASS) return;
  hurt(world, thing, mass * (speed - CRUSHING_SPEED / 2) * DAMAGE_PER_MOMENTUM, by.type);
}

/** A suit with a prow harms what it boosts into. */
function ram(world: ExileWorld, thing: Thing, by: Thing, speed: number): void {
  const { suit } = by;
  if (!suit || suit.tuning.ram === 0 || speed < RAMMING_SPEED || thing.suit) return;
  if (hurt(world, thing, suit.tuning.ram, by.type, by)) announce(world, thing, { type: 'slam' });
  provoke(world, thing, by, by);
}

export function onCollision(
  world: ExileWorld,
  a: Thing,
  b: Thing | null,
  collision: Readonly<Collision>,
): void {
  if (b?.lever) b.lever.touchedAt = world.tick;
  if (b && isBoss(a)) meetBoss(world, a, b, collision.speedOfB);
  if (b && isBoss(b)) meetBoss(world, b, a, collision.speedOfA);
  const speed = collision.speedOfA + collision.speedOfB;
  if (speed < SILENT_SPEED) return;
  announce(world, a, { type: 'bump', material: kindOf(a).material, speed });
  if (speed > NOISY_SPEED && !a.creature && !b?.creature) makeNoise(world, a, NOISE.bump);
  if (b && b === sparedBy(world, a)) return;
  applyImpactDamage(world, a, speed);
  if (!b) return;
  applyImpactDamage(world, b, speed);
  crush(world, b, a, Math.min(speed, collision.speedOfA), collision.armOfA);
  crush(world, a, b, Math.min(speed, collision.speedOfB), collision.armOfB);
  ram(world, b, a, collision.speedOfA);
  ram(world, a, b, collision.speedOfB);
}

/** The closest point to `point` on a thing's box, or on a rope's segment. */
function closestPoint(world: ReadonlyWorld, thing: ReadonlyThing, point: Point): Point {
  const ends = tiesOf(world, thing);
  if (thing.turn && !thing.turn.isRound) {
    const { x, y } = toLocal(thing, point);
    const { halfX, halfY } = thing.turn;
    return fromLocal(thing, { x: clamp(x, -halfX, halfX), y: clamp(y, -halfY, halfY) });
  }
  if (!ends) {
    return {
      x: clamp(point.x, thing.x - thing.halfWidth, thing.x + thing.halfWidth),
      y: clamp(point.y, thing.y - thing.halfHeight, thing.y + thing.halfHeight),
    };
  }
  const [from, to] = ends;
  const fraction = nearestFraction(from.x - point.x, from.y - point.y, to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** All things, ropes included, that are within `reach` of a point and not behind rock or a door. */
export function exposedTo(world: ExileWorld, centre: Point, reach: number): Thing[] {
  const { space } = world.scratch;
  const things = space.near(space.probeAt(DOT, centre), reach).filter((thing) => !thing.joint);
  for (const thing of world.things) {
    if (thing.joint) things.push(thing);
  }
  return things.filter((thing) => {
    const part = closestPoint(world, thing, centre);
    if (thing.health <= 0 || distance(part, centre) >= reach) return false;
    // A burning thicket does not block its own fire.
    const shields = (other: Thing): boolean => other !== centre && other.health > 0 && isOpaque(other);
    return space.isClear(centre, part, shields, thing);
  });
}

/** Every thing gets the same impulse, so its mass decides how far it flies. */
export function explode(world: ExileWorld, centre: Point, blast: Blast, culprit?: Thing): void {
  announce(world, centre, { type: 'blast', radius: blast.radius });
  makeNoise(world, centre, NOISE.blast);
  for (const thing of exposedTo(world, centre, blast.radius)) {
    const part = closestPoint(world, thing, centre);
    const strength = 1 - distance(part, centre) / blast.radius;
    const away = distance(thing, centre);
    if (away > 0 && isDynamic(thing)) {
      const impulse = Math.min(blast.impulse * strength, MAX_BLAST_SPEED / thing.body.inverseMass) / away;
      const at = lerpPoint(thing, part, BLAST_LEVER);
      applyImpulseAt(thing, (thing.x - centre.x) * impulse, (thing.y - centre.y) * impulse, at);
    }
    const damage = blast.damage * strength * (thing.suit?.tuning.blastHarm ?? 1);
    hurt(world, thing, damage, culprit?.type ?? 'blast', culprit);
    provoke(world, thing, culprit, centre);
  }
}
