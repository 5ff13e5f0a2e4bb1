import { describe, expect, test } from 'vitest';
import { traceThrow } from '../../../src/game/exile/rules/explorer/throwing.ts';
import { cave, explorerIn, find, get, hall, hold, player, put, tap } from '../../support/game.ts';

describe('flight', () => {
  test.each([
    [1, 0],
    [0, -1],
    [0, 1],
  ])('from cruising towards [%i, %i], counter-thrust stops the suit within two tiles', (x, y) => {
    const run = cave(hall(60, 60), [player(20, 30)]);
    const axis = x === 0 ? 1 : 0;
    const cruising = hold(run, 70, { move: [x, y] }).player;
    expect(Math.abs(cruising.velocity[axis])).toBeGreaterThan(7);
    while (run.summary().player.velocity[axis] * (x + y) > 0) hold(run, 1, { move: [-x, -y] });
    expect(Math.abs(run.summary().player.at[axis] - cruising.at[axis])).toBeLessThan(2);
  });

  test('a bump at full boost is harmless', () => {
    const run = cave(hall(20, 5), [player(2, 2)]);
    const { player: explorer } = hold(run, 130, { move: [1, 0], hold: ['boost'] });
    expect(explorer.at[0]).toBeGreaterThan(19.6);
    expect(explorer.health).toBe(1);
  });

  test.each([-1, -0.45])('a gap one tile high is flown by pressing [1, %d] up the wall', (y) => {
    const map = [
      '......#.....',
      '......#.....',
      '............',
      '......#.....',
      '......#.....',
      '......#.....',
    ];
    const run = cave(map.join('\n'), [player(5.5, 5.5)]);
    expect(hold(run, 150, { move: [1, y] }).player.at[0]).toBeGreaterThan(8);
  });

  test('let go after a climb, the suit coasts up less than a tile and a half', () => {
    const run = cave(hall(10, 30), [player(5, 29.5)]);
    const released = hold(run, 40, { move: [0, -1] }).player.at[1];
    let highest = released;
    hold(run, 60, {}, () => (highest = Math.min(highest, run.summary().player.at[1])));
    expect(released - highest).toBeLessThan(1.5);
  });

  test('the suit all but hovers while it fires', () => {
    const sunk = (line: object) => hold(cave(hall(10, 30), [player(5, 5)]), 90, line).player.at[1] - 5;
    expect(sunk({ hold: ['fire'] })).toBeLessThan(0.5);
    expect(sunk({})).toBeGreaterThan(7);
  });

  test('a lip at head height does not catch the suit', () => {
    const run = cave('....####\n........\n........\n........', [player(2.5, 1.1)], { gravity: 0 });
    expect(hold(run, 40, { move: [1, 0] }).player.at[0]).toBeGreaterThan(5);
  });

  test('the suit stands still on a slope', () => {
    const run = cave(['...', '\\..', '#\\.'].join('\n'), [player(1, 1.2)]);
    const landed = hold(run, 60).player.at;
    expect(hold(run, 120).player.at).toEqual(landed.map((part) => expect.closeTo(part, 2)));
    expect(landed[1]).toBeLessThan(2);
  });

  test('an empty tank stops the boost, not the jets', () => {
    const run = cave(hall(5, 200), [player(2, 199)]);
    let min = 1;
    hold(
      run,
      150,
      { move: [0, -1], hold: ['boost'] },
      () => (min = Math.min(min, explorerIn(run.world).suit.jets)),
    );
    expect(min).toBe(0);
    expect(hold(run, 30, { move: [0, -1], hold: ['boost'] }).player.velocity[1]).toBeLessThan(-7);
  });
});

