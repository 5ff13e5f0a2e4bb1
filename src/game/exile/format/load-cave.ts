import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { finishSteps, type Steps } from '../../core/steps.ts';
import { attachment, resolveWithin } from '../../files/attachments.ts';
import type { DataFile } from '../../files/data-file.ts';
import { MAX_THINGS, PAST_LIMIT } from '../../files/limits.ts';
import { quote, type Warning } from '../../files/problems.ts';
import type { Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import type { Cave, ThingSpec } from '../rules/content.ts';
import { kindOf } from '../rules/kinds/kinds.ts';
import { nestIdsOf } from '../rules/life/nests.ts';
import { floodOfTide, floodsBySector } from '../rules/water.ts';
import { carveTerrain, shifted, tilesReached, type Carving } from '../worldgen/carving.ts';
import { adviseOnCave } from './advice.ts';
import { CAVE, DISTRICT, MAX_CARVED, MAX_CARVINGS, type CaveData, type PuzzleData } from './cave-schema.ts';
import { checkBossPart, checkDrama, fightsOf } from './check-drama.ts';
import {
  checkCore,
  checkMove,
  checkPlayers,
  checkPuzzle,
  checkPuzzleName,
  checkThings,
} from './check-things.ts';
import { circuitPadsOf } from './circuits.ts';
import { checkCrowding, checkPiles } from './crowding.ts';
import { placePart, placeRooms, type Part } from './parts.ts';
import { routesOf } from './routes.ts';
import { zonesOf } from './zones.ts';

/** The cave's own file, whose id is empty, or one that it includes. Its first part is its top level. */
interface PlacedFile {
  readonly id: string;
  readonly parts: readonly Part[];
  readonly carvings: readonly Carving[];
}

const NO_PUZZLE: PuzzleData = {
  solved: [],
  after: [],
  forced: [],
  answers: {},
  opens: [],
  hints: [],
  secret: false,
};
const ORIGIN: Point = { x: 0, y: 0 };
const TOP_LEVEL = { ...NO_PUZZLE, at: ORIGIN, mirror: false };
const HOW_TO_ADD_PLAYER = 'add a thing like { type: player, at: [2.5, 5.5] }';

function includedFiles(file: DataFile, source: Source, names: readonly string[]): DataFile[] {
  return names.map((name, index) => {
    const included = attachment(source, resolveWithin('', name));
    const cause = `${quote(name)} is missing, or is outside this file’s own folder`;
    return included ? yamlFile(included) : file.fail(['include', index], `${cause}; put it beside this file`);
  });
}

function* placeDistrict(id: string, file: DataFile, bounds: Area, cave: CaveData): Steps<PlacedFile> {
  const district = file.readValidParts(DISTRICT);
  yield;
  const own = { ...TOP_LEVEL, size: ORIGIN, things: district.things, solution: [] };
  const graded = { ...cave, grade: district.grade ?? cave.grade };
  return {
    id,
    parts: [placePart(file, [], own, district.at, graded), ...placeRooms(file, district, bounds, graded)],
    carvings: district.carve.flat().map((carving) => shifted(carving, district.at)),
  };
}

function assemble(file: DataFile, data: CaveData, bounds: Area, files: readonly PlacedFile[]): Cave {
  const parts = files.flatMap((each) => each.parts);
  const things = parts.flatMap((part) => part.things);
  if (things.length > MAX_THINGS) file.fail(['things'], PAST_LIMIT.things);

  const specs = new Map<string, ThingSpec>();
  for (const { item } of things) specs.set(item.id, specs.get(item.id) ?? item);
  const carvings = files.flatMap((each) => each.carvings);
  if (carvings.length > MAX_CARVINGS)
    file.fail(['carve'], `there are more than the limit of ${MAX_CARVINGS} carvings`);
  if (tilesReached(carvings, bounds) > MAX_CARVED)
    file.fail(
      ['carve'],
      `the carvings reach more than the limit of ${MAX_CARVED} tiles in all; use fewer or smaller`,
    );
  const stamps = parts.flatMap((part) => part.stamp ?? []);
  const rooms = parts.map((part) => part.room.item);
  const terrain = carveTerrain({ x: bounds.width, y: bounds.height }, data.seed, carvings, stamps);
  const floods = [...specs.values()]
    .map((spec) => (spec.type === 'tide' ? floodOfTide(spec, bounds.width) : spec))
    .filter((spec) => spec.type === 'flood');
  return {
    name: data.name,
    goal: data.goal ?? null,
    voice: data.voice,
    gravity: data.gravity,
    flows: data.flows,
    beam: data.beam,
    perilous: data.perilous,
    complaints: data.complaints,
    host: data.host ?? null,
    remarks: data.remarks,
    quake: data.quake ?? null,
    fights: fightsOf(rooms),
    signal: data.signal,
    expedition: data.expedition ?? null,
    isDark: data.dark,
    needsTwo: data.players === 2,
    terrain,
    things: specs,
    rooms,
    ...routesOf(file, data.routes, rooms),
    goals: data.goals,
    floods,
    floodsBySector: floodsBySector(floods),
    circuitPads: circuitPadsOf([...specs.values()], terrain),
    prowlers: [...specs.values()].filter(
      (spec) => kindOf(spec).species?.ears === 'keen' && nestIdsOf(spec).length > 1,
    ),
    zones: zonesOf(
      files.map((each) => ({ ...each, rooms: each.parts.map((part) => part.room.item) })),
      { seed: data.seed, gravity: data.gravity, carvings, stamps },
    ),
    regions:
      data.regions.length > 0
        ? data.regions.map((region, _, all) => ({
            ...region,
            id: all.findIndex(({ name }) => name === region.name),
          }))
        : [{ id: 0, name: data.name, theme: data.theme, music: data.music, ...ORIGIN, size: ORIGIN }],
  };
}

function* checkPuzzles(file: DataFile, data: CaveData, cave: Cave, parts: readonly Part[]): Steps {
  for (const part of parts) {
    checkPuzzle(cave, part.room);
    checkDrama(cave, part.room);
    for (const thing of part.things) checkBossPart(cave, thing);
    for (const move of part.moves) checkMove(cave, move);
    yield;
  }
  data.goals.forEach(({ after, until }, index) => {
    for (const id of [...after, ...until]) checkPuzzleName(file, cave, ['goals', index], id);
  });
  for (const id of data.quake ? [data.quake.after, data.quake.until] : [])
    checkPuzzleName(file, cave, ['quake'], id);
}

/** Appends any warnings to `warnings`, if given. */
export function loadCave(source: Source, warnings?: Warning[]): Cave {
  return finishSteps(compileCave(yamlFile(source), source, warnings));
}

/** The `source` holds the files that the cave includes. */
export function* compileCave(
  file: DataFile,
  source: Source,
  warnings?: Warning[],
  howToAddPlayer: string = HOW_TO_ADD_PLAYER,
): Steps<Cave> {
  const data = file.readValidParts(CAVE);
  const whole = placePart(
    file,
    [],
    { ...data, ...TOP_LEVEL, name: undefined, music: undefined },
    ORIGIN,
    data,
  );
  const bounds = whole.room.item;
  const rooms = placeRooms(file, { at: ORIGIN, rooms: data.rooms }, bounds, data);
  const files: PlacedFile[] = [{ id: '', parts: [whole, ...rooms], carvings: data.carve.flat() }];
  const districts = includedFiles(file, source, data.include);
  for (const [index, district] of districts.entries())
    files.push(yield* placeDistrict(data.include[index], district, bounds, data));
  const cave = assemble(file, data, bounds, files);
  yield;

  const parts = files.flatMap((each) => each.parts);
  const things = parts.flatMap((part) => part.things);
  if (data.flows && data.gravity <= 0)
    file.addError(['flows'], 'water flows only downwards; give the cave a "gravity" above 0');
  checkCrowding(cave.terrain, things);
  if (!source.isCarried) checkPiles(things);
  checkPlayers(file, things, howToAddPlayer);
  yield* checkThings(cave, things);
  checkCore(file, cave);
  yield* checkPuzzles(file, data, cave, parts);
  if (warnings) adviseOnCave(file, cave, things);
  for (const district of districts) file.adopt(district);
  file.throwIfErrors();
  warnings?.push(...file.warnings);
  return cave;
}
