/** A 2000 × 2000 world of 100,000 things and 400 puzzles, against the 100 × 100 corner of it. */
import { NO_INPUT, quantise, type Input } from '../../src/game/core/input.ts';
import { distance } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { loadCave } from '../../src/game/exile/format/load-cave.ts';
import type { Cave, Room, SpecOf, ThingSpec } from '../../src/game/exile/rules/content.ts';
import { createWorld } from '../../src/game/exile/rules/create.ts';
import { allThings } from '../../src/game/exile/rules/sleep.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { CHUNK, Terrain } from '../../src/game/exile/rules/terrain/terrain.ts';
import { OPEN, ROCK } from '../../src/game/exile/rules/terrain/tiles.ts';
import { floodsBySector } from '../../src/game/exile/rules/water.ts';
import { explorersOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { bytesHeld } from '../page/memory.ts';
import { checkAlike, medianRatio, mediansOf, race, type Contender } from '../rounds.ts';

const HUGE = 2000;
const SMALL = 100;
const THINGS = 100_000;
/** In tiles: between floors, between things on one, and from the diagonal to the ends of the floors. */
const STOREY = 10;
const SPACING = 3.75;
const SHAFT = 8;
/** What is awake about a player in the corner ends here. Beyond the small world's edge it is left empty. */
const AWAKE_TO = 128;
const START = 50;
/** Each square of the small world's size has one puzzle, with one flood, which the timed flight passes through. */
const PUZZLE = { inset: 30, side: 30 };
/** The timed flight goes to and fro along the shaft, between these two places. */
const TURNS_AT = [12, 60];
const LONGEST_FLIGHT = toTicks(900);
const MEGABYTE = 1e6;
/** Three in eight have minds. */
const TYPES = ['crate', 'turret', 'fruit', 'glimmer', 'weight', 'ball', 'lummox', 'boulder'];

function tileAt(column: number, row: number): number {
  const isFloor = row % STOREY === STOREY - 1;
  const isWall = Math.max(column, row) === SMALL;
  return (isFloor || isWall) && Math.abs(column - row) > SHAFT ? ROCK : OPEN;
}

function terrainOf(side: number): Terrain {
  return new Terrain(side, side, (left, top) =>
    Uint8Array.from({ length: CHUNK * CHUNK }, (_, index) =>
      tileAt(left + (index % CHUNK), top + Math.floor(index / CHUNK)),
    ),
  );
}

/** A file may hold only a fifth as many things, so the loader compiles one of each, and they are copied. */
function caveOf(side: number): Cave {
  const samples = ['player', ...TYPES].map((type, index) => ({
    type,
    at: [2 + 3 * index, 2],
    toughness: 10_000,
  }));
  const map = Array.from({ length: 4 }, () => '.'.repeat(3 * samples.length + 2)).join('\n');
  const rooms = [
    {
      id: 'room',
      at: [0, 0],
      size: [4, 4],
      solved: { on: 'flood' },
      things: [{ type: 'flood', id: 'flood', at: [2, 2], size: [6, 3] }],
    },
  ];
  const cave = loadCave({ name: 'samples', text: JSON.stringify({ cave: 1, map, things: samples, rooms }) });
  const [player, ...kinds] = [...cave.things.values()].filter(({ type }) => type !== 'flood');
  const things = new Map<string, ThingSpec>([[player.id, { ...player, x: START, y: START }]]);
  for (let y = STOREY - 2; y < side; y += STOREY) {
    for (let place = 1; place * SPACING < side - 2 && things.size < THINGS; place++) {
      const x = place * SPACING;
      const farthest = Math.max(x, y);
      if (Math.abs(x - y) < 2 * SHAFT || (farthest > SMALL - 2 && farthest < AWAKE_TO + 2)) continue;
      const kind = kinds[place % kinds.length];
      const id = `${kind.type}@${x},${y}`;
      things.set(id, { ...kind, id, x, y, velocity: { x: 0, y: 0 } });
    }
  }
  const puzzles: Room[] = [];
  const floods: SpecOf<'flood'>[] = [];
  for (let top = PUZZLE.inset; top < side; top += SMALL) {
    for (let left = PUZZLE.inset; left < side; left += SMALL) {
      const id = `room-${left}-${top}`;
      const flood = { ...cave.floods[0], id: `${id}.flood`, x: left + PUZZLE.side - 4, y: top + 7.5 };
      const solved = cave.puzzles[0].solved.map((condition) => ({ ...condition, thing: flood.id }));
      things.set(flood.id, flood);
      floods.push(flood);
      puzzles.push({
        ...cave.puzzles[0],
        id,
        left,
        top,
        width: PUZZLE.side,
        height: PUZZLE.side,
        things: [flood],
        solved,
      });
    }
  }
  return {
    ...cave,
    terrain: terrainOf(side),
    things,
    rooms: puzzles,
    puzzles,
    floods,
    floodsBySector: floodsBySector(floods),
  };
}

function playing(world: ExileWorld, input: () => Input): Contender {
  return {
    step() {
      step(world, [input()]);
      world.events.length = 0;
    },
  };
}

/** Flies the shaft with the stick, as a player would, towards the place on it that `goal` gives. */
function flying(world: ExileWorld, goal: (along: number) => number): Contender {
  const [player] = explorersOf(world);
  const lead = 4;
  return playing(world, () => {
    const along = (player.x + player.y) / 2;
    const next = along + lead * Math.sign(goal(along) - along);
    return {
      ...NO_INPUT,
      moveX: quantise((next - player.x) / lead),
      moveY: quantise((next - player.y) / lead),
    };
  });
}

function flyTo(world: ExileWorld, goal: number): void {
  const [player] = explorersOf(world);
  const flight = flying(world, () => goal);
  while (distance(player, { x: goal, y: goal }) > SHAFT) {
    if (world.tick > LONGEST_FLIGHT)
      throw new Error(`The flight got only as far as ${player.x}, ${player.y}`);
    flight.step();
  }
}

function megabytesAfterFlight(): number {
  const before = bytesHeld();
  const world = createWorld(caveOf(HUGE), DEFAULT_SETUP);
  flyTo(world, SHAFT);
  flyTo(world, HUGE - SHAFT);
  const held = bytesHeld() - before;
  checkAlike('things in the world', THINGS, allThings(world).length, 0.01);
  return held / MEGABYTE;
}

function shuttling(world: ExileWorld): Contender {
  let [goal, other] = TURNS_AT;
  return flying(world, (along) => {
    if (Math.abs(along - goal) < 1) [goal, other] = [other, goal];
    return goal;
  });
}

export function duelOfSizes(): object {
  const hugeWorldMegabytes = megabytesAfterFlight();
  const [small, huge] = [SMALL, HUGE].map((side) => createWorld(caveOf(side), DEFAULT_SETUP));
  const times = race({ small: shuttling(small), huge: shuttling(huge) }, 15, 300);
  checkAlike('puzzles entered', small.disturbed.length, huge.disturbed.length, 0);
  checkAlike('things awake', small.things.length, huge.things.length, 0.05);
  return {
    hugeWorldTick: medianRatio(times.huge, times.small),
    hugeWorldMegabytes,
    hugeWorldMilliseconds: mediansOf(times),
    hugeWorldThingsAwake: huge.things.length,
  };
}
