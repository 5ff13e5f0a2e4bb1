import { damageShare } from '../../../core/assists.ts';
import { clamp, distance, nearestShare, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { push } from '../physics/body.ts';
import { DOT } from '../physics/shape.ts';
import type { Touch } from '../physics/solver.ts';
import type { Blast } from '../weapons/ammo.ts';
import { announce, thingBy, type ExileWorld } from '../world.ts';
import { isOpaque, kindOf, type Thing } from './thing.ts';

/** Nothing hurts the player for this long after a rescue. */
export const RESCUE_IMMUNITY: number = toTicks(2.5);
/** Tiles/s. Slower knocks are harmless, and slower still are silent. */
const HARMLESS_SPEED = 16;
const SILENT_SPEED = 2;
const DAMAGE_PER_SPEED = 3;
/** No single knock against a wall destroys a thing that was sound. */
const WORST_KNOCK = 0.6;
/** No single blow fails a sound suit. */
const HARDEST_BLOW = 70;
/** A heavy thing hurts what it lands on by its momentum, above this speed. */
const CRUSHING_SPEED = 5;
const CRUSHING_MASS = 100;
const DAMAGE_PER_MOMENTUM = 0.16;
/** Tiles/s. A blast throws light things no faster than this. */
const FASTEST_THROW = 16;
/** A frozen thing is brittle. */
const FROZEN_ARMOUR = 0.25;

/** Harm that no armour keeps out, as from fire. */
export function wear(world: ExileWorld, thing: Thing, damage: number): void {
  const isImmune = thing.type === 'player' && world.tick < world.explorer.rescuedAt + RESCUE_IMMUNITY;
  if (isImmune || thing.health === Infinity || thing.health === 0) return;
  const share = thing.type === 'player' ? damageShare(world.explorer.assists) : 1;
  thing.health = Math.max(0, thing.health - damage * share);
  thing.hurtAt = world.tick;
}

/** Armour is a threshold: a blow above it does all of its damage. Returns whether it got through. */
export function hurt(world: ExileWorld, thing: Thing, damage: number): boolean {
  if (damage <= thing.armour * (thing.frozen > 0 ? FROZEN_ARMOUR : 1)) return false;
  const before = thing.health;
  wear(world, thing, thing.type === 'player' ? Math.min(damage, HARDEST_BLOW) : damage);
  if (thing.type === 'player' && thing.health < before) announce(world, 'hurt', thing, '', damage);
  return true;
}

function knock(world: ExileWorld, thing: Thing, speed: number): void {
  if (thing.inverseMass === 0 || speed <= HARMLESS_SPEED) return;
  hurt(world, thing, Math.min((speed - HARMLESS_SPEED) * DAMAGE_PER_SPEED, thing.fullHealth * WORST_KNOCK));
}

/** Only the speed that the heavy thing brought counts: flying into a boulder is not being hit by one. */
function crush(world: ExileWorld, thing: Thing, by: Thing, speed: number): void {
  const { mass } = kindOf(by);
  if (mass < CRUSHING_MASS || speed < CRUSHING_SPEED) return;
  hurt(world, thing, mass * (speed - CRUSHING_SPEED / 2) * DAMAGE_PER_MOMENTUM);
}

export function onTouch(
  world: ExileWorld,
  thing: Thing,
  other: Thing | null,
  { speed, otherSpeed }: Readonly<Touch>,
): void {
  if (other) other.touchedAt = world.tick;
  const closing = speed + otherSpeed;
  if (closing < SILENT_SPEED) return;
  announce(world, 'bump', thing, kindOf(thing).material, closing);
  knock(world, thing, closing);
  if (!other) return;
  knock(world, other, closing);
  crush(world, other, thing, Math.min(closing, speed));
  crush(world, thing, other, Math.min(closing, otherSpeed));
}

/** Where a joint starts and ends, or null once an end is gone. */
export function endsOf(world: ExileWorld, thing: Thing): [Point, Point] | null {
  if (!thing.joint) return null;
  const from = thing.joint.from === 0 ? thing : thingBy(world, thing.joint.from);
  const to = thingBy(world, thing.joint.to);
  return from && to ? [from, to] : null;
}

/** The part of a thing, or of a rope's whole length, that is nearest to a point. */
export function nearestPart(world: ExileWorld, thing: Thing, point: Point): Point {
  const ends = endsOf(world, thing);
  if (!ends) {
    return {
      x: clamp(point.x, thing.x - thing.halfWidth, thing.x + thing.halfWidth),
      y: clamp(point.y, thing.y - thing.halfHeight, thing.y + thing.halfHeight),
    };
  }
  const [from, to] = ends;
  const share = nearestShare(from.x - point.x, from.y - point.y, to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** All that comes within `reach` of a point and is not behind rock or a door, ropes included. */
export function exposedTo(world: ExileWorld, centre: Point, reach: number): Thing[] {
  const { space } = world.scratch;
  const bodies = space.near(space.shapeAt(DOT, centre), reach).filter((thing) => !thing.joint);
  for (const thing of world.things) {
    if (thing.joint) bodies.push(thing);
  }
  return bodies.filter((thing) => {
    const part = nearestPart(world, thing, centre);
    if (thing.health <= 0 || distance(part, centre) >= reach) return false;
    // A burning thicket is no shield against its own fire.
    const shields = (other: Thing): boolean =>
      other !== thing && other !== centre && other.health > 0 && isOpaque(other);
    return space.isClear(centre, part, shields);
  });
}

/** Every thing gets the same shove, so its weight decides how far it flies. */
export function explode(world: ExileWorld, centre: Point, blast: Blast): void {
  announce(world, 'blast', centre, '', blast.radius);
  for (const thing of exposedTo(world, centre, blast.radius)) {
    const strength = 1 - distance(nearestPart(world, thing, centre), centre) / blast.radius;
    const away = distance(thing, centre);
    if (away > 0 && thing.inverseMass > 0) {
      const impulse = Math.min(blast.impulse * strength, FASTEST_THROW / thing.inverseMass) / away;
      push(thing, (thing.x - centre.x) * impulse, (thing.y - centre.y) * impulse);
    }
    hurt(world, thing, blast.damage * strength);
  }
}
