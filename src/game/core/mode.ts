import type { Controls, Input } from './input.ts';

export type ModeName = 'shooter' | 'exile';
export type Outcome = 'playing' | 'won' | 'lost';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'extreme'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PILOTS = ['expert', 'novice'] as const;
export type PilotName = (typeof PILOTS)[number];

/** With the content, all that a new world is made from. */
export interface Setup {
  readonly seed: number;
  readonly difficulty: Difficulty;
  /** One ship's name for each player. A cave has one explorer whatever stands here. */
  readonly ships: readonly string[];
  /** For practice in the shooter: the id of a spot in the first stage, and the ships' power, counted from 1. */
  readonly start?: { readonly spot: string; readonly power: number };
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

/** The part of a summary that only the mode can tell. */
export interface Description {
  place: string;
  player: BodySummary & { [field: string]: unknown };
  things: ThingSummary[];
  score?: number;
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
  /** The level, which never changes. */
  readonly content: unknown;
  /** What happened since they were last taken, for sights and sounds. The rules never read them. */
  readonly events: unknown[];
  /** Working memory that can be rebuilt from the rest, and never changes an outcome. */
  readonly scratch: unknown;
}

export type StateOf<W extends World> = Omit<W, 'content' | 'events' | 'scratch'>;

export function stateOf<W extends World>(world: W): StateOf<W> {
  const { content: _content, events: _events, scratch: _scratch, ...state } = world;
  return state;
}

/** Whoever presses the buttons: gives each player's input for the next tick. */
export type Controller = () => readonly Input[];

export interface Mode<W extends World> {
  readonly controls: Controls;
  create(content: W['content'], setup: Setup): W;
  /** Continues exactly from a state that was saved with the same content. */
  restore(content: W['content'], state: StateOf<W>): W;
  step(world: W, inputs: readonly Input[]): void;
  describe(world: W): Description;
  /** The `place` of its description, without the cost of the rest. */
  place(world: W): string;
  /** A pilot reads the world and presses only what a player can press. */
  pilot(world: W, name: PilotName): Controller;
}

const SUMMARY_PRECISION = 10_000;

/** Rounds a figure for a summary, which people read; the hash keeps every bit. */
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
