/** What the player sees and hears for each of a cave's events. */
import { isSpecies, SPECIES } from '../../game/exile/rules/life/species.ts';
import type { AmmoName } from '../../game/exile/rules/weapons/ammo.ts';
import type { ExileEvent, ExileWorld } from '../../game/exile/rules/world.ts';
import { CYAN, FIRE, FROST, GOLD, GREEN, RED, VIOLET, WHITE } from '../graphics/colours.ts';
import { debris, EXPLOSION, flash, light, ring, sparks } from '../graphics/effects.ts';
import type { Effect, Spray } from '../graphics/particles.ts';
import type { News, Words } from './hud/messages.ts';
import { crewTally, newsOfFind, newsOfSolving, remarkOnSolving } from './hud/news.ts';
import { colourOfShot } from './things/shots.ts';

export interface Reaction {
  readonly sound?: string;
  readonly volume?: number;
  readonly effect?: Effect;
  readonly scale?: number;
  /** In pixels, at the middle of the screen. */
  readonly shake?: number;
  /** A line for the player to read. */
  readonly notice?: string;
  /** Something won. It is kept until it has had its turn on the screen. */
  readonly news?: News;
  /** Somebody's comment, which waits until nothing else is being read. */
  readonly remark?: Words;
}

/** Game pixels a second, each second. */
const FALL = 480;
const PULP = 0xa8d860;
const DEBRIS_COLOURS: Record<string, number | undefined> = {
  flesh: PULP,
  wood: 0xb9793c,
  stone: 0x9a8f88,
  ice: FROST,
};

const REFUSALS: Record<string, string | undefined> = {
  'hands-full': 'No teleporting with your hands full',
  'no-room': 'There is no room at that mark',
  'too-big': 'That does not fit a pocket',
  'pockets-full': 'Your pockets are full',
};

function puff(colour: number, count: number, rise: number): Spray {
  return {
    sprite: 'effects/smoke',
    count,
    life: [0.4, 0.9],
    size: [0.12, 0.45],
    colour,
    alpha: 0.4,
    speed: [15, 70],
    drag: 3,
    gravity: -rise,
    as: 'matter',
  };
}

const SPLASH: Effect = [
  {
    sprite: 'effects/drop',
    count: 16,
    life: [0.4, 0.8],
    size: [0.9, 0.5],
    colour: 0xbfeeff,
    speed: [70, 230],
    spread: 0.7,
    scatter: 8,
    gravity: FALL,
    streaks: true,
  },
  { ...puff(0xd8f4ff, 3, 0), as: 'glow' },
];
const TELEPORT: Effect = [
  ring(VIOLET, 1.1, 0.45),
  sparks(VIOLET, 20, 330),
  flash(VIOLET, 1.2, 0.25),
  light(VIOLET, 5, 0.6),
];

const BEAMED_UP: Effect = [
  ring(VIOLET, 1.1, 0.45),
  { ...sparks(VIOLET, 40, 260), life: [0.4, 0.8], spread: 0, scatter: 16, delay: [0.5, 3], drag: 0 },
];

function colourOf(ammo: string): number {
  return colourOfShot(ammo as AmmoName);
}

