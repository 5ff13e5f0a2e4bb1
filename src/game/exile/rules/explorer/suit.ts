/** The component that makes a thing an explorer: one player's inventory and control state. */

import type { Point } from '../../../core/maths.ts';
import { startOf, SUIT_PARTS, type Reward, type SuitPart } from '../content.ts';
import { CENTRES, type Anchors } from '../physics/anchor.ts';
import type { Constraint } from '../physics/constraint.ts';
import type { Lap } from '../things/courses.ts';
import type { Cause } from '../things/damage.ts';
import type { Explorer, Thing, With } from '../things/thing.ts';
import { WEAPONS, type WeaponName } from '../weapons/ammo.ts';
import type { ExileWorld } from '../world.ts';
import { createGrip } from './grip.ts';
import { isPerk, tuningOf, type PerkName, type Tuning } from './perks.ts';
import { POCKETS } from './pockets.ts';

export const HEALTH_IN_PLATING = 25;

/** A saved position that the explorer can teleport to. */
export interface Mark extends Point {
  readonly madeAt: number;
}

export interface Suit {
  /** Action bitmasks of the last tick: held down, and newly pressed. */
  held: number;
  pressed: number;
  assists: number;
  /** The movement input, with a length of at most 1. */
  readonly stick: Point;
  /** A unit vector. */
  readonly aim: Point;
  /** The jets' output: up to 1 on each axis, and more while boosting. */
  readonly thrust: Point;
  readonly weapons: WeaponName[];
  weapon: WeaponName | null;
  readonly parts: SuitPart[];
  readonly perks: PerkName[];
  /** Always `tuningOf(perks)`. */
  tuning: Tuning;
  /** What harmed it last. */
  harmedBy: Cause | null;
  cells: number;
  relics: number;
  /** The weapon's remaining cooldown, in ticks. */
  reload: number;
  /** Weapon energy and jetpack fuel, from 0 to 1. */
  charge: number;
  jets: number;
  /** An empty tank disables the boost until it has partly refilled. */
  isBoostLocked: boolean;
  /** The serials of the carried load and of the companion, or 0 for none. */
  carrying: number;
  companion: number;
  /** The serial of what it threw last. */
  threw: number;
  /** The horizontal and vertical constraints that hold the load, and where on it they do. */
  readonly grip: readonly [Constraint, Constraint];
  gripAt: Anchors;
  readonly pockets: (With<'body'> | null)[];
  /** Newest first. */
  readonly marks: Mark[];
  /** The checkpoint: the start, or the last waypoint. Unlike a mark, it cannot be lost. */
  home: Mark;
  /** The latest start of a timed course. `lapOf` says whether that run is still going. */
  lap: Lap | null;
  /** The key of the sector around which things were last woken for this explorer. */
  wokenAround: number;
  /** The ticks of its last shot, grab, throw, upward thrust, teleport, rescue and revival. */
  firedAt: number;
  grabbedAt: number;
  threwAt: number;
  climbedAt: number;
  arrivedAt: number;
  rescuedAt: number;
  revivedAt: number;
  /** While it is down: the ticks for which its partner has been tending it. */
  tended: number;
  /** The ticks for which it has pushed against its partner, and got nowhere. */
  shoved: number;
}

export function addSuit(world: ExileWorld, thing: Thing): void {
  const start = startOf(world.content);
  thing.suit = {
    held: 0,
    pressed: 0,
    assists: 0,
    stick: { x: 0, y: 0 },
    aim: { x: 1, y: 0 },
    thrust: { x: 0, y: 0 },
    weapons: [...new Set(start.weapons)],
    weapon: start.weapons.at(0) ?? null,
    parts: [...new Set(start.suit)],
    perks: [...new Set(start.perks)],
    tuning: tuningOf([...new Set(start.perks)]),
    harmedBy: null,
    cells: 0,
    relics: 0,
    reload: 0,
    charge: 1,
    jets: 1,
    isBoostLocked: false,
    carrying: 0,
    companion: 0,
    threw: 0,
    grip: createGrip(),
    gripAt: CENTRES,
    pockets: Array.from({ length: POCKETS }, () => null),
    marks: [],
    home: { x: start.x, y: start.y, madeAt: 0 },
    lap: null,
    wokenAround: -Infinity,
    firedAt: -Infinity,
    grabbedAt: -Infinity,
    threwAt: -Infinity,
    climbedAt: -Infinity,
    arrivedAt: -Infinity,
    rescuedAt: -Infinity,
    revivedAt: -Infinity,
    tended: 0,
    shoved: 0,
  };
}

export function giveReward(explorer: Explorer, reward: Reward): void {
  const { suit } = explorer;
  const weapon = WEAPONS.find((name) => name === reward);
  const part = SUIT_PARTS.find((name) => name === reward);
  if (weapon && !suit.weapons.includes(weapon)) suit.weapons.push(weapon);
  if (part && !suit.parts.includes(part)) suit.parts.push(part);
  if (isPerk(reward) && !suit.perks.includes(reward)) suit.perks.push(reward);
  suit.tuning = tuningOf(suit.perks);
  suit.weapon = weapon ?? suit.weapon;
  if (reward === 'cell') suit.cells++;
  if (reward === 'relic') suit.relics++;
  if (reward === 'plating') explorer.fullHealth += HEALTH_IN_PLATING;
  explorer.health = explorer.fullHealth;
  suit.charge = 1;
}
