import { describe, expect, test } from 'vitest';
import { thingById } from '../../../src/game/exile/rules/conditions.ts';
import { SECOND, xOf, yOf } from '../../support/cave.ts';
import { cave, complaintAbout, find, get, hall, hold, player, put, tap } from '../../support/game.ts';

/** A hall whose floor is at y 14, in which loose things turn. */
function scene(things: { type: string }[], map = hall(32, 14)) {
  const hasPlayer = things.some(({ type }) => type === 'player');
  return cave(map, hasPlayer ? things : [player(31, 13.5), ...things], { turns: true });
}

function watch(seconds: number, things: { type: string }[], map?: string) {
  const run = scene(things, map);
  hold(run, seconds * SECOND);
  return run;
}

type Scene = ReturnType<typeof scene>;
const angleOf = (run: Scene, id: string) => get(run, id).angle;

/** The most that a measure of a thing changes over some seconds. */
function wobble(run: Scene, seconds: number, measure: () => number) {
  const values: number[] = [];
  hold(run, seconds * SECOND, {}, () => values.push(measure()));
  return Math.max(...values) - Math.min(...values);
}

describe('a body that turns', () => {
  test('is only what asks to, and never the explorer or a creature', () => {
    const things = [
      put('crate', 'plain', 3, 13),
      put('crate', 'exempt', 5, 13, { turns: false }),
      put('lummox', 'ox', 9, 13),
    ];
    expect(['plain', 'exempt', 'ox'].map((id) => angleOf(watch(0, things), id))).toEqual([
      0,
      undefined,
      undefined,
    ]);
    expect(get(cave(hall(9, 9), [player(8, 8), put('crate', 'plain', 3, 8)]), 'plain').angle).toBeUndefined();
  });

  test('spins clockwise, in degrees a second, from its angle', () => {
    const run = watch(0.5, [put('plank', 'beam', 10, 4, { angle: 10, spin: 90 })]);
    expect(angleOf(run, 'beam')).toBeCloseTo(54, 0);
  });

  test('falls from a corner onto a face', () => {
    const run = watch(3, [put('crate', 'crate', 10, 11, { angle: 30 })]);
    expect([Math.abs(angleOf(run, 'crate')) % 90, yOf(run, 'crate')]).toEqual([
      expect.closeTo(0, 0),
      expect.closeTo(13.645, 2),
    ]);
  });

  test('tips off a ledge once its middle is past the edge', () => {
    const map = `${hall(32, 10)}\n${hall(32, 4).replaceAll(/^.{8}/gm, '########')}`;
    const restingAt = (x: number) =>
      yOf(watch(3, [put('plank', 'plank', x, 9.8, { size: [3, 0.3] })], map), 'plank');
    expect([restingAt(7.9) < 10, restingAt(8.2) > 12]).toEqual([true, true]);
  });

  test('rolls without slipping, and comes to rest', () => {
    const run = watch(2, [put('boulder', 'rock', 3, 13.25, { velocity: [3, 0] })]);
    const rock = thingById(run.world, 'rock');
    expect(rock.turn.spin * 0.7).toBeCloseTo(rock.vx, 2);
    expect(rock.vx).toBeGreaterThan(1.4);
    hold(run, 15 * SECOND);
    expect(Math.abs(rock.vx)).toBeLessThan(0.001);
  });

  test('is spun by a shot that strikes its end, and missed by one that passes beside it', () => {
    const beam = (angle: number) => [
      player(4, 13.5),
      put('plank', 'beam', 9, 12.2, { size: [3, 0.3], angle }),
      put('hinge', 'pin', 9, 12.2, { holds: 'beam' }),
    ];
    const spinAfterShot = (angle: number) => {
      const run = scene(beam(angle));
      tap(run, 'fire', { aim: [1, 0] });
      hold(run, 20);
      return thingById(run.world, 'beam').turn.spin;
    };
    expect(spinAfterShot(90)).toBeLessThan(-1);
    expect(spinAfterShot(40)).toBeCloseTo(0);
  });

  test('floats level, and heels under a load', () => {
    const raft = put('plank', 'raft', 10, 9.9, { size: [4, 0.4], kg: 120, angle: 20 });
    expect(angleOf(watch(8, [raft], hall(32, 14, 4)), 'raft')).toBeCloseTo(0, 0);
    const loaded = watch(8, [{ ...raft, angle: 0 }, put('crate', 'cargo', 11, 9.3)], hall(32, 14, 4));
    expect(angleOf(loaded, 'raft')).toBeGreaterThan(2);
    expect(yOf(loaded, 'cargo')).toBeLessThan(9.8);
  });

  test('bears an explorer, who stays put on its slope', () => {
    const run = watch(1, [
      player(10, 9),
      put('plank', 'ramp', 10, 10, { size: [5, 0.3], angle: 25 }),
      put('hinge', 'pin', 10, 10, { holds: 'ramp', limits: [0, 0] }),
    ]);
    expect(wobble(run, 3, () => run.summary().player.at[0])).toBeLessThan(0.01);
    expect(run.summary().player.at[1]).toBeLessThan(9.6);
  });

  test('hangs from where its rope is tied', () => {
    const run = watch(40, [
      put('plank', 'beam', 11, 6, { size: [2, 0.3] }),
      put('rope', 'rope', 10, 3, { holds: 'beam', to: [10, 6] }),
    ]);
    expect(wobble(run, 3, () => yOf(run, 'beam'))).toBeLessThan(0.4);
    expect(yOf(run, 'beam')).toBeGreaterThan(6.6);
  });

  test('is turned by the aim while it is carried', () => {
    const run = scene([player(8.6, 13.5), put('plank', 'pole', 10.5, 13.8, { size: [3, 0.3] })]);
    tap(run, 'grab');
    hold(run, 2 * SECOND, { aim: [0, -1] });
    expect(run.summary().player.carrying).toBe('pole');
    expect(Math.abs(angleOf(run, 'pole') + 90)).toBeLessThan(8);
  });
});

