/** Converts a map's tile layers to the rows of a cave's `map`. */
import { strFromU8 } from 'fflate/browser';
import type { Area } from '../../../core/area.ts';
import type { DataFile } from '../../../files/data-file.ts';
import { quote } from '../../../files/problems.ts';
import { TOO_LARGE } from '../map.ts';
import { LARGEST_CAVE } from '../../rules/content.ts';
import { TERRAIN } from './own-tileset.ts';
import type { Chunk, PlacedLayer, TiledMap } from './schema.ts';
import { TileDecoder } from './tile-data.ts';
import { FLIP, type Tilesets } from './tilesets.ts';

const AIR = '.';
/** Where layers overlap, the symbol that is later in this string wins. */
const SOLIDITY = '.~F7/\\#';
/** The slopes by the corner that their rock fills: a row for upper and lower, a column for left and right. */
const SLOPES = ['F7', '\\/'];

interface Patch extends Area {
  readonly layer: PlacedLayer;
  readonly tiles: Uint32Array;
}

export interface TiledTerrain {
  readonly rows: string;
  /** In the map's tile coordinates. Its top left corner is the cave's 0,0. */
  readonly bounds: Area;
}

function chunksOf(
  map: TiledMap,
  { data, chunks, width = map.width, height = map.height }: PlacedLayer,
): Chunk[] {
  // An infinite map's empty layer has neither chunks nor tiles.
  if (data === undefined || (map.infinite && String(data).trim() === '')) return chunks;
  return [{ x: 0, y: 0, width, height, data }];
}

function patchesOf(file: DataFile, map: TiledMap, layers: readonly PlacedLayer[]): Patch[] {
  const decoder = new TileDecoder(file);
  return layers.flatMap((layer) =>
    chunksOf(map, layer).flatMap((chunk) => {
      const tiles = decoder.tilesOf(layer, chunk);
      const left = chunk.x + Math.round(layer.offsetx / map.tilewidth);
      const top = chunk.y + Math.round(layer.offsety / map.tileheight);
      return tiles ? [{ layer, tiles, left, top, width: chunk.width, height: chunk.height }] : [];
    }),
  );
}

function eachTile(
  { tiles, left, top, width }: Patch,
  visit: (gid: number, x: number, y: number) => void,
): void {
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] !== 0) visit(tiles[index], left + (index % width), top + Math.floor(index / width));
  }
}

function extentOf(patches: readonly Patch[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const patch of patches) {
    eachTile(patch, (_, x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    });
  }
  return { left, top, width: right - left, height: bottom - top };
}

/** Tiled applies the diagonal flip first. */
function flipped(symbol: string, gid: number): string {
  let row = SLOPES.findIndex((pair) => pair.includes(symbol));
  if (row < 0) return symbol;
  let column = SLOPES[row].indexOf(symbol);
  if (gid & FLIP.diagonally) [row, column] = [column, row];
  return SLOPES[gid & FLIP.down ? 1 - row : row][gid & FLIP.across ? 1 - column : column];
}

function symbolOf(file: DataFile, tilesets: Tilesets, layer: PlacedLayer, gid: number): string {
  const tile = tilesets.tile(gid);
  const name = layer.name.trim().toLowerCase();
  if (!tile?.tileset.isOwn || tile.class === '')
    return (['rock', 'water'].includes(name) && TERRAIN[name]) || AIR;
  if (Object.hasOwn(TERRAIN, tile.class)) return flipped(TERRAIN[tile.class] ?? AIR, gid);
  const cause = `a ${tile.class} is painted on the layer ${quote(layer.name)}`;
  file.addError(layer.path, `${cause}; erase it, and put it on an object layer with Insert Tile`);
  return AIR;
}

function paint(file: DataFile, tilesets: Tilesets, patches: readonly Patch[], bounds: Area): string {
  const { left, top, width, height } = bounds;
  const solidities = new Uint8Array(width * height);
  const known = new Map<PlacedLayer, Map<number, number>>();
  for (const patch of patches) {
    const byGid = known.get(patch.layer) ?? new Map<number, number>();
    known.set(patch.layer, byGid);
    eachTile(patch, (gid, x, y) => {
      if (x < left || y < top || x >= left + width || y >= top + height) return;
      if (!byGid.has(gid)) byGid.set(gid, SOLIDITY.indexOf(symbolOf(file, tilesets, patch.layer, gid)));
      const index = (y - top) * width + x - left;
      solidities[index] = Math.max(solidities[index], byGid.get(gid) ?? 0);
    });
  }
  const letters = solidities.map((solidity) => SOLIDITY.charCodeAt(solidity));
  return Array.from({ length: height }, (_, row) =>
    strFromU8(letters.subarray(row * width, (row + 1) * width)),
  ).join('\n');
}

function warnOfNoRock(file: DataFile, tilesets: Tilesets, { layer, tiles }: Patch): void {
  const missing = tilesets.tile(tiles.find((gid) => gid !== 0) ?? 0)?.tileset.missing;
  const whose = missing
    ? `the tileset ${quote(missing)}, which is missing`
    : 'a tileset that is not the game’s';
  const cause = `the cave has no rock: the layer ${quote(layer.name)} is painted with ${whose}, so it is only a picture`;
  file.warn(layer.path, `${cause}; name the layer "rock"`);
}

export function terrainOf(
  file: DataFile,
  map: TiledMap,
  layers: readonly PlacedLayer[],
  tilesets: Tilesets,
): TiledTerrain {
  const checkSize = ({ width, height }: Pick<Area, 'width' | 'height'>): void => {
    if (Math.max(width, height) > LARGEST_CAVE) file.fail(['width'], TOO_LARGE);
  };
  if (!map.infinite) checkSize(map);
  const patches = patchesOf(file, map, layers);
  const bounds = map.infinite ? extentOf(patches) : { left: 0, top: 0, width: map.width, height: map.height };
  checkSize(bounds);
  if (!(bounds.width > 0 && bounds.height > 0))
    file.fail(['layers'], 'the map has no tiles; paint some rock');
  const rows = paint(file, tilesets, patches, bounds);
  const unread = patches.find(({ tiles }) => tiles.some((gid) => gid !== 0));
  if (unread && !/[^.\n]/.test(rows)) warnOfNoRock(file, tilesets, unread);
  return { rows, bounds };
}
