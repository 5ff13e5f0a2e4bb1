import { expect, test } from 'vitest';
import { cave, hall, hold, player, put, stage } from '../../support/game.ts';

const LEVELS = [[], ['half-damage'], ['no-damage']];

test('the ship takes all, half or none of a hit, and any assist marks the score for good', () => {
  const results = LEVELS.map((assists) => {
    const run = stage([{ time: 0, call: { enemy: 'gunner', x: 360, y: 400 } }], {
      enemies: { gunner: { routine: 'once', weapons: { gun: {} } } },
      routines: { once: [{ fire: 'gun' }] },
    });
    hold(run, 150, { assists });
    return [hold(run, 1).player.health, run.world.isAssisted];
  });
  expect(results).toEqual([
    [7 / 8, false],
    [15 / 16, true],
    [1, true],
  ]);
});

test('the suit takes all, half or none of a hit', () => {
  const [full, half, none] = LEVELS.map((assists) => {
    const run = cave(hall(20, 5), [
      player(10, 4.5),
      put('shot', 'shot', 7, 4.5, { ammo: 'blaster', velocity: [26, 0] }),
    ]);
    return 1 - hold(run, 20, { assists }).player.health;
  });
  expect(full).toBeGreaterThan(0);
  expect([half, none]).toEqual([expect.closeTo(full / 2, 3), 0]);
});
