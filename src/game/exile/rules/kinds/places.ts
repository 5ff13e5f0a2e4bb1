import { REWARDS } from '../content.ts';
import { flag, number, PLACE, SIZE, TEXT, vector, word } from './fields.ts';
import { APPARATUS, define, ORNAMENT, SENSOR, type Base } from './kind.ts';

const WIRED: Base = { ...SENSOR, traits: ['wired'] };
const DEVICE: Base = { ...APPARATUS, traits: ['wired'] };
const PLUMBING: Base = { ...APPARATUS, traits: ['wired', 'exposed', 'plumbing'] };
const PRIZE: Base = { ...SENSOR, traits: ['kept', 'exposed'] };
const ON = flag(true);
const FLOW = { rate: number(0.1, 12, 2), on: ON };
const WRITING = { title: TEXT, text: TEXT };
export const LANDMARKS = [
  'wreck',
  'great-cap',
  'pump-wheel',
  'organ',
  'lantern',
  'ribs',
  'sleeper',
  'meter',
] as const;

export const PLACES = {
  /** Touching it wins. A cave is never lost */
  exit: define(SENSOR, { tile: 7, behaviour: 'exit', traits: ['exposed'] }),
  /** Passing it makes it the place that a teleport or a rescue returns to */
  waypoint: define(SENSOR, { tile: 8, behaviour: 'waypoint', traits: ['kept'] }),
  /** A weapon, a part of the suit, a `cell` (charge lasts longer), `plating` (more health) or a `relic` */
  find: define(
    { ...PRIZE, width: 0.8, height: 0.8 },
    { tile: 38, behaviour: 'find', fields: { gives: word(REWARDS) } },
  ),
  /** Read on coming near. `{fire}`, `{grab}` and the like show the player's own controls */
  sign: define(ORNAMENT, { tile: 39, fields: { text: TEXT } }),
  /** A sign in the cave's `voice`. One in a puzzle that `opens` something falls silent once that is well behind the player */
  speaker: define(ORNAMENT, { tile: 40, fields: { text: TEXT } }),
  /** Kept in the journal on coming near, and read out at a press of the button */
  log: define(SENSOR, { tile: 41, behaviour: 'log', fields: WRITING }),
  /** A log that is a person, who is then rescued */
  crew: define({ ...PRIZE, width: 0.54, height: 0.86 }, { tile: 42, behaviour: 'crew', fields: WRITING }),
  /** A light */
  lamp: define({ ...DEVICE, width: 0.5, height: 0.6, glow: 6 }, { tile: 43, fields: { on: ON } }),
  /** Water that fills its box from the bottom while it is on, and drains while it is off */
  flood: define(WIRED, { tile: 44, fields: { size: SIZE, on: flag(false), seconds: number(0.1, 3600, 5) } }),
  /** A spring of water, which gives `rate` tiles a second. It needs `flows` */
  spout: define(PLUMBING, { tile: 78, behaviour: 'spout', fields: FLOW }),
  /** Takes up to `rate` tiles of water a second from its own tile. It needs `flows` */
  drain: define(PLUMBING, { tile: 79, behaviour: 'drain', fields: FLOW }),
  /** Lights whatever enters, and takes 170 a second from a suit with no liner */
  furnace: define(DEVICE, { tile: 45, behaviour: 'furnace', fields: { size: SIZE, on: ON } }),
  /** Only seen: a `bush`, a `nest` or a `depot` */
  scenery: define(ORNAMENT, { tile: 48, fields: { look: word(['bush', 'nest', 'depot']) } }),
  /** The home of the creatures that name it, where their young are born. It looks like a `burrow`, a `roost` or a `lair` */
  nest: define(
    { ...ORNAMENT, health: 120, armour: 25 },
    { tile: 90, fields: { look: word(['burrow', 'roost', 'lair'], 'burrow') } },
  ),
  /** Only seen: one of the campaign's landmarks, placed by the middle of its base */
  landmark: define({ ...SENSOR, width: 14, height: 24 }, { tile: 49, fields: { look: word(LANDMARKS) } }),
  /** Draws bodies towards the velocity `blows`; under water it is a current. 7 upwards lifts a crate, 20 beats the jets, and 30 beats the boost */
  wind: define(WIRED, { tile: 46, behaviour: 'wind', fields: { size: SIZE, blows: vector(100), on: ON } }),
  /** Sends any body or shot `to` a place, with its speed. Where pads lead back to one another, what arrives on one must step off before it is sent again */
  transporter: define(
    { ...APPARATUS, traits: ['wired', 'exposed'] },
    { tile: 47, behaviour: 'transporter', fields: { to: PLACE, on: ON } },
  ),
};
