import { distance } from '../../core/maths.ts';
import { noCounts, type Setup, type StateOf } from '../../core/mode.ts';
import { createRandom } from '../../core/random.ts';
import type { Cave, SpecOf } from './content.ts';
import { createExplorer } from './explorer/explorer.ts';
import { Solver } from './physics/solver.ts';
import { Space } from './physics/space.ts';
import { fileGroup, wakeAndSleep } from './sleep.ts';
import { listThings } from './step.ts';
import { scorch } from './things/fire.ts';
import { linksOf } from './things/joints.ts';
import { place } from './things/placing.ts';
import type { Thing } from './things/thing.ts';
import { createWiring } from './wiring.ts';
import type { ExileWorld } from './world.ts';

export function restoreWorld(content: Cave, state: StateOf<ExileWorld>): ExileWorld {
  const space = new Space<Thing>(content.terrain);
  const awake = new Map(state.things.map((thing) => [thing.serial, thing]));
  const scratch = { space, solver: new Solver(space), awake, sleepersBySector: new Map<number, number[]>() };
  const world: ExileWorld = { ...state, content, events: [], scratch };
  for (const group of world.sleepers.values()) fileGroup(world, group);
  listThings(world);
  return world;
}

function join(cave: Cave, things: ReadonlyMap<string, Thing>): void {
  for (const spec of cave.things.values()) {
    if (!('holds' in spec)) continue;
    const thing = things.get(spec.id);
    const to = things.get(spec.holds);
    const from = 'from' in spec && spec.from !== null ? things.get(spec.from) : undefined;
    if (!thing || !to) continue;
    thing.joint = {
      from: from?.serial ?? 0,
      to: to.serial,
      links: linksOf(spec, distance(from ?? thing, to)),
    };
  }
}

/** A new world with all of its things awake. */
export function populate(cave: Cave, seed: number): ExileWorld {
  const space = new Space<Thing>(cave.terrain);
  const specs = [...cave.things.values()];
  const things = specs.map((spec, index) => place(index + 1, spec, space));
  join(cave, new Map(things.map((thing) => [thing.id, thing])));
  const start = specs.findIndex((spec) => spec.type === 'player');
  const world = restoreWorld(cave, {
    mode: 'exile',
    tick: 0,
    outcome: 'playing',
    counts: noCounts(),
    random: createRandom(seed, 'world'),
    nextSerial: things.length + 1,
    explorer: createExplorer(things[start].serial, things[start], (specs[start] as SpecOf<'player'>).weapons),
    things,
    sleepers: new Map(),
    wokenAround: -Infinity,
    destroyed: [],
    returning: new Map(),
    wiring: createWiring(cave),
    timers: new Map(),
    lastThinker: 0,
  });
  specs.forEach((spec, index) => spec.burning && scorch(world, things[index]));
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
