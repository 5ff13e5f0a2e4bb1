/** Gets out of the way of what a boss has announced. It knows only what the warnings show. */
import { distance, lerpPoint, magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { cos, FULL_TURN, sin } from '../../core/trig.ts';
import { BEAM, beamEndOf, INHALE, mouthOf } from '../rules/bosses/attacks.ts';
import { aimFixedFor, attackOf } from '../rules/bosses/boss.ts';
import { TOP_SPEED } from '../rules/explorer/jetpack.ts';
import { isLoosened } from '../rules/things/dripstones.ts';
import { isFixture, type ReadonlyExplorer, type ReadonlyThing } from '../rules/things/thing.ts';
import { AMMO } from '../rules/weapons/ammo.ts';
import { thingBy, type ReadonlyWorld } from '../rules/world.ts';

/** A capsule to keep out of. */
interface Hazard {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
}

const DIRECTIONS = 16;
/** In seconds: how far ahead it judges a dodge, and how long its old velocity lingers. */
const HORIZON = 0.6;
const LAG = 0.22;
/** In tiles. */
const MARGIN = 1.2;
const LUNGE_LENGTH = 30;
const SHOT_RANGE = 9;
/** Of two safe places, it prefers the one nearer its goal by this much for each tile. */
const PULL_OF_GOAL = 0.03;

function ray(from: Point, angle: number, length: number): Point {
  return { x: from.x + cos(angle) * length, y: from.y + sin(angle) * length };
}

function hazardsOfAttack(world: ReadonlyWorld, giant: ReadonlyThing, late: number): Hazard[] {
  const { boss } = giant;
  const attack = attackOf(world, giant);
  if (!boss || !attack || boss.state === 'resting' || aimFixedFor(world, boss) < late) return [];
  const { target, angle } = boss;
  const limb = thingBy(world, attack.does === 'hurl' ? boss.load : boss.limb);
  switch (attack.does) {
    case 'lunge': {
      const radius = Math.abs(sin(angle)) * giant.halfWidth + Math.abs(cos(angle)) * giant.halfHeight;
      return [{ from: giant, to: ray(giant, angle, LUNGE_LENGTH), radius }];
    }
    case 'swipe':
    case 'hurl':
      // Where it lands, it may set something off.
      return limb
        ? [
            { from: limb, to: target, radius: Math.max(limb.halfWidth, limb.halfHeight) },
            { from: target, to: target, radius: 2.5 },
          ]
        : [];
    case 'beam':
      return [{ from: mouthOf(world, giant), to: beamEndOf(world, giant), radius: BEAM.radius + 1 }];
    case 'inhale':
      return [{ from: giant, to: giant, radius: INHALE.range / 2.5 }];
    case 'volley':
    case 'pull':
      return [];
  }
}

function hazardsOf(world: ReadonlyWorld, explorer: Point, giant: ReadonlyThing, late: number): Hazard[] {
  const ahead = ({ x, y, vx, vy }: ReadonlyThing, fall: number): Point => ({
    x: x + vx * HORIZON,
    y: y + vy * HORIZON + (fall * world.content.gravity * HORIZON * HORIZON) / 2,
  });
  const missiles = world.things.flatMap((thing): Hazard[] => {
    if (distance(thing, explorer) > SHOT_RANGE || thing.age < late) return [];
    if (thing.type === 'dripstone' && isLoosened(thing))
      return [{ from: thing, to: ahead(thing, 4), radius: 0.3 }];
    if (thing.type === 'snapjaw' && thing.isSolid) return [{ from: thing, to: thing, radius: 0.7 }];
    if (thing.shot?.side !== 'blockade') return [];
    return [{ from: thing, to: ahead(thing, AMMO[thing.shot.ammo].weight), radius: 0.2 }];
  });
  const body = { from: giant, to: ahead(giant, 0), radius: Math.max(giant.halfWidth, giant.halfHeight) };
  return [body, ...hazardsOfAttack(world, giant, late), ...missiles];
}

function dangerAt(place: Point, hazards: readonly Hazard[]): number {
  return hazards.reduce((sum, { from, to, radius }) => {
    const gap = nearestApproach(from.x - place.x, from.y - place.y, to.x - from.x, to.y - from.y);
    return sum + Math.max(0, radius + MARGIN - gap);
  }, 0);
}

/** Where a steady push on the stick would take it. It slides along rock. */
function placeAfter(world: ReadonlyWorld, explorer: ReadonlyExplorer, push: Point): Point {
  const { space, hit } = world.scratch;
  const probe = space.probeAt(explorer, explorer);
  const travel = (speed: number, stick: number): number => speed * LAG + stick * TOP_SPEED * (HORIZON - LAG);
  const whole = { x: travel(explorer.vx, push.x), y: travel(explorer.vy, push.y) };
  for (const move of [
    { x: whole.x, y: 0 },
    { x: 0, y: whole.y },
  ]) {
    space.castShape(probe, move, isFixture, hit);
    probe.x += move.x * hit.fraction * 0.98;
    probe.y += move.y * hit.fraction * 0.98;
  }
  return { x: probe.x, y: probe.y };
}

/** The stick for a dodge, or null if it is safe to go on towards the goal. `late` is its reaction time, in ticks. */
export function dodge(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  giant: ReadonlyThing,
  goal: Point,
  late: number,
): Point | null {
  const hazards = hazardsOf(world, explorer, giant, late);
  const risk = (place: Point): number =>
    dangerAt(place, hazards) + dangerAt(lerpPoint(explorer, place, 0.5), hazards) / 2;
  const gap = Math.max(TOP_SPEED * HORIZON, distance(explorer, goal));
  const onwards = { x: (goal.x - explorer.x) / gap, y: (goal.y - explorer.y) / gap };
  if (risk(placeAfter(world, explorer, onwards)) === 0) return null;
  const pushes = Array.from({ length: DIRECTIONS }, (_, index) =>
    ray({ x: 0, y: 0 }, (FULL_TURN * index) / DIRECTIONS, 1),
  );
  const rated = [{ x: 0, y: 0 }, ...pushes].map((push) => {
    const place = placeAfter(world, explorer, push);
    return { push, cost: risk(place) + PULL_OF_GOAL * distance(place, goal) };
  });
  const { push } = rated.reduce((best, each) => (each.cost < best.cost ? each : best));
  // With the stick centred the suit would sink.
  return magnitude(push.x, push.y) === 0 ? { x: 0, y: -0.3 } : push;
}
