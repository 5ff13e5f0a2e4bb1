/** Exported saves go to one known folder, since a system's file dialog cannot be worked with a pad. */
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LARGEST_FILE, type Source } from '../game/files/source.ts';
import { exportName } from '../shared/bridge.ts';
import type { SaveName } from '../shared/vault.ts';
import { saveFolder } from './save-folder.ts';

const MOST_LISTED = 20;

export async function exportSave(folder: string, name: SaveName | 'replay', text: string): Promise<string> {
  const file = exportName(name, new Date());
  await saveFolder(folder).create(file, text);
  return join(folder, file);
}

export async function listExports(folder: string): Promise<Source[]> {
  const names = (await saveFolder(folder).list()).filter((name) => /\.(farfall|save)$/i.test(name));
  const files = await Promise.all(
    names.map(async (name) => ({ name, about: await stat(join(folder, name)) })),
  );
  return Promise.all(
    files
      .filter(({ about }) => about.isFile() && about.size <= LARGEST_FILE)
      .toSorted((a, b) => b.about.mtimeMs - a.about.mtimeMs)
      .slice(0, MOST_LISTED)
      .map(async ({ name }) => ({ name, text: await readFile(join(folder, name), 'utf8').catch(() => '') })),
  );
}
