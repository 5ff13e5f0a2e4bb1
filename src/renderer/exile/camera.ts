import type { Area } from '../../game/core/area.ts';
import { approach, clamp, lerp, type Point } from '../../game/core/maths.ts';
import { TILE } from './units.ts';

/** In tiles. A window as narrow as 4:3 shows a little more height, so that a puzzle still fits across it. */
const VIEW_HEIGHT = 13;
const LEAST_WIDTH = 19.5;
const AIM_LEAD: Point = { x: 1.5, y: 1 };
/** Seconds of travel that it looks ahead, up to so many tiles. */
const MOTION_LEAD = 0.2;
const MOST_MOTION_LEAD = 2;
/** In a puzzle it leans towards the middle of the room, by so many tiles at most, to show more of it. */
const MOST_FRAMING: Point = { x: 4, y: 2.5 };
/** Per second. */
const LEAD_EASING = 2.2;
const PAN_REACH: Point = { x: 12, y: 9 };
const PAN_SPEED = 18;
const PAN_RETURN = 30;

/** Follows the explorer exactly, so that it cannot judder against them, with an eased lead on top. */
export class Camera {
  readonly centre: Point = { x: 0, y: 0 };
  /** CSS pixels for each game pixel. */
  scale = 1;
  /** The room that it should show, if any. */
  framed: Area | null = null;
  private width = 0;
  private height = 0;
  private readonly lead: Point = { x: 0, y: 0 };
  private readonly pan: Point = { x: 0, y: 0 };

  fit(width: number, height: number): void {
    this.scale = Math.min(height / VIEW_HEIGHT, width / LEAST_WIDTH) / TILE;
    this.width = width;
    this.height = height;
  }

  follow(at: Point, velocity: Point, aim: Point, panning: Point, seconds: number): void {
    const { framed } = this;
    const middle = framed ? { x: framed.left + framed.width / 2, y: framed.top + framed.height / 2 } : at;
    for (const axis of ['x', 'y'] as const) {
      const wanted =
        aim[axis] * AIM_LEAD[axis] + clamp(velocity[axis] * MOTION_LEAD, -MOST_MOTION_LEAD, MOST_MOTION_LEAD);
      const framing = clamp(middle[axis] - at[axis], -MOST_FRAMING[axis], MOST_FRAMING[axis]);
      this.lead[axis] = lerp(wanted + framing, this.lead[axis], Math.exp(-LEAD_EASING * seconds));
      const speed = panning[axis] === 0 ? PAN_RETURN : PAN_SPEED;
      this.pan[axis] = approach(this.pan[axis], panning[axis] * PAN_REACH[axis], speed * seconds);
      this.centre[axis] = at[axis] + this.lead[axis] + this.pan[axis];
    }
  }

  /** What is in sight, in tiles, with a margin on each side. */
  view(margin = 0): Area {
    const width = this.width / this.scale / TILE + 2 * margin;
    const height = this.height / this.scale / TILE + 2 * margin;
    return { left: this.centre.x - width / 2, top: this.centre.y - height / 2, width, height };
  }

  /** From CSS pixels to tiles. */
  toWorld({ x, y }: Point): Point {
    const tile = this.scale * TILE;
    return {
      x: this.centre.x + (x - this.width / 2) / tile,
      y: this.centre.y + (y - this.height / 2) / tile,
    };
  }
}
