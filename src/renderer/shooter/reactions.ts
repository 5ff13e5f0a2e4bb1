/** What the player sees and hears for each of the shooter's events. */
import type { ShooterEvent } from '../../game/shooter/rules/world.ts';
import { CYAN, FIRE, GOLD, GREEN, MAGENTA, ORANGE, VIOLET, WHITE } from '../graphics/colours.ts';
import { debris, EXPLOSION, flash, light, ring, sparks } from '../graphics/effects.ts';
import type { Effect } from '../graphics/particles.ts';

export interface Reaction {
  readonly sound?: string;
  readonly effect?: Effect;
  /** In pixels. */
  readonly shake?: number;
}

const WRECK: Effect = [...EXPLOSION, ...debris(0xc2565a, 8, 90)];

function collected(colour: number, sound: string): Reaction {
  return { sound, effect: [ring(colour, 1.3, 0.4), sparks(colour, 14, 380), flash(colour, 1)] };
}

export const REACTIONS: Record<ShooterEvent['type'], Reaction> = {
  shot: { sound: 'ship-shot' },
  special: { sound: 'missiles', effect: [flash(CYAN, 0.9)] },
  empty: { sound: 'dry' },
  bomb: {
    sound: 'bomb',
    shake: 10,
    effect: [
      ring(VIOLET, 17, 0.9),
      ring(WHITE, 12, 0.6),
      light(VIOLET, 16, 0.8),
      sparks(VIOLET, 50, 1700),
      flash(VIOLET, 5, 0.3),
    ],
  },
  'enemy-shot': { sound: 'enemy-shot', effect: [flash(MAGENTA, 0.45, 0.09)] },
  spark: { sound: 'hit', effect: [sparks(CYAN, 2, 300), flash(CYAN, 0.3, 0.07)] },
  blast: { sound: 'explosion-small', effect: EXPLOSION, shake: 2 },
  fizzle: { effect: [flash(GOLD, 0.35, 0.35)] },
  kill: { sound: 'explosion-small', effect: WRECK, shake: 1.5 },
  'ship-hit': {
    sound: 'hurt',
    shake: 11,
    effect: [ring(ORANGE, 2.8, 0.4), ...EXPLOSION, ...debris(WHITE, 6, 90)],
  },
  'ship-lost': {
    sound: 'explosion-large',
    shake: 14,
    effect: [ring(CYAN, 6, 0.9), ...EXPLOSION, ...debris(WHITE, 24, 90)],
  },
  'boss-arrives': { sound: 'warning' },
  'boss-phase': { sound: 'explosion-large', shake: 9, effect: [ring(FIRE, 2.5, 0.6), ...WRECK] },
  'boss-kill': { sound: 'explosion-large', shake: 8, effect: [flash(WHITE, 2, 0.3)] },
  radio: { sound: 'radio' },
  gem: { sound: 'gem', effect: [flash(GOLD, 0.35)] },
  power: collected(CYAN, 'power-up'),
  repair: collected(GREEN, 'supply'),
  ammo: collected(ORANGE, 'supply'),
  'extra-bomb': collected(VIOLET, 'supply'),
};

/** A boss burns for a while, in a string of small blasts, and then goes up all at once. */
export const BOSS_BURNING: Reaction = { sound: 'explosion-small', effect: WRECK, shake: 5 };
export const BOSS_FINALE: Reaction = {
  sound: 'explosion-huge',
  shake: 14,
  effect: [...EXPLOSION, ...debris(0xc2565a, 30, 60), ring(WHITE, 4, 1.1), light(WHITE, 5, 0.9)],
};
/** Enemies with more than this half-width go off with the larger sound. */
export const LARGE_ENEMY = 35;
export const LARGE_KILL: Reaction = { sound: 'explosion-large', effect: WRECK, shake: 6 };

export const GUST: Effect = [
  {
    sprite: 'effects/spark',
    count: 1,
    life: [0.5, 0.9],
    size: [2, 2.6],
    colour: 0x8fb4d8,
    alpha: 0.22,
    speed: [500, 800],
    spread: 0.04,
    streaks: true,
  },
];
