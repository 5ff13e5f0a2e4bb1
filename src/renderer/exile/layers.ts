import type { Layer } from '../graphics/layer.ts';

/**
 * From the back. The landscape goes between `surface` and `bloom`, and the light map shades all before
 * `bloom`.
 */
export interface CaveLayers {
  readonly landmarks: Layer;
  readonly plants: Layer;
  readonly matter: Layer;
  readonly glow: Layer;
  readonly fittings: Layer;
  readonly things: Layer;
  readonly flashes: Layer;
  readonly surface: Layer;
  readonly bloom: Layer;
  /** Shots, and what helps the player to aim. */
  readonly marks: Layer;
  /** What creatures are thinking, and the arrows of wires and winds. */
  readonly thoughts: Layer;
  readonly light: Layer;
}
