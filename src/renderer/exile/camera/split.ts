/** Decides when two explorers share the window, and which half each has when they do not. */
import type { Area } from '../../../game/core/area.ts';
import { approach, smoothstep, type Point } from '../../../game/core/maths.ts';

/** Multiples of the normal view that it would take to show both. Between the two nothing changes. */
const SPLITS_AT = 1.9;
const JOINS_AT = 1.45;
const SECONDS = 0.6;

/** What the two are doing, in one frame. */
export interface Parting {
  /** The camera's `zoomForBoth`. Infinity if they cannot share it, and 0 if they must. */
  readonly zoom: number;
  /** From the first to the second. */
  readonly offset: Point;
  /** One has teleported, which is a cut, and so needs no easing. */
  readonly isCut: boolean;
}

export class Split {
  /** The player whose half is the left or the upper. It is whoever was on that side when they parted. */
  nearSide = 0;
  private progress = 0;
  private isWanted = false;

  /** From 0, for one picture, to 1. */
  get amount(): number {
    return smoothstep(this.progress);
  }

  advance({ zoom, offset, isCut }: Parting, window: Area, seconds: number): void {
    this.isWanted = zoom > (this.isWanted ? JOINS_AT : SPLITS_AT);
    if (this.progress === 0 && this.isWanted && !isCut)
      this.nearSide = Number((isTall(window) ? offset.y : offset.x) < 0);
    this.progress = approach(this.progress, Number(this.isWanted), isCut ? 1 : seconds / SECONDS);
  }

  paneOf(player: number, window: Area): Area {
    const half = Number(player !== this.nearSide);
    const [width, height] = isTall(window)
      ? [window.width, window.height / 2]
      : [window.width / 2, window.height];
    return { left: half * (window.width - width), top: half * (window.height - height), width, height };
  }
}

/** A window that is taller than it is wide splits into an upper half and a lower. */
export function isTall({ width, height }: Area): boolean {
  return height > width;
}
