/** A room's `scene`. */
import type { z } from 'zod';
import { toTicks } from '../../core/time.ts';
import * as is from '../../files/schema.ts';
import { CAST, CUES, type Beat, type Script } from '../rules/scenes/scene.ts';
import { point } from './values.ts';

const MAX_BEATS = 100;
/** A beat that says nothing lasts `least` seconds. One that does lasts as long as it takes to read. */
const USUAL = { least: 1, toRead: 1.3, lettersPerSecond: 17 };
/** A line fits the subtitle whole, beside its speaker's name. */
const MAX_LINE = 96;

const BEAT = is
  .fields({
    who: is.word(CAST).optional(),
    says: is
      .text()
      .refine(
        (text) => text.length <= MAX_LINE,
        `should have at most ${MAX_LINE} characters; make two beats of it`,
      )
      .optional(),
    thing: is.text().optional(),
    to: point().optional(),
    cue: is.word(CUES).optional(),
    removes: is.oneOrMore(is.text()).default([]),
    forgets: is.flag().default(false),
    boards: is.flag().default(false),
    seconds: is.number(0, 60).optional(),
    meanwhile: is.flag().default(false),
  })
  .refine(
    ({ thing, to }) => to === undefined || thing !== undefined,
    'has a "to", so needs a "thing" to move',
  );

function timed(written: readonly z.infer<typeof BEAT>[]): Beat[] {
  const beats: Beat[] = [];
  for (const { who, says, thing, to, cue, seconds, meanwhile, ...rest } of written) {
    const start = meanwhile ? (beats.at(-1)?.start ?? 0) : Math.max(0, ...beats.map(({ end }) => end));
    const usual = says === undefined ? USUAL.least : USUAL.toRead + says.length / USUAL.lettersPerSecond;
    const optional = { who: who ?? null, says: says ?? null, thing: thing ?? null, to: to ?? null };
    beats.push({ ...rest, ...optional, cue: cue ?? null, start, end: start + toTicks(seconds ?? usual) });
  }
  return beats;
}

export const SCENE: z.ZodType<Script> = is
  .fields({ holds: is.flag().default(true), beats: is.list(BEAT, MAX_BEATS) })
  .transform(({ holds, beats: written }) => {
    const beats = timed(written);
    return { holds, beats, ticks: Math.max(0, ...beats.map(({ end }) => end)) };
  });