export const REACTIONS: Record<ExileEvent['type'], (event: ExileEvent, world: ExileWorld) => Reaction> = {
  shot: ({ subject }) => ({
    sound: `fire-${subject}`,
    effect: [light(colourOf(subject), 3, 0.12)],
    shake: subject === 'slug' ? 4 : 0,
  }),
  dry: () => ({ sound: 'dry' }),
  impact: ({ subject }) => {
    if (subject === 'flame') return {};
    if (subject === 'grenade' || subject === 'mine' || subject === 'tether') return { sound: 'clink' };
    return {
      sound: 'hit',
      effect: [sparks(colourOf(subject), 5, 220), flash(colourOf(subject), 0.35), puff(0x8d88a8, 1, 10)],
    };
  },
  ricochet: () => ({ sound: 'ricochet', effect: [sparks(WHITE, 4, 320)] }),
  blast: ({ size }) => ({
    sound: size > 2 ? 'explosion-large' : 'explosion-small',
    effect: EXPLOSION,
    scale: size * 0.62,
    shake: size * 3.5,
  }),
  bump: ({ subject, size }) => ({
    sound: `bump-${subject}`,
    volume: Math.min(1, size / 9),
    effect: size > 4 ? [puff(0x8d88a8, 4, 10)] : undefined,
  }),
  splash: ({ size }) => ({
    sound: 'splash',
    volume: Math.min(1, size / 7),
    effect: SPLASH,
    scale: Math.min(1.3, 0.5 + size / 12),
  }),
  hurt: ({ size }) => ({ sound: 'hurt', shake: 3 + size / 4, effect: [sparks(RED, 8, 260)] }),
  destroyed: ({ subject, size }) => ({
    sound: `break-${subject}`,
    effect: [
      ...debris(DEBRIS_COLOURS[subject] ?? 0x9aa3bd, Math.min(40, 18 * size), FALL),
      puff(0x8d88a8, 6, 20),
    ],
    scale: Math.min(1.5, 0.6 + size / 2),
  }),
  ignite: () => ({ sound: 'ignite', effect: [sparks(FIRE, 6, 160), light(FIRE, 3, 0.3)] }),
  douse: () => ({ sound: 'douse', effect: [puff(WHITE, 5, 90)] }),
  freeze: () => ({
    sound: 'freeze',
    effect: [sparks(FROST, 10, 200), ring(FROST, 0.6, 0.3), puff(FROST, 4, -20)],
  }),
  switch: ({ subject }) => ({ sound: `switch-${subject}`, effect: [ring(WHITE, 0.6, 0.3)] }),
  door: () => ({ sound: 'door' }),
  alert: () => ({ sound: 'alert', effect: [ring(RED, 0.8, 0.4)] }),
  // Only a gun is heard to ready.
  readying: ({ subject }) =>
    isSpecies(subject) && SPECIES[subject].ammo === null ? {} : { sound: 'readying' },
  grab: () => ({ sound: 'grab' }),
  release: () => ({ sound: 'release' }),
  throw: () => ({ sound: 'throw' }),
  pocket: () => ({ sound: 'pocket' }),
  select: () => ({ sound: 'select' }),
  refused: ({ subject }) => ({ sound: 'refused', notice: REFUSALS[subject] }),
  // Waypoints come often, and light up. They need no words.
  mark: ({ subject }) =>
    subject === 'waypoint'
      ? { sound: 'mark', volume: 0.6, effect: [ring(VIOLET, 1.4, 0.6), sparks(VIOLET, 12, 200)] }
      : { sound: 'mark', effect: [ring(VIOLET, 0.9, 0.5)], notice: 'Place remembered' },
  depart: ({ subject }, world) =>
    subject === 'crew'
      ? { sound: 'teleport', effect: BEAMED_UP, news: { from: crewTally(world), text: '' } }
      : { effect: TELEPORT },
  arrive: () => ({ sound: 'teleport', effect: TELEPORT }),
  rescue: () => ({ sound: 'rescue', notice: 'Your suit was failing, and pulled you out' }),
  find: ({ subject }, world) => ({
    sound: 'power-up',
    effect: [ring(GOLD, 1.6, 0.5), sparks(GOLD, 24, 380)],
    news: { ...newsOfFind(subject, world), isPrize: true },
  }),
  bite: () => ({ sound: 'bite', effect: [sparks(WHITE, 6, 260), ring(WHITE, 0.7, 0.2)] }),
  eat: () => ({ sound: 'eat', effect: debris(PULP, 8, FALL), scale: 0.55 }),
  steal: () => ({ sound: 'steal', effect: [ring(GOLD, 0.7, 0.3), sparks(GOLD, 6, 180)] }),
  charge: () => ({ sound: 'charge', effect: [puff(0xb8a898, 8, 20)], shake: 4 }),
  call: ({ subject }) =>
    subject === 'go'
      ? { sound: 'call-go', effect: [ring(CYAN, 0.7, 0.3)] }
      : { sound: 'call-come', effect: [ring(CYAN, 1.2, 0.4)] },
  read: () => ({ sound: 'read', effect: [ring(CYAN, 0.9, 0.5)] }),
  solved: ({ subject }, world) => ({
    sound: 'solved',
    effect: [ring(GREEN, 3, 0.8), sparks(GREEN, 24, 420), light(GREEN, 6, 0.8)],
    news: newsOfSolving(subject, world),
    remark: remarkOnSolving(subject, world),
  }),
  tidy: () => ({
    sound: 'tidy',
    effect: [ring(GOLD, 12, 0.7), ring(WHITE, 6, 0.7), light(GOLD, 14, 0.6)],
    notice: 'The room is put back as it was found',
  }),
  exit: () => ({ sound: 'teleport', effect: TELEPORT, scale: 2 }),
};
