import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import { FileError, fileError, quote, suggest, type Problem } from './problems.ts';
import { faultsOf, type Path } from './schema.ts';
import type { Source } from './source.ts';

const MOST_ALIASES = 100;

/** A parsed YAML file that can say on which line any of its values stands, and gathers its mistakes. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly problems: Problem[] = [];

  constructor(readonly source: Source) {
    this.document = parseDocument(source.text, { lineCounter: this.lines, prettyErrors: false });
    // One slip of syntax upsets all that follows, so only the first is worth telling.
    const error = this.document.errors.at(0);
    if (error)
      throw fileError(source.name, this.lineAt(error.pos[0]), `this is not valid YAML: ${error.message}`);
  }

  isEmpty(): boolean {
    return this.document.contents === null;
  }

  /** The whole file, checked against its schema. */
  read<Data>(schema: z.ZodType<Data>): Data {
    const result = schema.safeParse(this.plainData());
    if (result.success) return result.data;
    for (const { path, message } of faultsOf(result.error, 'the file')) this.complain(path, message);
    throw this.error();
  }

  /** Notes a mistake at a value, or so many lines below it, to be reported with the rest. */
  complain(path: Path, message: string, linesBelow = 0): void {
    this.problems.push({ file: this.source.name, line: this.lineOf(path) + linesBelow, message });
  }

  /** Notes a mistake unless the name is one of the known ones, and returns whether it is. */
  checkName(path: Path, what: string, name: string, known: readonly string[]): boolean {
    const isKnown = known.includes(name);
    if (!isKnown) this.complain(path, `there is no ${what} ${quote(name)}; ${suggest(name, known)}`);
    return isKnown;
  }

  /** Reports a mistake after which there is no reading on. */
  fail(path: Path, message: string): never {
    this.complain(path, message);
    throw this.error();
  }

  throwIfFaulty(): void {
    if (this.problems.length > 0) throw this.error();
  }

  private error(): FileError {
    return new FileError(this.problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  }

  private plainData(): unknown {
    try {
      return this.document.toJS({ maxAliasCount: MOST_ALIASES });
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      throw fileError(this.source.name, null, `${cause} (a file may use up to ${MOST_ALIASES} YAML aliases)`);
    }
  }

  /** The line of the deepest part of the path that is in the file. */
  private lineOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const key of path) {
      const entry = isMap(node) ? node.items.find((item) => isKey(item.key, key)) : undefined;
      node = isSeq(node) && typeof key === 'number' ? node.items[key] : entry?.value;
      const start = entry?.key ?? node;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
    }
    return this.lineAt(offset);
  }

  private lineAt(offset: number): number {
    return Math.max(1, this.lines.linePos(offset).line);
  }
}

function isKey(node: unknown, key: PropertyKey): boolean {
  return isScalar(node) && String(node.value).toLowerCase() === String(key).toLowerCase();
}