describe('at rest', () => {
  test.each([
    ['a stack of ten', Array.from({ length: 10 }, (_, row) => [10, row])],
    [
      'a pyramid of 55',
      Array.from({ length: 10 }, (_, row) =>
        Array.from({ length: 10 - row }, (_c, column) => [6 + (column + row / 2) * 0.75, row]),
      ).flat(),
    ],
  ])('%s stands for a minute', (_, places) => {
    const run = watch(
      60,
      places.map(([x, row], index) => put('crate', `c${index}`, x, 13.64 - 0.71 * row)),
    );
    const drifts = places.map(
      ([x], index) => Math.abs(xOf(run, `c${index}`) - x) + Math.abs(angleOf(run, `c${index}`)) / 100,
    );
    expect(Math.max(...drifts)).toBeLessThan(0.03);
    expect(yOf(run, `c${places.length - 1}`)).toBeCloseTo(13.645 - 9 * 0.705, 1);
  });

  test('a crate slides over 100 seams without a bump', () => {
    const run = cave(hall(140, 4), [
      player(50, 0.5),
      put('crate', 'crate', 2, 3.645, { turns: true, velocity: [37, 0] }),
    ]);
    const crate = thingById(run.world, 'crate');
    let [roughness, speed] = [0, crate.vx];
    hold(run, 8 * SECOND, { move: [1, -0.6] }, () => {
      roughness = Math.max(
        roughness,
        Math.abs(crate.y - 3.645),
        Math.abs(crate.turn.angle),
        speed - crate.vx - 0.15,
      );
      speed = crate.vx;
    });
    expect(crate.x).toBeGreaterThan(102);
    expect(roughness).toBeLessThan(0.005);
  });

  test.each([
    ['against its limit', [put('hinge', 'pin', 8, 10, { holds: 'plank', limits: [-30, 0] })]],
    [
      'with its end on a ledge',
      [put('hinge', 'pin', 8, 10, { holds: 'plank' }), put('rubble', 'prop', 12, 12.08, { size: [1, 3.84] })],
    ],
  ])('a 420 kg boulder does not jitter on a hinged plank %s', (_, supports) => {
    const run = watch(3, [
      put('plank', 'plank', 10, 10, { size: [4, 0.3] }),
      put('boulder', 'rock', 10.5, 9.14),
      ...supports,
    ]);
    const rock = thingById(run.world, 'rock');
    expect(wobble(run, 10, () => rock.y)).toBeLessThan(0.001);
    expect([rock.x, rock.y]).toEqual([expect.closeTo(10.5, 1), expect.closeTo(9.15, 1)]);
  });
});

