import { closest, distance } from 'fastest-levenshtein';

export interface Problem {
  readonly file: string;
  /** 1-based, or null if the error has no line. */
  readonly line: number | null;
  readonly message: string;
}

/** A problem that does not stop the file from being used. */
export interface Warning extends Problem {
  /** True if the file loads as written, and is only probably not what its author intended. */
  readonly isAdvice: boolean;
}

export const MAX_PROBLEMS_SHOWN = 50;
const MAX_CHOICES_LISTED = 16;
const MAX_QUOTE_LENGTH = 40;

export function located({ file, line }: Problem, message: string): string {
  return `${file}${line === null ? '' : `:${line}`}: ${message}`;
}

function report(problems: readonly Problem[]): string {
  const lines = problems.map((problem) => located(problem, problem.message));
  const shown = [...new Set(lines)].slice(0, MAX_PROBLEMS_SHOWN);
  if (lines.length > MAX_PROBLEMS_SHOWN)
    shown.push(`${problems[0].file}: more mistakes follow; mend these first`);
  return shown.join('\n');
}

/** A file that cannot be used. The message is the whole report: one `FILE:LINE: cause` a line. */
export class FileError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(report(problems));
  }
}

export function fileError(file: string, line: number | null, message: string): FileError {
  return new FileError([{ file, line, message }]);
}

/** Formats a value from a file, shortened for an error message. */
export function quote(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a set of fields';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/** The closest choice within an edit distance of `maxEdits`, which by default is half of the choice's length. */
export function nearest(word: string, choices: readonly string[], maxEdits?: number): string | null {
  if (choices.length === 0) return null;
  const short = word.slice(0, MAX_QUOTE_LENGTH);
  const choice = closest(short, choices);
  return distance(short, choice) <= (maxEdits ?? Math.max(1, choice.length / 2)) ? choice : null;
}

/** Advice for an unknown word: the closest choice if there is a close one, else a list of the choices. */
export function suggest(word: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'there is none to choose from';
  const choice = nearest(word, choices);
  if (choice !== null) return `did you mean "${choice}"?`;
  const more = choices.length > MAX_CHOICES_LISTED ? ', …' : '';
  return `use one of: ${choices.slice(0, MAX_CHOICES_LISTED).join(', ')}${more}`;
}

/** Strips folders from the paths in a report, for display in a small space. */
export function withoutFolders(lines: string): string {
  return lines.replaceAll(/^(\w:)?[^:\n]*[\\/]/gm, '');
}
