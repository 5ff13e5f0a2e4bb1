import type { Box } from '../../../core/grid.ts';
import { clamp } from '../../../core/maths.ts';

/** Each axis has `BANDS` bands of 2^`BAND_BITS` pixels, which cover the field. Positions outside are clamped. */
const BANDS = 128;
const BAND_BITS = 3;
const WORD = 32;

function bandOf(position: number): number {
  return clamp(position >> BAND_BITS, 0, BANDS - 1);
}

/**
 * A broad phase for many queries against a few boxes, rebuilt each tick. For each band it keeps bit sets of the boxes
 * that start at or before it, and that end at or after it. A query is the AND of four sets, at any bullet speed.
 */
export class BoxIndex {
  /** The results of the last `query`, highest first. Only as many entries as it returned are valid. */
  readonly found: number[] = [];
  /** Four tables of `BANDS` sets, by left, right, top and bottom. Each set has `words` words. */
  private sets = new Int32Array(0);
  private words = 0;

  /** Empties the index, and allocates space for items 0 to `count` - 1. */
  clear(count: number): void {
    this.words = Math.ceil(count / WORD);
    const size = 4 * BANDS * this.words;
    if (size > this.sets.length) this.sets = new Int32Array(size);
    this.sets.fill(0, 0, size);
  }

  add(item: number, { left, top, right, bottom }: Box): void {
    const { sets, words } = this;
    const word = Math.floor(item / WORD);
    sets[bandOf(left) * words + word] |= 1 << item;
    sets[(2 * BANDS - 1 - bandOf(right)) * words + word] |= 1 << item;
    sets[(2 * BANDS + bandOf(top)) * words + word] |= 1 << item;
    sets[(4 * BANDS - 1 - bandOf(bottom)) * words + word] |= 1 << item;
  }

  /** Call it after the last `add`. The tables for right and bottom run backwards, so all four accumulate alike. */
  finish(): void {
    const { sets, words } = this;
    const size = BANDS * words;
    for (let table = 0; table < 4 * size; table += size) {
      for (let at = table + words; at < table + size; at++) sets[at] |= sets[at - words];
    }
  }

  /** Finds the items whose boxes may overlap this one, and returns how many there are. */
  query({ left, top, right, bottom }: Box): number {
    const { sets, words, found } = this;
    const starts = bandOf(right) * words;
    const ends = (2 * BANDS - 1 - bandOf(left)) * words;
    const tops = (2 * BANDS + bandOf(bottom)) * words;
    const bottoms = (4 * BANDS - 1 - bandOf(top)) * words;
    let count = 0;
    for (let word = words - 1; word >= 0; word--) {
      let items = sets[starts + word] & sets[ends + word] & sets[tops + word] & sets[bottoms + word];
      while (items !== 0) {
        const highest = WORD - 1 - Math.clz32(items);
        found[count++] = word * WORD + highest;
        items ^= 1 << highest;
      }
    }
    return count;
  }
}
