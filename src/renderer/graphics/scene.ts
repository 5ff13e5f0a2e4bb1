import type { ContentReader } from '../../game/files/source.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Art } from './art.ts';
import type { Display } from './display.ts';

/** What every view is made with. */
export interface Studio {
  readonly art: Art;
  readonly display: Display;
  readonly content: ContentReader;
  readonly preferences: { readonly settings: Settings };
  /** From 0 to 1. */
  readonly rumble: (share: number) => void;
}

export interface Moment {
  /** Since the last frame; 0 while paused. */
  readonly seconds: number;
  /** How far the frame is from the last tick but one to the last, from 0 to 1. */
  readonly between: number;
}

/** Something that fills the canvas. It reads a world and never writes it. */
export interface Scene {
  /** Moves what the view itself animates: camera, particles and shake. */
  advance(moment: Moment): void;
  draw(): void;
  destroy(): void;
}
