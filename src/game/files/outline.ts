import { firstJsonValue } from './json-file.ts';
import { isRecord, lowerKeys } from './schema.ts';
import type { Source } from './source.ts';
import { xmlFile } from './tiled-xml.ts';
import { yamlFile } from './yaml-file.ts';

function fieldsOf(data: unknown): Record<string, unknown> {
  const lowered = lowerKeys(data);
  return isRecord(lowered) ? lowered : {};
}

/** A file's top-level fields, whether it is XML, JSON or YAML. Throws a FileError if it cannot be parsed. */
export function outlineOf(source: Source): Record<string, unknown> {
  const first = source.text.trimStart().at(0);
  if (first === '<') return fieldsOf(xmlFile(source).data);
  const json = first === '{' ? fieldsOf(firstJsonValue(source)) : {};
  // YAML may start with a brace too.
  return Object.keys(json).length > 0 ? json : fieldsOf(yamlFile(source).data);
}
