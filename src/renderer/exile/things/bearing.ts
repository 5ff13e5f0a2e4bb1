/** How each creature holds itself, eased from what its mind and body are doing. Angles are radians. */
import { approach, clamp, lerp } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { isAsleep, pursuitOf } from '../../../game/exile/rules/life/living.ts';
import { isSpecies, SPECIES, type Want } from '../../../game/exile/rules/life/species.ts';
import { speciesOf } from '../../../game/exile/rules/life/wants.ts';
import { READYING } from '../../../game/exile/rules/minds/mind.ts';
import type { Mind, Thing } from '../../../game/exile/rules/things/thing.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import { TILE } from '../units.ts';
import { AT_REST, type Mood, type Stance } from './figure.ts';
import { thoughtOf, type Thought } from './thoughts.ts';

export interface Bearing extends Stance {
  thought: Thought | null;
  /** From 0 to 1: how far its bubble has grown. */
  thinking: number;
  /** From 0 to 1: how far it holds its load out. */
  laden: number;
}

/** Per second: how quickly one stance gives way to the next, it turns round, jaws snap, and a bubble grows. */
const EASING = 12;
const TURNING = 18;
const SNAPPING = 30;
const THINKING = 8;
/** How fast its clock runs. */
const LIVELINESS: Record<Mood, number> = { awake: 1, angry: 1.4, asleep: 0.4, off: 0 };
/** Tiles/s at which the stride is at its widest, and at which a walker seems to run as it paws the ground. */
const FULL_PACE = 1.2;
const PAWING = 4;
/** A flier tips into its flight and a swimmer along it, by so much for each tile/s. */
const LEAN = { flying: 0.05, swimming: 0.14, most: 0.6, charging: 0.14, off: 0.12 };
const DROOPING_GUN = 0.7;
/** It chews for this many ticks after a deed, at so many radians a tick. */
const CHEWING = { ticks: toTicks(0.9), rate: 0.42 };
const HOSTILE: readonly Want['does'][] = ['bites', 'shoots', 'charges', 'bursts'];

function readinessOf(thing: Thing): number {
  return thing.mind && thing.frozen === 0 ? Math.min(1, thing.mind.readiness / READYING) : 0;
}

/** From 0 to 1: how near it is to doing this. */
export function windUpOf(world: ExileWorld, thing: Thing, deed: Want['does']): number {
  if (!isSpecies(thing.type) || readinessOf(thing) === 0) return 0;
  return pursuitOf(world, thing)?.want.does === deed ? readinessOf(thing) : 0;
}

function moodOf(world: ExileWorld, thing: Thing, mind: Mind, want: Want | undefined): Mood {
  if (mind.sleepsUntil === Infinity) return 'off';
  if (isAsleep(world, thing)) return 'asleep';
  return mind.dash !== 0 || (want && HOSTILE.includes(want.does)) ? 'angry' : 'awake';
}

function gapeOf(world: ExileWorld, thing: Thing, mind: Mind, want: Want | undefined): number {
  const since = world.tick - mind.actedAt;
  if (mind.holds !== 0 || mind.dash !== 0 || mind.sleepsUntil === Infinity) return 1;
  if (since < CHEWING.ticks) return (1 - Math.cos(since * CHEWING.rate)) / 2;
  return want?.does === 'eats' ? 1 : readinessOf(thing);
}

function leanOf(world: ExileWorld, thing: Thing, mood: Mood, facing: number): number {
  const { gait } = speciesOf(thing);
  if (gait === 'rooted') return 0;
  if (mood === 'off') return LEAN.off * facing;
  if (gait === 'swim') return clamp(thing.vy * LEAN.swimming, -LEAN.most, LEAN.most) * facing;
  if (gait === 'fly' || gait === 'drift') return clamp(thing.vx * LEAN.flying, -LEAN.most, LEAN.most);
  return LEAN.charging * facing * (thing.mind?.dash === 0 ? windUpOf(world, thing, 'charges') : 1);
}

type Intent = Pick<Stance, 'mood' | 'facing' | 'lean' | 'gape' | 'aim'>;

