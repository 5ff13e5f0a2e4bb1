/**
 * A uniform grid of numbered boxes, filled anew each tick, that answers "what may lie in this box?".
 * It wraps round like a torus, so it covers any world with a fixed table; places a whole wrap apart
 * share a cell, which costs only a false candidate. It allocates nothing once it has grown.
 */
export class Grid {
  /** The answer to the latest query: its first so many entries, each item once. */
  readonly found: number[] = [];

  private readonly mask: number;
  /** For each cell, its latest entry, or -1. */
  private readonly heads: Int32Array;
  private readonly entryItems: number[] = [];
  private readonly entryNexts: number[] = [];
  private entryCount = 0;
  /** For each item, the query that last found it. */
  private readonly foundBy: number[] = [];
  private queryCount = 0;

  /** `side` is the cells in a row, a power of two. */
  constructor(
    readonly cellSize: number,
    private readonly side: number,
  ) {
    this.mask = side - 1;
    this.heads = new Int32Array(side * side).fill(-1);
  }

  clear(): void {
    this.heads.fill(-1);
    this.entryCount = 0;
  }

  insert(item: number, left: number, top: number, right: number, bottom: number): void {
    while (this.foundBy.length <= item) this.foundBy.push(0);
    const lastColumn = this.lastCell(left, right);
    const lastRow = this.lastCell(top, bottom);
    for (let row = this.cell(top); row <= lastRow; row++) {
      for (let column = this.cell(left); column <= lastColumn; column++) {
        const slot = this.slot(column, row);
        this.entryItems[this.entryCount] = item;
        this.entryNexts[this.entryCount] = this.heads[slot];
        this.heads[slot] = this.entryCount++;
      }
    }
  }

  /** Fills `found` and returns how many there are. */
  query(left: number, top: number, right: number, bottom: number): number {
    const query = ++this.queryCount;
    const lastColumn = this.lastCell(left, right);
    const lastRow = this.lastCell(top, bottom);
    let count = 0;
    for (let row = this.cell(top); row <= lastRow; row++) {
      for (let column = this.cell(left); column <= lastColumn; column++) {
        for (let entry = this.heads[this.slot(column, row)]; entry >= 0; entry = this.entryNexts[entry]) {
          const item = this.entryItems[entry];
          if (this.foundBy[item] === query) continue;
          this.foundBy[item] = query;
          this.found[count++] = item;
        }
      }
    }
    return count;
  }

  private cell(position: number): number {
    return Math.floor(position / this.cellSize);
  }

  /** A box wider than one wrap would only visit the same cells again. */
  private lastCell(from: number, to: number): number {
    return Math.min(this.cell(to), this.cell(from) + this.mask);
  }

  private slot(column: number, row: number): number {
    return (row & this.mask) * this.side + (column & this.mask);
  }
}
