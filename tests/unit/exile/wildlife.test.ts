import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/game/core/input.ts';
import { ACTION } from '../../../src/game/exile/rules/world.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { aimAt, gapBetween, isHurt, scene, SECOND, watch, xOf, yOf } from '../../support/cave.ts';
import { cave, complaintAbout, find, get, hall, hold, open, player, put, tap } from '../../support/game.ts';

const moodOf = (run, id) => get(run, id).mood;

function shoot(run, id, shots = 1) {
  for (let shot = 0; shot < shots; shot++) {
    tap(run, 'fire', aimAt(run, xOf(run, id), yOf(run, id)));
    hold(run, 14);
  }
}

/** Holds nothing until the condition is true, and returns whether that took less than so many seconds. */
function within(run, seconds, isDone, line = {}) {
  for (let tick = 0; tick < seconds * SECOND && !isDone(); tick += 6) hold(run, 6, line);
  return isDone();
}

/** The player, with a fruit in hand. */
function withFruit(x, things, waterRows = 0) {
  const run = scene(
    [player(x, 9.5), put('fruit', 'pear', x + 0.5, 9.8, { returns: false }), ...things],
    waterRows,
  );
  tap(run, 'grab', { aim: [-1, 0] });
  return run;
}

describe('moods', () => {
  test('creatures and machines have one, and nothing else has', () => {
    const run = watch(
      1,
      ['lummox', 'porter', 'tuppence', 'turret', 'sign'].map((type, index) =>
        put(type, type, 2 + 3 * index, 9.4, type === 'sign' ? { text: 'Hello' } : {}),
      ),
    );
    expect(
      run
        .summary()
        .things.filter(({ mood }) => mood)
        .map(({ id, mood }) => [id, mood]),
    ).toEqual([
      ['lummox', 'calm'],
      ['porter', 'calm'],
      ['tuppence', 'friendly'],
    ]);
  });

  test('a shot that does no damage still sends a lummox running, and it then calms down', () => {
    const run = scene([player(20, 9.5), put('lummox', 'cow', 17, 9.5)]);
    shoot(run, 'cow');
    hold(run, 2 * SECOND);
    expect([moodOf(run, 'cow'), get(run, 'cow').health, xOf(run, 'cow') < 13]).toEqual(['afraid', 1, true]);
    hold(run, 8 * SECOND);
    expect([moodOf(run, 'cow'), xOf(run, 'cow')]).toEqual(['calm', expect.closeTo(17, 0)]);
  });

  test('a shot wakes a sleeper', () => {
    const run = watch(2, [player(20, 9.5), put('lummox', 'cow', 16, 9.5), put('fruit', 'pear', 15, 9.8)]);
    expect(get(run, 'cow').asleep).toBe(true);
    shoot(run, 'cow');
    expect(get(run, 'cow').asleep).toBeUndefined();
  });

  test('two blows are remembered', () => {
    const run = scene([player(20, 9.5), put('lummox', 'cow', 17, 9.5)]);
    shoot(run, 'cow', 2);
    hold(run, 30 * SECOND);
    expect(xOf(run, 'cow')).toBeLessThan(14.5);
  });

  test('a fighter comes for whoever shot it, and so does its pack', () => {
    const run = scene([
      player(20, 9.5),
      put('tyke', 'dog', 15, 9.6, { roams: 0 }),
      put('tyke', 'kin', 12, 9.6, { roams: 0 }),
    ]);
    hold(run, 3 * SECOND);
    expect(isHurt(run)).toBe(false);
    shoot(run, 'dog');
    expect([moodOf(run, 'dog'), moodOf(run, 'kin')]).toEqual(['angry', 'angry']);
    expect(within(run, 5, () => isHurt(run))).toBe(true);
  });

  test('food from the hand makes a friend, and food that is found does not', () => {
    const fed = withFruit(20, [put('lummox', 'cow', 16, 9.5)]);
    hold(fed, 4 * SECOND);
    const found = watch(4, [
      put('lummox', 'cow', 16, 9.5),
      put('fruit', 'pear', 19, 9.8, { returns: false }),
    ]);
    expect([fed, found].map((run) => [find(run, 'pear'), moodOf(run, 'cow')])).toEqual([
      [undefined, 'friendly'],
      [undefined, 'calm'],
    ]);
  });

  test('a friendly tyke comes along, and goes for what hurts the player', () => {
    const run = withFruit(28, [put('tyke', 'dog', 24, 9.6), put('sentry', 'gun', 3, 9, { roams: 0 })]);
    hold(run, 12 * SECOND);
    hold(run, 2.4 * SECOND, { move: [-1, 0] });
    expect(within(run, 12, () => (find(run, 'gun')?.health ?? 0) < 1)).toBe(true);
  });

  test('a tame creature ignores a machine’s shots', () => {
    const run = watch(5, [put('sentry', 'gun', 6, 8), put('filch', 'thief', 10, 9.7, { roams: 0 })]);
    expect([run.summary().counts.enemyShotsFired > 0, moodOf(run, 'thief')]).toEqual([true, 'calm']);
  });
});

