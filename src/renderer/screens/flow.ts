import type { Setup } from '../../game/core/mode.ts';
import type { SaveName } from '../../shared/vault.ts';
import type { Device } from '../input/devices.ts';
import type { Preferences } from '../app/preferences.ts';
import type { Saves } from '../app/saves.ts';
import type { Screen } from './menu.ts';

/** What a screen can ask of the game. */
export interface Flow {
  readonly preferences: Preferences;
  readonly saves: Saves;
  readonly device: Device;
  /** Null in a browser. */
  readonly quit: (() => void) | null;
  /** Starts a built-in level, with a fresh seed. */
  play(target: string, saveName: SaveName | null, setup?: Partial<Setup>): void;
  load(name: SaveName): void;
  /** Saves the run being played, and resolves to whether that worked. */
  save(): Promise<boolean>;
  saveAndQuit(): Promise<void>;
  open(screen: Screen): void;
  close(): void;
  resume(): void;
  restart(): void;
  showTitle(): void;
}
