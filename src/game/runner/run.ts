import { hash } from '../files/codec.ts';
import type { Controls, Input } from '../core/input.ts';
import {
  stateOf,
  type Controller,
  type Mode,
  type ModeName,
  type PilotName,
  type Setup,
  type Summary,
} from '../core/mode.ts';
import { EXILE } from '../exile/mode.ts';
import type { ExileWorld } from '../exile/rules/world.ts';
import type { Source } from '../files/source.ts';
import { SHOOTER } from '../shooter/mode.ts';
import type { ShooterWorld } from '../shooter/rules/world.ts';
import { noNotes, type Notes } from './notes.ts';
import type { Replay } from './replay/replay.ts';
import type { Tape } from './replay/tape.ts';

export type AnyWorld = ShooterWorld | ExileWorld;

/** The files that a world's content is compiled from. */
export interface Level {
  readonly mode: ModeName;
  /** A campaign save refers to the built-in content. Every other save embeds its level files. */
  readonly isCampaign: boolean;
  readonly files: readonly Source[];
}

/** One game in progress, of either mode. The window, the command and the tests all play through this. */
export interface Run {
  readonly level: Level;
  readonly setup: Setup;
  readonly world: AnyWorld;
  readonly controls: Controls;
  readonly notes: Notes;
  /** The input recording of every shooter tick. Null in a cave. */
  readonly tape: Tape | null;
  /** Set if the run was opened from a replay. Calling the run's own `step` takes over from the replay. */
  readonly replay: Replay | null;
  step(inputs: readonly Input[]): void;
  summary(): Summary;
  /** The summary's `place`, without the cost of computing its hash. */
  place(): string;
  signature(): string;
  pilot(name: PilotName, route?: string): Controller;
}

function createRun<W extends AnyWorld>(mode: Mode<W>, world: W, level: Level, setup: Setup): Run {
  let signature: string | undefined;
  return {
    level,
    setup,
    world,
    controls: mode.controls,
    notes: noNotes(),
    tape: null,
    replay: null,
    step: (inputs) => mode.step(world, inputs),
    pilot: (name, route) => mode.pilot(world, name, route),
    place: () => mode.place(world),
    signature: () => (signature ??= mode.signature(world)),
    summary: () => ({
      mode: world.mode,
      tick: world.tick,
      outcome: world.outcome,
      hash: hash(stateOf(world)),
      ...mode.describe(world),
      counts: { ...world.counts },
    }),
  };
}

export function caveRun(world: ExileWorld, level: Level, setup: Setup): Run {
  return createRun(EXILE, world, level, setup);
}

export function shooterRun(world: ShooterWorld, level: Level, setup: Setup, tape: Tape): Run {
  function step(inputs: readonly Input[]): void {
    const { tick } = world;
    SHOOTER.step(world, inputs);
    if (world.tick > tick) tape.write(world, inputs);
  }
  return { ...createRun(SHOOTER, world, level, setup), tape, step };
}

/** Simulates up to `ticks` ticks, discarding events. Stops early if the run is won or lost. */
export function playOn(run: Run, controller: Controller, ticks: number, afterTick?: () => void): void {
  for (let left = ticks; left > 0 && run.world.outcome === 'playing'; left--) {
    run.step(controller());
    run.world.events.length = 0;
    afterTick?.();
  }
}
