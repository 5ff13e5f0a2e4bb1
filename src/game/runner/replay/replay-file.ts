/** A replay carries the stages, enemies and ships that it was played with, so rebalancing cannot upset it. */
import { strFromU8, strToU8 } from 'fflate/browser';
import { z } from 'zod';
import type { Setup } from '../../core/mode.ts';
import { parseJson, seal, unseal } from '../../files/envelope.ts';
import { pack, unpack } from '../../files/packing.ts';
import { fileError } from '../../files/problems.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { RULES } from '../../shooter/rules/step.ts';
import { CARRIED_FILES, carriedFiles, SETUP, startCarried } from '../carried.ts';
import { shooterRun, type Run } from '../run.ts';
import { CLAIM, claimOf, type Claim } from './claim.ts';
import { Replay } from './replay.ts';
import { PACKED_TAPE, Tape } from './tape.ts';

const REPLAY = z.object({
  rules: z.int().min(1),
  setup: SETUP,
  claim: CLAIM,
  /** As JSON, packed. */
  files: z.string(),
  tape: PACKED_TAPE,
});

/** Of the run up to the tick that it stands at. Null in a cave. */
export function writeReplay({ level, setup, world, tape }: Run): string | null {
  if (world.mode !== 'shooter' || !tape) return null;
  return seal('replay', {
    rules: RULES,
    setup,
    claim: claimOf(world, tape),
    files: pack(strToU8(JSON.stringify(carriedFiles(level)))),
    tape: tape.packed(world.tick),
  } satisfies z.infer<typeof REPLAY>);
}

export interface ReplayLabel extends Claim {
  readonly setup: Setup;
}

export function readReplayLabel(source: Source): ReplayLabel {
  const { claim, setup } = unseal('replay', REPLAY, source);
  return { ...claim, setup };
}

export function readReplay(source: Source, content: ContentReader): Run {
  const { name } = source;
  const body = unseal('replay', REPLAY, source);
  if (body.rules > RULES)
    throw fileError(
      name,
      null,
      `this replay has rules ${body.rules}, from a newer Farfall; this one has rules ${RULES}`,
    );
  const files = CARRIED_FILES.safeParse(parseJson(strFromU8(unpack(name, body.files)))).data;
  const run = files && startCarried(name, { mode: 'shooter', isCampaign: false, files }, body.setup, content);
  if (run?.world.mode !== 'shooter')
    throw fileError(name, null, 'this replay is damaged: its stages cannot be read; use another copy');
  const tape = Tape.unpacked(name, body.tape);
  return {
    ...shooterRun(run.world, run.level, run.setup, tape),
    replay: new Replay(name, body.claim, run.world, tape),
  };
}
