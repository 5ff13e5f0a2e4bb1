import type { PilotName, Summary } from '../game/core/mode.ts';

/** The automation API, exposed as `window.farfall`. */
export interface PageHooks {
  /** The current run's summary, or null. */
  summary(): Summary | null;
  /** The current run's tick, or 0. Unlike the summary, it costs next to nothing. */
  tick(): number;
  /** With `?clock=manual`: advances by `frames` frames at this refresh rate, and draws the last. */
  advance(frames: number, framesPerSecond?: number): void;
  /** With `?clock=manual`: reads the pads, with no time passing and nothing drawn. */
  poll(): void;
  /** Resolves once the current place's art has loaded. No tick runs until then. */
  ready(): Promise<void>;
  /** Simulates `ticks` ticks without drawing or sound. */
  skip(ticks: number): void;
  /** Gives control of the current run to a pilot or, with null, back to the player. */
  pilot(name: PilotName | null): void;
}

declare global {
  interface Window {
    farfall: PageHooks;
  }
}
