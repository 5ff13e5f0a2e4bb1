import { describe, expect, test } from 'vitest';
import { ATTACKS } from '../../../src/game/exile/rules/bosses/fight.ts';
import { harmBoss } from '../../../src/game/exile/rules/bosses/harm.ts';
import { drainHealth, hurt } from '../../../src/game/exile/rules/things/damage.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { newCampaign } from '../../../tools/campaign/trials.ts';
import {
  cave,
  complaintAbout,
  explorerIn,
  find,
  get,
  hall,
  hold,
  open,
  player,
  put,
  tap,
} from '../../support/game.ts';

const ROOM = { at: [6, 0], size: [40, 16] };
const QUEEN = put('queen', 'queen', 30, 8, { title: 'Queen', faces: [-1, 0] });
const CLAW = put('limb', 'claw', 26, 9, { of: 'queen', look: 'scythe' });
const PAST_ITS_ROAR = 130;

function phases(attacks, more = {}) {
  const fight = { boss: 'queen', attacks, speed: 0, ...more };
  return [
    { id: 'one', ...ROOM, fight, solved: { hurt: 'queen', below: 0.5 } },
    { id: 'two', ...ROOM, fight, solved: { gone: 'queen' } },
  ];
}

function arena(attacks, things = [], more = {}, start = 16) {
  const map = hall(46, 16);
  return cave(map, [player(start, 8, 'blaster', 'tether'), QUEEN, CLAW, ...things], {
    gravity: 0,
    rooms: phases(attacks, more),
  });
}

const thing = (run, id) => run.world.things.find((each) => each.id === id);

function until(run, isDone, line = {}) {
  for (let ticks = 0; ticks < 900 && !isDone(); ticks++) hold(run, 1, line);
  expect(isDone()).toBe(true);
}

function strike(run) {
  hold(run, 160);
  hurt(run.world, thing(run, 'queen'), 5000, 'blast');
  hold(run, 2);
  return find(run, 'queen').health;
}

test('the summary marks a boss, and not its limbs', () => {
  const run = arena([]);
  expect([get(run, 'queen').boss, get(run, 'claw').boss]).toEqual([true, undefined]);
});

test('it cannot be harmed from outside its room', () => {
  const run = arena([], [], {}, 3);
  hold(run, 300, { hold: ['fire'], aim: [1, 0] });
  expect([get(run, 'queen').health, get(run, 'claw').health]).toEqual([1, 1]);
});

test('three blows of any size end a phase, and none carries over', () => {
  const run = arena([]);
  expect([1, 2, 3].map(() => strike(run))).toEqual(
    [0.8333, 0.6666, 0.5].map((each) => expect.closeTo(each, 2)),
  );
  expect(run.world.solved).toEqual(['one']);
});

test('ten seconds of the blaster do less than one blow', () => {
  const run = arena([]);
  hold(run, PAST_ITS_ROAR);
  hold(run, 600, { hold: ['fire'], aim: [1, 0] });
  const { health } = get(run, 'queen');
  expect(health).toBeLessThan(1);
  expect(health).toBeGreaterThan(0.84);
});

test('a weapon does over three times the harm while it is stunned', () => {
  const run = arena([]);
  const queen = thing(run, 'queen');
  const harmOfShot = () => {
    const before = queen.health;
    harmBoss(run.world, queen, 10, explorerIn(run.world));
    return before - queen.health;
  };
  hold(run, 160);
  const usual = harmOfShot();
  strike(run);
  expect([usual, harmOfShot()]).toEqual([expect.closeTo(1.2), expect.closeTo(4)]);
});

test('it dies slowly, sheds its limbs, and then solves its last phase', () => {
  const run = arena([]);
  for (let blows = 0; blows < 6; blows++) strike(run);
  expect(run.world.solved).toEqual(['one']);
  hold(run, 300);
  expect([run.world.solved, find(run, 'queen'), find(run, 'claw')]).toEqual([
    ['one', 'two'],
    undefined,
    undefined,
  ]);
});

