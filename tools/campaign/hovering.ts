/** Checks that no place in a boss's arena is safe. */
import { centreOf } from '../../src/game/core/area.ts';
import { distance, lerp, type Point } from '../../src/game/core/maths.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { press } from '../../src/game/exile/pilot/hands.ts';
import { Navigator } from '../../src/game/exile/pilot/navigator.ts';
import { thingById } from '../../src/game/exile/rules/conditions.ts';
import type { Cave, FightRoom } from '../../src/game/exile/rules/content.ts';
import { isSolved } from '../../src/game/exile/rules/puzzles.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { isFixture } from '../../src/game/exile/rules/things/thing.ts';
import { ACTION, explorersOf } from '../../src/game/exile/rules/world.ts';
import { routeBefore, worldAfter } from './trials.ts';

const LONGEST = toTicks(90);
/** In tiles: from the room's edge to the furthest place, and the search for air around a place. */
const WALL = 1.5;
const SEARCH = 4;

/**
 * From this phase on, the player keeps to one place on Normal, and fires at the boss. A boss may blunder through a phase by
 * itself, so the fight goes on to its end. `where` is a fraction of the room on each axis.
 */
export function isBeatenWhileHovering(cave: Cave, room: FightRoom, where: Point): boolean {
  const world = worldAfter(cave, routeBefore(cave, room), { x: centreOf(room).x, y: room.top + SEARCH });
  const [explorer] = explorersOf(world);
  const wanted = {
    x: lerp(room.left + WALL, room.left + room.width - WALL, where.x),
    y: lerp(room.top + WALL, room.top + room.height - WALL, where.y),
  };
  const place = world.scratch.space.findFreeSpot(explorer, wanted, SEARCH, isFixture) ?? wanted;
  const navigator = new Navigator(world, explorer);
  const phases = cave.fights.get(room.fight.boss) ?? [room];
  const isWon = (): boolean => phases.every(({ id }) => isSolved(world, id));
  while (world.tick < LONGEST && world.counts.rescues === 0 && !isWon()) {
    const giant = thingById(world, room.fight.boss) ?? place;
    const gap = Math.max(1, distance(giant, explorer));
    const aim = { x: (giant.x - explorer.x) / gap, y: (giant.y - explorer.y) / gap };
    step(world, [press(navigator.flyTo(place, true), ACTION.fire, aim, 'blaster')]);
    world.events.length = 0;
  }
  return world.counts.rescues > 0;
}
