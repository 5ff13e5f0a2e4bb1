/** The bodies of the bosses. A level gives each its limbs, and writes its phases as rooms with a `fight`. */
import { flag, ID, number, optional, PLACE, TEXT, vector, word } from './fields.ts';
import { define, FIXTURE, LOOSE, round, SENSOR, type Base } from './kind.ts';

export const LIMB_LOOKS = [
  'wing',
  'scythe',
  'sting',
  'coil',
  'fluke',
  'lure',
  'ball',
  'mortar',
  'plough',
  'hand',
  'chimney',
] as const;
export type LimbLook = (typeof LIMB_LOOKS)[number];

const GAITS = ['fly', 'walk', 'swim'] as const;

const GIANT: Base = {
  ...LOOSE,
  behaviour: 'boss',
  traits: ['kept'],
  mass: 4000,
  density: 1,
  friction: 0.05,
  restitution: 0,
  health: 1000,
  fits: null,
  side: 'blockade',
  heat: 0.5,
};

// oxlint-disable-next-line typescript/explicit-function-return-type -- the types of the specs are inferred from these fields
function fieldsOf(gait: (typeof GAITS)[number], flips: boolean) {
  return {
    title: TEXT,
    gait: word(GAITS, gait),
    faces: { ...vector(1), fallback: { x: 1, y: 0 } },
    flips: flag(flips),
    eye: optional(PLACE),
  };
}

export const BOSSES = {
  /** A [boss](#bosses): a hornet queen */
  queen: define(
    { ...GIANT, width: 5, height: 3, cut: 1, material: 'flesh' },
    { tile: 93, fields: fieldsOf('fly', true) },
  ),
  /** A boss: the head of a great eel, whose body is its trailing limbs */
  eel: define(
    { ...GIANT, width: 3, height: 2.7, cut: 0.8, material: 'flesh' },
    { tile: 94, fields: fieldsOf('swim', true) },
  ),
  /** A boss: a demolition engine on legs */
  wrecker: define({ ...GIANT, width: 5, height: 4, cut: 1 }, { tile: 95, fields: fieldsOf('walk', true) }),
  /** A boss: the Landlord in person */
  proprietor: define(
    { ...GIANT, width: 5, height: 6, cut: 1.4 },
    { tile: 96, fields: fieldsOf('fly', false) },
  ),
};
export type BossType = keyof typeof BOSSES;

export const ARENA_THINGS = {
  /** A part of the boss that it is `of`, placed where it rests. Only shots and blasts touch it */
  limb: define(
    { ...SENSOR, ...round(1.6), stopsShots: true, health: 260, armour: 0, side: 'blockade' },
    {
      tile: 97,
      behaviour: 'limb',
      traits: ['kept'],
      fields: {
        of: ID,
        look: word(LIMB_LOOKS),
        diameter: number(0.5, 8, 1.6),
        joint: optional(PLACE),
        trails: optional(number(0.2, 8)),
      },
    },
  ),
  scrap: define({ ...LOOSE, width: 1.2, height: 0.8, cut: 0.2, mass: 45, density: 0.8, health: 400 }, {}),
  /** Hangs from a roof until any shot or blast loosens it. It falls on what is below, and `returns` by default */
  dripstone: define(
    { ...SENSOR, width: 0.9, height: 1.7, cut: 0.2, stopsShots: true, health: 1000, armour: 0 },
    { tile: 98, behaviour: 'dripstone', material: 'stone', traits: ['returns'] },
  ),
  /** Explodes when a boss, a rocket or a large blast breaks it, and `returns` by default */
  dynamo: define(
    { ...FIXTURE, width: 1.2, height: 1.5, health: 30, armour: 25, glow: 4, traits: ['returns'] },
    { tile: 99, blast: { radius: 3, damage: 150, impulse: 700 } },
  ),
  /** Metal, and light enough to carry. It turns */
  girder: define(
    { ...LOOSE, width: 0.7, height: 3, mass: 50, density: 0.9, health: 900, armour: 200, fits: null },
    { tile: 100, traits: ['turns'] },
  ),
};
