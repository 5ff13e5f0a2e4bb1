/** The game's own tileset. */
import { KINDS, THING_TYPES } from '../../rules/kinds/kinds.ts';

export const OWN_TILESET = 'farfall';

/** The map's symbol for each class of terrain. A slope is named after the corner that its rock fills. */
export const TERRAIN: Readonly<Record<string, string | undefined>> = {
  rock: '#',
  water: '~',
  'slope-lower-right': '/',
  'slope-lower-left': '\\',
  'slope-upper-left': 'F',
  'slope-upper-right': '7',
};

const BY_TILE = THING_TYPES.toSorted((a, b) => (KINDS[a].tile ?? 0) - (KINDS[b].tile ?? 0));

/** The class of each tile, by its id: the terrain, and then each kind at its `tile`. */
export const OWN_TILES: readonly string[] = [...Object.keys(TERRAIN), ...BY_TILE];
