/** How the layers of a cave become a picture. There is one way for a GPU, and a plainer one for none. */
import type { Container } from 'pixi.js';
import type { Area } from '../../../game/core/area.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import type { WaterMap } from '../water/water-map.ts';
import { CELLS_PER_TILE, LightGrid } from './light-grid.ts';
import type { Lights } from './lights.ts';
import type { Blocker } from './occluders.ts';

/** From the back. Each covers the window, in CSS pixels. */
export interface Planes {
  /** Fog and backdrops. */
  readonly back: Container;
  /** All that is solid, and is lit. */
  readonly play: Container;
  /** All that shines by itself. */
  readonly emissive: Container;
  /** Plants in front of the play, out of focus. */
  readonly front: Container;
  /** Shots and aiming aids, which nothing may dim or hide. */
  readonly overlay: Container;
}

/** All that one frame is lit by. */
export interface Exposure {
  /** In tiles: what the whole window would show, and what the pane does. */
  readonly view: Area;
  readonly seen: Area;
  /** In CSS pixels: the part of the window to draw, or null for all of it. */
  readonly pane: Area | null;
  readonly terrain: Terrain;
  readonly blockers: readonly Blocker[];
  readonly lights: Lights;
  readonly water: WaterMap;
  readonly ambient: number;
  readonly fog: number;
  /** The region's key light, and the angle towards it. */
  readonly key: { readonly colour: number; readonly angle: number };
  readonly time: number;
  /** Each from 0 to 1. */
  readonly bloom: number;
  readonly scanner: number;
}

export interface Compositor {
  render(exposure: Exposure): void;
  /** It leaves the planes to their owner. */
  destroy(): void;
}

/** In tiles: how far outside the view a light on the grid can be. */
const GRID_MARGIN = 6;

/** `widest` is the largest view that it must cover. */
export function gridFor(widest: Area): LightGrid {
  const cells = (tiles: number): number => (Math.ceil(tiles) + 2 * GRID_MARGIN) * CELLS_PER_TILE;
  return new LightGrid(cells(widest.width), cells(widest.height));
}
