import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../src/game/core/input.ts';
import { resumeAfterWin } from '../../src/game/exile/rules/explorer/teleport.ts';
import { writeReplay } from '../../src/game/runner/replay/replay-file.ts';
import { playOn } from '../../src/game/runner/run.ts';
import { ACTION } from '../../src/game/shooter/rules/world.ts';
import { stuckAt } from '../../tools/sweep/recovery.ts';
import { open, watched } from '../support/game.ts';
import { CAMPAIGN_SAVES, CAVE_SAVES, caveOf, heldBy, released, WAYS } from '../support/released.ts';

const AN_HOUR = 216_000;

/** These are in the middle of something, which their progress must keep. */
const MIDWAY = ['campaign-boss', 'campaign-freehold', 'campaign-rime', 'expedition', 'own-cave'];

/** An early save has most of the campaign ahead of it. Unless asked, it is played only for its next few puzzles. */
const LATE = ['campaign-freehold', 'campaign-finished', 'campaign-rime'];
const isPlayedWhole = (name: string) =>
  process.env.FARFALL_WHOLE_SAVES !== undefined || !CAMPAIGN_SAVES.includes(name) || LATE.includes(name);

describe.each(WAYS)('opened $way', ({ way, read }) => {
  test.each(way === WAYS[0].way ? CAVE_SAVES : MIDWAY)('%s is played on', (name) => {
    const run = open(read(released(`${name}.save`)));
    const world = caveOf(run);
    if (world.outcome === 'won') resumeAfterWin(world);
    expect(isPlayedWhole(name) ? null : stuckAt(world, false)).toBeNull();
    const pilot = run.pilot('expert');
    if (isPlayedWhole(name)) playOn(run, pilot, AN_HOUR);
    expect([world.outcome, world.tick > heldBy(name).tick], pilot.setback() ?? '').toEqual([
      isPlayedWhole(name) ? 'won' : 'playing',
      true,
    ]);
  });
});

test.each(['shooter-one', 'shooter-two'])('%s is played on to its end, and has one true replay', (name) => {
  const run = open(released(`${name}.save`));
  const pilot = run.pilot('expert');
  for (let continues = 0; continues < 5 && run.world.outcome !== 'won'; continues++) {
    if (run.world.outcome === 'lost') run.step([{ ...NO_INPUT, held: ACTION.continue }]);
    playOn(run, pilot, AN_HOUR);
  }
  expect(run.world.outcome).toBe('won');
  expect(watched({ name, text: writeReplay(run) ?? '' }).summary()).toEqual(run.summary());
});

test.each(['kestrel', 'shrike', 'petrel'])('the %s’s replay plays to the end that it claims', (ship) => {
  const { tick, score, outcome, counts, player } = heldBy(ship);
  expect(watched(released(`${ship}.replay`)).summary()).toMatchObject({
    tick,
    score,
    outcome,
    counts,
    player,
  });
});
