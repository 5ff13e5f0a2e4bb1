import { closest, distance } from 'fastest-levenshtein';

export interface Problem {
  readonly file: string;
  /** Counted from 1, or null where the fault has no line. */
  readonly line: number | null;
  readonly message: string;
}

const MOST_PROBLEMS_SHOWN = 50;
const MOST_CHOICES_LISTED = 16;
const LONGEST_QUOTE = 40;

function report(problems: readonly Problem[]): string {
  const lines = problems.map(
    ({ file, line, message }) => `${file}${line === null ? '' : `:${line}`}: ${message}`,
  );
  const shown = [...new Set(lines)].slice(0, MOST_PROBLEMS_SHOWN);
  if (lines.length > MOST_PROBLEMS_SHOWN)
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

/** A value from a file, short enough to stand in a message. */
export function quote(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a set of fields';
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** The choice that is nearest to a word, if it is within so many slips: by default, half of its letters. */
export function nearest(word: string, choices: readonly string[], slips?: number): string | null {
  if (choices.length === 0) return null;
  const short = word.slice(0, LONGEST_QUOTE);
  const choice = closest(short, choices);
  return distance(short, choice) <= (slips ?? Math.max(1, choice.length / 2)) ? choice : null;
}

/** What would be right in place of a wrong word: the nearest choice if one is near, else the choices. */
export function suggest(word: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'there is none to choose from';
  const choice = nearest(word, choices);
  if (choice !== null) return `did you mean "${choice}"?`;
  const more = choices.length > MOST_CHOICES_LISTED ? ', …' : '';
  return `use one of: ${choices.slice(0, MOST_CHOICES_LISTED).join(', ')}${more}`;
}
