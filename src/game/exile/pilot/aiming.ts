/** Finds an aim by testing candidates with the same trajectory prediction as the player's aim line. */
import { axisValue, quantise } from '../../core/input.ts';
import { distance, magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { angleTo, cos, DEGREE, sin } from '../../core/trig.ts';
import { type ReadonlyLoad } from '../rules/explorer/carrying.ts';
import { muzzleVelocity } from '../rules/explorer/explorer.ts';
import { ammoOf } from '../rules/explorer/perks.ts';
import { traceThrow } from '../rules/explorer/throwing.ts';
import { kindOf } from '../rules/kinds/kinds.ts';
import { onlyRock } from '../rules/physics/space.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../rules/things/thing.ts';
import { AMMO, type WeaponName } from '../rules/weapons/ammo.ts';
import { traceShot } from '../rules/weapons/flight.ts';
import type { ReadonlyWorld } from '../rules/world.ts';
import { fieldTo } from './wayfinder.ts';

export interface Target extends Point {
  /** Null for a position or a rope, which a shot passes through. */
  readonly thing: ReadonlyThing | null;
}

/** In tiles: the largest miss that counts as a hit. */
const SHOT_TOLERANCE = 0.15;
const THROW_TOLERANCE = 0.35;
/** A blast counts as a hit within this fraction of its radius. */
const BLAST_FRACTION = 0.3;
const STEP = 2 * DEGREE;
const STEPS_EACH_WAY = 90;
/** Limits on the search for a firing position: its range in tiles, and its path cost in tenths of a tile. */
const FIRING_RANGE = 8;
const MAX_PATH_COST = 1200;
/** A firing position must also work when the suit hovers slightly above or below it. */
const HOVER_OFFSETS = [0, -0.2, 0.2];

/** The aim vector that the rules get from this angle, after it is quantised into an Input. */
function quantisedAim(angle: number): Point {
  const x = axisValue(quantise(cos(angle)));
  const y = axisValue(quantise(sin(angle)));
  return { x: x / magnitude(x, y), y: y / magnitude(x, y) };
}

function missDistance(points: readonly Point[], target: Point): number {
  return points.slice(1).reduce((nearest, to, index) => {
    const from = points[index];
    return Math.min(
      nearest,
      nearestApproach(from.x - target.x, from.y - target.y, to.x - from.x, to.y - from.y),
    );
  }, Infinity);
}

/** Tries the direct angle first, then increasing offsets on alternate sides. */
function search(from: Point, target: Point, steps: number, hits: (aim: Point) => boolean): Point | null {
  const straight = angleTo(from, target);
  for (let step = 0; step <= 2 * steps; step++) {
    const angle = straight + Math.ceil(step / 2) * (step % 2 === 0 ? STEP : -STEP);
    if (hits(quantisedAim(angle))) return { x: cos(angle), y: sin(angle) };
  }
  return null;
}

export function aimShot(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  weapon: WeaponName,
  target: Target,
): Point | null {
  const { blast, onContact, weight, homing, shards } = ammoOf(weapon, explorer.suit.tuning.rounds);
  const goesOffAtRest = onContact === 'bounce' || shards > 0;
  const burst = shards > 0 ? AMMO.shard.speed * AMMO.shard.life : 0;
  const reach = Math.max((blast?.radius ?? 0) * BLAST_FRACTION, burst / 2);
  const flyingStraight = weight === 0 && homing === 0 && shards === 0;
  return search(explorer, target, flyingStraight ? 3 : STEPS_EACH_WAY, (aim) => {
    const { points, met } = traceShot(world, explorer, weapon, muzzleVelocity(weapon, aim));
    const end = points[points.length - 1];
    if (target.thing?.lever) return met.filter((thing) => thing === target.thing).length % 2 === 1;
    if (goesOffAtRest) {
      const size = target.thing?.halfHeight ?? 0;
      return distance(end, target) < reach + size && world.scratch.space.isClear(end, target, onlyRock);
    }
    return target.thing ? met.includes(target.thing) : missDistance(points, target) < SHOT_TOLERANCE;
  });
}

export function aimThrow(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  load: ReadonlyLoad,
  target: Point,
): Point | null {
  return search(
    load,
    target,
    STEPS_EACH_WAY,
    (aim) => missDistance(traceThrow(world, explorer, load, aim), target) < THROW_TOLERANCE,
  );
}

/** The nearest position with line of sight to the target, outside the weapon's own blast radius. */
export function findFiringSpot(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  weapon: WeaponName,
  target: Target,
): Point | null {
  const { speed, life, blast } = ammoOf(weapon, explorer.suit.tuning.rounds);
  const farthest = Math.min(FIRING_RANGE, speed * life - 1);
  const nearest = (blast?.radius ?? 0) + 1;
  const blocks = (thing: ReadonlyThing): boolean =>
    thing !== target.thing && thing !== explorer && thing.isSolid && kindOf(thing).stopsShots;
  const hasClearShot = ({ x, y }: Point): boolean => {
    const range = distance({ x, y }, target);
    if (range < nearest || range > farthest) return false;
    return HOVER_OFFSETS.every((offset) => world.scratch.space.isClear({ x, y: y + offset }, target, blocks));
  };
  return fieldTo(world, explorer, explorer).nearest(hasClearShot, MAX_PATH_COST);
}

/** A wild creature that stands between the explorer and the target, and may stay there for good. */
export function wildlifeInTheWay(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  target: Target,
): ReadonlyThing | undefined {
  const straight = quantisedAim(angleTo(explorer, target));
  const { met } = traceShot(world, explorer, 'blaster', muzzleVelocity('blaster', straight));
  return met.find((thing) => thing !== target.thing && thing.creature?.isWild);
}
