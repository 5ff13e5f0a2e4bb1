/** JSON Schemas for editors, generated from the loaders' zod schemas. */
import { z } from 'zod';
import { hash } from '../../src/game/files/codec.ts';
import { FORMS } from '../../src/game/files/schema.ts';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** In characters. A longer union is written once in `definitions`, and referenced with `$ref`. */
const LONGEST_INLINE = 400;

function convert(schema: z.ZodType, definitions: Record<string, JsonSchema>): JsonSchema {
  const { $schema: _draft, ...json } = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const forms = FORMS.get(zodSchema);
      if (!forms) return;
      for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
      const choice = { anyOf: forms.map((form) => convert(form, definitions)) };
      const text = JSON.stringify(choice);
      if (text.length > LONGEST_INLINE) definitions[hash(text)] = choice;
      Object.assign(
        jsonSchema,
        text.length > LONGEST_INLINE ? { $ref: `#/definitions/${hash(text)}` } : choice,
      );
    },
  });
  return json;
}

export function jsonSchemaOf(title: string, schema: z.ZodType): JsonSchema {
  const definitions: Record<string, JsonSchema> = {};
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title,
    ...convert(schema, definitions),
    definitions,
  };
}
