/** A schema as a flat table, which can be compared with an earlier one. */
import type { z } from 'zod';
import { jsonSchemaOf, type JsonSchema } from '../kit/json-schema.ts';

/** The values that a field accepts. A missing bound means unbounded. */
export interface Range {
  min?: number;
  max?: number;
  words?: string[];
}

type Node = JsonSchema | boolean | undefined;

function widened(known: Range | undefined, schema: JsonSchema): Range {
  const min = schema.minimum ?? schema.minLength ?? schema.minItems;
  const max = schema.maximum ?? schema.maxLength ?? schema.maxItems;
  const words = schema.enum?.map(String);
  if (!known) return { min, max, words };
  const either = (pick: (a: number, b: number) => number, a?: number, b?: number): number | undefined =>
    a === undefined || b === undefined ? undefined : pick(a, b);
  return {
    min: either(Math.min, known.min, min),
    max: either(Math.max, known.max, max),
    words: known.words && words && [...new Set([...known.words, ...words])],
  };
}

/** Keyed by each field's path and type, such as `things[].plank.kg: number`. */
export function rangesOf(schema: z.ZodType): Record<string, Range> {
  const root = jsonSchemaOf('', schema);
  const ranges: Record<string, Range> = {};
  function visit(node: Node, parent: string, within: readonly string[]): void {
    if (typeof node !== 'object') return;
    if (node.$ref && !within.includes(node.$ref)) {
      const definitions = root.definitions as Record<string, JsonSchema>;
      visit(definitions[node.$ref.replace(/.*\//, '')], parent, [...within, node.$ref]);
    }
    const tag = typeof node.properties?.type === 'object' ? node.properties.type.enum : undefined;
    const path = tag?.length === 1 ? `${parent}.${String(tag[0])}` : parent;
    const key = `${path}: ${String(node.type)}`;
    if (node.type) ranges[key] = widened(ranges[key], node);
    for (const form of [...(node.anyOf ?? []), ...(node.oneOf ?? [])]) visit(form, path, within);
    for (const [name, field] of Object.entries(node.properties ?? {}))
      visit(field, `${path}.${name}`, within);
    for (const item of [node.items].flat()) visit(item, `${path}[]`, within);
    visit(node.additionalProperties, `${path}.*`, within);
  }
  visit(root, '', []);
  return ranges;
}

export function containsRange(
  today: Range | undefined,
  { min = -Infinity, max = Infinity, words }: Range,
): boolean {
  const hasWords = !today?.words || (words?.every((word) => today.words?.includes(word)) ?? false);
  return today !== undefined && (today.min ?? -Infinity) <= min && (today.max ?? Infinity) >= max && hasWords;
}
