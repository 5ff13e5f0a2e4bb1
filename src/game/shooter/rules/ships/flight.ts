import { axisValue, type Input } from '../../../core/input.ts';
import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Handling } from '../content.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../field.ts';
import { ACTION, type Motion, type Weather } from '../world.ts';

/** Ticks from rest to top speed, and back. */
export const TICKS_TO_TOP_SPEED: Record<Handling, number> = { normal: 3, heavy: 36 };
export const FOCUSED_SPEED: number = 2 / 3;
/** Drag per second. The terminal fall speed is gravity divided by this. */
const FALL_DRAG = 2;
/** How near the ship's centre may come to the field's edge. */
export const EDGE_MARGIN = 24;

/** Moves a ship by one tick. `current` is the velocity added by the wind and by enemies that pull. */
export function fly(motion: Motion, input: Input, topSpeed: number, weather: Weather, current: Point): void {
  const moveX = axisValue(input.moveX);
  const moveY = axisValue(input.moveY);
  const speed = input.held & ACTION.focus ? topSpeed * FOCUSED_SPEED : topSpeed;
  const scale = speed / Math.max(1, magnitude(moveX, moveY));
  const changeX = moveX * scale - motion.vx;
  const changeY = moveY * scale - motion.vy;
  const maxChange = topSpeed / TICKS_TO_TOP_SPEED[weather.handling];
  const fraction = maxChange / Math.max(maxChange, magnitude(changeX, changeY));
  motion.vx += changeX * fraction;
  motion.vy += changeY * fraction;
  motion.fallX += (weather.gravity.x - motion.fallX * FALL_DRAG) * TICK;
  motion.fallY += (weather.gravity.y - motion.fallY * FALL_DRAG) * TICK;

  const x = motion.x + (motion.vx + motion.fallX + current.x) * TICK;
  const y = motion.y + (motion.vy + motion.fallY + current.y) * TICK;
  motion.x = clamp(x, EDGE_MARGIN, FIELD_WIDTH - EDGE_MARGIN);
  motion.y = clamp(y, EDGE_MARGIN, FIELD_HEIGHT - EDGE_MARGIN);
  // Zero the velocity into an edge, or a heavy ship would stick there while it braked.
  if ((x - motion.x) * motion.vx > 0) motion.vx = 0;
  if ((y - motion.y) * motion.vy > 0) motion.vy = 0;
}