describe('wild creatures', () => {
  test.each([
    [true, 'afraid'],
    [false, 'calm'],
  ])('wild: %s: a lummox that hears a shot is %s', (wild, mood) => {
    const run = scene([player(20, 9.5), put('lummox', 'cow', 16, 9.5, { wild })]);
    tap(run, 'fire', { aim: [1, 0] });
    expect(moodOf(run, 'cow')).toBe(mood);
  });

  test('`wild` on a cave spares the creatures in its puzzles', () => {
    const rooms = [
      {
        id: 'pen',
        at: [0, 0],
        size: [8, 10],
        solved: { in: [0, 0, 1, 1] },
        things: [put('lummox', 'cow', 6, 9.5)],
      },
    ];
    const run = cave(hall(32, 10), [player(9, 9.5), put('lummox', 'cow', 12, 9.5)], { wild: true, rooms });
    tap(run, 'fire', { aim: [0, -1] });
    expect([moodOf(run, 'cow'), moodOf(run, 'pen.cow')]).toEqual(['afraid', 'calm']);
  });

  const BEND = [
    '.'.repeat(20),
    '.'.repeat(20),
    '#'.repeat(17) + '...',
    '#'.repeat(17) + '...',
    '.'.repeat(20),
    '.'.repeat(20),
  ].join('\n');

  test.each([
    [true, true],
    [false, false],
  ])('wild: %s: a gulper finds its way home round a bend', (wild, isHome) => {
    const run = cave(BEND, [player(1, 1.5), put('gulper', 'bird', 4, 1, { home: [4, 5], roams: 0.5, wild })]);
    expect(within(run, 14, () => yOf(run, 'bird') > 4 && xOf(run, 'bird') < 7)).toBe(isHome);
  });

  test('a swarm keeps together as it roams', () => {
    const ids = ['a', 'b', 'c', 'd'];
    const run = cave(hall(60, 20), [
      player(58, 19.5),
      ...ids.map((id, index) => put('flitter', id, 20 + index, 8, { home: [22, 8], roams: 14 })),
    ]);
    const middles = [];
    for (let look = 0; look < 8; look++) {
      hold(run, 8 * SECOND);
      expect(Math.max(...ids.map((id) => gapBetween(run, 'a', id)))).toBeLessThan(5);
      middles.push(xOf(run, 'a'));
    }
    expect(Math.max(...middles) - Math.min(...middles)).toBeGreaterThan(7);
  });

  const hunt = (x) =>
    scene([
      player(x, 9.5),
      put('tyke', 'dog', 18, 9.6, { home: [3, 9.6] }),
      put('tuffet', 'prey', 24, 9.7, { roams: 0 }),
    ]);
  const isCaught = (run) => run.world.things.some(({ creature }) => creature?.holds);

  test('a hunter carries its prey home, and eats it there', () => {
    const run = hunt(1);
    expect(within(run, 15, () => isCaught(run))).toBe(true);
    expect(within(run, 20, () => !find(run, 'prey'))).toBe(true);
    expect(xOf(run, 'dog')).toBeLessThan(6);
  });

  test('prey that the player saves is a friend', () => {
    const run = hunt(1);
    within(run, 25, () => isCaught(run) && xOf(run, 'dog') < 8);
    tap(run, 'fire', aimAt(run, xOf(run, 'dog'), yOf(run, 'dog')));
    hold(run, 20);
    expect(run.world.things.find(({ id }) => id === 'prey')?.creature?.trust).toBe(1);
  });

  test('a nest puts out its young only while nobody can see it, and not once it is destroyed', () => {
    const born = (x, nest = {}) => {
      const things = [
        player(x, 5.5),
        put('nest', 'hole', 4, 5.5, nest),
        put('tuffet', 'one', 12, 5.7, { nest: 'hole' }),
      ];
      const run = cave(hall(40, 6), things);
      for (const thing of run.world.things)
        if (thing.id === 'one' || (thing.id === 'hole' && nest.toughness)) thing.health = 0;
      return (
        within(run, 30, () => find(run, 'one') !== undefined && run.world.tick > 6) &&
        Math.round(xOf(run, 'one'))
      );
    };
    expect([born(38), born(14), born(38, { toughness: 2 })]).toEqual([4, false, false]);
  });

  test('a nest must be one', () => {
    const text = JSON.stringify({
      cave: 1,
      map: hall(9, 3),
      things: [player(1, 2.5), put('crate', 'box', 4, 2.5), put('tuffet', 'one', 6, 2.5, { nest: 'box' })],
    });
    expect(complaintAbout({ name: 'cave', text })).toContain('"box" is a crate; name a thing of type nest');
  });

  test('a sidler goes home up a wall and along the roof', () => {
    const run = watch(14, [put('sidler', 'lizard', 6, 9.5, { home: [12, 0.5], roams: 0 })]);
    expect(get(run, 'lizard').at).toEqual([expect.closeTo(12, 0), expect.closeTo(0.5, 0)]);
  });

  test('a sidler that cannot get home from a lake swims to an island, and does not tread water', () => {
    const lake = `#${'~'.repeat(8)}####${'~'.repeat(46)}#`;
    const rows = ['#'.repeat(60), ...Array(24).fill(`#${'.'.repeat(58)}#`), lake, lake, '#'.repeat(60)];
    const run = cave(rows.join('\n'), [
      player(40, 24),
      put('sidler', 'lizard', 22, 25.5, { home: [22, 20], roams: 0 }),
    ]);
    hold(run, 8 * SECOND);
    expect(get(run, 'lizard').at).toEqual([expect.closeTo(13, -0.5), expect.closeTo(24.5, 0)]);
  });

  test('a hunter whose prey stays out of reach gives up, and goes home', () => {
    const run = cave(hall(40, 20), [
      player(35, 19.5),
      put('sidler', 'lizard', 14, 19.5, { roams: 0 }),
      put('glimmer', 'fly', 18, 12, { roams: 0, wild: false }),
    ]);
    expect(within(run, 4, () => xOf(run, 'lizard') > 17)).toBe(true);
    expect(within(run, 12, () => xOf(run, 'lizard') < 15)).toBe(true);
  });

  test.each([
    ['walks', true],
    ['stands', false],
  ])('a delver bites one who %s: %s', (does, isBitten) => {
    const run = cave(`${hall(30, 8)}\n${hall(30, 8).replaceAll('.', '#')}`, [
      player(15, 7.5),
      put('delver', 'worm', 12, 11, { roams: 0 }),
    ]);
    let wasHurt = false;
    for (let leg = 0; leg < 12; leg++)
      hold(
        run,
        SECOND,
        { move: [does === 'walks' ? (leg % 2 ? 0.12 : -0.12) : 0, 0] },
        () => (wasHurt ||= run.world.things[0].health < 100),
      );
    expect(wasHurt).toBe(isBitten);
  });

  test('a dowager breaches for what flies low', () => {
    const run = cave(hall(40, 16, 8), [
      player(39, 15.5),
      put('dowager', 'whale', 12, 11),
      put('glimmer', 'fly', 18, 5.5, { roams: 0 }),
    ]);
    expect(within(run, 15, () => !find(run, 'fly'))).toBe(true);
  });

  test('a moth that flies into a fire carries it', () => {
    const run = scene([put('brazier', 'fire', 10, 9.65, { burning: true }), put('tinder', 'moth', 14, 7)]);
    expect(within(run, 20, () => find(run, 'moth')?.burning === true)).toBe(true);
  });

  test('a wild sentry moves after each shot, and a tame one does not', () => {
    const travelled = (wild) => {
      const run = scene([player(14, 9.5), put('sentry', 'gun', 10, 7, { wild, roams: 0 })]);
      let tiles = 0;
      hold(run, 8 * SECOND, {}, () => (tiles += Math.hypot(...get(run, 'gun').velocity) / SECOND));
      return tiles;
    };
    expect(travelled(true)).toBeGreaterThan(travelled(false) + 6);
  });
});

