/** Puzzle test helpers, for the tests and `npm run puzzles`. They only set up the world: the pilots get no help. */
import { contentOf } from '../../src/cli/installation.ts';
import { isInside } from '../../src/game/core/area.ts';
import { magnitude, type Point } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP, type Controller, type Difficulty, type PilotName } from '../../src/game/core/mode.ts';
import { TICK, toTicks } from '../../src/game/core/time.ts';
import { loadCave } from '../../src/game/exile/format/load-cave.ts';
import { EXILE } from '../../src/game/exile/mode.ts';
import { LATE } from '../../src/game/exile/pilot/novice.ts';
import { controllerOf } from '../../src/game/exile/pilot/crew.ts';
import { Pilot } from '../../src/game/exile/pilot/pilot.ts';
import { entranceOf } from '../../src/game/exile/pilot/route.ts';
import { MAIN_ROUTE, type Cave, type Room } from '../../src/game/exile/rules/content.ts';
import { populate, settle } from '../../src/game/exile/rules/create.ts';
import type { CaveDifficulty } from '../../src/game/exile/rules/explorer/mending.ts';
import { giveReward } from '../../src/game/exile/rules/explorer/suit.ts';
import { join } from '../../src/game/exile/rules/life/companion.ts';
import { isSolved, markSolved } from '../../src/game/exile/rules/puzzles.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { removeThing, warp } from '../../src/game/exile/rules/things/spawn.ts';
import { isCompanion } from '../../src/game/exile/rules/things/thing.ts';
import { explorersOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { campaignLevel } from '../../src/game/runner/levels.ts';
import { ROOT } from '../paths.ts';

const LONGEST_ATTEMPT = toTicks(5 * 60);
/** In tiles/s. */
const STANDING_STILL = 0.5;

/** The difficulty on which each pilot is held to winning. */
export const DIFFICULTY_FOR: Record<PilotName, CaveDifficulty> = { expert: 'normal', novice: 'easy' };

export function newCampaign(seed = 1, difficulty: Difficulty = 'normal'): ExileWorld {
  const [cave] = campaignLevel(contentOf(ROOT)).files;
  return EXILE.create(loadCave(cave), { ...DEFAULT_SETUP, seed, difficulty });
}

export function routeOf(cave: Cave, name: string = MAIN_ROUTE): Room[] {
  return [...(cave.routes.get(name) ?? [])];
}

/** The main-route puzzles that have hints. The other rooms on the route are only places to reach. */
export function truePuzzles(cave: Cave): Room[] {
  return routeOf(cave).filter((room) => room.hints.length > 0);
}

export function isInPuzzle(world: ExileWorld): boolean {
  return world.content.puzzles.some(
    (room) =>
      room.hints.length > 0 &&
      !room.isSecret &&
      isInside(room, explorersOf(world)[0]) &&
      !isSolved(world, room.id),
  );
}

/** A world with these rooms solved and their finds collected, and the explorer at `at`. */
export function worldAfter(
  cave: Cave,
  solved: readonly Room[],
  at: Point,
  seed = 1,
  difficulty: CaveDifficulty = 'normal',
): ExileWorld {
  const world = populate(cave, seed, difficulty);
  const [player] = explorersOf(world);
  for (const room of solved) markSolved(world, room);
  const owned = new Map(solved.flatMap((room) => room.things).map((spec) => [spec.id, spec]));
  for (const thing of world.things.slice()) {
    const spec = owned.get(thing.id);
    if (spec && isCompanion(thing)) {
      join(player, thing);
      warp(world, thing, at);
    }
    if (spec?.type !== 'find') continue;
    giveReward(player, spec.gives);
    removeThing(world, thing);
    world.destroyed.push(thing.id);
  }
  warp(world, player, at);
  player.suit.home = { x: at.x, y: at.y, madeAt: 0 };
  return settle(world);
}

/** The rooms that come before this one on the main route. For a secret, that is the whole route. */
export function routeBefore(cave: Cave, room: Room): Room[] {
  const route = routeOf(cave);
  return room.isSecret
    ? route
    : route.slice(
        0,
        route.findIndex(({ id }) => id === room.id),
      );
}

/** The world as it is when a player reaches this puzzle by the main route. */
export function worldBefore(cave: Cave, room: Room, seed = 1, difficulty?: CaveDifficulty): ExileWorld {
  return worldAfter(cave, routeBefore(cave, room), entranceOf(room), seed, difficulty);
}

/** A puzzle with each of its solutions in turn, by name. */
export function answersOf(room: Room): [string, Room][] {
  const all = [['solution', room.solution] as const, ...room.answers];
  return all.map(([name, solution]) => [name, { ...room, solution }]);
}

export interface Attempt {
  readonly isSolved: boolean;
  readonly seconds: number;
  /** Seconds spent outside any unsolved puzzle, and seconds spent standing still with nothing pressed. */
  readonly travelling: number;
  readonly waiting: number;
  readonly rings: number;
  readonly rescues: number;
  /** Where the pilot was last stuck, on which move, and why. */
  readonly setback: string | null;
}

/** Runs a pilot until these rooms are all solved, or `isEnough` returns true. Calls `watch` after each tick. */
export function attempt(
  world: ExileWorld,
  rooms: readonly Room[],
  name: PilotName,
  watch?: (pilot: Pilot) => void,
  isEnough?: (pilot: Pilot) => boolean,
): Attempt {
  const next = (): Room | undefined => rooms.find(({ id }) => !isSolved(world, id));
  const pilot = new Pilot(world, explorersOf(world)[0], name === 'expert' ? 0 : LATE, next);
  const controller = controllerOf(pilot, name);
  const start = { tick: world.tick, rescues: world.counts.rescues };
  const spent = { travelling: 0, waiting: 0, rings: 0 };
  for (let room = next(), since = world.tick; room && world.tick - since < LONGEST_ATTEMPT;) {
    const inputs = controller();
    step(world, inputs);
    const [player] = explorersOf(world);
    if (!isInPuzzle(world)) spent.travelling += TICK;
    if (magnitude(player.vx, player.vy) < STANDING_STILL && inputs[0].held === 0) spent.waiting += TICK;
    spent.rings += world.events.filter(({ type }) => type === 'reset').length;
    watch?.(pilot);
    world.events.length = 0;
    if (world.outcome !== 'playing' || isEnough?.(pilot)) break;
    if (next() !== room) since = world.tick;
    room = next();
  }
  const rescues = world.counts.rescues - start.rescues;
  const setback = controller.setback?.() ?? null;
  return {
    isSolved: next() === undefined,
    setback,
    seconds: (world.tick - start.tick) * TICK,
    rescues,
    ...spent,
  };
}

export function play(world: ExileWorld, controller: Controller, ticks: number): void {
  for (let left = ticks; left > 0 && world.outcome === 'playing'; left--) {
    step(world, controller());
    world.events.length = 0;
  }
}

/** Lets a pilot fly from the end of the route to the exit. Returns whether it has won. */
export function finish(world: ExileWorld, name: PilotName, route?: string): boolean {
  play(world, EXILE.pilot(world, name, route), LONGEST_ATTEMPT);
  return world.outcome === 'won';
}
