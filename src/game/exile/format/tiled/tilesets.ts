/** Resolves a global tile id (gid) to its tileset's data for that tile. */
import { attachment, resolveWithin } from '../../../files/attachments.ts';
import type { Source } from '../../../files/source.ts';
import { OWN_TILES, OWN_TILESET } from './own-tileset.ts';
import { classOf, tiledFile, TILESET, type Property, type TilesetData } from './schema.ts';

/** The flip flags in a gid's top bits. The fourth flag rotates hexagonal tiles, and is only cleared. */
export const FLIP = { across: 1 << 31, down: 1 << 30, diagonally: 1 << 29 };
const ID_BITS = 0x0fff_ffff;

export interface Tileset extends TilesetData {
  readonly isOwn: boolean;
  /** Its file name, as the map gives it, if the file could not be read. */
  readonly missing: string | null;
}

export interface Tile {
  readonly tileset: Tileset;
  readonly class: string;
  readonly properties: readonly Property[];
}

function isOwnName(name: string): boolean {
  return name.replaceAll(/^.*[\\/]|\..*$/g, '').toLowerCase() === OWN_TILESET;
}

export class Tilesets {
  /** The highest `firstgid` first. */
  private readonly tilesets: Tileset[];

  /** `from` is the path of the file that references these tilesets, relative to the folder of `level`. */
  constructor(level: Source, from: string, written: readonly TilesetData[]) {
    const read = (data: TilesetData): Tileset => {
      if (data.source === undefined) return { ...data, isOwn: isOwnName(data.name), missing: null };
      const source = attachment(level, resolveWithin(from, data.source));
      if (source)
        return read({ ...tiledFile(source).read(TILESET), firstgid: data.firstgid, source: undefined });
      const isOwn = isOwnName(data.source);
      const tiles = isOwn ? OWN_TILES.map((type, id) => ({ id, type, properties: [] })) : [];
      return { ...data, tiles, isOwn, missing: isOwn ? null : data.source };
    };
    this.tilesets = written.map(read).toSorted((a, b) => b.firstgid - a.firstgid);
  }

  tile(gid: number): Tile | null {
    const id = gid & ID_BITS;
    const tileset = this.tilesets.find(({ firstgid }) => firstgid <= id);
    if (!tileset) return null;
    const tile = tileset.tiles.find((each) => each.id === id - tileset.firstgid);
    return { tileset, class: classOf(tile), properties: tile?.properties ?? [] };
  }
}
