/** Which art is baked, and later loaded, together. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleOf, COMMON_BUNDLE } from '../../src/shared/assets.ts';
import { ART, filesUnder } from '../paths.ts';

/** Texels for each game pixel. At 4K the shooter shows 2.25 and the caves 3.5; soft things need fewer. */
const SCALES: Record<string, number | undefined> = {
  shooter: 2.5,
  exile: 3.5,
  scenery: 1.5,
  effects: 2,
  'cave-life': 3.5,
  'cave-machines': 3.5,
  'cave-fittings': 3.5,
  'cave-plants': 3,
  'cave-people': 3.5,
  // The camera stands back from these.
  'cave-bosses': 2,
  'cave-props': 2,
};
const FLEET_SCALE = 2.5;
const PLACE_SCALE = 1.25;
/** These hold nothing but broad noise, which looks the same, at a quarter of the work, drawn at half size and enlarged. */
const SOFT_TILES = ['nebula', 'longfall-mist'];
const NOT_ATLASES = ['tiles', 'places'];

export interface Bundle {
  readonly name: string;
  /** Each becomes one atlas page. */
  readonly folders: readonly { readonly name: string; readonly scale: number }[];
  /** Repeating textures cannot share a page. */
  readonly tiles: readonly string[];
}

function scaleOf(folder: string): number {
  return SCALES[folder] ?? (folder.endsWith('-fleet') ? FLEET_SCALE : PLACE_SCALE);
}

export function isSoftTile(file: string): boolean {
  return SOFT_TILES.includes(basename(file, '.svg'));
}

export function artBundles(): Bundle[] {
  const folders = readdirSync(ART, { withFileTypes: true })
    .filter(
      (entry) => entry.isDirectory() && !entry.name.startsWith('.') && !NOT_ATLASES.includes(entry.name),
    )
    .map(({ name }) => name);
  const tiles = filesUnder(join(ART, 'tiles'));
  return [...new Set([COMMON_BUNDLE, ...folders.map(bundleOf)])].map((name) => ({
    name,
    folders: folders
      .filter((folder) => bundleOf(folder) === name)
      .map((folder) => ({ name: folder, scale: scaleOf(folder) })),
    tiles: tiles.filter((tile) => bundleOf(`tiles/${basename(tile, '.svg')}`) === name),
  }));
}
