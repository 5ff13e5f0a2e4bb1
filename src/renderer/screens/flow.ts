import type { Setup } from '../../game/core/mode.ts';
import type { Launch } from '../../shared/launch.ts';
import type { SaveName } from '../../shared/vault.ts';
import type { Profile } from '../app/stores/profile.ts';
import type { Studio } from '../graphics/scene.ts';
import type { Devices } from '../input/devices.ts';
import type { Prompts } from '../input/prompts.ts';
import type { Seating } from '../input/seating.ts';
import type { Platform } from '../platform/platform.ts';
import type { Screen } from './menu.ts';

/** What a screen can ask of the game. */
export interface Flow extends Profile, Pick<Studio, 'art' | 'content'> {
  readonly platform: Platform;
  readonly devices: Devices;
  readonly prompts: Prompts;
  readonly seating: Seating;
  /** Where the run being played is saved, if anywhere. */
  readonly savingTo: SaveName | null;
  /** Null in a browser. */
  readonly quit: (() => void) | null;
  /** Starts a built-in level, with a fresh seed. */
  play(target: string, saveName: SaveName | null, setup?: Partial<Setup>): void;
  /** Starts a level that has been read from the disk. */
  launch(launch: Launch): void;
  watch(replayName: string): void;
  load(name: SaveName): void;
  /** Saves the run being played, and resolves to whether that worked. */
  save(): Promise<boolean>;
  saveAndQuit(): Promise<void>;
  /** The run is over for good. */
  dropSave(): void;
  open(screen: Screen): void;
  close(): void;
  /** Moves the focus of the screen on top. */
  focus(index: number): void;
  resume(): void;
  restart(): void;
  showTitle(): void;
  /** From 0 to 1, of the strength that the player has set. */
  rumble(share: number): void;
}
