/** Exported saves go to a fixed folder, since a native file dialog cannot be used with a gamepad. */
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LARGEST_FILE, type Source } from '../game/files/source.ts';
import { exportName, type ExportKind } from '../shared/bridge.ts';
import type { SaveName } from '../shared/save-store.ts';
import { saveFolder } from './save-folder.ts';

const MAX_LISTED = 20;
const EXTENSIONS: Record<ExportKind, RegExp> = { save: /\.(farfall|save)$/i, replay: /\.replay$/i };

export async function exportSave(folder: string, name: SaveName | 'replay', text: string): Promise<string> {
  const file = exportName(name, new Date());
  await saveFolder(folder).create(file, text);
  return join(folder, file);
}

export async function listExports(folder: string, kind: ExportKind): Promise<Source[]> {
  const names = (await saveFolder(folder).list()).filter((name) => EXTENSIONS[kind].test(name));
  const files = await Promise.all(
    names.map(async (name) => ({ name, stats: await stat(join(folder, name)) })),
  );
  return Promise.all(
    files
      .filter(({ stats }) => stats.isFile() && stats.size <= LARGEST_FILE)
      .toSorted((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
      .slice(0, MAX_LISTED)
      .map(async ({ name }) => ({ name, text: await readFile(join(folder, name), 'utf8').catch(() => '') })),
  );
}
