/**
 * Tries a few short moves against what is on the screen, and takes the safest that leads somewhere useful.
 */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import { clamp, distance, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField } from '../rules/field.ts';
import { fly } from '../rules/flight.ts';
import { ACTION, kindOf, type Enemy, type Motion, type Ship, type ShooterWorld } from '../rules/world.ts';
import { roomDuring, threatsNear, type Threat } from './threats.ts';

/** In ticks: how far ahead it looks, and how long each move that it tries is held. */
const HORIZON = 30;
const MOVE_LENGTHS = [2, 8, 24];
/** Room, in pixels, beyond which a threat is of no concern. */
const COMFORT = 26;
const COST_OF_HIT = 100_000;
const COST_OF_SQUEEZE = 120;

const HOME: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT - 170 };
const SIDE_MARGIN = 60;
/** About the speed of the ship's shots, for leading a target. */
const SHOT_SPEED = 1300;
const LINED_UP_WITHIN = 50;
/** An enemy with this much health left is worth focused fire and missiles. */
const TOUGH = 40;

const MOVES: readonly Input[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ ...NO_INPUT, moveX: quantise(x), moveY: quantise(y) })))
  .filter((move) => move.moveX !== 0 || move.moveY !== 0);

function chooseTarget(world: ShooterWorld, ship: Ship): Enemy | undefined {
  const effort = (enemy: Enemy): number => Math.abs(enemy.x - ship.x) - kindOf(world, enemy).health;
  return world.enemies
    .filter((enemy) => isOnField(enemy.x, enemy.y, 0) && enemy.y < ship.y - LINED_UP_WITHIN)
    .toSorted((a, b) => effort(a) - effort(b))
    .at(0);
}

function chooseGoal(world: ShooterWorld, ship: Ship, target: Enemy | undefined): Point {
  const reachable = world.pickups.filter((pickup) => pickup.y > FIELD_HEIGHT / 2);
  const supply = reachable.find((pickup) => pickup.kind !== 'gem');
  if (supply) return supply;
  if (!target) return reachable.at(0) ?? HOME;
  const lead = (target.vx * (ship.y - target.y)) / SHOT_SPEED;
  return { x: clamp(target.x + lead, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN), y: HOME.y };
}

interface Situation {
  readonly world: ShooterWorld;
  readonly ship: Ship;
  readonly threats: readonly Threat[];
  readonly goal: Point;
}

function costOf({ world, ship, threats, goal }: Situation, move: Input, length: number): number {
  const { x, y, vx, vy, fallX, fallY } = ship;
  const motion: Motion = { x, y, vx, vy, fallX, fallY };
  const before = { x, y };
  let cost = 0;
  for (let tick = 0; tick < HORIZON; tick++) {
    fly(motion, tick < length ? move : NO_INPUT, world.content.ships[ship.kind].speed, world.weather);
    const room = roomDuring(threats, tick, before, motion);
    const urgency = 1 - tick / (HORIZON + 1);
    const squeeze = 1 - Math.min(room, COMFORT) / COMFORT;
    cost += urgency * (room < 0 ? COST_OF_HIT : COST_OF_SQUEEZE * squeeze * squeeze);
    cost += distance(motion, goal) / HORIZON;
    before.x = motion.x;
    before.y = motion.y;
  }
  return cost;
}

function chooseMove(situation: Situation, held: number): Input {
  let best: Input = { ...NO_INPUT, held };
  let lowest = costOf(situation, best, 0);
  for (const direction of MOVES) {
    const move = { ...direction, held };
    for (const length of MOVE_LENGTHS) {
      const cost = costOf(situation, move, length);
      if (cost >= lowest) continue;
      lowest = cost;
      best = move;
    }
  }
  return best;
}

function chooseActions(ship: Ship, target: Enemy | undefined, threats: readonly Threat[]): number {
  let held = ACTION.fire;
  if (target && target.health > TOUGH && Math.abs(target.x - ship.x) < LINED_UP_WITHIN) {
    held |= ACTION.focus;
    if (ship.ammo > 0) held |= ACTION.special;
  }
  const next = { x: ship.x + ship.vx * TICK, y: ship.y + ship.vy * TICK };
  const isCornered = ship.immunity === 0 && roomDuring(threats, 0, ship, next) < 0;
  if (isCornered && ship.bombs > 0) held |= ACTION.bomb;
  return held;
}

export function expertInput(world: ShooterWorld, ship: Ship): Input {
  const reach = world.content.ships[ship.kind].speed * HORIZON * TICK;
  const threats = threatsNear(world, ship, HORIZON, reach + COMFORT);
  const target = chooseTarget(world, ship);
  const held = chooseActions(ship, target, threats);
  return chooseMove({ world, ship, threats, goal: chooseGoal(world, ship, target) }, held);
}
