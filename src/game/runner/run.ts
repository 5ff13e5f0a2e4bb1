import { hash } from '../core/codec.ts';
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
import type { ExileWorld } from '../exile/rules/world.ts';
import type { Source } from '../files/source.ts';
import type { ShooterWorld } from '../shooter/rules/world.ts';
import { noNotes, type Notes } from './notes.ts';

export type AnyWorld = ShooterWorld | ExileWorld;

/** The files that a world's content is compiled from. */
export interface Level {
  readonly mode: ModeName;
  /** The campaign's save names its content, where every other save carries it. */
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
  step(inputs: readonly Input[]): void;
  summary(): Summary;
  pilot(name: PilotName): Controller;
}

export function createRun<W extends AnyWorld>(mode: Mode<W>, world: W, level: Level, setup: Setup): Run {
  return {
    level,
    setup,
    world,
    controls: mode.controls,
    notes: noNotes(),
    step: (inputs) => mode.step(world, inputs),
    pilot: (name) => mode.pilot(world, name),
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

/** Plays unseen for so many ticks, or until the run is won or lost. */
export function playOn(run: Run, controller: Controller, ticks: number, afterTick?: () => void): void {
  for (let left = ticks; left > 0 && run.world.outcome === 'playing'; left--) {
    run.step(controller());
    run.world.events.length = 0;
    afterTick?.();
  }
}
