import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allThings } from '../../../src/game/exile/rules/sleep.ts';
import { isAdrift, isLoose, massOf } from '../../../src/game/exile/rules/things/thing.ts';
import { WEAPONS } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { ACTIONS } from '../../../src/game/exile/rules/world.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { waterIn } from '../../support/cave.ts';
import { cave, get, hall, hold, open, player, put } from '../../support/game.ts';

const RUNS = Number(process.env.FARFALL_PROPERTY_RUNS ?? 12);
const check = (property: fc.IProperty<never>) =>
  fc.assert(property, { seed: 1988, numRuns: RUNS, endOnFailure: true });

const DRY = String.raw`
  F......7##F......7
  ..................
  ..................
  ..................
  ..................
  .....#......#.....
  \......./\........
  #\...../##\......#
  ##\.../####\...#.#`;
const WET = DRY.replace('##\\.../####\\...#.#', '##\\~~~/####\\~~~#~#');

const real = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);

/** Loose things in separate cells of the open upper part, so that none starts inside another. */
function clutter(types: string[], speed: fc.Arbitrary<number>, turning: fc.Arbitrary<boolean>) {
  const one = fc.record({
    cell: fc.nat(17),
    type: fc.constantFrom(...types),
    vx: speed,
    vy: speed,
    turns: turning,
  });
  return fc.uniqueArray(one, { minLength: 4, maxLength: 14, selector: ({ cell }) => cell }).map((things) =>
    things.map(({ cell, type, vx, vy, turns }) =>
      put(type, `t${cell}`, 2 + (cell % 9) * 1.7, 2 + Math.floor(cell / 9) * 1.7, {
        velocity: [vx, vy],
        ...(turns && { turns, angle: cell * 20, spin: (40 * (vx - vy)) % 100_000 }),
      }),
    ),
  );
}

const EVERYTHING = ['crate', 'barrel', 'weight', 'ball', 'boulder', 'plank', 'key', 'floe'];
const anySpeed = fc.oneof(real(-12, 12), real(-12, 12), real(-1400, 1400));
const presses = fc.array(
  fc.record({
    move: fc.tuple(real(-1, 1), real(-1, 1)),
    aim: fc.tuple(real(-1, 1), real(-1, 1)),
    hold: fc.subarray([...ACTIONS], { maxLength: 2 }),
    weapon: fc.constantFrom(...WEAPONS),
  }),
  { minLength: 24, maxLength: 24 },
);
const machinery = [
  put('door', 'door', 14.5, 6.5, { length: 3 }),
  put('switch', 'switch', 1.5, 5, { opens: 'door' }),
  put('turret', 'turret', 17.5, 6.5, { ammo: 'seeker' }),
  put('crate', 'bob', 3.5, 6),
  put('rope', 'rope', 5.5, 6, { holds: 'bob' }),
];
const hinged = [
  put('plank', 'arm', 10.5, 5, { size: [2, 0.3] }),
  put('hinge', 'pin', 9.6, 5, { holds: 'arm', limits: [-60, 20] }),
  put('plank', 'flail', 16.6, 4.6, { size: [1.4, 0.3] }),
  put('hinge', 'pivot', 17.2, 4.6, { holds: 'flail' }),
];
const FLOODED = WET.replace('..................\n  .....#', '~~~~~~~~~~~~~~~~~~\n  ~~~~~#');

/** Each property holds of upright bodies in still water, and of a mixture with hinges in water that flows. */
const WORLDS = [
  { name: 'upright', turning: fc.constant(false), flows: false, extras: [] },
  { name: 'turning', turning: fc.constantFrom(true, true, true, false), flows: true, extras: hinged },
];

const playground = ({ flows, extras }: (typeof WORLDS)[number], things: object[]) =>
  cave(flows ? FLOODED : WET, [player(7, 6, ...WEAPONS), ...machinery, ...extras, ...things], { flows });

test.each(WORLDS)(
  '$name: whatever is pressed, nothing ends up in rock or at a non-finite place, and no water is made or lost',
  (kind) => {
    check(
      fc.property(clutter(EVERYTHING, anySpeed, kind.turning), presses, (things, lines) => {
        const run = playground(kind, things);
        const water = waterIn(run.world);
        const { space } = run.world.scratch;
        const isLost = (thing: ReturnType<typeof allThings>[number]) =>
          !Number.isFinite(thing.x + thing.y + thing.vx + thing.vy) ||
          (isAdrift(thing) && thing.health > 0 && space.isInRock(thing));
        for (const line of lines) {
          hold(run, 15, line, () =>
            expect(run.world.things.filter(isLost).map((thing) => thing.id)).toEqual([]),
          );
          expect(waterIn(run.world)).toBe(water);
        }
      }) as never,
    );
  },
);

