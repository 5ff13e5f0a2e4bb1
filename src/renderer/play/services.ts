import type { Setup } from '../../game/core/mode.ts';
import type { Launch } from '../../shared/launch.ts';
import type { SaveName } from '../../shared/save-store.ts';
import type { Audio } from '../audio/audio.ts';
import type { RenderContext } from '../graphics/scene.ts';
import type { Devices } from '../input/devices.ts';
import type { Prompts } from '../input/prompts.ts';
import type { Seating } from '../input/seating.ts';
import type { Platform } from '../platform/platform.ts';
import type { Profile } from '../profile/profile.ts';
import type { Menu, Menus, Screen } from '../ui/menu.ts';

/** Starts, saves and leaves runs. */
export interface Runs {
  /** The current run's save slot, if it has one. */
  readonly savingTo: SaveName | null;
  /** Starts a built-in level, with a fresh seed. */
  play(target: string, saveName: SaveName | null, setup?: Partial<Setup>): void;
  /** Plays a level, a save or a replay that has been read from the disk. */
  openFile(launch: Launch): void;
  load(name: SaveName): void;
  save(): Promise<void>;
  /** Gives a slot to a run that has none. */
  saveTo(name: SaveName): void;
  /** Ends the run permanently. */
  finish(): void;
  resume(): void;
  restart(): void;
  /** Leaves the run, if there is one, and opens a screen over the title. */
  showTitle(over?: Screen): void;
}

export interface Services extends Profile, Omit<RenderContext, 'preferences'> {
  readonly menus: Menus;
  readonly runs: Runs;
  readonly audio: Audio;
  readonly platform: Platform;
  readonly devices: Devices;
  readonly prompts: Prompts;
  readonly seating: Seating;
  /** Injected, because the options screens are in a higher layer, which the modes cannot import. */
  readonly optionsScreen: () => Menu;
}

/** The subset of services that a screen declares as its dependencies. */
export type Needs<Name extends keyof Services> = Pick<Services, Name>;

/** The dependencies of the given screen functions, for a screen that opens them. */
export type NeedsOf<Opened> = [Opened] extends [(deps: infer Deps, ...rest: never[]) => unknown]
  ? Deps
  : never;
