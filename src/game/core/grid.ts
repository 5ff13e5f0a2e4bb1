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
const NONE = -1;

function doubled<Numbers extends Int32Array | Float64Array>(numbers: Numbers): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  larger.set(numbers);
  return larger;
}

/**
 * A uniform grid of numbered boxes, filled anew each tick, that answers "what may lie in this box?".
 * It wraps round like a torus, so it covers any world with a fixed table; places a whole wrap apart
 * share a cell, which costs only a false candidate. It allocates nothing once it has grown.
 */
export class Grid {
  /** The answer to the latest query: its first so many entries, each item once. */
  found = new Int32Array(FIRST_CAPACITY);

  private readonly mask: number;
  private readonly cellsInAUnit: number;
  /** For each cell, its latest entry. */
  private readonly heads: Int32Array;
  private entryItems = new Int32Array(FIRST_CAPACITY);
  private entryNexts = new Int32Array(FIRST_CAPACITY);
  private entryCells = new Int32Array(FIRST_CAPACITY);
  private entryCount = 0;
  /** For each item: the query that last found it. */
  private foundBy = new Float64Array(FIRST_CAPACITY);
  private queryCount = 0;
  /** The cells that the latest box covers. */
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

  clear(): void {
    for (let entry = 0; entry < this.entryCount; entry++) this.heads[this.entryCells[entry]] = NONE;
    this.entryCount = 0;
  }

  insert(item: number, box: Box): void {
    while (item >= this.foundBy.length) this.growItems();
    this.cover(box);
    for (let row = this.firstRow; row <= this.lastRow; row++) {
      for (let column = this.firstColumn; column <= this.lastColumn; column++) {
        if (this.entryCount === this.entryItems.length) this.growEntries();
        const cell = this.cellAt(column, row);
        this.entryItems[this.entryCount] = item;
        this.entryCells[this.entryCount] = cell;
        this.entryNexts[this.entryCount] = this.heads[cell];
        this.heads[cell] = this.entryCount++;
      }
    }
  }

  /** Fills `found` with the items that share a cell with the box, and returns how many there are. */
  query(box: Box): number {
    const { heads, entryItems, entryNexts, foundBy, found } = this;
    const query = ++this.queryCount;
    let count = 0;
    this.cover(box);
    for (let row = this.firstRow; row <= this.lastRow; row++) {
      for (let column = this.firstColumn; column <= this.lastColumn; column++) {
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
    this.foundBy = doubled(this.foundBy);
  }

  private growEntries(): void {
    this.entryItems = doubled(this.entryItems);
    this.entryNexts = doubled(this.entryNexts);
    this.entryCells = doubled(this.entryCells);
  }
}
