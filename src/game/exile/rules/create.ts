import { noCounts, type Setup, type StateOf } from '../../core/mode.ts';
import { createRandom } from '../../core/random.ts';
import type { Cave, SpecOf } from './content.ts';
import { createExplorer } from './explorer/explorer.ts';
import { Solver } from './physics/solver.ts';
import { Space } from './physics/space.ts';
import { fileGroup, wakeAndSleep } from './sleep.ts';
import { listThings } from './step.ts';
import { bringIn } from './things/placing.ts';
import type { Thing } from './things/thing.ts';
import { createWiring } from './wiring.ts';
import { playerOf, type ExileWorld } from './world.ts';

export function restoreWorld(content: Cave, state: StateOf<ExileWorld>): ExileWorld {
  const space = new Space<Thing>(content.terrain);
  const awake = new Map(state.things.map((thing) => [thing.serial, thing]));
  const scratch = { space, solver: new Solver(space), awake, sleepersBySector: new Map<number, number[]>() };
  const world: ExileWorld = { ...state, content, events: [], scratch };
  for (const group of world.sleepers.values()) fileGroup(world, group);
  listThings(world);
  return world;
}

/** A new world with all of its things awake. */
export function populate(cave: Cave, seed: number): ExileWorld {
  const specs = [...cave.things.values()].filter(({ after }) => after === null);
  const start = specs.findIndex((spec) => spec.type === 'player');
  const world = restoreWorld(cave, {
    mode: 'exile',
    tick: 0,
    outcome: 'playing',
    counts: noCounts(),
    random: createRandom(seed, 'world'),
    nextSerial: 1,
    explorer: createExplorer(start + 1, specs[start] as SpecOf<'player'>),
    things: [],
    sleepers: new Map(),
    wokenAround: -Infinity,
    destroyed: [],
    returning: new Map(),
    wiring: createWiring(cave),
    timers: new Map(),
    levels: new Map(cave.floods.map(({ id, on, after }) => [id, Number(on && after === null)])),
    solved: [],
    disturbed: [],
    seen: new Map(),
    lastThinker: 0,
  });
  bringIn(world, specs);
  const { x, y } = playerOf(world);
  world.explorer.home = { x, y, madeAt: 0 };
  world.events.length = 0;
  return world;
}

export function settle(world: ExileWorld): ExileWorld {
  wakeAndSleep(world);
  listThings(world);
  return world;
}

export function createWorld(cave: Cave, setup: Setup): ExileWorld {
  return settle(populate(cave, setup.seed));
}
