import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/game/core/input.ts';
import { DIFFICULTIES } from '../../../src/game/core/mode.ts';
import { REST } from '../../../src/game/shooter/rules/run-of-stages.ts';
import { ACTION } from '../../../src/game/shooter/rules/world.ts';
import { hold, open, tap } from '../../support/game.ts';
import { arcade, callAt, enemyShots, holdBoth, holdUntil, type StageRun } from '../../support/shooter.ts';

const FIRE = { hold: ['fire'] };
const PAIR = { ships: ['kestrel', 'kestrel'] };
const NEXT = { name: 'Next', timeline: [] };

/** A `popper` is worth 100. A `gunner` fires straight down every two seconds, longer than a hit protects. */
function level(seconds: number, cues: object[] = [], damage = 1) {
  return {
    timeline: [...cues, { time: seconds, end: true }],
    enemies: {
      popper: { health: 1, score: 100, gems: 0 },
      gunner: { routine: 'shoot', health: 9999, weapons: { gun: { aim: 90, speed: 600, damage } } },
    },
    routines: { shoot: [{ fire: 'gun', wait: 2, goto: 'shoot' }] },
  };
}

function cleared(run: StageRun, line = {}) {
  holdUntil(run, () => run.world.progress.clearedAt !== null, line);
  return run;
}

test.each(DIFFICULTIES)('on %s, the run has six stages in six places, each with an end', (difficulty) => {
  const { world } = open('shooter', { difficulty });
  if (world.mode !== 'shooter') throw new Error('not a stage');
  const { stages } = world.content;
  expect(new Set(stages.map(({ scenery }) => scenery)).size).toBe(6);
  expect(stages.map(({ timeline }) => timeline.at(-1)?.end)).toEqual(Array(6).fill(true));
});

describe('the tally', () => {
  test('pays for the share of enemies destroyed, and for an unhurt hull', () => {
    const run = cleared(arcade([level(1, [callAt('popper', 360, 500), callAt('popper', 100, 100)])]), FIRE);
    expect(run.world.progress.tally).toMatchObject({
      met: 2,
      kills: 1,
      killBonus: 10_000,
      hullBonus: 30_000,
    });
    expect(run.world.score).toBe(40_100);
  });

  test.each([
    [1, 20_000],
    [2, 10_000],
    [4, 0],
  ])('after %i hits pays %i for the hull', (hits, hullBonus) => {
    const run = cleared(arcade([level(2 * hits, [callAt('gunner', 360, 200)])]));
    expect(run.world.progress.tally).toMatchObject({ hits, hullBonus });
  });

  test('does not count what cannot be shot, or was never seen', () => {
    const enemies = { screen: { armoured: true }, lurker: {} };
    const cues = [callAt('screen', 100, 100), callAt('lurker', 100, -200)];
    expect(cleared(arcade([{ ...level(1, cues), enemies }])).world.progress.tally.met).toBe(0);
  });

  test('is added to the run’s count of kills, as it was shown', () => {
    const first = level(1, [callAt('popper', 360, 500), callAt('popper', 100, 100)]);
    const run = cleared(arcade([first, first, NEXT]), FIRE);
    hold(run, REST);
    hold(cleared(run, FIRE), REST);
    expect(run.world.earlierKills).toBe(2);
  });

  test('starts afresh with each stage, while the score goes on', () => {
    const run = cleared(arcade([level(2, [callAt('gunner', 360, 200)]), NEXT]));
    expect(hold(run, REST)).toMatchObject({ place: 'Next', score: 20_000 });
    expect(run.world.progress.tally).toMatchObject({ met: 0, hits: 0, hullBonus: 0 });
  });
});

describe('the rest between stages', () => {
  test('begins with an empty field, on which no weapon is spent', () => {
    const run = cleared(arcade([level(0.5, [callAt('gunner', 360, 200)]), NEXT]));
    expect([run.world.enemies, enemyShots(run)]).toEqual([[], []]);
    const { bombs, ammo } = run.summary().player;
    expect(hold(run, REST - 1, { hold: ['fire', 'special', 'bomb'] })).toMatchObject({
      player: { bombs, ammo },
      counts: { shotsFired: 0 },
    });
  });

  test.each([
    [1, 0],
    [5, 2],
  ])('mends up to three of the hull: of %i lost, %i stay lost', (damage, stillLost) => {
    const run = arcade([level(2, [callAt('gunner', 360, 200)], damage), NEXT]);
    const [ship] = run.world.ships;
    const full = ship.hull;
    cleared(run);
    expect(full - ship.hull).toBe(damage);
    hold(run, REST);
    expect(full - ship.hull).toBe(stillLost);
  });

  test("ends with the ship back at the start, with at least the next stage's power", () => {
    const run = arcade([level(1), { ...level(1), power: 3 }, NEXT]);
    const { at } = run.summary().player;
    expect(hold(cleared(run, { move: [1, -1] }), REST).player).toMatchObject({ at, power: 3 });
    expect(hold(cleared(run), REST)).toMatchObject({ place: 'Next', player: { power: 3 } });
  });
});

