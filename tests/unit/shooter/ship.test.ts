import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { hold, stage, tap } from '../../support/game.ts';
import { enemyShots, holdUntil } from '../../support/shooter.ts';

const still = { routines: { hang: [] } };
const target = (more = {}) => ({ ...still, enemies: { target: { routine: 'hang', health: 500, ...more } } });
const callAt = (x: number, y: number, more = {}) => ({ time: 0, call: { enemy: 'target', x, y, ...more } });
/** An enemy above the ship that fires straight down at it, so often. */
const gunner = (every: number, weapon = {}, more = {}) => ({
  enemies: {
    target: { routine: 'shoot', health: 500, weapons: { gun: { aim: 90, speed: 600, ...weapon } }, ...more },
  },
  routines: { shoot: [{ fire: 'gun', wait: every, goto: 'shoot' }] },
});

describe('flight', () => {
  test('the ship reaches full speed, and stops, in three ticks', () => {
    const run = stage([]);
    expect([1, 2, 3, 4].map(() => hold(run, 1, { move: [1, 0] }).player.velocity[0])).toEqual([
      140, 280, 420, 420,
    ]);
    expect(hold(run, 3).player.velocity).toEqual([0, 0]);
  });

  test('a diagonal is no faster, and focus slows by a third', () => {
    expect(Math.hypot(...hold(stage([]), 10, { move: [1, -1] }).player.velocity)).toBeCloseTo(420, 2);
    expect(hold(stage([]), 10, { move: [1, 0], hold: ['focus'] }).player.velocity).toEqual([280, 0]);
  });

  test('a heavy ship is slow to start and coasts', () => {
    const run = stage([{ time: 0, handling: 'heavy' }]);
    expect(hold(run, 18, { move: [-1, 0] }).player.velocity[0]).toBeCloseTo(-210, 2);
    expect(hold(run, 9).player.velocity[0]).toBeCloseTo(-105, 2);
  });

  test('wind carries the ship unless it flies against it', () => {
    const windy = () => stage([{ time: 0, wind: [70, 0] }]);
    expect(hold(windy(), 60).player.at[0]).toBeCloseTo(430, 2);
    expect(hold(windy(), 30, { move: [-1, 0] }).player.velocity[0]).toBeCloseTo(-350, 2);
  });

  test('gravity builds up to a steady fall', () => {
    const run = stage([{ time: 0, gravity: [0, -200] }]);
    expect(hold(run, 6).player.velocity[1]).toBeGreaterThan(-25);
    expect(hold(run, 240).player.velocity[1]).toBeCloseTo(-100, 0);
  });

  test('the ship cannot leave the field', () => {
    expect(hold(stage([]), 300, { move: [-1, -1] }).player.at).toEqual([24, 24]);
  });
});

describe('weapons', () => {
  test('the ship fires only while fire is held, and a kill scores', () => {
    const run = stage([callAt(360, 300)], target({ health: 6, score: 250, gems: 0 }));
    expect(hold(run, 60).counts.shotsFired).toBe(0);
    hold(run, 15, { hold: ['fire'] });
    expect(hold(run, 60)).toMatchObject({ score: 250, things: [], counts: { shotsFired: 6, kills: 1 } });
  });

  test('missiles home, and run out', () => {
    const run = stage([callAt(100, 200)], target({ health: 1000 }));
    hold(run, 400, { hold: ['special'] });
    expect(hold(run, 120)).toMatchObject({ player: { ammo: 0 }, counts: { shotsFired: 24 } });
    expect(run.summary().things[0].health).toBeCloseTo(1 - (24 * 12) / 1000, 3);
  });

  test('a held bomb button drops one bomb, which clears bullets and hurts enemies', () => {
    const run = stage([callAt(100, 100)], gunner(10));
    hold(run, 5);
    expect(run.world.enemyBullets.count).toBe(1);
    expect(hold(run, 90, { hold: ['bomb'] })).toMatchObject({
      player: { bombs: 2 },
      things: [{ health: 0.82 }],
    });
    expect(run.world.enemyBullets.count).toBe(0);
  });

  test.each([
    ['power', { power: 2 }],
    ['ammo', { ammo: 10 }],
    ['bomb', { bombs: 4 }],
  ])('a dropped %s is picked up', (drop, after) => {
    const run = stage([callAt(360, 700, { drop })], target({ health: 1 }));
    tap(run, 'fire');
    expect(hold(run, 200).player).toMatchObject(after);
  });
});

describe('being hit', () => {
  const hitOnce = (run: ReturnType<typeof stage>) => {
    while (run.world.counts.hitsTaken === 0) hold(run, 1);
    return run;
  };

  test('a bullet of any speed hits, and one that passes the hitbox does not', () => {
    expect(hold(stage([callAt(360, 100)], gunner(10, { speed: 90_000 })), 20).player.health).toBe(7 / 8);
    expect(hold(stage([callAt(371, 100)], gunner(10)), 120).counts.hitsTaken).toBe(0);
  });

  test('a hit grants immunity, in which shots are still counted', () => {
    const run = hitOnce(stage([callAt(360, 100)], gunner(0.4)));
    expect(hold(run, 90)).toMatchObject({ player: { health: 7 / 8 }, counts: { hitsTaken: 4 } });
  });

  test('a hit clears the bullets around the ship, and no others', () => {
    const run = hitOnce(stage([callAt(360, 100)], gunner(0.1, { speed: 300 })));
    const [ship] = run.world.ships;
    const gaps = () => enemyShots(run).map((shot) => distance(shot, ship));
    expect(Math.min(...gaps())).toBeLessThan(50);
    holdUntil(run, () => run.summary().player.health < 1);
    expect(Math.min(...gaps())).toBeGreaterThan(150);
    expect(Math.min(...gaps())).toBeLessThan(250);
  });

  test.each([
    [5, 1],
    [8, 7 / 8],
  ])('a bomb %i ticks late leaves the hull at %d', (late, health) => {
    const run = hitOnce(stage([callAt(360, 100)], gunner(10)));
    hold(run, late);
    tap(run, 'bomb');
    expect(hold(run, 20).player.health).toBe(health);
  });

  test('the run is lost with the last of the hull', () => {
    expect(hold(stage([callAt(360, 100)], gunner(0.4)), 6000)).toMatchObject({
      outcome: 'lost',
      player: { health: 0 },
    });
  });

  test('when the ship and the boss would die together, the player wins', () => {
    const timeline = [
      { ...callAt(360, 100), await: 'boss' },
      { time: 1, end: true },
    ];
    const run = hitOnce(
      stage(timeline, gunner(10, { damage: 99 }, { boss: 'Boss', health: 1, size: [48, 1300] })),
    );
    expect(hold(run, 200, { hold: ['fire'] }).outcome).toBe('won');
  });

  test.each([
    ['off screen', 360, -30],
    ['point-blank range', 360, 740],
    ['the bottom strip', 100, 900],
  ])('no shot comes from %s', (_, x, y) => {
    expect(hold(stage([callAt(x, y)], gunner(0.2)), 60).counts.enemyShotsFired).toBe(0);
  });

  test('a full pool drops new shots and harms no old one', () => {
    const run = stage([callAt(360, 300)], gunner(0.02, { speed: 1, count: 200, spread: 360 }));
    expect(hold(run, 60).counts.enemyShotsFired).toBe(4096);
    expect([run.world.enemyBullets.count, run.world.enemyBullets.age[0]]).toEqual([4096, 60]);
  });
});
