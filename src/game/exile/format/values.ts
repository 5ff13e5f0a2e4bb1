import type { z } from 'zod';
import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import * as is from '../../files/schema.ts';
import { LARGEST_CAVE } from '../rules/content.ts';

export function point(min = -LARGEST_CAVE, max = LARGEST_CAVE): z.ZodType<Point> {
  return is.pair(is.number(min, max)).transform(([x, y]) => ({ x, y }));
}

export function wholePoint(min: number): z.ZodType<Point> {
  return is.pair(is.whole(min, LARGEST_CAVE)).transform(([x, y]) => ({ x, y }));
}

export function area(): z.ZodType<Area> {
  return is
    .list(is.number(-LARGEST_CAVE, LARGEST_CAVE))
    .refine((parts) => parts.length === 4, 'should be four numbers: [left, top, width, height]')
    .transform(([left, top, width, height]) => ({ left, top, width, height }));
}
