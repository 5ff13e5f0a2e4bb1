/** Spawns the level's things: at the start, and when they respawn. */

import { toTicks } from '../../../core/time.ts';
import type { ThingSpec } from '../content.ts';
import { announceBy } from '../events.ts';
import { hasTrait } from '../kinds/kinds.ts';
import { birthplaceOf, doorstepOf, isWild, nestIdsOf } from '../life/nests.ts';
import { onlyRock } from '../physics/space.ts';
import { setSignal } from '../wiring.ts';
import type { ExileWorld } from '../world.ts';
import { behaviourOf } from './behaviours.ts';
import { ignite } from './fire.ts';
import { createJoint, type JointSpec } from './joints.ts';
import { addThing, createFromSpec, NUDGE } from './spawn.ts';
import { isDynamic, type Thing } from './thing.ts';

/** In tiles. Neighbours in a stack overlap by less than this, and do not block a respawn. */
const STACK_OVERLAP = 0.05;
/** How often a wild creature that is due looks for a place to be born. */
const BIRTHS_EVERY = toTicks(0.5);

function build(world: ExileWorld, serial: number, spec: ThingSpec): Thing {
  const thing = createFromSpec(serial, spec);
  thing.health = thing.fullHealth *= spec.toughness;
  thing.armour = spec.armour ?? thing.armour;
  behaviourOf(thing).create?.(world, thing);
  if (!isDynamic(thing)) return thing;
  thing.vx = spec.velocity.x;
  thing.vy = spec.velocity.y;
  if (thing.creature && !thing.isSolid) return thing;
  return Object.assign(thing, world.scratch.space.findFreeSpot(thing, spec, NUDGE, onlyRock));
}

/** A wild creature is replaced only out of sight, and by one of the young if it has a nest. */
function buildSuccessor(world: ExileWorld, spec: ThingSpec): Thing | undefined {
  if (!isWild(spec)) return build(world, world.nextSerial, spec);
  const place = world.tick % BIRTHS_EVERY === 0 ? birthplaceOf(world, spec) : undefined;
  const thing = place && build(world, world.nextSerial, spec);
  if (!place || !thing?.creature || nestIdsOf(spec).length === 0) return thing;
  const { x, y } = doorstepOf(world, thing, place);
  thing.creature.isYoung = true;
  return Object.assign(thing, { x, y });
}

function tie(
  world: ExileWorld,
  thing: Thing,
  spec: JointSpec,
  find: (id: string) => Thing | undefined,
): void {
  const to = find(spec.holds);
  if (to)
    thing.joint = createJoint(
      world.content,
      spec,
      'from' in spec && spec.from !== null ? find(spec.from) : undefined,
      to,
    );
}

/** Spawns things at their level positions, and creates the joints between them. */
export function placeThings(world: ExileWorld, specs: readonly ThingSpec[]): void {
  const things = specs.map((spec) => build(world, world.nextSerial++, spec));
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  specs.forEach((spec, index) => {
    const thing = things[index];
    addThing(world, thing);
    if (spec.burning) ignite(world, thing);
    if ('holds' in spec) tie(world, thing, spec, (end) => byId.get(end));
  });
}

/** Respawns the destroyed things that are due. Each waits until its spawn point is free. */
export function respawnThings(world: ExileWorld): void {
  for (const id of world.returning.keys()) {
    const spec = world.content.things.get(id);
    if (!spec || world.tick < (world.returning.get(id) ?? 0)) continue;
    const thing = buildSuccessor(world, spec);
    if (!thing || world.scratch.space.near(thing, -STACK_OVERLAP).some((other) => other.isSolid)) continue;
    world.nextSerial++;
    world.returning.delete(id);
    world.destroyed.splice(world.destroyed.indexOf(id), 1);
    addThing(world, thing);
    if ('holds' in spec) tie(world, thing, spec, (end) => world.things.find((other) => other.id === end));
    if (spec.burning) ignite(world, thing);
    if (thing.mind) setSignal(world, id, false);
    // Fruit grows back, and wildlife is born. Anything else is delivered.
    if (!isWild(spec) && !hasTrait(spec, 'returns')) announceBy(world, thing, { type: 'arrive' });
  }
}
