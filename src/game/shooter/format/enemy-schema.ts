import type { z } from 'zod';
import type { Difficulty } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { DEGREE } from '../../core/trig.ts';
import * as is from '../../files/schema.ts';
import { IDLE, type EnemyKind, type Mount } from '../rules/content.ts';
import { LOAD_EFFECTS, WEIGHTS, type LoadKind } from '../rules/tow/rig.ts';
import { callSchema } from './call-schema.ts';
import { angle, byDifficulty, duration, MAX_COORDINATE, MAX_SECONDS, point, sides } from './values.ts';
import { weaponSchema, type WeaponData } from './weapon-schema.ts';

const MAX_PARTS = 16;
const MAX_SEGMENTS = 40;
/** In pixels. */
const MAX_TRAIL = 4000;
/** The longest side, in pixels, of an enemy whose wreck has each weight by default. */
const LARGEST = { light: 58, medium: 100, heavy: Infinity };
/** The default track for a boss. By default a midboss keeps the stage's music. */
const BOSS_MUSIC = 'boss';

export interface EnemyData extends Omit<EnemyKind, 'name' | 'look' | 'weapons'> {
  readonly look?: string;
  readonly light: boolean;
  readonly weapons: Record<string, WeaponData>;
}

const MOUNTS: z.ZodType<Mount[]> = is
  .fields({
    enemy: is.reference(),
    at: point(MAX_COORDINATE).optional(),
    mirror: sides(),
    orbit: angle().default(0),
    behind: is.number(30, MAX_TRAIL).optional(),
    count: is.whole(1, MAX_SEGMENTS).default(1),
    gap: is.number(1, 400).default(50),
  })
  .refine(({ at, behind }) => !at !== !behind, 'needs either "at", its place on the hull, or "behind"')
  .transform(({ enemy, at = { x: 0, y: 0 }, mirror, orbit, behind, count, gap }) =>
    behind === undefined
      ? mirror.map((side) => ({ enemy, x: at.x * side, y: at.y, side, orbit, behind: null }))
      : Array.from({ length: count }, (_, index) => ({
          enemy,
          ...at,
          side: mirror[index % mirror.length],
          orbit,
          behind: behind + index * gap,
        })),
  );

type LoadData = false | (Partial<Pick<LoadKind, 'weight' | 'is'>> & { readonly alive?: boolean });

const LOAD_FIELDS = is.fields({
  weight: is.word(WEIGHTS).optional(),
  is: is.word(LOAD_EFFECTS).optional(),
  alive: is.flag().optional(),
});
const NO_LOAD = is.flag().transform((has) => has && {});
const LOAD = is.chosen<LoadData>([LOAD_FIELDS, NO_LOAD], (value) =>
  is.isRecord(value) ? LOAD_FIELDS : NO_LOAD,
);

function loadKindOf(load: LoadData, size: readonly number[]): LoadKind | null {
  if (load === false) return null;
  const bySize = WEIGHTS.find((weight) => Math.max(...size) <= LARGEST[weight]) ?? 'heavy';
  return { weight: load.weight ?? bySize, is: load.is ?? null, isCaughtAlive: load.alive ?? false };
}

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
      body: is.word(['air', 'ground', 'wall', 'deck']).default('air'),
      low: is.flag().default(false),
      turns: is
        .number(0, 3600)
        .default(0)
        .transform((degrees) => degrees * DEGREE),
      grows: is.number(0, 10).default(0),
      confined: is.flag().default(false),
      plating: byDifficulty(difficulty, is.number(0, 1_000_000)).default(0),
      shares: is.number(0, 10).default(0),
      load: LOAD.optional(),
      limit: duration(5, MAX_SECONDS).optional(),
      patience: byDifficulty(difficulty, duration(1, MAX_SECONDS)).optional(),
      pays: is.whole(0, 1_000_000).optional(),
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
    .transform(
      ({
        boss,
        midboss,
        music,
        size,
        armoured,
        routine,
        phases,
        parts,
        spill,
        low,
        confined,
        grows,
        load,
        limit,
        patience,
        pays,
        ...rest
      }) => ({
        ...rest,
        isConfined: confined,
        growsFor: toTicks(grows),
        isLow: low || rest.body === 'deck',
        load:
          boss || midboss || armoured || low ? null : loadKindOf(load ?? (rest.body !== 'wall' && {}), size),
        limit: limit ?? Infinity,
        patience: patience ?? Infinity,
        paidCalls: pays ?? Infinity,
        title: boss ?? midboss ?? null,
        isMidboss: boss === undefined && midboss !== undefined,
        music: music ?? (boss === undefined ? null : BOSS_MUSIC),
        halfWidth: size[0] / 2,
        halfHeight: size[1] / 2,
        isArmoured: armoured,
        routines: routine.length > 0 ? routine : [IDLE],
        phases: phases.toSorted((a, b) => b.below - a.below),
        mounts: parts.flat(),
        spill: spill ? { ...spill, from: spill.from ?? { x: 0, y: 0 } } : null,
      }),
    );
}
