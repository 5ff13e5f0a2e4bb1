/** Checks a planet's shape without flying it: that every site can be reached, and that none can be passed by. */
import type { Area } from '../../src/game/core/area.ts';
import { distance, type Point } from '../../src/game/core/maths.ts';
import { entranceOf } from '../../src/game/exile/pilot/route.ts';
import type { Cave, Room, ThingSpec } from '../../src/game/exile/rules/content.ts';
import { OPEN, shapeOf } from '../../src/game/exile/rules/terrain/tiles.ts';

const MIN_CORE_DISTANCE = 600;
/** In tiles, from a chamber's wall into its doorway. */
const DOORSTEP = 2;

/** The open tiles that can be reached from a place, without entering any of the `walls`. */
export function reachable(
  { terrain }: Cave,
  from: Point,
  walls: readonly Area[] = [],
): (place: Point) => boolean {
  const keyOf = ({ x, y }: Point): number => Math.floor(y) * terrain.width + Math.floor(x);
  const blocked = new Set(
    walls.flatMap(({ left, top, width, height }) =>
      Array.from({ length: width * height }, (_, index) =>
        keyOf({ x: left + (index % width), y: top + index / width }),
      ),
    ),
  );
  const reached = new Set([keyOf(from)]);
  for (const key of reached) {
    for (const next of [key - 1, key + 1, key - terrain.width, key + terrain.width]) {
      const tile = terrain.tile(next % terrain.width, Math.floor(next / terrain.width));
      if (shapeOf(tile) === OPEN && !blocked.has(next)) reached.add(next);
    }
  }
  return (place) => reached.has(keyOf(place));
}

function around({ x, y }: Point, radius: number): Area {
  return {
    left: Math.floor(x) - radius,
    top: Math.floor(y) - radius,
    width: 2 * radius + 1,
    height: 2 * radius + 1,
  };
}

/** Whether the far side of a chamber can be reached from its near side, with every chamber stopped up. */
function isBypassed(cave: Cave, room: Room, walls: readonly Area[]): boolean {
  const bell = entranceOf(room);
  const [left, right] = [room.left - DOORSTEP, room.left + room.width + DOORSTEP];
  const [near, far] = bell.x - left < right - bell.x ? [left, right] : [right, left];
  const reaches = reachable(cave, { x: near, y: bell.y }, walls);
  return Array.from({ length: room.height }, (_, row) => ({ x: far, y: room.top + row })).some(reaches);
}

/** Doors and barriers count as open: each chamber's trials show that they yield to what is there. */
export function faultsOfPlanet(cave: Cave): string[] {
  const specs = [...cave.things.values()];
  const one = (test: (spec: ThingSpec) => boolean): ThingSpec => specs.filter(test)[0];
  const [start, exit, core] = ['player', 'exit', 'core'].map((type) => one((spec) => spec.type === type));
  const hatch = around(
    one(({ id }) => id === 'hatch'),
    2,
  );
  const chambers = cave.puzzles.filter(({ things }) => things.some(({ type }) => type === 'bell'));
  const arenas = [...cave.fights.values()].map(([phase]) => phase);
  const down = reachable(cave, start, [hatch]);
  const back = reachable(cave, core, arenas);
  const prizes = specs.filter(({ type }) => ['offer', 'rack', 'find', 'waypoint'].includes(type));
  const unarmed = chambers.filter(({ solution, things }) =>
    solution.some(
      ({ weapon }) =>
        weapon !== 'blaster' && !things.some((spec) => spec.type === 'rack' && spec.gives === weapon),
    ),
  );
  return [
    ...(distance(exit, core) < MIN_CORE_DISTANCE ? ['the core is too near'] : []),
    ...(down(core) ? [] : ['the core cannot be reached']),
    ...arenas
      .filter((arena) => reachable(cave, start, [hatch, arena])(core))
      .map(() => 'a guardian can be passed by'),
    ...(back(exit) ? [] : ['there is no way back']),
    ...prizes.filter((spec) => !down(spec)).map(({ id }) => `${id} cannot be reached`),
    ...chambers.filter((room) => isBypassed(cave, room, chambers)).map(({ id }) => `${id} can be passed by`),
    ...unarmed.map(({ id }) => `${id} needs a weapon that it does not offer`),
  ];
}
