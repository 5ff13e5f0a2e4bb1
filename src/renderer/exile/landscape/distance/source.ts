import { CanvasSource } from 'pixi.js';
import type { Context2D } from '../canvas.ts';

/** PixiJS's batch pool keeps references to destroyed sources, so the canvas is shrunk then to free its memory. */
export function sourceOf(
  { canvas }: Context2D,
  addressMode: 'clamp-to-edge' | 'repeat' = 'clamp-to-edge',
): CanvasSource {
  const source = new CanvasSource({ resource: canvas, addressMode });
  source.once('destroy', () => (canvas.width = 0));
  return source;
}
