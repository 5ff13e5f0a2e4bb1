/** The rest between two stages, as it is shown. */
import { clamp } from '../../game/core/maths.ts';
import { REST } from '../../game/shooter/rules/run-of-stages.ts';
import type { ShooterWorld } from '../../game/shooter/rules/world.ts';

/** Ticks into the rest: the ships are out of sight, and the picture has yet to fade. */
const FLOWN_OFF_AT = Math.floor(REST * 0.7);

/** How far the ships have flown off at the end of a stage, from 0 to 1. */
export function departure({ progress, tick, outcome }: ShooterWorld): number {
  return progress.clearedAt === null || outcome === 'won'
    ? 0
    : clamp((tick - progress.clearedAt) / REST, 0, 1);
}

export function hasFlownOff({ progress, tick }: ShooterWorld): boolean {
  return progress.clearedAt !== null && tick - progress.clearedAt >= FLOWN_OFF_AT;
}
