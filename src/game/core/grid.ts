import { doubled } from './lists.ts';

/**
 * An axis-aligned bounding box (AABB), for hot code to reuse. It is a class so that V8 gives it its own hidden class,
 * whose fields stay doubles even if other objects have the same keys.
 */
export class Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

const INITIAL_CAPACITY = 256;
/** An item's span is its first and last column, and its first and last row. */
const SPAN_FIELDS = 4;
const NONE = -1;

/**
 * A spatial hash of AABBs with integer ids. Moving a box within its cells is nearly free. The grid wraps, so a fixed
 * table covers any world; distant boxes that share a cell are only false positives. It allocates only to grow.
 */
export class Grid {
  private readonly mask: number;
  private readonly cellsPerUnit: number;
  /** For each cell, the first entry of its linked list. Unused entries form a free list. */
  private readonly heads: Int32Array;
  private entryItems = new Int32Array(INITIAL_CAPACITY);
  private entryNexts = new Int32Array(INITIAL_CAPACITY);
  private entryCount = 0;
  private freeEntry = NONE;
  /** For each item: its span, and the query that last found it. */
  private spans = new Int32Array(INITIAL_CAPACITY * SPAN_FIELDS);
  private foundBy = new Float64Array(INITIAL_CAPACITY);
  private queryCount = 0;
  private readonly span = new Int32Array(SPAN_FIELDS);

  /** `side` is the number of cells in a row. Both arguments must be powers of two. */
  constructor(
    cellSize: number,
    private readonly side: number,
  ) {
    this.mask = side - 1;
    this.cellsPerUnit = 1 / cellSize;
    this.heads = new Int32Array(side * side).fill(NONE);
  }

  insert(item: number, box: Box): void {
    while (item >= this.foundBy.length) {
      this.spans = doubled(this.spans);
      this.foundBy = doubled(this.foundBy);
    }
    const span = this.spanOf(box, this.span);
    this.spans.set(span, item * SPAN_FIELDS);
    for (let row = span[2]; row <= span[3]; row++) {
      for (let column = span[0]; column <= span[1]; column++) this.link(item, this.cellAt(column, row));
    }
  }

  move(item: number, box: Box): void {
    const { spans } = this;
    const span = this.spanOf(box, this.span);
    const at = item * SPAN_FIELDS;
    const isInSameColumns = spans[at] === span[0] && spans[at + 1] === span[1];
    if (isInSameColumns && spans[at + 2] === span[2] && spans[at + 3] === span[3]) return;
    this.remove(item);
    this.insert(item, box);
  }

  remove(item: number): void {
    const { spans } = this;
    const at = item * SPAN_FIELDS;
    for (let row = spans[at + 2]; row <= spans[at + 3]; row++) {
      for (let column = spans[at]; column <= spans[at + 1]; column++)
        this.unlink(item, this.cellAt(column, row));
    }
  }

  /** Writes each item that shares a cell with the box to `out`, once, and returns how many there are. */
  query(box: Box, out: number[]): number {
    const { heads, entryItems, entryNexts, foundBy } = this;
    const span = this.spanOf(box, this.span);
    const query = ++this.queryCount;
    let count = 0;
    for (let row = span[2]; row <= span[3]; row++) {
      for (let column = span[0]; column <= span[1]; column++) {
        for (let entry = heads[this.cellAt(column, row)]; entry !== NONE; entry = entryNexts[entry]) {
          const item = entryItems[entry];
          if (foundBy[item] === query) continue;
          foundBy[item] = query;
          out[count++] = item;
        }
      }
    }
    return count;
  }

  private link(item: number, cell: number): void {
    let entry = this.freeEntry;
    if (entry === NONE) entry = this.entryCount++;
    else this.freeEntry = this.entryNexts[entry];
    if (entry === this.entryItems.length) {
      this.entryItems = doubled(this.entryItems);
      this.entryNexts = doubled(this.entryNexts);
    }
    this.entryItems[entry] = item;
    this.entryNexts[entry] = this.heads[cell];
    this.heads[cell] = entry;
  }

  /** Swap-remove: the cell's first item overwrites the removed one, and the first entry is freed. */
  private unlink(item: number, cell: number): void {
    const { heads, entryItems, entryNexts } = this;
    const first = heads[cell];
    let entry = first;
    while (entryItems[entry] !== item) entry = entryNexts[entry];
    entryItems[entry] = entryItems[first];
    heads[cell] = entryNexts[first];
    entryNexts[first] = this.freeEntry;
    this.freeEntry = first;
  }

  /** A span is clamped to the grid's width, since a wider one would wrap and visit the same cells again. */
  private spanOf({ left, top, right, bottom }: Box, out: Int32Array): Int32Array {
    const { cellsPerUnit, mask } = this;
    out[0] = Math.floor(left * cellsPerUnit);
    out[1] = Math.min(Math.floor(right * cellsPerUnit) | 0, out[0] + mask);
    out[2] = Math.floor(top * cellsPerUnit);
    out[3] = Math.min(Math.floor(bottom * cellsPerUnit) | 0, out[2] + mask);
    return out;
  }

  private cellAt(column: number, row: number): number {
    return (row & this.mask) * this.side + (column & this.mask);
  }
}
