import type { Point } from '../../game/core/maths.ts';
import type { ShooterEvent } from '../../game/shooter/rules/world.ts';

const LASTS_SECONDS = 0.9;
const MOST_SHOWN = 6;
/** Points that come this near to each other are shown as one sum. */
const MERGES_WITHIN = 110;
/** A supply is named this far above where it was taken, clear of the ship. */
const ABOVE_SHIP = 60;

interface Supply {
  readonly name: string;
  /** The CSS class that its gauge has. */
  readonly colour: string;
}

const SUPPLIES: Partial<Record<ShooterEvent['type'], Supply>> = {
  power: { name: 'Power', colour: 'cyan' },
  repair: { name: 'Hull', colour: 'green' },
  ammo: { name: 'Ammo', colour: 'orange' },
  'extra-bomb': { name: 'Bomb', colour: 'violet' },
};

export interface Popup extends Point {
  readonly points: number;
  readonly multiplier: number;
  /** Shown in place of the points. */
  readonly supply?: Supply;
  /** From 0 to 1. */
  spent: number;
}

/** The points that have just been scored, and the supplies that have just been taken, where they were. */
export class Popups {
  shown: Popup[] = [];

  add({ x, y }: Point, points: number, multiplier: number): void {
    const near = this.shown.find(
      (popup) => !popup.supply && Math.hypot(popup.x - x, popup.y - y) < MERGES_WITHIN,
    );
    const popup = { x, y, points: points + (near?.points ?? 0), multiplier, spent: 0 };
    this.shown = [...this.shown.filter((other) => other !== near), popup].slice(-MOST_SHOWN);
  }

  /** Does nothing for an event that is not the taking of one. */
  nameSupply({ type, x, y }: ShooterEvent): void {
    const supply = SUPPLIES[type];
    if (supply) this.shown.push({ x, y: y - ABOVE_SHIP, points: 0, multiplier: 1, supply, spent: 0 });
  }

  advance(seconds: number): void {
    this.shown = this.shown.filter((popup) => (popup.spent += seconds / LASTS_SECONDS) < 1);
  }
}
