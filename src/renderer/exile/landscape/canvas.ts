import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';

export type Context2D = OffscreenCanvasRenderingContext2D;

/** The canvas is in main memory, so that it survives a lost WebGL context and can be uploaded again. */
export function createContext2D(width: number, height: number = width): Context2D {
  const canvas2d = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!canvas2d) throw new Error('There is not enough memory to draw the landscape');
  return canvas2d;
}

export function trace(path: CanvasPath, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
}

export function fillPolygon(
  canvas2d: Context2D,
  points: readonly Point[],
  style: string | CanvasGradient,
): void {
  canvas2d.beginPath();
  trace(canvas2d, points);
  canvas2d.fillStyle = style;
  canvas2d.fill();
}

export function strokeLine(
  canvas2d: Context2D,
  points: readonly Point[],
  width: number,
  style: string,
): void {
  canvas2d.beginPath();
  trace(canvas2d, points);
  canvas2d.lineWidth = width;
  canvas2d.strokeStyle = style;
  canvas2d.stroke();
}

export function fillBox(
  canvas2d: Context2D,
  { left, top, width, height }: Area,
  style: string | CanvasGradient,
): void {
  canvas2d.fillStyle = style;
  canvas2d.fillRect(left, top, width, height);
}

export function fillDisc(canvas2d: Context2D, { x, y }: Point, radius: number, style: string): void {
  canvas2d.beginPath();
  canvas2d.arc(x, y, radius, 0, FULL_TURN);
  canvas2d.fillStyle = style;
  canvas2d.fill();
}
