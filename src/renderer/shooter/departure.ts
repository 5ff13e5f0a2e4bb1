/** The ships' fly-out animation between two stages. */
import { clamp } from '../../game/core/maths.ts';
import { REST } from '../../game/shooter/rules/run-of-stages.ts';
import type { ReadonlyWorld } from '../../game/shooter/rules/world.ts';

/** Ticks after a stage is cleared at which the ships are off screen, but the fade-out has not begun. */
const FLOWN_OFF_AT = Math.floor(REST * 0.7);

/** Progress of the fly-out at the end of a stage, from 0 to 1. */
export function departure({ progress, tick, outcome }: ReadonlyWorld): number {
  return progress.clearedAt === null || outcome === 'won'
    ? 0
    : clamp((tick - progress.clearedAt) / REST, 0, 1);
}

export function hasFlownOff({ progress, tick }: ReadonlyWorld): boolean {
  return progress.clearedAt !== null && tick - progress.clearedAt >= FLOWN_OFF_AT;
}
