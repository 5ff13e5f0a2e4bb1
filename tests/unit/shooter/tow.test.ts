import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { isHot, loadOf, speedOf } from '../../../src/game/shooter/rules/tow/loads.ts';
import { hold, stage } from '../../support/game.ts';
import { callAt, holdBoth, holdUntil, kindsIn, type StageRun } from '../../support/shooter.ts';

const TOW = { hold: ['tow'] };
const SHIELD = { hold: ['tow', 'focus'] };
const ENEMIES = {
  scrap: { health: 1, gems: 0, score: 0 },
  anvil: { health: 1000, size: [80, 80], score: 0, gems: 0 },
  skittle: { health: 5, score: 100, gems: 2 },
  sniper: { health: 1000, routine: 'snipe', weapons: { gun: { speed: 500 } } },
  torch: { health: 1000, routine: 'snipe-once', weapons: { gun: { laser: { warn: 0.6, burn: 1 } } } },
};
const ROUTINES = {
  snipe: [{ wait: 1.5 }, { repeat: 100, fire: 'gun', wait: 0.2 }],
  'snipe-once': [{ wait: 2 }, { fire: 'gun' }],
};

/** The ship, at [360, 830], has shot something just ahead of it and caught the wreck. */
function towing(others: object[], { load = {}, fittings = [] as string[], salvage = true } = {}) {
  const enemies = { ...ENEMIES, scrap: { ...ENEMIES.scrap, load } };
  const run = stage(
    [callAt('scrap', 360, 740), ...others],
    { salvage, enemies, routines: ROUTINES },
    { fittings },
  );
  hold(run, 1, { hold: ['fire'] });
  holdUntil(run, () => loadOf(run.world, 0) !== undefined, TOW);
  return run;
}

const held = (run: StageRun) => loadOf(run.world, 0);
const healthOf = (run: StageRun, kind: string) =>
  run.world.enemies.find((enemy) => enemy.kind === kind).health;

describe('the catch', () => {
  test('reaches 220 px, and holding the button waits for a wreck to come that near', () => {
    const run = stage([callAt('scrap', 360, 300)], { enemies: ENEMIES, routines: ROUTINES });
    holdUntil(run, () => run.world.loads.length > 0, { hold: ['fire'] });
    holdUntil(run, () => held(run) !== undefined, TOW);
    expect(held(run).line).toBeGreaterThan(215);
    expect(held(run).line).toBeLessThan(220);
  });

  test('takes a mine whole, so that it does not burst, but leaves a sound enemy alone', () => {
    const run = stage([callAt('urchin', 360, 600), callAt('skittle', 300, 760)], {
      enemies: ENEMIES,
      routines: ROUTINES,
    });
    holdUntil(run, () => held(run) !== undefined, TOW);
    expect([held(run).was, kindsIn(run), run.world.enemyBullets.count]).toEqual(['urchin', ['skittle'], 0]);
  });

  test('tears off a part once it hangs loose, and its hull pays for all of it', () => {
    const enemies = {
      hull: { health: 500, parts: [{ enemy: 'arm', at: [0, 100] }] },
      arm: { health: 100, shares: 1 },
    };
    const run = stage([callAt('hull', 360, 560)], { enemies });
    hold(run, 10, TOW);
    expect(held(run)).toBeUndefined();
    holdUntil(run, () => held(run) !== undefined, { hold: ['fire', 'tow'] });
    expect([held(run).was, Math.round(healthOf(run, 'hull'))]).toEqual(['arm', 350]);
  });

  test('gives one wreck to one of two players', () => {
    const run = stage(
      [callAt('floe', 360, 650, { routine: 'march' })],
      { routines: { march: [] } },
      { ships: ['kestrel', 'shrike'] },
    );
    holdBoth(run, 30, TOW, TOW);
    expect([0, 1].map((player) => loadOf(run.world, player)?.was)).toEqual(['floe', undefined]);
  });
});

describe('the whirl', () => {
  test('settles near its top speed, never runs hot by itself, and never moves or hurts the ship', () => {
    const run = towing([]);
    hold(run, 600, TOW);
    expect(speedOf(held(run))).toBeGreaterThan(560);
    expect(speedOf(held(run))).toBeLessThan(660);
    expect([isHot(held(run)), run.summary().player]).toMatchObject([false, { at: [360, 830], health: 1 }]);
  });

  test('runs hot within three seconds for a ship that moves against the swing, even by keys', () => {
    const run = towing([]);
    hold(run, 50, { ...TOW, move: [0, -1] });
    const [ship] = run.world.ships;
    for (let tick = 0; tick < 180 && !isHot(held(run)); tick++)
      hold(run, 1, { ...TOW, move: [Math.sign(ship.x - held(run).x), 0] });
    expect(isHot(held(run))).toBe(true);
  });

  test('stuns what survives it, which can then be caught', () => {
    const run = towing([callAt('anvil', 510, 760)]);
    holdUntil(run, () => healthOf(run, 'anvil') < 1000, TOW);
    hold(run, 20);
    holdUntil(run, () => held(run)?.was === 'anvil', TOW);
    expect(kindsIn(run)).toEqual([]);
  });
});

