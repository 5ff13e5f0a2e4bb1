/** Events that the rules emit for graphics and audio. The rules never read them. */

import type { Point } from '../../core/maths.ts';
import type { Bomb, Explosion, PickupKind, Weapon } from './content.ts';
import type { ShooterWorld } from './world.ts';

type Detail =
  | { type: Explosion | 'clang' | 'split' | 'fizzle' | 'laser-warn' | 'laser-fire' | 'charge-warn' | 'graze' }
  | { type: 'empty' | 'nerve-up' | 'nerve-lost' | 'ship-hit' | 'ship-lost' | 'ship-back' }
  | { type: 'boss-arrives' | 'stage-clear' | 'radio' }
  | { type: 'airburst-warn' | 'airburst' | 'dive' | 'surface' | 'time-out' | 'deflect' | 'crack' | 'stun' }
  | { type: 'catch' | 'throw' | 'bat' | 'hot' | 'shatter' | 'fitted' }
  | { type: 'strike'; isThrow: boolean }
  | { type: 'shot'; ship: string }
  | { type: 'special' | 'enemy-shot'; look: Weapon['look'] }
  | { type: 'bomb'; shape: Bomb['shape'] }
  /** `enemy` is its kind's name, `points` what it scored after the multiplier, and `heading` the way that it faced. */
  | {
      type: 'kill' | 'part-lost' | 'boss-phase' | 'boss-kill';
      enemy: string;
      points: number;
      heading?: number;
    }
  | { type: 'pickup'; kind: PickupKind };

export type ShooterEvent = Readonly<Point & Detail>;

export function announce(world: ShooterWorld, { x, y }: Point, detail: Detail): void {
  world.events.push(Object.assign(detail, { x, y }));
}
