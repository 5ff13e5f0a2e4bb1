import { z } from 'zod';
import { PROGRESS } from '../../exile/progress/progress.ts';
import { CARRIED_FILES, SETUP } from '../carried.ts';
import { NOTES } from '../notes.ts';
import { PACKED_TAPE } from '../replay/tape.ts';

/** What a menu shows of a save. */
const LABEL = z.object({
  place: z.string(),
  tick: z.int(),
  /** A data URL. */
  picture: z.string().startsWith('data:image/').nullable(),
  /** Set once the campaign has been won. */
  finished: z
    .object({
      secretsFound: z.int(),
      secrets: z.int(),
      relics: z.int().optional(),
      endings: z.int().optional(),
    })
    .nullable(),
});
export type SaveLabel = Readonly<z.infer<typeof LABEL>>;

/** The full world state, for resuming exactly. It is used only if the rules are the same as those that wrote it. */
const SNAPSHOT = z.object({
  /** The rules' signature: see `Mode.signature`. */
  rules: z.string(),
  /** A hash of the embedded files, or null for the campaign. */
  files: z.string().nullable(),
  /** Encoded, and packed. */
  state: z.string(),
  /** A hash of the encoded state, which is too complex to validate field by field. */
  stateHash: z.string(),
});

const COMMON = { label: LABEL, setup: SETUP, notes: NOTES, snapshot: SNAPSHOT.nullable() };

export const SAVE = z.discriminatedUnion('mode', [
  // The shooter's progress is its full input recording.
  z.object({ ...COMMON, mode: z.literal('shooter'), files: CARRIED_FILES, tape: PACKED_TAPE }),
  // The campaign is not embedded, so that a save resumes in its latest version.
  z.object({ ...COMMON, mode: z.literal('exile'), files: CARRIED_FILES.nullable(), progress: PROGRESS }),
]);
export type Save = z.infer<typeof SAVE>;