describe('the shield', () => {
  test('is on the nose in 0.12 s', () => {
    const run = towing([]);
    hold(run, 40, TOW);
    hold(run, 7, SHIELD);
    expect(distance(held(run), { x: 360, y: 766 })).toBeLessThan(1);
  });

  test.each([
    [[], 6],
    [['cage'], 14],
  ])('with %j stops %i shots, and then wears out', (fittings, stopped) => {
    const run = towing([callAt('sniper', 360, 200)], { fittings });
    let bats = 0;
    hold(run, 1, SHIELD);
    for (let tick = 0; tick < 900 && held(run); tick++) {
      const { wear } = held(run);
      hold(run, 1, SHIELD);
      if (held(run)?.wear !== wear) bats++;
    }
    expect([bats, run.world.progress.tally.hits]).toEqual([stopped, 0]);
    holdUntil(run, () => run.world.progress.tally.hits === 1, { hold: ['focus'] });
  });

  test.each([
    ['mirror', 0, true],
    [undefined, 1, false],
  ])('as a %s, lets a laser hit %i times', (is, hits, isTurned) => {
    const run = towing([callAt('torch', 360, 200)], { load: { is } });
    hold(run, 240, SHIELD);
    expect([run.world.progress.tally.hits, healthOf(run, 'torch') < 900]).toEqual([hits, isTurned]);
  });

  test('as a gun, keeps firing', () => {
    const run = towing([callAt('anvil', 100, 200)], { load: { is: 'gun' } });
    hold(run, 120, SHIELD);
    expect(healthOf(run, 'anvil')).toBeLessThan(980);
  });
});

describe('the throw', () => {
  test.each([
    [80, 100],
    [650, 300],
    [440, 120],
    [60, 870],
  ])('hits at [%i, %i], from any moment of the swing', (x, y) => {
    for (let moment = 60; moment < 140; moment += 7) {
      const run = towing([callAt('anvil', x, y)]);
      hold(run, moment, TOW);
      hold(run, 80);
      expect(healthOf(run, 'anvil')).toBe(1000 - 28);
    }
  });

  test('goes through what it kills, for double points and for salvage', () => {
    const run = towing([callAt('skittle', 360, 400, { count: 3, offset: [0, -100] })]);
    hold(run, 20, SHIELD);
    const { score } = hold(run, 240);
    expect([kindsIn(run), run.world.salvage, score]).toEqual([[], 6, 3 * 200 + 6 * 50]);
  });

  test.each([
    [1, 1],
    [0, 0],
  ])('at the last of %i enemies that a caller pays for, chips off %i salvage', (pays, salvage) => {
    const enemies = { ...ENEMIES, caller: { health: 1000, routine: 'call', pays } };
    const routines = { ...ROUTINES, call: [{ call: { enemy: 'anvil', x: 360, y: 300 } }] };
    const run = stage([callAt('scrap', 360, 740), callAt('caller', 40, 40)], {
      salvage: true,
      enemies,
      routines,
    });
    hold(run, 1, { hold: ['fire'] });
    holdUntil(run, () => held(run) !== undefined, TOW);
    hold(run, 20, SHIELD);
    hold(run, 240);
    expect([healthOf(run, 'anvil') <= 1000 - 28, run.world.salvage]).toEqual([true, salvage]);
  });

  test('cracks plating at once, which guns take seconds to wear through', () => {
    const plated = callAt('anvil', 360, 200, { plating: 28 });
    const thrown = towing([plated]);
    hold(thrown, 20, SHIELD);
    hold(thrown, 45);
    const shot = stage([plated], { enemies: ENEMIES, routines: ROUTINES });
    hold(shot, 240, { hold: ['fire'] });
    expect(
      [thrown, shot].map(
        ({
          world: {
            enemies: [anvil],
          },
        }) => [anvil.plating > 0, anvil.health],
      ),
    ).toEqual([
      [false, 1000],
      [true, 1000],
    ]);
  });

  test.each([
    ['a mine', { load: { is: 'mine' } }],
    ['charges', { fittings: ['charges'] }],
    ['a skipper', { fittings: ['skipper'] }],
  ])('with %s, also hurts a neighbour', (_, options) => {
    const [plain, fitted] = [{}, options].map((each) => {
      const run = towing([callAt('anvil', 360, 200), callAt('skittle', 500, 250)], each);
      hold(run, 20, SHIELD);
      hold(run, 80);
      return kindsIn(run);
    });
    expect([plain, fitted]).toEqual([['anvil', 'skittle'], ['anvil']]);
  });

  test('with a return reel, comes back for a second', () => {
    const run = towing([callAt('anvil', 360, 200, { plating: 500 })], { fittings: ['return-reel'] });
    let throws = 0;
    for (; run.world.loads.length > 0 && throws < 5; throws++) {
      holdUntil(run, () => held(run) !== undefined, SHIELD);
      hold(run, 20, SHIELD);
      hold(run, 45);
    }
    expect(throws).toBe(2);
  });
});

test.each([
  [true, 0],
  [false, 2],
])('with salvage: %s, what is only shot drops %i gems, and none is salvage', (salvage, gems) => {
  const run = stage([callAt('skittle', 360, 300)], { salvage, enemies: ENEMIES, routines: ROUTINES });
  const { score } = hold(run, 240, { hold: ['fire'] });
  expect([score, run.world.salvage]).toEqual([100 + 50 * gems, 0]);
});

test('a scrap press makes a load every six seconds', () => {
  const run = stage([], {}, { fittings: ['scrap-press'] });
  expect(hold(run, 2, TOW).player.load).toBe('slug');
  hold(run, 60);
  expect([hold(run, 290, TOW).player.load, hold(run, 20, TOW).player.load]).toEqual([null, 'slug']);
});
