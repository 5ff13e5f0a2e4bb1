import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FEATS, scorePartsOf } from '../../../src/game/exile/rules/expedition/score.ts';
import { ammoOf, PERK_NAMES, tuningOf } from '../../../src/game/exile/rules/explorer/perks.ts';
import { AMMO } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { asImported } from '../../../src/game/runner/save/import-save.ts';
import { copyOf, writeCopy, writeSave } from '../../../src/game/runner/save/write-save.ts';
import { bestFlights, NO_RECORDS, withFlight } from '../../../src/shared/records.ts';
import { ROOT } from '../../../tools/paths.ts';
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

const RIGHT = { move: [1, 0] };

function expedition(things: object[], terms = {}, map = hall(40, 10)) {
  return cave(map, [put('core', 'core', 38, 9.6), ...things], { expedition: { core: 'core', ...terms } });
}

/** As after a change to the rules, when only the progress is read. */
function rebuilt(run) {
  return open({ name: 'save', text: writeCopy({ ...copyOf(run), rules: 'other' }, null).text });
}

describe('the stakes', () => {
  test('the exit wants the core, and the run is then scored', () => {
    const run = expedition([player(30, 9.5), put('exit', 'exit', 30, 9.5)], { par: 100 });
    expect(hold(run, 30).outcome).toBe('playing');
    hold(run, 120, RIGHT);
    expect(tap(run, 'grab').player.carrying).toBe('core');
    expect(hold(run, 400, { move: [-1, -0.3] }).outcome).toBe('won');
    expect(scorePartsOf(run.world)).toMatchObject({
      core: 5000,
      rescues: 1200,
      time: 3 * Math.floor(100 - run.world.tick / 60),
    });
    expect(FEATS.core(run.world)).toBe(true);
  });

  test('it is lost when a suit fails with no rescue left, and a save of that is lost too', () => {
    const run = expedition([player(5, 9.5), put('furnace', 'fire', 5, 9, { size: [8, 2] })], { rescues: 2 });
    expect(hold(run, 3600)).toMatchObject({ outcome: 'lost', counts: { rescues: 2 } });
    expect(run.world.log.failures.map(({ cause }) => cause)).toEqual(['fire', 'fire', 'fire']);
    expect(rebuilt(run).world).toMatchObject({ outcome: 'lost', log: run.world.log });
  });

  test('a grab takes the core before a moth that is nearer', () => {
    const run = expedition([player(37, 9.5), put('glimmer', 'moth', 37, 9)]);
    expect(tap(run, 'grab').player.carrying).toBe('core');
  });

  test('the core must be one', () => {
    const text = JSON.stringify({
      cave: 1,
      map: hall(9, 3),
      expedition: { core: 'box' },
      things: [player(1, 2), put('crate', 'box', 5, 2)],
    });
    expect(complaintAbout(text)).toMatch(/"box" is a crate; name a thing of type core/);
  });

  test('only an expedition is marked when it is imported', () => {
    const imported = (run) =>
      open({ name: 'save', text: asImported(run, { name: 'save', text: writeSave(run) }) });
    expect(imported(expedition([player(5, 9.5)])).notes.isImported).toBe(true);
    expect(imported(cave(hall(9, 3), [player(1, 2)])).notes.isImported).toBe(false);
  });

  test('the records keep the ten best flights of a difficulty, and the latest', () => {
    const scores = [5, 12, 1, 9, 3, 11, 7, 2, 10, 8, 6, 4, 0];
    const records = scores.reduce((all, score) => withFlight(all, { difficulty: 'easy', score }), NO_RECORDS);
    expect(bestFlights(records, 'easy').map(({ score }) => score)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    expect([records.flights.length, records.flights.at(-1).score]).toEqual([11, 0]);
  });
});

describe('the stalker', () => {
  /** The seconds until it comes out of a lair 30 tiles away. */
  function comesAfter(line: object, perks = []) {
    const lairs = [put('nest', 'far', 190, 9.5), put('nest', 'near', 42, 9.5)];
    const stalker = put('stalker', 'stalker', 190, 8, { nest: ['far', 'near'] });
    const run = expedition([{ ...player(20, 9.5), perks }, ...lairs, stalker], { quiet: 20 }, hall(200, 10));
    while (get(run, 'stalker').at[0] > 100 && run.world.tick < 1800) hold(run, 30, line);
    return run.world.tick / 60;
  }
  const FIRING = { hold: ['fire'], aim: [0, -1] };

  test('comes in time, sooner for noise, and less soon for a muffler', () => {
    expect(comesAfter({})).toBeCloseTo(20.25, 0);
    expect(comesAfter(FIRING)).toBeLessThan(7);
    expect(comesAfter(FIRING, ['muffler'])).toBeGreaterThan(15);
  });
});

describe('choices', () => {
  const offers = ['keel', 'yoke', 'fins'].map((gives, index) =>
    put('offer', gives, 10 + 4 * index, 9, { gives, choice: 'a' }),
  );

  test('an offer waits for a press, and takes its rivals with it', () => {
    const run = expedition([
      player(14, 9.5),
      ...offers,
      put('offer', 'other', 30, 9, { gives: 'cell', choice: 'b' }),
    ]);
    expect(hold(run, 30).player.perks).toBeUndefined();
    expect(tap(run, 'use').player.perks).toEqual(['yoke']);
    expect(['keel', 'yoke', 'fins', 'other'].filter((id) => find(run, id))).toEqual(['other']);
    expect(explorerIn(rebuilt(run).world).suit.tuning.loadWeight).toBe(0.35);
  });

  test('a rack fills a free holster at a touch, and otherwise swaps for a press', () => {
    const racks = [
      put('rack', 'first', 5, 9, { gives: 'mine' }),
      put('rack', 'second', 12, 9, { gives: 'frost' }),
    ];
    const run = expedition([player(5, 9.5, 'blaster', 'flak'), ...racks], { holsters: 3 });
    expect(hold(run, 5).player.weapons).toEqual(['blaster', 'flak', 'mine']);
    while (run.summary().player.at[0] < 10.5) hold(run, 1, { move: [0.3, 0] });
    expect(hold(run, 30).player.weapons).toEqual(['blaster', 'flak', 'mine']);
    expect(tap(run, 'use', { weapon: 'blaster' }).player.weapons).toEqual(['blaster', 'mine', 'frost']);
    expect(find(run, 'second')).toBeDefined();
    expect(rebuilt(run).summary().player.weapons).toEqual(['blaster', 'mine', 'frost']);
  });
});

describe('perks', () => {
  const wearing = (perks, things = [], weapon = 'blaster', at = [5, 9.5]) =>
    cave(hall(40, 10), [{ ...player(at[0], at[1], weapon), perks }, ...things], { perilous: true });
  const fired = (run, ticks = 60, aim = [1, 0]) => (tap(run, 'fire', { aim }), hold(run, ticks), run);
  const after = (run, ticks, line = {}) => (hold(run, ticks, line), run);
  const flown = (run, ticks, line) => hold(run, ticks, line).player;
  const BOOST = { ...RIGHT, hold: ['boost'] };
  const wear = (run, id = 'it') => 1 - (find(run, id)?.health ?? 0);
  const box = (x = 10, more = {}) => put('crate', 'it', x, 9.65, more);
  const carrying = (perks) => {
    const run = wearing(perks, [put('weight', 'it', 5.7, 9.74)]);
    tap(run, 'grab');
    return run;
  };

  /** Each measure grows with its perk. */
  const MEASURES = {
    caps: (perks) => wear(fired(wearing(perks, [box()]))),
    trident: (perks) => fired(wearing(perks, [], 'blaster', [5, 5]), 2).world.things.length,
    carom: (perks) =>
      wear(
        fired(wearing(perks, [put('hive', 'it', 12, 9, { armour: 0 })], 'blaster', [5, 9]), 90, [0.38, -1]),
      ),
    bloodhound: (perks) => wear(fired(wearing(perks, [put('turret', 'it', 16, 7.5, { range: 1 })]))),
    sledge: (perks) => wear(fired(wearing(perks, [box()]))),
    'hair-trigger': (perks) => hold(wearing(perks), 60, { hold: ['fire'] }).counts.shotsFired,
    tracer: (perks) => Number(get(fired(wearing(perks, [box()])), 'it').burning ?? 0),
    'cold-iron': (perks) =>
      Number(get(fired(wearing(perks, [put('turret', 'it', 10, 9.5)]), 20), 'it').frozen ?? 0),
    'wide-charge': (perks) =>
      wear(fired(wearing(perks, [put('rubble', 'wall', 12, 8.5), box(9.8)], 'rocket', [5, 8.6]))),
    'hot-wire': (perks) => wear(fired(wearing(perks, [box()]))),
    afterburner: (perks) => flown(wearing(perks), 60, BOOST).velocity[0],
    'deep-tank': (perks) => flown(wearing(perks), 60, BOOST).jets,
    gasbag: (perks) => -flown(wearing(perks, [], 'blaster', [5, 1]), 40, {}).at[1],
    keel: (perks) =>
      -flown(
        wearing(perks, [put('wind', 'wind', 10, 5, { size: [20, 10], blows: [15, 0] })], 'blaster', [5, 2]),
        30,
        {},
      ).at[0],
    yoke: (perks) => -flown(carrying(perks), 60, { move: [0, -1] }).at[1],
    muffler: (perks) => -fired(expedition([{ ...player(5, 9.5), perks }])).world.log.clamour,
    prow: (perks) => wear(after(wearing(perks, [box(14)]), 70, BOOST)),
    scorcher: (perks) => Number(get(after(wearing(perks, [box(3.5)]), 30, BOOST), 'it').burning ?? 0),
    apron: (perks) => fired(wearing(perks, [], 'rocket'), 10, [0, 1]).summary().player.health,
    salvager(perks) {
      const run = wearing(perks, [put('turret', 'it', 10, 9.5, { toughness: 0.05 })]);
      explorerIn(run.world).health = 70;
      return fired(run, 30).summary().player.health;
    },
    'live-hull': (perks) => wear(after(wearing(perks, [put('stinger', 'it', 7, 9)]), 120)),
    'self-seal'(perks) {
      const run = wearing(perks);
      explorerIn(run.world).health = 50;
      return hold(run, 600).player.health;
    },
    reserve: (perks) => expedition([{ ...player(5, 9.5), perks }]).summary().player.rescuesLeft,
    bandolier: (perks) =>
      hold(
        expedition(
          [{ ...player(5, 9.5, 'blaster', 'flak'), perks }, put('rack', 'rack', 5, 9, { gives: 'mine' })],
          { holsters: 2 },
        ),
        2,
      ).player.weapons.length,
    'long-arm': (perks) => get(fired(carrying(perks), 40), 'it').at[0],
  };

  test.each(PERK_NAMES)('%s does what it says', (perk) => {
    expect(MEASURES[perk]([perk])).toBeGreaterThan(MEASURES[perk]([]));
  });

  test('the reference names each one', () => {
    const reference = readFileSync(join(ROOT, 'docs/caves.md'), 'utf8');
    expect(PERK_NAMES.filter((perk) => !reference.includes(`\`${perk}\``))).toEqual([]);
  });

  test('they combine, and leave tools and lobs to go where they did', () => {
    const { rounds } = tuningOf(['caps', 'wide-charge', 'hot-wire', 'trident', 'bloodhound']);
    expect(ammoOf('blaster', rounds)).toMatchObject({
      damage: 18,
      fan: 1,
      blast: { radius: 1.26, damage: 14 },
    });
    expect(ammoOf('shell', rounds)).toMatchObject({ fan: 0, homing: 0 });
    expect(ammoOf('tether', rounds)).toBe(AMMO.tether);
  });
});
