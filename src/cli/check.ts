/** `farfall check`. */
import { uncheckedKind, unseal } from '../game/files/envelope.ts';
import type { ContentReader, Source } from '../game/files/source.ts';
import { checkFile, type CheckResult } from '../game/runner/open.ts';
import { readRecords } from '../shared/records.ts';
import { SETTINGS_FORMAT } from '../shared/settings.ts';

/** Throws a FileError unless the game can use all of the file. */
export function checkAnyFile(source: Source, content: ContentReader): CheckResult {
  const kind = uncheckedKind(source.text);
  if (kind === 'settings') unseal(SETTINGS_FORMAT, source);
  else if (kind === 'records') readRecords(source);
  else return checkFile(source, content);
  return { kind, warnings: [] };
}
