/** Turns each room of a file into things and moves in the cave's coordinates. */
import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import type { DataFile } from '../../files/data-file.ts';
import type { Path } from '../../files/schema.ts';
import type { Move, Room, Speech, ThingSpec } from '../rules/content.ts';
import { canTurn, hasTrait, kindOf } from '../rules/kinds/kinds.ts';
import { hasHabit } from '../rules/life/creature.ts';
import type { Stamp } from '../worldgen/carving.ts';
import type { CaveData, DistrictData, RoomData } from './cave-schema.ts';
import type { Located } from './check-things.ts';
import { readMap } from './map.ts';
import { Placement } from './placement.ts';
import type { ThingData } from './thing-schema.ts';

/** A room, or a file's own top level, in the cave's coordinates. */
export interface Part {
  readonly stamp: Stamp | null;
  readonly room: Located<Room>;
  readonly things: Located<ThingSpec>[];
  readonly moves: Located<Move>[];
}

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

export function placePart(file: DataFile, path: Path, data: RoomData, origin: Point, cave: CaveData): Part {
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

export function placeRooms(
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
