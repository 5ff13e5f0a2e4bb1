import { compose } from './bake/sprites.ts';
import type { Photograph, Size } from './photograph.ts';

const SHEET_WIDTH = 2000;

/** Pictures of one size, in rows, as a PNG. */
export function contactSheet(pictures: readonly Photograph[], size: Size): Buffer {
  const columns = Math.min(pictures.length, Math.max(1, Math.floor(SHEET_WIDTH / size.width)));
  const placed = pictures.map(({ png }, index) => ({
    sprite: { png, ...size },
    x: (index % columns) * size.width,
    y: Math.floor(index / columns) * size.height,
  }));
  return compose(columns * size.width, Math.ceil(pictures.length / columns) * size.height, placed);
}
