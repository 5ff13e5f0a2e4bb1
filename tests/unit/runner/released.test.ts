import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { readSuccessors, successorOf } from '../../../src/game/exile/progress/successors.ts';
import { cellsOf } from '../../../src/game/exile/rules/exploring.ts';
import { companionStateOf } from '../../../src/game/exile/rules/life/companion.ts';
import { allThings } from '../../../src/game/exile/rules/sleep.ts';
import { isOn } from '../../../src/game/exile/rules/wiring.ts';
import { unseal } from '../../../src/game/files/envelope.ts';
import { readReplayLabel } from '../../../src/game/runner/replay/replay-file.ts';
import { readLabel } from '../../../src/game/runner/save/read-save.ts';
import { bindingsOf } from '../../../src/renderer/input/bindings.ts';
import { catalogueOf } from '../../../src/renderer/shooter/catalogue.ts';
import { reachedSpots } from '../../../src/renderer/shooter/unlocks.ts';
import { readRecords } from '../../../src/shared/records.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../../src/shared/settings.ts';
import { content, explorerIn, fixture, fixturePath, open } from '../../support/game.ts';
import { CAMPAIGN_SAVES, CAVE_SAVES, caveOf, heldBy, released, WAYS } from '../../support/released.ts';

const successors = readSuccessors(content('exile/successors.yaml'));
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));
const bodyOf = ({ text }: { text: string }) => JSON.parse(text).body;

test('the released files are byte for byte as they were written', () => {
  const older = readdirSync(fixturePath('')).filter((name) => name.includes('.v1.'));
  const frozen = readdirSync(fixturePath('release-1')).filter((name) => !name.startsWith('.'));
  const hash = createHash('sha256');
  for (const name of [...older, ...frozen.map((each) => `release-1/${each}`)].toSorted())
    hash.update(readFileSync(fixturePath(name)));
  expect(hash.digest('hex')).toBe('973d324695fedaa660b64622b9d0d6300a09495de2bead5eb27cd8f2287a67b7');
});

describe.each(WAYS)('opened $way', ({ way, read }) => {
  test.each(way === WAYS[0].way ? CAVE_SAVES : ['campaign-pockets', 'campaign-boss', 'own-cave'])(
    '%s holds all that it held',
    (name) => {
      const run = open(read(released(`${name}.save`)));
      const world = caveOf(run);
      const { suit } = explorerIn(world);
      const held = heldBy(name);
      const today = (id: string | null) =>
        id !== null && CAMPAIGN_SAVES.includes(name) ? successorOf(successors, id) : id;
      const { tick, place, outcome, counts, player } = held;
      expect(run.summary()).toMatchObject({ tick, place, outcome, counts });
      expect(run.summary().player).toEqual({
        ...player,
        at: near(player.at),
        solved: player.solved.map(today),
        carrying: today(player.carrying),
      });
      expect([run.setup, run.notes]).toMatchObject([held.setup, held.notes]);
      const { weapons, cells, relics, companion } = held;
      expect(suit).toMatchObject({ weapons, cells, relics });
      expect([companionStateOf(world, explorerIn(world)), world.journal]).toEqual([
        companion,
        held.journal.map(today),
      ]);
      expect(explorerIn(world).fullHealth).toBe(held.fullHealth);
      expect(suit.pockets.map((thing) => thing?.id ?? null)).toEqual(held.pockets.map(today));
      expect([suit.home, ...suit.marks].map(({ x, y }) => [x, y])).toEqual(
        [held.home, ...held.marks].map(near),
      );
      expect(cellsOf(world.seen)).toHaveLength(held.seenCells);
      expect(world.destroyed.filter((id) => !world.content.things.get(id)?.returns).toSorted()).toEqual(
        held.gone.map(today).toSorted(),
      );
      const isUp = (type: string) => (id: string) =>
        world.content.things.get(id)?.type === type && isOn(world, id);
      const doors = [...world.wiring.keys()]
        .filter(isUp('door'))
        .filter((id) => !world.destroyed.includes(id));
      expect([doors, [...world.wiring.keys()].filter(isUp('switch'))]).toEqual([
        held.openDoors.map(today),
        held.switchesOn.map(today),
      ]);
      const things = new Map(allThings(world).map((thing) => [thing.id, thing]));
      for (const [id, [x, y, health]] of Object.entries<number[]>(held.inView)) {
        const thing = things.get(today(id) ?? '');
        // What has only settled may be back where the level puts it.
        expect([
          id,
          thing && distance(thing, { x, y }) < 0.45,
          thing && thing.health / thing.fullHealth,
        ]).toEqual([id, true, expect.closeTo(health, 3)]);
      }
    },
  );
});

test('the fixtures have what they are there for', () => {
  const places = new Set(CAMPAIGN_SAVES.map((name) => heldBy(name).place));
  const regions = caveOf(open('exile')).content.regions.map(({ name }) => name);
  expect([...places]).toEqual(expect.arrayContaining(regions));
  expect(heldBy('campaign-load').player.carrying).not.toBeNull();
  expect(heldBy('campaign-pockets').pockets).not.toContain(null);
  const boss = allThings(caveOf(open(released('campaign-boss.save')))).find(
    ({ type }) => type === 'matriarch',
  );
  expect(boss && boss.health / boss.fullHealth).toBeCloseTo(0.6, 1);
  expect(readLabel(released('campaign-finished.save')).finished).toEqual({ secretsFound: 6, secrets: 23 });
});

test.each(['shooter-one', 'shooter-two'])('the suspended run %s is as it was left', (name) => {
  const run = open(released(`${name}.save`));
  const { tick, place, outcome, counts, player, score, things, setup, notes, spentCredits, ships } =
    heldBy(name);
  expect(run.summary()).toMatchObject({ tick, place, outcome, counts, player, score, things });
  expect(run).toMatchObject({ setup, notes, world: { spentCredits, ships }, tape: { isPractice: false } });
});

test.each(['kestrel', 'shrike', 'petrel'])('the %s’s replay has its label', (ship) => {
  const { counts: _counts, player: _player, ...label } = heldBy(ship);
  expect(readReplayLabel(released(`${ship}.replay`))).toEqual(label);
});

test('the settings keep every field, and every binding still works its action', () => {
  const stored = bodyOf(released('settings.save'));
  const settings = { ...DEFAULT_SETTINGS, ...unseal(SETTINGS_FORMAT, released('settings.save')) };
  expect(settings).toMatchObject(stored);
  const bindings = (['shooter', 'second', 'exile'] as const).flatMap((scheme) => [
    ...bindingsOf(settings, scheme).values(),
  ]);
  expect(Object.fromEntries(bindings.map(({ id, buttons }) => [id, buttons]))).toMatchObject(stored.bindings);
  expect(unseal(SETTINGS_FORMAT, fixture('settings.v1.save'))).toEqual(bodyOf(fixture('settings.v1.save')));
});

test('the records keep every score, and every spot that they unlocked can be practised', () => {
  const stored = bodyOf(released('records.save'));
  const records = readRecords(released('records.save'));
  expect(records).toMatchObject(stored);
  expect(records.furthest).toEqual(
    expect.arrayContaining([
      { difficulty: 'normal', stage: 6, hasWon: true },
      { difficulty: 'extreme', stage: 1, hasWon: false },
    ]),
  );
  const spots = catalogueOf(content).stages.flatMap((stage, index) => reachedSpots(records, stage, index));
  expect(spots).toHaveLength(stored.unlocks.length);
});