test.each(WORLDS)('$name: nothing passes a shut door, at any speed or spin', ({ turning }) => {
  check(
    fc.property(
      clutter(
        EVERYTHING.filter((type) => type !== 'barrel'),
        anySpeed,
        turning,
      ),
      (things) => {
        const door = put('door', 'door', 18, 3, { length: 6, armour: 10_000, toughness: 10_000 });
        const run = cave(hall(24, 6), [player(22, 5.5), door, ...things]);
        const hasPassed = (thing: ReturnType<typeof allThings>[number]) =>
          isAdrift(thing) && !thing.suit && thing.x > 18;
        hold(run, 90, {}, () => expect(run.world.things.filter(hasPassed).map(({ id }) => id)).toEqual([]));
      },
    ) as never,
  );
});

test.each(WORLDS)('$name: a closed system never gains energy', ({ turning, extras }) => {
  check(
    fc.property(
      clutter(['crate', 'weight', 'ball', 'boulder', 'plank', 'key'], real(-14, 14), turning),
      (things) => {
        // A rescue would move the suit from outside the system, so it is too tough to need one.
        const run = cave(DRY, [
          { ...player(16.5, 8.5), toughness: 10_000 },
          ...machinery.slice(3),
          ...extras,
          ...things,
        ]);
        const energy = () =>
          run.world.things
            .filter(isLoose)
            .reduce(
              (sum, { vx, vy, y, body, turn }) =>
                sum +
                (turn ? turn.spin ** 2 / 2 / turn.inverseInertia : 0) +
                ((vx * vx + vy * vy) / 2 + 10 * (9 - y)) / body.inverseMass,
              0,
            );
        const mass = run.world.things.filter(isLoose).reduce((sum, thing) => sum + massOf(thing), 0);
        // A hard knock may give back some of what it took a tick before: less than lifting all by 1/25 of a tile.
        const allowance = mass * 10 * 0.04;
        const start = energy();
        let lowest = start;
        hold(run, 400, {}, () => {
          expect(energy()).toBeLessThan(start);
          expect(energy()).toBeLessThan(lowest + allowance);
          lowest = Math.min(lowest, energy());
        });
      },
    ) as never,
  );
});

test.each(WORLDS)('$name: a save in mid-collision, or in mid-flood, continues exactly', (kind) => {
  check(
    fc.property(
      clutter(EVERYTHING, real(-12, 12), kind.turning),
      presses,
      fc.nat(11),
      (things, lines, savedAfter) => {
        const original = playground(kind, things);
        for (const line of lines.slice(0, savedAfter + 1)) hold(original, 13, line);
        const restored = open({ name: 'save', text: writeSave(original) });
        for (const line of lines.slice(savedAfter + 1))
          expect(hold(restored, 13, line)).toEqual(hold(original, 13, line));
      },
    ) as never,
  );
});

test.each(WORLDS)(
  '$name: the far corner of the largest planet behaves as the origin does',
  ({ flows, extras }) => {
    const things = [
      player(7, 6),
      ...machinery.slice(3),
      ...extras,
      put('crate', 'slider', 1, 2, { velocity: [1, 0] }),
      put('ball', 'ball', 14, 2, { velocity: [-0.5, 0] }),
      put('weight', 'sinker', 13.5, 6),
    ];
    const [near, far] = [0, 4064].map((corner) => {
      const rooms = [{ at: [corner, corner], map: flows ? FLOODED : WET, things }];
      const run = cave('#', [], { size: [4096, 4096], rooms, flows, turns: flows });
      hold(run, 200, { move: [0.3, -0.35] });
      const places = [run.summary().player, ...['bob', 'slider', 'ball', 'sinker'].map((id) => get(run, id))];
      return places.flatMap(({ at }) => [at[0] - corner, at[1] - corner]);
    });
    expect(far).toEqual(near.map((value) => expect.closeTo(value, 3)));
  },
);
