import { approach } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { SpecOf } from '../content.ts';
import { announce } from '../events.ts';
import { updateDam } from '../flow/dams.ts';
import { kindOf } from '../kinds/kinds.ts';
import { isOn } from '../wiring.ts';
import { specOf, type ExileWorld } from '../world.ts';
import { resize } from './spawn.ts';
import { isLoose, type Thing, type With } from './thing.ts';

export interface Door {
  /** From 0, shut, to 1. */
  readonly opening: number;
}

/** Tiles/s. */
const DOOR_SPEED = 5;
/** In tiles: the visible length of an open door, and the margin in which a closing door looks for obstacles. */
const OPEN_LENGTH = 0.1;
const CLEARANCE = 0.01;

/** A door slides up, or to the left, into its housing. */
export function setOpening(thing: Thing, spec: SpecOf<'door'>, opening: number): void {
  const showing = Math.max(OPEN_LENGTH, spec.length * (1 - opening));
  const shift = (showing - spec.length) / 2;
  thing.door = { opening };
  thing.isSolid = opening < 1;
  thing.x = spec.x + (spec.flat ? shift : 0);
  thing.y = spec.y + (spec.flat ? 0 : shift);
  if (spec.flat) resize(thing, showing, kindOf(thing).width);
  else resize(thing, kindOf(thing).width, showing);
}

export function addDoor(world: ExileWorld, thing: Thing): void {
  const spec = specOf(world, thing, 'door');
  setOpening(thing, spec, spec.open ? 1 : 0);
}

function isWedged({ scratch: { space } }: ExileWorld, door: Thing): boolean {
  return space.near(door, CLEARANCE).some((thing) => isLoose(thing) && space.separation(thing, door) < 0);
}

/** A closing door never pushes. It waits for whatever is in its way, so it can be wedged open. */
export function updateDoor(world: ExileWorld, thing: With<'door'>): void {
  const goal = isOn(world, thing.id) ? 1 : 0;
  const before = thing.door.opening;
  if (before === goal) return;
  const spec = specOf(world, thing, 'door');
  setOpening(thing, spec, approach(before, goal, (DOOR_SPEED / spec.length) * TICK));
  if (goal === 0 && isWedged(world, thing)) setOpening(thing, spec, before);
  else if (before === 1 - goal) announce(world, spec, { type: 'door' });
  updateDam(world, thing);
}
