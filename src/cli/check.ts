/** `farfall check`. */
import { uncheckedKind, unseal } from '../game/files/envelope.ts';
import type { ContentReader, Source } from '../game/files/source.ts';
import { checkFile, type Verdict } from '../game/runner/open.ts';
import { readRecords } from '../shared/records.ts';
import { SETTINGS } from '../shared/settings.ts';

/** Throws a FileError unless the game can use all of the file. */
export function checkAnyFile(source: Source, content: ContentReader): Verdict {
  const kind = uncheckedKind(source.text);
  // A field that is absent takes its default, as when the file is older than the field.
  if (kind === 'settings') unseal(kind, SETTINGS.partial(), source);
  else if (kind === 'records') readRecords(source);
  else return checkFile(source, content);
  return { kind, advice: [] };
}
