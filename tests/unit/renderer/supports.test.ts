import { expect, test } from 'vitest';
import { supportOf } from '../../../src/renderer/exile/things/supports.ts';
import { cave, hall, player, put } from '../../support/game.ts';

function supportFor(thing: object, ...others: object[]) {
  const { content } = cave(hall(20, 10), [player(2, 9.5), thing, ...others]).world;
  const spec = content.things.get('it');
  return spec && supportOf(content, spec);
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });

test('a lamp in mid-air hangs from the roof, and one against it needs nothing', () => {
  expect(supportFor(put('lamp', 'it', 10, 3))).toMatchObject({ to: near(10, 0), hasShelf: false });
  expect(supportFor(put('lamp', 'it', 10, 0.3))).toBeNull();
});

test('a sign in mid-air has a shelf on the nearest wall, unless it stands on a grate', () => {
  const sign = put('sign', 'it', 18, 3.5, { text: 'Mind.' });
  expect(supportFor(sign)).toMatchObject({ from: near(18, 4), to: near(20, 4), hasShelf: true });
  expect(supportFor(sign, put('grate', 'grate', 18, 4.1, { flat: true }))).toBeNull();
});
