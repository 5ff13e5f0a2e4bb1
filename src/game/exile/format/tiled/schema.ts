/** The parts of Tiled's files that the game reads. Tiled leaves out whatever has its default, and the rest is ignored. */
import { z } from 'zod';
import type { DataFile } from '../../../files/data-file.ts';
import { jsonFile } from '../../../files/json-file.ts';
import * as is from '../../../files/schema.ts';
import type { Source } from '../../../files/source.ts';
import { xmlFile } from './xml.ts';

const FARTHEST = 1_000_000_000;
const LARGEST_GID = 0xffff_ffff;

const PIXELS = is.number(-FARTHEST, FARTHEST);
const COUNT = is.whole(0, FARTHEST);
const SIDE = is.number(1, FARTHEST);
const WORDS = z.string(is.expecting('text'));

function some<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess(is.lowerKeys, z.object(shape, is.expecting('a set of fields')));
}

const PROPERTY = some({ name: WORDS, type: WORDS.default('string'), value: z.unknown().optional() });
export type Property = z.infer<typeof PROPERTY>;

/** Tiled 1.9 calls it `class`, and the versions before and after, `type`. */
const CLASSED = {
  type: WORDS.optional(),
  class: WORDS.optional(),
  properties: is.list(PROPERTY).default([]),
};

const OUTLINE = is.list(some({ x: PIXELS, y: PIXELS })).optional();
const OBJECT = some({
  ...CLASSED,
  id: COUNT.optional(),
  name: WORDS.optional(),
  x: PIXELS.optional(),
  y: PIXELS.optional(),
  width: PIXELS.optional(),
  height: PIXELS.optional(),
  rotation: PIXELS.optional(),
  gid: is.whole(0, LARGEST_GID).optional(),
  template: WORDS.optional(),
  polygon: OUTLINE,
  polyline: OUTLINE,
  text: z.unknown().optional(),
});
export type TiledObject = z.infer<typeof OBJECT>;

/** Too long to be checked number by number here. */
const TILES = z.custom<string | unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  is.expecting('a list of tiles'),
);
const CHUNK = some({
  x: is.whole(-FARTHEST, FARTHEST).default(0),
  y: is.whole(-FARTHEST, FARTHEST).default(0),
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

const LAYER: z.ZodType<Layer> = some({
  name: WORDS.default(''),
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

export const TILESET = some({
  firstgid: is.whole(1, LARGEST_GID).default(1),
  source: WORDS.optional(),
  name: WORDS.default(''),
  tilewidth: PIXELS.optional(),
  tileheight: PIXELS.optional(),
  objectalignment: WORDS.default('unspecified'),
  tiles: is.list(some({ ...CLASSED, id: COUNT })).default([]),
});
export type TilesetData = z.infer<typeof TILESET>;

export const TEMPLATE = some({ tileset: TILESET.optional(), object: OBJECT });

export const MAP = some({
  orientation: WORDS.default('orthogonal'),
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

/** A layer, with the offsets of the groups that it is in. */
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
