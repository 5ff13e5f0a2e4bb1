import type { z } from 'zod';
import { Mending } from './mending.ts';
import { FileError, quote, suggest, type Problem } from './problems.ts';
import { faultsOf, NEWER, type Fault, type Path } from './schema.ts';

/** Each round of mending cuts one level further out from a mistake. */
const MOST_MENDINGS = 8;
/** No report shows this many, and looking for more would only take time. */
const MOST_PROBLEMS = 200;

/** A parsed file that can say on which line any of its values stands, and gathers its mistakes. */
export class DataFile {
  private readonly problems: Problem[] = [];
  private mending: Mending | null = null;

  /** `lineOf` gives the line of the deepest part of a path that is in the file, and `labelOf` any words to find it by. */
  constructor(
    readonly name: string,
    readonly data: unknown,
    readonly lineOf: (path: Path) => number,
    private readonly labelOf: (path: Path) => string = () => '',
  ) {}

  /** The whole file, checked against its schema. */
  read<Data>(schema: z.ZodType<Data>): Data {
    const result = schema.safeParse(this.data);
    if (result.success) return result.data;
    this.noteFaults(result.error);
    throw this.error();
  }

  /** As much of the file as fits its schema. The caller checks that further, and ends with `throwIfFaulty`. */
  readSoundParts<Data>(schema: z.ZodType<Data>): Data {
    let result = schema.safeParse(this.data);
    if (result.success) return result.data;
    let faults = this.noteFaults(result.error);
    this.mending = new Mending(this.data);
    for (let round = 0; round < MOST_MENDINGS && this.mending.cut(faults.map(({ path }) => path)); round++) {
      result = schema.safeParse(this.mending.data);
      if (result.success) return result.data;
      faults = faultsOf(result.error, '');
    }
    throw this.error();
  }

  /** Whether part of this value was left unread. A check that needs all of it would then mislead. */
  isIncomplete(path: Path): boolean {
    return this.mending?.hasCutWithin(path) ?? false;
  }

  /** Whether something of this name was left unread. */
  hasSkipped(name: string): boolean {
    return this.mending?.hasCutName(name) ?? false;
  }

  /** Notes a mistake at a value, or so many lines below it, to be reported with the rest. */
  complain(path: Path, message: string, linesBelow = 0): void {
    const written = this.mending?.asWritten(path) ?? path;
    this.problems.push({
      file: this.name,
      line: this.lineOf(written) + linesBelow,
      message: message + this.labelOf(written),
    });
    if (this.problems.length > MOST_PROBLEMS) throw this.error();
  }

  /** Notes a mistake unless the name is one of the known ones, and returns whether it is. */
  checkName(path: Path, what: string, name: string, known: readonly string[]): boolean {
    const isKnown = known.includes(name);
    if (!isKnown && !this.hasSkipped(name))
      this.complain(path, `there is no ${what} ${quote(name)}; ${suggest(name, known)}`);
    return isKnown;
  }

  /** Reports a mistake after which there is no reading on. */
  fail(path: Path, message: string): never {
    this.complain(path, message);
    throw this.error();
  }

  /** Takes on the mistakes that have been found in another file, to report them with its own. */
  adopt(other: DataFile): void {
    this.problems.push(...other.problems);
  }

  throwIfFaulty(): void {
    if (this.problems.length > 0) throw this.error();
  }

  private noteFaults(error: z.ZodError): Fault[] {
    const faults = faultsOf(error, 'the file');
    // Whatever else looks wrong in a newer file may be right.
    const newer = faults.find(({ message }) => message.includes(NEWER));
    if (newer) this.fail(newer.path, newer.message);
    for (const { path, message } of faults) this.complain(path, message);
    return faults;
  }

  private error(): FileError {
    const rank = (problem: Problem): number => this.problems.findIndex(({ file }) => file === problem.file);
    return new FileError(
      this.problems.toSorted((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0)),
    );
  }
}
