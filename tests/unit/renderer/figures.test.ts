import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANDMARKS, SUIT_PARTS } from '../../../src/game/exile/rules/content.ts';
import { SPECIES } from '../../../src/game/exile/rules/life/species.ts';
import { KINDS } from '../../../src/game/exile/rules/things/kinds.ts';
import { WEAPONS } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { readFigures } from '../../../src/renderer/exile/things/figures.ts';
import { ART } from '../../../tools/paths.ts';
import { content } from '../../support/game.ts';

const missing = (sprites: string[]) => sprites.filter((name) => !existsSync(join(ART, `${name}.svg`)));

test('every species has a figure, whose sprites exist', () => {
  const figures = readFigures(content);
  expect(Object.keys(figures)).toEqual(expect.arrayContaining(Object.keys(SPECIES)));
  expect(missing(Object.values(figures).flatMap(({ parts }) => parts.map(({ sprite }) => sprite)))).toEqual(
    [],
  );
});

test('a species with no figure is named', () => {
  const withoutLummox = (name: string) => ({ name, text: content(name).text.replace(/^lummox:/m, 'ox:') });
  expect(() => readFigures(withoutLummox)).toThrow('no figure for lummox');
});

test('every weapon, landmark, part of the suit and thing that fits a pocket has a sprite', () => {
  const pocketed = Object.entries(KINDS).filter(([, { fits }]) => fits === 'pocket');
  const sprites = [
    ...WEAPONS.map((weapon) => `exile/gun-${weapon}`),
    ...LANDMARKS.map((look) => `cave-landmarks/${look}`),
    ...SUIT_PARTS.map((part) => `cave-machines/find-${part}`),
    ...pocketed.map(([type]) => `exile/${type}`),
  ];
  expect(missing(sprites)).toEqual([]);
});
