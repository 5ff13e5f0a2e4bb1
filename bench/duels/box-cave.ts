/** The scene of the physics benchmark, and Farfall playing it. */
import type { Point } from '../../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { between, createRandom } from '../../src/game/core/random.ts';
import { updateSpace } from '../../src/game/exile/rules/step.ts';
import { removeDestroyed } from '../../src/game/exile/rules/things/behaviours.ts';
import { spawn } from '../../src/game/exile/rules/things/spawn.ts';
import { addShot } from '../../src/game/exile/rules/weapons/firing.ts';
import { moveShots } from '../../src/game/exile/rules/weapons/shots.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import type { Contender } from '../rounds.ts';
import type { Shot } from './bullet-field.ts';

export const SHOTS = 200;
/** Tiles/s: a whole tile in a tick, which is more than a box or a shelf is thick. */
const SHOT_SPEED = 60;
const WIDTH = 96;
const HEIGHT = 81;
const STOREY = 8;
const BAY = 16;

/** Ten storeys of shelves one tile thick, with gaps to fall through. */
export const ROWS: readonly string[] = Array.from({ length: HEIGHT }, (_row, row) =>
  Array.from({ length: WIDTH }, (_column, column) => {
    const isWall = row === 0 || row === HEIGHT - 1 || column === 0 || column === WIDTH - 1;
    const isShelf = row % STOREY === 0 && (column + (row % BAY)) % BAY < 13;
    return isWall || isShelf ? '#' : '.';
  }).join(''),
);

/** They fall into rows and stacks of two. */
export const BOXES: readonly Point[] = Array.from({ length: 1000 }, (_, index) => ({
  x: 2.3 + (Math.floor(index / 2) % 50) * 1.85,
  y: Math.floor(index / 100) * STOREY + 5.5 + (index % 2) * 1.2,
}));

/** From the open air under each shelf, in any direction. */
export function shots(): () => Shot {
  const random = createRandom(1, 'world');
  const all = Array.from({ length: 10_000 }, (_, index) => {
    const angle = between(random, 0, 2 * Math.PI);
    const at = { x: between(random, 2, WIDTH - 2), y: (index % 10) * STOREY + between(random, 2, 4) };
    return { ...at, vx: SHOT_SPEED * Math.cos(angle), vy: SHOT_SPEED * Math.sin(angle) };
  });
  let fired = 0;
  return () => all[fired++ % all.length];
}

export interface BodyScene extends Contender {
  /** Shots that have ended on rock or on a box. */
  hits: number;
  places(): Point[];
}

/** The solver, the spatial index and the shots, with gravity as the only force: what Rapier is given to do. */
export function stepPhysics(world: ExileWorld): void {
  for (const thing of world.things) if (thing.body && !thing.shot) thing.body.ay = world.content.gravity;
  world.scratch.solver.step(world.things, () => {});
  updateSpace(world);
  moveShots(world);
  removeDestroyed(world);
  updateSpace(world);
}

export function ourBodies(
  content: ContentReader,
  advance: (world: ExileWorld) => void,
  turns: boolean,
  boxes = BOXES,
  shotCount = SHOTS,
): BodyScene {
  const things = [
    { type: 'player', at: [WIDTH / 2 + 4, HEIGHT / 2 - 6], armour: 1000 },
    ...boxes.map(({ x, y }) => ({ type: 'crate', at: [x, y], armour: 1000 })),
  ];
  const { world } = openTarget(
    { name: 'boxes', text: JSON.stringify({ cave: 1, map: ROWS.join('\n'), turns, things }) },
    DEFAULT_SETUP,
    content,
  );
  if (world.mode !== 'exile') throw new Error('That was not a cave');
  const next = shots();
  return {
    hits: 0,
    step() {
      while (world.things.length < things.length + shotCount) {
        const shot = next();
        addShot(spawn(world, 'shot', shot), 'blaster', 0, null, { x: shot.vx, y: shot.vy });
      }
      advance(world);
      this.hits += things.length + shotCount - world.things.length;
      world.events.length = 0;
    },
    places: () => world.things.filter(({ type }) => type === 'crate'),
  };
}
