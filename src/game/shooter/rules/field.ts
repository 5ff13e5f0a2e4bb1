import { HALF_TURN } from '../../core/trig.ts';

/** The playing field, in its own pixels. It is the same in every window. */
export const FIELD_WIDTH = 720;
export const FIELD_HEIGHT = 960;

/** Whether a point is within `margin` of the field. A negative margin shrinks the field. */
export function isOnField(x: number, y: number, margin: number): boolean {
  return x >= -margin && x <= FIELD_WIDTH + margin && y >= -margin && y <= FIELD_HEIGHT + margin;
}

/** The sound position of events that have no position of their own. */
export const TOP_CENTRE = { x: FIELD_WIDTH / 2, y: 0 } as const;

export function mirrorX(x: number, side: number): number {
  return side < 0 ? FIELD_WIDTH - x : x;
}

export function mirrorAngle(angle: number, side: number): number {
  return side < 0 ? HALF_TURN - angle : angle;
}
