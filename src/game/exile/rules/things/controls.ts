/** The things that work the wiring. */
import { approach } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { boxGap } from '../physics/shape.ts';
import { isOn, setSignal } from '../wiring.ts';
import { announce, playerOf, specOf, type ExileWorld } from '../world.ts';
import type { Thing } from './thing.ts';

/** A body must be off a switch this long before it can strike it again, so a bounce counts once. */
const SWITCH_SETTLES = toTicks(0.4);
/** Shots that come closer together than this count once, so that held fire does not flap a door. */
const BURST_GAP = toTicks(0.21);
/** Seconds for a plate to sink or rise. It ignores a load that comes and goes faster. */
const PLATE_TRAVEL_TIME = 0.25;
const KEY_REACH = 0.5;

function signal(world: ExileWorld, control: Thing, on: boolean): void {
  if (isOn(world, control.id) === on) return;
  setSignal(world, control.id, on);
  announce(world, 'switch', control, on ? 'on' : 'off');
}

/** Runs after the tick's collisions, so it sees this tick's blows. */
export function workSwitch(world: ExileWorld, lever: Thing): void {
  const isNewTouch = lever.touchedAt === world.tick && lever.travel === 0;
  lever.travel = world.tick - lever.touchedAt < SWITCH_SETTLES ? 1 : 0;
  const isNewBurst = lever.shotAt === world.tick && lever.shotAt - lever.shotBeforeAt > BURST_GAP;
  if (isNewTouch || isNewBurst) signal(world, lever, !isOn(world, lever.id));
}

/** Weighs all that really presses on it: a stack, or the explorer and a load together. */
export function workPlate(world: ExileWorld, plate: Thing): void {
  const isPressed =
    plate.load > 0 && plate.load >= specOf(world, plate, 'plate').needs * world.content.gravity;
  plate.travel = approach(plate.travel, isPressed ? 1 : 0, TICK / PLATE_TRAVEL_TIME);
  if (plate.travel === 0 || plate.travel === 1) signal(world, plate, isPressed);
}

/** Takes its key however that arrives: in hand, in a pocket, or thrown. */
export function workLock(world: ExileWorld, lock: Thing): void {
  if (isOn(world, lock.id)) return;
  const { key } = specOf(world, lock, 'lock');
  const { pockets } = world.explorer;
  const pocket = pockets.findIndex((thing) => thing?.id === key);
  const loose = world.scratch.space.near(lock, KEY_REACH).find((thing) => thing.id === key);
  if (loose) {
    loose.health = 0;
  } else if (pocket >= 0 && boxGap(playerOf(world), lock) < KEY_REACH) {
    pockets[pocket] = null;
    world.destroyed.push(key);
  } else {
    return;
  }
  signal(world, lock, true);
}

export function workBrazier(world: ExileWorld, brazier: Thing): void {
  signal(world, brazier, brazier.burning > 0);
}
