import { isRockWithin, isWet, ROCK } from './tiles.ts';

const CHUNK_BITS = 5;
export const CHUNK: number = 1 << CHUNK_BITS;
const WITHIN_CHUNK = CHUNK - 1;

/** Generates CHUNK × CHUNK tiles, row-major, starting at this column and row. It must be pure. */
export type ChunkMaker = (left: number, top: number) => Uint8Array;

/** The immutable tile map. Chunks are generated lazily on first access, so unvisited areas cost nothing. */
export class Terrain {
  private readonly chunks: (Uint8Array | null)[];
  private readonly chunksAcross: number;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly makeChunk: ChunkMaker,
  ) {
    this.chunksAcross = Math.ceil(width / CHUNK);
    this.chunks = Array.from({ length: this.chunksAcross * Math.ceil(height / CHUNK) }, () => null);
  }

  /** Everything outside the map is rock. */
  tile(column: number, row: number): number {
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return ROCK;
    const index = (row >> CHUNK_BITS) * this.chunksAcross + (column >> CHUNK_BITS);
    const chunk = (this.chunks[index] ??= this.makeChunk(column & ~WITHIN_CHUNK, row & ~WITHIN_CHUNK));
    return chunk[((row & WITHIN_CHUNK) << CHUNK_BITS) | (column & WITHIN_CHUNK)];
  }

  isRockAt(x: number, y: number): boolean {
    const column = Math.floor(x);
    const row = Math.floor(y);
    return isRockWithin(this.tile(column, row), x - column, y - row);
  }

  isWetAt(x: number, y: number): boolean {
    return isWet(this.tile(Math.floor(x), Math.floor(y)));
  }
}
