import type { Point } from '../../../game/core/maths.ts';

export type Brush = OffscreenCanvasRenderingContext2D;

/** Kept in main memory, so that it outlives a lost GPU and can simply be uploaded again. */
export function createBrush(width: number, height: number = width): Brush {
  const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('There is not enough memory to draw the landscape');
  return brush;
}

export function trace(path: CanvasPath, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
}
