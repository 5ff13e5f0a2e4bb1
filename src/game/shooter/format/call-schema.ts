import { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { QUARTER_TURN } from '../../core/trig.ts';
import * as is from '../../files/schema.ts';
import { PICKUPS, type Call } from '../rules/content.ts';
import { FIELD_WIDTH } from '../rules/field.ts';
import { angle, MAX_COORDINATE, byDifficulty, numberOr, point, sides } from './values.ts';

/** Marks an empty cell in a `row`. */
const EMPTY_CELL = '.';

export function callSchema(difficulty: Difficulty): z.ZodType<Call> {
  const full = is
    .fields({
      enemy: is.reference().optional(),
      row: byDifficulty(difficulty, is.reference()).optional(),
      x: numberOr(is.number(-MAX_COORDINATE, MAX_COORDINATE), ['ship']).optional(),
      y: is.number(-MAX_COORDINATE, MAX_COORDINATE).optional(),
      from: point(MAX_COORDINATE).optional(),
      routine: is.reference().optional(),
      mirror: sides(),
      count: byDifficulty(difficulty, is.whole(0, 100)).default(1),
      every: byDifficulty(difficulty, is.number(0, 60)).default(0),
      offset: point(MAX_COORDINATE).default({ x: 0, y: 0 }),
      heading: angle().default(QUARTER_TURN),
      fan: angle().default(0),
      plating: byDifficulty(difficulty, is.number(0, 1_000_000)).default(0),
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
        members: members.filter(({ enemy }) => enemy !== EMPTY_CELL),
        x: data.x ?? (cells ? pitch / 2 : null),
        y: data.y ?? null,
        from: data.from ?? null,
        routine: data.routine ?? null,
        sides: data.mirror,
        drop: data.drop ?? null,
        plating: data.plating,
      };
    });
  // Shorthands: an empty `call:` means `{}`, and `call: sweeper` means `{ enemy: sweeper }`.
  return is.chosen([full, is.reference(), z.null()], (value) => {
    if (value !== null && typeof value !== 'string') return full;
    return is.constant(value === null ? {} : { enemy: value }).pipe(full);
  });
}
