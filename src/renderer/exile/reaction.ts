import type { Spray } from '../graphics/particle-file.ts';
import type { Effect } from '../graphics/particles.ts';
import type { Words } from './hud/subtitle.ts';

/** What the player sees and hears of one event. */
export interface Reaction {
  readonly sound?: string;
  readonly volume?: number;
  /** In tiles: how far the sound carries, if that is further than usual. */
  readonly carries?: number;
  readonly effect?: Effect;
  readonly scale?: number;
  /** In pixels, for an event at the explorer's position. */
  readonly shake?: number;
  /** Words that are shown at once, and words that wait their turn. */
  readonly notice?: Words;
  readonly remark?: Words;
}

/** In tiles: the distance at which most sounds are silent. */
export const AUDIBLE_RANGE = 30;
/** In game pixels per second squared. */
export const DEBRIS_GRAVITY = 480;
export const PULP = 0xa8d860;
export const DUST = 0x8d88a8;

export function puff(colour: number, count: number, rise: number): Spray {
  return {
    sprite: 'effects/smoke',
    count,
    life: [0.4, 0.9],
    size: [0.12, 0.45],
    colour: [colour],
    alpha: 0.4,
    speed: [15, 70],
    drag: 3,
    gravity: -rise,
    as: 'matter',
  };
}