describe('riding', () => {
  function mounted(isFed) {
    const things = [
      put('dray', 'dray', 8, 18.5, { roams: 0 }),
      put('wind', 'gale', 30, 10, { size: [10, 20], blows: [-31, 0] }),
    ];
    const run = cave(hall(60, 20), [
      player(5.9, 19.5),
      ...(isFed ? [put('fruit', 'pear', 5.4, 19.8, { returns: false })] : []),
      ...things,
    ]);
    if (isFed) tap(run, 'grab');
    within(run, 4, () => !isFed || !find(run, 'pear'));
    tap(run, 'grab');
    expect(run.summary().player.carrying).toBe('dray');
    return run;
  }

  test('a friendly dray carries its rider through a gale that beats the boost, gun in hand', () => {
    const run = mounted(true);
    hold(run, SECOND, { move: [0, -1] });
    const { player: rider, counts } = hold(run, 8 * SECOND, { move: [1, 0], aim: [0, 1], hold: ['fire'] });
    expect([rider.at[0] > 40, rider.carrying, counts.shotsFired > 9, moodOf(run, 'dray')]).toEqual([
      true,
      'dray',
      true,
      'friendly',
    ]);
  });

  test('any other throws its rider', () => {
    expect(hold(mounted(false), 3 * SECOND).player.carrying).toBeNull();
  });
});

