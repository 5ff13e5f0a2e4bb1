import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { attachment, resolveWithin } from '../../files/attachments.ts';
import type { DataFile } from '../../files/data-file.ts';
import { MAX_THINGS, PAST_LIMIT } from '../../files/limits.ts';
import { quote, type Warning } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import type { Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import type { Cave, Move, Room, Speech, ThingSpec } from '../rules/content.ts';
import { canTurn, hasTrait, kindOf } from '../rules/kinds/kinds.ts';
import { hasHabit } from '../rules/life/creature.ts';
import { nestIdsOf } from '../rules/life/nests.ts';
import { floodOfTide, floodsBySector } from '../rules/water.ts';
import { carveTerrain, shifted, tilesReached, type Stamp } from '../worldgen/carving.ts';
import { adviseOnCave } from './advice.ts';
import {
  CAVE,
  DISTRICT,
  MAX_CARVED,
  MAX_CARVINGS,
  type CaveData,
  type DistrictData,
  type PuzzleData,
  type RoomData,
} from './cave-schema.ts';
import { checkBossPart, checkDrama, fightsOf } from './check-drama.ts';
import {
  checkCore,
  checkMove,
  checkPlayers,
  checkPuzzle,
  checkPuzzleName,
  checkThings,
  type Located,
} from './check-things.ts';
import { circuitPadsOf } from './circuits.ts';
import { checkCrowding, checkPiles } from './crowding.ts';
import { readMap } from './map.ts';
import { Placement } from './placement.ts';
import { routesOf } from './routes.ts';
import type { ThingData } from './thing-schema.ts';
import { zonesOf } from './zones.ts';

/** A room, or a file's own top level, in the cave's coordinates. */
interface Part {
  readonly stamp: Stamp | null;
  readonly room: Located<Room>;
  readonly things: Located<ThingSpec>[];
  readonly moves: Located<Move>[];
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
/** The syntax of a `says` that has a speaker: a short name, a colon, and the words. */
const SPOKEN = /^([^:.!?]{1,30}): (.+)$/s;

function speechOf(written: string, { who }: RoomData, { voice, host }: CaveData): Speech {
  const [, speaker = null, text = written] = SPOKEN.exec(written) ?? [];
  return {
    speaker,
    isCaveVoice: speaker === voice,
    text,
    who: who ?? (speaker === voice ? host : null) ?? null,
  };
}

/** A thing that has an `armour` of its own is left as it is written. */
function strengthOf(thing: ThingData, { sturdy, grade }: CaveData): Pick<ThingData, 'armour' | 'toughness'> {
  const { armour, health, isGraded, sturdyArmour } = kindOf(thing);
  if (thing.armour !== null || !grade || !isGraded)
    return { armour: thing.armour ?? (sturdy ? sturdyArmour : null), toughness: thing.toughness };
  return {
    armour: Math.max(armour, grade.armour),
    toughness: thing.toughness * Math.max(1, grade.health / health),
  };
}

function placePart(file: DataFile, path: Path, data: RoomData, origin: Point, cave: CaveData): Part {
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
  const answers = Object.entries(data.answers).map(
    ([name, moves]) => [name, moves.map((move) => placement.move(move))] as const,
  );
  const hinged = new Set(
    data.things.flatMap((thing) => (thing.type === 'hinge' ? [thing.holds, thing.from] : [])),
  );
  const things = data.things.map((thing, index) => {
    const turns =
      canTurn(thing) &&
      (thing.turns ?? (cave.turns || hasTrait(thing, 'turns') || hinged.has(thing.id ?? '')));
    if (!turns && (thing.angle !== 0 || thing.spin !== 0)) {
      const remedy = canTurn(thing)
        ? 'give it "turns: true"'
        : `a ${thing.type} stays upright, so leave that out`;
      file.addError(
        [...path, 'things', index, thing.angle === 0 ? 'spin' : 'angle'],
        `this ${thing.type} has an angle or a spin, but does not turn; ${remedy}`,
      );
    }
    const strength = strengthOf(thing, cave);
    if (!('wild' in thing)) return placement.thing({ ...thing, ...strength }, turns);
    const isWild =
      hasHabit(thing, 'wild') || thing.nest.length > 0 || (cave.wild && data.solved.length === 0);
    return placement.thing({ ...thing, ...strength, wild: thing.wild ?? isWild }, turns);
  });
  const room: Room = {
    ...bounds,
    id: data.id ?? null,
    name: data.name ?? null,
    goal: data.goal ?? null,
    solution,
    answers: new Map(answers),
    solved: data.solved.map((condition) => placement.condition(condition)),
    after: data.after,
    fight: data.fight ? placement.fight(data.fight) : null,
    scene: data.scene ? placement.scene(data.scene) : null,
    forced: data.forced.map((id) => placement.id(id)),
    opens: data.opens.map((id) => placement.id(id)),
    says: data.says === undefined ? null : speechOf(data.says, data, cave),
    hints: data.hints,
    music: data.music ?? null,
    isSecret: data.secret,
    things,
  };
  return {
    stamp: drawn && { ...bounds, ...drawn },
    room: { item: room, file, path },
    things: things.map((item, index) => ({ item, file, path: [...path, 'things', index] })),
    moves: [
      ...solution.map((item, index) => ({ item, file, path: [...path, 'solution', index] })),
      ...answers.flatMap(([name, moves]) =>
        moves.map((item, index) => ({ item, file, path: [...path, 'answers', name, index] })),
      ),
    ],
  };
}

function placeRooms(
  file: DataFile,
  { at, rooms }: Pick<DistrictData, 'at' | 'rooms'>,
  whole: Area,
  cave: CaveData,
): Part[] {
  return rooms.map((room, index) => {
    const part = placePart(file, ['rooms', index], room, at, cave);
    const { left, top, width, height } = part.room.item;
    if (left + width > whole.width || top + height > whole.height)
      file.addError(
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

/** Appends any warnings to `warnings`, if given. */
export function loadCave(source: Source, warnings?: Warning[]): Cave {
  return compileCave(yamlFile(source), source, 'add a thing like { type: player, at: [2.5, 5.5] }', warnings);
}

/** The `source` holds the files that the cave includes. */
export function compileCave(
  file: DataFile,
  source: Source,
  howToAddPlayer: string,
  warnings?: Warning[],
): Cave {
  const data = file.readValidParts(CAVE);
  const top = { ...NO_PUZZLE, at: ORIGIN, mirror: false };
  const whole = placePart(file, [], { ...data, ...top, name: undefined, music: undefined }, ORIGIN, data);
  const bounds = whole.room.item;
  const districts = includedFiles(file, source, data.include).map((part) => ({
    file: part,
    ...part.readValidParts(DISTRICT),
  }));
  const files = [
    {
      id: '',
      parts: [whole, ...placeRooms(file, { at: ORIGIN, rooms: data.rooms }, bounds, data)],
      carvings: data.carve.flat(),
    },
    ...districts.map((district, index) => {
      const own = { ...top, size: ORIGIN, things: district.things, solution: [] };
      const graded = { ...data, grade: district.grade ?? data.grade };
      return {
        id: data.include[index],
        parts: [
          placePart(district.file, [], own, district.at, graded),
          ...placeRooms(district.file, district, bounds, graded),
        ],
        carvings: district.carve.flat().map((carving) => shifted(carving, district.at)),
      };
    }),
  ];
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
  const cave: Cave = {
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
  if (data.flows && data.gravity <= 0)
    file.addError(['flows'], 'water flows only downwards; give the cave a "gravity" above 0');
  checkCrowding(cave.terrain, things);
  if (!source.isCarried) checkPiles(things);
  checkPlayers(file, things, howToAddPlayer);
  checkThings(cave, things);
  checkCore(file, cave);
  for (const part of parts) {
    checkPuzzle(cave, part.room);
    checkDrama(cave, part.room);
    for (const thing of part.things) checkBossPart(cave, thing);
    for (const move of part.moves) checkMove(cave, move);
  }
  data.goals.forEach(({ after, until }, index) => {
    for (const id of [...after, ...until]) checkPuzzleName(file, cave, ['goals', index], id);
  });
  for (const id of data.quake ? [data.quake.after, data.quake.until] : [])
    checkPuzzleName(file, cave, ['quake'], id);
  if (warnings) adviseOnCave(file, cave, things);
  for (const district of districts) file.adopt(district.file);
  file.throwIfErrors();
  warnings?.push(...file.warnings);
  return cave;
}
