import type { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import * as is from '../../files/schema.ts';
import {
  LANDMARKS,
  LOGIC_RULES,
  SCENERY,
  SUIT_PARTS,
  UPGRADES,
  type CommonSpec,
  type Details,
} from '../rules/content.ts';
import { SPECIES, type SpeciesName } from '../rules/life/species.ts';
import { TOP_SPEED } from '../rules/physics/solver.ts';
import { KINDS, type ThingType } from '../rules/things/kinds.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';
import { LARGEST_CAVE, point } from './values.ts';

/** Tiles along the side of a block, a platform or a wind. */
const LARGEST_SIZE = 64;
/** In kg: enough to float two boulders. */
const HEAVIEST_PLANK = 1000;

export const OPTIONS_OF_ANY_THING = {
  velocity: point(-TOP_SPEED, TOP_SPEED).default({ x: 0, y: 0 }),
  toughness: is.number(0.01, 10_000).default(1),
  armour: is.number(0, 10_000).optional(),
  burning: is.flag().default(false),
  returns: is.flag().optional(),
  after: is.text().nullable().default(null),
  until: is.text().nullable().default(null),
};

const WIRED = { opens: is.oneOrMore(is.text()).default([]) };
const BAR = { length: is.number(0.2, LARGEST_CAVE).default(2), flat: is.flag().default(false) };
const JOINING = {
  holds: is.text(),
  from: is.text().nullable().default(null),
  length: is.number(0, LARGEST_CAVE).nullable().default(null),
};

function sized(type: ThingType): { size: z.ZodType<Point> } {
  return { size: point(0.2, LARGEST_SIZE).default({ x: KINDS[type].width, y: KINDS[type].height }) };
}

type Schemas<Fields> = { readonly [Field in keyof Fields]: z.ZodType<Fields[Field]> };

const LIVING = {
  ...WIRED,
  home: point().nullable().default(null),
  roams: is.number(0, LARGEST_SIZE).nullable().default(null),
};
const ALL_LIVING = Object.fromEntries(Object.keys(SPECIES).map((name) => [name, LIVING])) as Record<
  SpeciesName,
  typeof LIVING
>;
const WRITING = { title: is.text(), text: is.text() };

const DETAILS: { readonly [Type in keyof Details]: Schemas<Details[Type]> } = {
  ...ALL_LIVING,
  player: {
    weapons: is.oneOrMore(is.word(WEAPONS)).default(['blaster']),
    suit: is.oneOrMore(is.word(SUIT_PARTS)).default(['booster']),
  },
  shot: { ammo: is.word(WEAPONS).default('blaster') },
  crate: {},
  barrel: {},
  weight: {},
  ball: {},
  boulder: {},
  floe: {},
  key: {},
  fruit: {},
  tuppence: {},
  bars: BAR,
  hive: WIRED,
  fusebox: WIRED,
  lamp: { on: is.flag().default(true) },
  flood: { ...sized('flood'), on: is.flag().default(false), seconds: is.number(0.1, 3600).default(5) },
  furnace: { ...sized('furnace'), on: is.flag().default(true) },
  plank: { ...sized('plank'), kg: is.number(1, HEAVIEST_PLANK).default(KINDS.plank.mass) },
  platform: sized('platform'),
  door: { ...BAR, open: is.flag().default(false) },
  grate: BAR,
  rubble: sized('rubble'),
  thicket: sized('thicket'),
  ice: sized('ice'),
  switch: WIRED,
  plate: { ...WIRED, needs: is.number(1, 10_000).default(30) },
  lock: { ...WIRED, key: is.text() },
  brazier: WIRED,
  timer: { ...WIRED, seconds: is.number(0.1, 3600).default(5) },
  logic: { ...WIRED, rule: is.word(LOGIC_RULES).default('all') },
  wind: { ...sized('wind'), blows: point(-100, 100), on: is.flag().default(true) },
  transporter: { to: point(), on: is.flag().default(true) },
  turret: {
    ...WIRED,
    ammo: is.word(WEAPONS).default('shell'),
    range: is.number(0, LARGEST_CAVE).default(9),
  },
  rope: JOINING,
  chain: JOINING,
  rod: JOINING,
  spring: { ...JOINING, stiffness: is.number(1, 100_000).default(600) },
  slider: {
    holds: is.text(),
    to: point(),
    speed: is.number(0, 20).default(0),
    shuttle: is.flag().default(false),
  },
  exit: {},
  waypoint: {},
  find: { gives: is.word([...WEAPONS, ...SUIT_PARTS, ...UPGRADES]) },
  sign: { text: is.text() },
  speaker: { text: is.text() },
  log: WRITING,
  crew: WRITING,
  scenery: { look: is.word(SCENERY) },
  landmark: { look: is.word(LANDMARKS) },
};

type Written = Omit<CommonSpec, 'id' | 'isNamed'> & { readonly id: string | undefined };

/** A thing as written: in its room's own coordinates, with its room's own ids. */
export type ThingData = {
  [Type in keyof Details]: Written & { readonly type: Type } & Details[Type];
}[keyof Details];

/** Those beyond what every thing takes. */
export function schemasOfThing(type: string): Record<string, z.ZodType> {
  return Object.hasOwn(DETAILS, type) ? (DETAILS[type as keyof Details] as Record<string, z.ZodType>) : {};
}

function schemaOf(type: string, details: z.ZodRawShape): z.ZodType {
  return is
    .fields({
      type: is.word([type]),
      at: point(),
      id: is.text().optional(),
      ...OPTIONS_OF_ANY_THING,
      ...(details as object),
    })
    .transform(({ at, id, armour, returns, ...rest }) => ({
      ...rest,
      ...at,
      id,
      type,
      armour: armour ?? null,
      returns: returns ?? type === 'fruit',
    }));
}

const BY_TYPE = Object.fromEntries(
  Object.entries(DETAILS).map(([type, details]) => [type, schemaOf(type, details as z.ZodRawShape)]),
);

/** DETAILS is checked against `Details` row by row, which is what makes this cast sound. */
export const THING = is.tagged('type', BY_TYPE) as z.ZodType<ThingData>;
