import { removeWhere } from '../../../core/lists.ts';
import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { DEGREE } from '../../../core/trig.ts';
import type { ThingSpec } from '../content.ts';
import { updateDam } from '../flow/dams.ts';
import type { Kind } from '../kinds/kind.ts';
import { kindOf, KINDS, type ThingType } from '../kinds/kinds.ts';
import { halfDiagonalOf } from '../physics/shape.ts';
import { indexOfSerial } from '../physics/space.ts';
import { createTurn, setAngle } from '../physics/turn.ts';
import type { ExileWorld } from '../world.ts';
import { isDynamic, isExplorer, type Thing, type ThingBody, type With } from './thing.ts';

/** In tiles. A loose thing that is placed a little inside a floor or a wall is moved out by up to this much. */
export const NUDGE = 1.5;
/** The transporter cooldown after a warp, which lets a thing move off the pad. */
const TRANSPORTER_DELAY = toTicks(1);

function createBody(kind: Kind): ThingBody {
  return {
    inverseMass: 1 / kind.mass,
    friction: kind.friction,
    restitution: kind.restitution,
    ax: 0,
    ay: 0,
    isSmall: kind.isSmall,
    isSieve: kind.isSieve,
    isDebris: kind.traits.includes('debris'),
    ignores: 0,
    load: 0,
    isGrounded: false,
    impulses: [],
    heldAt: -Infinity,
    handledAt: -Infinity,
    transportableAt: 0,
  };
}

/** Every thing is made here, so all have one hidden class. Its behaviour adds every component except the body. */
export function createThing(serial: number, id: string, type: ThingType, at: Point): Thing {
  const kind = KINDS[type];
  return {
    serial,
    id,
    type,
    x: at.x,
    y: at.y,
    vx: 0,
    vy: 0,
    halfWidth: kind.width / 2,
    halfHeight: kind.height / 2,
    halfDiagonal: halfDiagonalOf(kind.width / 2, kind.height / 2, kind.cut),
    turn: null,
    isSolid: kind.stopsBodies,
    age: 0,
    health: kind.health,
    fullHealth: kind.health,
    armour: kind.armour,
    burning: 0,
    frozen: 0,
    wetness: 0,
    hurtAt: -Infinity,
    warpedAt: -Infinity,
    body: kind.stopsBodies || kind.mass < Infinity ? createBody(kind) : null,
    suit: null,
    shot: null,
    joint: null,
    mind: null,
    creature: null,
    companion: null,
    door: null,
    plate: null,
    lever: null,
    boss: null,
    scrap: null,
  };
}

/** A thing for queries and predictions, which is never added to a world. */
export function createProbe(at: Point = { x: 0, y: 0 }): With<'body'> {
  // A shot has a mass, and so a body.
  return createThing(0, '', 'shot', at) as With<'body'>;
}

export function resize(thing: Thing, width: number, height: number): void {
  const kind = kindOf(thing);
  const cut = Math.min(kind.cut * (kind.isRound ? width / kind.width : 1), width / 2, height / 2);
  thing.halfWidth = width / 2;
  thing.halfHeight = height / 2;
  thing.halfDiagonal = halfDiagonalOf(width / 2, height / 2, cut);
}

/** Its size and mass must be final. Angles are radians. */
export function startTurning(thing: With<'body'>, angle: number, spin: number): void {
  const turn = Object.assign(createTurn(thing, kindOf(thing).isRound), { spin });
  setAngle(Object.assign(thing, { turn }), angle);
}

/** A thing with the size, mass and pose that its level gives it. */
export function createFromSpec(serial: number, spec: ThingSpec): Thing {
  const thing = createThing(serial, spec.id, spec.type, spec);
  const size = sizeOf(spec);
  resize(thing, size.x, size.y);
  if (!isDynamic(thing)) return thing;
  if ('kg' in spec) thing.body.inverseMass = 1 / spec.kg;
  if (spec.turning) startTurning(thing, spec.turning.angle * DEGREE, spec.turning.spin * DEGREE);
  return thing;
}

export function sizeOf(spec: ThingSpec): Point {
  const { width, height } = kindOf(spec);
  if ('size' in spec) return spec.size;
  if ('width' in spec) return { x: spec.width, y: height };
  if ('diameter' in spec) return { x: spec.diameter, y: spec.diameter };
  if ('flat' in spec) return spec.flat ? { x: spec.length, y: width } : { x: width, y: spec.length };
  return { x: width, y: height };
}

export function indexThing({ scratch }: ExileWorld, thing: Thing): void {
  scratch.awake.set(thing.serial, thing);
  if (isExplorer(thing)) scratch.explorers.push(thing);
}

/** Adds a thing to those that are awake. */
export function addThing(world: ExileWorld, thing: Thing): void {
  world.things.splice(indexOfSerial(world.things, thing.serial), 0, thing);
  indexThing(world, thing);
  updateDam(world, thing);
}

export function removeThing(world: ExileWorld, thing: Thing): void {
  world.things.splice(world.things.indexOf(thing), 1);
  world.scratch.awake.delete(thing.serial);
  if (thing.suit) removeWhere(world.scratch.explorers, (explorer) => explorer === thing);
  updateDam(world, thing);
}

/** Adds a thing that the level did not place. */
export function spawn(world: ExileWorld, type: ThingType, at: Point): Thing {
  const serial = world.nextSerial++;
  const thing = createThing(serial, `${type}#${serial}`, type, at);
  addThing(world, thing);
  return thing;
}

/** Moves a thing instantly. A view must not interpolate that. */
export function warp(world: ExileWorld, thing: With<'body'>, to: Point): void {
  thing.x = to.x;
  thing.y = to.y;
  thing.warpedAt = world.tick;
  thing.body.transportableAt = thing.age + TRANSPORTER_DELAY;
  thing.body.impulses.length = 0;
  world.scratch.space.noteMoved(thing);
}
