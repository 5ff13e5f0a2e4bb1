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

/** Stands for the landscape, and for any fixed point, in a contact or a link. */
export function createGround(): Body {
  return {
    ...createBody(0, { x: 0, y: 0, halfWidth: 0, halfHeight: 0, halfDiagonal: 0 }),
    friction: Infinity,
  };
}

function createBody(serial: number, shape: Shape): Body {
  return {
    serial,
    x: shape.x,
    y: shape.y,
    halfWidth: shape.halfWidth,
    halfHeight: shape.halfHeight,
    halfDiagonal: shape.halfDiagonal,
    vx: 0,
    vy: 0,
    ax: 0,
    ay: 0,
    dx: 0,
    dy: 0,
    inverseMass: 0,
    friction: 0,
    bounce: 0,
    isSolid: true,
    isSmall: false,
    isSieve: false,
    ignores: 0,
    load: 0,
    isGrounded: false,
    impulses: [],
  };
}
