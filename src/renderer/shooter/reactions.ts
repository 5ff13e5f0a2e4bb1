/** What the player sees and hears for each of the shooter's events. */
import type { Bomb, PickupKind, Weapon } from '../../game/shooter/rules/content.ts';
import type { ShooterEvent } from '../../game/shooter/rules/events.ts';
import { CYAN, FIRE, GOLD, GREEN, MAGENTA, ORANGE, VIOLET, WHITE } from '../graphics/colours.ts';
import { debris, flash, light, ring, sparks } from '../graphics/effects.ts';
import type { Effect } from '../graphics/particles.ts';

export interface Reaction {
  readonly sound?: string;
  readonly effect?: Effect;
  /** In pixels. */
  readonly shake?: number;
}

const WRECK: Effect = ['explosion', ...debris(0xc2565a, 8, 90)];

function collected(colour: number, sound: string): Reaction {
  return { sound, effect: [ring(colour, 1.3, 0.4), sparks(colour, 14, 380), flash(colour, 1)] };
}

const REACTIONS: Record<Exclude<ShooterEvent['type'], 'pickup'>, Reaction> = {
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
  blast: { sound: 'explosion-small', effect: ['explosion'], shake: 2 },
  shockwave: {
    sound: 'explosion-large',
    effect: ['explosion', ring(CYAN, 2.8, 0.45), light(CYAN, 6, 0.4)],
    shake: 6,
  },
  clang: { sound: 'clang', effect: [sparks(WHITE, 2, 380)] },
  split: { sound: 'split', effect: [ring(ORANGE, 0.6, 0.25)] },
  'laser-warn': { sound: 'laser-warn' },
  'laser-fire': { sound: 'laser-fire', shake: 1.5 },
  'charge-warn': { sound: 'charge-warn' },
  graze: { sound: 'graze', effect: [sparks(GOLD, 4, 260)] },
  'nerve-up': { sound: 'nerve-up', effect: [ring(GOLD, 1.1, 0.35)] },
  'nerve-lost': { sound: 'nerve-lost' },
  'part-lost': { sound: 'part-lost', effect: [...WRECK, ring(FIRE, 1.8, 0.5)], shake: 7 },
  'ship-back': collected(CYAN, 'power-up'),
  'stage-clear': { sound: 'tally' },
  fizzle: { effect: [flash(GOLD, 0.35, 0.35)] },
  kill: { sound: 'explosion-small', effect: WRECK, shake: 1.5 },
  'ship-hit': {
    sound: 'hurt',
    shake: 11,
    effect: [ring(ORANGE, 2.8, 0.4), 'explosion', ...debris(WHITE, 6, 90)],
  },
  'ship-lost': {
    sound: 'explosion-large',
    shake: 14,
    effect: [ring(CYAN, 6, 0.9), 'explosion', ...debris(WHITE, 24, 90)],
  },
  'boss-arrives': { sound: 'warning' },
  'boss-phase': { sound: 'explosion-large', shake: 9, effect: [ring(FIRE, 2.5, 0.6), ...WRECK] },
  'boss-kill': { sound: 'explosion-large', shake: 8, effect: [flash(WHITE, 2, 0.3)] },
  radio: { sound: 'radio' },
  'airburst-warn': { sound: 'airburst-warn' },
  airburst: { sound: 'explosion-small', shake: 4, effect: ['explosion', ring(MAGENTA, 1.1, 0.25)] },
  dive: { sound: 'dive' },
  surface: { sound: 'surface', shake: 6 },
  'time-out': { sound: 'nerve-lost' },
  deflect: { sound: 'clang', effect: [sparks(GOLD, 2, 420)] },
  crack: {
    sound: 'armour-crack',
    shake: 9,
    effect: [...debris(0xdfe6f0, 22, 200), ring(WHITE, 2.6, 0.35), sparks(GOLD, 24, 800)],
  },
  stun: { sound: 'stun', effect: [sparks(CYAN, 12, 300), ring(CYAN, 1, 0.3)] },
  catch: { sound: 'tow-catch', shake: 1.5, effect: [ring(CYAN, 1, 0.2), sparks(CYAN, 6, 260)] },
  throw: { sound: 'tow-throw', shake: 2, effect: [flash(CYAN, 1)] },
  bat: { sound: 'tow-bat', effect: [sparks(MAGENTA, 4, 320), flash(CYAN, 0.4)] },
  hot: { sound: 'tow-hot', effect: [ring(GOLD, 1.8, 0.35), sparks(GOLD, 20, 500)] },
  shatter: { sound: 'explosion-small', effect: [...debris(0x9aa2b8, 12, 120), flash(WHITE, 0.8)] },
  strike: { sound: 'tow-strike', shake: 4, effect: [flash(WHITE, 1.1), sparks(GOLD, 12, 560)] },
  fitted: { sound: 'power-up' },
};

