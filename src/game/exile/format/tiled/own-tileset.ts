/** The game's own tileset. */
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

const THINGS = `player exit waypoint crate barrel weight ball boulder floe key fruit plank platform door grate bars hive
  rubble thicket ice turret switch plate lock brazier timer logic rope chain rod spring slider find sign speaker log crew
  lamp flood furnace wind transporter scenery landmark shot tuppence glimmer lummox filch snapjaw bullhead bloat stinger
  gulper darter lamprey cinder shade matriarch sentry porter snuffer tick blower evictor landlord fusebox`;

/** The class of each tile, by its id. Players' maps hold these ids, so new ones go at the end. */
export const OWN_TILES: readonly string[] = [...Object.keys(TERRAIN), ...THINGS.split(/\s+/)];
