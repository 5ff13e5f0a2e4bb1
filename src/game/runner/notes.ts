import { z } from 'zod';

/** What the player has noted about a run. It is saved with the run, but no rule reads it and no hash covers it. */
export const NOTES = z.object({
  /** In tiles. */
  pins: z.array(z.object({ x: z.number(), y: z.number() })),
  /** How many hints have been asked for, by the puzzle's id. */
  hints: z.record(z.string(), z.int().min(0)),
});
export type Notes = z.infer<typeof NOTES>;

export function noNotes(): Notes {
  return { pins: [], hints: {} };
}
