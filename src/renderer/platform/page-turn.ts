/** The whole page can be turned by 90°, for a screen that stands upright. base.css does the turning. */
import type { Point } from '../../game/core/maths.ts';
import type { Settings } from '../../shared/settings.ts';

let current: Settings['turn'] = 'none';

export function turnPage(turn: Settings['turn']): void {
  if (current !== turn) document.documentElement.dataset.turn = turn;
  current = turn;
}

function isTurned(): boolean {
  return current !== 'none';
}

/** In CSS pixels, as the player sees the page. */
export function pageWidth(): number {
  return Math.max(1, isTurned() ? window.innerHeight : window.innerWidth);
}

export function pageHeight(): number {
  return Math.max(1, isTurned() ? window.innerWidth : window.innerHeight);
}

/** From a place in the window to the same place on the page. */
export function toPage(x: number, y: number): Point {
  if (current === 'left') return { x: window.innerHeight - y, y: x };
  return current === 'right' ? { x: y, y: window.innerWidth - x } : { x, y };
}
