/** The parts of Tiled's files that the game reads. Tiled omits default values, and unknown fields are ignored. */
import { z } from 'zod';
import type { DataFile } from '../../../files/data-file.ts';
import { jsonFile } from '../../../files/json-file.ts';
import * as is from '../../../files/schema.ts';
import type { Source } from '../../../files/source.ts';
import { xmlFile } from '../../../files/tiled-xml.ts';

const MAX_VALUE = 1_000_000_000;
const LARGEST_GID = 0xffff_ffff;

const PIXELS = is.number(-MAX_VALUE, MAX_VALUE);
const COUNT = is.whole(0, MAX_VALUE);
const SIDE = is.number(1, MAX_VALUE);
const TEXT = z.string(is.expecting('text'));

function looseFields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess(is.lowerKeys, z.object(shape, is.expecting('a set of fields')));
}

/** Up to Tiled 1.1, these lists were written as JSON objects. */
function listSinceTiled12<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const old = is.refused(
    'is as an old Tiled, 1.1 or earlier, wrote it; open the file in Tiled 1.8 or later, and save it again',
  );
  const items = is.list(item);
  return is.chosen([items], (value) => (is.isRecord(value) ? old : items)).default([]);
}

const PROPERTY = looseFields({ name: TEXT, type: TEXT.default('string'), value: z.unknown().optional() });
export type Property = z.infer<typeof PROPERTY>;

/** Tiled 1.9 calls it `class`, and the versions before and after, `type`. */
const CLASSED = {
  type: TEXT.optional(),
  class: TEXT.optional(),
  properties: listSinceTiled12(PROPERTY),
};

const OUTLINE = is.list(looseFields({ x: PIXELS, y: PIXELS })).optional();
const OBJECT = looseFields({
  ...CLASSED,
  id: COUNT.optional(),
  name: TEXT.optional(),
  x: PIXELS.optional(),
  y: PIXELS.optional(),
  width: PIXELS.optional(),
  height: PIXELS.optional(),
  rotation: PIXELS.optional(),
  gid: is.whole(0, LARGEST_GID).optional(),
  template: TEXT.optional(),
  polygon: OUTLINE,
  polyline: OUTLINE,
  text: z.unknown().optional(),
});
export type TiledObject = z.infer<typeof OBJECT>;

/** Too long to validate element by element here. */
const TILES = z.custom<string | unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  is.expecting('a list of tiles'),
);
const CHUNK = looseFields({
  x: is.whole(-MAX_VALUE, MAX_VALUE).default(0),
  y: is.whole(-MAX_VALUE, MAX_VALUE).default(0),
  width: COUNT,
  height: COUNT,
  data: TILES,
});
export type Chunk = z.infer<typeof CHUNK>;

export interface Layer {
  readonly name: string;
  readonly offsetx: number;
  readonly offsety: number;
  readonly width?: number;
  readonly height?: number;
  readonly encoding?: 'csv' | 'base64';
  readonly compression: '' | 'zlib' | 'gzip' | 'zstd';
  readonly data?: Chunk['data'];
  readonly chunks: Chunk[];
  readonly objects: TiledObject[];
  readonly layers: Layer[];
}

const LAYER: z.ZodType<Layer> = looseFields({
  name: TEXT.default(''),
  offsetx: PIXELS.default(0),
  offsety: PIXELS.default(0),
  width: COUNT.optional(),
  height: COUNT.optional(),
  encoding: is.word(['csv', 'base64']).optional(),
  compression: is.word(['', 'zlib', 'gzip', 'zstd']).default(''),
  data: TILES.optional(),
  chunks: is.list(CHUNK).default([]),
  objects: is.list(OBJECT).default([]),
  layers: z.lazy(() => is.list(LAYER)).default([]),
});

export const TILESET = looseFields({
  firstgid: is.whole(1, LARGEST_GID).default(1),
  source: TEXT.optional(),
  name: TEXT.default(''),
  tilewidth: PIXELS.optional(),
  tileheight: PIXELS.optional(),
  objectalignment: TEXT.default('unspecified'),
  tileoffset: looseFields({ x: PIXELS.default(0), y: PIXELS.default(0) }).default({ x: 0, y: 0 }),
  tiles: listSinceTiled12(looseFields({ ...CLASSED, id: COUNT })),
});
export type TilesetData = z.infer<typeof TILESET>;

export const TEMPLATE = looseFields({ tileset: TILESET.optional(), object: OBJECT });

export const MAP = looseFields({
  orientation: TEXT.default('orthogonal'),
  width: COUNT.default(0),
  height: COUNT.default(0),
  tilewidth: SIDE,
  tileheight: SIDE,
  infinite: z
    .unknown()
    .optional()
    .transform((value) => ['1', 'true'].includes(String(value))),
  properties: CLASSED.properties,
  tilesets: is.list(TILESET).default([]),
  layers: is.list(LAYER).default([]),
});
export type TiledMap = z.infer<typeof MAP>;

export function tiledFile(source: Source): DataFile {
  return source.text.trimStart().startsWith('<') ? xmlFile(source) : jsonFile(source);
}

export function classOf(item: { readonly class?: string; readonly type?: string } | undefined): string {
  return (item?.class || item?.type || '').trim().toLowerCase();
}

/** A layer whose offset includes the offsets of its parent groups. */
export interface PlacedLayer extends Layer {
  readonly path: is.Path;
}

export function flatLayers(layers: readonly Layer[], parent?: PlacedLayer): PlacedLayer[] {
  return layers.flatMap((layer, index) => {
    const placed = {
      ...layer,
      path: [...(parent?.path ?? []), 'layers', index],
      offsetx: layer.offsetx + (parent?.offsetx ?? 0),
      offsety: layer.offsety + (parent?.offsety ?? 0),
    };
    return [placed, ...flatLayers(layer.layers, placed)];
  });
}
