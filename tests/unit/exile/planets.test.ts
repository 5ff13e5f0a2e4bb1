import { describe, expect, test } from 'vitest';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { loadCave } from '../../../src/game/exile/format/load-cave.ts';
import { isPerk } from '../../../src/game/exile/rules/explorer/perks.ts';
import { readChamber, VARIANTS } from '../../../src/game/exile/worldgen/chambers.ts';
import { writeExpedition } from '../../../src/game/exile/worldgen/expedition.ts';
import { drawPlanet } from '../../../src/game/exile/worldgen/planet.ts';
import { LAWS, readTables } from '../../../src/game/exile/worldgen/tables.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { faultsOfPlanet } from '../../../tools/expedition/survey.ts';
import { trialOf } from '../../../tools/expedition/trials.ts';
import { content, open } from '../../support/game.ts';

const { chambers, hauls } = readTables(content);
const PLANETS = Array.from({ length: 30 }, (_, seed) => drawPlanet({ seed }, content));
const written = (setup) => JSON.parse(writeExpedition({ ...DEFAULT_SETUP, ...setup }, content).text);

/** These test how the player flies, and have nothing to work out. */
const FLOWN = ['battering-ram', 'night-shift', 'undertow'];

function outcomeOf(chamber, way: number, seconds: number) {
  const run = open(trialOf(chamber, { way }));
  playOn(run, run.pilot('expert'), seconds * 60);
  return run.world.outcome;
}

describe.each([...chambers, ...hauls].map((id, index) => ({ id, index })))(
  'the chamber $id',
  ({ id, index }) => {
    const variants = Array.from({ length: VARIANTS }, (_, variant) => readChamber(id, variant, content));
    const chamber = variants[index % VARIANTS];

    test('varies, and is won by its solution', () => {
      expect(new Set(variants.map((each) => JSON.stringify(each))).size).toBe(VARIANTS);
      expect(outcomeOf(chamber, index % 2 === 0 ? 1 : -1, 40)).toBe('won');
    });

    test.skipIf(FLOWN.includes(id))('is not won by flying at it', () => {
      const solution = [{ fly: chamber.things.find(({ type }) => type === 'exit').at }];
      expect(outcomeOf({ ...chamber, needs: [], solution }, 1, 12)).toBe('playing');
    });
  },
);

test('a planet is sound, and the survey would see it if it were not', () => {
  const cave = written({ seed: 1 });
  const faults = (data) => faultsOfPlanet(loadCave({ name: 'planet', text: JSON.stringify(data) }));
  const [from, to] = ['player', 'core'].map((type) => cave.things.find((thing) => thing.type === type).at);
  expect(faults(cave)).toEqual([]);
  expect(
    faults({
      ...cave,
      carve: [...cave.carve, { tunnel: [from, [1990, from[1]], [1990, 1900], [to[0], 1900], to] }],
    }),
  ).toContain('a guardian can be passed by');
});

test('a seed is the same planet on every difficulty and with every kit', () => {
  const [one, other] = [written({ seed: 5 }), written({ seed: 5, difficulty: 'extreme', kit: 'sapper' })];
  expect([other.carve, other.rooms, other.regions]).toEqual([one.carve, one.rooms, one.regions]);
  expect(other.expedition.rescues).toBeLessThan(one.expedition.rescues);
  expect(other.things.find(({ type }) => type === 'player')).toMatchObject({
    weapons: ['blaster', 'mine'],
    perks: ['apron'],
  });
});

test('planets differ in outline, in regions and in laws', () => {
  const kinds = (of) => new Set(PLANETS.map((planet) => JSON.stringify(of(planet)))).size;
  expect(kinds(({ plan }) => plan.sites.map(({ cell }) => [cell.x - plan.shipColumn, cell.y]))).toBe(
    PLANETS.length,
  );
  expect(kinds(({ strata }) => strata.map(({ theme }) => theme))).toBeGreaterThan(27);
  expect(kinds(({ guardians }) => [...guardians.values()].map(({ arena }) => arena))).toBe(6);
  expect(new Set(PLANETS.flatMap(({ laws }) => laws))).toEqual(new Set(LAWS));
});

test('no chamber comes twice or under a law that it shuns, and they get harder', () => {
  for (const planet of PLANETS) {
    const placed = [...planet.chambers.values()];
    const ranks = placed.map(({ id }) => chambers.indexOf(id)).filter((rank) => rank >= 0);
    expect(new Set(placed.map(({ id }) => id)).size).toBe(placed.length);
    expect(placed.filter(({ shuns }) => shuns.some((law) => planet.laws.includes(law)))).toEqual([]);
    expect(Math.max(...ranks.slice(0, 6))).toBeLessThan(Math.min(...ranks.slice(-6)));
  }
});

test('a cache has three different things, and no perk is offered twice or to one who has it', () => {
  for (const { caches } of PLANETS) {
    const perks = [...caches.values()].flat().filter(isPerk);
    for (const stock of caches.values()) expect(new Set(stock).size).toBe(3);
    expect(new Set([...perks, 'reserve']).size).toBe(perks.length + 1);
  }
});
