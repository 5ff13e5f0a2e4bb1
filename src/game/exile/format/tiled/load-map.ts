/** A Tiled map is rewritten as a cave file's data, and loaded as that. Its mistakes still point at the map's lines. */
import { isInside, type Area } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import { DataFile } from '../../../files/data-file.ts';
import { nearest, quote } from '../../../files/problems.ts';
import type { Path } from '../../../files/schema.ts';
import type { Source } from '../../../files/source.ts';
import type { Cave } from '../../rules/content.ts';
import { KINDS } from '../../rules/things/kinds.ts';
import { CAVE_FIELDS } from '../cave-schema.ts';
import { compileCave } from '../load-cave.ts';
import { schemasOfThing } from '../thing-schema.ts';
import { ObjectReader, type MapObject } from './objects.ts';
import { fieldsOf, type Pointing } from './properties.ts';
import { flatLayers, MAP, tiledFile, type TiledMap } from './schema.ts';
import { terrainOf } from './terrain.ts';
import { Tilesets } from './tilesets.ts';

/** Given an object, these fields take its place and not its id. */
const PLACE_FIELDS = ['to', 'home'];

/** An entry of the cave's data, which knows where in the map it came from. */
type Entry = Record<string, unknown>;

function areaOf({ centre, size }: MapObject): Area {
  const left = Math.round(centre.x - size.x / 2);
  const top = Math.round(centre.y - size.y / 2);
  return { left, top, width: Math.round(size.x), height: Math.round(size.y) };
}

/** The game's tile of a plate shows it at the bottom, so that one that is snapped to the grid lies on the floor. */
function centreOf({ class: type, centre, size, isPictured }: MapObject): Point {
  return isPictured && type === 'plate'
    ? { x: centre.x, y: centre.y + (size.y - KINDS.plate.height) / 2 }
    : centre;
}

/** The fields that an object's outline stands for, unless it has properties of those names. */
function shapeOf({ class: type, size, isPictured }: MapObject): Entry {
  const fields = schemasOfThing(type);
  if (size.x === 0 || size.y === 0) return {};
  if ('size' in fields) return { size: [size.x, size.y] };
  return isPictured && 'flat' in fields ? { length: Math.max(size.x, size.y), flat: size.x > size.y } : {};
}

class CaveWriter {
  readonly origins = new Map<unknown, MapObject>();
  private readonly byNumber: Map<number | undefined, MapObject>;
  private readonly rooms: MapObject[];
  private readonly pointedAt: Set<number>;

  constructor(
    private readonly file: DataFile,
    private readonly objects: readonly MapObject[],
  ) {
    this.byNumber = new Map(objects.map((object) => [object.number, object]));
    this.rooms = objects.filter((object) => object.class === 'room');
    const pointers = objects.flatMap(({ properties }) => properties.filter(({ type }) => type === 'object'));
    this.pointedAt = new Set(pointers.map(({ value }) => Number(value)));
  }

  write({ properties }: TiledMap, name: string, rows: string): Entry {
    const { objects } = this;
    for (const { class: type, path, excuse, number } of objects) {
      if (type === '' && excuse !== null && !this.pointedAt.has(number ?? 0))
        this.file.complain(path, `this object has no class; ${excuse}`);
    }
    const things = new Map<MapObject | undefined, Entry[]>(
      [undefined, ...this.rooms].map((room) => [room, []]),
    );
    for (const object of objects.filter((each) => !['', 'room', 'region'].includes(each.class)))
      things.get(this.roomOf(object))?.push(this.thing(object));
    // Other programs put properties on a map too, so only those that look like ours are read.
    const own = properties.filter(
      (property) => nearest(property.name.toLowerCase(), CAVE_FIELDS, 2) !== null,
    );
    return {
      cave: 1,
      name,
      regions: objects.filter((object) => object.class === 'region').map((object) => this.region(object)),
      ...fieldsOf(own, this.pointingFrom(undefined, ['properties', 0])),
      map: rows,
      things: things.get(undefined),
      rooms: this.rooms.map((room) => this.room(room, things.get(room) ?? [])),
    };
  }