describe('a second player', () => {
  const JOIN = { hold: ['join'], slot: 3 };

  test("joins only in a rest, once, in the ship chosen and with the first's power", () => {
    const run = arcade([{ ...level(1), power: 4 }, NEXT]);
    holdBoth(run, 30, {}, JOIN);
    expect(run.world.ships).toHaveLength(1);
    holdBoth(cleared(run), REST, {}, JOIN);
    const [first, second] = run.world.ships;
    expect(run.world.ships.map(({ kind }) => kind)).toEqual(['kestrel', 'petrel']);
    expect([second.power, second.x > first.x]).toEqual([first.power, true]);
  });

  test("cannot be brought in by the first player's button", () => {
    const run = cleared(arcade([level(1), NEXT]));
    holdBoth(run, REST, JOIN, {});
    expect(run.world.ships).toHaveLength(1);
  });

  test('flies a ship of their own', () => {
    const run = arcade([NEXT], PAIR);
    holdBoth(run, 10, { move: [-1, 0] }, { move: [0, -1] });
    expect(run.world.ships.map(({ vx, vy }) => [Math.sign(vx), Math.sign(vy)])).toEqual([
      [-1, 0],
      [0, -1],
    ]);
  });

  test('shares each power-up', () => {
    const run = arcade([level(9, [callAt('popper', 280, 600, { drop: 'power' })])], PAIR);
    hold(run, 120, FIRE);
    expect(run.world.ships.map(({ power }) => power)).toEqual([1, 1]);
  });

  describe('who is shot down', () => {
    function shotDown(cues: object[] = []) {
      const run = arcade([level(3, [callAt('gunner', 440, 200), ...cues], 99), NEXT], PAIR);
      holdUntil(run, () => run.world.ships[1].hull === 0);
      return run;
    }

    test('does not end the run, and is back for the next stage', () => {
      const run = cleared(shotDown());
      expect(hold(run, REST)).toMatchObject({ outcome: 'playing', place: 'Next' });
      expect(run.world.ships[1].hull).toBeGreaterThan(0);
    });

    test('is brought back by a repair that the other picks up', () => {
      const run = shotDown([callAt('popper', 280, 740, { drop: 'repair' })]);
      expect(holdUntil(run, () => run.world.ships[1].hull > 0, FIRE).place).not.toBe('Next');
    });
  });
});

describe('a continue', () => {
  const pressContinue = (run: StageRun) => run.step([{ ...NO_INPUT, held: ACTION.continue }]);

  /** With a kill scored, and a bomb and a special spent. */
  function lost() {
    const run = arcade([level(60, [callAt('popper', 360, 500), callAt('gunner', 360, 200)], 99)]);
    tap(run, 'bomb');
    tap(run, 'special');
    expect(hold(run, 600)).toMatchObject({ outcome: 'lost', score: 100, player: { bombs: 2, ammo: 5 } });
    return run;
  }

  test('resets the score, and keeps the old one for the records', () => {
    const run = lost();
    pressContinue(run);
    expect(run.summary()).toMatchObject({ outcome: 'playing', score: 0 });
    expect(run.world.spentCredits).toEqual([{ score: 100, stage: 0, isAssisted: false }]);
  });

  test('goes on from where the run was lost, with a whole and restocked ship', () => {
    const run = lost();
    const { tick, things } = run.summary();
    pressContinue(run);
    expect(run.summary()).toMatchObject({ tick: tick + 1, things, player: { health: 1, bombs: 3, ammo: 6 } });
  });

  test('protects the ship for a while, and no longer', () => {
    const run = lost();
    pressContinue(run);
    expect([hold(run, 170).outcome, hold(run, 200).outcome]).toEqual(['playing', 'lost']);
  });

  test('is waited for: a lost run stands still', () => {
    const run = lost();
    const before = run.summary();
    run.step([{ ...NO_INPUT, held: ACTION.fire }]);
    expect(run.summary()).toEqual(before);
  });

  test('does nothing while the ship still flies', () => {
    const run = arcade([level(60, [callAt('popper', 360, 500)])]);
    hold(run, 60, FIRE);
    pressContinue(run);
    expect([run.world.score, run.world.spentCredits]).toEqual([100, []]);
  });
});
