import { z } from 'zod';

/** What the player has noted about a run. It is saved with the run, but no rule reads it and no hash covers it. */
export const NOTES = z.object({
  /** In tiles. */
  pins: z.array(z.object({ x: z.number(), y: z.number() })),
  /** How many hints have been asked for, by the puzzle's id. */
  hints: z.record(z.string(), z.int().min(0)),
  /** The name under which its replay is stored, once it has one. */
  replay: z.string().nullable().default(null),
});
export type Notes = z.infer<typeof NOTES>;

export function noNotes(): Notes {
  return { pins: [], hints: {}, replay: null };
}
