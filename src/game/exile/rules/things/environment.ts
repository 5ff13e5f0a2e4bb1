/** Gravity, drag, buoyancy and wind for loose things. */

import { lerp, magnitude, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { loadOf } from '../explorer/carrying.ts';
import { isRecoiling } from '../explorer/throwing.ts';
import { kindOf } from '../kinds/kinds.ts';
import { hasHabit } from '../life/creature.ts';
import { mountOf } from '../life/riding.ts';
import { currentAt, isUnderFall, updateWetness, WATER_DRAG } from '../water.ts';
import { isOn } from '../wiring.ts';
import { isCarried, specOf, type ExileWorld } from '../world.ts';
import { douse } from './fire.ts';
import { countParts, dragPart, placePart } from './parts.ts';
import { isAdrift, isExplorer, turns, type Explorer, type Thing, type With } from './thing.ts';

/** The force of a 1 tile/s wind, per tile of a thing's width plus height. */
const WIND_FORCE = 90;
/** The fraction of a current's force that fins remove. */
const FINS = 0.85;
/** Tiles/s. */
const MIN_SPLASH_SPEED = 1.5;
const FROZEN_FRICTION = 0.02;
/** An upright ball only seems to roll, on very little friction. One that turns needs grip. */
const ROLLING_FRICTION = 0.8;
/** Per second. */
const SPIN_DRAG = 0.08;
/** In tiles. A narrower body whose middle is dry is taken to be dry all over. */
const WIDE = 0.6;

function updateSubmersion(world: ExileWorld, thing: Thing): void {
  const wasWet = thing.wetness > 0;
  updateWetness(world, thing);
  // A wide body that turns is measured again in parts, and may stay wet at one end.
  if (
    wasWet === thing.wetness > 0 ||
    (wasWet && thing.turn) ||
    thing.age === 0 ||
    Math.abs(thing.vy) <= MIN_SPLASH_SPEED
  )
    return;
  const surface = { x: thing.x, y: Math.round(thing.y + thing.halfHeight) };
  announce(world, surface, { type: 'splash', speed: magnitude(thing.vx, thing.vy) });
}

/**
 * Air drag on an explorer uses the centre-of-mass velocity of explorer and load, and is off during a throw's recoil,
 * so that swinging a load creates no momentum. Returns whether this replaces the normal drag.
 */
function dragWithLoad(world: ExileWorld, explorer: Explorer, drag: number): boolean {
  const load = loadOf(world, explorer);
  if (!load) return isRecoiling(world, explorer);
  const loadFraction = explorer.body.inverseMass / (explorer.body.inverseMass + load.body.inverseMass);
  const lost = (drag * TICK) / (1 + drag * TICK);
  explorer.vx -= lerp(explorer.vx, load.vx, loadFraction) * lost;
  explorer.vy -= lerp(explorer.vy, load.vy, loadFraction) * lost;
  return true;
}

export function applyEnvironment(world: ExileWorld, thing: Thing): void {
  if (!thing.body && !thing.joint) return;
  updateSubmersion(world, thing);
  if (world.content.flows && thing.burning > 0 && isUnderFall(world, thing)) douse(world, thing);
  if (!isAdrift(thing)) return;
  if (turns(thing)) return applyToTurning(world, thing);
  const kind = kindOf(thing);
  const airDrag = isExplorer(thing) && dragWithLoad(world, thing, kind.drag) ? 0 : kind.drag;
  const slowing = 1 + (airDrag + WATER_DRAG * thing.wetness) * TICK;
  thing.vx /= slowing;
  thing.vy /= slowing;
  thing.body.ax = 0;
  thing.body.ay = world.content.gravity * (1 - thing.wetness / kind.density);
  thing.body.friction = thing.frozen > 0 ? FROZEN_FRICTION : kind.friction;
  if (!world.content.flows) return;
  const { move: current } = world.scratch;
  const drag =
    (currentAt(world, thing, current) * (thing.suit?.parts.includes('fins') ? 1 - FINS : 1) * TICK) / slowing;
  thing.vx += current.x * drag;
  // Still water's drag is already in `slowing`. A waterfall's is not.
  if (current.y > 0) thing.vy += ((current.y - thing.vy) * drag) / (1 + drag);
}

/** Water acts on each part of a turning body, so a raft heels and a paddle wheel turns. */
function applyToTurning(world: ExileWorld, thing: With<'body' | 'turn'>): void {
  const { body, turn } = thing;
  const { gravity, flows } = world.content;
  const { part, move: current } = world.scratch;
  const kind = kindOf(thing);
  thing.vx /= 1 + kind.drag * TICK;
  thing.vy /= 1 + kind.drag * TICK;
  turn.spin /= 1 + SPIN_DRAG * TICK;
  turn.spinUp = body.ax = 0;
  body.ay = gravity;
  body.friction = thing.frozen > 0 ? FROZEN_FRICTION : turn.isRound ? ROLLING_FRICTION : kind.friction;
  if (thing.wetness === 0 && !flows && thing.halfWidth < WIDE) return;
  const parts = countParts(turn);
  thing.wetness = 0;
  for (let index = 0; index < parts; index++) {
    placePart(thing, index, part);
    updateWetness(world, part);
    const lift = (gravity * part.wetness) / kind.density / parts;
    thing.wetness += part.wetness / parts;
    body.ay -= lift;
    turn.spinUp -= (lift * (part.x - thing.x) * turn.inverseInertia) / body.inverseMass;
    current.x = current.y = 0;
    const rate = (flows ? currentAt(world, part, current) : WATER_DRAG * part.wetness) * TICK;
    if (rate > 0) dragPart(thing, part, current, rate / (1 + rate) / parts);
  }
}

function isInWind(wind: Thing, { x, y }: Thing): boolean {
  return Math.abs(x - wind.x) < wind.halfWidth && Math.abs(y - wind.y) < wind.halfHeight;
}

function blowOnTurning(
  { scratch: { part } }: ExileWorld,
  wind: Thing,
  blows: Point,
  thing: With<'body' | 'turn'>,
): void {
  const rate = WIND_FORCE * 2 * (thing.turn.halfX + thing.turn.halfY) * thing.body.inverseMass * TICK;
  const parts = countParts(thing.turn);
  for (let index = 0; index < parts; index++) {
    placePart(thing, index, part);
    if (isInWind(wind, part)) dragPart(thing, part, blows, rate / (1 + rate) / parts);
  }
}

/** A wind drags the things inside it towards its own velocity. Under water it is a current. */
export function blow(world: ExileWorld, wind: Thing): void {
  if (!isOn(world, wind.id)) return;
  const { blows } = specOf(world, wind, 'wind');
  const { items, count } = world.scratch.space.query(wind, 0, world.scratch.nearby);
  for (let index = 0; index < count; index++) {
    const thing = items[index];
    // Wind does not push a carried load, so a load works as ballast. It pushes a mount, and not the rider.
    if (!isAdrift(thing) || (isCarried(world, thing) && !hasHabit(thing, 'mount'))) continue;
    if (isExplorer(thing) && mountOf(world, thing)) continue;
    if (turns(thing)) blowOnTurning(world, wind, blows, thing);
    if (thing.turn || !isInWind(wind, thing)) continue;
    const { suit } = thing;
    const force =
      WIND_FORCE * (suit?.parts.includes('fins') ? 1 - FINS * thing.wetness : 1) * (suit?.tuning.wind ?? 1);
    const rate = force * 2 * (thing.halfWidth + thing.halfHeight) * thing.body.inverseMass * TICK;
    const fraction = rate / (1 + rate);
    thing.vx += (blows.x - thing.vx) * fraction;
    thing.vy += (blows.y - thing.vy) * fraction;
  }
}
