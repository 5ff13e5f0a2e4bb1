/** Saving has two steps: a fast copy of the run, and a slow serialisation that can run on another thread. */
import { hashOfBytes } from '../../files/checksum.ts';
import { encode, hash } from '../../files/codec.ts';
import { stateOf, type Setup } from '../../core/mode.ts';
import type { Progress } from '../../exile/progress/progress.ts';
import { progressOf, recordZones } from '../../exile/progress/record.ts';
import { discoveriesOf } from '../../exile/rules/journal.ts';
import { seal } from '../../files/envelope.ts';
import { pack } from '../../files/packing.ts';
import type { Source } from '../../files/source.ts';
import { carriedFiles } from '../carried.ts';
import type { Notes } from '../notes.ts';
import { packTape, type TapeCopy } from '../replay/tape.ts';
import type { Run } from '../run.ts';
import type { SaveLabel } from './save-schema.ts';
import { joinParts, type StateParts } from './state-parts.ts';

/** Everything that a save needs from a run, as plain data that shares no mutable state with it. */
export interface RunCopy {
  readonly label: Omit<SaveLabel, 'picture'>;
  readonly setup: Setup;
  readonly notes: Notes;
  readonly files: readonly Source[] | null;
  readonly history:
    | { readonly mode: 'shooter'; readonly tape: TapeCopy }
    | { readonly mode: 'exile'; readonly progress: Progress };
  readonly rules: string;
  readonly state: StateParts;
}

export interface WrittenSave {
  readonly text: string;
  readonly label: SaveLabel;
}

export function hashOfFiles(files: readonly Source[] | null): string | null {
  return files && hash(files.map(({ text, attached }) => [text, attached ?? null]));
}

function historyOf({ world, level, tape, replay }: Run): RunCopy['history'] {
  if (world.mode === 'exile')
    return { mode: 'exile', progress: progressOf(world, level.isCampaign ? recordZones(world.content) : []) };
  if (!tape) throw new Error('Every run of the shooter has a tape');
  // Saving part-way through a replay counts as taking it over.
  return {
    mode: 'shooter',
    tape: { ...tape.copy(world.tick), isPractice: tape.isPractice || replay !== null },
  };
}

export function copyOf(run: Run, state: StateParts = [encode(stateOf(run.world))]): RunCopy {
  const { level, setup, world, notes } = run;
  const isFinished = level.isCampaign && (notes.isFinished || world.outcome === 'won');
  const finished = isFinished && world.mode === 'exile' ? discoveriesOf(world) : null;
  return {
    label: { place: run.place(), tick: world.tick, finished },
    setup,
    notes: { ...notes, pins: [...notes.pins], hints: { ...notes.hints }, isFinished },
    files: level.isCampaign ? null : carriedFiles(level),
    history: historyOf(run),
    rules: run.signature(),
    state,
  };
}

export function writeCopy(copy: RunCopy, picture: string | null): WrittenSave {
  const { setup, notes, files, history, rules } = copy;
  const state = joinParts(copy.state);
  const label = { ...copy.label, picture };
  const text = seal('save', {
    label,
    setup,
    notes,
    files,
    ...(history.mode === 'shooter' ? { ...history, tape: packTape(history.tape) } : history),
    snapshot: { rules, files: hashOfFiles(files), state: pack(state, 'fast'), stateHash: hashOfBytes(state) },
  });
  return { text, label };
}

export function writeSave(run: Run, picture: string | null = null): string {
  return writeCopy(copyOf(run), picture).text;
}
