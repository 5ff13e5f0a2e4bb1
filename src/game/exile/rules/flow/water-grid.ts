/**
 * The water of a cave that `flows`: a whole-number volume for each tile, which is only ever moved. A cell is a tile's
 * number. Chunks are made from the terrain when first read, and join the world's state when first changed.
 */
import { grow, overlap, type Area } from '../../../core/area.ts';
import { LARGEST_CAVE } from '../content.ts';
import { CHUNK, type Terrain } from '../terrain/terrain.ts';
import { isWet, shapeOf } from '../terrain/tiles.ts';

/** The volume of a full tile. A slope holds as much. */
export const FULL = 240;
/** A current is stored in steps of this many tiles/s, to the right. One value marks water that is falling. */
export const CURRENT_STEP = 1 / 8;
export const FALLING = -128;

/** The bits of a cell's exits. One that is `DAMMED` is inside a dam, and has no other. */
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const DAMMED = 16;
/** The open sides of each tile shape. */
const OPEN_SIDES = [LEFT | RIGHT | UP | DOWN, 0, LEFT | UP, RIGHT | UP, RIGHT | DOWN, LEFT | DOWN];

/** Add it to a cell for the one below. */
export const ROW_STEP: number = LARGEST_CAVE;
const COLUMN_BITS = 12;
const CHUNK_BITS = 5;

export function cellAt(column: number, row: number): number {
  return (row << COLUMN_BITS) | column;
}

export function columnOf(cell: number): number {
  return cell & (ROW_STEP - 1);
}

export function rowOf(cell: number): number {
  return cell >> COLUMN_BITS;
}

export function chunkKeyOf(cell: number): number {
  return cell & ~cellAt(CHUNK - 1, CHUNK - 1);
}

function indexOf(cell: number): number {
  return ((rowOf(cell) & (CHUNK - 1)) << CHUNK_BITS) | (cell & (CHUNK - 1));
}

export interface WaterChunk {
  readonly volumes: Uint8Array;
  readonly currents: Int8Array;
}

/** A world's flowing water. Chunks are keyed by their first cell. */
export interface Flow {
  readonly chunks: Map<number, WaterChunk>;
  /** The cells to look at in the next step. With none, the water costs nothing. */
  stirred: number[];
  /** The chunks whose water has been stirred, since the start or since it was left in motion. */
  readonly surveyed: Map<number, true>;
}

export function createFlow(): Flow {
  return { chunks: new Map(), stirred: [], surveyed: new Map() };
}

interface Chunk extends WaterChunk {
  readonly key: number;
  readonly exits: Uint8Array;
  /** Which visit last reached each cell. */
  readonly marks: Float64Array;
  isStored: boolean;
}

/** Whether an area touches the line between two tile centres, the second at or after the first. */
function crosses(
  { left, top, width, height }: Area,
  column: number,
  row: number,
  right: number,
  down: number,
): boolean {
  return (
    left <= column + right + 0.5 &&
    left + width >= column + 0.5 &&
    top <= row + down + 0.5 &&
    top + height >= row + 0.5
  );
}

export class WaterGrid {
  /** The boxes of the things that hold water back, awake or asleep, by serial. */
  readonly dams = new Map<number, Area>();
  /** The latest visit's mark. Marks only grow, so they never need clearing. */
  lastMark = 0;
  private readonly chunks: (Chunk | undefined)[] = [];
  private readonly chunksAcross: number;

  constructor(
    readonly terrain: Terrain,
    readonly flow: Flow,
  ) {
    this.chunksAcross = Math.ceil(terrain.width / CHUNK);
  }

