/** Puzzle test helpers, for the tests and `npm run puzzles`. They only set up the world: the pilots get no help. */
import { contentOf } from '../../src/cli/installation.ts';
import { isInside } from '../../src/game/core/area.ts';
import { NO_INPUT, quantise, type Input } from '../../src/game/core/input.ts';
import { distance, magnitude, type Point } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP, type Controller, type PilotName } from '../../src/game/core/mode.ts';
import { between, createRandom, nextRandom } from '../../src/game/core/random.ts';
import { TICK, toTicks } from '../../src/game/core/time.ts';
import { loadCave } from '../../src/game/exile/format/load-cave.ts';
import { EXILE } from '../../src/game/exile/mode.ts';
import { press } from '../../src/game/exile/pilot/hands.ts';
import { Navigator } from '../../src/game/exile/pilot/navigator.ts';
import { LATE } from '../../src/game/exile/pilot/novice.ts';
import { controllerOf, Pilot } from '../../src/game/exile/pilot/pilot.ts';
import { entranceOf } from '../../src/game/exile/pilot/route.ts';
import type { Cave, Room } from '../../src/game/exile/rules/content.ts';
import { populate, settle } from '../../src/game/exile/rules/create.ts';
import { giveReward } from '../../src/game/exile/rules/explorer/suit.ts';
import { join } from '../../src/game/exile/rules/life/companion.ts';
import { isSolved, markSolved } from '../../src/game/exile/rules/puzzles.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { removeThing, warp } from '../../src/game/exile/rules/things/spawn.ts';
import { isCompanion } from '../../src/game/exile/rules/things/thing.ts';
import { WEAPONS } from '../../src/game/exile/rules/weapons/ammo.ts';
import { ACTION, ACTIONS, explorersOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { campaignLevel } from '../../src/game/runner/levels.ts';
import { ROOT } from '../paths.ts';

const LONGEST_ATTEMPT = toTicks(5 * 60);
const BRUTE_FORCE_TICKS = toTicks(45);
const TICKS_PER_WEAPON = toTicks(3);
/** In tiles, and in tiles/s. */
const WRECKING_REACH = 14;
const STANDING_STILL = 0.5;

export function newCampaign(seed = 1): ExileWorld {
  const [cave] = campaignLevel(contentOf(ROOT)).files;
  return EXILE.create(loadCave(cave), { ...DEFAULT_SETUP, seed });
}

export function routeOf(cave: Cave): Room[] {
  return cave.puzzles.filter(({ isSecret }) => !isSecret);
}

/** The main-route puzzles that have hints. The other rooms on the route are only places to reach. */
export function truePuzzles(cave: Cave): Room[] {
  return cave.puzzles.filter((room) => room.hints.length > 0 && !room.isSecret);
}

export function isInPuzzle(world: ExileWorld): boolean {
  return truePuzzles(world.content).some(
    (room) => isInside(room, explorersOf(world)[0]) && !isSolved(world, room.id),
  );
}

/** A world with these rooms solved and their finds collected, and the explorer at `at`. */
export function worldAfter(cave: Cave, solved: readonly Room[], at: Point, seed = 1): ExileWorld {
  const world = populate(cave, seed);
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
  return room.isSecret ? route : route.slice(0, route.indexOf(room));
}

/** The world as it is when a player reaches this puzzle by the main route. */
export function worldBefore(cave: Cave, room: Room, seed = 1): ExileWorld {
  return worldAfter(cave, routeBefore(cave, room), entranceOf(room), seed);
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

function play(world: ExileWorld, controller: Controller, ticks: number): void {
  for (let left = ticks; left > 0 && world.outcome === 'playing'; left--) {
    step(world, controller());
    world.events.length = 0;
  }
}

/** Lets a pilot fly from the end of the route to the exit. Returns whether it has won. */
export function finish(world: ExileWorld, name: PilotName): boolean {
  play(world, EXILE.pilot(world, name), LONGEST_ATTEMPT);
  return world.outcome === 'won';
}

/** A puzzle's obvious goal: the area to reach, or else the thing that its first condition names. */
function goalOf(cave: Cave, room: Room): Point {
  const [condition] = room.solved;
  if ('area' in condition) {
    const { left, top, width, height } = condition.area;
    return { x: left + width / 2, y: top + height / 2 };
  }
  return ('thing' in condition ? cave.things.get(condition.thing ?? '') : undefined) ?? entranceOf(room);
}

/** Whether brute force solves the puzzle: boost at the goal, and fire each weapon at it and at any obstacle. */
export function yieldsToForce(cave: Cave, room: Room): boolean {
  const world = worldBefore(cave, room);
  const [player] = explorersOf(world);
  const navigator = new Navigator(world, player);
  const goal = goalOf(cave, room);
  const { weapons } = player.suit;
  const brute = (): Input[] => {
    const stick = navigator.flyTo(goal, false);
    const target = navigator.obstacle ?? goal;
    const gap = Math.max(distance(player, target), Number.EPSILON);
    const aim = { x: (target.x - player.x) / gap, y: (target.y - player.y) / gap };
    return [
      press(
        stick,
        ACTION.fire | ACTION.boost,
        aim,
        weapons[Math.floor(world.tick / TICKS_PER_WEAPON) % weapons.length],
      ),
    ];
  };
  play(world, brute, BRUTE_FORCE_TICKS);
  return isSolved(world, room.id);
}

/** Monkey test: plays a minute of random inputs, each held briefly. */
export function flail(world: ExileWorld, seed: number): void {
  const random = createRandom(seed, 'pilot');
  const axis = (): number => quantise(between(random, -1, 1));
  let input = NO_INPUT;
  const next = (): Input[] => {
    if (nextRandom(random) > 1 / 20) return [input];
    const held = ACTIONS.reduce(
      (bits, action) => bits | (nextRandom(random) < (action === 'fire' ? 0.5 : 0.12) ? ACTION[action] : 0),
      0,
    );
    const weapon = Math.floor(between(random, 0, WEAPONS.length + 1));
    input = { ...NO_INPUT, moveX: axis(), moveY: axis(), aimX: axis(), aimY: axis(), held, weapon };
    return [input];
  };
  play(world, next, toTicks(60));
}

/** Destroys everything destructible nearby, however well armoured. */
export function wreck(world: ExileWorld): void {
  const [player] = explorersOf(world);
  for (const thing of world.things) {
    const canBeHarmed = thing.health < Infinity && thing.armour < Infinity && thing !== player;
    if (canBeHarmed && distance(thing, player) < WRECKING_REACH) thing.health = 0;
  }
  play(world, () => [NO_INPUT], toTicks(2));
}
