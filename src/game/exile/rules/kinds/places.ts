import { keysOf } from '../../../core/lists.ts';
import { REWARDS } from '../content.ts';
import { WEAPONS } from '../weapons/ammo.ts';
import { CREATURES } from './creatures.ts';
import { flag, ID, number, optional, PLACE, SIZE, TEXT, vector, word, words } from './fields.ts';
import { APPARATUS, define, ORNAMENT, SENSOR, type Base } from './kind.ts';
import { WILDLIFE } from './wildlife.ts';

const WIRED: Base = { ...SENSOR, traits: ['wired'] };
const DEVICE: Base = { ...APPARATUS, traits: ['wired'] };
const PLUMBING: Base = { ...APPARATUS, traits: ['wired', 'exposed', 'plumbing'] };
const PRIZE: Base = { ...SENSOR, traits: ['kept', 'exposed'] };
const ON = flag(true);
const FLOW = { rate: number(0.1, 12, 2), on: ON };
const WRITING = { title: TEXT, text: TEXT };
const OMENS = keysOf({ ...CREATURES, ...WILDLIFE });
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

export const PEOPLE = ['okoro', 'lindqvist', 'marsh', 'quiroga', 'pell'] as const;
const PROPS = [
  'ship',
  'ship-flying',
  'ship-falling',
  'tent',
  'kettle',
  'hutch',
  'still',
  'vane',
  'forge',
  'table',
  'washing',
  'shutter',
  'queen-comb',
  'queen-fallen',
  'eel-bath',
  'eel-fallen',
  'wrecker-fallen',
  'proprietor-plinth',
  'proprietor-fallen',
  'elder',
  'cradle',
  'ring',
  'swarm',
] as const;
export type Prop = (typeof PROPS)[number];
const PERSON = { width: 0.54, height: 0.86 };

export const PLACES = {
  /** Touching it wins, with the `ending` that it names. Only an [expedition](#expeditions) can be lost */
  exit: define(SENSOR, {
    tile: 7,
    behaviour: 'exit',
    traits: ['exposed'],
    fields: { ending: optional(TEXT) },
  }),
  /** Passing it makes it the place that a teleport or a rescue returns to */
  waypoint: define(SENSOR, { tile: 8, behaviour: 'waypoint', traits: ['kept', 'bell'] }),
  /** Puts its puzzle back when it is rung, as a waypoint does, but is no place to return to */
  bell: define(SENSOR, { tile: 91, traits: ['kept', 'bell'] }),
  /** One end of a [timed course](#timed-courses). The start names the finish in `to` */
  flag: define(SENSOR, {
    tile: 92,
    behaviour: 'flag',
    fields: { to: optional(ID), title: optional(TEXT), par: number(1, 600, 20) },
  }),
  /** A weapon, a part of the suit, a [perk](#perks), a `cell` (charge lasts longer), `plating` (more health) or a `relic` */
  find: define(
    { ...PRIZE, width: 0.8, height: 0.8 },
    { tile: 38, behaviour: 'find', fields: { gives: word(REWARDS) } },
  ),
  /** A find that is taken with the use button. The others with the same `choice` then go */
  offer: define(
    { ...PRIZE, width: 0.8, height: 0.8 },
    { tile: 106, fields: { gives: word(REWARDS), choice: TEXT } },
  ),
  /** Gives a weapon, and never runs out. With no holster free, the use button swaps one for it */
  rack: define(
    { ...PRIZE, width: 0.8, height: 2 },
    { tile: 107, behaviour: 'rack', fields: { gives: word(WEAPONS) } },
  ),
  /** Only seen: a picture in light of what lies one way, which is the creature that `danger` names and the things that it `gives` */
  omen: define(SENSOR, { tile: 108, fields: { danger: optional(word(OMENS)), gives: words(REWARDS, []) } }),
  /** Read on coming near. `{fire}`, `{grab}` and the like show the player's own controls */
  sign: define(ORNAMENT, { tile: 39, fields: { text: TEXT } }),
  /** A sign in the cave's `voice`. One in a puzzle that `opens` something falls silent once that is well behind the player */
  speaker: define(ORNAMENT, { tile: 40, fields: { text: TEXT } }),
  /** Kept in the journal on coming near, and read out at a press of the button */
  log: define(SENSOR, { tile: 41, behaviour: 'log', fields: WRITING }),
  /** A log that is a person, who is then rescued. One whom a [scene](#scenes) removes waits for that */
  crew: define(
    { ...PRIZE, ...PERSON },
    { tile: 42, behaviour: 'crew', fields: { ...WRITING, look: optional(word(PEOPLE)) } },
  ),
  /** Only seen: one of the survey, for a scene to move */
  actor: define({ ...SENSOR, ...PERSON }, { tile: 101, fields: { look: word(PEOPLE) } }),
  /** Only seen, and placed by the middle of its base. A scene can move it */
  prop: define({ ...SENSOR, width: 8, height: 16 }, { tile: 102, fields: { look: word(PROPS) } }),
  /** Only seen: a faint mark, whose ray points `to` a place */
  sigil: define(SENSOR, { tile: 103, fields: { to: PLACE } }),
  /** Hides all that is in its box until the player comes in, behind `roots`, a `fall` of water or mere `dark` at its `mouth` */
  veil: define(SENSOR, {
    tile: 104,
    fields: { size: SIZE, look: word(['dark', 'roots', 'fall'], 'dark'), mouth: optional(PLACE) },
  }),
  /** Only seen: while the player is in its box, the camera stands back to show as much of that as it can */
  vista: define(SENSOR, { tile: 110, fields: { size: SIZE } }),
  /** A light */
  lamp: define({ ...DEVICE, width: 0.5, height: 0.6, glow: 6 }, { tile: 43, fields: { on: ON } }),
  /** Water that fills its box from the bottom while it is on, and drains while it is off */
  flood: define(WIRED, { tile: 44, fields: { size: SIZE, on: flag(false), seconds: number(0.1, 3600, 5) } }),
  /** A flood as wide as the cave, which rises from `at` to the height of `to` while it is on */
  tide: define(WIRED, { tile: 109, fields: { to: PLACE, on: ON, seconds: number(0.1, 3600, 60) } }),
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
