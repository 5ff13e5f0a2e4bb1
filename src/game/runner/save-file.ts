import { z } from 'zod';
import { decode, encode, hash } from '../core/codec.ts';
import { stateOf, type StateOf } from '../core/mode.ts';
import { EXILE } from '../exile/mode.ts';
import { reconcile } from '../exile/rules/reconcile.ts';
import type { ExileWorld } from '../exile/rules/world.ts';
import { seal, unseal } from '../files/envelope.ts';
import { pack, unpack } from '../files/packing.ts';
import { fileError } from '../files/problems.ts';
import { isRecord } from '../files/schema.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { SHOOTER } from '../shooter/mode.ts';
import type { ShooterWorld } from '../shooter/rules/world.ts';
import { CARRIED_FILES, carriedFiles, SETUP, startCarried } from './carried.ts';
import { campaignLevel } from './levels.ts';
import { noNotes, NOTES } from './notes.ts';
import { PACKED_TAPE, Tape } from './replay/tape.ts';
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
});

function contentHash(level: Level): string {
  return hash(level.files.map(({ text, attached }) => [text, attached ?? null]));
}

export function writeSave(run: Run, picture: string | null = null): string {
  const { level, setup, world } = run;
  return seal('save', {
    label: { place: run.summary().place, tick: world.tick, picture },
    mode: level.mode,
    setup,
    files: level.isCampaign ? null : carriedFiles(level),
    tape: run.tape?.packed(world.tick) ?? null,
    contentHash: contentHash(level),
    notes: run.notes,
    state: pack(encode(stateOf(world))),
  } satisfies z.infer<typeof SAVE>);
}

export function readLabel(source: Source): SaveLabel {
  return unseal('save', SAVE, source).label;
}

function restore(save: z.infer<typeof SAVE>, { world, level }: Run, state: unknown, tape: Tape | null): Run {
  if (world.mode === 'shooter') {
    const restored = SHOOTER.restore(world.content, state as StateOf<ShooterWorld>);
    if (tape?.lastTick !== restored.tick)
      throw new RangeError('The tape does not end where the state stands');
    return shooterRun(restored, level, save.setup, tape);
  }
  const caveState = state as StateOf<ExileWorld>;
  const isSameContent = save.contentHash === contentHash(level);
  const restored = isSameContent
    ? EXILE.restore(world.content, caveState)
    : reconcile(world.content, caveState);
  return caveRun(restored, level, save.setup);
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
  const damaged = fileError(name, null, 'this save is damaged: its state cannot be read; use another copy');
  // The checksum vouches for the details. This makes sure that the state is one of this mode's, and fits its level.
  try {
    const decoded = decode(state);
    if (!isRecord(decoded) || Object.keys(stateOf(fresh.world)).some((key) => !(key in decoded)))
      throw damaged;
    const run = restore(save, fresh, decoded, tape);
    run.summary();
    return { ...run, notes: save.notes };
  } catch {
    throw damaged;
  }
}
