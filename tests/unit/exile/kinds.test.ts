import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isThingType, KINDS, THING_TYPES } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { CATEGORIES } from '../../../src/game/exile/rules/life/wants.ts';
import { CAVE_REFERENCE, caveReference } from '../../../tools/kit/reference.ts';

const kinds = Object.values(KINDS);

test('the reference has a row for every kind, and is what `npm run kit` would write', () => {
  const reference = readFileSync(CAVE_REFERENCE, 'utf8');
  expect(THING_TYPES.filter((type) => !reference.includes(`\n| \`${type}\` |`))).toEqual([]);
  expect(reference).toBe(caveReference());
});

test('no two kinds share a tile, and each released tile keeps its type', () => {
  const tiles = THING_TYPES.map((type) => KINDS[type].tile);
  expect(new Set(tiles).size).toBe(tiles.length);
  const released =
    'player exit waypoint crate barrel weight ball boulder floe key fruit plank platform door grate bars hive rubble thicket ice turret switch plate lock brazier timer logic rope chain rod spring slider find sign speaker log crew lamp flood furnace wind transporter scenery landmark shot tuppence glimmer lummox filch snapjaw bullhead bloat stinger gulper darter lamprey cinder shade matriarch sentry porter snuffer tick blower evictor landlord fusebox'.split(
      ' ',
    );
  expect(released.map((type) => KINDS[type].tile)).toEqual(released.map((_, index) => index + 6));
});

test('every want names a type or a category', () => {
  const names = kinds.flatMap(({ species }) => species?.wants.flatMap(({ what }) => what) ?? []);
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !isThingType(name) && !CATEGORIES.has(name))).toEqual([]);
});
