import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { DataFile } from './data-file.ts';
import { parseJson } from './envelope.ts';
import { DEEPEST_NESTING, PAST_LIMIT } from './limits.ts';
import { fileError } from './problems.ts';
import { lineAt, type Source } from './source.ts';

function checkNesting({ name, text }: Source): void {
  let depth = 0;
  let isInText = false;
  for (let offset = 0; offset < text.length; offset++) {
    const symbol = text[offset];
    if (isInText && symbol === '\\') offset++;
    else if (symbol === '"') isInText = !isInText;
    else if (isInText) continue;
    else if (symbol === ']' || symbol === '}') depth--;
    else if ((symbol === '[' || symbol === '{') && ++depth > DEEPEST_NESTING)
      throw fileError(name, lineAt(text, offset), PAST_LIMIT.nesting);
  }
}

function refuseSyntax({ name, text }: Source): never {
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

/** It is parsed quickly, and gone through again for its lines only if there is a mistake to tell. */
export function jsonFile(source: Source): DataFile {
  checkNesting(source);
  const data = parseJson(source.text) ?? refuseSyntax(source);
  let lines: Map<string, number> | undefined;
  return new DataFile(source.name, data, (path) => {
    const known = (lines ??= linesByPath(source.text));
    const found = path.map((_, depth) => known.get(path.slice(0, depth + 1).join('/')));
    return found.findLast((line) => line !== undefined) ?? 1;
  });
}
