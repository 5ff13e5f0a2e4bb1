import type { Point } from '../../../core/maths.ts';
import type { ThingSpec } from '../content.ts';
import { halfDiagonalOf } from '../physics/shape.ts';
import { placeOfSerial } from '../physics/space.ts';
import type { ExileWorld } from '../world.ts';
import { KINDS, type ThingType } from './kinds.ts';
import type { Thing } from './thing.ts';

/** A loose thing that is placed a little into a floor or a wall is moved out by up to this much. */
export const NUDGE = 1.5;
const NEVER = -Infinity;

/** Written out field by field, so that every thing has the same layout for the JavaScript engine. */
export function createThing(serial: number, id: string, type: ThingType, at: Point, armour?: number): Thing {
  const kind = KINDS[type];
  return {
    serial,
    x: at.x,
    y: at.y,
    halfWidth: kind.width / 2,
    halfHeight: kind.height / 2,
    halfDiagonal: halfDiagonalOf(kind.width / 2, kind.height / 2, kind.cut),
    vx: 0,
    vy: 0,
    ax: 0,
    ay: 0,
    dx: 0,
    dy: 0,
    inverseMass: 1 / kind.mass,
    friction: kind.friction,
    bounce: kind.bounce,
    isSolid: kind.stopsBodies,
    isSmall: kind.isSmall,
    isSieve: kind.isSieve,
    ignores: 0,
    load: 0,
    isGrounded: false,
    impulses: [],
    id,
    type,
    health: kind.health,
    fullHealth: kind.health,
    armour: armour ?? kind.armour,
    age: 0,
    hurtAt: NEVER,
    shotAt: NEVER,
    touchedAt: NEVER,
    jumpedAt: NEVER,
    shotBeforeAt: NEVER,
    burning: 0,
    frozen: 0,
    wetness: 0,
    travel: 0,
    shot: null,
    joint: null,
    mind: null,
  };
}

/** A thing that is never admitted to a world. */
export function createGhost(at: Point = { x: 0, y: 0 }): Thing {
  return createThing(0, '', 'shot', at);
}

export function resize(thing: Thing, width: number, height: number): void {
  const cut = Math.min(KINDS[thing.type].cut, width / 2, height / 2);
  thing.halfWidth = width / 2;
  thing.halfHeight = height / 2;
  thing.halfDiagonal = halfDiagonalOf(width / 2, height / 2, cut);
}

export function sizeOf(spec: ThingSpec): Point {
  const { width, height } = KINDS[spec.type];
  if ('size' in spec) return spec.size;
  if ('flat' in spec) return spec.flat ? { x: spec.length, y: width } : { x: width, y: spec.length };
  return { x: width, y: height };
}

/** Brings a thing into the waking world, keeping `world.things` in order of serial. */
export function admit(world: ExileWorld, thing: Thing): void {
  world.things.splice(placeOfSerial(world.things, thing.serial), 0, thing);
  world.scratch.awake.set(thing.serial, thing);
}

export function withdraw(world: ExileWorld, thing: Thing): void {
  world.things.splice(world.things.indexOf(thing), 1);
  world.scratch.awake.delete(thing.serial);
}

/** Makes a thing that the level did not place. */
export function spawn(world: ExileWorld, type: ThingType, at: Point): Thing {
  const serial = world.nextSerial++;
  const thing = createThing(serial, `${type}#${serial}`, type, at);
  admit(world, thing);
  return thing;
}

/** Moves a thing at a stroke, which a view must not draw as flight. */
export function jump(world: ExileWorld, thing: Thing, to: Point): void {
  thing.x = to.x;
  thing.y = to.y;
  thing.jumpedAt = world.tick;
  thing.impulses.length = 0;
  world.scratch.space.add(thing);
}
