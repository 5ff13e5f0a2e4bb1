import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../src/game/core/mode.ts';
import { TICK, toTicks } from '../../../src/game/core/time.ts';
import { shipNames } from '../../../src/game/shooter/format/built-in.ts';
import { Showroom, type Exhibit } from '../../../src/renderer/shooter/screens/showroom.ts';
import { content } from '../../support/game.ts';

/** One reading for each tick of so many seconds. */
function watch<Reading>(seconds: number, exhibit: Exhibit, read: (showroom: Showroom) => Reading) {
  const showroom = new Showroom(content, exhibit);
  return Array.from({ length: toTicks(seconds) }, () => {
    showroom.advance(TICK);
    return read(showroom);
  });
}

test.each(shipNames(content))('the %s fires each of its guns in turn, again and again', (ship) => {
  const fired = watch(18, { shows: 'guns', difficulty: 'extreme', ship }, ({ gun, world }) =>
    world.shipBullets.count > 0 ? [gun] : [],
  ).flat();
  const turns = fired.filter((gun, index) => gun !== fired[index - 1]);
  expect(turns.slice(0, 6)).toEqual(['fire', 'focus', 'special', 'fire', 'focus', 'special']);
});

test('each difficulty is shown with more fire than the one before, and never with none', () => {
  const counts = DIFFICULTIES.map((difficulty) =>
    watch(7, { shows: 'fire', difficulty, ship: 'kestrel' }, ({ world }) => world.enemyBullets.count),
  );
  const totals = counts.map((each) => each.reduce((sum, count) => sum + count));
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect(Math.min(...counts.flat())).toBeGreaterThan(0);
});
