import { describe, expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { companionStateOf } from '../../../src/game/exile/rules/life/companion.ts';
import type { ContentReader } from '../../../src/game/files/source.ts';
import { openTarget } from '../../../src/game/runner/open.ts';
import type { Run } from '../../../src/game/runner/run.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { SECOND, xOf } from '../../support/cave.ts';
import {
  cave,
  content,
  explorerIn,
  find,
  get,
  hall,
  hold,
  open,
  player,
  put,
  tap,
} from '../../support/game.ts';

const START = 10;

/** A puzzle at the left of a long hall. The player starts at its bell; the switch above them solves it. */
function mill(inside: object[] = [], outside: object[] = [], more = {}) {
  const things = [put('waypoint', 'bell', START, 9.5), put('switch', 'answer', START, 5), ...inside];
  const room = { id: 'mill', at: [0, 0], size: [20, 10], solved: { on: 'answer' }, things, ...more };
  return cave(hall(70, 10), [player(START, 9.5), ...outside], { rooms: [room] });
}

function shoot(run: Run, aim: number[]) {
  tap(run, 'fire', { aim });
  return hold(run, SECOND);
}

const solve = (run: Run) => shoot(run, [0, -1]);

function flyTo(run: Run, x: number) {
  const way = Math.sign(x - run.summary().player.at[0]);
  for (let left = 100; (x - run.summary().player.at[0]) * way > 0; left--) {
    if (left === 0) throw new Error(`The player cannot get to x ${x}`);
    hold(run, 6, { move: [way, 0] });
  }
}

/** To the left of the player, where one shot destroys it. */
const frail = (more = {}) => put('crate', 'frail', 6, 9.6, { toughness: 0.1, ...more });

describe('solving a puzzle', () => {
  test('opens what it names for good, also once its conditions no longer hold', () => {
    const run = mill([], [put('door', 'gate', 30, 9)], { opens: 'gate' });
    expect([hold(run, 5).player.solved, get(run, 'gate').open]).toEqual([[], false]);
    solve(run);
    expect(shoot(run, [0, -1]).player.solved).toEqual(['mill']);
    expect([get(run, 'mill.answer').on, get(run, 'gate').open]).toEqual([false, true]);
  });

  test('takes a smashed brazier for one that is out', () => {
    const brazier = put('brazier', 'fire', 6, 9.65, { burning: true, armour: 0, toughness: 0.01 });
    const run = mill([brazier], [], { solved: { off: 'fire', in: [0, 0, 20, 9] } });
    hold(run, 2 * SECOND, { aim: [-1, 0.04], hold: ['fire'] });
    expect([find(run, 'mill.fire'), hold(run, SECOND, { move: [0, -1] }).player.solved]).toEqual([
      undefined,
      ['mill'],
    ]);
  });

  test('can wait for a mine to stick to one thing, and not to another', () => {
    const things = [put('weight', 'left', START - 2, 9.7), put('weight', 'right', START + 2, 9.7)];
    const room = { id: 'quarry', at: [0, 0], size: [20, 10], solved: { mined: 'right' }, things };
    const solvedBy = (aim: number[]) =>
      shoot(cave(hall(70, 10), [player(START, 9.5, 'mine')], { rooms: [room] }), aim).player.solved;
    expect([solvedBy([-1, 0]), solvedBy([1, 0])]).toEqual([[], ['quarry']]);
  });

  test('brings in what comes after it', () => {
    const run = mill([], [put('crate', 'prize', 25, 9.6, { after: 'mill' })]);
    expect(find(run, 'prize')).toBeUndefined();
    solve(run);
    expect(xOf(run, 'prize')).toBe(25);
  });

  test('removes, reverses or switches off what lasts until it', () => {
    const until = { until: 'mill' };
    const run = mill(
      [],
      [
        put('rubble', 'rubble', 2, 9, until),
        put('lamp', 'lamp', 4, 2, until),
        put('turret', 'turret', 26, 2, until),
        put('sentry', 'sentry', 26, 5, until),
      ],
    );
    solve(run);
    expect([find(run, 'rubble'), get(run, 'lamp').on]).toEqual([undefined, false]);
    flyTo(run, 20);
    expect(hold(run, 4 * SECOND).counts.enemyShotsFired).toBe(0);
    expect(['turret', 'sentry'].map((id) => get(run, id).asleep)).toEqual([true, true]);
  });
});

describe('tidying', () => {
  test('at the bell puts back what was destroyed', () => {
    const run = mill([frail()]);
    shoot(run, [-1, 0]);
    expect(find(run, 'mill.frail')).toBeUndefined();
    tap(run, 'use');
    expect(get(run, 'mill.frail')).toMatchObject({ at: [6, expect.any(Number)], health: 1 });
  });

  test('resets the wiring, which then works as before', () => {
    const run = mill([
      put('switch', 'lever', 6, 9.5, { opens: ['gate', 'flood'] }),
      put('door', 'gate', 18, 9),
      put('flood', 'flood', 2, 9, { size: [2, 2] }),
    ]);
    const state = () => [get(run, 'mill.gate').open, (run.world.levels.get('mill.flood') ?? 0) > 0];
    shoot(run, [-1, 0]);
    expect(state()).toEqual([true, true]);
    tap(run, 'use');
    expect(state()).toEqual([false, false]);
    shoot(run, [-1, 0]);
    expect(state()).toEqual([true, true]);
  });

  test.each(['grab', 'pocket'])('takes back a key after a %s', (action) => {
    const run = mill([put('key', 'key', START + 0.5, 9.8)]);
    const has = () =>
      run.summary().player.carrying !== null || explorerIn(run.world).suit.pockets.some(Boolean);
    tap(run, action);
    expect(has()).toBe(true);
    tap(run, 'use');
    expect([has(), xOf(run, 'mill.key')]).toEqual([false, START + 0.5]);
  });

  test('never takes back a find or Tuppence', () => {
    const run = mill([
      put('find', 'find', START, 9.5, { gives: 'fins' }),
      put('tuppence', 'tuppence', 11, 9.5),
    ]);
    hold(run, 5);
    expect(tap(run, 'use').player.suit).toContain('fins');
    expect([find(run, 'mill.find'), companionStateOf(run.world, explorerIn(run.world))]).toEqual([
      undefined,
      'following',
    ]);
  });

  test('is not rung for from afar, and comes by itself once the player has gone 26 tiles', () => {
    const run = mill([frail()]);
    shoot(run, [-1, 0]);
    flyTo(run, 42);
    tap(run, 'use');
    expect(find(run, 'mill.frail')).toBeUndefined();
    flyTo(run, 47);
    expect(get(run, 'mill.frail').health).toBe(1);
  });

  test('leaves a solved puzzle as it is', () => {
    const run = mill([frail()]);
    shoot(run, [-1, 0]);
    solve(run);
    tap(run, 'use');
    flyTo(run, 47);
    expect(find(run, 'mill.frail')).toBeUndefined();
  });

  test('brings in nothing early, and touches nothing outside the puzzle', () => {
    const run = mill([put('ball', 'prize', 15, 9.7, { after: 'mill' })], [frail()]);
    shoot(run, [-1, 0]);
    tap(run, 'use');
    expect([find(run, 'mill.prize'), find(run, 'frail')]).toEqual([undefined, undefined]);
  });

  test('sends a stray from outside back to where it was written', () => {
    const draught = put('wind', 'draught', 24, 9.5, { size: [12, 1], blows: [-20, 0] });
    const run = mill([], [put('ball', 'stray', 28, 9.7), draught]);
    while (xOf(run, 'stray') > 19 && run.world.tick < 10 * SECOND) hold(run, 1);
    expect(xOf(run, 'stray')).toBeLessThan(20);
    tap(run, 'use');
    expect(xOf(run, 'stray')).toBeCloseTo(28, 0);
  });

  test('goes the same after a save', () => {
    const run = mill([frail(), put('lummox', 'lummox', 2, 9.5)]);
    shoot(run, [-1, 0]);
    const loaded = open({ name: 'save', text: writeSave(run) });
    for (const each of [run, loaded]) flyTo(each, 47);
    expect([loaded.summary(), get(loaded, 'mill.frail').health]).toEqual([run.summary(), 1]);
  });
});

describe('a cave is refused', () => {
  test('if a wire leaves a puzzle', () => {
    const lever = put('switch', 'lever', 6, 9.5, { opens: 'gate' });
    expect(() => mill([lever], [put('door', 'gate', 30, 9)])).toThrow('leaves this puzzle');
  });

  test('if a thing waits for a puzzle that is not there', () => {
    expect(() => mill([], [frail({ after: 'mil' })])).toThrow(
      'there is no puzzle "mil"; did you mean "mill"?',
    );
  });

  test('if it includes a file that is not beside it', () => {
    expect(() => cave(hall(9, 9), [player(2, 2)], { include: ['more.yaml'] })).toThrow(
      '"more.yaml" is missing',
    );
  });
});

test('a file that the campaign includes is placed by its own corner', () => {
  const files: Record<string, object> = {
    'exile/campaign.cave.yaml': {
      cave: 1,
      map: hall(30, 10),
      include: ['east.yaml'],
      things: [player(2, 9.5)],
    },
    'exile/east.yaml': {
      at: [20, 2],
      things: [put('lamp', 'lamp', 1, 1)],
      rooms: [{ id: 'shed', at: [4, 4], size: [3, 3], things: [put('lamp', 'lamp', 1, 1)] }],
    },
  };
  const reader: ContentReader = (path) =>
    path in files ? { name: path, text: JSON.stringify(files[path]) } : content(path);
  const run = openTarget('exile', DEFAULT_SETUP, reader);
  expect(['lamp', 'shed.lamp'].map((id) => get(run, id).at)).toEqual([
    [21, 3],
    [25, 7],
  ]);
});

test.each([
  ['comes back over one who rings, and they are lifted out', true, 2.5],
  ['that stood all along is not passed by ringing', false, 3.57],
])('a grate %s', (_, isBroken, y) => {
  const things = [put('waypoint', 'post', 4, 2.4), put('grate', 'grate', 4, 3, { length: 8, flat: true })];
  const rooms = [{ id: 'room', at: [0, 0], size: [8, 4], solved: { in: [0, 0, 1, 1] }, things }];
  const run = cave(hall(8, 4), [player(4, 3.57)], { rooms });
  for (const thing of run.world.things) if (thing.type === 'grate' && isBroken) thing.health = 0;
  hold(run, 5);
  expect(tap(run, 'use').player.at[1]).toBeCloseTo(y, 0);
});
