/** From Tiled's properties to the fields of a cave file. */
import { FileError } from '../../../files/problems.ts';
import { isRecord, lowerKeys } from '../../../files/schema.ts';
import { yamlFile } from '../../../files/yaml-file.ts';
import type { Property } from './schema.ts';

/** Commas and brackets in these are only words. */
const PROSE = ['name', 'goal', 'text', 'title', 'says'];
const LOOKS_LIKE_YAML = /^([[{]|- |\w+:\s)/;

/** What a field should hold for the object of this number: its id, or its place. */
export type Pointing = (field: string, objectNumber: number) => unknown;

function fromText(field: string, text: string): unknown {
  if (PROSE.includes(field)) return text;
  if (field === 'hints' && !text.startsWith('['))
    return text.split('\n').filter((line) => line.trim() !== '');
  if (!LOOKS_LIKE_YAML.test(text))
    return text.includes(',') ? text.split(',').map((part) => part.trim()) : text;
  try {
    return yamlFile({ name: field, text }).data;
  } catch (error) {
    // As plain text it will be refused, with what the field should be.
    if (error instanceof FileError) return text;
    throw error;
  }
}

function valueOf(field: string, { type, value }: Property, pointing: Pointing): unknown {
  if (type === 'object') return Number(value) === 0 ? '' : pointing(field, Number(value));
  if (typeof value === 'string') return fromText(field, value.trim());
  const members = lowerKeys(value);
  return isRecord(members) && ('x' in members || 'y' in members) ? [members.x ?? 0, members.y ?? 0] : value;
}

/** An empty property is one that has not been filled in. */
export function fieldsOf(properties: readonly Property[], pointing: Pointing): Record<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const property of properties) {
    const field = property.name.trim().toLowerCase();
    fields.set(field, valueOf(field, property, pointing));
  }
  return Object.fromEntries([...fields].filter(([, value]) => value !== '' && value !== undefined));
}