describe('carrying', () => {
  const beside = (type: string, ...more: object[]) =>
    cave(hall(30, 20), [player(5, 19.5), put(type, 'load', 6, 19.6), ...more]);

  test('a load is felt: the heavier, the slower the climb', () => {
    const [alone, crate, weight] = ['logic', 'crate', 'weight'].map((type) => {
      const run = beside(type);
      tap(run, 'grab');
      return 19.5 - hold(run, 50, { move: [0, -1] }).player.at[1];
    });
    expect(alone).toBeGreaterThan(crate * 1.1);
    expect(crate).toBeGreaterThan(weight * 2);
    expect(weight).toBeGreaterThan(0.3);
  });

  test('fire throws the load and does not shoot', () => {
    const run = beside('crate');
    tap(run, 'grab');
    hold(run, 20, { aim: [1, -1] });
    hold(run, 15, { hold: ['fire'] });
    expect(hold(run, 90).counts.shotsFired).toBe(0);
    expect(get(run, 'load').at[0]).toBeGreaterThan(11);
  });

  test.each([
    ['key', true],
    ['ball', false],
  ])('the traced throw of a %s passes bars only if the throw does', (type, passes) => {
    const bars = { type: 'bars', at: [8, 15], length: 10 };
    const run = cave(hall(30, 20), [player(5, 19.5), put(type, 'load', 5.7, 19.6), bars]);
    tap(run, 'grab');
    hold(run, 20, { aim: [1, -1] });
    const [load] = run.world.things.filter(({ id }) => id === 'load');
    expect(
      traceThrow(run.world, explorerIn(run.world), load, explorerIn(run.world).suit.aim).some(
        ({ x }) => x > 8,
      ),
    ).toBe(passes);
    tap(run, 'fire');
    hold(run, 60);
    expect(get(run, 'load').at[0] > 8).toBe(passes);
  });

  test.each([put('door', 'door', 5.5, 19), put('grate', 'grate', 5.5, 19)])(
    'no grab through a $type',
    (barrier) => {
      const run = cave(hall(30, 20), [player(5, 19.5), put('crate', 'load', 6.1, 19.6), barrier]);
      expect(tap(run, 'grab').player.carrying).toBeNull();
    },
  );

  test('grabbing, swinging and letting go give no speed', () => {
    const run = cave(hall(30, 20), [player(15, 10), put('weight', 'load', 16, 10)], { gravity: 0 });
    for (let round = 0; round < 30; round++) {
      tap(run, 'grab');
      hold(run, 4, { aim: [round % 2 === 0 ? -1 : 1, 0] });
      tap(run, 'grab');
    }
    expect(Math.abs(run.summary().player.velocity[0])).toBeLessThan(0.3);
    expect(Math.abs(get(run, 'load').velocity[0])).toBeLessThan(0.3);
  });

  test('four small things fit the pockets, and a crate never does', () => {
    const keys = [1, 2, 3, 4, 5].map((number) => put('key', `k${number}`, 5, 20 - number * 0.32));
    const run = cave(hall(30, 20), [player(4.3, 19.5), ...keys]);
    for (let round = 0; round < 5; round++) {
      tap(run, 'pocket');
      hold(run, 40);
    }
    expect(keys.filter(({ id }) => get(run, id).pocketed)).toHaveLength(4);
    const second = explorerIn(run.world).suit.pockets[1]?.id;
    expect(tap(run, 'pocket', { slot: 2 }).player.carrying).toBe(second);

    const other = beside('crate');
    tap(other, 'grab');
    expect(tap(other, 'pocket').player.carrying).toBe('load');
  });

  test.each([
    ['lying loose', [], true],
    ['on a rope', [put('rope', 'rope', 5, 17, { holds: 'key', length: 2.5 })], undefined],
  ])('only what is not tied can be pocketed: a key %s', (_, ropes, pocketed) => {
    const run = cave(hall(30, 20), [player(4.3, 19.5), put('key', 'key', 5, 19.5), ...ropes]);
    expect(tap(run, 'grab').player.carrying).toBe('key');
    tap(run, 'pocket');
    expect(get(run, 'key').pocketed).toBe(pocketed);
  });

  test('there is no teleporting with a load', () => {
    const run = beside('crate');
    tap(run, 'grab');
    const away = hold(run, 60, { move: [1, -0.3] }).player.at[0];
    expect(tap(run, 'teleport').player.at[0]).toBeGreaterThan(away);
  });
});

describe('marks', () => {
  test('a teleport leaves the player at rest on the mark, even in mid-air', () => {
    const run = cave(hall(30, 20), [player(5, 8)]);
    tap(run, 'remember');
    hold(run, 90, { move: [1, 0] });
    tap(run, 'teleport');
    expect(hold(run, 55).player).toMatchObject({ at: [5, 8], velocity: [0, 0] });
  });

  test('the four latest marks and the start can each be chosen', () => {
    const run = cave(hall(60, 3), [player(2, 2.5)]);
    const places = [1, 2, 3, 4, 5].map(() => {
      hold(run, 40, { move: [1, 0] });
      hold(run, 60);
      return tap(run, 'remember').player.at[0];
    });
    const reached = [1, 2, 3, 4, 5].map((slot) => tap(run, 'teleport', { slot }).player.at[0]);
    expect(reached).toEqual([places[4], places[3], places[2], places[1], 2]);
  });

  test('a mark that a door has closed on leads to the room beside it', () => {
    const things = [
      player(5, 2.5),
      put('door', 'door', 5, 2, { open: true }),
      put('switch', 's', 12, 2.5, { opens: 'door' }),
    ];
    const run = cave(hall(20, 3), things);
    tap(run, 'remember');
    hold(run, 120, { move: [1, 0] });
    hold(run, 60);
    expect(get(run, 'door').open).toBe(false);
    expect(Math.abs(tap(run, 'teleport').player.at[0] - 5)).toBeCloseTo(0.5, 1);
  });

  test('at zero health the suit goes back to the mark; a mark under fire is then given up', () => {
    const guns = [30, 32, 34].map((x) => put('turret', `gun${x}`, x, 2.5, { range: 10 }));
    const run = cave(hall(40, 3), [
      player(2, 2.5),
      ...guns,
      put('crate', 'crate', 10, 1, { velocity: [0, 0] }),
    ]);
    while (run.summary().player.at[0] < 25) hold(run, 1, { move: [1, -0.4] });
    hold(run, 30);
    tap(run, 'remember');
    const { counts, player: explorer, outcome } = hold(run, 3600);
    expect(counts.rescues).toBe(2);
    expect([outcome, explorer.at[0], explorer.health]).toEqual(['playing', 2, 1]);
    expect(find(run, 'crate')).toBeDefined();
  });
});
