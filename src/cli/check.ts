/** `farfall check`. */
import { parseJson } from '../game/files/envelope.ts';
import { FileError } from '../game/files/problems.ts';
import { isRecord } from '../game/files/schema.ts';
import type { ContentReader, Source } from '../game/files/source.ts';
import { checkFile } from '../game/runner/open.ts';
import { SETTINGS } from '../shared/settings.ts';

/** Throws a FileError unless the game can use all of the file, and otherwise returns its kind. */
export function checkAnyFile(source: Source, content: ContentReader): string {
  const json = parseJson(source.text);
  if (!isRecord(json) || !('fullscreen' in json)) return checkFile(source, content);
  const issues = SETTINGS.safeParse(json).error?.issues ?? [];
  if (issues.length === 0) return 'settings';
  const problems = issues.map(
    ({ path, message }) => `"${path.join('.')}": ${message}; the game will use its default`,
  );
  throw new FileError(problems.map((message) => ({ file: source.name, line: null, message })));
}
