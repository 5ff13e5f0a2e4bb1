import type { Box } from './grid.ts';

const WORD_BITS = 5;
const WORD = 1 << WORD_BITS;
const ALL_BITS = -1;
/** Cells in a row, and rows. */
const SIDE = 512;
const WORDS_IN_A_ROW = SIDE / WORD;
/** A band is 2² columns, or rows, of cells. */
const BAND_BITS = 2;
const BANDS = SIDE >> BAND_BITS;

function wordAt(word: number, row: number): number {
  return (row & (SIDE - 1)) * WORDS_IN_A_ROW + (word & (WORDS_IN_A_ROW - 1));
}

/**
 * A fine grid of numbered boxes, for when there are far more points to try than boxes. Each cell has one bit, which says
 * whether any box covers it. Each band of columns, and of rows, has a bit for each box that crosses it; the boxes at a
 * point are those in both of its bands. It wraps round, which costs only false candidates.
 */
export class Stencil {
  /** The answer to the latest `itemsAt`: its first so many entries, highest first. */
  found = new Int32Array(0);

  private readonly cellsInAUnit: number;
  private readonly cells = new Int32Array(SIDE * WORDS_IN_A_ROW);
  private columnBands = new Int32Array(0);
  private rowBands = new Int32Array(0);
  private wordsInABand = 0;

  constructor(cellSize: number) {
    this.cellsInAUnit = 1 / cellSize;
  }

  /** Empties it, and makes room for the items from 0 up to `count`. */
  clear(count: number): void {
    this.wordsInABand = Math.ceil(count / WORD);
    if (count >= this.found.length) {
      this.found = new Int32Array(this.wordsInABand * WORD + 1);
      this.columnBands = new Int32Array(this.wordsInABand * BANDS);
      this.rowBands = new Int32Array(this.wordsInABand * BANDS);
    }
    this.cells.fill(0);
    this.columnBands.fill(0);
    this.rowBands.fill(0);
  }

  stamp(item: number, { left, top, right, bottom }: Box): void {
    const { cells } = this;
    const firstColumn = this.cellOf(left);
    const firstRow = this.cellOf(top);
    const lastColumn = Math.min(this.cellOf(right), firstColumn + SIDE);
    const lastRow = Math.min(this.cellOf(bottom), firstRow + SIDE);
    for (let word = firstColumn >> WORD_BITS; word <= lastColumn >> WORD_BITS; word++) {
      const fromFirst = ALL_BITS << Math.max(0, firstColumn - word * WORD);
      const upToLast = ALL_BITS >>> Math.max(0, (word + 1) * WORD - 1 - lastColumn);
      const covered = fromFirst & upToLast;
      for (let row = firstRow; row <= lastRow; row++) cells[wordAt(word, row)] |= covered;
    }
    this.cross(this.columnBands, item, firstColumn, lastColumn);
    this.cross(this.rowBands, item, firstRow, lastRow);
  }

  /** 1 if the point may lie in a box, and 0 if it does not. */
  bitAt(x: number, y: number): number {
    const column = this.cellOf(x);
    // A shift takes only the low five bits of its count, which are the place in the word.
    return (this.cells[wordAt(column >> WORD_BITS, this.cellOf(y))] >> column) & 1;
  }

  /** Fills `found` with the items whose boxes may hold the point, and returns how many there are. */
  itemsAt(x: number, y: number): number {
    const { columnBands, rowBands, found } = this;
    const column = this.startOf(this.cellOf(x) >> BAND_BITS);
    const row = this.startOf(this.cellOf(y) >> BAND_BITS);
    let count = 0;
    for (let word = this.wordsInABand - 1; word >= 0; word--) {
      let items = columnBands[column + word] & rowBands[row + word];
      // It writes even when there is no item, which is quicker than asking. `found` has a place to spare for that.
      do {
        const highest = WORD - 1 - Math.clz32(items);
        found[count] = word * WORD + highest;
        count += +(items !== 0);
        items &= ~(1 << highest);
      } while (items !== 0);
    }
    return count;
  }

  /** What `itemsAt` would find, if that is exactly one item, and otherwise -1. It is quicker, having no branch in its loop. */
  soleItemAt(x: number, y: number): number {
    const { columnBands, rowBands, wordsInABand } = this;
    const column = this.startOf(this.cellOf(x) >> BAND_BITS);
    const row = this.startOf(this.cellOf(y) >> BAND_BITS);
    let bits = 0;
    let wordsUsed = 0;
    let usedWord = 0;
    for (let word = 0; word < wordsInABand; word++) {
      const items = columnBands[column + word] & rowBands[row + word];
      const isUsed = +(items !== 0);
      bits |= items;
      wordsUsed += isUsed;
      usedWord |= word * isUsed;
    }
    const isOneBit = (bits & (bits - 1)) === 0;
    return wordsUsed === 1 && isOneBit ? usedWord * WORD + WORD - 1 - Math.clz32(bits) : -1;
  }

  private cross(bands: Int32Array, item: number, firstCell: number, lastCell: number): void {
    for (let band = firstCell >> BAND_BITS; band <= lastCell >> BAND_BITS; band++)
      bands[this.startOf(band) + (item >> WORD_BITS)] |= 1 << item;
  }

  private startOf(band: number): number {
    return (band & (BANDS - 1)) * this.wordsInABand;
  }

  /** Truncating makes cell 0 twice as wide, which does no harm, and is quicker than flooring. */
  private cellOf(position: number): number {
    return (position * this.cellsInAUnit) | 0;
  }
}
