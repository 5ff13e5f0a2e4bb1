import { describe, expect, test } from 'vitest';
import { hurt } from '../../../src/game/exile/rules/things/damage.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { lineInScene } from '../../../src/renderer/exile/hud/speech.ts';
import { cave, explorerIn, find, get, hall, hold, open, player, put, tap } from '../../support/game.ts';

const BEATS = [
  { thing: 'marsh', to: [6, 4.57], seconds: 2 },
  { thing: 'me', to: [4, 3], seconds: 1, meanwhile: true },
  { who: 'marsh', says: 'It is damp in here.', seconds: 2, removes: 'pell', forgets: true },
];

function visit(scene = {}) {
  const things = [
    { ...player(2, 4.5), id: 'me' },
    put('actor', 'marsh', 12, 4.57, { look: 'marsh' }),
    put('crew', 'pell', 3, 4.57, { title: 'Pell', text: 'Hello' }),
  ];
  const room = {
    id: 'visit',
    at: [0, 0],
    size: [14, 6],
    solved: { in: [0, 0, 14, 6] },
    scene: { beats: BEATS, ...scene },
  };
  const run = cave(hall(40, 6), things, { rooms: [room] });
  tap(run, 'remember');
  return run;
}

const outcomeOf = (run) => ({
  solved: run.world.solved,
  journal: run.world.journal,
  marks: explorerIn(run.world).suit.marks.length,
  pell: find(run, 'pell'),
  marsh: get(run, 'marsh').at.map(Math.round),
  me: Math.round(run.summary().player.at[0]),
});
const ENDED = { solved: ['visit'], journal: ['pell'], marks: 0, pell: undefined, marsh: [6, 5], me: 4 };

describe('a scene that holds the player', () => {
  test('takes no input, lets no harm be done, and keeps the crew until its beat', () => {
    const run = visit();
    hurt(run.world, explorerIn(run.world), 50, 'crash');
    const { player: after, counts } = hold(run, 150, { move: [-1, 0], hold: ['fire'] });
    expect([after.at, after.health, counts.shotsFired]).toEqual([
      [expect.closeTo(4, 1), expect.closeTo(3, 1)],
      1,
      0,
    ]);
    expect([lineInScene(run.world), get(run, 'pell').type]).toMatchObject([
      { from: 'Marsh', who: 'marsh' },
      'crew',
    ]);
  });

  test('ends as its beats say', () => {
    const run = visit();
    hold(run, 245);
    expect(outcomeOf(run)).toEqual(ENDED);
  });

  test.each([1, 59, 121, 238])('ends the same when it is skipped after %d ticks', (ticks) => {
    const run = visit();
    hold(run, ticks);
    tap(run, 'use');
    expect(outcomeOf(run)).toEqual(ENDED);
  });

  test.each([1, 59, 121, 238])('goes on exactly from a save after %d ticks', (ticks) => {
    const run = visit();
    hold(run, ticks);
    const loaded = open({ name: 'save', text: writeSave(run) });
    expect(hold(loaded, 300)).toEqual(hold(run, 300));
  });
});

test('a rescue is not acted out for one who has already gone', () => {
  const run = visit();
  run.world.things.find(({ id }) => id === 'pell').health = 0;
  hold(run, 3);
  expect(run.world.solved).toEqual(['visit']);
});

test('a scene that does not hold is dropped when the player leaves, and is played again on their return', () => {
  const run = visit({ holds: false, beats: [{ says: 'Wait!', seconds: 5 }] });
  hold(run, 220, { move: [1, 0] });
  expect([run.world.scene, run.world.solved]).toEqual([null, []]);
  hold(run, 700, { move: [-1, 0] });
  expect(run.world.solved).toEqual(['visit']);
});

test('an exit gives its ending to the summary', () => {
  const run = cave(hall(8, 5), [player(2, 3.5), put('exit', 'out', 4, 3.5, { ending: 'home' })]);
  expect([run.summary().ending, hold(run, 90, { move: [1, 0] }).ending]).toEqual([undefined, 'home']);
});

function quaking() {
  const room = (id, left) => ({ id, at: [left, 0], size: [4, 9], solved: { in: [0, 0, 4, 9] } });
  return cave(`${'#'.repeat(40)}\n${'#'.repeat(40)}\n${hall(40, 7)}`, [player(3, 8.5)], {
    rooms: [room('start', 0), room('end', 36)],
    quake: { after: 'start', until: 'end' },
  });
}

test.each([1, 50, 90, 150])('a quake goes on exactly from a save after %d ticks', (ticks) => {
  const run = quaking();
  hold(run, ticks, { move: [1, 0] });
  const loaded = open({ name: 'save', text: writeSave(run) });
  expect(hold(loaded, 200, { move: [1, 0] })).toEqual(hold(run, 200, { move: [1, 0] }));
});

test('in a quake stones shiver before they fall, and it stops with its last puzzle', () => {
  const run = quaking();
  const stones = () => run.world.things.filter(({ type }) => type === 'dripstone');
  hold(run, 50, { move: [1, 0] });
  expect(stones().map(({ vy }) => vy)).toEqual([0]);
  hold(run, 40, { move: [1, 0] });
  expect(stones()[0].vy).toBeGreaterThan(0);
  hold(run, 900, { move: [1, 0] });
  expect([run.world.solved, stones()]).toEqual([['start', 'end'], []]);
});

test('after a scene that takes the marks, a teleport cannot lead back to before it', () => {
  const run = visit();
  hold(run, 5 * 60);
  hold(run, 60, { move: [1, 0] });
  tap(run, 'teleport');
  expect(run.summary().player.at[0]).toBeCloseTo(4, 0);
});
