import type { Area } from '../../../game/core/area.ts';
import { approach, clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { TILE } from '../units.ts';

/** In tiles. A window as narrow as 4:3 shows a little more height, so that a room still fits across it. */
const VIEW_HEIGHT = 13;
const LEAST_WIDTH = 19.5;
/** To fit a puzzle in, it pulls back until it shows this many times as much each way. */
export const WIDEST = 1.7;
const GAZE_LEAD: Point = { x: 2, y: 1.2 };
/** Seconds of travel that it looks ahead, up to so many tiles. */
const MOTION_LEAD = 0.2;
const MOST_MOTION_LEAD = 2;
/** However it frames a puzzle, the explorer stays within this share of the way from the middle to an edge. */
const EXPLORER_WITHIN: Point = { x: 0.72, y: 0.6 };
/** It drifts with the explorer over this share of the room to spare. The rest keeps the puzzle clear of the gauges. */
const DRIFT = 0.35;
/** Per second. */
const LEAD_EASING = 2.2;
const FRAMING_EASING = 1.8;
/** A hold as weak as this shows nothing, so the frame can jump to a new room. */
const LET_GO = 0.01;
const PAN_REACH: Point = { x: 12, y: 9 };
const PAN_SPEED = 18;
const PAN_RETURN = 30;
const AXES = ['x', 'y'] as const;

function eased(from: number, to: number, rate: number, seconds: number): number {
  return lerp(to, from, Math.exp(-rate * seconds));
}

/**
 * Follows the explorer exactly, so that it cannot judder against them, with an eased lead on top. In a
 * puzzle it pulls back, and holds still on the room as far as the explorer allows.
 */
export class Camera {
  readonly centre: Point = { x: 0, y: 0 };
  /** How many times more than usual it shows, from 1 to `WIDEST`. */
  breadth = 1;
  /** The window, in CSS pixels. */
  private readonly window: Point = { x: 1, y: 1 };
  private readonly lead: Point = { x: 0, y: 0 };
  private readonly pan: Point = { x: 0, y: 0 };
  /** What it is framing, and from 0 to 1 how firmly. */
  private readonly frame = { middle: { x: 0, y: 0 }, size: { x: 0, y: 0 }, hold: 0 };

  /** CSS pixels for each game pixel, when it has not pulled back. */
  get closestScale(): number {
    return Math.min(this.window.y / VIEW_HEIGHT, this.window.x / LEAST_WIDTH) / TILE;
  }

  get scale(): number {
    return this.closestScale / this.breadth;
  }

  fit(width: number, height: number): void {
    Object.assign(this.window, { x: width, y: height });
  }

  /** Eases towards showing all of an area, or with none, back to the explorer. */
  show(area: Area | null, seconds: number): void {
    const { frame } = this;
    const size = { x: area?.width ?? 0, y: area?.height ?? 0 };
    const usual = this.sizeAt(1);
    const wanted = clamp(Math.max(size.x / usual.x, size.y / usual.y), 1, WIDEST);
    this.breadth = eased(this.breadth, wanted, FRAMING_EASING, seconds);
    if (area) {
      const middle = { x: area.left + size.x / 2, y: area.top + size.y / 2 };
      if (frame.hold < LET_GO) Object.assign(frame, { middle, size });
      for (const axis of AXES) {
        frame.middle[axis] = eased(frame.middle[axis], middle[axis], FRAMING_EASING, seconds);
        frame.size[axis] = eased(frame.size[axis], size[axis], FRAMING_EASING, seconds);
      }
    }
    frame.hold = eased(frame.hold, area ? 1 : 0, FRAMING_EASING, seconds);
  }

  follow(at: Point, velocity: Point, gaze: Point, panning: Point, seconds: number): void {
    for (const axis of AXES) {
      const wanted =
        gaze[axis] * GAZE_LEAD[axis] +
        clamp(velocity[axis] * MOTION_LEAD, -MOST_MOTION_LEAD, MOST_MOTION_LEAD);
      this.lead[axis] = eased(this.lead[axis], wanted, LEAD_EASING, seconds);
      const speed = panning[axis] === 0 ? PAN_RETURN : PAN_SPEED;
      this.pan[axis] = approach(this.pan[axis], panning[axis] * PAN_REACH[axis], speed * seconds);
      const led = at[axis] + this.lead[axis];
      this.centre[axis] = lerp(led, this.framed(axis, led, at[axis]), this.frame.hold) + this.pan[axis];
    }
  }

  /** The nearest centre to `led` that shows all of the frame or, if that is too large, nothing but the frame. */
  private framed(axis: keyof Point, led: number, explorer: number): number {
    const { middle, size } = this.frame;
    const shown = this.sizeAt(this.breadth)[axis];
    const spare = (shown - size[axis]) / 2;
    const slack = spare > 0 ? spare * DRIFT : -spare;
    const leash = (EXPLORER_WITHIN[axis] * shown) / 2;
    return clamp(clamp(led, middle[axis] - slack, middle[axis] + slack), explorer - leash, explorer + leash);
  }

  /** In tiles: how much it would show at a given `breadth`. */
  private sizeAt(breadth: number): Point {
    const tile = (this.closestScale * TILE) / breadth;
    return { x: this.window.x / tile, y: this.window.y / tile };
  }

  /** What is in sight, in tiles, with a margin on each side. */
  view(margin = 0, breadth = this.breadth): Area {
    const size = this.sizeAt(breadth);
    return {
      left: this.centre.x - size.x / 2 - margin,
      top: this.centre.y - size.y / 2 - margin,
      width: size.x + 2 * margin,
      height: size.y + 2 * margin,
    };
  }

  /** From tiles to CSS pixels. */
  toWindow({ x, y }: Point): Point {
    const tile = this.scale * TILE;
    return {
      x: this.window.x / 2 + (x - this.centre.x) * tile,
      y: this.window.y / 2 + (y - this.centre.y) * tile,
    };
  }

  /** From CSS pixels to tiles. */
  toWorld({ x, y }: Point): Point {
    const tile = this.scale * TILE;
    return {
      x: this.centre.x + (x - this.window.x / 2) / tile,
      y: this.centre.y + (y - this.window.y / 2) / tile,
    };
  }
}
