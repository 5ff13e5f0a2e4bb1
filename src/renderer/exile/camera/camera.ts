import type { Area } from '../../../game/core/area.ts';
import { approach, clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { Lens, MAX_ZOOM_OUT } from './lens.ts';

/** For each reason to frame an area: the limits of the view, as multiples of its normal size, and its easing rate per second. */
const STYLES = {
  puzzle: { min: 1, max: 1.36, easing: 1.8 },
  scan: { min: 1, max: MAX_ZOOM_OUT, easing: 5 },
  fight: { min: 1.55, max: MAX_ZOOM_OUT, easing: 1.8 },
  scene: { min: 0.7, max: MAX_ZOOM_OUT, easing: 2.2 },
};
export type FramingStyle = keyof typeof STYLES;
/** In tiles: how far out of view a scene may leave the explorer. */
const OFF_STAGE = 40;
const GAZE_LEAD: Point = { x: 1.6, y: 1 };
/** Look-ahead along the velocity, in seconds, and its limit in tiles. */
const MOTION_LEAD = 0.2;
const MAX_MOTION_LEAD = 2;
/** The explorer stays within this fraction of the way from the centre to an edge. */
const MAX_EXPLORER_OFFSET: Point = { x: 0.66, y: 0.56 };
/** The fraction of the view between two explorers: when it is at rest, and at most. */
const ROOM_FOR_TWO: Point = { x: 0.66, y: 0.56 };
const EDGE_FOR_TWO: Point = { x: 0.86, y: 0.8 };
/** A pane is narrow, and so stands this much further back. */
const PANE_ZOOM = 1.25;
/** The fraction of the spare margin in which the camera follows. The rest keeps the puzzle clear of the HUD. */
const DRIFT = 0.35;
/** Exponential easing rates, per second. */
const LEAD_EASING = 2.2;
const FRAMING_EASING = 1.8;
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
export class Camera extends Lens {
  private readonly lead: Point = { x: 0, y: 0 };
  private readonly pan: Point = { x: 0, y: 0 };
  /** The framed area, and its blend weight from 0 to 1. */
  private readonly frame = { middle: { x: 0, y: 0 }, size: { x: 0, y: 0 }, weight: 0 };

  /** From 0 to 1: how far the camera is free to leave the explorer. */
  private freedom = 0;
  private hasStarted = false;

  /** Half of the offset between two explorers who share it, on each axis. */
  spread: Point = { x: 0, y: 0 };

  /** The `zoomOut` that shows both with room around them. */
  get zoomForBoth(): number {
    return this.zoomToFill(ROOM_FOR_TWO);
  }

  private zoomToFill(fraction: Point): number {
    const usual = this.sizeAt(1);
    return 2 * Math.max(this.spread.x / (fraction.x * usual.x), this.spread.y / (fraction.y * usual.y));
  }

  /** Eases towards framing the whole area or, given null, back to following the explorer. */
  show(area: Area | null, style: FramingStyle, elapsed: number): void {
    const { frame } = this;
    // A game that is loaded in a fight or a scene opens with that in view.
    const seconds = this.hasStarted || style === 'puzzle' ? elapsed : Infinity;
    const size = { x: area?.width ?? 0, y: area?.height ?? 0 };
    const usual = this.sizeAt(1);
    const { min, max, easing } = STYLES[style];
    const wider = this.isWhole ? 1 : PANE_ZOOM;
    const framing = clamp(Math.max(size.x / usual.x, size.y / usual.y), min * wider, max * wider);
    const zoom = eased(this.zoomOut, Math.max(framing, this.zoomForBoth), easing, seconds);
    // Two can part faster than the zoom eases.
    this.zoomOut = Math.min(Math.max(zoom, this.zoomToFill(EDGE_FOR_TWO)), MAX_ZOOM_OUT);
    this.freedom = eased(this.freedom, Number(style === 'scene'), easing, seconds);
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
      const slack = (MAX_EXPLORER_OFFSET[axis] * this.sizeAt(this.zoomOut)[axis]) / 2 - this.spread[axis];
      const maxOffset = Math.max(0, slack) + OFF_STAGE * this.freedom;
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
    return lerp(clamp(target, middle[axis] - slack, middle[axis] + slack), middle[axis], this.freedom);
  }
}
