import { describe, expect, test } from 'vitest';
import { stateOf } from '../../../src/game/core/mode.ts';
import { progressOf } from '../../../src/game/exile/progress/record.ts';
import { LayoutChange } from '../../../src/game/exile/progress/layout.ts';
import { resume } from '../../../src/game/exile/progress/resume.ts';
import { hurt } from '../../../src/game/exile/rules/things/damage.ts';
import { warp } from '../../../src/game/exile/rules/things/spawn.ts';
import { explorersOf } from '../../../src/game/exile/rules/world.ts';
import { playBack, readInputs } from '../../../src/game/runner/inputs-file.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { cave, complaintAbout, find, get, hall, open, player, put } from '../../support/game.ts';

/** Holds a line of an inputs file for each player. Returns the events. */
function both(run, ticks, first = {}, second = {}) {
  const text = [first, second]
    .map((line, seat) => JSON.stringify({ tick: 0, player: seat + 1, ...line }))
    .join('\n');
  const controller = playBack(readInputs({ name: 'test', text }, run.controls), run.world);
  for (let left = ticks; left > 0 && run.world.outcome === 'playing'; left--) run.step(controller());
  return run.world.events.splice(0);
}

function tapBoth(run, first = {}, second = {}) {
  return [...both(run, 1, first, second), ...both(run, 1)];
}

const GRAB = { hold: 'grab' };
const UP = { move: [0, -1] };
const TO_PARTNER = { hold: 'teleport', slot: 6 };

/** A hall whose floor is at y 12, with the first explorer at x 10 and the second at `x`. */
function pair(things = [], x = 10.9, more = {}, weapons = []) {
  const run = cave(hall(200, 12), [{ ...player(10, 11.5, ...weapons), id: 'me' }, ...things], more);
  both(run, 1, {}, { hold: 'join' });
  const [first, second] = explorersOf(run.world);
  warp(run.world, second, { x, y: 11.5 });
  both(run, 10);
  return { run, first, second };
}

function knockOut({ world }, explorer) {
  for (let blows = 0; blows < 3; blows++) hurt(world, explorer, 70, 'crash');
}

describe('joining and leaving', () => {
  test('the second arrives to the right, with all that has been found and no more health', () => {
    const run = cave(hall(20, 4), [player(5, 3.5), put('find', 'gun', 5, 3.5, { gives: 'flame' })]);
    both(run, 5);
    hurt(run.world, explorersOf(run.world)[0], 40, 'crash');
    expect(run.summary().players).toBeUndefined();
    both(run, 1, {}, { hold: 'join' });
    const { player: first, players } = run.summary();
    expect(players).toEqual([
      first,
      {
        ...first,
        at: [5.9, expect.closeTo(first.at[1], 1)],
        velocity: expect.anything(),
        health: expect.closeTo(0.6),
      },
    ]);
    expect([first.health, first.weapon]).toEqual([expect.closeTo(0.6), 'flame']);
  });

  test('it does not arrive beyond a door', () => {
    const run = cave(hall(20, 2), [player(5, 1.5), put('door', 'door', 5.5, 1)], { players: 2 });
    expect(run.summary().players[1].at[0]).toBeLessThan(5);
  });

  test('one who leaves hands over its pockets and Tuppence, and the world goes back to sleep there', () => {
    const { run, first, second } = pair(
      [put('key', 'key', 150.5, 11.8), put('tuppence', 'pet', 150, 11)],
      150,
    );
    tapBoth(run, {}, { hold: 'pocket' });
    expect([second.suit.pockets[0].id, second.suit.companion > 0]).toEqual(['key', true]);
    both(run, 5, {}, { hold: 'leave' });
    expect([explorersOf(run.world), first.suit.pockets[0].id]).toEqual([[first], 'key']);
    expect(get(run, 'pet').at[0]).toBeLessThan(12);
    expect(run.world.things.filter(({ x }) => x > 100)).toEqual([]);
  });

  test('leaving does not dodge a rescue', () => {
    const { run, second } = pair([], 40);
    knockOut(run, second);
    both(run, 400, {}, { hold: 'leave' });
    expect([explorersOf(run.world).length, run.world.counts.rescues]).toEqual([1, 1]);
  });

  test('a save keeps both, exactly or from its progress alone', () => {
    const { run } = pair([put('key', 'key', 150.5, 11.8)], 150);
    tapBoth(run, { hold: 'remember' }, { hold: 'pocket' });
    expect(stateOf(open({ name: 'save', text: writeSave(run) }).world)).toEqual(stateOf(run.world));
    const { content } = run.world;
    const rebuilt = resume(content, progressOf(run.world, []), new LayoutChange([], content), null);
    expect(
      explorersOf(rebuilt).map(({ x, suit }) => [Math.round(x), suit.marks.length, suit.pockets[0]?.id]),
    ).toEqual([
      [10, 1, undefined],
      [150, 0, 'key'],
    ]);
  });

  test('a cave that needs two keeps both, and is won only by both', () => {
    const run = cave(hall(40, 3), [player(3, 2.5), put('exit', 'out', 30, 2.5)], { players: 2 });
    warp(run.world, explorersOf(run.world)[0], { x: 30, y: 2.5 });
    both(run, 10, {}, { hold: 'leave' });
    expect([run.world.outcome, run.summary().players.length]).toEqual(['playing', 2]);
    tapBoth(run, {}, TO_PARTNER);
    expect(run.world.outcome).toBe('won');
  });

  test('a move for the second player is refused in a cave for one', () => {
    const level = {
      cave: 1,
      map: hall(6, 2),
      things: [player(2, 1.5)],
      solution: [{ player: 2, fly: [4, 1] }],
    };
    expect(complaintAbout(JSON.stringify(level))).toMatch(
      /needs a second explorer; give the cave "players: 2"/,
    );
  });
});

