/** What the landing's drawers are given for one frame. */
import type { Point } from '../../../game/core/maths.ts';
import type { Layer } from '../../graphics/layer.ts';

/** The sprites that are seen from close by are drawn at this scale, so that they stay sharp. */
export const CLOSE = 0.5;
/** White things take the colour of the dawn. */
export const DAWN_TINT = 0xffe8dc;

/** From the back. */
export const LAYERS = {
  sky: 'normal',
  skyGlow: 'add',
  land: 'normal',
  landGlow: 'add',
  smoke: 'normal',
  actors: 'normal',
  dust: 'normal',
  glow: 'add',
} as const;

export interface Shot {
  readonly layers: Readonly<Record<keyof typeof LAYERS, Layer>>;
  readonly time: number;
  /** The camera's place. The horizon is level with it. */
  readonly eye: Point;
  /** How far back the camera stands: the height that it is sure to take in. */
  readonly distance: number;
  /** What the window shows, to each side of the eye and above it. */
  readonly halfWidth: number;
  readonly headroom: number;
  /** From 0 to 1. It is steady if flashing is turned off. */
  readonly flicker: number;
}
