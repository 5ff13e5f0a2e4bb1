import { noCounts, type Setup, type StateOf } from '../../core/mode.ts';
import { createRandom } from '../../core/random.ts';
import type { Cave } from './content.ts';
import { createFlightLog } from './expedition/expedition.ts';
import { caveDifficultyOf, type CaveDifficulty } from './explorer/mending.ts';
import { addPartner, removePartner } from './explorer/partner.ts';
import { indexDam } from './flow/dams.ts';
import { createFlow } from './flow/water-grid.ts';
import { createTurn } from './physics/turn.ts';
import { Scratch } from './scratch.ts';
import { allThings, indexGroup } from './sleep.ts';
import { updateSpace } from './step.ts';
import { placeThings } from './things/placing.ts';
import { createThing, indexThing } from './things/spawn.ts';
import { isDynamic, type Thing } from './things/thing.ts';
import { wakeAndSleep } from './wake-and-sleep.ts';
import { createWiring } from './wiring.ts';
import { explorersOf, type ExileWorld } from './world.ts';

/** Deserialised things have a different V8 hidden class from new ones, and mixing the two slows every rule. */
function recreate<T extends Thing>(saved: T): T {
  const thing = createThing(saved.serial, saved.id, saved.type, saved);
  const body = thing.body && Object.assign(thing.body, saved.body);
  const turn = isDynamic(thing) && saved.turn ? Object.assign(createTurn(thing, false), saved.turn) : null;
  const suit = saved.suit && {
    ...saved.suit,
    pockets: saved.suit.pockets.map((each) => each && recreate(each)),
  };
  return Object.assign(thing, saved, { body, turn, suit });
}

export function restoreWorld(content: Cave, state: StateOf<ExileWorld>): ExileWorld {
  const world: ExileWorld = {
    ...state,
    things: state.things.map(recreate),
    sleepers: new Map([...state.sleepers].map(([key, group]) => [key, group.map(recreate)])),
    content,
    events: [],
    scratch: new Scratch(content.terrain, state.flow),
  };
  for (const thing of world.things) indexThing(world, thing);
  for (const group of world.sleepers.values()) indexGroup(world, group);
  if (content.flows) for (const thing of allThings(world)) indexDam(world, thing);
  updateSpace(world);
  return world;
}

/** A new world with all of its things awake. */
export function populate(cave: Cave, seed: number, difficulty: CaveDifficulty): ExileWorld {
  const world = restoreWorld(cave, {
    mode: 'exile',
    tick: 0,
    outcome: 'playing',
    counts: noCounts(),
    random: createRandom(seed, 'world'),
    difficulty,
    nextSerial: 1,
    things: [],
    sleepers: new Map(),
    destroyed: [],
    returning: new Map(),
    wiring: createWiring(cave),
    timers: new Map(),
    levels: new Map(cave.floods.map(({ id, on, after }) => [id, Number(on && after === null)])),
    flow: createFlow(),
    solved: [],
    disturbed: [],
    scene: null,
    endings: [],
    journal: [],
    bestTimes: new Map(),
    log: createFlightLog(),
    seen: new Map(),
    lastThinker: 0,
  });
  const specs = [...cave.things.values()].filter(({ after }) => after === null);
  placeThings(world, specs);
  // An explorer may have been nudged out of the floor.
  for (const { x, y, suit } of explorersOf(world)) suit.home = { x, y, madeAt: 0 };
  world.events.length = 0;
  return world;
}

/** Puts things far from the explorers to sleep, as a tick would. */
export function settle(world: ExileWorld): ExileWorld {
  wakeAndSleep(world);
  updateSpace(world);
  return world;
}

/** For a world that is not being played: brings in the second explorer, or sends it away. */
export function setPlayers(world: ExileWorld, players: number): ExileWorld {
  const wanted = world.content.needsTwo ? 2 : players;
  updateSpace(world);
  if (wanted > explorersOf(world).length) addPartner(world);
  if (wanted < explorersOf(world).length) removePartner(world);
  world.events.length = 0;
  return world;
}

/** A world with nothing in it but its explorers, which is far quicker to make than the whole. */
export function createBareWorld(cave: Cave, setup: Setup): ExileWorld {
  const things = new Map([...cave.things].filter(([, { type }]) => type === 'player'));
  return createWorld({ ...cave, things }, setup);
}

export function createWorld(cave: Cave, { seed, difficulty, players = 1 }: Setup): ExileWorld {
  return settle(setPlayers(populate(cave, seed, caveDifficultyOf(difficulty)), players));
}
