/** Finds a pool: all the resting water that is joined to a cell. It is held as spans, each a run of wet cells in one column. */
import { ReusableList } from '../../../core/lists.ts';
import { LARGEST_CAVE } from '../content.ts';
import { columnOf, DOWN, FULL, LEFT, RIGHT, ROW_STEP, rowOf, UP, type WaterGrid } from './water-grid.ts';

/** A thinner film than this does not run on over dry ground, or no puddle would ever come to rest. */
const FILM = FULL / 16;
/** In cells. A larger pool is levelled a part at a time, outwards from where it was disturbed. */
const MAX_POOL = 16_000;

/** Where water can leave a pool or join it: the top of a span, or a cell beside one. */
export class Port {
  /** The highest wet cell of a span, or the one cell of an outlet. */
  top = 0;
  bottom = 0;
  /** The height of its surface, downwards, in units of volume. */
  level = 0;
  /** What it can give and take in this step, and what it is planned to. */
  spare = 0;
  room = 0;
  gives = 0;
  takes = 0;
}

export class Pool {
  readonly spans = new ReusableList<Port>();
  readonly outlets = new ReusableList<Port>();
  /** The spans that are side by side and joined, in pairs with the left one first. */
  readonly links = new ReusableList<Port>();
  /** For each column, the wet height of the way to the next, in units of volume. */
  readonly apertures = new Float64Array(LARGEST_CAVE);
  firstColumn = 0;
  lastColumn = 0;
  /** Marks from `stepMark` on are from this step, and from `poolMark` on are this pool's: one for each span. */
  private stepMark = 0;
  private poolMark = 0;
  private size = 0;

  constructor(readonly grid: WaterGrid) {}

  beginStep(): void {
    this.stepMark = this.grid.lastMark + 1;
  }

  /** Returns false if the cell is dry, is falling, or is in a pool that this step has already found. */
  gather(seed: number): boolean {
    const { spans, outlets, links } = this;
    this.apertures.fill(0, this.firstColumn, this.lastColumn + 1);
    this.firstColumn = this.lastColumn = columnOf(seed);
    this.poolMark = this.grid.lastMark + 1;
    spans.count = outlets.count = links.count = this.size = 0;
    if (!this.spanAt(seed)) return false;
    for (let index = 0; index < spans.count && this.size < MAX_POOL; index++) {
      this.scanSide(spans.items[index], LEFT);
      this.scanSide(spans.items[index], RIGHT);
    }
    return true;
  }

  /** Reads a span's level, and what it can give and take. One step moves a surface within one cell. */
  measure(span: Port): void {
    const { grid } = this;
    const volume = grid.volume(span.top);
    span.level = (rowOf(span.top) + 1) * FULL - volume;
    span.spare = volume;
    span.room =
      volume < FULL || !(grid.exits(span.top) & UP) ? FULL - volume : FULL - grid.volume(span.top - ROW_STEP);
  }

  /** Returns the amount that there was room, or water, for. */
  change(port: Port, amount: number): number {
    const { grid } = this;
    if (amount > 0 && grid.volume(port.top) === FULL && grid.exits(port.top) & UP) port.top -= ROW_STEP;
    const added = grid.add(port.top, amount);
    if (grid.volume(port.top) === 0 && port.top < port.bottom) port.top += ROW_STEP;
    return added;
  }

  private addPort(list: ReusableList<Port>, top: number, bottom: number): Port {
    const port = (list.items[list.count++] ??= new Port());
    port.top = top;
    port.bottom = bottom;
    port.gives = port.takes = 0;
    this.firstColumn = Math.min(this.firstColumn, columnOf(top));
    this.lastColumn = Math.max(this.lastColumn, columnOf(top));
    this.measure(port);
    return port;
  }

  private spanAt(cell: number): Port | null {
    const { grid } = this;
    const mark = grid.markOf(cell);
    if (mark >= this.stepMark) return mark >= this.poolMark ? this.spans.items[mark - this.poolMark] : null;
    if (grid.volume(cell) === 0) return null;
    let bottom = cell;
    for (; grid.exits(bottom) & DOWN; bottom += ROW_STEP) {
      if (grid.volume(bottom + ROW_STEP) < FULL || grid.markOf(bottom + ROW_STEP) >= this.stepMark)
        return null;
    }
    let top = cell;
    while (grid.volume(top) === FULL && grid.exits(top) & UP && grid.volume(top - ROW_STEP) > 0)
      top -= ROW_STEP;
    grid.lastMark++;
    for (let each = top; each <= bottom; each += ROW_STEP) grid.mark(each, grid.lastMark);
    this.size += rowOf(bottom) - rowOf(top) + 1;
    return this.addPort(this.spans, top, bottom);
  }

  /** Goes up one side of a span. The air above a joined span is no outlet: the water there slumps, and does not fall. */
  private scanSide(span: Port, side: number): void {
    const { grid } = this;
    const step = side === LEFT ? -1 : 1;
    let joined: Port | null = null;
    for (let cell = span.bottom; cell >= span.top; cell -= ROW_STEP) {
      const next = cell + step;
      if (!(grid.exits(cell) & side)) {
        joined = null;
        continue;
      }
      const isAlongJoined: boolean = joined !== null && next >= joined.top;
      const other: Port | null = isAlongJoined ? joined : this.spanAt(next);
      if (other && other !== joined && side === RIGHT) {
        this.links.add(span);
        this.links.add(other);
      }
      joined = other ?? (grid.exits(next) & DOWN ? joined : null);
      const isOutlet = !joined && grid.volume(cell) >= FILM && grid.volume(next) < FULL;
      if (isOutlet) this.addPort(this.outlets, next, next);
      // Both spans of a pair come here, and each adds half.
      if (isOutlet || joined)
        this.apertures[columnOf(Math.min(cell, next))] += grid.volume(cell) / (isOutlet ? 1 : 2);
    }
  }
}
