import type { z } from 'zod';
import { Repair } from './repair.ts';
import { FileError, quote, suggest, type Problem, type Warning } from './problems.ts';
import { faultsOf, NEWER, type Fault, type Path } from './schema.ts';

/** Each repair round removes data one level further out from an error. */
const MAX_REPAIR_ROUNDS = 8;
/** More than any report shows, so searching further would waste time. */
const MAX_PROBLEMS = 200;

/** A parsed file that maps each value to its line number and collects errors. */
export class DataFile {
  readonly warnings: Warning[] = [];
  private readonly problems: Problem[] = [];
  private repair: Repair | null = null;

  /**
   * `lineOf` gives the line of the deepest existing part of a path. `labelOf` gives extra text that helps to find it.
   */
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
    this.recordFaults(result.error);
    throw this.error();
  }

  /** The parts of the file that match the schema. The caller validates them further, then calls `throwIfErrors`. */
  readValidParts<Data>(schema: z.ZodType<Data>): Data {
    let result = schema.safeParse(this.data);
    if (result.success) return result.data;
    let faults = this.recordFaults(result.error);
    this.repair = new Repair(this.data);
    for (
      let round = 0;
      round < MAX_REPAIR_ROUNDS && this.repair.cut(faults.map(({ path }) => path));
      round++
    ) {
      result = schema.safeParse(this.repair.data);
      if (result.success) return result.data;
      faults = faultsOf(result.error, '');
    }
    throw this.error();
  }

  /** Whether part of this value was dropped as invalid. A check that needs all of it would report false errors. */
  isIncomplete(path: Path): boolean {
    return this.repair?.hasCutWithin(path) ?? false;
  }

  /** Whether something with this name was dropped as invalid. */
  hasSkipped(name: string): boolean {
    return this.repair?.hasCutName(name) ?? false;
  }

  /** Records an error at a value, or `linesBelow` lines below it, to be reported with the others. */
  addError(path: Path, message: string, linesBelow = 0): void {
    this.problems.push(this.problemAt(path, message, linesBelow));
    if (this.problems.length > MAX_PROBLEMS) throw this.error();
  }

  /** Records a warning: part of the file is ignored, or may not be placed where its author expects. */
  warn(path: Path, message: string, isAdvice = false): void {
    if (this.warnings.length < MAX_PROBLEMS)
      this.warnings.push({ ...this.problemAt(path, message), isAdvice });
  }

  /** Records a warning about something that is valid but probably unintended. */
  advise(path: Path, message: string): void {
    this.warn(path, message, true);
  }

  /** Returns whether the name is known, and records an error if it is not. */
  checkName(path: Path, what: string, name: string, known: readonly string[]): boolean {
    const isKnown = known.includes(name);
    if (!isKnown && !this.hasSkipped(name))
      this.addError(path, `there is no ${what} ${quote(name)}; ${suggest(name, known)}`);
    return isKnown;
  }

  /** Records a fatal error, and throws all errors so far. */
  fail(path: Path, message: string): never {
    this.addError(path, message);
    throw this.error();
  }

  /** Adds another file's errors and warnings to this file's report. */
  adopt(other: DataFile): void {
    this.problems.push(...other.problems);
    this.warnings.push(...other.warnings);
  }

  throwIfErrors(): void {
    if (this.problems.length > 0) throw this.error();
  }

  private problemAt(path: Path, message: string, linesBelow = 0): Problem {
    const written = this.repair?.asWritten(path) ?? path;
    return {
      file: this.name,
      line: this.lineOf(written) + linesBelow,
      message: message + this.labelOf(written),
    };
  }

  private recordFaults(error: z.ZodError): Fault[] {
    const faults = faultsOf(error, 'the file');
    // Other errors in a file from a newer version may be false, so report only the version.
    const newer = faults.find(({ message }) => message.includes(NEWER));
    if (newer) this.fail(newer.path, newer.message);
    for (const { path, message } of faults) this.addError(path, message);
    return faults;
  }

  private error(): FileError {
    const rank = (problem: Problem): number => this.problems.findIndex(({ file }) => file === problem.file);
    return new FileError(
      this.problems.toSorted((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0)),
    );
  }
}
