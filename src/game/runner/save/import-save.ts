import type { Source } from '../../files/source.ts';
import type { Run } from '../run.ts';
import { readLabel } from './read-save.ts';
import { writeSave } from './write-save.ts';

/** The text to store for a save from a file. An expedition is marked, since the file is a second try at it. */
export function asImported(run: Run, file: Source): string {
  if (run.world.mode !== 'exile' || !run.world.content.expedition) return file.text;
  return writeSave({ ...run, notes: { ...run.notes, isImported: true } }, readLabel(file).picture);
}
