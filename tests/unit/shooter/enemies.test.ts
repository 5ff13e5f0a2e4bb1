import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { hold, stage } from '../../support/game.ts';
import { callAt, enemyShots, holdUntil, kindsIn } from '../../support/shooter.ts';

const FIRE = { hold: ['fire'] };

function lone(x: number, y: number, fields: object, lines: object[] = []) {
  return stage([callAt('probe', x, y)], {
    scroll: 60,
    enemies: { probe: { routine: 'act', health: 500, ...fields }, chip: {} },
    routines: { act: lines },
  });
}

describe('parts', () => {
  /** At an `x` of 360 the hull is in the ship's line of fire, and at 260 its right pod is. */
  function carrier(x: number, { hull = {}, pod = {}, mount = {}, routines = {} } = {}) {
    const parts = [{ enemy: 'pod', at: [100, 0], mirror: 'both', ...mount }];
    return stage([callAt('carrier', x, 300)], {
      enemies: { carrier: { routine: 'act', health: 100, parts, ...hull }, pod: { health: 20, ...pod } },
      routines: { act: [], calm: [], shoot: [{ fire: 'gun' }], ...routines },
    });
  }

  test('ride on their hull', () => {
    const run = carrier(260, { routines: { act: [{ speed: 100, heading: 0 }] } });
    expect(hold(run, 60).things.map(({ at }) => at)).toEqual([
      [360, 300],
      [460, 300],
      [260, 300],
    ]);
  });

  test('orbit it', () => {
    const run = carrier(360, { mount: { mirror: false, orbit: 90 } });
    expect(hold(run, 60).things[1].at).toEqual([expect.closeTo(360, 1), expect.closeTo(400, 1)]);
  });

  test('cost the hull half of their own health when they are shot off', () => {
    const run = carrier(260);
    expect(hold(run, 120, FIRE).things).toMatchObject([
      { type: 'carrier', health: 0.9 },
      { type: 'pod', at: [160, 300], health: 1 },
    ]);
  });

  test('go with the hull, for no score of their own', () => {
    const run = carrier(360, { hull: { health: 1, score: 700, gems: 0 } });
    expect(hold(run, 60, FIRE)).toMatchObject({ things: [], score: 700, counts: { kills: 1 } });
  });

  test('are counted by a routine', () => {
    const run = carrier(260, {
      hull: { weapons: { gun: { aim: 180 } } },
      routines: {
        act: [
          { if: 'parts < 2', goto: 'shoot' },
          { wait: 0.1, goto: 'act' },
        ],
      },
    });
    expect(hold(run, 60).counts.enemyShotsFired).toBe(0);
    expect(hold(run, 120, FIRE).counts.enemyShotsFired).toBe(1);
  });

  test('start their next routine with the next phase of the hull', () => {
    const run = carrier(360, {
      hull: { phases: [{ below: 0.9, routine: 'calm' }] },
      pod: { routine: ['calm', 'shoot'], weapons: { gun: { aim: -90 } } },
    });
    expect(hold(run, 60).counts.enemyShotsFired).toBe(0);
    expect(hold(run, 90, FIRE).counts.enemyShotsFired).toBe(2);
  });

  test.each([
    [true, ['carrier', 'pod', 'pod']],
    [false, ['carrier', 'pod']],
  ])('with a phase whose regrows is %s, leave %j', (regrows, kinds) => {
    const run = carrier(260, { hull: { phases: [{ below: 0.95, routine: 'calm', regrows }] } });
    holdUntil(run, () => run.world.counts.kills === 1, FIRE);
    expect(kindsIn(run)).toEqual(kinds);
  });
});

test('a boss that changes phase clears the air, and takes no harm for a moment', () => {
  const run = stage([callAt('chief', 360, 300)], {
    enemies: {
      chief: {
        boss: 'Chief',
        health: 100,
        routine: 'shoot',
        weapons: { gun: { aim: 0, speed: 10 } },
        phases: [{ below: 0.9, routine: 'calm' }],
      },
    },
    routines: { shoot: [{ fire: 'gun' }], calm: [] },
  });
  hold(run, 5);
  expect(enemyShots(run)).toHaveLength(1);
  const [{ health }] = holdUntil(run, () => run.world.enemies[0].phase === 1, FIRE).things;
  expect(enemyShots(run)).toEqual([]);
  expect(hold(run, 60, FIRE).things[0].health).toBe(health);
  expect(hold(run, 30, FIRE).things[0].health).toBeLessThan(health);
});