  /** Every method that takes a cell needs one that is in the cave. */
  contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.terrain.width && row < this.terrain.height;
  }

  /** The cells of the cave that an area touches. */
  cellsIn({ left, top, width, height }: Area): number[] {
    const cells: number[] = [];
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(this.terrain.height, top + height); row++) {
      for (
        let column = Math.max(0, Math.floor(left));
        column < Math.min(this.terrain.width, left + width);
        column++
      )
        cells.push(cellAt(column, row));
    }
    return cells;
  }

  /** The cells whose water is not as the level has it. */
  changedCells(): number[] {
    const changed: number[] = [];
    for (const [key, { volumes }] of [...this.flow.chunks].toSorted(([a], [b]) => a - b)) {
      for (let index = 0; index < volumes.length; index++) {
        const cell = cellAt(columnOf(key) + (index % CHUNK), rowOf(key) + Math.floor(index / CHUNK));
        if (volumes[index] !== this.firstVolume(cell)) changed.push(cell);
      }
    }
    return changed;
  }

  firstVolume(cell: number): number {
    return isWet(this.terrain.tile(columnOf(cell), rowOf(cell))) ? FULL : 0;
  }

  volume(cell: number): number {
    return this.chunkOf(cell).volumes[indexOf(cell)];
  }

  exits(cell: number): number {
    return this.chunkOf(cell).exits[indexOf(cell)];
  }

  current(cell: number): number {
    return this.chunkOf(cell).currents[indexOf(cell)];
  }

  markOf(cell: number): number {
    return this.chunkOf(cell).marks[indexOf(cell)];
  }

  mark(cell: number, mark: number): void {
    this.chunkOf(cell).marks[indexOf(cell)] = mark;
  }

  /** Adds or removes as much of `amount` as the cell allows, and returns that. */
  add(cell: number, amount: number): number {
    const before = this.volume(cell);
    const added = Math.max(-before, Math.min(FULL - before, amount));
    if (added !== 0) this.storedChunkOf(cell).volumes[indexOf(cell)] = before + added;
    return added;
  }

  setCurrent(cell: number, current: number): void {
    if (this.current(cell) !== current) this.storedChunkOf(cell).currents[indexOf(cell)] = current;
  }

  stir(cell: number): void {
    if (this.volume(cell) > 0) this.flow.stirred.push(cell);
  }

  /** For a cell that has lost water, into which its neighbours may now move. */
  stirAround(cell: number): void {
    const exits = this.exits(cell);
    this.stir(cell);
    if (exits & LEFT) this.stir(cell - 1);
    if (exits & RIGHT) this.stir(cell + 1);
    if (exits & UP) this.stir(cell - ROW_STEP);
    if (exits & DOWN) this.stir(cell + ROW_STEP);
  }

  /** Call it after a change to `dams`. */
  updateExits(cells: readonly number[]): void {
    const dams = [...this.dams.values()];
    for (const cell of cells)
      this.chunkOf(cell).exits[indexOf(cell)] = this.findExits(columnOf(cell), rowOf(cell), dams);
  }

  private findExits(column: number, row: number, dams: readonly Area[]): number {
    const sidesAt = (across: number, down: number): number =>
      OPEN_SIDES[shapeOf(this.terrain.tile(column + across, row + down))];
    let exits = sidesAt(0, 0);
    if (exits === 0) return 0;
    if (!(sidesAt(-1, 0) & RIGHT)) exits &= ~LEFT;
    if (!(sidesAt(1, 0) & LEFT)) exits &= ~RIGHT;
    if (!(sidesAt(0, -1) & DOWN)) exits &= ~UP;
    if (!(sidesAt(0, 1) & UP)) exits &= ~DOWN;
    for (const dam of dams) {
      if (crosses(dam, column, row, 0, 0)) return DAMMED;
      if (crosses(dam, column - 1, row, 1, 0)) exits &= ~LEFT;
      if (crosses(dam, column, row, 1, 0)) exits &= ~RIGHT;
      if (crosses(dam, column, row - 1, 0, 1)) exits &= ~UP;
      if (crosses(dam, column, row, 0, 1)) exits &= ~DOWN;
    }
    return exits;
  }

  private chunkOf(cell: number): Chunk {
    const index = (rowOf(cell) >> CHUNK_BITS) * this.chunksAcross + (columnOf(cell) >> CHUNK_BITS);
    return (this.chunks[index] ??= this.createChunk(chunkKeyOf(cell)));
  }

  private storedChunkOf(cell: number): Chunk {
    const chunk = this.chunkOf(cell);
    if (!chunk.isStored)
      this.flow.chunks.set(chunk.key, { volumes: chunk.volumes, currents: chunk.currents });
    chunk.isStored = true;
    return chunk;
  }

  private createChunk(key: number): Chunk {
    const size = CHUNK * CHUNK;
    const stored = this.flow.chunks.get(key);
    const { volumes, currents } = stored ?? { volumes: new Uint8Array(size), currents: new Int8Array(size) };
    const exits = new Uint8Array(size);
    const area = { left: columnOf(key), top: rowOf(key), width: CHUNK, height: CHUNK };
    const dams = [...this.dams.values()].filter((dam) => overlap(grow(dam, 1), area));
    for (const cell of this.cellsIn(area)) {
      exits[indexOf(cell)] = this.findExits(columnOf(cell), rowOf(cell), dams);
      if (!stored) volumes[indexOf(cell)] = this.firstVolume(cell);
    }
    return { key, volumes, currents, exits, marks: new Float64Array(size), isStored: stored !== undefined };
  }
}