  private roomOf({ centre }: MapObject): MapObject | undefined {
    return this.rooms.findLast((room) => isInside(areaOf(room), centre));
  }

  private idOf({ name, class: type, number }: MapObject): string | undefined {
    return name || (this.pointedAt.has(number ?? 0) ? `${type}-${number}` : undefined);
  }

  private local({ x, y }: Point, room: MapObject | undefined): number[] {
    const { left = 0, top = 0 } = room ? areaOf(room) : {};
    return [x - left, y - top];
  }

  private pointingFrom(room: MapObject | undefined, path: Path): Pointing {
    return (field, number) => {
      const target = this.byNumber.get(number);
      if (!target) {
        this.file.complain(
          path,
          `${quote(field)} points at object ${number}, which has been deleted; pick another`,
        );
        return '';
      }
      if (PLACE_FIELDS.includes(field)) return this.local(target.centre, room);
      const home = target.class === 'room' ? undefined : this.roomOf(target);
      const prefix = home === room ? undefined : home && this.idOf(home);
      return prefix === undefined ? this.idOf(target) : `${prefix}.${this.idOf(target)}`;
    };
  }

  private entry(object: MapObject, room: MapObject | undefined, fields: Entry): Entry {
    const entry = { ...fields, ...fieldsOf(object.properties, this.pointingFrom(room, object.path)) };
    this.origins.set(entry, object);
    return entry;
  }

  private thing(object: MapObject): Entry {
    const room = this.roomOf(object);
    const at = this.local(centreOf(object), room);
    return this.entry(object, room, { type: object.class, at, id: this.idOf(object), ...shapeOf(object) });
  }

  private room(object: MapObject, things: readonly Entry[]): Entry {
    const { left, top, width, height } = areaOf(object);
    return this.entry(object, object, {
      id: this.idOf(object),
      at: [left, top],
      size: [width, height],
      things,
    });
  }

  private region(object: MapObject): Entry {
    return this.entry(object, undefined, {
      name: object.name,
      at: this.local(object.centre, undefined),
      size: [object.size.x, object.size.y],
    });
  }
}

/** The innermost object along a path in the cave's data. */
function objectAt(data: Entry, origins: ReadonlyMap<unknown, MapObject>, path: Path): MapObject | undefined {
  let object: MapObject | undefined;
  let node: unknown = data;
  for (const key of path) {
    node = typeof node === 'object' && node !== null ? Reflect.get(node, key) : undefined;
    object = origins.get(node) ?? object;
  }
  return object;
}

/** Tiled shows no lines, but it can go to an object by its number. */
function labelOf(object: MapObject | undefined): string {
  return object?.number === undefined ? '' : ` (object ${object.number})`;
}

export function loadTiledMap(source: Source): Cave {
  const file = tiledFile(source);
  const map = file.read(MAP);
  if (map.orientation.toLowerCase() !== 'orthogonal') {
    const cause = `the map is ${quote(map.orientation)}, and only an orthogonal one can be a cave`;
    file.fail(['orientation'], `${cause}; change its Orientation under Map Properties`);
  }
  const layers = flatLayers(map.layers);
  const tilesets = new Tilesets(source, '', map.tilesets);
  const { rows, bounds } = terrainOf(file, map, layers, tilesets);
  const writer = new CaveWriter(file, new ObjectReader(source, file, map, tilesets, bounds).readAll(layers));
  const name = source.name.replaceAll(/^.*[\\/]|(\.\w{2,4})+$/g, '');
  const data = writer.write(map, name || 'Unnamed cave', rows);
  const at = (path: Path): MapObject | undefined => objectAt(data, writer.origins, path);
  const originOf = (path: Path): Path =>
    at(path)?.path ?? (path[0] === 'things' ? ['layers'] : ['properties', 0]);
  const cave = new DataFile(
    source.name,
    data,
    (path) => file.lineOf(originOf(path)),
    (path) => labelOf(at(path)),
  );
  cave.adopt(file);
  return compileCave(cave, source, 'add an object whose class is player');
}
