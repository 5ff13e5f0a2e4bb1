/** The stance that a creature is easing towards, from what its mind and its body are doing. Angles are radians. */
import { clamp, distance } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import type { Want } from '../../../game/exile/rules/kinds/species.ts';
import { isTaken, speciesOf } from '../../../game/exile/rules/life/creature.ts';
import { findRock, LONG_LEGS } from '../../../game/exile/rules/life/gaits.ts';
import { moodOf } from '../../../game/exile/rules/life/moods.ts';
import { isCrouching, isPouncing } from '../../../game/exile/rules/life/pouncing.ts';
import { pursuitOf } from '../../../game/exile/rules/life/wants.ts';
import { isAsleep, WIND_UP } from '../../../game/exile/rules/minds/mind.ts';
import type { ReadonlyBeing, ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { castAtRock } from '../light/occluders.ts';
import type { Activity } from './figure-file.ts';
import type { Alertness, Stance } from './stance.ts';

/** In radians. `flying` is per tile/s of horizontal speed, and `swimming` per tile/s of vertical speed. */
const LEAN = { flying: 0.05, swimming: 0.14, max: 0.6, off: 0.12 };
const DROOPING_GUN = 0.7;
/** How far the jaws of one that pounces are open until it does. */
const SNARL = 0.35;
/** Radians: the furthest that a head turns up or down. */
const MAX_LOOK = 0.5;
/** In tiles. */
const NOTICES_WITHIN = 6;
/** The chewing after an action: its duration, and its rate in radians per tick. */
const CHEWING = { ticks: toTicks(0.9), rate: 0.42 };

function readinessOf(thing: ReadonlyThing): number {
  return thing.mind && thing.frozen === 0 ? Math.min(1, thing.mind.windUp / WIND_UP) : 0;
}

/** The progress of the wind-up for this action, from 0 to 1. */
export function windUpOf(world: ReadonlyWorld, thing: ReadonlyThing, action: Want['does']): number {
  if (!thing.creature || readinessOf(thing) === 0) return 0;
  return pursuitOf(world, thing)?.want.does === action ? readinessOf(thing) : 0;
}

function alertnessOf(world: ReadonlyWorld, thing: ReadonlyBeing): Alertness {
  const mood = moodOf(world, thing);
  if (mood === 'off') return mood;
  if (isAsleep(world, thing)) return 'asleep';
  return mood === 'angry' ? mood : 'awake';
}

function activityOf(world: ReadonlyWorld, thing: ReadonlyBeing, want: Want | undefined): Activity {
  if (isAsleep(world, thing)) return 'asleep';
  if (isTaken(world, thing)) return 'hurt';
  if (isPouncing(world, thing)) return isCrouching(world, thing) ? 'crouches' : 'leaps';
  if (thing.creature.charging !== 0) return 'charges';
  const mood = moodOf(world, thing);
  if (mood === 'afraid') return 'flees';
  if (want) return want.does;
  if (thing.creature.holds !== 0) return 'carries';
  return mood === 'friendly' || mood === 'curious' ? mood : 'idle';
}

function gapeOf(world: ReadonlyWorld, thing: ReadonlyBeing, want: Want | undefined): number {
  const { mind, creature } = thing;
  const since = world.tick - mind.actedAt;
  if (creature.holds !== 0 || creature.charging !== 0 || mind.sleepsUntil === Infinity) return 1;
  if (isPouncing(world, thing)) return 1;
  if (since < CHEWING.ticks) return (1 - Math.cos(since * CHEWING.rate)) / 2;
  return want?.does === 'eats' ? 1 : readinessOf(thing) * (speciesOf(thing).leap > 0 ? SNARL : 1);
}

/** Of the ground under a walker. */
function slopeUnder(
  { content: { terrain } }: ReadonlyWorld,
  { x, y, halfWidth, halfHeight }: ReadonlyBeing,
): number {
  const reach = halfHeight + 2 * halfWidth;
  const [left, right] = [-1, 1].map((side) => {
    const span = { enter: 0, exit: 0 };
    castAtRock(terrain, { x: x + (side * halfWidth) / 2, y }, 1e-6, 1, reach, span);
    return span.enter;
  });
  return Math.max(left, right) < reach ? clamp(Math.atan2(right - left, halfWidth), -LEAN.max, LEAN.max) : 0;
}

function leanOf(world: ReadonlyWorld, thing: ReadonlyBeing, alertness: Alertness, facing: number): number {
  const { gait } = speciesOf(thing);
  if (gait === 'rooted') return 0;
  if (alertness === 'off') return LEAN.off * facing;
  if (gait === 'burrow') return Math.atan2(thing.vy, thing.vx);
  if (gait === 'swim' || gait === 'climb')
    return clamp(thing.vy * LEAN.swimming, -LEAN.max, LEAN.max) * facing;
  if (gait === 'fly' || gait === 'drift') return clamp(thing.vx * LEAN.flying, -LEAN.max, LEAN.max);
  return thing.body.isGrounded ? slopeUnder(world, thing) : 0;
}

/** A short-legged climber has its belly to the rock, and faces the way that it goes along it. */
function clingOf(
  world: ReadonlyWorld,
  thing: ReadonlyBeing,
  before: number,
): Pick<Stance, 'lean' | 'facing'> | null {
  const { gait, grip } = speciesOf(thing);
  const rock = { x: 0, y: 0 };
  if (gait !== 'climb' || grip >= LONG_LEGS || !findRock(world.content.terrain, thing, grip, rock))
    return null;
  const lean = Math.atan2(-rock.x, rock.y);
  const along = thing.vx * Math.cos(lean) + thing.vy * Math.sin(lean);
  return { lean, facing: Math.sign(Math.abs(along) > 1 / 2 ? along : before) || 1 };
}

export interface Intent extends Pick<
  Stance,
  'alertness' | 'facing' | 'lean' | 'gape' | 'aim' | 'look' | 'footing'
> {
  readonly activity: Activity;
}

export function creatureIntent(world: ReadonlyWorld, thing: ReadonlyBeing, before: Stance): Intent {
  const { mind } = thing;
  const { want, quarry } = pursuitOf(world, thing) ?? {};
  const alertness = alertnessOf(world, thing);
  // A mortar may aim away from its target to lead it, but should still face the target.
  const lookX = want?.does === 'shoots' && quarry ? quarry.x - thing.x : Math.cos(mind.angle);
  const cling = clingOf(world, thing, before.facing);
  const facing = cling?.facing ?? (lookX < 0 ? -1 : 1);
  const lean = cling?.lean ?? leanOf(world, thing, alertness, facing);
  const idleAim = alertness === 'off' ? DROOPING_GUN : 0;
  const aim = want?.does === 'shoots' ? Math.asin(Math.sin(mind.angle)) - lean * facing : idleAim;
  // It watches what it wants, or else an explorer who comes near.
  const watched =
    want?.does === 'flees' || cling || isAsleep(world, thing)
      ? undefined
      : (quarry ?? explorersOf(world).find((explorer) => distance(explorer, thing) < NOTICES_WITHIN));
  const isAhead = watched !== undefined && (watched.x - thing.x) * facing > 0;
  const look = isAhead
    ? clamp(Math.atan2(watched.y - thing.y, Math.abs(watched.x - thing.x)), -MAX_LOOK, MAX_LOOK)
    : 0;
  const activity = activityOf(world, thing, want);
  const footing = Number(thing.body.isGrounded || speciesOf(thing).gait === 'rooted');
  return { alertness, facing, lean, aim, look, footing, activity, gape: gapeOf(world, thing, want) };
}

export function companionIntent(world: ReadonlyWorld, thing: ReadonlyThing, { facing }: Stance): Intent {
  const leader = explorersOf(world).find(({ suit }) => suit.companion === thing.serial);
  const heading = thing.companion?.post && Math.abs(thing.vx) > 1 ? thing.vx : facing;
  const lookX = leader && !thing.companion?.post ? leader.suit.aim.x : heading;
  const isUnmet = !leader;
  return {
    gape: 0,
    aim: 0,
    look: 0,
    footing: 0,
    activity: 'idle',
    alertness: isUnmet ? 'asleep' : 'awake',
    facing: lookX < 0 ? -1 : 1,
    lean: isUnmet ? LEAN.max : thing.vx * LEAN.flying,
  };
}