describe('apart', () => {
  test('each follows its own input, and its deeds name it', () => {
    const { run, first, second } = pair([put('crate', 'crate', 150.8, 11.6)], 150);
    expect(both(run, 1, { hold: 'fire' }, GRAB)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ type: 'shot', actor: first.serial }),
        expect.objectContaining({ type: 'grab', actor: second.serial }),
      ]),
    );
    expect(run.summary().players.map(({ carrying }) => carrying)).toEqual([null, 'crate']);
  });

  test('a find is shared, and a turret shoots at the one that it sees', () => {
    const { run, first, second } = pair(
      [put('find', 'gun', 150, 11.5, { gives: 'flame' }), put('turret', 'turret', 156, 11.6)],
      150,
    );
    both(run, 240);
    expect([first, second].map(({ suit, hurtAt }) => [suit.weapons, hurtAt > 0])).toEqual([
      [['blaster', 'flame'], false],
      [['blaster', 'flame'], true],
    ]);
  });

  test('either teleports to the other, with empty hands only', () => {
    const { run, first, second } = pair([put('crate', 'crate', 150.8, 11.6)], 150);
    tapBoth(run, {}, GRAB);
    expect(tapBoth(run, {}, TO_PARTNER)).toContainEqual(expect.objectContaining({ reason: 'hands-full' }));
    tapBoth(run, TO_PARTNER);
    expect([Math.abs(first.x - second.x) < 1.6, Math.round(second.x)]).toEqual([true, 150]);
  });

  test('Tuppence goes to whoever calls', () => {
    const { run, first, second } = pair([put('tuppence', 'pet', 10, 11)], 150);
    tapBoth(run, {}, { hold: 'call' });
    expect([first.suit.companion, second.suit.companion > 0, Math.round(get(run, 'pet').at[0])]).toEqual([
      0,
      true,
      150,
    ]);
  });
});

