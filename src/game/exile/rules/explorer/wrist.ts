/** How an explorer holds a load that turns. A long one is held where it was caught, swings, and is steered by the aim. */
import { clamp, type Point } from '../../../core/maths.ts';
import { atan2, HALF_TURN, QUARTER_TURN, wrapAngle } from '../../../core/trig.ts';
import { toLocal, type Turn } from '../physics/turn.ts';
import { massOf, type Thing, type With } from '../things/thing.ts';

const LONG_ASPECT = 2;
/** In tiles: how near to its end a load can be held, and how near to its middle counts as balanced. */
const END_MARGIN = 0.25;
const BALANCED_WITHIN = 0.3;
/** A spring and a damper, per second squared and per second. They are soft, so that a long load swings. */
const STIFFNESS = 34;
const DAMPING = 5;
const MAX_TORQUE = 1400;

export function isLong({ halfX, halfY }: Turn): boolean {
  return Math.max(halfX, halfY) > LONG_ASPECT * Math.min(halfX, halfY);
}

/** Along the load's own axes. */
export function handleOf(load: Thing, hand: Point): Point {
  const { turn } = load;
  if (!turn || !isLong(turn)) return { x: 0, y: 0 };
  const { x, y } = toLocal(load, hand);
  const reach = Math.max(0, Math.max(turn.halfX, turn.halfY) - END_MARGIN);
  return turn.halfX > turn.halfY
    ? { x: clamp(x, -reach, reach), y: 0 }
    : { x: 0, y: clamp(y, -reach, reach) };
}

/** The nearest angle to 0 that differs from this one by whole periods. */
function modulo(angle: number, period: number): number {
  return angle - period * Math.round(angle / period);
}

function errorOf(turn: Turn, offset: number, aim: Point): number {
  if (!isLong(turn)) return turn.isRound ? 0 : -modulo(turn.angle, QUARTER_TURN);
  const farEnd = turn.angle + (turn.halfX > turn.halfY ? 0 : QUARTER_TURN) + (offset > 0 ? HALF_TURN : 0);
  const error = atan2(aim.y, aim.x) - farEnd;
  return Math.abs(offset) < BALANCED_WITHIN ? modulo(error, HALF_TURN) : wrapAngle(error);
}

export function turnWrist(load: With<'body' | 'turn'>, handle: Point, aim: Point): void {
  const { turn } = load;
  const offset = handle.x + handle.y;
  const inertia = 1 / turn.inverseInertia + massOf(load) * offset * offset;
  const torque = inertia * (STIFFNESS * errorOf(turn, offset, aim) - DAMPING * turn.spin);
  turn.spinUp += clamp(torque, -MAX_TORQUE, MAX_TORQUE) * turn.inverseInertia;
}
