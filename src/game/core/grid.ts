import { doubled } from './lists.ts';

/**
 * Hot code keeps one of these and fills it in, since a fraction that is passed as an argument is often put on the heap.
 * It is a class so that the engine keeps its fields as plain numbers, whatever other objects have the same keys.
 */
export class Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

const FIRST_CAPACITY = 256;
/** An item's span is its first and last column, and its first and last row. */
const SPAN_FIELDS = 4;
const NONE = -1;

/**
 * A uniform grid of numbered boxes, that answers "what may lie in this box?". A box that moves within its cells costs
 * next to nothing. The grid wraps round like a torus, so it covers any world with a fixed table; places a whole wrap apart
 * share a cell, which costs only a false candidate. It allocates nothing once it has grown.
 */
export class Grid {
  /** The answer to the latest query: its first so many entries, each item once, in no fixed order. */
  found = new Int32Array(FIRST_CAPACITY);

  private readonly mask: number;
  private readonly cellsInAUnit: number;
  /** For each cell, the first entry of its list. Entries that are not in use form a list of their own. */
  private readonly heads: Int32Array;
  private entryItems = new Int32Array(FIRST_CAPACITY);
  private entryNexts = new Int32Array(FIRST_CAPACITY);
  private entryCount = 0;
  private spareEntry = NONE;
  /** For each item: its span, and the query that last found it. */
  private spans = new Int32Array(FIRST_CAPACITY * SPAN_FIELDS);
  private foundBy = new Float64Array(FIRST_CAPACITY);
  private queryCount = 0;
  /** The span of the latest box. */
  private firstColumn = 0;
  private lastColumn = 0;
  private firstRow = 0;
  private lastRow = 0;

  /** `side` is the cells in a row. It and `cellSize` are powers of two. */
  constructor(
    cellSize: number,
    private readonly side: number,
  ) {
    this.mask = side - 1;
    this.cellsInAUnit = 1 / cellSize;
    this.heads = new Int32Array(side * side).fill(NONE);
  }

  /** For an item that is not in the grid. */
  insert(item: number, box: Box): void {
    while (item >= this.foundBy.length) this.growItems();
    this.cover(box);
    const at = item * SPAN_FIELDS;
    this.spans[at] = this.firstColumn;
    this.spans[at + 1] = this.lastColumn;
    this.spans[at + 2] = this.firstRow;
    this.spans[at + 3] = this.lastRow;
    for (let row = this.firstRow; row <= this.lastRow; row++) {
      for (let column = this.firstColumn; column <= this.lastColumn; column++)
        this.link(item, this.cellAt(column, row));
    }
  }

  /** For an item that is. */
  move(item: number, box: Box): void {
    const { spans } = this;
    const at = item * SPAN_FIELDS;
    this.cover(box);
    const isInSameColumns = spans[at] === this.firstColumn && spans[at + 1] === this.lastColumn;
    if (isInSameColumns && spans[at + 2] === this.firstRow && spans[at + 3] === this.lastRow) return;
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

  /** Fills `found` with the items that share a cell with the box, and returns how many there are. */
  query(box: Box): number {
    const { heads, entryItems, entryNexts, foundBy, found } = this;
    const query = ++this.queryCount;
    let count = 0;
    this.cover(box);
    const { firstColumn, lastColumn, firstRow, lastRow } = this;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let entry = heads[this.cellAt(column, row)]; entry !== NONE; entry = entryNexts[entry]) {
          const item = entryItems[entry];
          if (foundBy[item] === query) continue;
          foundBy[item] = query;
          found[count++] = item;
        }
      }
    }
    return count;
  }

  private link(item: number, cell: number): void {
    let entry = this.spareEntry;
    if (entry === NONE) entry = this.entryCount++;
    else this.spareEntry = this.entryNexts[entry];
    if (entry === this.entryItems.length) this.growEntries();
    this.entryItems[entry] = item;
    this.entryNexts[entry] = this.heads[cell];
    this.heads[cell] = entry;
  }

  /** The cell's first entry takes the item's place, and is then the one to be freed. */
  private unlink(item: number, cell: number): void {
    const { heads, entryItems, entryNexts } = this;
    const first = heads[cell];
    let entry = first;
    while (entryItems[entry] !== item) entry = entryNexts[entry];
    entryItems[entry] = entryItems[first];
    heads[cell] = entryNexts[first];
    entryNexts[first] = this.spareEntry;
    this.spareEntry = first;
  }

  /** A box wider than one wrap would only visit the same cells again. */
  private cover({ left, top, right, bottom }: Box): void {
    const { cellsInAUnit, mask } = this;
    this.firstColumn = Math.floor(left * cellsInAUnit) | 0;
    this.firstRow = Math.floor(top * cellsInAUnit) | 0;
    this.lastColumn = Math.min(Math.floor(right * cellsInAUnit) | 0, this.firstColumn + mask);
    this.lastRow = Math.min(Math.floor(bottom * cellsInAUnit) | 0, this.firstRow + mask);
  }

  private cellAt(column: number, row: number): number {
    return (row & this.mask) * this.side + (column & this.mask);
  }

  private growItems(): void {
    this.found = doubled(this.found);
    this.spans = doubled(this.spans);
    this.foundBy = doubled(this.foundBy);
  }

  private growEntries(): void {
    this.entryItems = doubled(this.entryItems);
    this.entryNexts = doubled(this.entryNexts);
  }
}
