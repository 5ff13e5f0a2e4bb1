import { describe, expect, test } from 'vitest';
import { muzzleVelocity } from '../../../src/game/exile/rules/explorer/explorer.ts';
import { WEAPONS } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { traceShot } from '../../../src/game/exile/rules/weapons/flight.ts';
import { cave, explorerIn, find, get, hall, hold, player, put, tap } from '../../support/game.ts';

const range = (weapon: string, ...things: object[]) =>
  cave(hall(30, 10), [player(3, 9.565, weapon), ...things]);

function shoot(weapon: string, things: object[], ticks = 120, aim = [1, 0]) {
  const run = range(weapon, ...things);
  tap(run, 'fire', { aim });
  hold(run, ticks);
  return run;
}

const dormant = (x: number, y = 9.5) => put('turret', 'turret', x, y, { range: 0 });

test.each(WEAPONS)('the aim line is the true path of the %s', (weapon) => {
  const run = range(
    weapon,
    put('door', 'door', 14, 5, { length: 10 }),
    put('brazier', 'fire', 10, 2, { burning: true }),
  );
  hold(run, 30, { aim: [1, -0.5] });
  const { points } = traceShot(
    run.world,
    explorerIn(run.world),
    weapon,
    muzzleVelocity(weapon, explorerIn(run.world).suit.aim),
  );
  hold(run, 1, { hold: ['fire'] });
  const shot = run.world.things.find((thing) => thing.shot);
  expect(points.length).toBeGreaterThan(4);
  for (const point of points.slice(1)) {
    expect([shot?.x, shot?.y]).toEqual([expect.closeTo(point.x, 9), expect.closeTo(point.y, 9)]);
    hold(run, 1);
  }
});

describe('armour and toughness', () => {
  test('a blaster cannot scratch a door, and one rocket hurts a door or a turret', () => {
    expect(get(shoot('blaster', [put('door', 'door', 10, 9)]), 'door').health).toBe(1);
    expect(get(shoot('rocket', [put('door', 'door', 10, 9)]), 'door').health).toBeLessThan(1);
    expect(get(shoot('rocket', [dormant(10)]), 'turret').health).toBeLessThan(1);
  });

  test.each(['shell', 'seeker'])('ten seconds of rockets destroy a %s turret that shoots back', (ammo) => {
    const run = range('rocket', put('turret', 'turret', 10, 9.5, { ammo }));
    expect(hold(run, 600, { aim: [1, 0], hold: ['fire'] }).counts.kills).toBe(1);
  });

  test('rubble shrugs off any number of rockets, and yields to one mine', () => {
    const run = range('rocket', put('rubble', 'rubble', 7, 9));
    hold(run, 600, { hold: ['fire'] });
    expect(get(run, 'rubble').health).toBe(1);
    expect(find(shoot('mine', [put('rubble', 'rubble', 7, 9)], 240, [1, -0.2]), 'rubble')).toBeUndefined();
  });

  test('an empty weapon fills again by itself', () => {
    const run = range('rocket');
    expect(hold(run, 600, { hold: ['fire'] }).player.charge).toBeLessThan(0.2);
    expect(hold(run, 240).player.charge).toBe(1);
  });
});

describe('blasts', () => {
  const bomb = put('shot', 'bomb', 15, 5, { ammo: 'grenade' });

  test('push by weight', () => {
    const things = [
      player(1, 1),
      bomb,
      put('crate', 'light', 13, 5, { toughness: 9 }),
      put('weight', 'heavy', 17, 5),
    ];
    const run = cave(hall(30, 10), things, { gravity: 0 });
    hold(run, 135);
    expect(-get(run, 'light').velocity[0] / get(run, 'heavy').velocity[0]).toBeCloseTo(130 / 40, 0);
  });

  test('are stopped by rock', () => {
    const map = Array.from({ length: 10 }, () => `${'.'.repeat(16)}#${'.'.repeat(13)}`).join('\n');
    const things = [player(1, 1), bomb, put('crate', 'open', 12.6, 5), put('crate', 'shielded', 17.4, 5)];
    const run = cave(map, things, { gravity: 0 });
    hold(run, 135);
    expect(get(run, 'open').health).toBeLessThan(1);
    expect(get(run, 'shielded')).toMatchObject({ health: 1, velocity: [0, 0] });
  });
});

