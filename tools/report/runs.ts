import { contentOf } from '../../src/cli/installation.ts';
import { resolveTarget } from '../../src/cli/target.ts';
import { ASSIST } from '../../src/game/core/assists.ts';
import { DEFAULT_SETUP, type Controller, type Setup } from '../../src/game/core/mode.ts';
import { toTicks } from '../../src/game/core/time.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import type { Run } from '../../src/game/runner/run.ts';
import type { ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import { ROOT } from '../paths.ts';

export const CONTENT: ContentReader = contentOf(ROOT);

export const LONGEST_RUN: number = toTicks(40 * 60);

export type ShooterRun = Run & { readonly world: ShooterWorld };

export function shooterRun(target: string, setup: Partial<Setup>): ShooterRun {
  const run = openTarget(resolveTarget(target, CONTENT), { ...DEFAULT_SETUP, ...setup }, CONTENT);
  if (run.world.mode !== 'shooter') throw new Error(`${target} is not a stage`);
  return { ...run, world: run.world };
}

export const SHIPS: readonly string[] = Object.keys(shooterRun('shooter:1', {}).world.content.ships);

/** Cycles through the ships by seed, so that a few seeds cover them all. */
export function seeded(seed: number): Pick<Setup, 'seed' | 'ships'> {
  return { seed, ships: [SHIPS[(seed - 1) % SHIPS.length]] };
}

/** Hits are counted but do no damage, so that every run reaches its end. */
export function unharmed(controller: Controller): Controller {
  return () => controller().map((input) => ({ ...input, assists: ASSIST['no-damage'] }));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

export function seedsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
