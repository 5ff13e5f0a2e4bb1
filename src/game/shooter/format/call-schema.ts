import { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { QUARTER_TURN } from '../../core/trig.ts';
import * as is from '../../files/schema.ts';
import { PICKUPS, type Call } from '../rules/content.ts';
import { FIELD_WIDTH } from '../rules/field.ts';
import { angle, FARTHEST, graded, numberOr, point, sides } from './values.ts';

/** In a `row`, a place that is left empty. */
const NOBODY = '.';

export function callSchema(difficulty: Difficulty): z.ZodType<Call> {
  const full = is
    .fields({
      enemy: is.reference().optional(),
      row: graded(difficulty, is.reference()).optional(),
      x: numberOr(is.number(-FARTHEST, FARTHEST), ['ship']).optional(),
      y: is.number(-FARTHEST, FARTHEST).optional(),
      from: point(FARTHEST).optional(),
      routine: is.reference().optional(),
      mirror: sides(),
      count: graded(difficulty, is.whole(0, 100)).default(1),
      every: graded(difficulty, is.number(0, 60)).default(0),
      offset: point(FARTHEST).default({ x: 0, y: 0 }),
      heading: angle().default(QUARTER_TURN),
      fan: angle().default(0),
      drop: is.word(PICKUPS).optional(),
    })
    .transform((data): Call => {
      const cells = data.row?.split(/\s+/);
      const pitch = cells ? FIELD_WIDTH / cells.length : 0;
      const names = cells ?? Array.from({ length: data.count }, () => data.enemy ?? null);
      const members = names.map((enemy, place) => ({
        enemy,
        x: place * (pitch + data.offset.x),
        y: place * data.offset.y,
        delay: place * toTicks(data.every),
        heading: data.heading + (place - (names.length - 1) / 2) * data.fan,
      }));
      return {
        members: members.filter(({ enemy }) => enemy !== NOBODY),
        x: data.x ?? (cells ? pitch / 2 : null),
        y: data.y ?? null,
        from: data.from ?? null,
        routine: data.routine ?? null,
        sides: data.mirror,
        drop: data.drop ?? null,
      };
    });
  // `call:` with nothing after it, and `call: sweeper`, mean what they seem to.
  return is.chosen([full, is.reference(), z.null()], (value) => {
    if (value !== null && typeof value !== 'string') return full;
    return is.constant(value === null ? {} : { enemy: value }).pipe(full);
  });
}
