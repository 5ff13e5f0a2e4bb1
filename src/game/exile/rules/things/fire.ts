/** Fire, frost, and what water does to them. */
import { TICK, toTicks } from '../../../core/time.ts';
import { isOn } from '../wiring.ts';
import { announce, type ExileWorld } from '../world.ts';
import { endsOf, exposedTo, wear } from './damage.ts';
import { kindOf, type Thing } from './thing.ts';

const BURN_TIME = toTicks(20);
/** The suit does not burn for long. */
const SUIT_BURN_TIME = toTicks(1);
const FREEZE_TIME = toTicks(7);
const SUIT_FREEZE_TIME = toTicks(1.5);
/** Health lost each second. Thin and dry things go quickly, while a crate makes a lasting torch. */
const BURN_RATES: Partial<Record<Thing['type'], number>> = { crate: 4, thicket: 28, cinder: 0 };
const BURN_RATE = 10;
const MELT_DAMAGE = 8;
/** Each second in a furnace. An unlined suit gets a few tiles in. */
const FURNACE_DAMAGE = 170;
const SPREAD_EVERY = toTicks(0.4);
/** How far beyond its own bulk a fire reaches. */
const FIRE_REACH = 0.5;
const DOUSED_AT = 0.3;

/** Flame has touched a thing. */
export function scorch(world: ExileWorld, thing: Thing): void {
  const { material } = kindOf(thing);
  thing.frozen = 0;
  if (material === 'ice' || (material === 'flesh' && kindOf(thing).blast)) wear(world, thing, MELT_DAMAGE);
  const catches =
    material === 'wood' ||
    (material === 'suit' && !world.explorer.suit.includes('liner')) ||
    thing.type === 'brazier';
  if (!catches || thing.burning > 0 || thing.wetness >= DOUSED_AT) return;
  thing.burning = material === 'suit' ? SUIT_BURN_TIME : BURN_TIME;
  if (thing.type === 'brazier') thing.burning = Infinity;
  announce(world, 'ignite', thing);
}

function douse(world: ExileWorld, thing: Thing): void {
  if (thing.burning > 0) announce(world, 'douse', thing);
  thing.burning = 0;
}

export function freeze(world: ExileWorld, thing: Thing): void {
  douse(world, thing);
  thing.frozen = thing.type === 'player' ? SUIT_FREEZE_TIME : FREEZE_TIME;
  announce(world, 'freeze', thing);
}

function spread(world: ExileWorld, fire: Thing): void {
  const { explorer } = world;
  const reach = Math.max(fire.halfWidth, fire.halfHeight) + FIRE_REACH;
  for (const centre of endsOf(world, fire) ?? [fire]) {
    for (const thing of exposedTo(world, centre, reach)) {
      // The suit's gloves are fireproof, so that a burning crate can be carried as a torch.
      const isBearer = thing.serial === explorer.serial && fire.serial === explorer.carrying;
      if (thing !== fire && !isBearer) scorch(world, thing);
    }
  }
}

export function burn(world: ExileWorld, thing: Thing): void {
  if (thing.frozen > 0) thing.frozen--;
  if (thing.wetness >= DOUSED_AT) douse(world, thing);
  if (thing.burning === 0) return;
  thing.burning--;
  if (thing.type !== 'brazier') wear(world, thing, (BURN_RATES[thing.type] ?? BURN_RATE) * TICK);
  const isTimeToSpread = (thing.age + thing.serial) % SPREAD_EVERY === 0;
  if (isTimeToSpread && thing.type !== 'player') spread(world, thing);
}

export function workFurnace(world: ExileWorld, furnace: Thing): void {
  if (!isOn(world, furnace.id)) return;
  for (const thing of world.scratch.space.near(furnace, 0)) {
    if (!thing.isSolid || thing.wetness >= DOUSED_AT) continue;
    if (world.tick % SPREAD_EVERY === 0) scorch(world, thing);
    if (thing.type === 'player' && !world.explorer.suit.includes('liner'))
      wear(world, thing, FURNACE_DAMAGE * TICK);
  }
}