describe('the stalker', () => {
  /** Two galleries three tiles high, joined at the far end. */
  const GALLERIES = [
    hall(40, 3),
    hall(37, 4).replaceAll('.', '#').replaceAll(/$/gm, '...'),
    hall(40, 3),
  ].join('\n');
  const stalker = (x, y) => put('stalker', 'beast', x, y, { roams: 0 });
  const gapToPlayer = (run) =>
    Math.hypot(
      xOf(run, 'beast') - run.summary().player.at[0],
      yOf(run, 'beast') - run.summary().player.at[1],
    );

  test('it hears a shot through rock, calls before it moves, and comes the long way round', () => {
    const run = cave(GALLERIES, [player(4, 2.5), stalker(6, 8.5)]);
    hold(run, 5 * SECOND);
    expect([moodOf(run, 'beast'), xOf(run, 'beast')]).toEqual(['calm', expect.closeTo(6, 0)]);
    run.step([{ ...NO_INPUT, held: ACTION.fire }]);
    const heard = run.world.events.map(({ type }) => type);
    hold(run, SECOND);
    expect([heard.includes('howl'), xOf(run, 'beast')]).toEqual([true, expect.closeTo(6, 0)]);
    expect(within(run, 20, () => isHurt(run))).toBe(true);
  });

  test.each([
    [24, 'curious'],
    [27, 'calm'],
  ])('a shot %i tiles away leaves it %s', (gap, mood) => {
    const run = cave(hall(40, 3), [player(2 + gap, 2.5), stalker(2, 1.5)]);
    tap(run, 'fire');
    expect(moodOf(run, 'beast')).toBe(mood);
  });

  test('it passes one who keeps still, to reach a decoy', () => {
    const run = cave(hall(38, 9), [player(22, 8.5, 'grenade'), stalker(2, 2)]);
    tap(run, 'fire', { aim: [0.8, -0.6] });
    hold(run, 40, { move: [-0.6, 0] });
    expect(within(run, 15, () => xOf(run, 'beast') > 27)).toBe(true);
    expect(isHurt(run)).toBe(false);
  });

  test('it does not fit a gap two tiles high', () => {
    const map = [hall(20, 4).replaceAll(/$/gm, '#'.repeat(10)), hall(30, 2)].join('\n');
    const run = cave(map, [player(28, 5.5), stalker(8, 3)]);
    tap(run, 'fire', { aim: [1, 0] });
    hold(run, 12 * SECOND);
    expect([xOf(run, 'beast') > 15, isHurt(run)]).toEqual([true, false]);
  });

  test('the jets outfly it', () => {
    const run = cave(hall(150, 5), [player(12, 2.5), stalker(2, 2.5)]);
    tap(run, 'fire');
    hold(run, 14 * SECOND, { move: [1, -0.1] });
    expect([gapToPlayer(run) > 20, isHurt(run)]).toEqual([true, false]);
  });

  test('led to a lummox, it takes that instead', () => {
    const run = cave(hall(40, 5), [
      player(26, 4.5),
      put('lummox', 'cow', 20, 4.5, { wild: true }),
      stalker(2, 2.5),
    ]);
    tap(run, 'fire', { aim: [1, 0] });
    expect(within(run, 40, () => !find(run, 'cow'))).toBe(true);
  });

  test('it leaves a waypoint alone, and goes home after a rescue', () => {
    const things = [player(24, 4.5), stalker(3, 2.5)];
    const safe = cave(hall(40, 5), [...things, put('waypoint', 'post', 25, 4.5)]);
    hold(safe, 15 * SECOND, { hold: ['fire'], aim: [1, 0] });
    expect([isHurt(safe), gapToPlayer(safe) > 10]).toEqual([false, true]);
    const run = cave(hall(40, 5), things);
    expect(within(run, 40, () => run.summary().counts.rescues > 0, { hold: ['fire'], aim: [1, 0] })).toBe(
      true,
    );
    hold(run, 10 * SECOND);
    expect([gapToPlayer(run) > 15, isHurt(run)]).toEqual([true, false]);
  });

  test.each([
    [[], true],
    [[put('waypoint', 'post', 25, 4.5)], false],
  ])('beside a player who fidgets, with %j there, it attacks: %s', (shelter, attacks) => {
    const run = cave(hall(40, 5), [player(24, 4.5), stalker(19, 3), ...shelter]);
    for (let turn = 0; turn < 12 && !isHurt(run); turn++)
      hold(run, 20, { move: [turn % 2 ? -1 : 1, 0], hold: ['fire'], aim: [1, 0] });
    expect(isHurt(run)).toBe(attacks);
  });

  test('from far away it comes out of whichever of its nests hears the shot', () => {
    const nests = [
      put('nest', 'far', 3, 4.5, { look: 'lair' }),
      put('nest', 'near', 160, 4.5, { look: 'lair' }),
    ];
    const run = cave(hall(200, 5), [
      player(183, 4.5),
      ...nests,
      { ...stalker(3, 2.5), nest: ['far', 'near'] },
    ]);
    tap(run, 'fire');
    expect([xOf(run, 'beast'), moodOf(run, 'beast')]).toEqual([expect.closeTo(160, 0), 'curious']);
  });

  test('a save in mid-hunt continues exactly', () => {
    const run = cave(GALLERIES, [
      player(4, 2.5),
      stalker(6, 8.5),
      put('tyke', 'dog', 30, 2.5),
      put('tuffet', 'prey', 22, 2.5),
    ]);
    tap(run, 'fire');
    hold(run, 4 * SECOND);
    const copy = open({ name: 'save', text: writeSave(run) });
    expect(hold(copy, 8 * SECOND)).toEqual(hold(run, 8 * SECOND));
  });
});

