import type { Area } from '../../../game/core/area.ts';
import { approach, clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { TILE } from '../units.ts';

/** In tiles. A window as narrow as 4:3 shows a little more height, so that a room still fits across it. */
const VIEW_HEIGHT = 11.5;
const MIN_WIDTH = 17.5;
/** The zoom-out limits when framing a puzzle, as multiples of the normal view: in play, and while scanning. */
const PLAY_ZOOM_OUT = 1.36;
export const MAX_ZOOM_OUT = 1.9;
const GAZE_LEAD: Point = { x: 1.6, y: 1 };
/** Look-ahead along the velocity, in seconds, and its limit in tiles. */
const MOTION_LEAD = 0.2;
const MAX_MOTION_LEAD = 2;
/** The explorer stays within this fraction of the way from the centre to an edge. */
const MAX_EXPLORER_OFFSET: Point = { x: 0.66, y: 0.56 };
/** The fraction of the spare margin in which the camera follows. The rest keeps the puzzle clear of the HUD. */
const DRIFT = 0.35;
/** Exponential easing rates, per second. */
const LEAD_EASING = 2.2;
const FRAMING_EASING = 1.8;
const SCAN_EASING = 5;
/** Below this weight the frame has no visible effect, so it can snap to a new room. */
const MIN_FRAME_WEIGHT = 0.01;
const PAN_REACH: Point = { x: 12, y: 9 };
const PAN_SPEED = 18;
const PAN_RETURN = 30;
const AXES = ['x', 'y'] as const;

/** What pulls the camera away from the explorer. */
export interface Pulls {
  /** Tiles/s. */
  readonly velocity: Point;
  /** Each from -1 to 1. */
  readonly gaze: Point;
  readonly panning: Point;
  /** In tiles: the offset to the middle of the open air. */
  readonly air: Point;
}

function eased(from: number, to: number, rate: number, seconds: number): number {
  return lerp(to, from, Math.exp(-rate * seconds));
}

/**
 * Follows the explorer without lag, to avoid jitter, and adds an eased look-ahead. In a puzzle it zooms out and stays
 * fixed on the room, as long as that keeps the explorer in view.
 */
export class Camera {
  readonly centre: Point = { x: 0, y: 0 };
  /** The view's size as a multiple of its normal size, from 1 to `MAX_ZOOM_OUT`. */
  zoomOut = 1;
  /** The window, in CSS pixels. */
  private readonly window: Point = { x: 1, y: 1 };
  private readonly lead: Point = { x: 0, y: 0 };
  private readonly pan: Point = { x: 0, y: 0 };
  /** The framed area, and its blend weight from 0 to 1. */
  private readonly frame = { middle: { x: 0, y: 0 }, size: { x: 0, y: 0 }, weight: 0 };

  private hasStarted = false;

  /** CSS pixels per game pixel, when not zoomed out. */
  get baseScale(): number {
    return Math.min(this.window.y / VIEW_HEIGHT, this.window.x / MIN_WIDTH) / TILE;
  }

  get scale(): number {
    return this.baseScale / this.zoomOut;
  }

  fit(width: number, height: number): void {
    Object.assign(this.window, { x: width, y: height });
  }

  /** Eases towards framing the whole area or, given null, back to following the explorer. */
  show(area: Area | null, isScanning: boolean, seconds: number): void {
    const { frame } = this;
    const size = { x: area?.width ?? 0, y: area?.height ?? 0 };
    const usual = this.sizeAt(1);
    const wanted = clamp(
      Math.max(size.x / usual.x, size.y / usual.y),
      1,
      isScanning ? MAX_ZOOM_OUT : PLAY_ZOOM_OUT,
    );
    this.zoomOut = eased(this.zoomOut, wanted, isScanning ? SCAN_EASING : FRAMING_EASING, seconds);
    if (area) {
      const middle = { x: area.left + size.x / 2, y: area.top + size.y / 2 };
      if (frame.weight < MIN_FRAME_WEIGHT) Object.assign(frame, { middle, size });
      for (const axis of AXES) {
        frame.middle[axis] = eased(frame.middle[axis], middle[axis], FRAMING_EASING, seconds);
        frame.size[axis] = eased(frame.size[axis], size[axis], FRAMING_EASING, seconds);
      }
    }
    frame.weight = eased(frame.weight, area ? 1 : 0, FRAMING_EASING, seconds);
  }

  follow(at: Point, { velocity, gaze, air, panning }: Pulls, seconds: number): void {
    for (const axis of AXES) {
      const wanted =
        air[axis] +
        gaze[axis] * GAZE_LEAD[axis] +
        clamp(velocity[axis] * MOTION_LEAD, -MAX_MOTION_LEAD, MAX_MOTION_LEAD);
      this.lead[axis] = this.hasStarted ? eased(this.lead[axis], wanted, LEAD_EASING, seconds) : wanted;
      const speed = panning[axis] === 0 ? PAN_RETURN : PAN_SPEED;
      this.pan[axis] = approach(this.pan[axis], panning[axis] * PAN_REACH[axis], speed * seconds);
      const target = at[axis] + this.lead[axis];
      const framed = lerp(target, this.framed(axis, target), this.frame.weight);
      const maxOffset = (MAX_EXPLORER_OFFSET[axis] * this.sizeAt(this.zoomOut)[axis]) / 2;
      this.centre[axis] = clamp(framed, at[axis] - maxOffset, at[axis] + maxOffset) + this.pan[axis];
    }
    this.hasStarted = true;
  }

  /** The centre nearest to `target` that shows the whole frame or, if that is too large, only the frame. */
  private framed(axis: keyof Point, target: number): number {
    const { middle, size } = this.frame;
    const shown = this.sizeAt(this.zoomOut)[axis];
    const spare = (shown - size[axis]) / 2;
    const slack = spare > 0 ? spare * DRIFT : -spare;
    return clamp(target, middle[axis] - slack, middle[axis] + slack);
  }

  /** The view's size in tiles, at a given `zoomOut`. */
  private sizeAt(zoomOut: number): Point {
    const tile = (this.baseScale * TILE) / zoomOut;
    return { x: this.window.x / tile, y: this.window.y / tile };
  }

  /** The visible area, in tiles, with a margin on each side. */
  view(margin = 0, zoomOut = this.zoomOut): Area {
    const size = this.sizeAt(zoomOut);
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
