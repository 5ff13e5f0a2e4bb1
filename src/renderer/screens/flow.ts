import type { Setup } from '../../game/core/mode.ts';
import type { Device } from '../input/devices.ts';
import type { Preferences } from '../app/preferences.ts';
import type { Screen } from './menu.ts';

/** What a screen can ask of the game. */
export interface Flow {
  readonly preferences: Preferences;
  readonly device: Device;
  /** Null in a browser. */
  readonly quit: (() => void) | null;
  /** Starts a built-in level, with a fresh seed. */
  play(target: string, setup?: Partial<Setup>): void;
  open(screen: Screen): void;
  close(): void;
  resume(): void;
  restart(): void;
  showTitle(): void;
}
