import { removeWhere } from '../../../core/lists.ts';
import { keepPost } from '../life/companion.ts';
import { live } from '../life/living.ts';
import { aimTurret } from '../minds/turret.ts';
import { jam, setSignal } from '../wiring.ts';
import { announce, type ExileWorld } from '../world.ts';
import { workBrazier, workLock, workPlate, workSwitch } from './controls.ts';
import { explode } from './damage.ts';
import { workDoor } from './door.ts';
import { burn, workFurnace } from './fire.ts';
import { workJoint } from './joints.ts';
import type { BehaviourName } from './kind.ts';
import { watchCrew, watchExit, watchFind, watchLog, watchWaypoint, workTransporter } from './places.ts';
import { RETURNS_AFTER } from './placing.ts';
import { blow, feelSurroundings } from './surroundings.ts';
import { kindOf, type Thing } from './thing.ts';

type Act = (world: ExileWorld, thing: Thing) => void;

interface Behaviour {
  /** Before the tick's motion: to push, pull or make way. */
  readonly before?: Act;
  /** After it: to answer what has touched, struck or reached the thing. */
  readonly after?: Act;
  readonly destroyed?: Act;
}

const leaveOpen: Act = (world, control) => jam(world, control.id);

function countKill(world: ExileWorld, foe: Thing): void {
  if (kindOf(foe).side === 'blockade') world.counts.kills++;
  setSignal(world, foe.id, true);
}

const BEHAVIOURS: Record<BehaviourName, Behaviour> = {
  door: { before: workDoor },
  wind: { before: blow },
  joint: { before: workJoint },
  turret: { before: aimTurret, destroyed: countKill },
  life: { before: live, destroyed: countKill },
  target: { destroyed: countKill },
  companion: { before: keepPost },
  furnace: { after: workFurnace },
  crew: { after: watchCrew },
  log: { after: watchLog },
  switch: { after: workSwitch, destroyed: leaveOpen },
  plate: { after: workPlate, destroyed: leaveOpen },
  lock: { after: workLock, destroyed: leaveOpen },
  brazier: { after: workBrazier, destroyed: leaveOpen },
  transporter: { after: workTransporter },
  exit: { after: watchExit },
  waypoint: { after: watchWaypoint },
  find: { after: watchFind },
};

function behave(world: ExileWorld, thing: Thing, when: keyof Behaviour): void {
  const { behaviour } = kindOf(thing);
  if (behaviour !== null) BEHAVIOURS[behaviour][when]?.(world, thing);
}

export function applyForces(world: ExileWorld): void {
  for (const thing of world.things) feelSurroundings(world, thing);
  for (const thing of world.things) behave(world, thing, 'before');
}

export function respondToMotion(world: ExileWorld): void {
  for (const thing of world.things) {
    behave(world, thing, 'after');
    burn(world, thing);
    thing.age++;
  }
}

function isDestroyed(thing: Thing): boolean {
  return thing.health <= 0 && thing.type !== 'player';
}

/** What a blast destroys here goes off in the next tick, so a chain of barrels runs like a fuse. */
export function removeDestroyed(world: ExileWorld): void {
  if (!world.things.some(isDestroyed)) return;
  const destroyed = world.things.filter(isDestroyed);
  removeWhere(world.things, isDestroyed);
  for (const thing of destroyed) {
    const { blast, material } = kindOf(thing);
    world.scratch.awake.delete(thing.serial);
    if (world.content.things.has(thing.id)) world.destroyed.push(thing.id);
    if (world.content.things.get(thing.id)?.returns)
      world.returning.set(thing.id, world.tick + RETURNS_AFTER);
    // A key in its lock, or a rope whose load has gone, is used up rather than broken.
    const wasBroken = material !== 'none' && thing.hurtAt >= world.tick - 1;
    if (wasBroken) announce(world, 'destroyed', thing, material, thing.halfWidth + thing.halfHeight);
    behave(world, thing, 'destroyed');
    // What is swallowed goes off too, which is one way to deal with a snapjaw.
    if (blast) explode(world, thing, blast);
  }
}
