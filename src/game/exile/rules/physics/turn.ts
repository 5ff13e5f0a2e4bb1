/** The rotation of a body that turns. Angles are radians, clockwise. Every other body stays upright. */
import type { Point } from '../../../core/maths.ts';
import { cos, sin, wrapAngle } from '../../../core/trig.ts';
import type { Rigid } from './body.ts';
import type { Shape } from './shape.ts';

/** A turning body is a box or a circle. Its `Outline` is then only its bounds, which `setAngle` keeps current. */
export interface Turn {
  angle: number;
  cos: number;
  sin: number;
  /** Radians per second, and its acceleration during the next tick. */
  spin: number;
  spinUp: number;
  /** Along its own axes. Each is a circle's radius. */
  readonly halfX: number;
  readonly halfY: number;
  readonly isRound: boolean;
  readonly inverseInertia: number;
}

export type Turning<C extends Rigid = Rigid> = C & { readonly turn: Turn };

/** Ten turns a second. */
export const MAX_SPIN = 63;

export function isTurning<C extends Rigid>(body: C): body is Turning<C> {
  return body.turn !== null;
}

/** For a body that is still upright. */
export function createTurn({ halfWidth, halfHeight, body }: Rigid, isRound: boolean): Turn {
  const gyration = isRound
    ? (halfWidth * halfWidth) / 2
    : (halfWidth * halfWidth + halfHeight * halfHeight) / 3;
  return {
    angle: 0,
    cos: 1,
    sin: 0,
    spin: 0,
    spinUp: 0,
    halfX: halfWidth,
    halfY: halfHeight,
    isRound,
    inverseInertia: body.inverseMass / gyration,
  };
}

export function setAngle(body: Turning, angle: number): void {
  const { turn } = body;
  turn.angle = wrapAngle(angle);
  turn.cos = cos(turn.angle);
  turn.sin = sin(turn.angle);
  if (turn.isRound) return;
  const sum = Math.abs(turn.cos + turn.sin);
  const difference = Math.abs(turn.cos - turn.sin);
  body.halfWidth = turn.halfX * Math.abs(turn.cos) + turn.halfY * Math.abs(turn.sin);
  body.halfHeight = turn.halfX * Math.abs(turn.sin) + turn.halfY * Math.abs(turn.cos);
  body.halfDiagonal =
    Math.SQRT1_2 *
    Math.max(turn.halfX * sum + turn.halfY * difference, turn.halfX * difference + turn.halfY * sum);
}

/** How far a shape's surface can move towards anything, for each radian that it turns. */
export function sweepRadiusOf({ turn }: Shape): number {
  return turn && !turn.isRound ? turn.halfX + turn.halfY : 0;
}

/** A point on a shape, along the shape's own axes from its centre. */
export function toLocal({ x, y, turn }: Shape, point: Point): Point {
  const [dx, dy] = [point.x - x, point.y - y];
  return turn ? { x: dx * turn.cos + dy * turn.sin, y: dy * turn.cos - dx * turn.sin } : { x: dx, y: dy };
}

export function fromLocal({ x, y, turn }: Shape, local: Point): Point {
  const [c, s] = [turn?.cos ?? 1, turn?.sin ?? 0];
  return { x: x + local.x * c - local.y * s, y: y + local.x * s + local.y * c };
}

export function applyImpulseAt(target: Rigid, x: number, y: number, at: Point): void {
  target.vx += x * target.body.inverseMass;
  target.vy += y * target.body.inverseMass;
  if (target.turn)
    target.turn.spin += ((at.x - target.x) * y - (at.y - target.y) * x) * target.turn.inverseInertia;
}
