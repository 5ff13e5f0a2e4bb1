import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SUIT_PARTS } from '../../../src/game/exile/rules/content.ts';
import { CREATURE_TYPES } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { KINDS } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { LANDMARKS } from '../../../src/game/exile/rules/kinds/places.ts';
import { WEAPONS } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { readFigures } from '../../../src/renderer/exile/figures/figure-file.ts';
import { layOut } from '../../../src/renderer/exile/figures/layout.ts';
import { kneeOf, Rig } from '../../../src/renderer/exile/figures/rig.ts';
import { AT_REST } from '../../../src/renderer/exile/figures/stance.ts';
import { TILE } from '../../../src/renderer/exile/units.ts';
import { ART } from '../../../tools/paths.ts';
import { content } from '../../support/game.ts';

const missing = (sprites: string[]) => sprites.filter((name) => !existsSync(join(ART, `${name}.svg`)));

test('every species has a figure, whose sprites exist', () => {
  const figures = readFigures(content);
  expect(Object.keys(figures)).toEqual(expect.arrayContaining([...CREATURE_TYPES]));
  expect(
    missing(
      Object.values(figures).flatMap(({ parts }) =>
        parts.flatMap(({ sprite, leg, chain }) => [
          sprite,
          leg?.lower?.sprite ?? sprite,
          chain?.end ?? sprite,
        ]),
      ),
    ),
  ).toEqual([]);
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

test('a knee keeps the lengths of both bones, on either side', () => {
  const [hip, foot] = [
    { x: 0, y: 0 },
    { x: 0, y: 50 },
  ];
  expect([1, -1].map((side) => kneeOf(hip, foot, 30, 40, side))).toEqual(
    [-24, 24].map((x) => ({ x: expect.closeTo(x), y: expect.closeTo(18) })),
  );
});

test('a foot stays planted while the body walks over it, and lifts to step', () => {
  const [rig, part] = [new Rig(), readFigures(content).strider.parts[0]];
  const feet = Array.from({ length: 200 }, (_, x) => {
    rig.advanceTo(x / 60);
    const rest = { x, y: 0 };
    return rig.placeFoot(part, {
      rest,
      hanging: rest,
      stride: 100,
      cycle: (x % 100) / 100,
      pace: 1,
      footing: 1,
    });
  });
  expect(feet[199]).toEqual({ x: expect.closeTo(feet[146].x, 0), y: expect.closeTo(0, 1) });
  expect(feet[122].y).toBeLessThan(-10);
  expect(feet[146].x - feet[46].x).toBeCloseTo(100, 0);
});

test('a giant’s chains reach far from its body, and its tail trails when it is lifted', () => {
  const [figure, rig, still] = [readFigures(content).strider, new Rig(), { x: 0, y: 0 }];
  const piecesAt = (clock: number, y: number) =>
    layOut(
      figure,
      { ...AT_REST, clock },
      {
        centre: { x: 0, y },
        half: { x: 58, y: 65 },
        velocity: still,
        rig,
        groundAt: (at) => at.y,
        rockAlong: () => null,
      },
    );
  const before = piecesAt(0, 0);
  const across = before.map(({ at }) => at.x);
  expect((Math.max(...across) - Math.min(...across)) / TILE).toBeGreaterThan(5.5);
  const tip = across.indexOf(Math.min(...across));
  expect(before[tip].at.y - piecesAt(1 / 60, -20)[tip].at.y).toBeLessThan(15);
});
