import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../../src/game/core/mode.ts';
import { hold, stage } from '../../support/game.ts';

function gunner(y: number, main: object[], weapons: object, setup = {}) {
  return stage(
    [{ time: 0, call: { enemy: 'gunner', x: 100, y } }],
    { enemies: { gunner: { routine: 'main', weapons } }, routines: { main } },
    setup,
  );
}

test.each([
  ['a line', { fire: 'gun', wait: 0.1 }],
  ['steps', { steps: [{ fire: 'gun', wait: 0.1 }] }],
])('a repeat of 0 skips %s, and the routine goes on', (_, body) => {
  const main = [{ repeat: [0, 1, 2, 3], ...body }, { fire: 'gun' }];
  const shots = DIFFICULTIES.map(
    (difficulty) => hold(gunner(100, main, { gun: {} }, { difficulty }), 60).counts.enemyShotsFired,
  );
  expect(shots).toEqual([1, 2, 3, 4]);
});

test.each([
  ['that has stopped in the open splits', 100, 0, 3],
  ['that has stopped in the bottom strip goes out', 790, 0, 0],
  ['that is moving in the bottom strip flies on whole', 790, 100, 1],
])('a splitting shot %s', (_, y, speed, left) => {
  const shell = { aim: 90, speed: 150, reaches: { speed, after: 0.5 }, split: { into: 'chips', after: 0.6 } };
  const run = gunner(y, [{ fire: 'shell' }], { shell, chips: { count: 3, spread: 90 } });
  hold(run, 45);
  expect(run.world.enemyBullets.count).toBe(left);
});
