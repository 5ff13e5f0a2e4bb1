import type { Point } from '../../game/core/maths.ts';
import type { PickupKind } from '../../game/shooter/rules/content.ts';

const DURATION_SECONDS = 0.9;
const MAX_SHOWN = 6;
/** In pixels. Score popups this close together merge into one sum. */
const MERGE_DISTANCE = 110;
/** A pickup's label appears this many pixels above where it was collected, clear of the ship. */
const ABOVE_SHIP = 60;

interface Supply {
  readonly name: string;
  /** The CSS colour class of the matching HUD gauge. */
  readonly colour: string;
}

const SUPPLIES: Partial<Record<PickupKind, Supply>> = {
  power: { name: 'Power', colour: 'cyan' },
  repair: { name: 'Hull', colour: 'green' },
  ammo: { name: 'Ammo', colour: 'orange' },
  bomb: { name: 'Bomb', colour: 'violet' },
};

export interface Popup extends Point {
  readonly points: number;
  readonly multiplier: number;
  /** Shown in place of the points. */
  readonly supply?: Supply;
  /** The elapsed fraction of the popup's lifetime. */
  spent: number;
}

/** Floating text for points just scored and pickups just collected. */
export class Popups {
  shown: Popup[] = [];

  add({ x, y }: Point, points: number, multiplier: number): void {
    const near = this.shown.find(
      (popup) => !popup.supply && Math.hypot(popup.x - x, popup.y - y) < MERGE_DISTANCE,
    );
    const popup = { x, y, points: points + (near?.points ?? 0), multiplier, spent: 0 };
    this.shown = [...this.shown.filter((other) => other !== near), popup].slice(-MAX_SHOWN);
  }

  nameSupply({ x, y }: Point, kind: PickupKind): void {
    const supply = SUPPLIES[kind];
    if (supply) this.shown.push({ x, y: y - ABOVE_SHIP, points: 0, multiplier: 1, supply, spent: 0 });
  }

  advance(seconds: number): void {
    this.shown = this.shown.filter((popup) => (popup.spent += seconds / DURATION_SECONDS) < 1);
  }
}
