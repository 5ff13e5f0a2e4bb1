import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';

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

export function fillPolygon(brush: Brush, points: readonly Point[], style: string | CanvasGradient): void {
  brush.beginPath();
  trace(brush, points);
  brush.fillStyle = style;
  brush.fill();
}

export function strokeLine(brush: Brush, points: readonly Point[], width: number, style: string): void {
  brush.beginPath();
  trace(brush, points);
  brush.lineWidth = width;
  brush.strokeStyle = style;
  brush.stroke();
}

export function fillBox(
  brush: Brush,
  { left, top, width, height }: Area,
  style: string | CanvasGradient,
): void {
  brush.fillStyle = style;
  brush.fillRect(left, top, width, height);
}

export function fillDisc(brush: Brush, { x, y }: Point, radius: number, style: string): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, FULL_TURN);
  brush.fillStyle = style;
  brush.fill();
}
