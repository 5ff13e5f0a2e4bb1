import { actionBits } from '../../core/input.ts';
import type { Point } from '../../core/maths.ts';
import type { World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import type { Cave, Details, SpecOf, SuitPart } from './content.ts';
import type { Link } from './physics/link.ts';
import type { Scratch } from './scratch.ts';
import type { Thing } from './things/thing.ts';
import type { WeaponName } from './weapons/ammo.ts';

export const ACTIONS = ['fire', 'boost', 'grab', 'pocket', 'remember', 'teleport', 'call', 'use'] as const;
export const ACTION: Record<(typeof ACTIONS)[number], number> = actionBits(ACTIONS);

export interface Mark extends Point {
  readonly madeAt: number;
}

/** What the player has and does, beyond the body that every thing has. */
export interface Explorer {
  readonly serial: number;
  /** The actions held in the latest tick, and those of them that were new. */
  held: number;
  pressed: number;
  assists: number;
  /** A unit vector. */
  readonly aim: Point;
  /** What the jets are doing: up to 1 each way, and more while boosting. */
  readonly thrust: Point;
  readonly weapons: WeaponName[];
  weapon: WeaponName | null;
  readonly suit: SuitPart[];
  companion: 'unmet' | 'following' | 'posted';
  readonly post: Point;
  /** The ids of the logs that have been read and the crew who have been met, in order. */
  readonly journal: string[];
  /** Ticks until the weapon is ready, and the tick at which it last fired. */
  reload: number;
  firedAt: number;
  /** Energy, from 0 to 1. */
  charge: number;
  jets: number;
  /** Boost cuts out on an empty tank, until it has filled a little. */
  isWinded: boolean;
  cells: number;
  relics: number;
  /** The serial of what is in hand, or 0, and the two links that hold it there. */
  carrying: number;
  readonly grip: readonly [Link, Link];
  readonly pockets: (Thing | null)[];
  /** Newest first. */
  readonly marks: Mark[];
  /** The start, or the latest waypoint: a mark that cannot be lost. */
  home: Mark;
  /** The ticks of the latest upward thrust, teleport and rescue. */
  climbedAt: number;
  arrivedAt: number;
  rescuedAt: number;
}

/** One thing's place in the wiring. The wiring runs everywhere, also where its things sleep. */
export interface Node {
  isOn: boolean;
  /** How many wires lead in, and how many of them are live. */
  readonly inputs: number;
  live: number;
  /** Held on for good, because what worked it was destroyed. */
  isJammed: boolean;
}

export interface ExileEvent extends Point {
  readonly type:
    | 'shot'
    | 'dry'
    | 'impact'
    | 'ricochet'
    | 'blast'
    | 'bump'
    | 'splash'
    | 'hurt'
    | 'destroyed'
    | 'ignite'
    | 'douse'
    | 'freeze'
    | 'switch'
    | 'door'
    | 'alert'
    | 'readying'
    | 'grab'
    | 'release'
    | 'throw'
    | 'pocket'
    | 'select'
    | 'refused'
    | 'mark'
    | 'depart'
    | 'arrive'
    | 'rescue'
    | 'find'
    | 'bite'
    | 'eat'
    | 'steal'
    | 'charge'
    | 'call'
    | 'read'
    | 'solved'
    | 'tidy'
    | 'exit';
  /** The ammunition, material, find or reason that it is about. */
  readonly subject: string;
  /** A blast's radius, a bump's speed, or a thing's size. */
  readonly size: number;
}

export interface ExileWorld extends World {
  readonly mode: 'exile';
  readonly content: Cave;
  readonly events: ExileEvent[];
  readonly scratch: Scratch;
  readonly random: Random;
  nextSerial: number;
  readonly explorer: Explorer;
  /** The things that are awake, in order of serial. */
  readonly things: Thing[];
  /** The rest, in groups that are joined or stacked, each under its lowest serial. */
  readonly sleepers: Map<number, Thing[]>;
  /** The sector around which things were last woken. */
  wokenAround: number;
  /** The ids of the level's things that are no more. */
  readonly destroyed: string[];
  /** For those of them that will be put back, the tick from which they are due. */
  readonly returning: Map<string, number>;
  readonly wiring: Map<string, Node>;
  /** For each running timer, the tick at which it ends. */
  readonly timers: Map<string, number>;
  /** How full each flood is, from 0 to 1. */
  readonly levels: Map<string, number>;
  /** The ids of the puzzles that are solved, in order, and of those that have been entered since they were tidied. */
  readonly solved: string[];
  readonly disturbed: string[];
  /** What has been seen, as exploring.ts keeps it. */
  readonly seen: Map<number, number>;
  /** The serial of the mind that thought last. */
  lastThinker: number;
}

/** The thing with this serial, if it is awake and whole. */
export function thingBy(world: ExileWorld, serial: number): Thing | undefined {
  const thing = world.scratch.awake.get(serial);
  return thing && thing.health > 0 ? thing : undefined;
}

export function playerOf(world: ExileWorld): Thing {
  const player = world.scratch.awake.get(world.explorer.serial);
  if (!player) throw new Error('The player is always awake');
  return player;
}

export function specOf<Type extends keyof Details>(
  world: ExileWorld,
  thing: Thing,
  type: Type,
): SpecOf<Type> {
  const spec = world.content.things.get(thing.id);
  if (spec?.type !== type) throw new Error(`${thing.id} is not one of the level's things of type ${type}`);
  return spec as SpecOf<Type>;
}

export function announce(
  world: ExileWorld,
  type: ExileEvent['type'],
  at: Point,
  subject = '',
  size = 1,
): void {
  world.events.push({ type, x: at.x, y: at.y, subject, size });
}
