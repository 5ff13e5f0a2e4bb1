import { FileError } from '../../game/files/problems.ts';

export interface Notice {
  readonly text: string;
  readonly isTrouble: boolean;
}

/** How long a notice is shown: a base time, plus some for each character. */
const MIN_SECONDS = 1.2;
const SECONDS_PER_CHARACTER = 0.09;

/** The error's message, without the prefix that Electron adds. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.message;
  return error instanceof Error ? error.message.replace(/^.*Error: /, '') : String(error);
}

/** Toast notifications: one line over any screen, such as the result of a save. */
export class Notices {
  current: Notice | null = null;
  private secondsLeft = 0;

  tell(text: string, isTrouble = false): void {
    this.current = { text, isTrouble };
    this.secondsLeft = MIN_SECONDS + SECONDS_PER_CHARACTER * text.length;
  }

  /** Shows a busy message, and resolves once it is painted. Await it before work that blocks the main thread. */
  async showBusy(words: string): Promise<void> {
    this.tell(words);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    this.current = null;
  }

  fail(what: string, error: unknown, reassurance = ''): void {
    this.tell(`${what}: ${causeOf(error)}. ${reassurance}`.trim(), true);
  }

  /** Runs `work`, and shows a notice instead of throwing if it fails. */
  attempt<Result>(failure: string, work: () => Promise<Result>): Promise<Result | void> {
    return work().catch((error: unknown) => this.fail(failure, error));
  }

  advance(seconds: number): void {
    if ((this.secondsLeft -= seconds) <= 0) this.current = null;
  }
}
