/** Throwing a load, predicting its flight, and catching it. */
import type { Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { isTaken } from '../life/creature.ts';
import { boxGap } from '../physics/shape.ts';
import {
  canBeCarried,
  isDynamic,
  isFixture,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from '../things/thing.ts';
import { ACTION, isCarried, partnerOf, thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { loadOf, pushApart, releaseLoad, take, type ReadonlyLoad } from './carrying.ts';
import { helperOf, takesTwo } from './teamwork.ts';

/** In tiles. */
const CATCH_REACH = 0.7;
/** The maximum relative speed and the maximum impulse of a throw. */
const THROW_SPEED = 13;
const THROW_IMPULSE = 380;
/** Multiplies the impulse of two who throw together; and the impulse with which one throws the other. */
const TEAM_THROW = 3;
const PARTNER_THROW = 1100;
/** The cooldown after a throw, so that the same button press does not also fire. */
export const THROW_RECOVERY: number = toTicks(0.4);
const MAX_TRACE_TIME = toTicks(2.5);

/** Neither hovering nor the air damps a throw's recoil. If they did, throwing and catching would create momentum. */
export function isRecoiling({ tick }: ExileWorld, { suit }: Explorer): boolean {
  return tick - suit.threwAt < THROW_RECOVERY;
}

function throwImpulse(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  load: ReadonlyLoad,
  aim: Point,
): Point {
  const helper = helperOf(world, explorer);
  const strength = helper ? TEAM_THROW : takesTwo(world, load) ? 0 : 1;
  const usual = Math.min(
    strength * THROW_IMPULSE * explorer.suit.tuning.throwing,
    THROW_SPEED / (load.body.inverseMass + explorer.body.inverseMass / (helper ? 2 : 1)),
  );
  const impulse = load.suit ? PARTNER_THROW : usual;
  return { x: aim.x * impulse, y: aim.y * impulse };
}

/** Predicts a thrown load's trajectory, ignoring wind. Returns one point per tick. */
export function traceThrow(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  load: ReadonlyLoad,
  aim: Point,
): Point[] {
  const { space, hit } = world.scratch;
  const impulse = throwImpulse(world, explorer, load, aim);
  const vx = explorer.vx + impulse.x * load.body.inverseMass;
  const vy = explorer.vy + impulse.y * load.body.inverseMass;
  const probe = space.probeAt(load, load);
  const stops = (thing: ReadonlyThing): boolean =>
    isFixture(thing) && !(load.body.isSmall && thing.body?.isSieve);
  const path: Point[] = [{ x: probe.x, y: probe.y }];
  for (let tick = 0; tick < MAX_TRACE_TIME; tick++) {
    const move = { x: vx * TICK, y: (vy + world.content.gravity * (tick + 0.5) * TICK) * TICK };
    if (space.castShape(probe, move, stops, hit)) break;
    path.push({ x: (probe.x += move.x), y: (probe.y += move.y) });
  }
  return path;
}

/** Two who share a load throw it together. */
export function throwLoad(world: ExileWorld, explorer: Explorer): void {
  const load = loadOf(world, explorer);
  const helper = helperOf(world, explorer);
  const throwers = helper ? [explorer, helper] : [explorer];
  const impulse = load && throwImpulse(world, explorer, load, explorer.suit.aim);
  for (const each of throwers) releaseLoad(world, each);
  if (!load || !impulse) return;
  for (const each of throwers)
    pushApart(each, load, { x: impulse.x / throwers.length, y: impulse.y / throwers.length });
  explorer.suit.threw = helper ? 0 : load.serial;
  announceBy(world, explorer, { type: 'throw' }, load);
}

/** Empty hands catch what the partner has thrown, unless they are firing. */
export function catchThrow(world: ExileWorld, explorer: Explorer): void {
  const thrower = partnerOf(world, explorer)?.suit;
  const { carrying, held } = explorer.suit;
  if (!thrower || world.tick - thrower.threwAt > MAX_TRACE_TIME || carrying !== 0 || held & ACTION.fire)
    return;
  const load = thingBy(world, thrower.threw);
  if (!load || !isDynamic(load) || !canBeCarried(load) || explorer.health <= 0) return;
  const isAtHand =
    boxGap(load, explorer) < CATCH_REACH && world.scratch.space.isClear(explorer, load, isFixture);
  if (!isAtHand || isCarried(world, load) || isTaken(world, load)) return;
  thrower.threw = 0;
  take(world, explorer, load);
  announceBy(world, explorer, { type: 'catch' }, load);
}
