import { expect, test } from 'vitest';
import { hold, stage, tap } from '../../support/game.ts';
import { callAt, holdUntil } from '../../support/shooter.ts';

/** So many shots go by, `aside` px from the ship, within two seconds. A prize hangs in its line of fire. */
function skimming(shots: number, { aside = 25, later = [] as object[] } = {}) {
  const weapons = {
    gun: { aim: 90, speed: 600, from: [[aside - 100, 0]] },
    idle: { aim: 0, speed: 1 },
    aimed: { speed: 600 },
  };
  const run = stage([callAt('gunner', 460, 500), callAt('prize', 360, 200)], {
    enemies: { gunner: { routine: 'shoot', weapons }, prize: { health: 1, score: 100, gems: 0 } },
    routines: { shoot: [{ repeat: shots, fire: 'gun', wait: 0.02 }, { wait: 2 }, ...later] },
  });
  hold(run, 120);
  return run;
}

test.each([
  [4, 1],
  [5, 2],
  [10, 3],
  [60, 8],
])('skimming %i shots makes the multiplier %i', (shots, multiplier) => {
  expect(skimming(shots).summary().player).toMatchObject({ multiplier, health: 1 });
});

test('shots that pass wide count for nothing', () => {
  expect(skimming(10, { aside: 45 }).world.nerve).toBe(0);
});

test('Nerve multiplies what a kill scores', () => {
  expect(hold(skimming(10), 60, { hold: ['fire'] }).score).toBe(300);
});

test('a hit loses it', () => {
  const run = skimming(10, { later: [{ fire: 'aimed' }] });
  expect(holdUntil(run, () => run.world.progress.tally.hits === 1).player.multiplier).toBe(1);
});

test('a bomb loses it', () => {
  expect(tap(skimming(10), 'bomb').player.multiplier).toBe(1);
});

test('it holds through a lull, and drains while there are shots that go unskimmed', () => {
  expect(hold(skimming(10), 600).player.multiplier).toBe(3);
  expect(hold(skimming(10, { later: [{ fire: 'idle' }] }), 600).player.multiplier).toBe(1);
});

test('a ship that cannot be hurt earns none', () => {
  const run = skimming(1, {
    later: [
      { fire: 'aimed', wait: 0.8 },
      { repeat: 10, fire: 'gun', wait: 0.02 },
    ],
  });
  holdUntil(run, () => run.world.progress.tally.hits === 1);
  hold(run, 120);
  expect([run.world.counts.enemyShotsFired, run.world.nerve]).toEqual([12, 0]);
});

test('flying beside a burning laser earns it', () => {
  const run = stage([callAt('gunner', 385, 200)], {
    enemies: { gunner: { routine: 'once', weapons: { gun: { aim: 90, laser: { warn: 1, burn: 1 } } } } },
    routines: { once: [{ fire: 'gun' }] },
  });
  expect([hold(run, 58).player.multiplier, hold(run, 62).player.multiplier]).toEqual([1, 2]);
});