describe('as bodies', () => {
  test.each([
    ['one', {}, false],
    ['two', GRAB, true],
  ])('a boulder is lifted by %s: %s', (_, help, isLifted) => {
    const { run } = pair([put('boulder', 'rock', 11.2, 11.3)], 12.4);
    tapBoth(run, GRAB, help);
    both(run, 120, { ...UP, hold: 'boost' }, isLifted ? UP : {});
    expect(get(run, 'rock').at[1] < 9).toBe(isLifted);
  });

  test('one who is alone cannot take hold of a boulder at all', () => {
    const run = cave(hall(20, 4), [player(10, 3.5), put('boulder', 'rock', 11.2, 3.3)]);
    tapBoth(run, GRAB);
    expect(run.summary().player.carrying).toBeNull();
  });

  test('one carries the other, who can be thrown or struggle free', () => {
    const { run, first, second } = pair();
    tapBoth(run, GRAB);
    both(run, 60, UP);
    expect(second.y).toBeLessThan(9);
    tapBoth(run, {}, GRAB);
    expect([first.suit.carrying, second.suit.carrying]).toEqual([0, 0]);
    tapBoth(run, GRAB);
    both(run, 20, { aim: [1, 0], hold: 'fire' });
    expect(second.x - first.x).toBeGreaterThan(5);
  });

  test('empty hands catch what the partner throws', () => {
    const { run } = pair([put('ball', 'ball', 10.7, 11.7)], 15);
    tapBoth(run, GRAB);
    both(run, 20, { aim: [1, -0.2] });
    both(run, 1, { hold: 'fire' });
    both(run, 40);
    expect(run.summary().players.map(({ carrying }) => carrying)).toEqual([null, 'ball']);
  });

  test('the tether reels a partner in', () => {
    const { run, first, second } = pair([], 19, {}, ['tether']);
    tapBoth(run, { hold: 'fire' });
    both(run, 70);
    expect(Math.abs(second.x - first.x)).toBeLessThan(2);
  });

  test('they collide, but one who keeps pushing slips past in a tunnel', () => {
    const run = cave(hall(12, 1), [player(3, 0.5)], { players: 2 });
    const [first, second] = explorersOf(run.world);
    both(run, 15, { move: [1, 0] }, { move: [-1, 0] });
    expect(second.x - first.x).toBeGreaterThan(0.5);
    both(run, 60, { move: [1, 0] }, { move: [-1, 0] });
    expect(first.x).toBeGreaterThan(second.x + 1);
  });

  test.each(['blaster', 'flak', 'shell', 'rocket', 'flame', 'slug'])(
    'the %s harms a partner only with friendly fire',
    (weapon) => {
      const healthAfter = (hold) => {
        const { run, second } = pair([put('door', 'wall', 14.6, 11, { armour: 900 })], 14, {}, [weapon]);
        let least = second.health;
        for (let tick = 0; tick < 200; tick++) {
          both(run, 1, { hold: tick < 10 ? ['fire', ...hold] : hold });
          least = Math.min(least, second.health);
        }
        return least;
      };
      expect([healthAfter([]), healthAfter(['harm']) < 100]).toEqual([100, true]);
    },
  );

  test('a blast that does a partner no harm still pushes them', () => {
    const { run, second } = pair([put('door', 'wall', 15, 11, { armour: 900 })], 14.3, {}, ['rocket']);
    tapBoth(run, { hold: 'fire' });
    both(run, 60);
    expect([second.health, second.x < 14.1]).toEqual([100, true]);
  });
});

describe('a suit that fails', () => {
  test('is revived where it lies, but not twice in a row', () => {
    const { run, second } = pair([], 40);
    knockOut(run, second);
    both(run, 200);
    tapBoth(run, TO_PARTNER);
    both(run, 60);
    expect([second.health, Math.round(second.x), run.world.counts.rescues]).toEqual([50, 40, 0]);
    both(run, 160);
    knockOut(run, second);
    both(run, 60);
    expect([second.health, run.world.counts.rescues]).toEqual([100, 1]);
  });

  test.each([
    ['after six seconds', 350, 20, {}],
    ['at once, if it asks', 60, 2, { hold: 'teleport' }],
  ])('is rescued %s', (_, before, more, line) => {
    const { run, second } = pair([], 40);
    knockOut(run, second);
    both(run, before);
    expect(second.health).toBe(0);
    both(run, more, {}, line);
    expect([second.health, second.x < 12]).toEqual([100, true]);
  });

  test('two that are both down are rescued together', () => {
    const { run, first, second } = pair([], 40);
    knockOut(run, second);
    both(run, 100);
    knockOut(run, first);
    both(run, 50);
    expect([first.suit.rescuedAt, run.world.counts.rescues]).toEqual([second.suit.rescuedAt, 2]);
  });
});

describe('a puzzle', () => {
  const things = [put('bell', 'bell', 1, 11.5), put('crate', 'crate', 20, 2), put('switch', 'switch', 29, 1)];
  const rooms = [{ id: 'room', at: [100, 0], size: [30, 12], things, solved: { on: 'switch' } }];
  const isPutBack = (run) => get(run, 'room.crate').at[1] < 3;

  test('is not put back while the partner is in it, by distance or by the bell', () => {
    const { run, first, second } = pair([], 115, { rooms });
    both(run, 120);
    warp(run.world, first, { x: 101, y: 11.5 });
    expect(tapBoth(run, { hold: 'use' })).toContainEqual(
      expect.objectContaining({ reason: 'partner-inside' }),
    );
    expect(isPutBack(run)).toBe(false);
    tapBoth(run, {}, TO_PARTNER);
    tapBoth(run, { hold: 'use' });
    expect([isPutBack(run), explorersOf(run.world)]).toEqual([true, [first, second]]);
  });
});

