import type { Words } from './subtitle.ts';

/** Joins the players' subtitles. Two who share the picture share one: whichever changed last. */
export class Subtitles {
  /** For each player, in the order of the players. */
  each: readonly (Words | null)[] = [];
  private newest = 0;

  get latest(): Words | null {
    return this.each.at(this.newest) ?? this.each.find((words) => words !== null) ?? null;
  }

  update(shown: readonly (Words | null)[]): void {
    const isNew = (words: Words | null): boolean =>
      words !== null && !this.each.some((old) => old?.text === words.text);
    if (shown.some(isNew)) this.newest = shown.findIndex(isNew);
    this.each = shown;
  }
}
