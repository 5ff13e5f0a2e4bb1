/**
 * What happens in the landing, and when. Times are seconds. Lengths are the caves' game pixels, from the ground
 * under the wreck, with y down. Angles are degrees, clockwise.
 */
import type { Point } from '../../../game/core/maths.ts';
import type { Key } from './keys.ts';

export interface Foothold extends Point {
  readonly looksAt: number;
}

export const AT = {
  scrape: 2.6,
  cast: 3.35,
  catch: 3.75,
  snap: 5.5,
  skip: 6.7,
  plough: 7.55,
  dig: 8.6,
  rest: 9.6,
  canopy: 10.7,
  stand: 11.1,
  hop: 11.7,
  land: 12.7,
  lamp: 13.1,
  voice: 17,
  credits: 21,
};

export const BUTTE: Point = { x: -7150, y: -945 };
export const HOOK: Point = { x: -4200, y: -1350 };
/** Where each pilot comes to stand, and the x on which their lamp settles. */
export const FOOTHOLDS: readonly Foothold[] = [
  { x: 385, y: 30, looksAt: 680 },
  { x: 340, y: 58, looksAt: 480 },
];
export const SHAFT: Point = { x: 830, y: 14 };
/** A second ship does all the same, so much later and so far off. */
export const WINGMAN = { delay: 0.22, x: -590, y: -22 };

/** The ship's x, y and pitch. It ends as the campaign's wreck lies. */
export const FLIGHT: readonly Key[] = [
  [0, -11700, -2560, 20],
  [1.3, -9500, -1720, 21],
  [AT.scrape, -7200, -1005, -3],
  [3.15, -6200, -1090, 0],
  [AT.catch, -5150, -900, 30],
  [4.1, -4720, -470, 28],
  [4.42, -4200, -320, 0],
  [4.85, -3560, -540, -38],
  [AT.snap, -3190, -1090, -66],
  [5.95, -2880, -1160, -22],
  [6.4, -2390, -620, 20],
  [AT.skip, -2020, -50, -5],
  [7.1, -1540, -250, -12],
  [AT.plough, -1040, -36, 3],
  [AT.dig, -80, -44, 6],
  [9.1, 22, -212, 47],
  [AT.rest, 0, -166, 33],
  [9.8, 2, -174, 36],
  [10, 0, -170, 35],
];

/** The camera's x and y, the height that it takes in, and how far it makes room for a second ship. */
export const CAMERA: readonly Key[] = [
  [0, -11300, -2420, 1350, 1.3],
  [1.3, -9380, -1560, 1350, 1.4],
  [AT.scrape, -7050, -900, 1400, 1.4],
  [AT.catch, -4850, -700, 1950, 0.7],
  [4.85, -3800, -640, 2000, 0.6],
  [5.95, -2950, -680, 1950, 0.7],
  [AT.skip, -2000, -330, 1450, 1.3],
  [AT.plough, -960, -200, 1150, 1.2],
  [AT.dig, -20, -150, 950, 1],
  [10.2, 90, -130, 800, 0.9],
  [AT.hop, 180, -120, 720, 0.8],
  [13.6, 570, -45, 540, 0],
  [AT.voice, 620, -35, 500, 0],
  [18.6, 620, -38, 510, 0],
  [23, 350, -130, 1040, 0.85],
];

export interface Cue {
  readonly at: number;
  readonly sound: string;
  readonly shake?: number;
  /** Where rock bursts. */
  readonly impact?: Point;
}

/** Each ship gives these. */
export const CUES: readonly Cue[] = [
  { at: 0.1, sound: 'ship-pass' },
  { at: AT.scrape, sound: 'break-stone', shake: 7, impact: BUTTE },
  { at: AT.cast, sound: 'tow-throw' },
  { at: AT.catch, sound: 'tow-catch', shake: 5 },
  { at: AT.catch + 0.1, sound: 'boss-rush' },
  { at: AT.snap, sound: 'tow-smash', shake: 7, impact: HOOK },
  { at: AT.skip, sound: 'boss-slam', shake: 12, impact: { x: -2020, y: 0 } },
  { at: AT.plough, sound: 'rumble', shake: 10, impact: { x: -1000, y: 0 } },
  { at: AT.dig, sound: 'explosion-large', shake: 14, impact: { x: 220, y: 0 } },
  { at: AT.rest, sound: 'clang', shake: 5 },
  { at: AT.canopy, sound: 'door' },
  { at: AT.hop, sound: 'release' },
  { at: AT.land, sound: 'bump-suit' },
  { at: AT.lamp, sound: 'switch-on' },
];

/** The times of the syllables that come up the shaft. */
export const SYLLABLES: readonly number[] = [0, 0.14, 0.28, 0.42, 0.6, 1.3, 1.5, 1.66, 1.84].map(
  (delay) => AT.voice + delay,
);

export const SUBTITLES: readonly { from: number; to: number; text: string }[] = [
  { from: AT.rest, to: 12.9, text: 'The ship will not fly again. Nor will much of the blockade.' },
  { from: 13.3, to: 16.8, text: 'The camp is tidy. Five sets of footprints lead to a shaft, and none back.' },
  { from: AT.voice, to: 20.7, text: '“Since you are staying,” says every channel, “do wipe your feet.”' },
];
