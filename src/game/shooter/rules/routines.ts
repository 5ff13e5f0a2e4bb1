/** Runs the steps that an enemy's routine is made of. */
import { distance } from '../../core/maths.ts';
import { between, nextRandom } from '../../core/random.ts';
import { TICK } from '../../core/time.ts';
import { atan2 } from '../../core/trig.ts';
import { callEnemies, mirrorX, randomX } from './calls.ts';
import type { Coordinate, Reading, Step } from './content.ts';
import { fireEnemyWeapon, mirrorAngle } from './weapons.ts';
import { kindOf, nearestShip, stageOf, type Enemy, type ShooterWorld } from './world.ts';

/** A routine that needs more goes on in the next tick. */
const MOST_STEPS_A_TICK = 64;
const ARRIVED_WITHIN = 12;
/** A random destination lies in the upper part of the field. */
const RANDOM_Y = { from: 80, to: 400 };

/** A mirrored enemy reads a mirrored field, so one routine serves both sides. */
const READERS: Record<Reading, (enemy: Enemy, world: ShooterWorld) => number> = {
  x: (enemy) => mirrorX(enemy.x, enemy.side),
  y: (enemy) => enemy.y,
  health: (enemy, world) => enemy.health / kindOf(world, enemy).health,
  age: (enemy) => enemy.age * TICK,
  'ship-x': (enemy, world) => mirrorX(nearestShip(world, enemy).x, enemy.side),
  'ship-y': (enemy, world) => nearestShip(world, enemy).y,
  distance: (enemy, world) => distance(enemy, nearestShip(world, enemy)),
  random: (_, world) => nextRandom(world.random),
};

function read(world: ShooterWorld, enemy: Enemy, value: Reading | number): number {
  return typeof value === 'number' ? value : READERS[value](enemy, world);
}

function locate(world: ShooterWorld, enemy: Enemy, axis: 'x' | 'y', coordinate: Coordinate): number {
  if (coordinate === 'here') return enemy[axis];
  if (coordinate === 'ship') return nearestShip(world, enemy)[axis];
  if (axis === 'x') return coordinate === 'random' ? randomX(world) : mirrorX(coordinate, enemy.side);
  return coordinate === 'random' ? between(world.random, RANDOM_Y.from, RANDOM_Y.to) : coordinate;
}

function head(world: ShooterWorld, enemy: Enemy, angle: number | null): void {
  const ship = nearestShip(world, enemy);
  enemy.heading = angle === null ? atan2(ship.y - enemy.y, ship.x - enemy.x) : mirrorAngle(angle, enemy.side);
  enemy.destination = null;
}

export function startRoutine(enemy: Enemy, routine: string, step: number): void {
  enemy.routine = routine;
  enemy.step = step;
  enemy.counter = 0;
}

/** `enemy.step` already points past this step. */
function perform(world: ShooterWorld, enemy: Enemy, step: Step): void {
  switch (step.do) {
    case 'speed':
      enemy.speed = step.speed;
      break;
    case 'head':
      head(world, enemy, step.angle);
      break;
    case 'turn':
      enemy.turn = step.rate * enemy.side;
      break;
    case 'to':
      enemy.destination = { x: locate(world, enemy, 'x', step.x), y: locate(world, enemy, 'y', step.y) };
      break;
    case 'by':
      enemy.destination = { x: enemy.x + step.x * enemy.side, y: enemy.y + step.y };
      break;
    case 'fire':
      fireEnemyWeapon(world, enemy, step.weapon);
      break;
    case 'call':
      callEnemies(world, step.call);
      break;
    case 'wait':
      enemy.counter = step.ticks;
      break;
    case 'arrive':
      enemy.counter = 1;
      if (enemy.destination && distance(enemy, enemy.destination) > ARRIVED_WITHIN) enemy.step--;
      break;
    case 'test':
      if (read(world, enemy, step.test.left) >= read(world, enemy, step.test.below)) enemy.step = step.step;
      break;
    case 'count':
      enemy.repeats[step.depth] = step.times;
      break;
    case 'loop':
      if (--enemy.repeats[step.depth] > 0) enemy.step = step.step;
      break;
    case 'jump':
      startRoutine(enemy, step.routine, step.step);
      break;
  }
}

/** Performs steps until one waits. An enemy whose routine has run out flies on as it is. */
export function runRoutine(world: ShooterWorld, enemy: Enemy): void {
  const { routines } = stageOf(world);
  if (enemy.counter > 0) enemy.counter--;
  for (let budget = MOST_STEPS_A_TICK; budget > 0 && enemy.counter === 0; budget--) {
    const steps = routines[enemy.routine];
    if (enemy.step >= steps.length) return;
    perform(world, enemy, steps[enemy.step++]);
  }
}
