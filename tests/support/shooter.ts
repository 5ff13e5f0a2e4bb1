import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { playBack, readInputs } from '../../src/game/runner/inputs-file.ts';
import { stageLevel, startRun } from '../../src/game/runner/levels.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { content, hold, type stage } from './game.ts';

export type StageRun = ReturnType<typeof stage>;

/** A cue that puts an enemy there at once. */
export const callAt = (enemy: string, x: number, y: number, more: object = {}) => ({
  time: 0,
  call: { enemy, x, y, ...more },
});

/** An arcade run of these stages. */
export function arcade(stages: object[], setup = {}): StageRun {
  const files = stages.map((fields, index) => ({
    name: `${index + 1}.stage`,
    text: JSON.stringify({ stage: 1, ...fields }),
  }));
  const run = startRun(stageLevel(files, content), { ...DEFAULT_SETUP, ...setup }, content);
  if (run.world.mode !== 'shooter') throw new Error('not a stage');
  return { ...run, world: run.world };
}

export function enemyShots({ world: { enemyBullets: pool } }: StageRun) {
  return Array.from({ length: pool.count }, (_, index) => ({
    x: pool.x[index],
    y: pool.y[index],
    vx: pool.vx[index],
    vy: pool.vy[index],
  }));
}

export const kindsIn = (run: StageRun) => run.world.enemies.map(({ kind }) => kind);

/** Holds a line until something is so, which must be within ten seconds. */
export function holdUntil(run: StageRun, isSo: () => boolean, line: object = {}) {
  for (let left = 600; !isSo(); left--) {
    if (left === 0) throw new Error(`It never came about that ${String(isSo)}`);
    hold(run, 1, line);
  }
  return run.summary();
}

/** Holds a line for each of two players. */
export function holdBoth(run: StageRun, ticks: number, first: object, second: object) {
  const text = [first, second]
    .map((line, index) => JSON.stringify({ tick: 0, player: index + 1, ...line }))
    .join('\n');
  playOn(run, playBack(readInputs({ name: 'test', text }, run.controls), run.world), ticks);
}
