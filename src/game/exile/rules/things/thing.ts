/** A thing is an entity: anything in a cave but the terrain. It has an id, a type and components, all plain data. */

import type { DeepReadonly } from '../../../core/readonly.ts';
import type { Boss } from '../bosses/boss.ts';
import type { Scrap } from '../bosses/limbs.ts';
import type { Suit } from '../explorer/suit.ts';
import { kindOf, type ThingType } from '../kinds/kinds.ts';
import type { Companion } from '../life/companion.ts';
import type { Creature } from '../life/creature.ts';
import type { Mind } from '../minds/mind.ts';
import type { Body, Collider } from '../physics/body.ts';
import type { Turn } from '../physics/turn.ts';
import type { Shot } from '../weapons/firing.ts';
import type { Lever, Plate } from './controls.ts';
import type { Door } from './door.ts';
import type { Joint } from './joints.ts';

export interface ThingBody extends Body {
  /** The last tick at which an explorer or a creature held it. */
  heldAt: number;
  /** The last tick at which an explorer did. */
  handledAt: number;
  /** The age, in ticks, at which its transporter cooldown ends. */
  transportableAt: number;
}

/** Each component is declared beside the rules that use it. */
export interface Components {
  body: ThingBody;
  turn: Turn;
  suit: Suit;
  shot: Shot;
  joint: Joint;
  mind: Mind;
  creature: Creature;
  companion: Companion;
  door: Door;
  plate: Plate;
  lever: Lever;
  boss: Boss;
  scrap: Scrap;
}

/** A missing component is null rather than absent, so that all things have one hidden class in V8. */
type Slots = { [Name in keyof Components]: Components[Name] | null };

/** A thing's static level data stays in its spec, which is looked up by id. */
export interface Thing extends Omit<Collider, 'body' | 'turn'>, Slots {
  readonly id: string;
  readonly type: ThingType;
  /** In ticks, counted only while it is awake. */
  age: number;
  /** At 0 it is removed when the tick ends, unless it is an explorer. */
  health: number;
  fullHealth: number;
  armour: number;
  /** The remaining ticks of burning, and of being frozen. */
  burning: number;
  frozen: number;
  /** The fraction of it that is under water. */
  wetness: number;
  /** The ticks at which it was last hurt, and last moved by `warp`. */
  hurtAt: number;
  warpedAt: number;
}

/** A thing that is known to have these components. */
export type With<Name extends keyof Components> = Thing & Pick<Components, Name>;

/** A player's character. */
export type Explorer = With<'body' | 'suit'>;

/** A creature or a machine. */
export type Being = With<'body' | 'mind' | 'creature'>;

export type ReadonlyThing = DeepReadonly<Thing>;
export type ReadonlyExplorer = DeepReadonly<Explorer>;
export type ReadonlyBeing = DeepReadonly<Being>;

type Having<T extends ReadonlyThing, Name extends keyof Components> = T & { [N in Name]: NonNullable<T[N]> };

export function isExplorer<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body' | 'suit'> {
  return thing.suit !== null;
}

export function isShot<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body' | 'shot'> {
  return thing.shot !== null;
}

export function hasMind<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body' | 'mind'> {
  return thing.mind !== null;
}

export function isCreature<T extends ReadonlyThing>(
  thing: T,
): thing is Having<T, 'body' | 'mind' | 'creature'> {
  return thing.creature !== null;
}

export function isCompanion<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body' | 'companion'> {
  return thing.companion !== null;
}

export function isBoss<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body' | 'boss'> {
  return thing.boss !== null;
}

/** Forces can move it. */
export function isDynamic<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body'> {
  return thing.body !== null && thing.body.inverseMass > 0;
}

/** Solid, or of a kind that never is. An open door and a sleeping snapjaw are not there to be hit or wanted. */
export function isPresent(thing: ReadonlyThing): boolean {
  return thing.isSolid || !kindOf(thing).stopsBodies;
}

/** Dynamic and solid. */
export function isLoose<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body'> {
  return thing.isSolid && isDynamic(thing);
}

/** Gravity, wind and water move it. */
export function isAdrift<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body'> {
  return isLoose(thing) || thing.body?.isDebris === true;
}

export function turns<T extends ReadonlyThing>(thing: T): thing is Having<T, 'body' | 'turn'> {
  return thing.turn !== null;
}

/** Static and solid. */
export function isFixture(thing: ReadonlyThing): boolean {
  return thing.isSolid && !isDynamic(thing);
}

/** An open door is not solid, and so does not block sight. */
export function isOpaque(thing: ReadonlyThing): boolean {
  return thing.isSolid && kindOf(thing).isOpaque;
}

/** In kg. A level may override the kind's mass. */
export function massOf({ body }: ReadonlyThing): number {
  return body ? 1 / body.inverseMass : Infinity;
}

/** In kg. */
const MAX_LONG_LOAD = 60;

/** A long thing can be carried only if it turns, since it must be turned to go anywhere. */
export function canBeCarried(thing: ReadonlyThing): boolean {
  if (kindOf(thing).species?.habits.includes('mount')) return true;
  return (
    kindOf(thing).fits !== null || (thing.isSolid && thing.turn !== null && massOf(thing) <= MAX_LONG_LOAD)
  );
}

/** From 0 to 1. */
export function healthOf({ health, fullHealth }: ReadonlyThing): number {
  return health === Infinity ? 1 : health / fullHealth;
}

const HEAT_OF_FIRE = 3;

export function heatOf(thing: ReadonlyThing): number {
  if (thing.burning > 0) return HEAT_OF_FIRE;
  return thing.isSolid ? kindOf(thing).heat : 0;
}
