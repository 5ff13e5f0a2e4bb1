import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { attachment, resolveWithin } from '../../files/attachments.ts';
import type { DataFile } from '../../files/data-file.ts';
import { MOST_THINGS, PAST_LIMIT } from '../../files/limits.ts';
import { quote } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import type { Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import type { Cave, Move, Room, ThingSpec } from '../rules/content.ts';
import { carveTerrain, shifted, tilesReached, type Stamp } from '../worldgen/carving.ts';
import {
  CAVE,
  DISTRICT,
  MOST_CARVED,
  MOST_CARVINGS,
  type DistrictData,
  type PuzzleData,
  type RoomData,
} from './cave-schema.ts';
import {
  checkMove,
  checkPlayers,
  checkPuzzle,
  checkPuzzleName,
  checkThings,
  type Located,
} from './check-things.ts';
import { checkCrowding } from './crowding.ts';
import { readMap } from './map.ts';
import { Placement } from './placement.ts';

/** A room, or a file's own top level, in the cave's coordinates. */
interface Part {
  readonly stamp: Stamp | null;
  readonly room: Located<Room>;
  readonly things: Located<ThingSpec>[];
  readonly moves: Located<Move>[];
}

const NO_PUZZLE: PuzzleData = { solved: [], opens: [], hints: [], secret: false };
const ORIGIN: Point = { x: 0, y: 0 };
/** In a `sturdy` cave these shrug off every weapon, unless they are given an armour of their own. */
const STURDY_TYPES: readonly string[] = ['door', 'switch', 'rod', 'spring'];
const STURDY_ARMOUR = 1000;

function placePart(file: DataFile, path: Path, data: RoomData, origin: Point, isSturdy: boolean): Part {
  const drawn = data.map === undefined ? null : readMap(file, [...path, 'map'], data.map, data.mirror);
  if (!drawn && !data.size) file.fail(path, 'there is no "map"; draw one, or give a "size" to carve');
  const width = data.size?.x ?? drawn?.width ?? 0;
  const height = data.size?.y ?? drawn?.height ?? 0;
  const bounds: Area = { left: origin.x + data.at.x, top: origin.y + data.at.y, width, height };
  const placement = new Placement(
    bounds,
    data.mirror,
    data.id === undefined ? '' : `${data.id}.`,
    data.things,
  );
  const solution = data.solution.map((move) => placement.move(move));
  const things = data.things.map((thing) =>
    placement.thing(
      isSturdy && STURDY_TYPES.includes(thing.type)
        ? { ...thing, armour: thing.armour ?? STURDY_ARMOUR }
        : thing,
    ),
  );
  const room: Room = {
    ...bounds,
    id: data.id ?? null,
    name: data.name ?? null,
    goal: data.goal ?? null,
    solution,
    solved: data.solved.map((condition) => placement.condition(condition)),
    opens: data.opens.map((id) => placement.id(id)),
    says: data.says ?? null,
    hints: data.hints,
    music: data.music ?? null,
    isSecret: data.secret,
    things,
  };
  return {
    stamp: drawn && { ...bounds, ...drawn },
    room: { item: room, file, path },
    things: things.map((item, index) => ({ item, file, path: [...path, 'things', index] })),
    moves: solution.map((item, index) => ({ item, file, path: [...path, 'solution', index] })),
  };
}

function placeRooms(
  file: DataFile,
  { at, rooms }: Pick<DistrictData, 'at' | 'rooms'>,
  whole: Area,
  isSturdy: boolean,
): Part[] {
  return rooms.map((room, index) => {
    const part = placePart(file, ['rooms', index], room, at, isSturdy);
    const { left, top, width, height } = part.room.item;
    if (left + width > whole.width || top + height > whole.height)
      file.complain(
        ['rooms', index, 'at'],
        'this room reaches outside the cave; move it, or enlarge the "size"',
      );
    return part;
  });
}

function includedFiles(file: DataFile, source: Source, names: readonly string[]): DataFile[] {
  return names.map((name, index) => {
    const included = attachment(source, resolveWithin('', name));
    const cause = `${quote(name)} is missing, or is outside this file’s own folder`;
    return included ? yamlFile(included) : file.fail(['include', index], `${cause}; put it beside this file`);
  });
}

export function loadCave(source: Source): Cave {
  return compileCave(yamlFile(source), source, 'add a thing like { type: player, at: [2.5, 5.5] }');
}

/** The `source` holds the files that the cave includes. */
export function compileCave(file: DataFile, source: Source, howToAddPlayer: string): Cave {
  const data = file.readSoundParts(CAVE);
  const top = { ...NO_PUZZLE, at: ORIGIN, mirror: false };
  const whole = placePart(
    file,
    [],
    { ...data, ...top, name: undefined, music: undefined },
    ORIGIN,
    data.sturdy,
  );
  const bounds = whole.room.item;
  const districts = includedFiles(file, source, data.include).map((part) => ({
    file: part,
    ...part.readSoundParts(DISTRICT),
  }));
  const parts = [
    whole,
    ...placeRooms(file, { at: ORIGIN, rooms: data.rooms }, bounds, data.sturdy),
    ...districts.flatMap((district) => [
      placePart(
        district.file,
        [],
        { ...top, size: ORIGIN, things: district.things, solution: [] },
        district.at,
        data.sturdy,
      ),
      ...placeRooms(district.file, district, bounds, data.sturdy),
    ]),
  ];
  const things = parts.flatMap((part) => part.things);
  if (things.length > MOST_THINGS) file.fail(['things'], PAST_LIMIT.things);

  const specs = new Map<string, ThingSpec>();
  for (const { item } of things) specs.set(item.id, specs.get(item.id) ?? item);
  const carvings = [
    ...data.carve.flat(),
    ...districts.flatMap(({ carve, at }) => carve.flat().map((carving) => shifted(carving, at))),
  ];
  if (carvings.length > MOST_CARVINGS)
    file.fail(['carve'], `there are more than the limit of ${MOST_CARVINGS} carvings`);
  if (tilesReached(carvings, bounds) > MOST_CARVED)
    file.fail(
      ['carve'],
      `the carvings reach more than the limit of ${MOST_CARVED} tiles in all; use fewer or smaller`,
    );
  const stamps = parts.flatMap((part) => part.stamp ?? []);
  const rooms = parts.map((part) => part.room.item);
  const cave: Cave = {
    name: data.name,
    goal: data.goal ?? null,
    gravity: data.gravity,
    signal: data.signal,
    terrain: carveTerrain({ x: bounds.width, y: bounds.height }, data.seed, carvings, stamps),
    things: specs,
    rooms,
    puzzles: rooms.filter((room) => room.solved.length > 0),
    goals: data.goals,
    floods: [...specs.values()].filter((spec) => spec.type === 'flood'),
    regions:
      data.regions.length > 0
        ? data.regions
        : [{ name: data.name, theme: data.theme, music: data.music, ...ORIGIN, size: ORIGIN }],
  };
  checkCrowding(cave.terrain, things);
  checkPlayers(file, things, howToAddPlayer);
  checkThings(cave, things);
  for (const part of parts) {
    checkPuzzle(cave, part.room);
    for (const move of part.moves) checkMove(cave, move);
  }
  data.goals.forEach(({ after, until }, index) => {
    for (const id of [...after, until]) checkPuzzleName(file, cave, ['goals', index], id);
  });
  for (const district of districts) file.adopt(district.file);
  file.throwIfFaulty();
  return cave;
}
