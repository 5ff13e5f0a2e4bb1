import type { z } from 'zod';
import { keysOf } from '../../core/lists.ts';
import type { Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { DEGREE } from '../../core/trig.ts';
import * as is from '../../files/schema.ts';
import { leastOf } from '../rules/amount.ts';
import { BULLET_RADII, EXPLOSIONS, type Laser, type TimedTurn, type Weapon } from '../rules/content.ts';
import {
  amount,
  angle,
  coordinate,
  duration,
  MAX_COORDINATE,
  MAX_SPEED,
  FULL_CIRCLE,
  byDifficulty,
  numberOr,
  point,
} from './values.ts';

export type WeaponData = Omit<Weapon, 'name' | 'index' | 'owner'>;

/** In seconds. */
const SHORTEST_WARNING = 0.6;
const LONGEST_LIFE = 30;
const MAX_TURNS = 8;
/** Longer than the field from corner to corner. */
const MAX_LASER_LENGTH = 1400;

function laserSchema(difficulty: Difficulty): z.ZodType<Laser> {
  return is.fields({
    warn: byDifficulty(difficulty, duration(SHORTEST_WARNING, LONGEST_LIFE)).default(toTicks(1)),
    burn: byDifficulty(difficulty, duration(0, 10 * LONGEST_LIFE)).default(toTicks(0.6)),
    width: byDifficulty(difficulty, is.number(4, 400)).default(20),
    length: byDifficulty(difficulty, is.number(10, MAX_LASER_LENGTH)).default(MAX_LASER_LENGTH),
    sweep: byDifficulty(difficulty, angle()).default(0),
  });
}

function turnSchema(difficulty: Difficulty): z.ZodType<TimedTurn> {
  return is
    .fields({
      after: byDifficulty(difficulty, duration(0, LONGEST_LIFE)),
      over: byDifficulty(difficulty, duration(0, LONGEST_LIFE)).default(1),
      to: numberOr(angle(), ['ship']).optional(),
      by: byDifficulty(difficulty, angle()).default(0),
    })
    .transform(({ over, to, ...rest }) => ({ ...rest, ticks: over, to: to ?? null }));
}

export function weaponSchema(difficulty: Difficulty): z.ZodType<WeaponData> {
  const each = <Value>(value: z.ZodType<Value>): z.ZodType<Value> => byDifficulty(difficulty, value);
  return is
    .fields({
      look: is.word(keysOf(BULLET_RADII)).default('pellet'),
      explosion: is.word(keysOf(EXPLOSIONS)).default('spark'),
      damage: is.number(0, 10_000).default(1),
      speed: each(amount(is.number(1, MAX_SPEED))).default(240),
      aim: each(numberOr(angle(), ['ship', 'along', 'held'])).default('ship'),
      offset: each(angle()).default(0),
      count: each(is.whole(0, 200)).default(1),
      spread: each(is.number(0, FULL_CIRCLE)).default(0),
      hole: each(is.whole(0, 200)).default(0),
      wall: is.oneOrMore(coordinate()).optional(),
      rows: each(is.whole(1, 20)).default(1),
      faster: each(is.number(0, MAX_SPEED)).default(30),
      spin: each(angle()).default(0),
      swing: each(angle()).default(0),
      period: each(is.whole(1, 1000)).default(16),
      scatter: each(angle()).default(0),
      jitter: each(angle()).default(0),
      from: is.list(point(MAX_COORDINATE), 16).default([{ x: 0, y: 0 }]),
      barrel: is.number(0, 400).default(0),
      every: each(amount(duration(0, LONGEST_LIFE))).default(toTicks(1)),
      life: duration(0, LONGEST_LIFE).default(toTicks(LONGEST_LIFE)),
      pierces: is.flag().default(false),
      stuns: is.flag().default(false),
      homing: each(angle()).default(0),
      curve: each(angle()).default(0),
      reaches: is
        .fields({ speed: each(is.number(0, MAX_SPEED)), after: each(is.number(0.01, LONGEST_LIFE)) })
        .optional(),
      fall: each(is.number(-MAX_COORDINATE, MAX_COORDINATE)).default(0),
      drift: is.number(0, 10).default(0),
      bounces: each(is.flag()).default(false),
      split: is
        .fields({ into: is.oneOrMore(is.reference()), after: each(duration(0.1, LONGEST_LIFE)) })
        .optional(),
      sheds: is
        .fields({ fire: is.oneOrMore(is.reference()), every: each(duration(0.05, LONGEST_LIFE)) })
        .optional(),
      turns: is.list(turnSchema(difficulty), MAX_TURNS).default([]),
      laser: laserSchema(difficulty).optional(),
    })
    .transform(
      ({
        spread,
        from,
        period,
        wall,
        laser,
        homing,
        curve,
        reaches,
        fall,
        drift,
        bounces,
        split,
        sheds,
        turns,
        ...rest
      }) => {
        // In a ring, the last bullet must not lie on the first.
        const gaps = spread === FULL_CIRCLE ? rest.count : rest.count - 1;
        const isStraight = [homing, curve, reaches, fall, drift, bounces, split, sheds, turns.length].every(
          (value) => !value,
        );
        const speed = leastOf(rest.speed);
        const acceleration = reaches ? Math.abs(reaches.speed - speed) / reaches.after : 0;
        const finalSpeed = reaches?.speed ?? speed;
        return {
          ...rest,
          radius: BULLET_RADII[rest.look],
          gap: (spread * DEGREE) / Math.max(1, gaps),
          hole: Math.min(rest.hole, rest.count),
          muzzles: from,
          swingVolleys: period,
          wall: wall?.length ? wall : null,
          laser: laser ?? null,
          flight: isStraight
            ? null
            : {
                homing,
                curve,
                acceleration,
                finalSpeed,
                fall,
                drift,
                bounces,
                split: split ?? null,
                sheds: sheds ?? null,
                turns,
              },
        };
      },
    );
}
