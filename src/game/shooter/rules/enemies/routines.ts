/** The interpreter for enemy routines. */
import { distance } from '../../../core/maths.ts';
import { nextRandom } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { angleTo } from '../../../core/trig.ts';
import { draw, type Amount } from '../amount.ts';
import { fireEnemyWeapon, slotOf } from '../bullets/weapons.ts';
import type { Reading, Step } from '../content.ts';
import { announce } from '../events.ts';
import { mirrorAngle, mirrorX } from '../field.ts';
import { enemyBy, isTarget, kindOf, nearestShip, stageOf, type Enemy, type ShooterWorld } from '../world.ts';
import { callEnemies, locateX, locateY, mountPosition } from './calls.ts';
import { destroyEnemy } from './enemy-damage.ts';

/** A routine that needs more steps resumes in the next tick. */
const MAX_STEPS_PER_TICK = 64;
const ARRIVED_WITHIN = 12;

/** Counts the enemy's living parts, or its hull's if it is a part. Armoured parts do not count. */
function partsLeft(enemy: Enemy, world: ShooterWorld): number {
  const hull = enemy.hull || enemy.id;
  return world.enemies.filter((part) => part.hull === hull && part.health > 0 && isTarget(world, part))
    .length;
}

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
  parts: partsLeft,
  phase: (enemy) => enemy.phase + 1,
  difficulty: (_, world) => stageOf(world).difficulty,
};

function read(world: ShooterWorld, enemy: Enemy, value: Reading | number): number {
  return typeof value === 'number' ? value : READERS[value](enemy, world);
}

function setCourse(enemy: Enemy, destination: Enemy['destination'], path: Enemy['path'] = []): void {
  enemy.destination = destination;
  enemy.path = path;
}

function angleFor(world: ShooterWorld, enemy: Enemy, angle: Amount | 'ship'): number {
  const ship = nearestShip(world, enemy);
  if (angle === 'ship') return angleTo(enemy, ship);
  return mirrorAngle(draw(world.random, angle), enemy.side);
}

function isTravelling(enemy: Enemy): boolean {
  return (
    enemy.path.length > 0 ||
    (enemy.destination !== null && distance(enemy, enemy.destination) > ARRIVED_WITHIN)
  );
}

/** A weapon that is already firing keeps its cooldown. */
function setAutomatic(world: ShooterWorld, enemy: Enemy, names: readonly string[]): void {
  kindOf(world, enemy).weapons.forEach(({ name }, slot) => {
    enemy.timers[slot] = names.includes(name) ? Math.max(1, enemy.timers[slot]) : 0;
  });
}

/** `enemy.step` already points past this step. */
function executeStep(world: ShooterWorld, enemy: Enemy, step: Step): void {
  const { side } = enemy;
  switch (step.do) {
    case 'speed':
      enemy.speed = draw(world.random, step.speed);
      break;
    case 'head':
      enemy.heading = angleFor(world, enemy, step.angle);
      setCourse(enemy, null);
      break;
    case 'aim':
      enemy.aim = angleFor(world, enemy, step.angle);
      break;
    case 'dive':
      if (step.isDiving !== enemy.isDiving)
        announce(world, enemy, { type: step.isDiving ? 'dive' : 'surface' });
      enemy.isDiving = step.isDiving;
      break;
    case 'dark':
      world.weather.dark = step.dark;
      break;
    case 'turn':
      enemy.turn = draw(world.random, step.rate) * side;
      break;
    case 'chase':
      enemy.chase = step.rate;
      break;
    case 'to':
      setCourse(enemy, { x: locateX(world, step.x, enemy, side), y: locateY(world, step.y, enemy) });
      break;
    case 'by':
      setCourse(enemy, { x: enemy.x + step.x * side, y: enemy.y + step.y });
      break;
    case 'home': {
      const hull = enemyBy(world, enemy.hull);
      if (hull) setCourse(enemy, mountPosition(world, hull, enemy.mount));
      break;
    }
    case 'path':
      setCourse(
        enemy,
        null,
        step.points.map(({ x, y }) => ({ x: mirrorX(x, side), y })),
      );
      break;
    case 'pull':
      enemy.pull = step.speed;
      break;
    case 'wind':
      world.weather.wind = { x: step.wind.x * side + 0, y: step.wind.y };
      break;
    case 'auto':
      setAutomatic(world, enemy, step.weapons);
      break;
    case 'fire':
      fireEnemyWeapon(world, enemy, slotOf(world, enemy, step.weapon));
      break;
    case 'call':
      callEnemies(world, step.call, enemy);
      break;
    case 'warn':
      enemy.counter = enemy.warning = step.ticks;
      announce(world, enemy, { type: 'charge-warn' });
      break;
    case 'wait':
      enemy.counter = Math.max(1, toTicks(draw(world.random, step.seconds)));
      break;
    case 'arrive':
      enemy.counter = 1;
      if (isTravelling(enemy)) enemy.step--;
      break;
    case 'die':
      destroyEnemy(world, enemy);
      break;
    case 'test':
      if (read(world, enemy, step.test.left) >= read(world, enemy, step.test.below)) enemy.step = step.step;
      break;
    case 'count':
      enemy.repeats[step.depth] = step.times;
      if (step.times === 0) enemy.step = step.step;
      break;
    case 'loop':
      if (--enemy.repeats[step.depth] > 0) enemy.step = step.step;
      break;
    case 'jump':
      enemy.routine = step.routine;
      enemy.step = step.step;
      break;
  }
}

function fireAutomatics(world: ShooterWorld, enemy: Enemy): void {
  for (let slot = 0; slot < enemy.timers.length; slot++) {
    if (enemy.timers[slot] === 0 || --enemy.timers[slot] > 0) continue;
    enemy.timers[slot] = Math.round(draw(world.random, kindOf(world, enemy).weapons[slot].every));
    fireEnemyWeapon(world, enemy, slot);
  }
}

/** Executes steps until one waits. An enemy whose routine has ended keeps its course. */
export function runRoutine(world: ShooterWorld, enemy: Enemy): void {
  const { routines } = stageOf(world);
  if (enemy.counter > 0) enemy.counter--;
  if (enemy.warning > 0) enemy.warning--;
  for (let budget = MAX_STEPS_PER_TICK; budget > 0 && enemy.counter === 0 && enemy.health > 0; budget--) {
    const steps = routines[enemy.routine];
    if (enemy.step >= steps.length) break;
    executeStep(world, enemy, steps[enemy.step++]);
  }
  if (enemy.health > 0) fireAutomatics(world, enemy);
}
