import { CanvasSource } from 'pixi.js';
import type { Brush } from '../canvas.ts';

/** PixiJS's pool of batches goes on pointing at a source that has been destroyed, so its canvas is emptied then. */
export function sourceOf(
  { canvas }: Brush,
  addressMode: 'clamp-to-edge' | 'repeat' = 'clamp-to-edge',
): CanvasSource {
  const source = new CanvasSource({ resource: canvas, addressMode });
  source.once('destroy', () => (canvas.width = 0));
  return source;
}
