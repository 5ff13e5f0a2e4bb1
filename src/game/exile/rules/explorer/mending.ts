/** How dangerous a cave is: what a blow takes from the suit, and how the suit mends. */

import { distance, type Point } from '../../../core/maths.ts';
import type { Difficulty } from '../../../core/mode.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { bossInFight } from '../bosses/boss.ts';
import { announceBy } from '../events.ts';
import { hasTrait } from '../kinds/kinds.ts';
import type { Explorer, ReadonlyExplorer } from '../things/thing.ts';
import { explorersOf, thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';

export const CAVE_DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type CaveDifficulty = (typeof CAVE_DIFFICULTIES)[number];

interface Danger {
  /** Multiplies all damage to a suit. */
  readonly damage: number;
  /** The same while a boss is being fought, and what multiplies the time for which that gives warning. */
  readonly inFights: number;
  readonly warnings: number;
  /** The fraction of its health to which a suit mends by itself. */
  readonly mendsTo: number;
}

const DANGERS: Record<CaveDifficulty, Danger> = {
  easy: { damage: 1, inFights: 0.5, warnings: 1.35, mendsTo: 1 },
  normal: { damage: 1, inFights: 1, warnings: 1, mendsTo: 0.55 },
  hard: { damage: 1.4, inFights: 1.4, warnings: 0.85, mendsTo: 0.25 },
};

/** Health per second: by itself, after MENDS_AFTER ticks without damage, and beside a waypoint. */
const MENDING = { alone: 7, atWaypoint: 120 };
const MENDS_AFTER = toTicks(6);
const HEALTH_IN_REMEDY = 50;
/** In tiles. */
const SALVAGE_RANGE = 16;

export function caveDifficultyOf(difficulty: Difficulty): CaveDifficulty {
  return difficulty === 'extreme' ? 'hard' : difficulty;
}

/** Only a `perilous` cave heeds the difficulty. */
export function dangerOf({ content, difficulty }: ReadonlyWorld): Danger {
  return DANGERS[content.perilous ? difficulty : 'easy'];
}

export function setDifficulty(world: ExileWorld, difficulty: CaveDifficulty): void {
  world.difficulty = difficulty;
}

function mend(explorer: Explorer, amount: number, fraction: number): void {
  const limit = fraction * explorer.fullHealth;
  if (explorer.health < limit) explorer.health = Math.min(limit, explorer.health + amount);
}

/** Only on Easy does it mend during a boss's fight. */
export function mendAlone(world: ExileWorld, explorer: Explorer): void {
  const { mendsTo } = dangerOf(world);
  if (world.tick - explorer.hurtAt > MENDS_AFTER && (mendsTo === 1 || !bossInFight(world, explorer)))
    mend(explorer, MENDING.alone * TICK, Math.min(1, mendsTo + explorer.suit.tuning.mendsTo));
}

/** It stops while the suit is being harmed, so that a waypoint is no place to win a fight from. */
export function mendAtWaypoint(world: ExileWorld, explorer: Explorer): void {
  const isCalm = explorer.health > 0 && world.tick - explorer.hurtAt > MENDS_AFTER / 3;
  if (world.content.perilous && isCalm) mend(explorer, MENDING.atWaypoint * TICK, 1);
}

export function salvage(world: ExileWorld, wreck: Point): void {
  for (const explorer of explorersOf(world)) {
    const isNear = explorer.health > 0 && distance(explorer, wreck) < SALVAGE_RANGE;
    if (isNear) mend(explorer, explorer.suit.tuning.salvage, 1);
  }
}

export function canTakeRemedy(world: ReadonlyWorld, explorer: ReadonlyExplorer): boolean {
  const load = thingBy(world, explorer.suit.carrying);
  const isHurt = explorer.health < explorer.fullHealth;
  return world.content.perilous && isHurt && load !== undefined && hasTrait(load, 'remedy');
}

export function takeRemedy(world: ExileWorld, explorer: Explorer): void {
  const remedy = thingBy(world, explorer.suit.carrying);
  if (!remedy) return;
  remedy.health = explorer.suit.carrying = 0;
  mend(explorer, HEALTH_IN_REMEDY, 1);
  announceBy(world, explorer, { type: 'eat' });
}
