import { actionBits } from '../../core/input.ts';
import type { ViewOf, World } from '../../core/mode.ts';
import type { Random } from '../../core/random.ts';
import type { Cave, SpecOf } from './content.ts';
import type { ExileEvent } from './events.ts';
import type { Flow } from './flow/water-grid.ts';
import type { ThingType } from './kinds/kinds.ts';
import type { Scratch } from './scratch.ts';
import type { Explorer, ReadonlyExplorer, ReadonlyThing, Thing } from './things/thing.ts';
import type { Node } from './wiring.ts';

export const ACTIONS = ['fire', 'boost', 'grab', 'pocket', 'remember', 'teleport', 'call', 'use'] as const;
export const ACTION: Record<(typeof ACTIONS)[number], number> = actionBits(ACTIONS);

export interface ExileWorld extends World {
  readonly mode: 'exile';
  readonly content: Cave;
  readonly events: ExileEvent[];
  readonly scratch: Scratch;
  readonly random: Random;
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
  /** The ids of the logs that have been read and the crew who have been met, in order. */
  readonly journal: string[];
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
