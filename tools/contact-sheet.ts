import { compose } from './bake/sprites.ts';
import type { Photograph, Size } from './photograph.ts';

const SHEET_WIDTH = 2000;

/** Lays out same-sized pictures in a grid, as one PNG. */
export function contactSheet(pictures: readonly Photograph[], size: Size): Promise<Buffer> {
  const columns = Math.min(pictures.length, Math.max(1, Math.floor(SHEET_WIDTH / size.width)));
  const placed = pictures.map(({ png }, index) => ({
    input: png,
    left: (index % columns) * size.width,
    top: Math.floor(index / columns) * size.height,
  }));
  return compose(columns * size.width, Math.ceil(pictures.length / columns) * size.height, placed)
    .png()
    .toBuffer();
}
