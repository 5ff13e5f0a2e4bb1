import { describe, expect, test } from 'vitest';
import { hold, stage, tap } from '../../support/game.ts';
import { callAt, enemyShots } from '../../support/shooter.ts';

/** An enemy that fires `gun` once, by default from straight above the ship. */
function firing(weapons: object, { x = 360, y = 200, health = 500, cues = [] as object[] } = {}) {
  return stage([...cues, callAt('gunner', x, y)], {
    enemies: { gunner: { routine: 'once', health, weapons } },
    routines: { once: [{ fire: 'gun' }] },
  });
}

describe('a laser', () => {
  const laser = (more = {}, aim: number | string = 'ship') => ({
    gun: { aim, laser: { warn: 1, burn: 1, ...more } },
  });

  test('is harmless while it warns, then burns, and then goes out', () => {
    const run = firing(laser());
    expect([hold(run, 58).counts.hitsTaken, run.world.beams.length]).toEqual([0, 1]);
    expect(hold(run, 12).player.health).toBeLessThan(1);
    hold(run, 60);
    expect(run.world.beams).toEqual([]);
  });

  test('keeps to the line that it showed, so a step aside escapes it', () => {
    const run = firing(laser());
    hold(run, 15, { move: [1, 0] });
    expect(hold(run, 120).counts).toMatchObject({ enemyShotsFired: 1, hitsTaken: 0 });
  });

  test.each([
    ['sweeps onto the ship', { sweep: 40 }, 70, 1],
    ['sweeps away from it', { sweep: -40 }, 70, 0],
    ['is too short to reach it', { length: 400 }, 90, 0],
  ])('that %s', (_, more, aim, hits) => {
    expect(hold(firing(laser(more, aim)), 130).counts.hitsTaken).toBe(hits);
  });

  test('goes out with its owner', () => {
    const run = firing(laser(), { health: 1 });
    expect(hold(run, 120, { hold: ['fire'] }).counts).toMatchObject({ kills: 1, hitsTaken: 0 });
  });

  test('is put out by a bomb', () => {
    const run = firing(laser());
    hold(run, 5);
    tap(run, 'bomb');
    expect(run.world.beams).toEqual([]);
  });

  test('cannot be written with too short a warning', () => {
    expect(() => firing(laser({ warn: 0.3 }))).toThrow(/"warn" should be .*0\.6/);
  });
});

describe('a shot that splits', () => {
  const shell = (after: number) => ({
    gun: { aim: 90, speed: 300, split: { into: 'shards', after } },
    shards: { aim: 'along', count: 4, spread: 360, speed: 50 },
  });

  test('gives way to a volley, where it has got to', () => {
    const run = firing(shell(1));
    hold(run, 58);
    expect(enemyShots(run)).toHaveLength(1);
    hold(run, 4);
    const there = { x: expect.closeTo(360, -1), y: expect.closeTo(500, -1) };
    expect(enemyShots(run)).toMatchObject([there, there, there, there]);
  });

  test('flies on whole if the ship is too near', () => {
    const run = firing(shell(1.85), { x: 400 });
    hold(run, 120);
    expect(enemyShots(run)).toMatchObject([{ vy: expect.closeTo(300) }]);
  });
});

describe('a wall of shots', () => {
  const wall = (opening: number | string) => ({ gun: { wall: opening, count: 9, hole: 2, speed: 200 } });

  test.each([
    [240, [40, 120, 360, 440, 520, 600, 680]],
    [720, [40, 120, 200, 280, 360, 440, 520]],
  ])('spreads across the field, with all of its opening at %i on it', (opening, places) => {
    const run = firing(wall(opening));
    hold(run, 90);
    expect(enemyShots(run).map(({ x }) => Math.round(x))).toEqual(places);
  });

  test.each([
    ['ship', 0],
    [100, 1],
  ])('with its opening at %s hits a ship that stays put %i times', (opening, hits) => {
    expect(hold(firing(wall(opening), { x: 200 }), 240).counts.hitsTaken).toBe(hits);
  });
});

describe('a shot in flight', () => {
  function after(ticks: number, gun: object, more = {}) {
    const run = firing({ gun }, more);
    hold(run, ticks);
    return enemyShots(run);
  }

  test('reaches another speed, and keeps it', () => {
    const gun = { aim: 90, speed: 300, reaches: { speed: 100, after: 0.5 } };
    expect(after(60, gun)).toMatchObject([{ vy: expect.closeTo(100) }]);
  });

  test('curves clockwise', () => {
    expect(after(60, { aim: 0, speed: 100, curve: 90 })).toMatchObject([{ vy: expect.closeTo(100) }]);
  });

  test('bounces off a side once', () => {
    const gun = { aim: 0, speed: 720, bounces: true };
    expect(after(60, gun)).toMatchObject([{ vx: expect.closeTo(-720) }]);
    expect(after(120, gun)).toEqual([]);
  });

  test('is carried by its share of the wind', () => {
    const cues = [{ time: 0, wind: [100, 0] }];
    expect(after(60, { aim: 90, drift: 0.5 }, { cues })).toMatchObject([{ x: expect.closeTo(410, 1) }]);
  });

  test('homes on the ship', () => {
    const hitsWith = (homing: number) =>
      hold(firing({ gun: { aim: 45, speed: 400, homing } }), 150).counts.hitsTaken;
    expect([hitsWith(0), hitsWith(120)]).toEqual([0, 1]);
  });
});
