/** Grabbing, carrying, throwing and pockets. A load is the thing that an explorer is carrying. */

import { distance, type Point } from '../../../core/maths.ts';
import type { DeepReadonly } from '../../../core/readonly.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { hasTrait, kindOf } from '../kinds/kinds.ts';
import { hasHabit, isTaken } from '../life/creature.ts';
import { CENTRES } from '../physics/anchor.ts';
import { applyImpulse } from '../physics/body.ts';
import { motor, type Constraint } from '../physics/constraint.ts';
import { boxGap } from '../physics/shape.ts';
import { fromLocal } from '../physics/turn.ts';
import { isTied } from '../things/joints.ts';
import { addThing, removeThing, warp } from '../things/spawn.ts';
import {
  canBeCarried,
  isDynamic,
  isFixture,
  turns,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
  type With,
} from '../things/thing.ts';
import {
  ACTION,
  carrierOf,
  explorersOf,
  isCarried,
  partnerOf,
  thingBy,
  type ExileWorld,
  type ReadonlyWorld,
} from '../world.ts';
import { awaitsRevival, bearWeight, cling, helperOf, passThrough, takesTwo } from './teamwork.ts';
import { handleOf, isLong, turnWrist } from './wrist.ts';

type Load = With<'body'>;
export type ReadonlyLoad = DeepReadonly<Load>;

export const POCKETS = 4;
/** In tiles: the grab range from the suit, the hold distance from its centre, and where the grip breaks. */
const REACH = 0.9;
const HOLD_DISTANCE = 0.55;
const GRIP_BREAK_DISTANCE = 2.2;
const CATCH_REACH = 0.7;
/** In tiles: from the side of a load that two carry to each one's centre, and from the middle of a mount to each seat. */
const AT_THE_SIDE = 0.2;
const TWO_SEATS = 0.35;
/** A load is never held lower than this, or it would prop the explorer up off the floor. */
const LOWEST_HOLD = 0.05;
/** In tiles, from a mount's back to its rider's centre. */
const SADDLE = 0.2;
const GRIP_FORCE = 5000;
const GRIP_SPEED = 9;
/** The maximum relative speed and the maximum impulse of a throw. */
const THROW_SPEED = 13;
const THROW_IMPULSE = 380;
/** Multiplies the impulse of two who throw together; and the impulse with which one throws the other. */
const TEAM_THROW = 3;
const PARTNER_THROW = 1100;
/** The cooldown after a throw, so that the same button press does not also fire. */
export const THROW_RECOVERY: number = toTicks(0.4);
/** A released load passes through its carrier until the two have separated, and for this long at most. */
const MAX_SEPARATION_TIME = toTicks(1.5);
/** Two who mean to hold on to each other both press the button, and the second press must not undo the first. */
const HELD_AT_LEAST = toTicks(0.9);
const MAX_TRACE_TIME = toTicks(2.5);

export function createGrip(): [Constraint, Constraint] {
  return [motor({ x: 1, y: 0 }, 0, GRIP_FORCE, GRIP_SPEED), motor({ x: 0, y: 1 }, 0, GRIP_FORCE, GRIP_SPEED)];
}

