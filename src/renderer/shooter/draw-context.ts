import type { ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import { clamp } from '../../game/core/maths.ts';
import { FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Layer } from '../graphics/layer.ts';
import type { Atmosphere } from './atmosphere.ts';
import type { CraftLayers } from './craft.ts';
import type { ShooterArt } from './shooter-art.ts';

export type FieldLayers = CraftLayers &
  Record<
    | 'scenery'
    | 'deep'
    | 'ground'
    | 'links'
    | 'lines'
    | 'fog'
    | 'light'
    | 'matter'
    | 'glow'
    | 'beams'
    | 'ships'
    | 'shipFlashes'
    | 'hitboxes',
    Layer
  >;

/** Everything needed to draw one frame of the field. */
export interface DrawContext {
  readonly world: ReadonlyWorld;
  readonly art: ShooterArt;
  readonly layers: FieldLayers;
  readonly settings: Settings;
  readonly time: number;
  readonly air: Atmosphere;
  /** Seconds by which the frame is behind the latest tick, for interpolation. */
  readonly lag: number;
}

/** Objects fade over this many pixels outside the field's sides, so that they do not pop in or out. */
export const FADE_WIDTH = 30;

export function edgeAlpha(x: number, halfWidth: number): number {
  const outside = Math.abs(x - FIELD_WIDTH / 2) - FIELD_WIDTH / 2 - halfWidth / 3;
  return clamp(1 - outside / FADE_WIDTH, 0, 1);
}
