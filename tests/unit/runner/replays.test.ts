import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/game/core/input.ts';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { seal } from '../../../src/game/files/envelope.ts';
import { openTarget } from '../../../src/game/runner/open.ts';
import { Seeker } from '../../../src/game/runner/replay/seeker.ts';
import { readReplayLabel, writeReplay } from '../../../src/game/runner/replay/replay-file.ts';
import { Tape, type PackedTape } from '../../../src/game/runner/replay/tape.ts';
import { playOn, type Run } from '../../../src/game/runner/run.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { ACTION } from '../../../src/game/shooter/rules/world.ts';
import { withoutSnapshot } from '../../../tools/mutations/trial.ts';
import { complaintAbout, content, fixture, hold, open, watched } from '../../support/game.ts';

function flown(ticks: number, setup = {}) {
  const run = open('shooter:1', setup);
  const hashes = [run.summary().hash];
  playOn(run, run.pilot('expert'), ticks, () => hashes.push(run.summary().hash));
  return { run, hashes, text: writeReplay(run) ?? '' };
}

const { run: original, hashes, text } = flown(1500);
const replayOf = (run: Run) => ({ name: 'f', text: writeReplay(run) ?? '' });

function viewer() {
  const run = open({ name: 'f', text });
  if (!run.replay) throw new Error('not a replay');
  run.replay.check();
  return { run, seeker: run.replay.seeker };
}

function altered(
  change: (body: { claim: { score: number }; setup: { seed: number }; tape: PackedTape }) => void,
) {
  const body = JSON.parse(text).body as Parameters<typeof change>[0];
  change(body);
  return seal('replay', body);
}

test('a replay ends where its run did, and its label says so', () => {
  expect(watched({ name: 'f', text }).summary()).toEqual(original.summary());
  expect(readReplayLabel({ name: 'f', text })).toMatchObject({
    tick: 1500,
    score: original.summary().score,
    isPractice: false,
  });
});

test('every seek, back or forward, finds the world as it was at that tick', () => {
  const { run, seeker } = viewer();
  const ticks = [1499, 0, 61, 60, 59, 1500, 777, 776, 1200];
  expect(ticks.map((tick) => (seeker.seek(tick), run.summary().hash))).toEqual(
    ticks.map((tick) => hashes[tick]),
  );
});

test('a replay that is taken over goes on as a practice run, with a true replay of its own', () => {
  const { run, seeker } = viewer();
  seeker.seek(700);
  run.tape?.takeOverAt(700);
  const end = hold(run, 200, { move: [-1, 0] });
  expect([watched(replayOf(run)).summary(), readReplayLabel(replayOf(run)).isPractice]).toEqual([end, true]);
  expect(end.hash).not.toBe(hashes[900]);
});

test('a run that is saved and resumed has one whole replay', () => {
  const resumed = open({ name: 'save', text: writeSave(original) });
  const end = hold(resumed, 100, { hold: ['fire'] });
  const replay = open(replayOf(resumed));
  expect([replay.world.tick, watched(replayOf(resumed)).summary()]).toEqual([0, end]);
});

test('a replay goes on through a continue, and claims the best of its scores', () => {
  const run = open('shooter:1', { difficulty: 'extreme' });
  const { outcome, score } = hold(run, 36_000, { hold: ['fire'] });
  run.step([{ ...NO_INPUT, held: ACTION.continue }]);
  const end = hold(run, 30);
  expect([outcome, watched(replayOf(run)).summary(), readReplayLabel(replayOf(run)).score]).toEqual([
    'lost',
    end,
    score,
  ]);
});

test('a replay still plays after its stage and its enemies have been rebalanced', () => {
  const rebalanced = (path: string) => {
    const file = content(path);
    return {
      ...file,
      text: file.text.replaceAll(/health: \d+/g, 'health: 77').replaceAll('count: 5,', 'count: 9,'),
    };
  };
  const anew = openTarget('shooter:1', DEFAULT_SETUP, rebalanced);
  playOn(anew, () => original.tape?.read(anew.world.tick) ?? [], 1500);
  const replayed = openTarget({ name: 'f', text }, DEFAULT_SETUP, rebalanced);
  while (replayed.replay?.isOver === false) replayed.replay.step();
  expect([anew.summary().score === original.summary().score, replayed.summary()]).toEqual([
    false,
    original.summary(),
  ]);
});