describe('the bailiff', () => {
  const MAP = [hall(40, 4), `...${'#'.repeat(37)}`, hall(40, 4)].join('\n');
  function visited(type, more = {}) {
    const run = cave(
      MAP,
      [player(20, 3.5), put(type, 'goods', 20.7, 3.6), put('bailiff', 'agent', 24, 8)],
      more,
    );
    tap(run, 'grab');
    return { run, hasCome: within(run, 8, () => yOf(run, 'agent') < 4) };
  }

  test('it drops in, takes the load, and flies home with it', () => {
    const { run, hasCome } = visited('crate');
    expect([hasCome, run.summary().player.carrying]).toEqual([true, 'goods']);
    expect(within(run, 20, () => xOf(run, 'goods') < 3)).toBe(true);
    hold(run, 12 * SECOND);
    expect([gapBetween(run, 'goods', 'agent') < 1.5, get(run, 'agent').at]).toEqual([
      true,
      [expect.closeTo(24, 0), expect.closeTo(8, 0)],
    ]);
  });

  test('what is pocketed in time is safe', () => {
    const { run } = visited('key');
    tap(run, 'pocket');
    hold(run, 25 * SECOND);
    expect([get(run, 'goods').pocketed, yOf(run, 'agent') > 5]).toEqual([true, true]);
  });

  test('it keeps out of an unsolved puzzle', () => {
    const rooms = [{ id: 'room', at: [15, 0], size: [10, 4], solved: { in: [0, 0, 1, 1] } }];
    expect(visited('crate', { rooms }).hasCome).toBe(false);
  });
});
