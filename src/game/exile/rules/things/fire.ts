/** Fire, frost, and what water does to them. */

import { TICK, toTicks } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { hasTrait, kindOf } from '../kinds/kinds.ts';
import { isOn } from '../wiring.ts';
import type { ExileWorld } from '../world.ts';
import { drainHealth, exposedTo } from './damage.ts';
import { tiesOf } from './joints.ts';
import type { Thing } from './thing.ts';

const BURN_TIME = toTicks(20);
const SUIT_BURN_TIME = toTicks(1);
const FREEZE_TIME = toTicks(7);
const SUIT_FREEZE_TIME = toTicks(1.5);
const MELT_DAMAGE = 8;
/** Per second in a furnace. A suit with no liner survives for a few tiles. */
const FURNACE_DAMAGE = 170;
const SPREAD_EVERY = toTicks(0.4);
/** In tiles: how far beyond its own box a fire reaches. */
const FIRE_REACH = 0.5;
/** The wetness that puts a fire out. */
const DOUSED_AT = 0.3;

function hasNoLiner({ suit }: Thing): boolean {
  return suit !== null && !suit.parts.includes('liner');
}

/** Applies contact with flame to a thing. */
export function ignite(world: ExileWorld, thing: Thing): void {
  const { material, blast } = kindOf(thing);
  const isHearth = hasTrait(thing, 'hearth');
  thing.frozen = 0;
  if (material === 'ice' || (material === 'flesh' && blast)) drainHealth(world, thing, MELT_DAMAGE, 'fire');
  const isFlammable = material === 'wood' || hasTrait(thing, 'flammable') || hasNoLiner(thing) || isHearth;
  if (!isFlammable || thing.burning > 0 || thing.wetness >= DOUSED_AT) return;
  if (isHearth) thing.burning = Infinity;
  else thing.burning = thing.suit ? SUIT_BURN_TIME : BURN_TIME;
  announce(world, thing, { type: 'ignite' });
}

export function douse(world: ExileWorld, thing: Thing): void {
  if (thing.burning > 0) announce(world, thing, { type: 'douse' });
  thing.burning = 0;
}

export function freeze(world: ExileWorld, thing: Thing): void {
  douse(world, thing);
  thing.frozen = thing.suit ? SUIT_FREEZE_TIME : FREEZE_TIME;
  announce(world, thing, { type: 'freeze' });
}

function spread(world: ExileWorld, fire: Thing): void {
  const reach = Math.max(fire.halfWidth, fire.halfHeight) + FIRE_REACH;
  for (const centre of tiesOf(world, fire) ?? [fire]) {
    for (const thing of exposedTo(world, centre, reach)) {
      // The carrier does not catch fire, so that a burning crate can be a torch.
      if (thing !== fire && thing.suit?.carrying !== fire.serial) ignite(world, thing);
    }
  }
}

export function burn(world: ExileWorld, thing: Thing): void {
  if (thing.frozen > 0) thing.frozen--;
  if (thing.wetness >= DOUSED_AT) douse(world, thing);
  if (thing.burning === 0) return;
  thing.burning--;
  if (!hasTrait(thing, 'hearth')) drainHealth(world, thing, kindOf(thing).burnRate * TICK, 'fire');
  if ((thing.age + thing.serial) % SPREAD_EVERY === 0 && !thing.suit) spread(world, thing);
}

export function updateFurnace(world: ExileWorld, furnace: Thing): void {
  if (!isOn(world, furnace.id)) return;
  for (const thing of world.scratch.space.near(furnace, 0)) {
    if (!thing.isSolid || thing.wetness >= DOUSED_AT) continue;
    if (world.tick % SPREAD_EVERY === 0) ignite(world, thing);
    if (hasNoLiner(thing)) drainHealth(world, thing, FURNACE_DAMAGE * TICK, 'fire');
  }
}