describe.each(ATTACKS.filter((does) => does !== 'pull'))('a %s', (does) => {
  const attack = {
    does,
    with: ['swipe', 'hurl'].includes(does) ? 'claw' : [],
    ammo: 'rocket',
    ...(does === 'hurl' && { things: 'girder' }),
  };
  const begun = () => {
    const run = arena([attack], [put('girder', 'girder', 26, 3)]);
    until(run, () => thing(run, 'queen').boss.state === 'warning');
    return run;
  };

  test('is announced, and harms a player who keeps still', () => {
    const run = begun();
    expect(hold(run, 45).player.health).toBe(1);
    expect(hold(run, 230).player.health).toBeLessThan(1);
  });

  test('goes on exactly after a save in the middle of it', () => {
    const run = begun();
    hold(run, 85);
    const loaded = open({ name: 'save', text: writeSave(run) });
    expect(hold(loaded, 200)).toEqual(hold(run, 200));
  });
});

test('a charge that is dodged sets off what lay behind, and one that is not does no such thing', () => {
  const healthAfter = (move) => {
    const run = arena([{ does: 'lunge' }], [put('dynamo', 'dynamo', 13, 8)]);
    until(run, () => thing(run, 'queen').boss.state === 'warning');
    hold(run, 35);
    hold(run, 130, { move });
    return get(run, 'queen').health;
  };
  expect([healthAfter([0, -1]), healthAfter([0, 0])]).toEqual([expect.closeTo(0.833, 2), 1]);
});

test('a pull reverses what it names', () => {
  const run = arena([{ does: 'pull', with: 'claw', things: 'lamp' }], [put('lamp', 'lamp', 20, 2)]);
  until(run, () => !get(run, 'lamp').on);
});

test('the tether tears off a limb while the boss is dazed, and its attack goes with it', () => {
  const run = arena([{ does: 'swipe', with: 'claw', warning: 9 }]);
  hold(run, PAST_ITS_ROAR);
  const shoot = () => {
    tap(run, 'fire', { aim: [1, 0.1], weapon: 'tether' });
    hold(run, 30);
  };
  shoot();
  expect(find(run, 'claw')).toBeDefined();
  hurt(run.world, thing(run, 'queen'), 100, 'blast');
  shoot();
  expect([find(run, 'claw'), run.world.things.filter(({ scrap }) => scrap).length]).toEqual([undefined, 1]);
  expect(hold(run, 900).player.health).toBe(1);
});

test('a failure starts the same phase again within two seconds', () => {
  const run = arena([]);
  for (let blows = 0; blows < 4; blows++) strike(run);
  drainHealth(run.world, explorerIn(run.world), 1000, 'fire');
  hold(run, 120);
  expect([run.world.solved, get(run, 'queen').health, get(run, 'queen').mood]).toEqual([
    ['one'],
    0.5,
    'angry',
  ]);
});

test('its door is shut only while it is awake', () => {
  const run = arena([], [put('door', 'door', 6.5, 8, { length: 14, open: true })], { shuts: 'door' }, 3);
  hold(run, 100, { move: [1, 0] });
  expect(get(run, 'door').open).toBe(false);
  tap(run, 'teleport');
  hold(run, 5);
  expect(get(run, 'door').open).toBe(true);
});

test.each([
  [{ rooms: [] }, /no room fights this queen/],
  [{ rooms: phases([{ does: 'swipe' }]) }, /a swipe needs a limb/],
  [{ rooms: phases([{ does: 'lunge', with: 'queen' }]) }, /"queen" is not one of its limbs/],
  [{ rooms: phases([]).slice(0, 1) }, /last phase is solved by \{ gone: queen \}/],
])('a mistake in a boss is named: %#', (more, message) => {
  const text = JSON.stringify({ cave: 1, map: hall(46, 16), things: [player(3, 8), QUEEN, CLAW], ...more });
  expect(complaintAbout({ name: 'test.cave', text })).toMatch(message);
});

test('the campaign has four bosses on its main route, each with three phases and over five tiles of body and limbs', () => {
  const world = newCampaign();
  const { fights, routes, things } = world.content;
  const main = routes.get('main');
  expect([...fights.values()].map((rooms) => rooms.filter((room) => main.includes(room)).length)).toEqual([
    3, 3, 3, 3,
  ]);
  for (const id of fights.keys()) {
    const xs = [...things.values()].filter((spec) => spec.of === id).map(({ x }) => x);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(5);
  }
});