describe('a scene', () => {
  function sceneAt150(last = {}) {
    const beats = [
      { thing: 'me', to: [3, 8], seconds: 2 },
      { says: 'There.', seconds: 1, ...last },
    ];
    return {
      rooms: [{ id: 'act', at: [145, 0], size: [10, 12], solved: { in: [0, 0, 10, 12] }, scene: { beats } }],
    };
  }

  test('is acted by whoever is there, while the other plays on and cannot skip it', () => {
    const { run, first, second } = pair([], 150, sceneAt150());
    both(run, 120, { move: [1, 0], hold: 'use' }, { move: [1, 0] });
    expect([run.world.solved, first.x > 20, Math.round(second.x), Math.round(second.y)]).toEqual([
      [],
      true,
      148,
      8,
    ]);
  });

  test('sends for the other if it takes the marks', () => {
    const { run, first } = pair([], 150, sceneAt150({ forgets: true }));
    both(run, 200);
    expect([run.world.solved, Math.abs(first.x - 148) < 2]).toEqual([['act'], true]);
  });

  test('waits for the first, if the second leaves in the middle of it', () => {
    const { run, first } = pair([], 150, sceneAt150());
    both(run, 300, {}, { hold: 'leave' });
    expect([run.world.solved, Math.round(first.x)]).toEqual([[], 10]);
  });
});

describe('a boss', () => {
  function fight(x) {
    const attacks = [{ does: 'volley', warning: 0.5, rest: 0.5 }];
    const room = {
      id: 'only',
      at: [0, 0],
      size: [50, 12],
      fight: { boss: 'queen', attacks, speed: 0, blows: 2 },
      solved: { gone: 'queen' },
    };
    const fighters = pair([put('queen', 'queen', 25, 5, { title: 'Queen' })], x, {
      rooms: [room],
      gravity: 0,
    });
    for (const each of [fighters.first, fighters.second]) warp(fighters.run.world, each, { x: each.x, y: 6 });
    both(fighters.run, 130, { assists: 'no-damage' }, { assists: 'no-damage' });
    return { ...fighters, queen: fighters.run.world.things.find(({ boss }) => boss) };
  }

  test.each([
    ['far away', 150, 1 / 2],
    ['in the arena', 40, 2 / 3],
  ])('takes one more blow only from two: the partner is %s', (_, x, left) => {
    const { run, queen } = fight(x);
    hurt(run.world, queen, 500, 'blast');
    expect(find(run, 'queen').health).toBeCloseTo(left, 3);
  });

  test('aims at each in turn', () => {
    const { run, queen } = fight(40);
    const sides = [];
    for (let tick = 0; tick < 900; tick++) {
      const events = both(run, 1, { assists: 'no-damage' }, { assists: 'no-damage' });
      if (events.some(({ type }) => type === 'attack')) sides.push(Math.sign(queen.boss.target.x - 25));
    }
    expect(sides.slice(1, 4)).toEqual([-sides[0], sides[0], -sides[0]]);
  });

  test('starts its phase again only when both have failed', () => {
    const { run, first, second, queen } = fight(40);
    hurt(run.world, queen, 500, 'blast');
    both(run, 1);
    knockOut(run, second);
    both(run, 2, {}, { hold: 'teleport' });
    expect([run.world.counts.rescues, queen.health < queen.fullHealth]).toEqual([1, true]);
    both(run, 160, { assists: 'no-damage' }, { assists: 'no-damage' });
    both(run, 1);
    for (const each of [first, second]) knockOut(run, each);
    both(run, 50);
    expect(queen.health).toBe(queen.fullHealth);
  });
});

test('a pilot that is stuck says where, on which move and why', () => {
  const things = [player(2, 1.5), put('door', 'door', 6, 1, { armour: 300 }), put('exit', 'out', 10, 1.5)];
  const run = cave(hall(12, 2), things, { solution: [{ fly: [3, 1] }, { fly: [10, 1] }] });
  const pilot = run.pilot('expert');
  playOn(run, pilot, 3600);
  expect(pilot.setback()).toMatch(/^at \[\d\.\d, \d\.\d\] on tick \d+, on move 2 of .*: \w+/);
});
