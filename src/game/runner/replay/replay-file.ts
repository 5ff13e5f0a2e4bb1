/** A replay embeds the stages, enemies and ships that it was played with, so rebalancing cannot desync it. */
import { strFromU8, strToU8 } from 'fflate/browser';
import { z } from 'zod';
import type { Setup } from '../../core/mode.ts';
import { parseJson, seal, unseal, type Format } from '../../files/envelope.ts';
import { pack, unpack } from '../../files/packing.ts';
import { fileError } from '../../files/problems.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { CARRIED_FILES, carriedFiles, openCarried, SETUP } from '../carried.ts';
import { startRun } from '../levels.ts';
import { REPLAY_FROM_1 } from '../migrations/replay-1.ts';
import { shooterRun, type Run } from '../run.ts';
import { CLAIM, claimOf, type Claim } from './claim.ts';
import { Replay } from './replay.ts';
import { PACKED_TAPE, Tape } from './tape.ts';

const REPLAY = z.object({
  setup: SETUP,
  claim: CLAIM,
  /** As JSON, packed. */
  files: z.string(),
  tape: PACKED_TAPE,
});

export const REPLAY_FORMAT: Format<z.infer<typeof REPLAY>> = {
  kind: 'replay',
  migrations: [REPLAY_FROM_1],
  schema: REPLAY,
};

/** Serialises the run up to its current tick. Null in a cave. */
export function writeReplay({ level, setup, world, tape }: Run): string | null {
  if (world.mode !== 'shooter' || !tape) return null;
  return seal('replay', {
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
  const { claim, setup } = unseal(REPLAY_FORMAT, source);
  return { ...claim, setup };
}

export function readReplay(source: Source, content: ContentReader): Run {
  const { name } = source;
  const body = unseal(REPLAY_FORMAT, source);
  const files = CARRIED_FILES.safeParse(parseJson(strFromU8(unpack(name, body.files)))).data;
  const run =
    files &&
    openCarried(name, { mode: 'shooter', isCampaign: false, files }, (level) =>
      startRun(level, body.setup, content),
    );
  if (run?.world.mode !== 'shooter')
    throw fileError(name, null, 'this replay is damaged: its stages cannot be read; use another copy');
  const tape = Tape.unpacked(name, body.tape);
  return {
    ...shooterRun(run.world, run.level, run.setup, tape),
    replay: new Replay(name, body.claim, run.world, tape),
  };
}
