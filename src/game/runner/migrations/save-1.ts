/**
 * A version 1 save held only the world's state. For the campaign it held no copy of the level, and identified most
 * things by position, so `campaign-1.json` is a frozen table of that level's zones and things.
 */
import { z } from 'zod';
import { hashOfBytes } from '../../files/checksum.ts';
import type { Migration } from '../../files/envelope.ts';
import { unpack } from '../../files/packing.ts';
import campaign from './campaign-1.json' with { type: 'json' };
import { decode1 } from './codec-1.ts';
import { progressOf1 } from './progress-1.ts';
import { classicSetup1, widenTape1 } from './replay-1.ts';
import { allThings1, type CaveState1, type Placed1 } from './state-1.ts';

const SAVE_1 = z.looseObject({
  label: z.looseObject({}),
  mode: z.enum(['shooter', 'exile']),
  files: z.unknown(),
  contentHash: z.string(),
  tape: z.unknown().optional(),
  notes: z.looseObject({}).default({}),
  state: z.string(),
  stateHash: z.string(),
});

const PLACED: readonly Placed1[] = campaign.things;

function giveWrittenIds(state: CaveState1): void {
  const written = new Map(PLACED.map(({ id, was }) => [was, id]));
  const renamed = (id: string): string => written.get(id) ?? id;
  const rekeyed = <Value>(map: Map<string, Value>): Map<string, Value> =>
    new Map([...map].map(([id, value]) => [renamed(id), value]));
  for (const thing of allThings1(state)) thing.id = renamed(thing.id);
  state.explorer.journal = state.explorer.journal.map(renamed);
  state.destroyed = state.destroyed.map(renamed);
  state.wiring = rekeyed(state.wiring);
}

function caveParts(state: CaveState1, isCampaign: boolean): { progress: object; finished: object | null } {
  if (isCampaign) giveWrittenIds(state);
  const placings = isCampaign ? new Map(PLACED.map((placed) => [placed.id, placed])) : null;
  const { secrets } = campaign;
  const secretsFound = secrets.filter((id) => state.solved.includes(id)).length;
  return {
    progress: progressOf1(
      state,
      placings,
      isCampaign ? campaign.zones.map((zone) => ({ ...zone, fingerprint: '' })) : [],
    ),
    finished: isCampaign && state.outcome === 'won' ? { secretsFound, secrets: secrets.length } : null,
  };
}

/** Later rules cannot use a version 1 snapshot. A cave resumes from its progress, and the shooter from its tape. */
export const SAVE_FROM_1: Migration = {
  name: 'Turn the state into progress, and give the campaign’s things their written ids',
  up(body) {
    const { contentHash: _hash, state: packed, stateHash, label, notes, tape, ...rest } = SAVE_1.parse(body);
    const upToDate = (finished: object | null): object => ({
      ...rest,
      label: { ...label, finished },
      notes: { pins: [], hints: {}, replay: null, ...notes, isFinished: finished !== null },
      snapshot: null,
    });
    if (rest.mode === 'shooter')
      return { ...upToDate(null), setup: classicSetup1(rest.setup), tape: widenTape1(tape) };

    const bytes = unpack('', packed);
    if (hashOfBytes(bytes) !== stateHash) throw new Error('The state does not match its hash');
    const { progress, finished } = caveParts(decode1(bytes) as CaveState1, rest.files === null);
    return { ...upToDate(finished), progress };
  },
};
