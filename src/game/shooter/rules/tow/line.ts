/** The tow line: hold to catch and whirl, focus to shield, let go to throw. A load never moves its ship. */
import { approach, clamp, distance } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { angleTo, cos, FULL_TURN, QUARTER_TURN, sin, wrapAngle } from '../../../core/trig.ts';
import { killEnemy } from '../enemies/enemy-damage.ts';
import { announce } from '../events.ts';
import { ACTION, enemyBy, kindOf, type Enemy, type Ship, type ShooterWorld } from '../world.ts';
import { bracketFrom, catchFrom, reachOf } from './bracket.ts';
import { addLoad, HOT, isHot, loadOf, setState, speedOf, type Load } from './loads.ts';
import { hasTrait, ratingOf, type LoadKind } from './rig.ts';

/** The line is a spring that only pulls: per second squared, per second, and the air's drag per second. */
const STIFFNESS = 150;
const DAMPING = 10;
const DRAG = 0.25;
/** px/s: how fast the line is paid in or out, and the most that pumping the swing can give a load. */
const REEL_SPEED = 700;
const MAX_SPEED = 1400;
/** The share of its top speed at which a load starts its swing. */
const FIRST_TUG = 0.6;
/** Heat is lost at this rate per tick, and is capped so that it lasts three seconds. */
const COOLING = 0.25;
const MAX_HEAT = HOT.ticks + COOLING * toTicks(3);
/** A shield is held this far off the nose, and gets there in so many ticks. */
const SHIELD = { ahead: 64, ticks: toTicks(0.12) };
/** The whip turns at this many radians per second. It lets go once it points within `slack` of its target. */
const WHIP = { rate: 24, slack: 0.45, longest: toTicks(0.27) };
export const THROW_SPEED = 1000;
const PRESS = {
  every: toTicks(6),
  makes: { weight: 'light', is: null, isCaughtAlive: false } satisfies LoadKind,
};

function takeWhole(world: ShooterWorld, enemy: Enemy): Load | undefined {
  const { load } = kindOf(world, enemy);
  killEnemy(world, enemy, { by: 'catch', isHot: false });
  return load ? addLoad(world, load, enemy.kind, enemy) : undefined;
}

function press(world: ShooterWorld, ship: Ship): Load | undefined {
  if (world.tick < ship.pressesAt || !hasTrait(world, 'presses')) return undefined;
  ship.pressesAt = world.tick + PRESS.every;
  return addLoad(world, PRESS.makes, null, { x: ship.x, y: ship.y + SHIELD.ahead });
}

function tryCatch(world: ShooterWorld, ship: Ship, player: number): void {
  const found = catchFrom(world, ship, reachOf(world));
  const load = found && 'health' in found ? takeWhole(world, found) : (found ?? press(world, ship));
  if (!load) return;
  setState(load, 'whirled');
  load.player = player;
  load.line = distance(ship, load);
  load.hasSkipped = false;
  // It swings across the ship's nose first.
  load.spin = load.x < ship.x ? 1 : -1;
  const tangent = angleTo(ship, load) + load.spin * QUARTER_TURN;
  load.vx = cos(tangent) * FIRST_TUG * ratingOf(world, load, 'top');
  load.vy = sin(tangent) * FIRST_TUG * ratingOf(world, load, 'top');
  announce(world, load, { type: 'catch' });
}

function warm(world: ShooterWorld, load: Load): void {
  const wasHot = isHot(load);
  load.heat = clamp(load.heat + (speedOf(load) > HOT.speed ? 1 : -COOLING), 0, MAX_HEAT);
  if (wasHot || !isHot(load)) return;
  load.heat = MAX_HEAT;
  announce(world, load, { type: 'hot' });
}

