import { noCounts, type Setup, type StateOf } from '../../core/mode.ts';
import { createRandom } from '../../core/random.ts';
import type { Cave, SpecOf } from './content.ts';
import { createExplorer } from './explorer/explorer.ts';
import { Scratch } from './scratch.ts';
import { fileGroup } from './sleep.ts';
import { listThings } from './step.ts';
import { bringIn } from './things/placing.ts';
import { createThing } from './things/spawn.ts';
import type { Thing } from './things/thing.ts';
import { wakeAndSleep } from './waking-world.ts';
import { createWiring } from './wiring.ts';
import { playerOf, type ExileWorld } from './world.ts';

/** A decoded thing is laid out otherwise than a new one, and a mixture of the two slows down every rule. */
function remade(thing: Thing): Thing {
  return Object.assign(createThing(thing.serial, thing.id, thing.type, thing), thing);
}

export function restoreWorld(content: Cave, state: StateOf<ExileWorld>): ExileWorld {
  const world: ExileWorld = {
    ...state,
    explorer: { ...state.explorer, pockets: state.explorer.pockets.map((thing) => thing && remade(thing)) },
    things: state.things.map(remade),
    sleepers: new Map([...state.sleepers].map(([key, group]) => [key, group.map(remade)])),
    content,
    events: [],
    scratch: new Scratch(content.terrain),
  };
  for (const thing of world.things) world.scratch.awake.set(thing.serial, thing);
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
