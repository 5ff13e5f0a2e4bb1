import type { Point } from '../../game/core/maths.ts';
import type { PickupKind } from '../../game/shooter/rules/content.ts';

const DURATION_SECONDS = 0.9;
const MAX_SHOWN = 6;
/** In pixels. Score popups this close together merge into one sum. */
const MERGE_DISTANCE = 110;
/** A pickup's label appears this many pixels above where it was collected, clear of the ship. */
const ABOVE_SHIP = 60;

interface Label {
  readonly text: string;
  /** A CSS class. A supply's is that of its gauge. */
  readonly colour: string;
  readonly seconds?: number;
}

const SUPPLIES: Partial<Record<PickupKind, Label>> = {
  power: { text: '+ Power', colour: 'cyan' },
  repair: { text: '+ Hull', colour: 'green' },
  ammo: { text: '+ Ammo', colour: 'orange' },
  bomb: { text: '+ Bomb', colour: 'violet' },
};

const TIME_OUT: Label = { text: 'Out of time: no points', colour: 'red', seconds: 2.5 };

export interface Popup extends Point {
  readonly points: number;
  readonly multiplier: number;
  /** Shown in place of the points. */
  readonly label?: Label;
  /** The elapsed fraction of the popup's lifetime. */
  spent: number;
}

/** Floating text for points just scored and pickups just collected. */
export class Popups {
  shown: Popup[] = [];

  add({ x, y }: Point, points: number, multiplier: number): void {
    const near = this.shown.find(
      (popup) => !popup.label && Math.hypot(popup.x - x, popup.y - y) < MERGE_DISTANCE,
    );
    const popup = { x, y, points: points + (near?.points ?? 0), multiplier, spent: 0 };
    this.shown = [...this.shown.filter((other) => other !== near), popup].slice(-MAX_SHOWN);
  }

  nameSupply({ x, y }: Point, kind: PickupKind): void {
    const label = SUPPLIES[kind];
    if (label) this.shown.push({ x, y: y - ABOVE_SHIP, points: 0, multiplier: 1, label, spent: 0 });
  }

  /** A boss that runs out of time goes as if it had been beaten, which needs a word. */
  nameTimeOut({ x, y }: Point): void {
    this.shown.push({ x, y, points: 0, multiplier: 1, label: TIME_OUT, spent: 0 });
  }

  advance(seconds: number): void {
    this.shown = this.shown.filter(
      (popup) => (popup.spent += seconds / (popup.label?.seconds ?? DURATION_SECONDS)) < 1,
    );
  }
}
