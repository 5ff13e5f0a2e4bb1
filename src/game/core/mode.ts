import type { Controls, Input } from './input.ts';
import type { DeepReadonly } from './readonly.ts';

export type ModeName = 'shooter' | 'exile';
export type Outcome = 'playing' | 'won' | 'lost';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'extreme'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** `daily` is an endless run whose seed is the date. `classic` is the arcade run with no tow line. */
export const CONTESTS = ['arcade', 'endless', 'daily', 'boss-rush', 'classic'] as const;
export type Contest = (typeof CONTESTS)[number];

export const PILOTS = ['expert', 'novice'] as const;
export type PilotName = (typeof PILOTS)[number];

/** Everything needed to create a world, besides the content. */
export interface Setup {
  readonly seed: number;
  readonly difficulty: Difficulty;
  /** One ship name per player. Caves ignore it. */
  readonly ships: readonly string[];
  /** How many explorers a cave starts with, unless it needs more. By default, one. */
  readonly players?: number;
  /** For practice in the shooter: the id of a spot in the first stage, and the ships' power, counted from 1. */
  readonly start?: { readonly spot: string; readonly power: number };
  /** The names of the fittings that the ships start with. */
  readonly fittings?: readonly string[];
  /** The Expedition's starting kit. */
  readonly kit?: string;
  /** The high-score table in which a whole run of the shooter competes. */
  readonly contest?: Contest;
}

export const DEFAULT_SETUP: Setup = { seed: 1, difficulty: 'normal', ships: ['kestrel'] };

export interface Counts {
  shotsFired: number;
  enemyShotsFired: number;
  hitsTaken: number;
  kills: number;
  rescues: number;
}

export function noCounts(): Counts {
  return { shotsFired: 0, enemyShotsFired: 0, hitsTaken: 0, kills: 0, rescues: 0 };
}

export interface BodySummary {
  at: [number, number];
  velocity: [number, number];
  health: number;
}

export interface ThingSummary extends BodySummary {
  id: string;
  type: string;
  [field: string]: unknown;
}

/** The mode-specific part of a summary. */
export interface Description {
  place: string;
  player: BodySummary & { [field: string]: unknown };
  /** In a cave with two explorers: both. */
  players?: Description['player'][];
  things: ThingSummary[];
  score?: number;
  difficulty?: Difficulty;
  /** Once a cave with a named ending is won. */
  ending?: string;
}

export interface Summary extends Description {
  mode: ModeName;
  tick: number;
  outcome: Outcome;
  hash: string;
  counts: Counts;
}

/** Every field of a world is saved and hashed, except `content`, `events` and `scratch`. */
export interface World {
  readonly mode: ModeName;
  tick: number;
  outcome: Outcome;
  readonly counts: Counts;
  /** The immutable level data. */
  readonly content: unknown;
  /** Events since the queue was last drained, for graphics and audio. The rules never read them. */
  readonly events: unknown[];
  /** Caches and buffers. They can be rebuilt from the state, and never affect the simulation. */
  readonly scratch: unknown;
}

export type StateOf<W extends World> = Omit<W, 'content' | 'events' | 'scratch'>;

/** A read-only world, for views and pilots. Writing to it, or passing it to a rule that writes, does not compile. */
export type ViewOf<W extends World> = DeepReadonly<StateOf<W>> & Pick<W, 'content' | 'scratch'>;

export function stateOf<W extends World>(world: W): StateOf<W> {
  const { content: _content, events: _events, scratch: _scratch, ...state } = world;
  return state;
}

/** An input source: returns each player's input for the next tick. */
export interface Controller {
  (): readonly Input[];
  /** Pilots only: where it was last stuck, on what, and why. */
  setback?(): string | null;
}

export interface Mode<W extends World> {
  readonly controls: Controls;
  create(content: W['content'], setup: Setup): W;
  /** Continues exactly from a state that was saved with the same content. */
  restore(content: W['content'], state: StateOf<W>): W;
  /** A hash of the state's shape and of any tuning copied into it. A saved state needs a matching signature. */
  signature(world: W): string;
  step(world: W, inputs: readonly Input[]): void;
  describe(world: W): Description;
  /** The `place` of its description, without the cost of the rest. */
  place(world: W): string;
  /** A pilot is a bot: it reads the world, and uses only the inputs that a player has. A cave may name several routes. */
  pilot(world: W, name: PilotName, route?: string): Controller;
}

const SUMMARY_PRECISION = 10_000;

/** Rounds a number for a human-readable summary. The hash uses full precision. */
export function rounded(value: number): number {
  return Math.round(value * SUMMARY_PRECISION) / SUMMARY_PRECISION + 0;
}

export function describeBody(
  body: { x: number; y: number; vx: number; vy: number },
  health: number,
): BodySummary {
  return {
    at: [rounded(body.x), rounded(body.y)],
    velocity: [rounded(body.vx), rounded(body.vy)],
    health: rounded(health),
  };
}
