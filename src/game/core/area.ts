import type { Point } from './maths.ts';

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function isInside(area: Area, { x, y }: Point, margin = 0): boolean {
  const { left, top, width, height } = area;
  return x >= left - margin && x < left + width + margin && y >= top - margin && y < top + height + margin;
}

export function overlap(a: Area, b: Area): boolean {
  return (
    a.left <= b.left + b.width &&
    b.left <= a.left + a.width &&
    a.top <= b.top + b.height &&
    b.top <= a.top + a.height
  );
}

export function encloses(outer: Area, inner: Area): boolean {
  return (
    outer.left <= inner.left &&
    inner.left + inner.width <= outer.left + outer.width &&
    outer.top <= inner.top &&
    inner.top + inner.height <= outer.top + outer.height
  );
}

export function grow({ left, top, width, height }: Area, by: number): Area {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

export function centreOf({ left, top, width, height }: Area): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

export function areaAround(points: readonly Point[]): Area {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return { left, top, width: Math.max(...across) - left, height: Math.max(...down) - top };
}
