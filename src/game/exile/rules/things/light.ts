import { isOn } from '../wiring.ts';
import type { ExileWorld } from '../world.ts';
import { isOpaque, kindOf, rangeBetween, type Thing } from './thing.ts';

/** In tiles. */
const GLOW_OF_FIRE = 5.5;
const GLOW_OF_SUIT = 4.5;
const FURTHEST_GLOW = 6;

/** How far a thing's light reaches, for the creatures that care. */
export function glowOf(world: ExileWorld, thing: Thing): number {
  if (thing.burning > 0) return GLOW_OF_FIRE;
  if (thing.type === 'player') return world.explorer.suit.includes('lamp') ? GLOW_OF_SUIT : 0;
  if (thing.type === 'lamp') return isOn(world, thing.id) ? kindOf(thing).glow : 0;
  return thing.isSolid ? kindOf(thing).glow : 0;
}

export function isLit(world: ExileWorld, thing: Thing): boolean {
  const { space } = world.scratch;
  const shines = (source: Thing): boolean =>
    rangeBetween(source, thing) < glowOf(world, source) && space.isClearBetween(source, thing, isOpaque);
  return glowOf(world, thing) > 0 || space.near(thing, FURTHEST_GLOW).some(shines);
}
