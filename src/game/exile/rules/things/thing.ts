import type { Point } from '../../../core/maths.ts';
import type { Body } from '../physics/body.ts';
import type { Link } from '../physics/link.ts';
import type { AmmoName } from '../weapons/ammo.ts';
import type { Kind } from './kind.ts';
import { KINDS, type ThingType } from './kinds.ts';

export interface Shot {
  readonly ammo: AmmoName;
  /** The serial of whoever fired it, or 0. */
  readonly owner: number;
  readonly side: Kind['side'];
  /** The serials of what it has already struck. */
  readonly struck: number[];
  /** Once it has stuck: the serial of its host, or 0 for rock, and its place from there. */
  stuck: (Point & { readonly host: number }) | null;
}

export interface Joint {
  /** Serials. `from` is 0 where the joint hangs from its own place. */
  readonly from: number;
  readonly to: number;
  readonly links: Link[];
}

export type MindStep = 'list' | 'rank' | 'lock' | 'sight' | 'fire' | 'reload';

export interface Mind {
  step: MindStep;
  /** Serials, best first once ranked. */
  candidates: number[];
  /** A serial, or 0. */
  target: number;
  /** The latest target that it has really seen. */
  quarry: number;
  /** The part of the target that was seen, from its centre. */
  readonly seen: Point;
  /** The ticks at which it last locked and saw a target, and before which it takes no further step. */
  lockedAt: number;
  sawAt: number;
  restsUntil: number;
  /** Ticks that it has had its target in sight and in range, since its last shot. */
  readiness: number;
  isReadying: boolean;
  /** Where its barrel points, and where it wants it. */
  angle: number;
  wantedAngle: number;
  readonly home: Point;
  readonly roams: number;
  /** The serial of what it carries, or 0. */
  holds: number;
  /** -1 or 1 while it charges. */
  dash: number;
  /** The ticks of its latest deed and latest quenching, and until which it is recovering, and asleep. */
  actedAt: number;
  quenchedAt: number;
  busyUntil: number;
  /** Infinity for a machine that has been switched off. */
  sleepsUntil: number;
}

/** Anything in a cave but the landscape. What the level says about it stays in its spec, found by id. */
export interface Thing extends Body {
  readonly id: string;
  readonly type: ThingType;
  health: number;
  fullHealth: number;
  readonly armour: number;
  /** In ticks, counted only while awake. */
  age: number;
  /** The ticks at which it was last hurt, struck by a shot, touched by a body, and moved by a teleport. */
  hurtAt: number;
  shotAt: number;
  touchedAt: number;
  jumpedAt: number;
  /** The tick at which it was struck by a shot before that. */
  shotBeforeAt: number;
  /** Ticks left of being on fire, and of being frozen. */
  burning: number;
  frozen: number;
  /** The share of it that is under water. */
  wetness: number;
  /** How far a door has opened or a plate has sunk, from 0 to 1. For a switch, 1 while a body leans on it. */
  travel: number;
  shot: Shot | null;
  joint: Joint | null;
  mind: Mind | null;
}

export interface ShotThing extends Thing {
  shot: Shot;
}

export function kindOf(thing: Thing): Kind {
  return KINDS[thing.type];
}

/** Between centres. Unlike `distance`, which sees every kind of point, the engine can run it without garbage. */
export function rangeBetween(a: Thing, b: Thing): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

export function isLoose(thing: Thing): boolean {
  return thing.inverseMass > 0 && thing.isSolid;
}

export function isFixture(thing: Thing): boolean {
  return thing.inverseMass === 0 && thing.isSolid;
}

/** An open door is not solid, and so hides nothing. */
export function isOpaque(thing: Thing): boolean {
  return thing.isSolid && kindOf(thing).isOpaque;
}

const HEAT_OF_FIRE = 3;

export function heatOf(thing: Thing): number {
  if (thing.burning > 0) return HEAT_OF_FIRE;
  return thing.isSolid ? kindOf(thing).heat : 0;
}
