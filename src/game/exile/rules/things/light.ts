import { distance, type Point } from '../../../core/maths.ts';
import { hasTrait, kindOf } from '../kinds/kinds.ts';
import { isOn } from '../wiring.ts';
import type { ReadonlyWorld } from '../world.ts';
import { isOpaque, type ReadonlyThing } from './thing.ts';

/** In tiles. */
const GLOW_OF_FIRE = 5.5;
export const GLOW_OF_SUIT = 4.5;
/** The suit's lamp also throws a beam along the aim, as far as the cave says: at most, and the cosine of its half angle. */
export const BEAM = { maxRange: 9, cosine: 0.92 };

/** How far a thing's light reaches, for the creatures that respond to light. */
export function glowOf(world: ReadonlyWorld, thing: ReadonlyThing): number {
  if (thing.burning > 0) return GLOW_OF_FIRE;
  if (thing.suit) return thing.suit.parts.includes('lamp') ? GLOW_OF_SUIT : 0;
  const { glow } = kindOf(thing);
  return glow > 0 && (hasTrait(thing, 'wired') ? isOn(world, thing.id) : thing.isSolid) ? glow : 0;
}

/** How far a thing's light reaches in the direction of a place. */
export function glowTowards(world: ReadonlyWorld, source: ReadonlyThing, place: Point): number {
  const { suit, x, y } = source;
  const isInBeam =
    suit?.parts.includes('lamp') &&
    (place.x - x) * suit.aim.x + (place.y - y) * suit.aim.y > BEAM.cosine * distance(source, place);
  return Math.max(isInBeam ? world.content.beam : 0, glowOf(world, source));
}

export function isLit(world: ReadonlyWorld, thing: ReadonlyThing): boolean {
  const { space } = world.scratch;
  const shines = (source: ReadonlyThing): boolean =>
    distance(source, thing) < glowTowards(world, source, thing) && space.isClear(source, thing, isOpaque);
  return glowOf(world, thing) > 0 || space.near(thing, BEAM.maxRange).some(shines);
}
