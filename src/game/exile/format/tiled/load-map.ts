/** Converts a Tiled map to cave-file data, and loads that. Errors still point at the map's lines. */
import { finishSteps } from '../../../core/steps.ts';
import { isInside, type Area } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import { DataFile } from '../../../files/data-file.ts';
import { nearest, quote, type Warning } from '../../../files/problems.ts';
import type { Path } from '../../../files/schema.ts';
import type { Source } from '../../../files/source.ts';
import type { Cave } from '../../rules/content.ts';
import { canTurn, hasTrait, isThingType, KINDS } from '../../rules/kinds/kinds.ts';
import { CAVE_FIELDS } from '../cave-schema.ts';
import { compileCave } from '../load-cave.ts';
import { schemasOfThing } from '../thing-schema.ts';
import { NOT_FOUND, ObjectReader, type MapObject } from './objects.ts';
import { fieldsOf, objectsIn, type Resolver } from './properties.ts';
import { flatLayers, MAP, tiledFile, type Property, type TiledMap } from './schema.ts';
import { terrainOf } from './terrain.ts';
import { Tilesets } from './tilesets.ts';
import { withoutUnknownObjects } from './unknown-objects.ts';
import * as is from '../../../files/schema.ts';

/** For an object reference, these fields take the object's position instead of its id. */
const PLACE_FIELDS = Object.values(KINDS)
  .flatMap(({ fields = {} }) => Object.entries(fields))
  .flatMap(([name, field]) => (field.is === 'place' ? name : []));

/** An entry in the cave's data. `CaveWriter.origins` maps it back to its map object. */
type Entry = Record<string, unknown>;

function areaOf({ centre, size }: MapObject): Area {
  const left = Math.round(centre.x - size.x / 2);
  const top = Math.round(centre.y - size.y / 2);
  return { left, top, width: Math.round(size.x), height: Math.round(size.y) };
}

/** The plate's tile image has the plate at the bottom, so that a plate snapped to the grid lies on the floor. */
function centreOf({ class: type, centre, size, isOwnTile }: MapObject): Point {
  return isOwnTile && type === 'plate'
    ? { x: centre.x, y: centre.y + (size.y - KINDS.plate.height) / 2 }
    : centre;
}

/** The fields derived from an object's shape. Properties with the same names override them. */
function shapeOf({ class: type, size, isOwnTile }: MapObject): Entry {
  const fields = schemasOfThing(type);
  if (size.x === 0 || size.y === 0) return {};
  if ('size' in fields) return { size: [size.x, size.y] };
  if ('diameter' in fields) return { diameter: Math.max(size.x, size.y) };
  return isOwnTile && 'flat' in fields ? { length: Math.max(size.x, size.y), flat: size.x > size.y } : {};
}

function turnsIn(properties: readonly Property[]): boolean | undefined {
  return is.flag().safeParse(fieldsOf(properties, () => '').turns).data;
}

class CaveWriter {
  readonly origins = new Map<unknown, MapObject>();
  private readonly byNumber: Map<number | undefined, MapObject>;
  private readonly rooms: MapObject[];
  private readonly targetIds: Set<number>;

  constructor(
    private readonly file: DataFile,
    private readonly objects: readonly MapObject[],
  ) {
    this.byNumber = new Map(objects.map((object) => [object.number, object]));
    this.rooms = objects.filter((object) => object.class === 'room');
    this.targetIds = new Set(objects.flatMap(({ properties }) => properties.flatMap(objectsIn)));
  }

  write({ properties }: TiledMap, name: string, rows: string): Entry {
    const objects = withoutUnknownObjects(this.file, this.objects, this.targetIds);
    const turnsByDefault = turnsIn(properties);
    const things = new Map<MapObject | undefined, Entry[]>(
      [undefined, ...this.rooms].map((room) => [room, []]),
    );
    for (const object of objects.filter((each) => !['room', 'region'].includes(each.class)))
      things.get(this.roomOf(object))?.push(this.thing(object, turnsByDefault));
    // Other tools also add map properties, so only those that resemble our field names are read.
    const own = properties.filter(
      (property) => nearest(property.name.toLowerCase(), CAVE_FIELDS, 2) !== null,
    );
    return {
      cave: 1,
      name,
      regions: objects.filter((object) => object.class === 'region').map((object) => this.region(object)),
      ...fieldsOf(own, this.resolverFor(undefined, ['properties', 0])),
      map: rows,
      things: things.get(undefined),
      rooms: this.rooms.map((room) => this.room(room, things.get(room) ?? [])),
    };
  }

  private roomOf({ centre }: MapObject): MapObject | undefined {
    return this.rooms.findLast((room) => isInside(areaOf(room), centre));
  }

  private idOf({ name, class: type, number }: MapObject): string | undefined {
    return name || (this.targetIds.has(number ?? 0) ? `${type}-${number}` : undefined);
  }

  private local({ x, y }: Point, room: MapObject | undefined): number[] {
    const { left = 0, top = 0 } = room ? areaOf(room) : {};
    return [x - left, y - top];
  }

  private resolverFor(room: MapObject | undefined, path: Path): Resolver {
    return (field, number) => {
      const target = this.byNumber.get(number);
      if (!target) {
        this.file.addError(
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
    const entry = { ...fields, ...fieldsOf(object.properties, this.resolverFor(room, object.path)) };
    this.origins.set(entry, object);
    return entry;
  }

  /** A thing that turns takes the object's rotation. Any other takes its bounds. */
  private thing(object: MapObject, turnsByDefault: boolean | undefined): Entry {
    const room = this.roomOf(object);
    const at = this.local(centreOf(object), room);
    const type = object.class;
    const turns =
      isThingType(type) &&
      canTurn({ type }) &&
      (turnsIn(object.properties) ?? (turnsByDefault || hasTrait({ type }, 'turns')));
    const shape = turns
      ? { ...shapeOf({ ...object, size: object.ownSize }), angle: object.rotation }
      : shapeOf(object);
    return this.entry(object, room, { type, at, id: this.idOf(object), ...shape });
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

/** Tiled shows no line numbers, but it can jump to an object by its id. */
function labelOf(object: MapObject | undefined): string {
  return object?.number === undefined ? '' : ` (object ${object.number})`;
}

/** Advice for a missing player. A missing tileset is the likeliest cause, since its objects lose their classes. */
function howToAddPlayer(objects: readonly MapObject[]): string {
  const missing = objects.find(
    (object) => object.class === '' && object.missingTileset !== null,
  )?.missingTileset;
  const advice = 'add an object whose class is player';
  return missing ? `the tileset ${quote(missing)} ${NOT_FOUND}; put it beside the map, or ${advice}` : advice;
}

/** Appends any warnings to `warnings`, if given. */
export function loadTiledMap(source: Source, warnings?: Warning[]): Cave {
  const file = tiledFile(source);
  const map = file.read(MAP);
  if (map.orientation.toLowerCase() !== 'orthogonal') {
    const cause = `the map is ${quote(map.orientation)}, and only an orthogonal one can be a cave`;
    file.fail(['orientation'], `${cause}; change its Orientation under Map Properties`);
  }
  const layers = flatLayers(map.layers);
  const tilesets = new Tilesets(source, '', map.tilesets);
  const { rows, bounds } = terrainOf(file, map, layers, tilesets);
  const objects = new ObjectReader(source, file, map, tilesets, bounds).readAll(layers);
  const writer = new CaveWriter(file, objects);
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
  return finishSteps(compileCave(cave, source, warnings, howToAddPlayer(objects)));
}
