import * as fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { distance } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { successorOf } from '../../src/game/exile/progress/successors.ts';
import { KINDS } from '../../src/game/exile/rules/kinds/kinds.ts';
import { companionStateOf } from '../../src/game/exile/rules/life/companion.ts';
import { allThings } from '../../src/game/exile/rules/sleep.ts';
import { isLoose } from '../../src/game/exile/rules/things/thing.ts';
import { isOn } from '../../src/game/exile/rules/wiring.ts';
import { explorersOf, thingBy, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { FileError } from '../../src/game/files/problems.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { Draft, openIn, restoreTuning } from '../support/campaign-edits.ts';
import { explorerIn, hold } from '../support/game.ts';
import { CAMPAIGN_SAVES, caveOf, released, WAYS } from '../support/released.ts';

type Edit = (draft: Draft, world: ExileWorld, choose: <Item>(items: readonly Item[]) => Item) => unknown;

// Each edit loads the whole campaign, so there are fewer of them than of the physics' scenes.
const RUNS = Math.ceil(0.6 * Number(process.env.FARFALL_PROPERTY_RUNS));
afterEach(restoreTuning);

/** Rooms near the explorer matter most, so half of the edits are made there. */
function roomsFor(draft: Draft, world: ExileWorld) {
  const [player] = explorersOf(world);
  const near = world.content.rooms.filter(
    (room) => distance({ x: room.left + room.width / 2, y: room.top + room.height / 2 }, player) < 30,
  );
  return [draft.rooms, draft.rooms.filter(({ id }) => near.some((room) => room.id === id))].filter(
    (rooms) => rooms.length > 0,
  );
}

const EDITS: Record<string, Edit> = {
  'rename a room'(draft, world, choose) {
    const { id = '' } = choose(choose(roomsFor(draft, world)));
    draft.renameRoom(id, `${id}-renamed`);
  },
  'move a room': (draft, world, choose) => (choose(choose(roomsFor(draft, world))).at[0] += draft.annex()),
  'move a region': (draft, _world, choose) => (choose(draft.regions).at[0] += draft.annex()),
  'remove a room': (draft, world, choose) =>
    draft.removeRoom(choose(choose(roomsFor(draft, world))).id ?? ''),
  'add a room'(draft) {
    const left = draft.annex();
    draft.addRoom({
      id: `new-${left}`,
      at: [left, 5],
      map: '...',
      things: [{ type: 'find', id: 'prize', at: [1, 0.5], gives: 'cell' }],
    });
  },
  'draw rock': (draft, world, choose) =>
    draft.drawRock(choose(choose([[explorerIn(world)], world.things.filter(isLoose)]))),
  'move the things in a room'(draft, world, choose) {
    for (const thing of choose(choose(roomsFor(draft, world))).things ?? []) thing.at[0] += 0.2;
  },
  'retune kinds'() {
    Object.assign(KINDS.crate, { width: 0.8, height: 0.8, health: 90 });
    Object.assign(KINDS.lummox, { mass: 300 });
  },
};

/** Makes each edit that leaves a valid cave, and returns the draft. */
function edited(world: ExileWorld, edits: readonly [string, number[]][]) {
  const make = (list: typeof edits) => {
    const draft = new Draft();
    for (const [name, [...picks]] of list)
      EDITS[name](draft, world, (items) => items[(picks.pop() ?? 0) % items.length]);
    return draft;
  };
  const valid: [string, number[]][] = [];
  for (const edit of edits) {
    try {
      openTarget('exile', DEFAULT_SETUP, make([...valid, edit]).reader());
      valid.push(edit);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }
  return { draft: make(valid), made: valid.map(([name]) => name) };
}

function expectNothingLost(before: ExileWorld, after: ExileWorld, today: (id: string) => string) {
  const earned = (world: ExileWorld, id: (old: string) => string) => {
    const { weapons, parts, cells, relics, pockets, carrying, companion } = explorerIn(world).suit;
    const held = [...pockets, thingBy(world, carrying)].map((thing) => thing?.type);
    const { fullHealth } = explorerIn(world);
    const { tick, counts } = world;
    return {
      tick,
      counts,
      weapons,
      parts,
      cells,
      relics,
      fullHealth,
      held,
      hasCompanion: companion !== 0,
      journal: world.journal.map(id),
      solved: world.solved.map(id),
    };
  };
  const hasCompanion =
    companionStateOf(before, explorerIn(before)) !== 'unmet' &&
    allThings(after).some(({ type }) => type === 'tuppence');
  expect(earned(after, (id) => id)).toEqual({ ...earned(before, today), hasCompanion });

  const things = allThings(after);
  const ids = new Set(things.map(({ id }) => id));
  expect([ids.size, new Set(things.map(({ serial }) => serial)).size]).toEqual([
    things.length,
    things.length,
  ]);
  const gone = before.destroyed.filter((id) => !before.content.things.get(id)?.returns);
  expect(gone.map(today).filter((id) => ids.has(id))).toEqual([]);
  const opened = [...before.content.things.values()].filter(
    ({ type, id }) => type === 'door' && isOn(before, id),
  );
  expect(opened.map(({ id }) => today(id)).filter((id) => ids.has(id) && !isOn(after, id))).toEqual([]);
  const loose = things.filter((thing) => isLoose(thing) && !explorerIn(after).suit.pockets.includes(thing));
  expect(loose.filter((thing) => after.scratch.space.isInRock(thing)).map(({ id }) => id)).toEqual([]);
}

test(
  'after seeded edits, nothing earned is missing or doubled, and nothing is in rock',
  () => {
    const edit = fc.tuple(
      fc.constantFrom(...Object.keys(EDITS)),
      fc.array(fc.nat(1000), { minLength: 2, maxLength: 2 }),
    );
    const scenario = fc.tuple(
      fc.constantFrom(...CAMPAIGN_SAVES),
      fc.constantFrom(...WAYS),
      fc.array(edit, { minLength: 2, maxLength: 3 }),
    );
    const kindsMade = new Set<string>();
    for (const [name, { way, read }, edits] of fc.sample(fc.noBias(scenario), {
      seed: 1988,
      numRuns: RUNS,
    })) {
      restoreTuning();
      const before = caveOf(openIn(released(`${name}.save`)));
      const { draft, made } = edited(before, edits);
      for (const kind of made) kindsMade.add(kind);
      const run = openTarget(read(released(`${name}.save`)), DEFAULT_SETUP, draft.reader());
      try {
        expectNothingLost(before, caveOf(run), (id) =>
          successorOf({ renamed: draft.renamed, retired: [] }, id),
        );
        expect(hold(run, 30).tick).toBe(before.outcome === 'won' ? before.tick : before.tick + 30);
      } catch (cause) {
        throw new Error(`${name}, ${way}, after ${JSON.stringify(edits)}`, { cause });
      }
    }
    expect([...kindsMade].toSorted()).toEqual(Object.keys(EDITS).toSorted());
  },
  20_000 * RUNS,
);
