import type { Shape } from './shape.ts';

/** Lengths are tiles, times seconds and masses kilograms. Bodies never rotate. */
export interface Body extends Shape {
  /** From a saved counter, starting at 1. Bodies are always handled in this order. */
  readonly serial: number;
  vx: number;
  vy: number;
  /** The acceleration that acts through the coming tick. */
  ax: number;
  ay: number;
  /** The move that the solver has worked out, before it is swept. */
  dx: number;
  dy: number;
  /** 0 for a fixed body. */
  readonly inverseMass: number;
  friction: number;
  readonly bounce: number;
  isSolid: boolean;
  /** A small body slips through a sieve. */
  readonly isSmall: boolean;
  readonly isSieve: boolean;
  /** The serial of one body that this one passes through, or 0. */
  ignores: number;
  /** The downward force that other bodies put on it in the latest tick. */
  load: number;
  /** Whether something held it up in the latest tick. */
  isGrounded: boolean;
  /**
   * Threes of key, push and friction from the latest tick's contacts. Starting from them keeps stacks still.
   */
  readonly impulses: number[];
}

export function canTouch(a: Body, b: Body): boolean {
  if ((a.isSmall && b.isSieve) || (b.isSmall && a.isSieve)) return false;
  return a !== b && a.isSolid && b.isSolid && a.ignores !== b.serial && b.ignores !== a.serial;
}

export function push(body: Body, impulseX: number, impulseY: number): void {
  body.vx += impulseX * body.inverseMass;
  body.vy += impulseY * body.inverseMass;
}

/** Slower blows do not bounce, or nothing would ever come to rest. */
const SLOWEST_BOUNCE = 1.5;

export function bounceBetween(a: Body, b: Body, speed: number): number {
  return speed < SLOWEST_BOUNCE ? 0 : Math.max(a.bounce, b.bounce);
}
