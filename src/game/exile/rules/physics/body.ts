/** Lengths are in tiles, times in seconds and masses in kilograms. */

import type { Shape } from './shape.ts';

/** Anything that a spatial query can find. One with no body is a sensor: nothing collides with it. */
export interface Collider extends Shape {
  /** Unique, from 1 up. Colliders are always processed in this order, which keeps the physics deterministic. */
  readonly serial: number;
  vx: number;
  vy: number;
  /** Whether it collides at the moment. Only one with a body can. */
  isSolid: boolean;
  readonly body: Body | null;
}

/** What the solver needs, beyond a collider. */
export interface Body {
  /** 0 for a static body. */
  inverseMass: number;
  friction: number;
  readonly restitution: number;
  /** The acceleration during the next tick. */
  ax: number;
  ay: number;
  /** A small body passes through a sieve. */
  readonly isSmall: boolean;
  readonly isSieve: boolean;
  /** It is moved although it is not solid. Solid bodies push it, and never feel it. */
  readonly isDebris: boolean;
  /** The serial of one collider that it passes through, or 0. */
  ignores: number;
  /** The downward force that other bodies put on it in the last tick. */
  load: number;
  /** Whether something supported it in the last tick. */
  isGrounded: boolean;
  /** For warm starting, which keeps stacks still: each of last tick's contacts' key, normal and tangent impulse. */
  readonly impulses: number[];
}

export type Rigid<C extends Collider = Collider> = C & { readonly body: Body };

/** Whether `b` is an obstacle to `a`. */
export function canCollide(a: Collider, b: Collider): boolean {
  if (a === b || !a.body || !b.body || !(a.isSolid || a.body.isDebris) || !b.isSolid) return false;
  if ((a.body.isSmall && b.body.isSieve) || (b.body.isSmall && a.body.isSieve)) return false;
  return a.body.ignores !== b.serial && b.body.ignores !== a.serial;
}

export function applyImpulse(target: Rigid, x: number, y: number): void {
  target.vx += x * target.body.inverseMass;
  target.vy += y * target.body.inverseMass;
}

/** Tiles/s. Slower collisions do not bounce, or nothing would ever come to rest. */
const RESTITUTION_THRESHOLD = 1.5;

export function restitutionOf(a: Body, b: Body, speed: number): number {
  return speed < RESTITUTION_THRESHOLD ? 0 : Math.max(a.restitution, b.restitution);
}
