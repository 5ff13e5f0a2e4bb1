/** Reads a map's objects, merging in what they inherit from templates and tiles, and converting to cave tiles. */
import type { Area } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import { cos, DEGREE, sin } from '../../../core/trig.ts';
import { attachment, resolveWithin } from '../../../files/attachments.ts';
import type { DataFile } from '../../../files/data-file.ts';
import { MAX_THINGS, PAST_LIMIT } from '../../../files/limits.ts';
import { quote } from '../../../files/problems.ts';
import type { Path } from '../../../files/schema.ts';
import type { Source } from '../../../files/source.ts';
import {
  classOf,
  TEMPLATE,
  tiledFile,
  type PlacedLayer,
  type Property,
  type TiledMap,
  type TiledObject,
} from './schema.ts';
import { Tilesets, type Tile } from './tilesets.ts';

/** Positions are rounded to 1/PRECISION of a tile, since Tiled writes six digits in XML and more in JSON. */
const PRECISION = 1000;
export const NOT_FOUND = 'is missing, or is outside the map’s own folder';

export interface MapObject {
  readonly path: Path;
  readonly number: number | undefined;
  readonly class: string;
  readonly name: string;
  readonly centre: Point;
  /** The size of its AABB. 0, 0 for a point. */
  readonly size: Point;
  /** Its rotation in degrees, and its size before that. */
  readonly rotation: number;
  readonly ownSize: Point;
  /** Whether it uses the game's own tileset, and so looks the same in Tiled as in play. */
  readonly isOwnTile: boolean;
  /** If a name appears twice, the later one wins. */
  readonly properties: readonly Property[];
  /** Whether it is a text object, which needs no class. */
  readonly isNote: boolean;
  /** The file name of its tile's tileset, if that could not be read. */
  readonly missingTileset: string | null;
}

interface Template {
  readonly object: TiledObject;
  readonly tile: Tile | null;
}

/** An object's corners, relative to its x, y, before rotation. */
function cornersOf(object: TiledObject, tile: Tile | null, map: TiledMap): Point[] {
  const outline = object.polygon ?? object.polyline;
  if (outline?.length) return outline;
  const isTile = object.gid !== undefined;
  const width = object.width || (isTile ? (tile?.tileset.tilewidth ?? map.tilewidth) : 0);
  const height = object.height || (isTile ? (tile?.tileset.tileheight ?? map.tileheight) : 0);
  const chosen = tile?.tileset.objectalignment.replace('unspecified', 'bottomleft') ?? 'bottomleft';
  const alignment = isTile ? chosen : 'topleft';
  const fraction = (near: string, far: string): number =>
    alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  // A tileset's offset scales with the tile.
  const { tileoffset = { x: 0, y: 0 }, tilewidth, tileheight } = (isTile ? tile?.tileset : null) ?? {};
  const left = width * (tileoffset.x / (tilewidth || map.tilewidth) - fraction('left', 'right'));
  const top = height * (tileoffset.y / (tileheight || map.tileheight) - fraction('top', 'bottom'));
  return [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
}

function spanOf(values: readonly number[]): { middle: number; length: number } {
  const min = values.reduce((a, b) => Math.min(a, b));
  const max = values.reduce((a, b) => Math.max(a, b));
  const round = (value: number): number => Math.round(value * PRECISION) / PRECISION + 0;
  return { middle: round((min + max) / 2), length: round(max - min) };
}

export class ObjectReader {
  private readonly templates = new Map<string, Template | null>();

  constructor(
    private readonly level: Source,
    private readonly file: DataFile,
    private readonly map: TiledMap,
    private readonly tilesets: Tilesets,
    private readonly bounds: Area,
  ) {}

  readAll(layers: readonly PlacedLayer[]): MapObject[] {
    if (layers.reduce((count, { objects }) => count + objects.length, 0) > MAX_THINGS)
      this.file.fail(['layers'], PAST_LIMIT.things);
    return layers.flatMap((layer) =>
      layer.objects.flatMap(
        (object, index) => this.read(object, layer, [...layer.path, 'objects', index]) ?? [],
      ),
    );
  }

  private read(own: TiledObject, layer: PlacedLayer, path: Path): MapObject | null {
    const template = own.template === undefined ? undefined : this.template(own.template);
    if (template === null) {
      this.file.addError(path, `the template ${quote(own.template)} ${NOT_FOUND}; put it beside the map`);
      return null;
    }
    const overrides = Object.entries(own).filter(([, value]) => value !== undefined);
    const object: TiledObject = { ...template?.object, ...Object.fromEntries(overrides), properties: [] };
    const tile = own.gid === undefined ? (template?.tile ?? null) : this.tilesets.tile(own.gid);
    return {
      path,
      number: own.id,
      class: classOf(own) || classOf(template?.object) || (tile?.class ?? ''),
      name: object.name?.trim() ?? '',
      ...this.placeOf(object, tile, layer),
      rotation: (object.rotation ?? 0) % 360,
      ownSize: this.placeOf({ ...object, rotation: 0 }, tile, layer).size,
      isOwnTile: tile?.tileset.isOwn ?? false,
      properties: [tile, template?.object, own].flatMap((holder) => holder?.properties ?? []),
      isNote: object.text !== undefined,
      missingTileset: tile?.tileset.missing ?? null,
    };
  }

  private placeOf(
    object: TiledObject,
    tile: Tile | null,
    layer: PlacedLayer,
  ): Pick<MapObject, 'centre' | 'size'> {
    const { map, bounds } = this;
    const angle = (object.rotation ?? 0) * DEGREE;
    const corners = cornersOf(object, tile, map).map(({ x, y }) => ({
      x: (object.x ?? 0) + layer.offsetx + x * cos(angle) - y * sin(angle),
      y: (object.y ?? 0) + layer.offsety + x * sin(angle) + y * cos(angle),
    }));
    const across = spanOf(corners.map(({ x }) => x / map.tilewidth - bounds.left));
    const down = spanOf(corners.map(({ y }) => y / map.tileheight - bounds.top));
    return { centre: { x: across.middle, y: down.middle }, size: { x: across.length, y: down.length } };
  }

  private template(written: string): Template | null {
    if (!this.templates.has(written)) this.templates.set(written, this.readTemplate(written));
    return this.templates.get(written) ?? null;
  }

  private readTemplate(written: string): Template | null {
    const path = resolveWithin('', written);
    const source = attachment(this.level, path);
    if (path === null || !source) return null;
    const { object, tileset } = tiledFile(source).read(TEMPLATE);
    const tile = tileset && object.gid ? new Tilesets(this.level, path, [tileset]).tile(object.gid) : null;
    return { object, tile };
  }
}
