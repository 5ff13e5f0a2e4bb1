import { base64 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate/browser';
import { z } from 'zod';
import { decode, encode, hash } from '../core/codec.ts';
import { DIFFICULTIES, stateOf, type StateOf, type World } from '../core/mode.ts';
import { EXILE } from '../exile/mode.ts';
import { reconcile } from '../exile/rules/reconcile.ts';
import { seal, unseal } from '../files/envelope.ts';
import { fileError } from '../files/problems.ts';
import { isRecord } from '../files/schema.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { SHOOTER } from '../shooter/mode.ts';
import { campaignLevel, startRun } from './levels.ts';
import { noNotes, NOTES } from './notes.ts';
import { createRun, type Level, type Run } from './run.ts';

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
  setup: z.object({
    seed: z.int(),
    difficulty: z.enum(DIFFICULTIES),
    ships: z.array(z.string()).readonly(),
  }),
  /** The level itself, or null for the campaign, which a later release may have changed. */
  files: z
    .array(z.object({ name: z.string(), text: z.string() }))
    .min(1)
    .readonly()
    .nullable(),
  contentHash: z.string(),
  notes: NOTES.default(noNotes),
  /** Encoded, deflated, then base64. */
  state: z.string(),
});

function contentHash(level: Level): string {
  return hash(level.files.map((file) => file.text));
}

/** A save is passed around, so it keeps none of the player's folder names. */
function withoutFolder({ name, text }: Source): Source {
  return { name: name.replace(/^.*[\\/]/, ''), text };
}

export function writeSave(run: Run, picture: string | null = null): string {
  const { level, setup, world } = run;
  return seal('save', {
    label: { place: run.summary().place, tick: world.tick, picture },
    mode: level.mode,
    setup,
    files: level.isCampaign ? null : level.files.map(withoutFolder),
    contentHash: contentHash(level),
    notes: run.notes,
    state: base64.encode(deflateSync(encode(stateOf(world)))),
  } satisfies z.infer<typeof SAVE>);
}

export function readLabel(source: Source): SaveLabel {
  return unseal('save', SAVE, source).label;
}

function unpack(packed: string): unknown {
  try {
    return decode(inflateSync(base64.decode(packed)));
  } catch {
    return null;
  }
}

/** The checksum vouches for the details; this makes sure that the state is one of this mode's. */
function stateLike<W extends World>(fresh: W, packed: string, source: Source): StateOf<W> {
  const state = unpack(packed);
  if (!isRecord(state) || Object.keys(stateOf(fresh)).some((key) => !(key in state))) {
    throw fileError(source.name, null, 'this save is damaged: its state cannot be read; use another copy');
  }
  return state as StateOf<W>;
}

export function readSave(source: Source, content: ContentReader): Run {
  const save = unseal('save', SAVE, source);
  const level = save.files
    ? { mode: save.mode, isCampaign: false, files: save.files }
    : campaignLevel(content);
  const fresh = startRun(level, save.setup, content).world;
  if (fresh.mode === 'shooter') {
    const world = SHOOTER.restore(fresh.content, stateLike(fresh, save.state, source));
    return createRun(SHOOTER, world, level, save.setup);
  }
  const state = stateLike(fresh, save.state, source);
  const isSameContent = save.contentHash === contentHash(level);
  const world = isSameContent ? EXILE.restore(fresh.content, state) : reconcile(fresh.content, state);
  return { ...createRun(EXILE, world, level, save.setup), notes: save.notes };
}
