import { expect, test } from 'vitest';
import { NO_INPUT } from '../../src/game/core/input.ts';
import { DIFFICULTIES } from '../../src/game/core/mode.ts';
import { between, createRandom } from '../../src/game/core/random.ts';
import { writeReplay } from '../../src/game/runner/replay/replay-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { shipNames } from '../../src/game/shooter/format/built-in.ts';
import { quantiseStick } from '../../src/renderer/input/stick-steps.ts';
import { content, open, watched } from '../support/game.ts';

const AN_HOUR = 216_000;
const LARGEST = 300_000;
const RUNS = shipNames(content).flatMap((ship) =>
  DIFFICULTIES.flatMap((difficulty) =>
    (['expert', 'novice'] as const).map((pilot) => ({ ship, difficulty, pilot })),
  ),
);

test.each(RUNS)(
  'the $pilot’s whole run in the $ship on $difficulty replays to the same score',
  ({ ship, difficulty, pilot }) => {
    const run = open('shooter', { ships: [ship], difficulty, seed: 8 });
    playOn(run, run.pilot(pilot), AN_HOUR);
    const text = writeReplay(run) ?? '';
    expect([run.world.outcome, text.length < LARGEST]).toEqual([expect.not.stringMatching('playing'), true]);
    expect(watched({ name: 'replay', text }).summary()).toEqual(run.summary());
  },
);

test('two restless thumbs on two sticks still make a whole run of under 300 KB', () => {
  const run = open('shooter', { ships: ['kestrel', 'petrel'] });
  const random = createRandom(1, 'pilot');
  // Each axis heads for a new place twice a second, and trembles all the way.
  const axes = Array.from({ length: 4 }, () => ({ at: 0, goal: 0 }));
  const next = (axis: (typeof axes)[number]) => {
    if (run.world.tick % 30 === 0) axis.goal = between(random, -1, 1);
    axis.at += (axis.goal - axis.at) / 5;
    return quantiseStick(axis.at + between(random, -0.01, 0.01));
  };
  const unharmed = { ...NO_INPUT, held: 1, assists: 2 };
  playOn(
    run,
    () => [0, 2].map((first) => ({ ...unharmed, moveX: next(axes[first]), moveY: next(axes[first + 1]) })),
    90_000,
  );
  expect([run.world.tick > 70_000, (writeReplay(run) ?? '').length < LARGEST]).toEqual([true, true]);
});