describe('fire', () => {
  test('spreads along a row of thickets', () => {
    const run = range('flame', ...[6, 7, 8, 9, 10, 11].map((x) => put('thicket', `t${x}`, x + 0.5, 9)));
    hold(run, 10, { hold: ['fire'] });
    hold(run, 400);
    expect(run.summary().things).toEqual([]);
  });

  test('is put out by water', () => {
    const run = cave(hall(10, 10, 4), [player(1, 1), put('crate', 'crate', 6, 1, { burning: true })]);
    hold(run, 20);
    expect(get(run, 'crate').burning).toBe(true);
    hold(run, 90);
    expect(get(run, 'crate').burning).toBeUndefined();
  });

  test('melts ice', () => {
    const run = range('flame', put('ice', 'ice', 6, 9));
    hold(run, 60, { hold: ['fire'] });
    expect(find(run, 'ice')).toBeUndefined();
  });
});

describe('each weapon has its own use', () => {
  test('flak bursts beside a turret that it would have missed', () => {
    expect(get(shoot('flak', [dormant(8, 8)]), 'turret').health).toBeLessThan(0.9);
  });

  test('a grenade bounces back off a wall', () => {
    const run = shoot('grenade', [put('door', 'door', 7, 5, { length: 10 })], 60, [1, -0.5]);
    expect(run.summary().things.find(({ type }) => type === 'shot')?.velocity[0]).toBeLessThan(-2);
  });

  test('a shell clears a wall and lands behind it', () => {
    const run = shoot('shell', [put('door', 'door', 12, 8.5, { length: 3 }), dormant(22.4)], 150, [1, -1]);
    expect(get(run, 'turret').health).toBeLessThan(1);
  });

  test('a mine rides on what it sticks to', () => {
    const run = shoot('mine', [put('ball', 'ball', 5, 9.7, { velocity: [2, 0] })], 150, [1, 0]);
    const mine = run.summary().things.find(({ type }) => type === 'shot');
    expect(mine?.at[0]).toBeCloseTo(get(run, 'ball').at[0] - 0.4, 0);
    expect(mine?.at[0]).toBeGreaterThan(7);
  });

  test('frost silences a turret, and makes a floe of water', () => {
    expect(shoot('frost', [put('turret', 'turret', 10, 9.5)], 300).summary().counts.enemyShotsFired).toBe(0);
    const lake = cave(hall(30, 10, 4), [player(3, 4, 'frost')]);
    tap(lake, 'fire', { aim: [1, 0.5] });
    expect(hold(lake, 300).things).toMatchObject([
      { type: 'floe', at: [expect.anything(), expect.closeTo(6.06, 1)] },
    ]);
  });

  test('a slug works a switch behind a closed door', () => {
    const run = shoot('slug', [
      put('door', 'door', 8, 9),
      put('switch', 'lever', 12, 9.5, { opens: 'door' }),
    ]);
    expect(get(run, 'door').open).toBe(true);
  });

  test('a tether fetches a thing, or hauls the explorer to rock', () => {
    const fetched = shoot('tether', [put('crate', 'crate', 13, 9.6)]);
    expect(get(fetched, 'crate').at[0] - fetched.summary().player.at[0]).toBeLessThan(1.5);
    expect(shoot('tether', [], 70, [0.3, -1]).summary().player.at[1]).toBeLessThan(3);
  });

  test('a pusher rolls a boulder through a grate, and hurts nothing', () => {
    const run = shoot('pusher', [put('grate', 'grate', 6, 9), put('boulder', 'boulder', 8, 9.29)], 200);
    expect(get(run, 'boulder').at[0]).toBeGreaterThan(9.5);
    expect(get(run, 'boulder').health).toBe(1);
  });
});

describe('a seeker', () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'that belongs to no side finds the suit from 12 tiles, heading %i×45°',
    (eighth) => {
      const velocity = [6 * Math.cos((eighth * Math.PI) / 4), 6 * Math.sin((eighth * Math.PI) / 4)];
      const things = [
        player(10, 15),
        put('shot', 's', 22, 15, { ammo: 'seeker', velocity }),
        dormant(24, 12),
      ];
      expect(hold(cave(hall(40, 30), things, { gravity: 0 }), 400).counts.hitsTaken).toBe(1);
    },
  );

  test('is drawn off by a fire', () => {
    const things = [player(10, 15), put('shot', 's', 18, 15, { ammo: 'seeker', velocity: [-6, 0] })];
    const run = cave(hall(40, 30), [...things, put('crate', 'decoy', 18, 6, { burning: true })], {
      gravity: 0,
    });
    expect(hold(run, 300).counts.hitsTaken).toBe(0);
    expect(get(run, 'decoy').health).toBeLessThan(0.5);
  });
});
