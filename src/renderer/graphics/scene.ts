import type { ContentReader } from '../../game/files/source.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Art } from './art.ts';
import type { Display } from './display.ts';

/** The services that every view is constructed with. */
export interface RenderContext {
  readonly art: Art;
  readonly display: Display;
  readonly content: ContentReader;
  readonly preferences: { readonly settings: Settings };
  /** From 0 to 1. With no `player`, it is for everyone. */
  readonly rumble: (fraction: number, player?: number) => void;
}

export interface FrameTime {
  /** Since the last frame; 0 while paused. */
  readonly seconds: number;
  /** The interpolation factor from the previous tick to the latest, from 0 to 1. */
  readonly between: number;
}

/** Something that fills the canvas. It reads a world and never writes it. */
export interface Scene {
  /** Updates the view's own animation: camera, particles and shake. */
  advance(moment: FrameTime): void;
  draw(): void;
  destroy(): void;
}