describe('a hinge', () => {
  const arm = put('plank', 'arm', 11.5, 5, { size: [3, 0.3] });
  const pin = (more: object) => put('hinge', 'pin', 10, 5, { holds: 'arm', ...more });

  test('keeps its pin in place as its thing swings', () => {
    const run = scene([arm, pin({})]);
    expect(wobble(run, 5, () => Math.hypot(xOf(run, 'arm') - 10, yOf(run, 'arm') - 5))).toBeLessThan(0.01);
    expect(wobble(run, 3, () => angleOf(run, 'arm'))).toBeGreaterThan(100);
  });

  test('stops at its limit, which a mirrored room reverses', () => {
    const things = [arm, pin({ limits: [-10, 40] })];
    const mirrored = cave(hall(32, 14), [player(31, 13.5)], {
      rooms: [{ at: [0, 0], size: [32, 14], mirror: true, things }],
    });
    hold(mirrored, 2 * SECOND);
    expect([angleOf(watch(2, things), 'arm'), angleOf(mirrored, 'arm')]).toEqual([
      expect.closeTo(40, 0),
      expect.closeTo(-40, 0),
    ]);
  });

  test('is driven by its motor, which a wire reverses', () => {
    const run = watch(3, [
      player(4, 13.5),
      put('switch', 'switch', 7, 13.5, { opens: 'pin' }),
      arm,
      pin({ limits: [-80, 0], motor: -40 }),
    ]);
    expect(angleOf(run, 'arm')).toBeCloseTo(-80, 0);
    tap(run, 'fire', { aim: [1, 0] });
    hold(run, 3 * SECOND);
    expect(angleOf(run, 'arm')).toBeCloseTo(0, 0);
  });

  test.each([
    [100, true],
    [20, false],
  ])('with a strength of %i kg, whether it holds 25 kg', (strength, holds) => {
    expect(find(watch(1, [arm, pin({ limits: [0, 0], strength })]), 'pin') !== undefined).toBe(holds);
  });

  test.each([
    [{ between: [30, 50] }, true],
    [{ between: [0, 20] }, false],
    [{ faster: 10 }, false],
    [{ faster: 10, limits: null, motor: 30 }, true],
  ])('with %o, whether it opens a door', (fields, opens) => {
    const run = watch(2, [
      arm,
      pin({ limits: [0, 40], opens: 'door', ...fields }),
      put('door', 'door', 20, 13),
    ]);
    expect(get(run, 'door').open).toBe(opens);
  });

  test('joins two things, as in a cart', () => {
    const wheels = [9, 11].flatMap((x) => [
      put('wheel', `w${x}`, x, 13.49),
      put('hinge', `h${x}`, x, 13.49, { holds: `w${x}`, from: 'bed', motor: 200 }),
    ]);
    const run = watch(4, [put('plank', 'bed', 10, 13.3, { size: [3, 0.3], kg: 80 }), ...wheels]);
    expect(xOf(run, 'bed')).toBeGreaterThan(16);
    expect([xOf(run, 'w11') - xOf(run, 'bed'), angleOf(run, 'bed')]).toEqual([
      expect.closeTo(1, 1),
      expect.closeTo(0, 0),
    ]);
  });

  test('lets a wind that blows on half a wheel drive it', () => {
    const run = watch(3, [
      put('wheel', 'wheel', 10, 6, { diameter: 3 }),
      put('hinge', 'pin', 10, 6, { holds: 'wheel' }),
      put('wind', 'wind', 10, 5, { size: [6, 1.6], blows: [5, 0] }),
    ]);
    expect(thingById(run.world, 'wheel').turn.spin).toBeGreaterThan(2);
  });
});

test.each([
  [[put('crate', 'it', 3, 3, { angle: 20 })], 'give it "turns: true"'],
  [[put('lummox', 'it', 3, 3, { spin: 20 })], 'a lummox stays upright'],
  [
    [put('crate', 'it', 3, 3, { turns: false }), put('hinge', 'pin', 3, 3, { holds: 'it' })],
    '"it" does not turn',
  ],
  [
    [put('crate', 'it', 3, 3), put('hinge', 'pin', 3, 3, { holds: 'it', limits: [20, -20] })],
    'the lesser angle first',
  ],
  [
    [
      put('crate', 'it', 3, 3),
      put('lamp', 'lamp', 5, 3),
      put('hinge', 'pin', 3, 3, { holds: 'it', opens: 'lamp' }),
    ],
    'would never come on',
  ],
])('a mistake is named: %#', (things, cause) => {
  expect(
    complaintAbout(JSON.stringify({ cave: 1, map: hall(9, 9), things: [player(8, 8), ...things] })),
  ).toContain(cause);
});
