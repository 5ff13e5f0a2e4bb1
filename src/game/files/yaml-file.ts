/** Reads YAML within the limits, which are enforced as it goes: a huge document is far slower to build than to refuse. */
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
import { DataFile } from './data-file.ts';
import { DEEPEST_NESTING, MOST_ALIASES, MOST_THINGS, MOST_VALUES, PAST_LIMIT } from './limits.ts';
import { fileError, quote } from './problems.ts';
import type { Path } from './schema.ts';
import type { Source } from './source.ts';

type Refuse = (offset: number, cause: string) => Error;

const SYNTAX_ADVICE =
  'check the indenting and the brackets, put a space after each colon, and put texts in double quotes';
/** Every thing has exactly one of this key. */
const TYPE_KEY = /^["']?type["']?$/i;

function* tokensOf(text: string, lines: LineCounter, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const counts = { things: 0, aliases: 0, values: 0 };
  let isPlainText = false;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    if (isPlainText || /^["'[{-]/.test(lexeme)) counts.values++;
    if (TYPE_KEY.test(lexeme)) counts.things++;
    if (!isPlainText && lexeme.startsWith('*')) counts.aliases++;
    isPlainText = lexeme === CST.SCALAR;
    if (counts.things > MOST_THINGS) throw refuse(parser.offset, PAST_LIMIT.things);
    if (counts.aliases > MOST_ALIASES) throw refuse(parser.offset, PAST_LIMIT.aliases);
    if (counts.values > MOST_VALUES) throw refuse(parser.offset, PAST_LIMIT.values);
    yield* parser.next(lexeme);
    if (
      parser.stack.length > DEEPEST_NESTING &&
      parser.stack.filter(CST.isCollection).length > DEEPEST_NESTING
    )
      throw refuse(parser.offset, PAST_LIMIT.nesting);
  }
  yield* parser.end();
}

function nameOf(key: unknown): string {
  return String(isScalar(key) ? key.value : key)
    .trim()
    .toLowerCase();
}

/** The library's own check takes a time that grows with the square of a map's size, and minds letter case. */
function checkKeysDiffer(document: Document, refuse: Refuse): void {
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
  // One slip of syntax upsets all that follows, so only the first is worth telling.
  const error = document.errors.at(0);
  if (error) throw refuse(error.pos[0], `this is not valid YAML: ${error.message}; ${SYNTAX_ADVICE}`);
  const second = documents.slice(1).find(({ contents }) => isMap(contents) || isSeq(contents));
  if (second) throw refuse(second.range[0], 'a second document starts here; remove the "---"');
  checkKeysDiffer(document, refuse);
  return document;
}

/** Aliases can make a short file huge, or endless. */
function checkWrittenOut(data: unknown, refuse: Refuse): void {
  let values = 0;
  const count = (value: unknown, depth: number): void => {
    if (++values > MOST_VALUES) throw refuse(0, PAST_LIMIT.values);
    if (typeof value !== 'object' || value === null) return;
    if (depth > DEEPEST_NESTING) throw refuse(0, PAST_LIMIT.nesting);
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

function parsedFile({ name, text }: Source): DataFile {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);
  const refuse: Refuse = (offset, cause) => fileError(name, lineAt(offset), cause);
  const document = parse(text, lines, refuse);
  const data = plainData(document, refuse);
  checkWrittenOut(data, refuse);
  return new DataFile(name, data, (path) => lineAt(offsetOf(document, path)));
}

/** The game's own files, by their text, as JSON. That is read far faster than YAML. */
const alreadyRead = new Map<string, string>();

/** Says what `yamlFile` has made of this text before, when the game was built. */
export function rememberYaml(text: string, json: string): void {
  alreadyRead.set(text, json);
}

export function yamlFile(source: Source): DataFile {
  const json = alreadyRead.get(source.text);
  if (json === undefined) return parsedFile(source);
  // Only a mistake needs its line, so the text is parsed only for that.
  let parsed: DataFile | undefined;
  return new DataFile(source.name, JSON.parse(json), (path) => (parsed ??= parsedFile(source)).lineOf(path));
}
