/** A 2000 × 2000 world of 100,000 things, against the 100 × 100 corner of it. */
import { NO_INPUT, quantise, type Input } from '../../src/game/core/input.ts';
import { distance } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { loadCave } from '../../src/game/exile/format/load-cave.ts';
import type { Cave, ThingSpec } from '../../src/game/exile/rules/content.ts';
import { createWorld } from '../../src/game/exile/rules/create.ts';
import { allThings } from '../../src/game/exile/rules/sleep.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { CHUNK, Terrain } from '../../src/game/exile/rules/terrain/terrain.ts';
import { OPEN, ROCK } from '../../src/game/exile/rules/terrain/tiles.ts';
import { playerOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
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

/** A file may hold only a fifth as many things, so the loader compiles one of each and they are copied from that. */
function caveOf(side: number): Cave {
  const samples = ['player', ...TYPES].map((type, index) => ({
    type,
    at: [2 + 3 * index, 2],
    toughness: 10_000,
  }));
  const map = Array.from({ length: 4 }, () => '.'.repeat(3 * samples.length + 2)).join('\n');
  const cave = loadCave({ name: 'samples', text: JSON.stringify({ cave: 1, map, things: samples }) });
  const [player, ...kinds] = cave.things.values();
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
  return { ...cave, terrain: terrainOf(side), things };
}

function playing(world: ExileWorld, input: () => Input): Contender {
  return {
    step() {
      step(world, [input()]);
      world.events.length = 0;
    },
  };
}

/** Flies the shaft with the stick, as a player would. */
function flyTo(world: ExileWorld, goal: number): void {
  const player = playerOf(world);
  const lead = 4;
  const flight = playing(world, () => {
    const middle = (player.x + player.y) / 2;
    const next = middle + lead * Math.sign(goal - middle);
    return {
      ...NO_INPUT,
      moveX: quantise((next - player.x) / lead),
      moveY: quantise((next - player.y) / lead),
    };
  });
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

/** The player hovers at the start, since falling down the shaft would leave the small world. */
function hovering(world: ExileWorld): Contender {
  const player = playerOf(world);
  return playing(world, () => ({ ...NO_INPUT, moveY: quantise(START - player.y - player.vy) }));
}

export function duelOfSizes(): object {
  const hugeWorldMegabytes = megabytesAfterFlight();
  const [small, huge] = [SMALL, HUGE].map((side) => createWorld(caveOf(side), DEFAULT_SETUP));
  const times = race({ small: hovering(small), huge: hovering(huge) }, 15, 300);
  checkAlike('things awake', small.things.length, huge.things.length, 0.05);
  return {
    hugeWorldTick: medianRatio(times.huge, times.small),
    hugeWorldMegabytes,
    hugeWorldMilliseconds: mediansOf(times),
    hugeWorldThingsAwake: huge.things.length,
  };
}
