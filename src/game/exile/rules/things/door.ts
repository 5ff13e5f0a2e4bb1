import { approach } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { SpecOf } from '../content.ts';
import { isOn } from '../wiring.ts';
import { announce, specOf, type ExileWorld } from '../world.ts';
import { KINDS } from './kinds.ts';
import { resize } from './spawn.ts';
import { isLoose, type Thing } from './thing.ts';

/** Tiles/s. */
const DOOR_SPEED = 5;
/** What is left of an open door, tucked into its housing. */
const STUB = 0.1;
/** A closing door stops this far short of a thing. */
const CLEARANCE = 0.01;

/** A door slides up, or to the left, into its housing. */
export function setOpening(door: Thing, spec: SpecOf<'door'>, travel: number): void {
  const showing = Math.max(STUB, spec.length * (1 - travel));
  const shift = (showing - spec.length) / 2;
  door.travel = travel;
  door.isSolid = travel < 1;
  door.x = spec.x + (spec.flat ? shift : 0);
  door.y = spec.y + (spec.flat ? 0 : shift);
  if (spec.flat) resize(door, showing, KINDS.door.width);
  else resize(door, KINDS.door.width, showing);
}

function isWedged(world: ExileWorld, door: Thing): boolean {
  const { space } = world.scratch;
  const overlaps = (thing: Thing): boolean =>
    isLoose(thing) && space.gaps.between(thing, door).findWidest().widest < 0;
  return space.near(door, CLEARANCE).some(overlaps);
}

/** A closing door never pushes: it waits for whatever is in its way, which is how one is wedged. */
export function workDoor(world: ExileWorld, door: Thing): void {
  const goal = isOn(world, door.id) ? 1 : 0;
  const before = door.travel;
  if (before === goal) return;
  const spec = specOf(world, door, 'door');
  setOpening(door, spec, approach(before, goal, (DOOR_SPEED / spec.length) * TICK));
  if (goal === 0 && isWedged(world, door)) setOpening(door, spec, before);
  else if (before === 1 - goal) announce(world, 'door', spec);
}
