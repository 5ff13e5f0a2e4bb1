/** Tests the campaign's puzzles, and fails unless each is solved by all of its answers. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { contentOf } from '../src/cli/installation.ts';
import { wholeNumber } from '../src/cli/play.ts';
import { execute } from '../src/cli/program.ts';
import type { Area } from '../src/game/core/area.ts';
import type { Point } from '../src/game/core/maths.ts';
import { DEFAULT_SETUP, PILOTS, type PilotName } from '../src/game/core/mode.ts';
import { TICK } from '../src/game/core/time.ts';
import { loadCave } from '../src/game/exile/format/load-cave.ts';
import { EXILE } from '../src/game/exile/mode.ts';
import type { Pilot } from '../src/game/exile/pilot/pilot.ts';
import type { Cave, Move, Room } from '../src/game/exile/rules/content.ts';
import { isDynamic } from '../src/game/exile/rules/things/thing.ts';
import { explorersOf, type ExileWorld } from '../src/game/exile/rules/world.ts';
import { campaignLevel } from '../src/game/runner/levels.ts';
import { caveRun } from '../src/game/runner/run.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import { album, type SavedScene } from './campaign/album.ts';
import { chart } from './campaign/chart.ts';
import { flail, wreck } from './campaign/mischief.ts';
import { answersOf, attempt, routeBefore, worldAfter, worldBefore, type Attempt } from './campaign/trials.ts';
import { ROOT } from './paths.ts';

interface Options {
  readonly pilot: PilotName;
  readonly seeds: number;
  readonly trace?: true;
  readonly mess?: true;
  readonly from?: number[];
  readonly chart?: string;
  readonly area?: number[];
  readonly saves?: string;
  readonly photos?: string;
  readonly at?: number[];
  readonly without?: string;
}

const level = campaignLevel(contentOf(ROOT));
const TRACED_EVENTS = [
  'bite',
  'eat',
  'steal',
  'charge',
  'switch',
  'destroyed',
  'ignite',
  'rescue',
  'reset',
  'solved',
  'find',
];
const trail: Point[] = [];
let lastWorld: ExileWorld | undefined;

function tell(name: string, { isSolved, seconds, travelling, waiting, rings, rescues }: Attempt): void {
  const fraction = (part: number): string => `${Math.round((100 * part) / seconds)}%`;
  const verdict = isSolved ? 'solved' : 'FAILED';
  console.log(
    `${name.padEnd(40)} ${verdict} in ${seconds.toFixed(0)} s; travel ${fraction(travelling)}, waiting ${fraction(waiting)}, ${rings} rings, ${rescues} rescues`,
  );
  if (!isSolved) process.exitCode = 1;
}

/** Records the trail and prints the trace. Positions are relative to the current room, as in its source file. */
function watcher(world: ExileWorld, rooms: readonly Room[], isTracing: boolean): (pilot: Pilot) => void {
  let latest: Move | undefined;
  lastWorld = world;
  return ({ route: { move } }) => {
    const { x, y } = explorersOf(world)[0];
    if (world.tick % 5 === 0) trail.push({ x, y });
    const room = rooms.find(({ id }) => !world.solved.includes(id ?? '')) ?? rooms[rooms.length - 1];
    const local = (at: Point): string =>
      `[${(at.x - room.left).toFixed(1)}, ${(at.y - room.top).toFixed(1)}]`;
    const say = (text: string): void =>
      console.log(`  ${(world.tick * TICK).toFixed(1).padStart(6)} s  tick ${world.tick}  ${text}`);
    if (!isTracing) return;
    if (move !== latest) {
      const movers = world.things.filter(
        (thing) => isDynamic(thing) && thing.id.startsWith(`${room.id}.`) && !thing.id.includes('@'),
      );
      const places = movers.map((thing) => `${thing.id.split('.')[1]} ${local(thing)}`).join(' ');
      say(
        `${move ? `move ${room.solution.indexOf(move) + 1} (${move.does})` : 'no move'} from ${local({ x, y })}; ${places}`,
      );
    }
    latest = move;
    for (const { type, x: across, y: down, ...details } of world.events) {
      if (TRACED_EVENTS.includes(type))
        say(`  ${type} ${JSON.stringify(details)} at ${local({ x: across, y: down })}`);
    }
  };
}

