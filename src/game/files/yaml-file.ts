/** Reads YAML, enforcing the limits while lexing: building a huge document is far slower than rejecting it. */
import {
  Composer,
  CST,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type Document,
} from 'yaml';
import type { DataFile } from './data-file.ts';
import {
  MAX_NESTING,
  MAX_ALIASES,
  MAX_LINES,
  MAX_THINGS,
  MAX_TOKENS,
  MAX_VALUES,
  PAST_LIMIT,
} from './limits.ts';
import { cachedParser, type Parsed } from './parsed.ts';
import { fileError, quote } from './problems.ts';
import type { Path } from './schema.ts';
import { lineAt, type Source } from './source.ts';

type Refuse = (offset: number, cause: string) => Error;

const SYNTAX_ADVICE =
  'check the indenting and the brackets, put a space after each colon, and put texts in double quotes';
/** Every thing in a level has exactly one `type` key, so counting the keys counts the things. */
const TYPE_KEY = /^["']?type["']?$/i;

function* tokensOf(text: string, lines: LineCounter, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const counts = { things: 0, aliases: 0, values: 0, tokens: 0 };
  let isPlainText = false;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    if (isPlainText || /^["'[{-]/.test(lexeme)) counts.values++;
    if (TYPE_KEY.test(lexeme)) counts.things++;
    if (!isPlainText && lexeme.startsWith('*')) counts.aliases++;
    isPlainText = lexeme === CST.SCALAR;
    if (counts.things > MAX_THINGS) throw refuse(parser.offset, PAST_LIMIT.things);
    if (counts.aliases > MAX_ALIASES) throw refuse(parser.offset, PAST_LIMIT.aliases);
    if (counts.values > MAX_VALUES) throw refuse(parser.offset, PAST_LIMIT.values);
    if (++counts.tokens > MAX_TOKENS) throw refuse(parser.offset, PAST_LIMIT.tokens);
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_NESTING && parser.stack.filter(CST.isCollection).length > MAX_NESTING)
      throw refuse(parser.offset, PAST_LIMIT.nesting);
  }
  yield* parser.end();
}

function nameOf(key: unknown): string {
  return String(isScalar(key) ? key.value : key)
    .trim()
    .toLowerCase();
}

/** The library's own duplicate-key check is O(n²) and case-sensitive. */
function checkUniqueKeys(document: Document, refuse: Refuse): void {
  visit(document, {
    Map(_, { items }) {
      const names = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (names.has(nameOf(key)))
          throw refuse(key.range?.[0] ?? 0, `${quote(key.value)} is given twice; keep one`);
        names.add(nameOf(key));
      }
    },
  });
}

function parse(text: string, lines: LineCounter, refuse: Refuse): Document {
  const composer = new Composer({ uniqueKeys: false, logLevel: 'silent' });
  const documents = [...composer.compose(tokensOf(text, lines, refuse), true, text.length)];
  const [document] = documents;
  // One syntax error causes many more, so only the first is reported.
  const error = document.errors.at(0);
  const tab = error && /^ *\t[ \t]*\S/m.exec(text);
  if (tab && lineAt(text, tab.index) <= lineAt(text, error.pos[1]) + 1)
    throw refuse(
      tab.index,
      'this line is indented with a tab, which YAML does not allow; indent with spaces',
    );
  if (error) throw refuse(error.pos[0], `this is not valid YAML: ${error.message}; ${SYNTAX_ADVICE}`);
  const second = documents.slice(1).find(({ contents }) => isMap(contents) || isSeq(contents));
  if (second) throw refuse(second.range[0], 'a second document starts here; remove the "---"');
  checkUniqueKeys(document, refuse);
  return document;
}

/** Checks the limits with aliases expanded, since they can make a short file huge or cyclic. */
function checkExpandedSize(data: unknown, refuse: Refuse): void {
  let values = 0;
  const count = (value: unknown, depth: number): void => {
    if (++values > MAX_VALUES) throw refuse(0, PAST_LIMIT.values);
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_NESTING) throw refuse(0, PAST_LIMIT.nesting);
    for (const item of Object.values(value)) count(item, depth + 1);
  };
  count(data, 1);
}

function plainData(document: Document, refuse: Refuse): unknown {
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw refuse(0, `this is not valid YAML: ${error instanceof Error ? error.message : String(error)}`);
  }
}

function offsetOf({ contents }: Document, path: Path): number {
  let node: unknown = contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of path) {
    const entry = isMap(node) ? node.items.find((item) => nameOf(item.key) === nameOf(key)) : undefined;
    node = isSeq(node) && typeof key === 'number' ? node.items[key] : entry?.value;
    const start = entry?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

function parsedFile({ name, text }: Source): Parsed {
  if (lineAt(text, text.length) > MAX_LINES) throw fileError(name, MAX_LINES, PAST_LIMIT.lines);
  const lines = new LineCounter();
  const lineOf = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const refuse: Refuse = (offset, cause) => fileError(name, lineOf(offset), cause);
  const document = parse(text, lines, refuse);
  const data = plainData(document, refuse);
  checkExpandedSize(data, refuse);
  return { data, lineOf: (path) => lineOf(offsetOf(document, path)) };
}

/** Cache from the YAML text of a built-in file to the same data as JSON, which parses far faster. */
const jsonCache = new Map<string, string>();

/** Adds the JSON that was precomputed for this YAML text at build time to the cache. */
export function primeYamlCache(text: string, json: string): void {
  jsonCache.set(text, json);
}

const generated = new WeakSet<Source>();

/** A file that the game writes for itself. It is JSON, and is read back as that. */
export function generatedFile(name: string, data: object): Source {
  const source = { name, text: JSON.stringify(data) };
  generated.add(source);
  return source;
}

export const yamlFile: (source: Source) => DataFile = cachedParser((source) => {
  const json = generated.has(source) ? source.text : jsonCache.get(source.text);
  if (json === undefined) return parsedFile(source);
  // Only errors need line numbers, so the YAML is parsed lazily.
  let parsed: Parsed | undefined;
  return { data: JSON.parse(json), lineOf: (path) => (parsed ??= parsedFile(source)).lineOf(path) };
});
