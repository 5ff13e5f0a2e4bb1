import { z } from 'zod';

/** Player data about a run. It is saved with the run, but the rules never read it and it is not hashed. */
export const NOTES = z.object({
  /** In tiles. */
  pins: z.array(z.object({ x: z.number(), y: z.number() })),
  /** How many hints have been asked for, by the puzzle's id. */
  hints: z.record(z.string(), z.int().min(0)),
  /** The name of the run's stored replay, once it has one. */
  replay: z.string().nullable(),
  /** Whether the run has been won and play has continued. */
  isFinished: z.boolean(),
  /** Whether an expedition has been through a file, which could give it a second try. It is then not scored. */
  isImported: z.boolean().default(false),
});
export type Notes = z.infer<typeof NOTES>;

export function noNotes(): Notes {
  return { pins: [], hints: {}, replay: null, isFinished: false, isImported: false };
}