function creatureIntent(world: ExileWorld, thing: Thing, mind: Mind): Intent {
  const { want, quarry } = pursuitOf(world, thing) ?? {};
  const mood = moodOf(world, thing, mind, want);
  // A mortar may lead its target by pointing away from it, and should not turn its back for that.
  const looks = want?.does === 'shoots' && quarry ? quarry.x - thing.x : Math.cos(mind.angle);
  const facing = looks < 0 ? -1 : 1;
  const lean = leanOf(world, thing, mood, facing);
  const idleAim = mood === 'off' ? DROOPING_GUN : 0;
  const aim = want?.does === 'shoots' ? Math.asin(Math.sin(mind.angle)) - lean * facing : idleAim;
  return { mood, facing, lean, aim, gape: gapeOf(world, thing, mind, want) };
}

function companionIntent({ explorer }: ExileWorld, thing: Thing, { facing }: Stance): Intent {
  const isFlying = explorer.companion === 'posted' && Math.abs(thing.vx) > 1;
  const heading = isFlying ? thing.vx : facing;
  const looks = explorer.companion === 'following' ? explorer.aim.x : heading;
  const isUnmet = explorer.companion === 'unmet';
  return {
    ...AT_REST,
    mood: isUnmet ? 'asleep' : 'awake',
    facing: looks < 0 ? -1 : 1,
    lean: isUnmet ? LEAN.most : thing.vx * LEAN.flying,
  };
}

/** A new thought waits for the old bubble to shrink. */
function think(bearing: Bearing, thought: Thought | null, seconds: number): void {
  if (bearing.thinking === 0) bearing.thought = thought;
  const isCurrent = thought !== null && thought === bearing.thought;
  bearing.thinking = approach(bearing.thinking, Number(isCurrent), THINKING * seconds);
}

export class Bearings {
  private readonly known = new WeakMap<Thing, Bearing>();

  constructor(private readonly world: ExileWorld) {}

  of(thing: Thing): Bearing {
    const known = this.known.get(thing);
    if (known) return known;
    // Clocks start apart, so that a swarm does not beat as one.
    const fresh = { ...AT_REST, clock: Math.sqrt(thing.serial), thought: null, thinking: 0, laden: 0 };
    const bearing = { ...fresh, ...this.intentOf(thing, fresh) };
    this.known.set(thing, bearing);
    return bearing;
  }

  advance(seconds: number): void {
    for (const thing of this.world.things) {
      if (thing.type !== 'tuppence' && !isSpecies(thing.type)) continue;
      const bearing = this.of(thing);
      think(bearing, thoughtOf(this.world, thing), seconds);
      if (thing.frozen === 0) this.move(thing, bearing, seconds);
    }
  }

  private intentOf(thing: Thing, stance: Stance): Intent {
    const { world } = this;
    return thing.mind ? creatureIntent(world, thing, thing.mind) : companionIntent(world, thing, stance);
  }

  private move(thing: Thing, bearing: Bearing, seconds: number): void {
    const wanted = this.intentOf(thing, bearing);
    const ease = (from: number, to: number, rate = EASING): number =>
      lerp(to, from, Math.exp(-rate * seconds));
    const canSlump = isSpecies(thing.type) && SPECIES[thing.type].gait !== 'rooted';
    const speed = windUpOf(this.world, thing, 'charges') > 0 ? PAWING : thing.vx * wanted.facing;
    bearing.mood = wanted.mood;
    bearing.clock += seconds * LIVELINESS[wanted.mood];
    bearing.walked += speed * seconds * TILE;
    bearing.pace = ease(bearing.pace, Math.min(1, Math.abs(speed) / FULL_PACE));
    bearing.facing = ease(bearing.facing, wanted.facing, TURNING);
    bearing.lean = ease(bearing.lean, wanted.lean);
    bearing.aim = ease(bearing.aim, wanted.aim, SNAPPING);
    bearing.gape = ease(bearing.gape, wanted.gape, SNAPPING);
    bearing.laden = ease(bearing.laden, thing.mind?.holds ? 1 : 0);
    bearing.slump = ease(bearing.slump, Number(canSlump && wanted.mood === 'asleep'));
  }
}