test('a destroyed enemy bursts into shots, and spills other enemies', () => {
  const run = lone(360, 300, {
    health: 1,
    weapons: { ring: { count: 8, spread: 360 } },
    burst: 'ring',
    spill: { enemy: 'chip', from: [100, 0], mirror: 'both' },
  });
  holdUntil(run, () => run.world.counts.kills === 1, FIRE);
  expect(hold(run, 1)).toMatchObject({
    counts: { enemyShotsFired: 8 },
    things: [
      { type: 'chip', at: [460, 300] },
      { type: 'chip', at: [260, 300] },
    ],
  });
});

describe('bodies', () => {
  test.each([
    ['air', 0, true],
    ['air', 80, false],
    ['wall', 80, true],
    ['ground', 0, false],
  ])('whether a wide %s body, %i px aside, hurts the ship: %s', (body, aside, hurts) => {
    const run = lone(360 + aside, 830, { body, size: [200, 200] });
    expect(hold(run, 20).player.health < 1).toBe(hurts);
  });

  test.each([
    ['air', 100],
    ['wall', 160],
    ['ground', 160],
  ])('after a second of scenery, a still %s body is at y %i', (body, y) => {
    expect(hold(lone(100, 100, { body }), 60).things[0].at).toEqual([100, y]);
  });

  test('a row leaves a gap for each dot', () => {
    const run = stage([{ time: 0, call: { row: 'block . . block' } }], { enemies: { block: {} } });
    expect(hold(run, 1).things.map(({ at }) => at[0])).toEqual([90, 630]);
  });

  test.each([
    ['kestrel', false],
    ['shrike', true],
  ])('armour takes no harm; whether the focused %s shoots through it: %s', (ship, pierces) => {
    const run = stage(
      [callAt('screen', 360, 500), callAt('probe', 360, 200)],
      { enemies: { screen: { armoured: true, size: [200, 40] }, probe: { health: 500 } } },
      { ships: [ship] },
    );
    const [screen, probe] = hold(run, 60, { hold: ['fire', 'focus'] }).things;
    expect([screen.health, probe.health < 1]).toEqual([1, pierces]);
  });
});

describe('flight', () => {
  test('a path is flown point by point, and on from the last', () => {
    const points = [
      { x: 500, y: 100 },
      { x: 500, y: 400 },
      { x: 200, y: 400 },
    ];
    const run = lone(100, 100, {}, [{ speed: 200, path: points.map(({ x, y }) => [x, y]) }]);
    hold(run, 1);
    for (const point of points) holdUntil(run, () => distance(run.world.enemies[0], point) < 40);
    expect(hold(run, 30).things[0].at[0]).toBeLessThan(200);
    expect(hold(run, 120).things).toEqual([]);
  });

  test('a charge stands still while it warns, and keeps to the heading that it showed', () => {
    const run = lone(360, 200, {}, [{ speed: 0, heading: 'ship', warn: 1 }, { speed: 400 }]);
    hold(run, 1);
    expect(hold(run, 55, { move: [1, 0] }).things[0].at).toEqual([360, 200]);
    expect(hold(run, 45).things[0].velocity).toEqual([0, 400]);
  });
});

describe('a pull', () => {
  test('drags the ship towards the enemy, but never onto it', () => {
    const run = lone(360, 300, {}, [{ pull: 120 }]);
    expect(hold(run, 30).player.velocity).toEqual([0, -120]);
    expect(hold(run, 600).player).toMatchObject({ at: [360, expect.closeTo(450, 0)], health: 1 });
  });

  test('ends with the enemy', () => {
    const run = lone(360, 300, { health: 1 }, [{ pull: 120 }]);
    expect(hold(run, 60, FIRE).player.velocity).toEqual([0, 0]);
  });

  test('of many enemies together can be flown against by the slowest ship, focused', () => {
    const run = stage(
      [callAt('magnet', 360, 200, { count: 5 })],
      { enemies: { magnet: { routine: 'drag' } }, routines: { drag: [{ pull: 200 }] } },
      { ships: ['petrel'] },
    );
    expect(hold(run, 30).player.velocity).toEqual([0, -200]);
    expect(hold(run, 10, { move: [0, 1], hold: ['focus'] }).player.velocity[1]).toBeGreaterThan(0);
  });
});