test('the first version’s replay still plays', () => {
  expect(watched(fixture('outer-picket.v1.replay')).world.tick).toBe(3000);
});

describe('a bad replay is reported', () => {
  test.each([
    ['cut short', text.slice(0, -200), 'f: this replay file is damaged or cut short'],
    ['with a score edited', text.replace(/"score":\d+/, '"score":999999'), 'its checksum does not match'],
    [
      'with a score forged',
      altered((body) => (body.claim.score = 999_999)),
      'has been altered: it gives its score as 999999',
    ],
    ['from a newer game', text.replace('"version":2', '"version":3'), 'is version 3, from a newer Farfall'],
    ['with another seed', altered((body) => (body.setup.seed = 2)), 'has drifted by tick 60'],
  ])('%s', (_, bad, complaint) => expect(complaintAbout(bad)).toContain(complaint));

  test('with the tick by which it has drifted', () => {
    const other = open({ name: 'save', text: writeSave(flown(1000).run) });
    hold(other, 500, { move: [0, 1] });
    const drifting = altered((body) => (body.tape.inputs = other.tape?.packed(1500).inputs ?? ''));
    expect(complaintAbout(drifting)).toContain('drifted by tick 1020, and was last true at tick 960');
  });
});

describe('rewinding', () => {
  function practising(ticks: number) {
    const run = open('shooter:1', { difficulty: 'extreme' });
    if (run.world.mode !== 'shooter' || !(run.tape instanceof Tape)) throw new Error('not the shooter');
    const seeker = new Seeker(run.world, run.tape);
    const play = (count: number, line = {}) => hold(run, count, line, () => seeker.notePlayed());
    play(ticks);
    return { run, seeker, play };
  }

  test('goes back ten seconds at most, however often it is asked', () => {
    const { run, seeker } = practising(900);
    for (let tries = 0; tries < 400; tries++) seeker.rewind(2);
    expect(run.summary()).toEqual(hold(open('shooter:1', { difficulty: 'extreme' }), 300));
  });

  test('undoes the hit that lost the run, and the replay shows only what was kept', () => {
    const { run, seeker, play } = practising(36_000);
    const lost = run.summary();
    seeker.rewind(120);
    const end = play(100, { hold: ['bomb'], move: [1, 0] });
    expect([lost.outcome, end.outcome, watched(replayOf(run)).summary()]).toEqual(['lost', 'playing', end]);
  });
});

test('a save that is taken from a replay is practice', () => {
  const { run, seeker } = viewer();
  seeker.seek(700);
  expect(open({ name: 'save', text: writeSave(run) }).tape?.isPractice).toBe(true);
});

test('a save and a replay still open after the art that they name has been renamed', () => {
  const renamed = (path: string) => {
    const { name, text: written } = content(path.replace('outpost', 'picket'));
    const art = written.replaceAll(/^  (\w[\w-]*):/gm, '  new-$1:').replace('[picket', '[outpost');
    return { name, text: path.startsWith('art/') ? art : written };
  };
  const replayed = openTarget({ name: 'f', text }, DEFAULT_SETUP, renamed);
  while (replayed.replay?.isOver === false) replayed.replay.step();
  const loaded = openTarget({ name: 'f', text: writeSave(original) }, DEFAULT_SETUP, renamed);
  expect([replayed.summary(), loaded.summary()]).toEqual([original.summary(), original.summary()]);
  expect(loaded.world.content).toMatchObject({ stages: [{ scenery: 'outpost' }] });
});

test('a save whose snapshot is from other rules is made again from its tape, exactly', () => {
  expect(open(withoutSnapshot({ name: 'f', text: writeSave(original) })).summary()).toEqual(
    original.summary(),
  );
});

test('a tape keeps sixteen actions, also when it is packed', () => {
  const { world } = open('shooter');
  const tape = new Tape(0);
  const helds = [1 << 7, 1 << 8, 0xffff];
  for (const held of helds) tape.write({ ...world, tick: tape.lastTick + 1 }, [{ ...NO_INPUT, held }]);
  const unpacked = Tape.unpacked('tape', tape.packed(helds.length));
  expect(helds.map((_, tick) => unpacked.read(tick)[0].held)).toEqual(helds);
});
