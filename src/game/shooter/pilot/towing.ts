/** How a pilot works the tow line, and what it buys. */
import { clamp, distance, type Point } from '../../core/maths.ts';
import { randomAt } from '../../core/random.ts';
import { FIELD_HEIGHT } from '../rules/field.ts';
import { canBuy } from '../rules/ships/fittings.ts';
import { bracketFrom, catchFrom, reachOf } from '../rules/tow/bracket.ts';
import { isHot, loadOf } from '../rules/tow/loads.ts';
import type { ReadonlyShip, ReadonlyWorld } from '../rules/world.ts';

export interface TowSkill {
  /** The fewest ticks for which it whirls a load before a throw. */
  readonly windUp: number;
  /** How far beyond the line's reach it goes to fetch a load, in pixels. */
  readonly fetches: number;
  /** The most ticks that it spends pumping a load to make it hot. */
  readonly pumps: number;
}

/** It fetches nothing that would take it further up the field than this. */
const HIGHEST = 0.55 * FIELD_HEIGHT;
/** In pixels: how far inside the line's reach it aims to be, and how far it dodges against the swing. */
const MARGIN = 30;
const PUMP_STROKE = 110;
/** It throws a load with less wear left than this at once. */
const WORN = 7;

function isPumping(world: ReadonlyWorld, player: number, { pumps }: TowSkill): boolean {
  const load = loadOf(world, player);
  return load?.state === 'whirled' && load.age < pumps && !isHot(load) && load.wear > WORN;
}

export function holdsLine(world: ReadonlyWorld, player: number, skill: TowSkill): boolean {
  const load = loadOf(world, player);
  if (!load) return true;
  const hasTarget = bracketFrom(world, world.ships[player]) !== undefined;
  return !hasTarget || isPumping(world, player, skill) || (load.age < skill.windUp && load.wear > WORN);
}

/** Where the line would have the ship be: near something to catch, or moving against the swing. */
export function placeForLine(world: ReadonlyWorld, player: number, skill: TowSkill): Point | null {
  const ship: ReadonlyShip = world.ships[player];
  const load = loadOf(world, player);
  if (load) {
    if (!isPumping(world, player, skill) || world.weather.handling === 'heavy') return null;
    const stroke = PUMP_STROKE / Math.max(1, distance(ship, load));
    return {
      x: ship.x + (ship.x - load.x) * stroke,
      y: clamp(ship.y + (ship.y - load.y) * stroke, HIGHEST, FIELD_HEIGHT),
    };
  }
  const reach = reachOf(world) - MARGIN;
  const wanted = catchFrom(world, ship, reach + skill.fetches);
  if (!wanted || wanted.y + reach < HIGHEST) return null;
  const fraction = reach / Math.max(reach, distance(ship, wanted));
  return {
    x: wanted.x + (ship.x - wanted.x) * fraction,
    y: Math.max(HIGHEST, wanted.y + (ship.y - wanted.y) * fraction),
  };
}

/** The index of the next fitting to buy. Its tastes come from the seed, so that runs try different sets. */
export function nextPurchase(world: ReadonlyWorld): number | undefined {
  const liking = (index: number): number => randomAt(world.seed, index, 0);
  return [...world.content.fittings.keys()]
    .filter((index) => canBuy(world, index))
    .toSorted((a, b) => liking(b) - liking(a))
    .at(0);
}
