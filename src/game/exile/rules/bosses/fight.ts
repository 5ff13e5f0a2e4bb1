/** A fight is one phase of a boss, as its level writes it. Lengths are in tiles, and times in seconds. */
import type { WeaponName } from '../weapons/ammo.ts';

export const ATTACKS = ['lunge', 'swipe', 'volley', 'beam', 'inhale', 'hurl', 'pull'] as const;
export type AttackName = (typeof ATTACKS)[number];

export interface Attack {
  readonly does: AttackName;
  /** The ids of the limbs that can make it. It is left out once they are all gone. With none, the body makes it. */
  readonly with: readonly string[];
  /** The ids of what it hurls, or of the wired things that it pulls. */
  readonly things: readonly string[];
  readonly warning: number;
  /** The longest that it lasts, and the pause after it. */
  readonly seconds: number;
  readonly rest: number;
  readonly damage: number;
  /** Tiles/s, or degrees a second for a beam. */
  readonly speed: number;
  readonly ammo: WeaponName;
  readonly count: number;
}

export interface Fight {
  readonly boss: string;
  /** Between attacks it moves for `pace` seconds at `speed` tiles/s, to a place about `range` tiles from its target. */
  readonly pace: number;
  readonly speed: number;
  readonly range: number;
  /** So many blows end the phase. */
  readonly blows: number;
  /** The ids of the doors that are shut while it lasts. */
  readonly shuts: readonly string[];
  /** The view shows only what is lit. */
  readonly dark: boolean;
  readonly attacks: readonly Attack[];
}
