/** The things that drive the wiring. */

import { approach } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { boxGap } from '../physics/shape.ts';
import { isOn, setSignal } from '../wiring.ts';
import { explorersOf, specOf, type ExileWorld } from '../world.ts';
import type { Thing, With } from './thing.ts';

/** A switch's component. */
export interface Lever {
  /** Whether a body has touched it within the debounce time. */
  isPressed: boolean;
  /** The ticks of the last touch by a body, the last hit by a shot, and the hit before that. */
  touchedAt: number;
  shotAt: number;
  shotBeforeAt: number;
}

export interface Plate {
  /** How far it has sunk, from 0 to 1. */
  depth: number;
}

/** A body must be off a switch this long before it can press it again, so a bounce counts once. */
const DEBOUNCE = toTicks(0.4);
/** Shots closer together than this count once, so that continuous fire does not toggle a door repeatedly. */
const BURST_GAP = toTicks(0.21);
/** Seconds for a plate to sink or rise. It ignores a load that lasts less than this. */
const PLATE_TRAVEL_TIME = 0.25;
/** In tiles. */
const KEY_REACH = 0.5;

export function signal(world: ExileWorld, control: Thing, on: boolean): void {
  if (isOn(world, control.id) === on || world.wiring.get(control.id)?.isJammed) return;
  setSignal(world, control.id, on);
  announce(world, control, { type: 'switch', isOn: on });
}

export function addLever(_world: ExileWorld, thing: Thing): void {
  thing.lever = { isPressed: false, touchedAt: -Infinity, shotAt: -Infinity, shotBeforeAt: -Infinity };
}

export function shootLever({ tick }: ExileWorld, lever: Lever): void {
  if (lever.shotAt < tick) lever.shotBeforeAt = lever.shotAt;
  lever.shotAt = tick;
}

export function updateSwitch(world: ExileWorld, thing: With<'lever'>): void {
  const { lever } = thing;
  const isNewTouch = lever.touchedAt === world.tick && !lever.isPressed;
  lever.isPressed = world.tick - lever.touchedAt < DEBOUNCE;
  const isNewBurst = lever.shotAt === world.tick && lever.shotAt - lever.shotBeforeAt > BURST_GAP;
  if (isNewTouch || isNewBurst) signal(world, thing, !isOn(world, thing.id));
}

export function addPlate(_world: ExileWorld, thing: Thing): void {
  thing.plate = { depth: 0 };
}

/** A plate measures the total weight on it, such as a stack, or an explorer plus a load. */
export function updatePlate(world: ExileWorld, thing: With<'body' | 'plate'>): void {
  const { body, plate } = thing;
  const isPressed = body.load > 0 && body.load >= specOf(world, thing, 'plate').needs * world.content.gravity;
  plate.depth = approach(plate.depth, isPressed ? 1 : 0, TICK / PLATE_TRAVEL_TIME);
  if (plate.depth === 0 || plate.depth === 1) signal(world, thing, isPressed);
}

/** Consumes the key if it is in reach: in hand, in a pocket, or thrown. Returns whether it did. */
function takeKey(world: ExileWorld, lock: Thing, key: string): boolean {
  const loose = world.scratch.space.near(lock, KEY_REACH).find((thing) => thing.id === key);
  if (loose) {
    loose.health = 0;
    return true;
  }
  for (const explorer of explorersOf(world)) {
    const pocket = explorer.suit.pockets.findIndex((thing) => thing?.id === key);
    if (pocket < 0 || boxGap(explorer, lock) >= KEY_REACH) continue;
    explorer.suit.pockets[pocket] = null;
    world.destroyed.push(key);
    return true;
  }
  return false;
}

export function updateLock(world: ExileWorld, lock: Thing): void {
  if (!isOn(world, lock.id) && takeKey(world, lock, specOf(world, lock, 'lock').key))
    signal(world, lock, true);
}

export function updateBrazier(world: ExileWorld, brazier: Thing): void {
  signal(world, brazier, brazier.burning > 0);
}
