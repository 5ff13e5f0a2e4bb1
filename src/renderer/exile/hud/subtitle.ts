/** The one place where words appear in a cave. It shows one line at a time, in pages that fit two rows. */
import type { Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import type { Character } from '../../../game/exile/rules/scenes/scene.ts';

export interface Words {
  /** Who speaks, or a heading. */
  readonly from?: string;
  readonly text: string;
  /** Whether it is the cave's own `voice` that speaks, which has its own style. */
  readonly isCaveVoice?: boolean;
  /** Whose portrait and voice it has. */
  readonly who?: Character | null;
  /** A sprite to show in place of a portrait. */
  readonly picture?: string;
}

export interface Line extends Words {
  /** The id of the thing that says it. */
  readonly source?: string;
  /** It is dropped once the player has left the room of this place. */
  readonly about?: Point;
  /** The tick by which it must have been shown, or else be dropped. */
  readonly by?: number;
}

interface Playing {
  line: Line;
  readonly pages: string[];
  /** The tick at which its first page ends, or null until that is shown. */
  until: number | null;
}

/** With its speaker's name, a page this long fits two rows in the narrowest window, at the largest text size. */
const PAGE_LENGTH = 108;
const MIN_SECONDS = 2.8;
const LETTERS_PER_SECOND = 14;

/** Breaks at the end of a sentence where it can, then at a pause, and then at a space. */
export function pagesOf(text: string, length: number): string[] {
  if (text.length <= length) return [text];
  const head = text.slice(0, length + 1);
  const lastBreak = (pattern: RegExp): number => {
    const match = [...head.matchAll(pattern)].at(-1);
    return match ? match.index + match[0].length : 0;
  };
  const end =
    [/[.!?…]["”’)]? /g, /[,;:] /g].map(lastBreak).find((at) => at > length / 3) ??
    (lastBreak(/ /g) || length);
  return [text.slice(0, end).trimEnd(), ...pagesOf(text.slice(end), length)];
}

export class Subtitle {
  /** The first is being shown. */
  private queue: Playing[] = [];

  get line(): Line | undefined {
    return this.queue.at(0)?.line;
  }

  get shown(): Words | null {
    const playing = this.queue.at(0);
    return playing ? { ...playing.line, text: playing.pages[0] } : null;
  }

  /** It waits for its turn. */
  add(line: Line): void {
    this.queue.push(this.playing(line));
  }

  /** It is shown at once. What it interrupts goes on afterwards, from the same page, unless that was a mere answer. */
  interrupt(line: Line): void {
    this.drop((other) => other.text === line.text || (other === this.line && !other.from && !other.about));
    this.hold();
    this.queue.unshift(this.playing(line));
  }

  /** The page that is being shown starts its time again. */
  hold(): void {
    for (const playing of this.queue) playing.until = null;
  }

  drop(isDropped: (line: Line) => boolean): void {
    this.queue = this.queue.filter(({ line }) => !isDropped(line));
  }

  turnPage(): void {
    const playing = this.queue.at(0);
    if (!playing) return;
    playing.until = null;
    playing.line = { ...playing.line, by: undefined };
    playing.pages.shift();
    if (playing.pages.length === 0) this.queue.shift();
  }

  update(tick: number): void {
    this.queue = this.queue.filter(({ line, until }) => until !== null || tick <= (line.by ?? Infinity));
    if (tick >= (this.queue.at(0)?.until ?? Infinity)) this.turnPage();
    const playing = this.queue.at(0);
    if (playing)
      playing.until ??=
        tick + toTicks(Math.max(MIN_SECONDS, 1 + playing.pages[0].length / LETTERS_PER_SECOND));
  }

  private playing(line: Line): Playing {
    const room = Math.max(PAGE_LENGTH / 2, PAGE_LENGTH - (line.from?.length ?? 0));
    return { line, pages: pagesOf(line.text.replaceAll(/\s+/g, ' '), room), until: null };
  }
}
