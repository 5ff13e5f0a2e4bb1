import { describe, expect, test } from 'vitest';
import { complaintAbout, hold, stage } from '../../support/game.ts';
import { callAt, enemyShots, type StageRun } from '../../support/shooter.ts';

/** The gunner is straight above the ship. */
function firing(weapons: object, lines: object[], ticks: number, routines: object = {}) {
  const run = stage([callAt('gunner', 360, 300)], {
    enemies: { gunner: { routine: 'main', weapons } },
    routines: { main: lines, ...routines },
  });
  hold(run, ticks);
  return run;
}

const headings = (run: StageRun) =>
  enemyShots(run).map(({ vx, vy }) => Math.round((Math.atan2(vy, vx) * 180) / Math.PI));
const speeds = (run: StageRun) => enemyShots(run).map(({ vx, vy }) => Math.round(Math.hypot(vx, vy)));

test('a range gives each shot a speed of its own', () => {
  const all = speeds(firing({ gun: { speed: '100..200', count: 40, spread: 90 } }, [{ fire: 'gun' }], 1));
  expect([Math.min(...all) >= 100, Math.max(...all) <= 200, new Set(all).size > 20]).toEqual([
    true,
    true,
    true,
  ]);
});

test.each([
  ['wait', {}, [{ repeat: 30, fire: 'gun', wait: '0.1..0.3' }]],
  ['every', { every: '0.1..0.3' }, [{ auto: 'gun' }]],
])('a range for `%s` varies the time between volleys', (_, gun, lines) => {
  const ages = enemyShots(firing({ gun: { speed: 60, ...gun } }, lines, 240)).map(({ y }) => Math.round(y));
  const gaps = ages.slice(1).map((age, index) => ages[index] - age);
  expect([Math.min(...gaps) >= 6, Math.max(...gaps) <= 18, new Set(gaps).size > 4]).toEqual([
    true,
    true,
    true,
  ]);
});

test('an offset is added to the aim', () => {
  expect(headings(firing({ gun: { offset: 25 } }, [{ fire: 'gun' }], 1))).toEqual([115]);
});

test('a held aim is one random angle for every volley and weapon, and jitter is one for each shot', () => {
  const weapons = { a: { aim: 'held' }, b: { aim: 'held', offset: 10 }, c: { jitter: 20, count: 9 } };
  const [a, b, ...later] = headings(
    firing(weapons, [{ aim: '20..160' }, { repeat: 2, fire: ['a', 'b'], wait: 0.1 }], 10),
  );
  expect([b - a, later]).toEqual([10, [a, b]]);
  expect(a).not.toBe(90);
  expect(new Set(headings(firing(weapons, [{ fire: 'c' }], 1))).size).toBeGreaterThan(5);
});

test('a shot fires as it flies', () => {
  const weapons = {
    gun: { speed: 60, sheds: { fire: 'drop', every: 0.5 } },
    drop: { aim: 'along', offset: -90, speed: 30 },
  };
  expect(headings(firing(weapons, [{ fire: 'gun' }], 100))).toEqual([90, 0, 0, 0]);
});

test('a shot splits into several weapons', () => {
  const weapons = {
    gun: { split: { into: ['east', 'west'], after: 0.2 } },
    east: { aim: 0 },
    west: { aim: 170 },
  };
  expect(headings(firing(weapons, [{ fire: 'gun' }], 20))).toEqual([0, 170]);
});

test('timed turns begin and end when they say', () => {
  const gun = {
    aim: 0,
    speed: 5,
    turns: [
      { after: 1, over: 1, by: -40 },
      { after: 3, to: 170 },
      { after: 4, over: 0.5, to: 'ship' },
    ],
  };
  expect(
    [60, 90, 170, 190, 280].flatMap((ticks) => headings(firing({ gun }, [{ fire: 'gun' }], ticks))),
  ).toEqual([0, -20, -40, 170, 91]);
});

describe('a routine with parameters', () => {
  const volleys = { takes: ['weapon', 'times'], steps: [{ repeat: '$times', fire: '$Weapon', wait: 0.05 }] };

  test('runs in place with its values, also from another, and then the caller goes on', () => {
    const twice = {
      takes: 'shot',
      steps: [{ repeat: 2, run: 'volleys', with: { weapon: '$shot', times: [9, 2, 9, 9] } }],
    };
    const lines = [
      { run: 'volleys', with: { weapon: 'a', times: 1 } },
      { run: 'twice', with: { shot: 'b' } },
      { fire: 'a' },
    ];
    expect(headings(firing({ a: { aim: 10 }, b: { aim: 20 } }, lines, 30, { volleys, twice }))).toEqual([
      10, 20, 20, 20, 20, 10,
    ]);
  });

  const bomb = {
    takes: 'x',
    steps: Array.from({ length: 99 }, () => ({ run: 'bomb', with: { x: ['$x', '$x'] } })),
  };
  test.each([
    [{ run: 'voleys' }, /no routine with parameters "voleys"; did you mean "volleys"/],
    [{ run: 'volleys', with: { weapon: 'gun' } }, /"volleys" needs "times"/],
    [{ run: 'volleys', with: { weapon: 'gun', time: 2 } }, /no parameter "time"; did you mean "times"/],
    [
      { run: 'volleys', with: { weapon: 'gun', times: 'lots' } },
      /in "volleys", "repeat" should be a whole number/,
    ],
    [{ with: { times: 1 } }, /"with" needs a "run"/],
    [{ run: 'bomb', with: { x: 1 } }, /limit of/],
    [{ wait: '1..soon' }, /"wait" should be a number/],
  ])('%j is refused, with its cause', (line, message) => {
    expect(
      complaintAbout(JSON.stringify({ stage: 1, timeline: [], routines: { volleys, bomb, main: [line] } })),
    ).toMatch(message);
  });
});
