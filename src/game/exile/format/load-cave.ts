import type { Area } from '../../core/area.ts';
import type { Path } from '../../files/schema.ts';
import type { Source } from '../../files/source.ts';
import { YamlFile } from '../../files/yaml-file.ts';
import type { Cave, Move, Room, ThingSpec } from '../rules/content.ts';
import { carveTerrain, type Stamp } from '../worldgen/carving.ts';
import { CAVE, MOST_THINGS, type CaveData, type RoomData } from './cave-schema.ts';
import { checkMove, checkThings, type Located } from './check-things.ts';
import { readMap } from './map.ts';
import { Placement } from './placement.ts';

/** A room, or the cave's own top level, in the cave's coordinates. */
interface Part {
  readonly stamp: Stamp | null;
  readonly room: Room;
  readonly things: Located<ThingSpec>[];
  readonly moves: Located<Move>[];
}

function placePart(file: YamlFile, path: Path, data: RoomData, size: CaveData['size']): Part {
  const drawn = data.map === undefined ? null : readMap(file, [...path, 'map'], data.map, data.mirror);
  const width = size?.x ?? drawn?.width ?? 0;
  const height = size?.y ?? drawn?.height ?? 0;
  const bounds: Area = { left: data.at.x, top: data.at.y, width, height };
  const placement = new Placement(
    bounds,
    data.mirror,
    data.id === undefined ? '' : `${data.id}.`,
    data.things,
  );
  const solution = data.solution.map((move) => placement.move(move));
  return {
    stamp: drawn && { ...bounds, ...drawn },
    room: { ...bounds, name: data.name ?? null, goal: data.goal ?? null, solution },
    things: data.things.map((thing, index) => ({
      item: placement.thing(thing),
      path: [...path, 'things', index],
    })),
    moves: solution.map((item, index) => ({ item, path: [...path, 'solution', index] })),
  };
}

function placeParts(file: YamlFile, data: CaveData): Part[] {
  if (data.map === undefined && !data.size)
    file.fail([], 'the cave has no "map"; draw one, or give a "size" to carve');
  const whole = placePart(
    file,
    [],
    { ...data, name: undefined, at: { x: 0, y: 0 }, mirror: false },
    data.size,
  );
  const rooms = data.rooms.map((room, index) => {
    const part = placePart(file, ['rooms', index], room, undefined);
    const { left, top, width, height } = part.room;
    if (left + width > whole.room.width || top + height > whole.room.height) {
      file.complain(
        ['rooms', index, 'at'],
        'this room reaches outside the cave; move it, or enlarge the "size"',
      );
    }
    return part;
  });
  return [whole, ...rooms];
}

export function loadCave(source: Source): Cave {
  const file = new YamlFile(source);
  const data = file.read(CAVE);
  const parts = placeParts(file, data);
  const things = parts.flatMap((part) => part.things);
  if (things.length > MOST_THINGS)
    file.fail(['things'], `the cave has more than the limit of ${MOST_THINGS} things`);

  const specs = new Map<string, ThingSpec>();
  for (const { item } of things) specs.set(item.id, specs.get(item.id) ?? item);
  const { width, height } = parts[0].room;
  const stamps = parts.flatMap((part) => part.stamp ?? []);
  const cave: Cave = {
    name: data.name,
    goal: data.goal ?? null,
    gravity: data.gravity,
    signal: data.signal,
    terrain: carveTerrain({ x: width, y: height }, data.seed, data.carve.flat(), stamps),
    things: specs,
    rooms: parts.map((part) => part.room),
    regions: data.regions.length > 0 ? data.regions : [{ name: data.name, theme: data.theme, x: 0, y: 0 }],
  };
  checkThings(file, cave, things);
  for (const move of parts.flatMap((part) => part.moves)) checkMove(file, cave, move);
  file.throwIfFaulty();
  return cave;
}