/** The thing that an explorer is carrying. */
export function loadOf(world: ExileWorld, explorer: Explorer): Load | undefined;
export function loadOf(world: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyLoad | undefined;
export function loadOf(world: ReadonlyWorld, { suit }: ReadonlyExplorer): ReadonlyLoad | undefined {
  const thing = thingBy(world, suit.carrying);
  return thing && isDynamic(thing) ? thing : undefined;
}

/** Neither hovering nor the air damps a throw's recoil. If they did, throwing and catching would create momentum. */
export function isRecoiling({ tick }: ExileWorld, { suit }: Explorer): boolean {
  return tick - suit.threwAt < THROW_RECOVERY;
}

function canGrab(world: ReadonlyWorld, explorer: ReadonlyExplorer, thing: ReadonlyThing): boolean {
  if (thing.suit) return thing.suit.carrying !== explorer.serial;
  return canBeCarried(thing) || (partnerOf(world, explorer) !== undefined && takesTwo(world, thing));
}

/** The lowest is grabbed first. A partner, and what they can carry alone, come last. */
function rankOf(world: ReadonlyWorld, thing: ReadonlyThing): number {
  if (hasTrait(thing, 'prized')) return 0;
  if (canBeCarried(thing)) return isCarried(world, thing) ? 3 : 1;
  return thing.suit ? 3 : 2;
}

/** What a grab would take: the nearest thing that can be carried, with no rock, door or grate in between. */
function nearestLoad(world: ReadonlyWorld, explorer: ReadonlyExplorer, forPocket: boolean): Load | undefined {
  const { space } = world.scratch;
  return (
    space
      .near(explorer, REACH)
      .filter(isDynamic)
      .filter((thing) => (forPocket ? kindOf(thing).fits === 'pocket' : canGrab(world, explorer, thing)))
      // The planks of a bridge are no load.
      .filter((thing) => kindOf(thing).fits !== null || thing.creature || thing.suit || !isTied(world, thing))
      .filter((thing) => !thing.turn || space.separation(explorer, thing) <= REACH)
      .filter((thing) => thing.health > 0 && space.isClear(explorer, thing, isFixture))
      .toSorted(
        (a, b) => rankOf(world, a) - rankOf(world, b) || distance(a, explorer) - distance(b, explorer),
      )
      .at(0)
  );
}

export function grabbable(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  forPocket = false,
): ReadonlyLoad | undefined {
  return nearestLoad(world, explorer, forPocket);
}

/** Takes a thing out of every hand. */
export function wrest(world: ExileWorld, { serial }: ReadonlyThing): void {
  for (const { suit } of explorersOf(world)) if (suit.carrying === serial) suit.carrying = 0;
}

/** A small thing that the partner holds is handed over. Any other is then carried between them. */
export function take(world: ExileWorld, explorer: Explorer, load: Load): void {
  if (kindOf(load).fits === 'pocket') wrest(world, load);
  explorer.suit.carrying = load.serial;
  explorer.suit.grabbedAt = world.tick;
  explorer.suit.gripAt = [CENTRES[0], handleOf(load, explorer)];
  load.body.ignores = explorer.serial;
  load.body.heldAt = load.body.handledAt = world.tick;
  for (const constraint of explorer.suit.grip) constraint.impulse = 0;
}

function pushApart(explorer: Explorer, load: Load, { x, y }: Point): void {
  applyImpulse(load, x, y);
  applyImpulse(explorer, -x, -y);
}

/** Gives both the same velocity, so that swinging a load around and releasing it gains no speed. */
export function releaseLoad(world: ExileWorld, explorer: Explorer): Load | undefined {
  const load = loadOf(world, explorer);
  explorer.suit.carrying = 0;
  if (!load) return undefined;
  const mass = 1 / (load.body.inverseMass + explorer.body.inverseMass);
  pushApart(explorer, load, { x: (explorer.vx - load.vx) * mass, y: (explorer.vy - load.vy) * mass });
  return load;
}

/** One who is being carried, and has nothing in reach, struggles free. */
export function grabOrRelease(world: ExileWorld, explorer: Explorer): void {
  if (explorer.suit.carrying !== 0) {
    releaseLoad(world, explorer);
    return announceBy(world, explorer, { type: 'release' });
  }
  const load = nearestLoad(world, explorer, false);
  const carrier = carrierOf(world, explorer);
  if (!load && carrier && world.tick - carrier.suit.grabbedAt > HELD_AT_LEAST) {
    wrest(world, explorer);
    announceBy(world, explorer, { type: 'release' });
  }
  if (!load) return;
  take(world, explorer, load);
  announceBy(world, explorer, { type: 'grab' }, load);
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

/** `pocket` is an index, or -1 if none is free. Returns whether the load was stowed. */
function stow(world: ExileWorld, explorer: Explorer, load: Load, pocket: number): boolean {
  if (kindOf(load).fits !== 'pocket' || isTied(world, load) || pocket < 0) {
    announceBy(world, explorer, { type: 'refused', reason: pocket < 0 ? 'pockets-full' : 'too-big' });
    return false;
  }
  wrest(world, load);
  explorer.suit.carrying = 0;
  removeThing(world, load);
  explorer.suit.pockets[pocket] = load;
  announceBy(world, explorer, { type: 'pocket' });
  return true;
}

/** The current load is swapped into the pocket, or released if it does not fit. */
function takeOut(world: ExileWorld, explorer: Explorer, pocket: number): void {
  const { pockets } = explorer.suit;
  const thing = pockets[pocket];
  if (!thing) return;
  pockets[pocket] = null;
  const load = loadOf(world, explorer);
  if (load && !(kindOf(load).fits === 'pocket' && stow(world, explorer, load, pocket)))
    releaseLoad(world, explorer);
  addThing(world, thing);
  // Anything that fits a pocket is smaller than the suit, so it always fits at the explorer's position.
  warp(world, thing, explorer);
  thing.vx = explorer.vx;
  thing.vy = explorer.vy;
  take(world, explorer, thing);
  announceBy(world, explorer, { type: 'pocket' });
}

/**
 * If pocket `slot` (counted from 1) is full, takes its item out. Otherwise stows the current load. With `slot` 0 and
 * no load, stows a small thing in reach or, failing that, takes out the last item.
 */
export function usePocket(world: ExileWorld, explorer: Explorer, slot: number): void {
  const { pockets } = explorer.suit;
  if (pockets[slot - 1]) return takeOut(world, explorer, slot - 1);
  const load = loadOf(world, explorer) ?? (slot === 0 ? nearestLoad(world, explorer, true) : undefined);
  if (load) stow(world, explorer, load, pockets.indexOf(null));
  else if (slot === 0) takeOut(world, explorer, pockets.findLastIndex(Boolean));
}

/** Re-enables collision between each released load and its carrier. */
export function separateLoads(world: ExileWorld): void {
  for (const thing of world.things) {
    const { body } = thing;
    if (!body || body.ignores === 0 || thing.companion || isCarried(world, thing)) continue;
    if (thing.suit && (body.ignores === thing.suit.companion || body.heldAt === world.tick)) continue;
    if (isTaken(world, thing)) continue;
    const carrier = thingBy(world, body.ignores);
    if (!carrier || boxGap(thing, carrier) > 0 || world.tick - body.heldAt > MAX_SEPARATION_TIME)
      body.ignores = 0;
  }
}

/** Sets where the grip holds the load: along the aim or, if it is shared or too heavy, from one side. */
function aimGrip(explorer: Explorer, load: Load, helper: Explorer | undefined, isHeavy: boolean): void {
  const {
    aim,
    grip: [across, down],
  } = explorer.suit;
  const other = helper ?? load;
  const side = explorer.x < other.x || (explorer.x === other.x && explorer.serial < other.serial) ? 1 : -1;
  if (hasHabit(load, 'mount')) {
    across.max = helper ? side * TWO_SEATS : 0;
    down.max = load.halfHeight + SADDLE;
  } else if (helper || isHeavy) {
    across.max = side * (load.turn && isLong(load.turn) ? HOLD_DISTANCE : load.halfWidth + AT_THE_SIDE);
    down.max = 0;
  } else {
    across.max = aim.x * HOLD_DISTANCE;
    down.max = Math.min(aim.y * HOLD_DISTANCE, LOWEST_HOLD);
  }
}

/** Holds the load, with constraints that apply equal and opposite forces to both bodies. */
export function carry(world: ExileWorld, explorer: Explorer): void {
  const { suit } = explorer;
  const { space, solver } = world.scratch;
  const load = loadOf(world, explorer);
  const handle = load?.turn ? fromLocal(load, suit.gripAt[1]) : load;
  const isMount = load !== undefined && hasHabit(load, 'mount');
  const isHeavy = load !== undefined && takesTwo(world, load);
  if (
    !load ||
    !handle ||
    // One who is down could not let go, and would hold the partner fast.
    awaitsRevival(world, explorer) ||
    (isMount || isHeavy ? 2 * boxGap(load, explorer) : distance(handle, explorer)) > GRIP_BREAK_DISTANCE ||
    !space.isClear(explorer, handle, isFixture)
  ) {
    if (load) announceBy(world, explorer, { type: 'release' });
    suit.carrying = 0;
    return;
  }
  load.body.heldAt = load.body.handledAt = world.tick;
  const [across, down] = suit.grip;
  const helper = helperOf(world, explorer);
  aimGrip(explorer, load, helper, isHeavy);
  if (helper || load.suit || isHeavy) passThrough(world, explorer, load);
  if (isHeavy && !helper) return cling(explorer, load, { x: handle.x - across.max, y: handle.y });
  if (helper && !isMount) bearWeight(world, explorer, load);
  solver.constrain(across, explorer, load, suit.gripAt);
  solver.constrain(down, explorer, load, suit.gripAt);
  if (turns(load) && !(helper && isLong(load.turn))) turnWrist(load, suit.gripAt[1], suit.aim);
}
