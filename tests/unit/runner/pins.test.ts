/** docs/stored-data.md says what to do when one of these fails. */
import { describe, expect, test } from 'vitest';
import { readSuccessors, successorOf, type Successors } from '../../../src/game/exile/progress/successors.ts';
import { VERSIONS } from '../../../src/game/files/envelope.ts';
import campaign from '../../../src/game/runner/migrations/campaign-1.json' with { type: 'json' };
import { newCampaign } from '../../../tools/campaign/trials.ts';
import {
  EARNED,
  FORMATS,
  idsOf,
  needsId,
  pinned,
  shapeOf,
  currentRanges,
  versionOf,
} from '../../../tools/pins/pins.ts';
import { containsRange } from '../../../tools/pins/schemas.ts';
import { content } from '../../support/game.ts';

const pins = pinned();
const cave = newCampaign().content;
const ids = idsOf(cave);
const successors = readSuccessors(content('exile/successors.yaml'));

describe.each(FORMATS)('the format of a $kind file', (format) => {
  test('has a migration from each earlier version', () => {
    expect(format.migrations).toHaveLength(VERSIONS[format.kind] - 1);
  });

  test('has the shape that is pinned for its version; a new shape needs a new version, a migration and `npm run pin`', () => {
    expect(shapeOf(format)).toEqual(pins.shapes[versionOf(format)]);
  });
});

test('the scenes reach every part of the state', () => {
  const parts = [
    'shot.stuck.host',
    'joint.constraints[].impulse',
    'mind.seenPart.x',
    'creature.holds',
    'companion.post.x',
    'door.opening',
    'plate.depth',
    'pockets[].id',
    'sleepers[][].id',
    'marks[].madeAt',
  ]
    .concat('beams[].offset.x', 'arrivals[].tick', 'pickups[].kind', 'path[].x', 'destination.x')
    .concat(
      'spentCredits[].score',
      'message.text',
      'landmarks[].name',
      'loads[].wear',
      'airbursts[].age',
      'track[].depth',
    );
  const shape = shapeOf(FORMATS[0]).filter((path) => path.startsWith('state of'));
  expect(parts.filter((part) => !shape.some((path) => path.endsWith(part)))).toEqual([]);
});

test('no schema refuses what it once took, which saves and replays may carry', () => {
  const today = currentRanges();
  const isCurrent = (path: string) =>
    !/^\w+ \d/.test(path) || FORMATS.some((format) => path.startsWith(versionOf(format)));
  const narrowed = Object.entries(pins.ranges).filter(
    ([path, range]) => isCurrent(path) && !containsRange(today[path], range),
  );
  expect([narrowed, Object.keys(today).filter((path) => !(path in pins.ranges))]).toEqual([[], []]);
  expect([
    containsRange({ max: 9 }, { max: 10 }),
    containsRange({ words: ['a'] }, { words: ['a', 'b'] }),
  ]).toEqual([false, false]);
});

function orphansAmong(today: Record<string, string>, known: Successors) {
  return Object.entries(pins.ids).flatMap(([id, type]) => {
    const successor = successorOf(known, id);
    const isRetired = [successor, successor.split('.')[0]].some((name) => known.retired.includes(name));
    return today[successor] === type || (isRetired && !EARNED.includes(type)) ? [] : id;
  });
}

describe('the campaign', () => {
  test('has a written id on all that a save may name', () => {
    expect(
      [...cave.things.values()].filter((spec) => needsId(spec) && !spec.isNamed).map(({ id }) => id),
    ).toEqual([]);
  });

  test('has all of its ids pinned, the first release’s among them; `npm run pin` adds new ones', () => {
    const released = [...campaign.zones, ...campaign.things]
      .map(({ id }) => id)
      .filter((id) => !id.includes('@'));
    expect([...Object.keys(ids), ...released].filter((id) => !(id in pins.ids))).toEqual([]);
  });

  test('keeps each pinned id, or names its successor, and uses no old id again', () => {
    expect(orphansAmong(ids, successors)).toEqual([]);
    expect([...Object.keys(successors.renamed), ...successors.retired].filter((id) => id in ids)).toEqual([]);
  });

  test('would not if a room were renamed in silence, or one of the crew retired', () => {
    const renamed = Object.fromEntries(
      Object.entries(ids).map(([id, type]) => [id.replace(/^sump-marsh(?=\.|$)/, 'cell'), type]),
    );
    const orphans = (more: Partial<Successors>) => orphansAmong(renamed, { ...successors, ...more });
    expect(orphans({})).toContain('sump-marsh');
    expect(orphans({ retired: [...successors.retired, 'sump-marsh'] })).toContain('sump-marsh.marsh');
    expect(orphans({ renamed: { ...successors.renamed, 'sump-marsh': 'cell' } })).toEqual([]);
  });
});
