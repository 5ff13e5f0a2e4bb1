/** Ways to try a cave's puzzles, for the tests and for `npm run puzzles`. They set the scene; the pilots get no help. */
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
import { isSolved, markSolved } from '../../src/game/exile/rules/puzzles.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { receive } from '../../src/game/exile/rules/things/places.ts';
import { jump, withdraw } from '../../src/game/exile/rules/things/spawn.ts';
import { WEAPONS } from '../../src/game/exile/rules/weapons/ammo.ts';
import { ACTION, ACTIONS, playerOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { campaignLevel } from '../../src/game/runner/levels.ts';
import { ROOT } from '../paths.ts';

const LONGEST_ATTEMPT = toTicks(5 * 60);
const BRUTE_TRIES_FOR = toTicks(45);
const WEAPON_TRIED_FOR = toTicks(3);
/** Tiles, and tiles/s. */
const WRECKING_REACH = 14;
const STANDING_STILL = 0.5;

export function newCampaign(seed = 1): ExileWorld {
  const [cave] = campaignLevel(contentOf(ROOT)).files;
  return EXILE.create(loadCave(cave), { ...DEFAULT_SETUP, seed });
}

export function routeOf(cave: Cave): Room[] {
  return cave.puzzles.filter(({ isSecret }) => !isSecret);
}

/** The puzzles on the way to the ending that have hints. The others are places to reach. */
export function truePuzzles(cave: Cave): Room[] {
  return cave.puzzles.filter((room) => room.hints.length > 0 && !room.isSecret);
}

export function isInPuzzle(world: ExileWorld): boolean {
  return truePuzzles(world.content).some(
    (room) => isInside(room, playerOf(world)) && !isSolved(world, room.id),
  );
}

/** A world in which these rooms are solved and their finds taken, with the explorer at a place. */
export function worldAfter(cave: Cave, solved: readonly Room[], at: Point, seed = 1): ExileWorld {
  const world = populate(cave, seed);
  const player = playerOf(world);
  for (const room of solved) markSolved(world, room);
  const owned = new Map(solved.flatMap((room) => room.things).map((spec) => [spec.id, spec]));
  for (const thing of world.things.slice()) {
    const spec = owned.get(thing.id);
    if (spec?.type === 'tuppence') {
      world.explorer.companion = 'following';
      jump(world, thing, at);
    }
    if (spec?.type !== 'find') continue;
    receive(world, spec.gives);
    withdraw(world, thing);
    world.destroyed.push(thing.id);
  }
  jump(world, player, at);
  world.explorer.home = { x: at.x, y: at.y, madeAt: 0 };
  return settle(world);
}

/** The rooms that the written route solves before this one. A secret is tried with the whole route done. */
export function routeBefore(cave: Cave, room: Room): Room[] {
  const route = routeOf(cave);
  return room.isSecret ? route : route.slice(0, route.indexOf(room));
}

/** As a player would find a puzzle on the written route. */
export function worldBefore(cave: Cave, room: Room, seed = 1): ExileWorld {
  return worldAfter(cave, routeBefore(cave, room), entranceOf(room), seed);
}

export interface Attempt {
  readonly isSolved: boolean;
  readonly seconds: number;
  /** Of those: outside any unsolved puzzle, and standing still with nothing pressed. */
  readonly travelling: number;
  readonly waiting: number;
  readonly rings: number;
  readonly rescues: number;
}

/** Lets a pilot play until all of these rooms are solved, or `isEnough`. `watch` is called after each tick. */
export function attempt(
  world: ExileWorld,
  rooms: readonly Room[],
  name: PilotName,
  watch?: (pilot: Pilot) => void,
  isEnough?: (pilot: Pilot) => boolean,
): Attempt {
  const next = (): Room | undefined => rooms.find(({ id }) => !isSolved(world, id));
  const pilot = new Pilot(world, name === 'expert' ? 0 : LATE, next);
  const controller = controllerOf(world, pilot, name);
  const start = { tick: world.tick, rescues: world.counts.rescues };
  const spent = { travelling: 0, waiting: 0, rings: 0 };
  for (let room = next(), since = world.tick; room && world.tick - since < LONGEST_ATTEMPT;) {
    const inputs = controller();
    step(world, inputs);
    const player = playerOf(world);
    if (!isInPuzzle(world)) spent.travelling += TICK;
    if (magnitude(player.vx, player.vy) < STANDING_STILL && inputs[0].held === 0) spent.waiting += TICK;
    spent.rings += world.events.filter(({ type }) => type === 'tidy').length;
    watch?.(pilot);
    world.events.length = 0;
    if (world.outcome !== 'playing' || isEnough?.(pilot)) break;
    if (next() !== room) since = world.tick;
    room = next();
  }
  const rescues = world.counts.rescues - start.rescues;
  return { isSolved: next() === undefined, seconds: (world.tick - start.tick) * TICK, rescues, ...spent };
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

/** What a puzzle is plainly about: the place to reach, or else the thing that it names. */
function prizeOf(cave: Cave, room: Room): Point {
  const [condition] = room.solved;
  if ('area' in condition) {
    const { left, top, width, height } = condition.area;
    return { x: left + width / 2, y: top + height / 2 };
  }
  return ('thing' in condition ? cave.things.get(condition.thing ?? '') : undefined) ?? entranceOf(room);
}

/** Flies at the prize, boosting, and fires each weapon in turn at it and at whatever is in the way. */
export function yieldsToForce(cave: Cave, room: Room): boolean {
  const world = worldBefore(cave, room);
  const navigator = new Navigator(world);
  const prize = prizeOf(cave, room);
  const { weapons } = world.explorer;
  const brute = (): Input[] => {
    const stick = navigator.flyTo(prize, false);
    const player = playerOf(world);
    const target = navigator.obstacle ?? prize;
    const gap = Math.max(distance(player, target), Number.EPSILON);
    const aim = { x: (target.x - player.x) / gap, y: (target.y - player.y) / gap };
    return [
      press(
        stick,
        ACTION.fire | ACTION.boost,
        aim,
        weapons[Math.floor(world.tick / WEAPON_TRIED_FOR) % weapons.length],
      ),
    ];
  };
  play(world, brute, BRUTE_TRIES_FOR);
  return isSolved(world, room.id);
}

/** A minute of presses, each held for a moment, with no thought behind them. */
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

/** Destroys everything nearby that has health to lose, however well armoured. */
export function wreck(world: ExileWorld): void {
  const player = playerOf(world);
  for (const thing of world.things) {
    const canBeHarmed = thing.health < Infinity && thing.armour < Infinity && thing !== player;
    if (canBeHarmed && distance(thing, player) < WRECKING_REACH) thing.health = 0;
  }
  play(world, () => [NO_INPUT], toTicks(2));
}
