import { actionBits } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { ViewOf, World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import type { Cave, SpecOf } from './content.ts';
import type { ExileEvent } from './events.ts';
import type { FlightLog } from './expedition/expedition.ts';
import type { CaveDifficulty } from './explorer/mending.ts';
import type { Flow } from './flow/water-grid.ts';
import type { ThingType } from './kinds/kinds.ts';
import type { Playing } from './scenes/scene.ts';
import type { Scratch } from './scratch.ts';
import type { Explorer, ReadonlyExplorer, ReadonlyThing, Thing } from './things/thing.ts';
import type { Node } from './wiring.ts';

export const BUTTONS = ['fire', 'boost', 'grab', 'pocket', 'remember', 'teleport', 'call', 'use'] as const;
/** The second player sends `join` and `leave`. While an explorer holds `harm`, its weapons hurt its partner. */
export const ACTIONS: readonly [...typeof BUTTONS, 'join', 'leave', 'harm'] = [
  ...BUTTONS,
  'join',
  'leave',
  'harm',
];
export const ACTION: Record<(typeof ACTIONS)[number], number> = actionBits(ACTIONS);

export interface ExileWorld extends World {
  readonly mode: 'exile';
  readonly content: Cave;
  readonly events: ExileEvent[];
  readonly scratch: Scratch;
  readonly random: Random;
  difficulty: CaveDifficulty;
  nextSerial: number;
  /** The things that are awake, sorted by serial. */
  readonly things: Thing[];
  /** The sleeping things, in groups that are joined or stacked, keyed by each group's lowest serial. */
  readonly sleepers: Map<number, Thing[]>;
  /** The ids of the level's things that have been destroyed. */
  readonly destroyed: string[];
  /** For each destroyed thing that will respawn, the earliest tick for it. */
  readonly returning: Map<string, number>;
  readonly wiring: Map<string, Node>;
  /** For each running timer, the tick at which it ends. */
  readonly timers: Map<string, number>;
  /** How full each flood is, from 0 to 1. */
  readonly levels: Map<string, number>;
  readonly flow: Flow;
  /** Puzzle ids: the solved ones, in order, and the ones entered since their last reset. */
  readonly solved: string[];
  readonly disturbed: string[];
  scene: Playing | null;
  /** The names of the endings that have been reached, the latest last. */
  readonly endings: string[];
  /** The ids of the logs that have been read and the crew who have been met, in order. */
  readonly journal: string[];
  /** In ticks, by the id of each timed course's start. */
  readonly bestTimes: Map<string, number>;
  readonly log: FlightLog;
  /** The explored part of the map: see exploring.ts. */
  readonly seen: Map<number, number>;
  /** The serial of the thing whose mind took the last step. */
  lastThinker: number;
}

export type ReadonlyWorld = ViewOf<ExileWorld>;

/** The thing with this serial, if it is awake and has any health. */
export function thingBy(world: ExileWorld, serial: number): Thing | undefined;
export function thingBy(world: ReadonlyWorld, serial: number): ReadonlyThing | undefined;
export function thingBy(world: ReadonlyWorld, serial: number): ReadonlyThing | undefined {
  const thing = world.scratch.awake.get(serial);
  return thing && thing.health > 0 ? thing : undefined;
}

/** One for each player, in the order of their inputs. They are always awake. */
export function explorersOf(world: ExileWorld): readonly Explorer[];
export function explorersOf(world: ReadonlyWorld): readonly ReadonlyExplorer[];
export function explorersOf(world: ReadonlyWorld): readonly ReadonlyExplorer[] {
  return world.scratch.explorers;
}

/** The other explorer, if the thing is one of two. */
export function partnerOf(world: ExileWorld, thing: ReadonlyThing): Explorer | undefined;
export function partnerOf(world: ReadonlyWorld, thing: ReadonlyThing): ReadonlyExplorer | undefined;
export function partnerOf(world: ReadonlyWorld, { suit }: ReadonlyThing): ReadonlyExplorer | undefined {
  const explorers = explorersOf(world);
  if (!suit || explorers.length < 2) return undefined;
  return explorers[0].suit === suit ? explorers[1] : explorers[0];
}

export function nearestExplorer(world: ExileWorld, place: Point): Explorer;
export function nearestExplorer(world: ReadonlyWorld, place: Point): ReadonlyExplorer;
export function nearestExplorer(world: ReadonlyWorld, place: Point): ReadonlyExplorer {
  const explorers = explorersOf(world);
  const last = explorers[explorers.length - 1];
  return distance(last, place) < distance(explorers[0], place) ? last : explorers[0];
}

/** The first, if both have hold of it. */
export function carrierOf(world: ExileWorld, { serial }: ReadonlyThing): Explorer | undefined {
  for (const explorer of explorersOf(world)) if (explorer.suit.carrying === serial) return explorer;
  return undefined;
}

/** Whether an explorer has it in hand. */
export function isCarried(world: ReadonlyWorld, { serial }: ReadonlyThing): boolean {
  for (const { suit } of explorersOf(world)) if (suit.carrying === serial) return true;
  return false;
}

export function specOf<Type extends ThingType>(
  world: ReadonlyWorld,
  { id }: ReadonlyThing,
  type: Type,
): SpecOf<Type> {
  const spec = world.content.things.get(id);
  if (spec?.type !== type) throw new Error(`${id} is not one of the level's things of type ${type}`);
  return spec as SpecOf<Type>;
}
