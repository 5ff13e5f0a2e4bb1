import { describe, expect, test } from 'vitest';
import { thingById } from '../../../src/game/exile/rules/conditions.ts';
import { AMMO } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { newCampaign, truePuzzles } from '../../../tools/campaign/trials.ts';
import {
  cave,
  complaintAbout,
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

const room = (id, more) => ({ id, at: [0, 0], size: [20, 3], solved: { in: [18, 0, 2, 3] }, ...more });

test('a bell puts its puzzle back, and is no place to return to', () => {
  const things = [put('bell', 'post', 4, 2.5), put('crate', 'crate', 9, 2.6)];
  const run = cave(hall(20, 3), [player(2, 2.5, 'rocket')], { rooms: [room('room', { things })] });
  hold(run, 90, { aim: [1, 0], hold: ['fire'] });
  expect(find(run, 'room.crate')).toBeUndefined();
  hold(run, 20, { move: [1, 0] });
  tap(run, 'use');
  expect([get(run, 'room.crate').health, explorerIn(run.world).suit.home.x]).toEqual([1, 2]);
});

test('breaking what is `forced` solves the puzzle', () => {
  const solvedWith = (more) => {
    const things = [put('door', 'door', 9, 1.5, { length: 3, armour: 0, toughness: 0.1 })];
    const run = cave(hall(20, 3), [player(2, 2.5, 'rocket')], { rooms: [room('room', { things, ...more })] });
    return hold(run, 200, { aim: [1, 0], hold: ['fire'] }).player.solved;
  };
  expect([solvedWith({ forced: 'door' }), solvedWith({})]).toEqual([['room'], []]);
});

test('a grade raises a door, but not one with an armour of its own, nor a crate', () => {
  const things = [
    put('door', 'plain', 5, 2),
    put('door', 'own', 9, 2, { armour: 3 }),
    put('crate', 'crate', 12, 2.6),
  ];
  const strengths = (more) => {
    const { world } = cave(hall(20, 3), [player(2, 2.5), ...things], more);
    return things.map(({ id }) => [thingById(world, id).armour, thingById(world, id).fullHealth]);
  };
  const [, own, crate] = strengths({});
  expect(strengths({ grade: { armour: 70, health: 900 } })).toEqual([[70, 900], [3, own[1]], crate]);
});

describe('routes', () => {
  const rooms = ['a', 'b', 'c'].map((id, index) => ({
    id,
    at: [6 * index + 3, 0],
    size: [3, 3],
    things: [put('switch', 'switch', 1.5, 0.3)],
    solved: { on: 'switch' },
    solution: [{ shoot: 'switch', from: [1.5, 2.4], until: { on: 'switch' } }],
    answers: { bump: [{ push: [1.5, 0], until: { on: 'switch' } }] },
  }));
  const played = (route) => {
    const run = cave(hall(22, 3), [player(1, 2.5)], { rooms, routes: { other: ['c', 'a..b'] } });
    playOn(run, run.pilot('expert', route), 1500);
    const { player: explorer, counts } = run.summary();
    return [explorer.solved.join(''), counts.shotsFired > 0];
  };

  test('main is the written order, and another takes its own order and the other answers', () => {
    expect([played('main'), played('other')]).toEqual([
      ['abc', true],
      ['cab', false],
    ]);
  });

  test('one that names no puzzle is refused', () => {
    const text = JSON.stringify({
      cave: 1,
      map: hall(22, 3),
      things: [player(1, 2.5)],
      rooms,
      routes: { main: ['a..d'] },
    });
    expect(complaintAbout(text)).toMatch(/puzzle.*"d"/);
  });
});

describe('a timed course', () => {
  const course = () =>
    cave(hall(40, 2), [
      player(3, 1.5),
      put('flag', 'start', 3, 1.5, { to: 'end', par: 5 }),
      put('flag', 'end', 25, 1.5),
    ]);
  function lap(run, thrust) {
    hold(run, 400, { move: [thrust, 0] });
    hold(run, 400, { move: [-1, 0] });
    return run.world.bestTimes.get('start');
  }

  test('keeps the best time, also in a save', () => {
    const run = course();
    const [slow, fast, slowAgain] = [0.7, 1, 0.7].map((thrust) => lap(run, thrust));
    expect([fast < slow, slowAgain]).toEqual([true, fast]);
    expect(open({ name: 'save', text: writeSave(run) }).world.bestTimes.get('start')).toBe(fast);
  });

  test('is not won by a teleport', () => {
    const run = course();
    explorerIn(run.world).suit.marks.push({ x: 25, y: 1.5, madeAt: 1 });
    hold(run, 60, { move: [1, 0] });
    expect([tap(run, 'teleport').player.at[0], run.world.bestTimes.size]).toEqual([expect.closeTo(25, 0), 0]);
  });
});

describe('the campaign', () => {
  const { content } = newCampaign();
  const specs = [...content.things.values()];
  const count = (wanted) => specs.filter(({ type }) => type === wanted).length;

  test('has few plates and waypoints, and many obstacles, some with three answers', () => {
    const puzzles = truePuzzles(content);
    expect(count('plate')).toBeLessThanOrEqual(30);
    expect(count('waypoint')).toBeLessThanOrEqual(45);
    expect(puzzles.length).toBeGreaterThanOrEqual(55);
    expect(puzzles.filter(({ answers }) => answers.size >= 2).length).toBeGreaterThanOrEqual(12);
  });

  test('has no door that is proof against a mine when it is frozen', () => {
    const proof = specs.filter(({ type, armour }) => type === 'door' && armour / 4 >= AMMO.mine.blast.damage);
    expect(proof.map(({ id }) => id)).toEqual([]);
  });

  test('has wildlife that differs with the seed', () => {
    const [first, second] = [1, 2].map((seed) =>
      hold(open('exile', { seed }), 300).things.filter(({ mood }) => mood),
    );
    expect(first).not.toEqual(second);
  });
});
