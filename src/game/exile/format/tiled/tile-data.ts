/** Decodes a layer's tiles from any of Tiled's encodings. */
import { Gunzip, Unzlib } from 'fflate/browser';
import { Decompress as Unzstd } from 'fzstd';
import type { DataFile } from '../../../files/data-file.ts';
import { decompress, fromBase64, type Unpacker } from '../../../files/packing.ts';
import { checkUnpackedSize } from '../../../files/source.ts';
import type { Chunk, PlacedLayer } from './schema.ts';

const UNPACKERS: Record<'zlib' | 'gzip' | 'zstd', Unpacker> = { zlib: Unzlib, gzip: Gunzip, zstd: Unzstd };
const BYTES_PER_TILE = Uint32Array.BYTES_PER_ELEMENT;
const COMMA = ','.charCodeAt(0);
const SPACE = ' '.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** Parses digit by digit, since an array of sixteen million strings would not fit in memory. */
function fromCsv(text: string): number[] | null {
  const tiles: number[] = [];
  let number: number | null = null;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code <= SPACE) continue;
    if (code === COMMA && number !== null) tiles.push(number);
    else if (code < ZERO || code > ZERO + 9) return null;
    number = code === COMMA ? null : 10 * (number ?? 0) + code - ZERO;
  }
  if (number !== null) tiles.push(number);
  return tiles;
}

export class TileDecoder {
  /** The total for all layers so far, in bytes. */
  private unpackedSize = 0;

  constructor(private readonly file: DataFile) {}

  /** Returns the tiles, row-major. If they cannot be read, reports an error and returns null. */
  tilesOf(layer: PlacedLayer, { data, width, height }: Chunk): Uint32Array | null {
    const tiles = typeof data === 'string' ? this.fromText(layer, data) : data;
    const path = [...layer.path, 'data'];
    const subject = `the layer "${layer.name}"`;
    if (!tiles || (Array.isArray(tiles) && tiles.some((tile) => !Number.isInteger(Number(tile))))) {
      this.file.addError(path, `the tiles of ${subject} are damaged; save the map again in Tiled`);
    } else if (tiles.length !== width * height) {
      this.file.addError(
        path,
        `${subject} has ${tiles.length} tiles; ${width}×${height} needs ${width * height}`,
      );
    } else {
      return new Uint32Array(tiles as ArrayLike<number>);
    }
    return null;
  }

  private fromText({ encoding, compression }: PlacedLayer, text: string): Uint32Array | number[] | null {
    if (encoding === 'csv') return fromCsv(text);
    const packed = fromBase64(text);
    const bytes =
      packed && compression !== '' ? decompress(this.file.name, packed, UNPACKERS[compression]) : packed;
    if (!bytes || bytes.length % BYTES_PER_TILE !== 0) return null;
    checkUnpackedSize(this.file.name, (this.unpackedSize += bytes.length));
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return new Uint32Array(bytes.length / BYTES_PER_TILE).map((_, index) =>
      view.getUint32(index * BYTES_PER_TILE, true),
    );
  }
}
