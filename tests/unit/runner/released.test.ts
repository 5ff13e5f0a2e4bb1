import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { isInside } from '../../../src/game/core/area.ts';
import { distance } from '../../../src/game/core/maths.ts';
import { readSuccessors, successorOf } from '../../../src/game/exile/progress/successors.ts';
import { regionAt } from '../../../src/game/exile/rules/content.ts';
import { cellsOf } from '../../../src/game/exile/rules/exploring.ts';
import { companionStateOf } from '../../../src/game/exile/rules/life/companion.ts';
import { allThings } from '../../../src/game/exile/rules/sleep.ts';
import { isOn } from '../../../src/game/exile/rules/wiring.ts';
import { unseal } from '../../../src/game/files/envelope.ts';
import campaign from '../../../src/game/runner/migrations/campaign-1.json' with { type: 'json' };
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

const isRetired = (id: string) => [id, id.split('.')[0]].some((name) => successors.retired.includes(name));
/** These were saved in rooms that have since been redrawn. */
const MOVED = [
  'campaign-boss',
  'campaign-finished',
  'campaign-freehold',
  'campaign-gloam',
  'campaign-hollows',
  'campaign-rime',
];

describe.each(WAYS)('opened $way', ({ way, read }) => {
  const names = way === WAYS[0].way ? CAVE_SAVES : ['campaign-pockets', 'campaign-boss', 'own-cave'];
  describe.each(names)('%s', (name) => {
    const isCampaign = CAMPAIGN_SAVES.includes(name);
    const held = heldBy(name);
    const today = (id: string | null) => (id !== null && isCampaign ? successorOf(successors, id) : id);
    const kept = (ids: string[]): string[] => ids.map(today).filter((id) => !isCampaign || !isRetired(id));
    const implied = isCampaign ? held.player.solved.flatMap((id) => successors.implies[id] ?? []) : [];
    let run, world;
    beforeAll(() => {
      run = open(read(released(`${name}.save`)));
      world = caveOf(run);
    });

    test('has all that the player had earned, and is on Easy', () => {
      const { suit } = explorerIn(world);
      const { tick, place, outcome, counts, weapons, cells, relics } = held;
      const { at: _at, velocity: _velocity, solved, carrying, ...player } = held.player;
      expect(run.summary()).toMatchObject({ tick, place, outcome, counts, player });
      // What came from a room that has gone is kept, under no name.
      const heldToday = (id) => (id && kept([id]).length === 0 ? expect.stringMatching(/#/) : today(id));
      expect(run.summary().player.carrying).toEqual(heldToday(carrying));
      expect(world.solved.filter((id) => !implied.includes(id))).toEqual(solved.map(today));
      expect(world.solved).toEqual(expect.arrayContaining(implied));
      expect([run.setup, run.notes, world.difficulty]).toMatchObject([held.setup, held.notes, 'easy']);
      expect(suit).toMatchObject({ weapons, cells, relics });
      expect(companionStateOf(world, explorerIn(world))).toBe(
        MOVED.includes(name) ? 'following' : held.companion,
      );
      expect(world.journal).toEqual(held.journal.map(today));
      expect(explorerIn(world).fullHealth).toBe(held.fullHealth);
      expect(suit.pockets.map((thing) => thing?.id ?? null)).toEqual(held.pockets.map(heldToday));
      // The Show Flat has moved, onto three cells that most saves had also seen.
      expect([0, 3]).toContain(held.seenCells - cellsOf(world.seen).length);
    });

    test('starts where it was or, from a redrawn room, at a waypoint of the same region', () => {
      const { home, marks } = explorerIn(world).suit;
      const waypoints = [...world.content.things.values()].filter(({ type }) => type === 'waypoint');
      const isAtWaypoint = ([x, y]) => waypoints.some((each) => distance(each, { x, y }) < 0.5);
      const regionOf = ([x, y]) => regionAt(world.content, { x, y }).name;
      const { at, velocity } = run.summary().player;
      const wasHomeRetired = isCampaign && !isAtWaypoint(held.home) && held.player.solved.length > 0;
      expect([at, velocity]).toEqual(
        MOVED.includes(name)
          ? [near([home.x, home.y]), [0, 0]]
          : [near(held.player.at), held.player.velocity],
      );
      expect(isAtWaypoint([home.x, home.y]) || !wasHomeRetired).toBe(true);
      expect(wasHomeRetired ? regionOf([home.x, home.y]) : [home.x, home.y]).toEqual(
        wasHomeRetired ? regionOf(held.home) : near(held.home),
      );
      const isRedrawn = ([x, y]) =>
        isCampaign && campaign.zones.some((zone) => isRetired(zone.id) && isInside(zone, { x, y }));
      expect(marks.map(({ x, y }) => [x, y])).toEqual(
        held.marks.filter((mark) => !isRedrawn(mark)).map(near),
      );
    });

    test('leaves the cave as the player had, wherever that has not been redrawn', () => {
      const { things: specs } = world.content;
      const staysGone = (id: string) =>
        specs.has(id) && !specs.get(id).returns && !world.solved.includes(specs.get(id).until);
      expect(world.destroyed.filter(staysGone).toSorted()).toEqual(
        kept(held.gone).filter(staysGone).toSorted(),
      );
      expect(world.destroyed).toEqual(expect.arrayContaining(kept(held.gone).filter((id) => specs.has(id))));
      const isUp = (type: string) => (id: string) => specs.get(id)?.type === type && isOn(world, id);
      expect(kept(held.openDoors).filter((id) => !isUp('door')(id))).toEqual([]);
      expect([...world.wiring.keys()].filter(isUp('switch'))).toEqual(kept(held.switchesOn));
      const things = new Map(allThings(world).map((thing) => [thing.id, thing]));
      for (const [id, [x, y, health]] of Object.entries<number[]>(held.inView)) {
        if (kept([id]).length === 0) continue;
        const thing = things.get(today(id) ?? '');
        // What has only settled may be back where the level puts it.
        expect([
          id,
          thing && distance(thing, { x, y }) < 0.45,
          thing && thing.health / thing.fullHealth,
        ]).toEqual([id, true, expect.closeTo(health, 3)]);
      }
    });
  });
});

test('the fixtures have what they are there for', () => {
  const places = new Set(CAMPAIGN_SAVES.map((name) => heldBy(name).place));
  const regions = caveOf(open('exile'))
    .content.regions.map(({ name }) => name)
    .filter((name) => name !== 'The First Floor');
  expect([...places]).toEqual(expect.arrayContaining(regions));
  expect(heldBy('campaign-load').player.carrying).not.toBeNull();
  expect(heldBy('campaign-pockets').pockets).not.toContain(null);
  expect(heldBy('campaign-boss').inView['flues-matriarch.matriarch'][2]).toBeCloseTo(0.6, 1);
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
  expect(readReplayLabel(released(`${ship}.replay`))).toEqual({
    ...label,
    setup: { ...label.setup, contest: 'classic' },
  });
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
