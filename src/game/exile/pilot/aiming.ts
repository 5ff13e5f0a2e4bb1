/** Finds an aim by trying it, with the same traced path that the player's aim line shows. */
import { axisValue, quantise } from '../../core/input.ts';
import { distance, magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { atan2, cos, DEGREE, sin } from '../../core/trig.ts';
import { traceThrow } from '../rules/explorer/carrying.ts';
import { muzzleVelocity } from '../rules/explorer/explorer.ts';
import { onlyRock } from '../rules/physics/space.ts';
import { kindOf, type Thing } from '../rules/things/thing.ts';
import { AMMO, type WeaponName } from '../rules/weapons/ammo.ts';
import { traceShot } from '../rules/weapons/flight.ts';
import { playerOf, type ExileWorld } from '../rules/world.ts';
import { surveyedField } from './navigator.ts';

export interface Target extends Point {
  /** Null for a place, or a rope, which a shot passes through. */
  readonly thing: Thing | null;
}

/** A miss of no more than this many tiles is a hit. */
const NEAR_ENOUGH = 0.15;
const NEAR_ENOUGH_THROW = 0.35;
/** The share of a blast's radius within which it is worth setting off. */
const BLAST_SHARE = 0.3;
const STEP = 2 * DEGREE;
const STEPS_EACH_WAY = 90;
/** It looks for a clear shot from no further than this, and at no more cost than this in tenths of a tile. */
const FIRING_RANGE = 8;
const FARTHEST_DETOUR = 1200;
/** A vantage must serve also when the suit hovers a little above or below it. */
const WOBBLES = [0, -0.2, 0.2];

/** The aim that the rules will make of this angle, once it has been through an Input. */
function asPressed(angle: number): Point {
  const x = axisValue(quantise(cos(angle)));
  const y = axisValue(quantise(sin(angle)));
  return { x: x / magnitude(x, y), y: y / magnitude(x, y) };
}

function passesAt(points: readonly Point[], target: Point): number {
  return points.slice(1).reduce((nearest, to, index) => {
    const from = points[index];
    return Math.min(
      nearest,
      nearestApproach(from.x - target.x, from.y - target.y, to.x - from.x, to.y - from.y),
    );
  }, Infinity);
}

/** Tries the straight line first, then ever further to each side of it. */
function search(from: Point, target: Point, steps: number, hits: (aim: Point) => boolean): Point | null {
  const straight = atan2(target.y - from.y, target.x - from.x);
  for (let step = 0; step <= 2 * steps; step++) {
    const angle = straight + Math.ceil(step / 2) * (step % 2 === 0 ? STEP : -STEP);
    if (hits(asPressed(angle))) return { x: cos(angle), y: sin(angle) };
  }
  return null;
}

export function aimShot(world: ExileWorld, weapon: WeaponName, target: Target): Point | null {
  const player = playerOf(world);
  const { blast, onContact, weight, homing, shards } = AMMO[weapon];
  const goesOffAtRest = onContact === 'bounce' || shards > 0;
  const burst = shards > 0 ? AMMO.shard.speed * AMMO.shard.life : 0;
  const reach = Math.max((blast?.radius ?? 0) * BLAST_SHARE, burst / 2);
  const flyingStraight = weight === 0 && homing === 0 && shards === 0;
  return search(player, target, flyingStraight ? 3 : STEPS_EACH_WAY, (aim) => {
    const { points, met } = traceShot(world, player, weapon, muzzleVelocity(weapon, aim));
    const end = points[points.length - 1];
    if (target.thing?.type === 'switch')
      return met.filter((thing) => thing === target.thing).length % 2 === 1;
    if (goesOffAtRest) {
      const size = target.thing?.halfHeight ?? 0;
      return distance(end, target) < reach + size && world.scratch.space.isClear(end, target, onlyRock);
    }
    return target.thing ? met.includes(target.thing) : passesAt(points, target) < NEAR_ENOUGH;
  });
}

export function aimThrow(world: ExileWorld, load: Thing, target: Point): Point | null {
  return search(
    load,
    target,
    STEPS_EACH_WAY,
    (aim) => passesAt(traceThrow(world, load, aim), target) < NEAR_ENOUGH_THROW,
  );
}

/** The nearest place with a straight line to the target, outside the reach of the weapon's own blast. */
export function findVantage(world: ExileWorld, weapon: WeaponName, target: Target): Point | null {
  const { speed, life, blast } = AMMO[weapon];
  const farthest = Math.min(FIRING_RANGE, speed * life - 1);
  const nearest = (blast?.radius ?? 0) + 1;
  const player = playerOf(world);
  const blocks = (thing: Thing): boolean =>
    thing !== target.thing && thing !== player && thing.isSolid && kindOf(thing).stopsShots;
  const hasClearShot = ({ x, y }: Point): boolean => {
    const range = distance({ x, y }, target);
    if (range < nearest || range > farthest) return false;
    return WOBBLES.every((wobble) => world.scratch.space.isClear({ x, y: y + wobble }, target, blocks));
  };
  return surveyedField(world, player, world.things).nearest(hasClearShot, FARTHEST_DETOUR);
}
