import type { Point } from '../../game/core/maths.ts';

const LASTS_SECONDS = 0.9;
const MOST_SHOWN = 6;
/** Points that come this near to each other are shown as one sum. */
const MERGES_WITHIN = 110;

export interface Popup extends Point {
  readonly points: number;
  readonly multiplier: number;
  /** From 0 to 1. */
  spent: number;
}

/** The points that have just been scored, where they were. */
export class Popups {
  shown: Popup[] = [];

  add({ x, y }: Point, points: number, multiplier: number): void {
    const near = this.shown.find((popup) => Math.hypot(popup.x - x, popup.y - y) < MERGES_WITHIN);
    const popup = { x, y, points: points + (near?.points ?? 0), multiplier, spent: 0 };
    this.shown = [...this.shown.filter((other) => other !== near), popup].slice(-MOST_SHOWN);
  }

  advance(seconds: number): void {
    this.shown = this.shown.filter((popup) => (popup.spent += seconds / LASTS_SECONDS) < 1);
  }
}
