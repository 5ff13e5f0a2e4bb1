import type { ComponentChild } from 'preact';
import type { Input } from '../../game/core/input.ts';
import type { Audio } from '../audio/audio.ts';
import type { Scene, Studio } from '../graphics/scene.ts';
import type { Devices } from '../input/devices.ts';
import type { Seating } from '../input/seating.ts';
import type { Preferences } from './stores/preferences.ts';
import type { RecordBook } from './stores/record-book.ts';

export interface Equipment extends Studio {
  readonly audio: Audio;
  readonly devices: Devices;
  readonly seating: Seating;
  readonly preferences: Preferences;
  readonly book: Pick<RecordBook, 'records'>;
}

/** Everything about one mode that involves the player: its controls, its view, its HUD and its music. */
export interface Presenter {
  readonly scene: Scene;
  /** The world stands still until what is needed to show it has been loaded. */
  isReady(): boolean;
  /** Each player's input for the next tick, or null while the world is to stand still for a choice. */
  readInputs(): Input[] | null;
  /** As of the latest `readInputs`. */
  readonly wantsRewind: boolean;
  readonly isTouched: boolean;
  beforeTick(): void;
  /** Shows and sounds the events that have piled up, and takes them from the world. */
  takeEvents(): void;
  hud(): ComponentChild;
  music(): string | null;
  toggleDebug(): void;
}
