/** The schema of each type of thing, made from the fields of its kind. */

import type { z } from 'zod';
import * as is from '../../files/schema.ts';
import { LARGEST_SIZE, type ThingSpec } from '../rules/content.ts';
import type { Field } from '../rules/kinds/fields.ts';
import type { Kind } from '../rules/kinds/kind.ts';
import { hasTrait, isThingType, KINDS, THING_TYPES, type ThingType } from '../rules/kinds/kinds.ts';
import { MAX_SPEED } from '../rules/physics/solver.ts';
import { point } from './values.ts';

export const OPTIONS_OF_ANY_THING = {
  velocity: point(-MAX_SPEED, MAX_SPEED).default({ x: 0, y: 0 }),
  turns: is.flag().optional(),
  angle: is.number(-360, 360).default(0),
  spin: is.number(-100_000, 100_000).default(0),
  toughness: is.number(0.01, 10_000).default(1),
  armour: is.number(0, 10_000).optional(),
  burning: is.flag().default(false),
  returns: is.flag().optional(),
  after: is.text().nullable().default(null),
  until: is.text().nullable().default(null),
};

function schemaOfValue(field: Field, { width, height }: Kind): z.ZodType {
  switch (field.is) {
    case 'number':
      return is.number(field.min, field.max);
    case 'clockwise':
      return is.number(-field.max, field.max);
    case 'arc':
      return is
        .pair(is.number(-180, 180))
        .refine(([min, max]) => min <= max, 'should have the lesser angle first');
    case 'word':
      return is.word(field.choices);
    case 'words':
      return is.oneOrMore(is.word(field.choices));
    case 'flag':
      return is.flag();
    case 'text':
    case 'id':
      return is.text();
    case 'ids':
      return is.oneOrMore(is.text());
    case 'place':
      return point();
    case 'vector':
      return point(-field.max, field.max);
    case 'size':
      return point(0.2, LARGEST_SIZE).default({ x: width, y: height });
  }
}

/** The schemas of a type's own fields, excluding the common ones. An unknown type has none. */
export function schemasOfThing(type: string): Record<string, z.ZodType> {
  if (!isThingType(type)) return {};
  const entries = Object.entries(KINDS[type].fields ?? {}).map(([name, field]): [string, z.ZodType] => {
    const schema = schemaOfValue(field, KINDS[type]);
    if (field.fallback === undefined) return [name, schema];
    return [name, (field.fallback === null ? schema.nullable() : schema).default(field.fallback)];
  });
  return Object.fromEntries(entries);
}

type Written<Spec> = Spec extends ThingSpec
  ? Omit<Spec, 'id' | 'isNamed' | 'turning'> & {
      readonly id?: string;
      readonly turns?: boolean;
      readonly angle: number;
      readonly spin: number;
    }
  : never;

/** A thing as written in the file, with room-local coordinates and ids. */
export type ThingData = Written<ThingSpec>;

function hasNest(fields: object): boolean {
  return 'nest' in fields && Array.isArray(fields.nest) && fields.nest.length > 0;
}

function schemaOf(type: ThingType): z.ZodType {
  const common = { type: is.word([type]), at: point(), id: is.text().optional(), ...OPTIONS_OF_ANY_THING };
  return is
    .fields({ ...common, ...(schemasOfThing(type) as object) })
    .transform(({ at, id, armour, returns, ...rest }) => ({
      ...rest,
      ...at,
      // Puzzles never spawn or remove the player.
      ...(type === 'player' && { after: null, until: null }),
      id,
      armour: armour ?? null,
      returns: returns ?? (hasTrait({ type }, 'returns') || hasNest(rest)),
    }));
}

const BY_TYPE = Object.fromEntries(THING_TYPES.map((type) => [type, schemaOf(type)]));

/** These schemas and `ThingSpec` are both derived from the kinds' fields, which makes the cast sound. */
export const THING = is.tagged('type', BY_TYPE) as z.ZodType<ThingData>;
