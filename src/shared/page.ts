import type { PilotName, Summary } from '../game/core/mode.ts';

/** What the page offers to programs that drive it, as `window.farfall`. */
export interface PageHooks {
  /** Of the run being played, or null. */
  summary(): Summary | null;
  /** With `?clock=manual`: lets so many frames pass on a display of this rate, and draws the last. */
  advance(frames: number, framesPerSecond?: number): void;
  /** With `?clock=manual`: reads the pads, with no time passing and nothing drawn. */
  poll(): void;
  /** Resolves once the art of the place being played has been loaded. Until then no tick passes. */
  ready(): Promise<void>;
  /** Plays so many ticks unseen and unheard. */
  skip(ticks: number): void;
  /** Hands the run being played to a pilot or, with null, back to the player. */
  pilot(name: PilotName | null): void;
}

declare global {
  interface Window {
    farfall: PageHooks;
  }
}
