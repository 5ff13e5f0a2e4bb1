/** Converts Tiled properties to the fields of a cave file. */
import { FileError } from '../../../files/problems.ts';
import { isRecord, lowerKeys } from '../../../files/schema.ts';
import { yamlFile } from '../../../files/yaml-file.ts';
import type { Property } from './schema.ts';

/** Free-text fields: commas and brackets in these are not parsed. */
const FREE_TEXT_FIELDS = ['name', 'goal', 'text', 'title', 'says'];
const LOOKS_LIKE_YAML = /^([[{]|- |\w+:\s)/;

/** Resolves an object reference to a field's value: the object's id, or its position. */
export type Resolver = (field: string, objectNumber: number) => unknown;

function fromText(field: string, text: string): unknown {
  if (FREE_TEXT_FIELDS.includes(field)) return text;
  if (field === 'hints' && !text.startsWith('['))
    return text.split('\n').filter((line) => line.trim() !== '');
  if (!LOOKS_LIKE_YAML.test(text))
    return text.includes(',') ? text.split(',').map((part) => part.trim()) : text;
  try {
    return yamlFile({ name: field, text }).data;
  } catch (error) {
    // As plain text it fails validation later, with a message that says what the field expects.
    if (error instanceof FileError) return text;
    throw error;
  }
}

/** Each entry of a list has a type and a value, as a property has. */
function itemsOf(list: unknown): Omit<Property, 'name'>[] {
  const items: unknown[] = Array.isArray(list) ? list : [];
  return items.map((item) =>
    isRecord(item)
      ? { type: typeof item.type === 'string' ? item.type : 'string', value: item.value }
      : { type: 'string', value: item },
  );
}

/** The Tiled ids of the objects that a property refers to. */
export function objectsIn({ type, value }: Omit<Property, 'name'>): number[] {
  if (type === 'list') return itemsOf(value).flatMap(objectsIn);
  return type === 'object' ? [Number(value)] : [];
}

function listOf(field: string, list: unknown, resolve: Resolver): unknown {
  // A hint is one entry, even if it contains commas.
  const items = itemsOf(list).map((item) => (field === 'hints' ? item.value : valueOf(field, item, resolve)));
  const filled = items.filter((item) => item !== '');
  return filled.length > 0 ? filled : '';
}

function valueOf(field: string, { type, value }: Omit<Property, 'name'>, resolve: Resolver): unknown {
  if (type === 'list') return listOf(field, value, resolve);
  if (type === 'object') return Number(value) === 0 ? '' : resolve(field, Number(value));
  if (typeof value === 'string') return fromText(field, value.trim());
  const members = lowerKeys(value);
  return isRecord(members) && ('x' in members || 'y' in members) ? [members.x ?? 0, members.y ?? 0] : value;
}

/** An empty property counts as unset. */
export function fieldsOf(properties: readonly Property[], resolve: Resolver): Record<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const property of properties) {
    const field = property.name.trim().toLowerCase();
    fields.set(field, valueOf(field, property, resolve));
  }
  return Object.fromEntries([...fields].filter(([, value]) => value !== '' && value !== undefined));
}
