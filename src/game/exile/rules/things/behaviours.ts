/** Maps each kind's behaviour name to its hooks, and runs them. */

import { removeWhere } from '../../../core/lists.ts';
import { addBoss } from '../bosses/boss.ts';
import { runBoss } from '../bosses/fighting.ts';
import { dropLimb } from '../bosses/limbs.ts';
import { announce } from '../events.ts';
import { salvage } from '../explorer/mending.ts';
import { updateRack } from '../explorer/offers.ts';
import { addSuit } from '../explorer/suit.ts';
import { updateDam } from '../flow/dams.ts';
import { runDrain, runSpout } from '../flow/plumbing.ts';
import { kindOf, KINDS } from '../kinds/kinds.ts';
import { addCompanion, holdPost } from '../life/companion.ts';
import { addCreature } from '../life/creature.ts';
import { live } from '../life/living.ts';
import { respawnDelayOf } from '../life/nests.ts';
import { addTurret, aimTurret } from '../minds/turret.ts';
import { addPlacedShot } from '../weapons/firing.ts';
import { jam, setSignal } from '../wiring.ts';
import type { ExileWorld } from '../world.ts';
import { addLever, addPlate, updateBrazier, updateLock, updatePlate, updateSwitch } from './controls.ts';
import { updateFlag } from './courses.ts';
import { explode } from './damage.ts';
import { ageDebris, shatter } from './debris.ts';
import { addDoor, updateDoor } from './door.ts';
import { runDripstone } from './dripstones.ts';
import { applyEnvironment, blow } from './environment.ts';
import { burn, updateFurnace } from './fire.ts';
import { driveHinge, readHinge } from './hinges.ts';
import { updateJoint, updateSlider, updateTether } from './joints.ts';
import {
  updateCrew,
  updateExit,
  updateFind,
  updateLog,
  updateTransporter,
  updateWaypoint,
} from './places.ts';
import type { Thing } from './thing.ts';

/** A hook may declare that its thing has the components which `create` adds. */
interface Behaviour {
  create?(world: ExileWorld, thing: Thing): void;
  /** Runs before the physics step, to apply forces or move. */
  before?(world: ExileWorld, thing: Thing): void;
  /** Runs after the physics step, to respond to contacts, hits and triggers. */
  after?(world: ExileWorld, thing: Thing): void;
  destroyed?(world: ExileWorld, thing: Thing): void;
}

function jamOpen(world: ExileWorld, control: Thing): void {
  jam(world, control.id);
}

function countKill(world: ExileWorld, thing: Thing): void {
  if (kindOf(thing).side === 'blockade') {
    world.counts.kills++;
    salvage(world, thing);
  }
  setSignal(world, thing.id, true);
}

export type BehaviourName =
  | 'explorer'
  | 'shot'
  | 'door'
  | 'wind'
  | 'joint'
  | 'slider'
  | 'hinge'
  | 'debris'
  | 'relay'
  | 'spout'
  | 'drain'
  | 'tether'
  | 'turret'
  | 'creature'
  | 'target'
  | 'companion'
  | 'furnace'
  | 'crew'
  | 'log'
  | 'switch'
  | 'plate'
  | 'lock'
  | 'brazier'
  | 'transporter'
  | 'exit'
  | 'waypoint'
  | 'flag'
  | 'boss'
  | 'limb'
  | 'dripstone'
  | 'rack'
  | 'find';

const BEHAVIOURS: Record<BehaviourName, Behaviour> = {
  explorer: { create: addSuit },
  shot: { create: addPlacedShot },
  door: { create: addDoor, before: updateDoor },
  wind: { before: blow },
  joint: { before: updateJoint },
  slider: { before: updateSlider },
  hinge: { before: driveHinge, after: readHinge, destroyed: jamOpen },
  debris: { after: ageDebris },
  relay: { destroyed: jamOpen },
  spout: { before: runSpout },
  drain: { before: runDrain },
  tether: { before: updateTether },
  turret: { create: addTurret, before: aimTurret, destroyed: countKill },
  creature: { create: addCreature, before: live, destroyed: countKill },
  target: { destroyed: countKill },
  companion: { create: addCompanion, before: holdPost },
  furnace: { after: updateFurnace },
  crew: { after: updateCrew },
  log: { after: updateLog },
  switch: { create: addLever, after: updateSwitch, destroyed: jamOpen },
  plate: { create: addPlate, after: updatePlate, destroyed: jamOpen },
  lock: { after: updateLock, destroyed: jamOpen },
  brazier: { after: updateBrazier, destroyed: jamOpen },
  transporter: { after: updateTransporter },
  exit: { after: updateExit },
  waypoint: { after: updateWaypoint },
  flag: { after: updateFlag },
  boss: { create: addBoss, before: runBoss },
  limb: { destroyed: dropLimb },
  dripstone: { before: runDripstone },
  rack: { after: updateRack },
  find: { after: updateFind },
};

const NO_HOOKS: Behaviour = { create: undefined, before: undefined, after: undefined, destroyed: undefined };

/** Every entry has every key, which keeps the calls below monomorphic. */
const BY_TYPE = new Map(
  Object.entries(KINDS).map(([type, { behaviour }]) => [
    type,
    { ...NO_HOOKS, ...(behaviour && BEHAVIOURS[behaviour]) },
  ]),
);

export function behaviourOf({ type }: Thing): Behaviour {
  return BY_TYPE.get(type) ?? NO_HOOKS;
}

export function applyForces(world: ExileWorld): void {
  for (const thing of world.things) applyEnvironment(world, thing);
  for (const thing of world.things) behaviourOf(thing).before?.(world, thing);
}

export function respondToMotion(world: ExileWorld): void {
  for (const thing of world.things) {
    behaviourOf(thing).after?.(world, thing);
    burn(world, thing);
    thing.age++;
  }
}

function isDestroyed(thing: Thing): boolean {
  return thing.health <= 0 && !thing.suit;
}

/** Anything destroyed by a blast here explodes in the next tick, so a row of barrels explodes in sequence. */
export function removeDestroyed(world: ExileWorld): void {
  if (!world.things.some(isDestroyed)) return;
  const destroyed = world.things.filter(isDestroyed);
  removeWhere(world.things, isDestroyed);
  for (const thing of destroyed) {
    const { blast, material } = kindOf(thing);
    const spec = world.content.things.get(thing.id);
    world.scratch.awake.delete(thing.serial);
    updateDam(world, thing);
    if (spec) world.destroyed.push(thing.id);
    if (spec?.returns) world.returning.set(thing.id, world.tick + respawnDelayOf(spec));
    // A key in its lock, or a rope that lost its load, is consumed rather than broken, so emits no event.
    if (material !== 'none' && thing.hurtAt >= world.tick - 1) {
      announce(world, thing, { type: 'destroyed', material, size: thing.halfWidth + thing.halfHeight });
      shatter(world, thing);
    }
    behaviourOf(thing).destroyed?.(world, thing);
    // An explosive that is eaten explodes too.
    if (blast) explode(world, thing, blast);
  }
}