/** The motor drives the load the way that it swings. A ship that moves against the swing pumps it faster. */
function whirl(world: ShooterWorld, ship: Ship, load: Load): void {
  const gap = Math.max(1, distance(ship, load));
  const [outX, outY] = [(load.x - ship.x) / gap, (load.y - ship.y) / gap];
  const [vx, vy] = [load.vx - (ship.x - ship.lastX) / TICK, load.vy - (ship.y - ship.lastY) / TICK];
  const along = (load.vy * outX - load.vx * outY) * load.spin;
  setState(load, 'whirled');
  load.line = approach(load.line, ratingOf(world, load, 'line'), REEL_SPEED * TICK);
  const stretch = gap - load.line;
  const tension = stretch > 0 ? Math.max(0, STIFFNESS * stretch + DAMPING * (vx * outX + vy * outY)) : 0;
  const drive = along < ratingOf(world, load, 'top') ? ratingOf(world, load, 'motor') * load.spin : 0;
  load.vx += (-outY * drive - outX * tension - DRAG * load.vx) * TICK;
  load.vy += (outX * drive - outY * tension - DRAG * load.vy) * TICK;
  const excess = Math.max(1, speedOf(load) / MAX_SPEED);
  load.vx /= excess;
  load.vy /= excess;
  warm(world, load);
}

function shield(ship: Ship, load: Load): void {
  setState(load, 'shield');
  const seconds = Math.max(1, SHIELD.ticks - load.age) * TICK;
  load.vx = (ship.x - load.x) / seconds;
  load.vy = (ship.y - SHIELD.ahead - load.y) / seconds;
  load.line = SHIELD.ahead;
  load.heat = 0;
}

/** Leads the load's target, or points straight up if it has none. */
function aimOf(world: ShooterWorld, load: Load): number {
  const target = enemyBy(world, load.target);
  if (!target) return -QUARTER_TURN;
  const seconds = distance(load, target) / load.launch;
  return angleTo(load, { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds });
}

/** Sends a load at its target. */
export function hurl(world: ShooterWorld, load: Load): void {
  const aim = aimOf(world, load);
  setState(load, 'thrown');
  load.vx = cos(aim) * load.launch;
  load.vy = sin(aim) * load.launch;
  announce(world, load, { type: 'throw' });
}

function whip(world: ShooterWorld, ship: Ship, load: Load): void {
  const angle = angleTo(ship, load);
  const error = wrapAngle(aimOf(world, load) - angle - load.spin * QUARTER_TURN);
  if (Math.abs(error) < WHIP.slack || load.age >= WHIP.longest) return hurl(world, load);
  const left = (error * load.spin + FULL_TURN) % FULL_TURN;
  const next = angle + load.spin * Math.min(left, WHIP.rate * TICK);
  load.vx = (ship.x + cos(next) * load.line - load.x) / TICK;
  load.vy = (ship.y + sin(next) * load.line - load.y) / TICK;
}

function letGo(world: ShooterWorld, ship: Ship, load: Load): void {
  load.target = bracketFrom(world, ship)?.id ?? 0;
  load.launch = load.state === 'shield' ? THROW_SPEED : Math.max(THROW_SPEED, speedOf(load));
  load.line = distance(ship, load);
  if (load.state === 'shield') return hurl(world, load);
  setState(load, 'whipped');
  whip(world, ship, load);
}

/** Sets the velocity of each load that is on a line. */
export function runTowLines(world: ShooterWorld): void {
  if (!world.content.rig || world.progress.clearedAt !== null) return;
  for (let player = 0; player < world.ships.length; player++) {
    const ship = world.ships[player];
    const load = loadOf(world, player);
    const isHeld = (ship.held & ACTION.tow) !== 0 && ship.hull > 0;
    if (!load) {
      if (isHeld) tryCatch(world, ship, player);
    } else if (load.state === 'whipped') whip(world, ship, load);
    else if (!isHeld) letGo(world, ship, load);
    else if (ship.held & ACTION.focus) shield(ship, load);
    else whirl(world, ship, load);
  }
}
