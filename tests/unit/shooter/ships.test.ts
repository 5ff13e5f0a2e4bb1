import { describe, expect, test } from 'vitest';
import { hold, stage, tap } from '../../support/game.ts';
import { callAt } from '../../support/shooter.ts';

const SHIPS = ['kestrel', 'shrike', 'petrel'];
const DUMMY_HEALTH = 10_000;

function range(ship: string, places: number[][], power = 1) {
  const calls = places.map(([x, y]) => callAt('dummy', x, y));
  const dummy = { health: DUMMY_HEALTH, size: [96, 48] };
  return stage(calls, { power, enemies: { dummy } }, { ships: [ship] });
}

const areHurt = (things: { health: number }[]) => things.map(({ health }) => health < 1);

test('the Shrike is the fastest and frailest, and the Petrel the slowest and toughest', () => {
  const [kestrel, shrike, petrel] = SHIPS.map((ship) => {
    const run = range(ship, []);
    return { speed: hold(run, 10, { move: [1, 0] }).player.velocity[0], hull: run.world.ships[0].hull };
  });
  expect([shrike.speed > kestrel.speed, kestrel.speed > petrel.speed]).toEqual([true, true]);
  expect([shrike.hull < kestrel.hull, kestrel.hull < petrel.hull]).toEqual([true, true]);
});

test('focused fire grows with power, and is within a fifth for all three ships', () => {
  let weaker = 0;
  for (const power of [1, 2, 3, 4, 5]) {
    const damages = SHIPS.map((ship) => {
      const [dummy] = hold(range(ship, [[360, 600]], power), 240, { hold: ['fire', 'focus'] }).things;
      return (1 - dummy.health) * DUMMY_HEALTH;
    });
    expect(Math.max(...damages) / Math.min(...damages)).toBeLessThan(1.2);
    expect(Math.min(...damages)).toBeGreaterThan(weaker);
    weaker = Math.min(...damages);
  }
});

test("the Petrel's sparks find a target that is off to one side", () => {
  const run = range('petrel', [[120, 300]]);
  expect(areHurt(hold(run, 120, { hold: ['fire'] }).things)).toEqual([true]);
});

describe('specials', () => {
  test("the Shrike's rail gun passes through a file of enemies", () => {
    const run = range('shrike', [
      [360, 600],
      [360, 200],
    ]);
    tap(run, 'special');
    expect(areHurt(hold(run, 60).things)).toEqual([true, true]);
  });

  test("the Petrel's torpedo also hurts what is beside its target", () => {
    const run = range('petrel', [
      [360, 400],
      [440, 380],
      [650, 400],
    ]);
    tap(run, 'special');
    expect(areHurt(hold(run, 90).things)).toEqual([true, true, false]);
  });
});

test.each([
  ['kestrel', 'the whole field', [true, true, true]],
  ['shrike', 'the column ahead', [true, false, false]],
  ['petrel', 'a bubble round it', [false, true, false]],
])("the %s's bomb strikes %s", (ship, _, hurt) => {
  const ahead = [360, 200];
  const beside = [490, 830];
  const farCorner = [100, 100];
  const run = range(ship, [ahead, beside, farCorner]);
  tap(run, 'bomb');
  expect(areHurt(hold(run, 60).things)).toEqual(hurt);
});

test("the Shrike's bomb spares what is behind the ship", () => {
  const run = range('shrike', [
    [360, 200],
    [360, 900],
  ]);
  hold(run, 60, { move: [0, -1] });
  tap(run, 'bomb');
  expect(areHurt(hold(run, 60).things)).toEqual([true, false]);
});
