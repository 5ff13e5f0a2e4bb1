import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Source } from '../../src/game/files/source.ts';
import { yamlFile } from '../../src/game/files/yaml-file.ts';
import type { ContentFiles } from '../../src/shared/assets.ts';

/** The page reads this in place of the YAML and the command does not, so the two must agree exactly. JSON has no -0 or .inf. */
export function asJson(source: Source): string | null {
  const { data } = yamlFile(source);
  const json = JSON.stringify(data);
  return isDeepStrictEqual(JSON.parse(json), data) ? json : null;
}

/** The game's levels and tables as one file, which the page's content reader looks things up in. */
export function bakeContent(resources: string, files: readonly string[], output: string): void {
  const baked: ContentFiles = {};
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    baked[relative(resources, file).replaceAll(sep, '/')] = { text, json: asJson({ name: file, text }) };
  }
  writeFileSync(join(output, 'files.json'), JSON.stringify(baked));
}