function savedSceneOf(world: ExileWorld): SavedScene {
  return {
    name: 'puzzle.save',
    save: writeSave(caveRun(world, level, DEFAULT_SETUP)),
    tick: world.tick,
  };
}

/** A save at the entrance of each named room or, if `places` is given, at each place before the first room. */
function savedScenesOf(
  cave: Cave,
  rooms: readonly Room[],
  places: readonly number[] | undefined,
): SavedScene[] {
  if (!places)
    return rooms.filter(({ name }) => name !== null).map((room) => savedSceneOf(worldBefore(cave, room)));
  return places.flatMap((x, index) =>
    index % 2 === 0
      ? [savedSceneOf(worldAfter(cave, routeBefore(cave, rooms[0]), { x, y: places[index + 1] }))]
      : [],
  );
}

function tryRoom(cave: Cave, name: string, room: Room, options: Options): void {
  for (let seed = 1; seed <= options.seeds; seed++) {
    const world = worldBefore(cave, room, seed);
    if (options.saves !== undefined)
      writeFileSync(join(options.saves, `${room.id}.save`), savedSceneOf(world).save);
    if (options.mess) {
      // Solve half of it first, so that the disruption happens in the middle of the puzzle.
      const half = room.solution.slice(0, Math.ceil(room.solution.length / 2));
      attempt(world, [{ ...room, solution: half }], 'expert', undefined, (pilot) => pilot.route.isIdle);
      if (seed % 2 === 0) wreck(world);
      else flail(world, seed);
    }
    tell(
      `${room.id} (${name})`,
      attempt(world, [room], options.pilot, watcher(world, [room], options.trace === true)),
    );
  }
}

async function tryPuzzles(prefix: string | undefined, options: Options): Promise<void> {
  const whole = loadCave(level.files[0]);
  const isLeftOut = ({ id }: Room): boolean =>
    options.without !== undefined && id?.startsWith(options.without) === true;
  const cave = { ...whole, puzzles: whole.puzzles.filter((room) => !isLeftOut(room)) };
  const rooms = cave.puzzles.filter(({ id }) => id?.startsWith(prefix ?? ''));
  if (options.from) {
    const chain = rooms.filter(({ isSecret }) => !isSecret);
    const world = worldAfter(cave, routeBefore(cave, chain[0]), {
      x: options.from[0],
      y: options.from[1],
    });
    tell('all in a row', attempt(world, chain, options.pilot, watcher(world, chain, options.trace === true)));
  } else {
    for (const room of rooms)
      for (const [name, answered] of answersOf(room)) tryRoom(cave, name, answered, options);
  }
  if (options.photos !== undefined)
    writeFileSync(options.photos, await album(savedScenesOf(cave, rooms, options.at)));
  if (options.chart === undefined) return;
  const [left, top, width, height] = options.area ?? [0, 0, cave.terrain.width, cave.terrain.height];
  const area: Area = { left, top, width, height };
  writeFileSync(
    options.chart,
    chart(options.trace && lastWorld ? lastWorld : EXILE.create(cave, DEFAULT_SETUP), area, trail),
  );
}

const numbers = (text: string): number[] => text.split(',').map(Number);

await execute(
  new Command('puzzles')
    .argument('[prefix]', 'of the ids of the puzzles to try, each from its own bell')
    .addOption(new Option('--pilot <pilot>').choices(PILOTS).default('expert'))
    .option('--seeds <n>', 'tries of each', wholeNumber(0), 1)
    .option(
      '--mess',
      'first solve half of it, and then flail for a minute or, on even seeds, wreck all in reach',
    )
    .option('--from <x,y>', 'solve them all in a row, starting here', numbers)
    .option('--without <prefix>', 'as a player would find them who has not done these')
    .option('--trace', 'print each move and event; a chart then shows how things ended')
    .option('--chart <file>', 'write a plan as a PNG, with the pilot’s trail')
    .option('--area <left,top,width,height>', 'of the plan', numbers)
    .option('--saves <folder>', 'write a save at the start of each, for `shot` and `moments`')
    .option('--photos <file>', 'photograph each named room from its bell, onto one PNG')
    .option('--at <x,y,...>', 'photograph these places instead', numbers)
    .action(tryPuzzles),
);
