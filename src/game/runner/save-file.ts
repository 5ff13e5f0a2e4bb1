import { z } from 'zod';
import { decode, encode, hash, hashOfBytes } from '../core/codec.ts';
import { stateOf, type StateOf, type World } from '../core/mode.ts';
import { EXILE } from '../exile/mode.ts';
import { reconcile } from '../exile/rules/reconcile.ts';
import { seal, unseal } from '../files/envelope.ts';
import { pack, unpack } from '../files/packing.ts';
import { fileError } from '../files/problems.ts';
import { isRecord } from '../files/schema.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { SHOOTER } from '../shooter/mode.ts';
import { CARRIED_FILES, carriedFiles, SETUP, startCarried } from './carried.ts';
import { campaignLevel } from './levels.ts';
import { noNotes, NOTES } from './notes.ts';
import { PACKED_TAPE, packTape, Tape, type TapeCopy } from './replay/tape.ts';
import { caveRun, shooterRun, type Level, type Run } from './run.ts';

/** What a menu shows of a save. */
export interface SaveLabel {
  readonly place: string;
  readonly tick: number;
  /** A data URL. */
  readonly picture: string | null;
}

const SAVE = z.object({
  label: z.object({
    place: z.string(),
    tick: z.int(),
    picture: z.string().startsWith('data:image/').nullable(),
  }),
  mode: z.enum(['shooter', 'exile']),
  setup: SETUP,
  /** The level itself, or null for the campaign, which a later release may have changed. */
  files: CARRIED_FILES.nullable(),
  /** The shooter's run so far, so that its replay is whole. */
  tape: PACKED_TAPE.nullable().default(null),
  contentHash: z.string(),
  notes: NOTES.default(noNotes),
  /** Encoded, and packed. */
  state: z.string(),
  /** Of the encoded state, which is too intricate to be checked field by field. */
  stateHash: z.string(),
});

const contentHashes = new WeakMap<Level, string>();

/** The campaign's takes several milliseconds, which is too long to spend again on each save. */
function contentHash(level: Level): string {
  const known =
    contentHashes.get(level) ?? hash(level.files.map(({ text, attached }) => [text, attached ?? null]));
  contentHashes.set(level, known);
  return known;
}

/** All that a save needs of a run, as plain data. The slow part of saving is what comes after taking it. */
export interface Snapshot extends Omit<z.infer<typeof SAVE>, 'label' | 'tape' | 'state' | 'stateHash'> {
  readonly label: Omit<SaveLabel, 'picture'>;
  readonly tape: TapeCopy | null;
  readonly state: Uint8Array;
}

export function snapshotOf(run: Run): Snapshot {
  const { level, setup, world } = run;
  return {
    label: { place: run.place(), tick: world.tick },
    mode: level.mode,
    setup,
    files: level.isCampaign ? null : carriedFiles(level),
    tape: run.tape?.copy(world.tick) ?? null,
    contentHash: contentHash(level),
    notes: run.notes,
    state: encode(stateOf(world)),
  };
}

export interface WrittenSave {
  readonly text: string;
  readonly label: SaveLabel;
}

export function writeSnapshot(snapshot: Snapshot, picture: string | null): WrittenSave {
  const { tape, state } = snapshot;
  const label = { ...snapshot.label, picture };
  const text = seal('save', {
    ...snapshot,
    label,
    tape: tape && packTape(tape),
    state: pack(state, 'fast'),
    stateHash: hashOfBytes(state),
  } satisfies z.infer<typeof SAVE>);
  return { text, label };
}

export function writeSave(run: Run, picture: string | null = null): string {
  return writeSnapshot(snapshotOf(run), picture).text;
}

export function readLabel(source: Source): SaveLabel {
  return unseal('save', SAVE, source).label;
}

function isStateOf<W extends World>(fresh: W, state: unknown): state is StateOf<W> {
  return isRecord(state) && Object.keys(stateOf(fresh)).every((key) => key in state);
}

/** Null if the parts of the save do not belong together. */
function restore(
  save: z.infer<typeof SAVE>,
  { world, level }: Run,
  state: unknown,
  tape: Tape | null,
): Run | null {
  const isSameContent = save.contentHash === contentHash(level);
  if (!isSameContent && !level.isCampaign) return null;
  if (world.mode === 'shooter') {
    if (!isStateOf(world, state) || tape?.lastTick !== state.tick) return null;
    return shooterRun(SHOOTER.restore(world.content, state), level, save.setup, tape);
  }
  if (!isStateOf(world, state)) return null;
  return caveRun(
    isSameContent ? EXILE.restore(world.content, state) : reconcile(world.content, state),
    level,
    save.setup,
  );
}

export function readSave(source: Source, content: ContentReader): Run {
  const { name } = source;
  const save = unseal('save', SAVE, source);
  const level = save.files
    ? { mode: save.mode, isCampaign: false, files: save.files }
    : campaignLevel(content);
  const fresh = startCarried(name, level, save.setup, content);
  const state = unpack(name, save.state);
  const tape = save.tape && Tape.unpacked(name, save.tape);
  const run = hashOfBytes(state) === save.stateHash && restore(save, fresh, decode(state), tape);
  if (!run) throw fileError(name, null, 'this save is damaged: its state cannot be read; use another copy');
  return { ...run, notes: save.notes };
}
