import { FileError } from '../../game/files/problems.ts';

export interface Notice {
  readonly text: string;
  readonly isTrouble: boolean;
}

/** Time to read it: some for any notice, and more for each character. */
const LEAST_SECONDS = 1.2;
const SECONDS_A_CHARACTER = 0.09;

/** Electron puts its own words before the cause. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.message;
  return error instanceof Error ? error.message.replace(/^.*Error: /, '') : String(error);
}

/** One line over whatever is on screen, which says how storing something went. */
export class Notices {
  current: Notice | null = null;
  private secondsLeft = 0;

  tell(text: string, isTrouble = false): void {
    this.current = { text, isTrouble };
    this.secondsLeft = LEAST_SECONDS + SECONDS_A_CHARACTER * text.length;
  }

  /** Resolves once the words are on the screen, ahead of work that will hold up the frames. */
  async sayBusy(words: string): Promise<void> {
    this.tell(words);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    this.current = null;
  }

  fail(what: string, error: unknown, comfort = ''): void {
    this.tell(`${what}: ${causeOf(error)}. ${comfort}`.trim(), true);
  }

  /** Tells of a failure in place of throwing it. */
  attempt<Result>(failure: string, work: () => Promise<Result>): Promise<Result | void> {
    return work().catch((error: unknown) => this.fail(failure, error));
  }

  advance(seconds: number): void {
    if ((this.secondsLeft -= seconds) <= 0) this.current = null;
  }
}
