import type { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import * as is from '../../files/schema.ts';
import { IDLE, type EnemyKind, type Mount } from '../rules/content.ts';
import { callSchema } from './call-schema.ts';
import { angle, MAX_COORDINATE, point, sides } from './values.ts';
import { weaponSchema, type WeaponData } from './weapon-schema.ts';

const MAX_PARTS = 16;
/** The default track for a boss. By default a midboss keeps the stage's music. */
const BOSS_MUSIC = 'boss';

export interface EnemyData extends Omit<EnemyKind, 'name' | 'look' | 'weapons'> {
  readonly look?: string;
  readonly light: boolean;
  readonly weapons: Record<string, WeaponData>;
}

const MOUNTS: z.ZodType<Mount[]> = is
  .fields({ enemy: is.reference(), at: point(MAX_COORDINATE), mirror: sides(), orbit: angle().default(0) })
  .transform(({ enemy, at, mirror, orbit }) =>
    mirror.map((side) => ({ enemy, x: at.x * side, y: at.y, side, orbit })),
  );

export function enemySchema(difficulty: Difficulty): z.ZodType<EnemyData> {
  const phase = is.fields({
    below: is.number(0, 1),
    routine: is.reference(),
    regrows: is.flag().default(false),
  });
  return is
    .fields({
      look: is.reference().optional(),
      boss: is.text().optional(),
      midboss: is.text().optional(),
      music: is.reference().optional(),
      light: is.flag().default(false),
      health: is.number(1, 1_000_000).default(6),
      size: is.pair(is.number(1, 2000)).default([48, 48]),
      body: is.word(['air', 'ground', 'wall']).default('air'),
      armoured: is.flag().default(false),
      drift: is.number(0, 10).default(0),
      score: is.whole(0, 10_000_000).default(100),
      gems: is.whole(0, 200).default(1),
      weapons: is.named(weaponSchema(difficulty)).default({}),
      routine: is.oneOrMore(is.reference()).default([]),
      phases: is.list(phase).default([]),
      parts: is.list(MOUNTS, MAX_PARTS).default([]),
      burst: is.oneOrMore(is.reference()).default([]),
      spill: callSchema(difficulty).optional(),
    })
    .transform(({ boss, midboss, music, size, armoured, routine, phases, parts, spill, ...rest }) => ({
      ...rest,
      title: boss ?? midboss ?? null,
      music: music ?? (boss === undefined ? null : BOSS_MUSIC),
      halfWidth: size[0] / 2,
      halfHeight: size[1] / 2,
      isArmoured: armoured,
      routines: routine.length > 0 ? routine : [IDLE],
      phases: phases.toSorted((a, b) => b.below - a.below),
      mounts: parts.flat(),
      spill: spill ? { ...spill, from: spill.from ?? { x: 0, y: 0 } } : null,
    }));
}
