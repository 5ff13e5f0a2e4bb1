import { parse, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { DataFile } from './data-file.ts';
import { parseJson } from './envelope.ts';
import { MAX_NESTING, PAST_LIMIT } from './limits.ts';
import { fileError } from './problems.ts';
import { lineAt, type Source } from './source.ts';

function checkNesting({ name, text }: Source): void {
  let depth = 0;
  let isInString = false;
  for (let offset = 0; offset < text.length; offset++) {
    const symbol = text[offset];
    if (isInString && symbol === '\\') offset++;
    else if (symbol === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (symbol === ']' || symbol === '}') depth--;
    else if ((symbol === '[' || symbol === '{') && ++depth > MAX_NESTING)
      throw fileError(name, lineAt(text, offset), PAST_LIMIT.nesting);
  }
}

function throwSyntaxError({ name, text }: Source): never {
  const onError = (code: ParseErrorCode, offset: number): never => {
    const cause = printParseErrorCode(code).replaceAll(/\B[A-Z]/g, ' $&');
    throw fileError(name, lineAt(text, offset), `this is not valid JSON: ${cause.toLowerCase()}`);
  };
  visit(text, { onError }, { disallowComments: true });
  throw fileError(name, 1, 'this is not valid JSON');
}

function linesByPath(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, path) => void lines.set(path().join('/'), line + 1),
    onObjectProperty: (key, _offset, _length, line, _column, path) =>
      void lines.set([...path(), key.toLowerCase()].join('/'), line + 1),
  });
  return lines;
}

/** Parses as much of the first value as possible, even if the file is truncated or is JSON Lines. */
export function firstJsonValue(source: Source): unknown {
  checkNesting(source);
  return parseJson(source.text) ?? parse(source.text);
}

/** Uses the fast parser. A second pass finds line numbers, but only when there is an error to report. */
export function jsonFile(source: Source): DataFile {
  checkNesting(source);
  const data = parseJson(source.text) ?? throwSyntaxError(source);
  let lines: Map<string, number> | undefined;
  return new DataFile(source.name, data, (path) => {
    const known = (lines ??= linesByPath(source.text));
    const found = path.map((_, depth) => known.get(path.slice(0, depth + 1).join('/')));
    return found.findLast((line) => line !== undefined) ?? 1;
  });
}