const PICKUPS: Record<PickupKind, Reaction> = {
  gem: { sound: 'gem', effect: [flash(WHITE, 0.3)] },
  power: collected(CYAN, 'power-up'),
  repair: collected(GREEN, 'supply'),
  ammo: collected(ORANGE, 'supply'),
  bomb: collected(VIOLET, 'supply'),
};

/** A dying boss has a series of small explosions, and then one large one. */
export const BOSS_BURNING: Reaction = { sound: 'explosion-small', effect: WRECK, shake: 5 };
export const BOSS_FINALE: Reaction = {
  sound: 'explosion-huge',
  shake: 14,
  effect: ['explosion', ...debris(0xc2565a, 30, 60), ring(WHITE, 4, 1.1), light(WHITE, 5, 0.9)],
};
/** Enemies with a half-width above this get the large explosion sound. */
export const LARGE_ENEMY = 35;
const LARGE_KILL: Reaction = { sound: 'explosion-large', effect: WRECK, shake: 6 };

const SMASH: Reaction = {
  sound: 'tow-smash',
  shake: 9,
  effect: ['explosion', flash(WHITE, 2.2, 0.16), ring(WHITE, 2.2, 0.3), sparks(GOLD, 26, 900)],
};

/** These tables override the default reaction for a particular ship, special weapon, bomb or enemy shot. */
const SHOTS: Record<string, Reaction | undefined> = {
  shrike: { sound: 'shot-shrike' },
  petrel: { sound: 'shot-petrel' },
};
const SPECIALS: Partial<Record<Weapon['look'], Reaction>> = {
  rail: { sound: 'rail', shake: 4, effect: [flash(CYAN, 1.5), ring(CYAN, 1.2, 0.25)] },
  ram: { sound: 'torpedo', shake: 2, effect: [flash(ORANGE, 0.9)] },
};
const BOMBS: Partial<Record<Bomb['shape'], Reaction>> = {
  column: { sound: 'sunbeam', shake: 9, effect: [ring(VIOLET, 6, 0.6), sparks(VIOLET, 30, 900)] },
  bubble: { sound: 'shield', shake: 5, effect: [ring(VIOLET, 9, 0.7), sparks(VIOLET, 30, 700)] },
};
const ENEMY_SOUNDS: Partial<Record<Weapon['look'], string>> = {
  orb: 'enemy-orb',
  shell: 'enemy-orb',
  bead: 'enemy-orb',
  needle: 'enemy-needle',
  torpedo: 'missiles',
};

/** `size` is the half-width of the enemy that the event is about, or 0. */
export function reactionTo(event: ShooterEvent, size: number): Reaction {
  if (event.type === 'pickup') return PICKUPS[event.kind];
  const usual = REACTIONS[event.type];
  if (event.type === 'kill' && size > LARGE_ENEMY) return LARGE_KILL;
  if (event.type === 'strike' && event.isThrow) return SMASH;
  if (event.type === 'shot') return SHOTS[event.ship] ?? usual;
  if (event.type === 'special') return SPECIALS[event.look] ?? usual;
  if (event.type === 'bomb') return BOMBS[event.shape] ?? usual;
  return event.type === 'enemy-shot' ? { ...usual, sound: ENEMY_SOUNDS[event.look] ?? usual.sound } : usual;
}
