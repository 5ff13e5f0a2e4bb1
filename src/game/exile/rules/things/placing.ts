/** Putting the level's things into the world: at the start, and again for those that come back. */
import { distance } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import type { ThingSpec } from '../content.ts';
import { SPECIES } from '../life/species.ts';
import { createMind } from '../minds/mind.ts';
import { onlyRock, type Space } from '../physics/space.ts';
import { load } from '../weapons/firing.ts';
import { setSignal } from '../wiring.ts';
import { announce, type ExileWorld } from '../world.ts';
import { setOpening } from './door.ts';
import { scorch } from './fire.ts';
import { linksOf } from './joints.ts';
import { admit, createThing, NUDGE, resize, sizeOf } from './spawn.ts';
import type { Thing } from './thing.ts';

export const RETURNS_AFTER: number = toTicks(8);
/** Neighbours in a stack overlap by less than this, and are not in the way. */
const SNUG = 0.05;

function place(serial: number, spec: ThingSpec, space: Space<Thing>): Thing {
  const thing = createThing(serial, spec.id, spec.type, spec, spec.armour ?? undefined);
  const size = sizeOf(spec);
  resize(thing, size.x, size.y);
  thing.health = thing.fullHealth *= spec.toughness;
  if (spec.type === 'door') setOpening(thing, spec, spec.open ? 1 : 0);
  if (spec.type === 'plank') Object.assign(thing, { inverseMass: 1 / spec.kg });
  if (spec.type === 'turret') thing.mind = createMind(spec, 0);
  if ('roams' in spec) thing.mind = createMind(spec.home ?? spec, spec.roams ?? SPECIES[spec.type].roams);
  if (spec.type === 'tuppence') thing.isSolid = false;
  if (spec.type === 'shot') load(thing, spec.ammo, 0, null, spec.velocity);
  if (thing.inverseMass === 0) return thing;
  thing.vx = spec.velocity.x;
  thing.vy = spec.velocity.y;
  return Object.assign(thing, space.findRoom(thing, spec, NUDGE, onlyRock));
}

/** Puts things where the level has them, joined to each other as it says. */
export function bringIn(world: ExileWorld, specs: readonly ThingSpec[]): void {
  const things = new Map(
    specs.map((spec) => [spec.id, place(world.nextSerial++, spec, world.scratch.space)]),
  );
  for (const spec of specs) {
    const thing = things.get(spec.id);
    if (!thing) continue;
    admit(world, thing);
    if (spec.burning) scorch(world, thing);
    const to = 'holds' in spec ? things.get(spec.holds) : undefined;
    if (!to || !('holds' in spec)) continue;
    const from = 'from' in spec && spec.from !== null ? things.get(spec.from) : undefined;
    thing.joint = {
      from: from?.serial ?? 0,
      to: to.serial,
      links: linksOf(spec, distance(from ?? thing, to)),
    };
  }
}

/** A thing waits until its place is free. */
export function returnThings(world: ExileWorld): void {
  const { space } = world.scratch;
  for (const id of world.returning.keys()) {
    const spec = world.content.things.get(id);
    if (!spec || world.tick < (world.returning.get(id) ?? 0)) continue;
    const thing = place(world.nextSerial, spec, space);
    if (space.near(thing, -SNUG).some((other) => other.isSolid)) continue;
    world.nextSerial++;
    world.returning.delete(id);
    world.destroyed.splice(world.destroyed.indexOf(id), 1);
    admit(world, thing);
    if (spec.burning) scorch(world, thing);
    if (thing.mind) setSignal(world, id, false);
    announce(world, 'arrive', thing, thing.type);
  }
}
