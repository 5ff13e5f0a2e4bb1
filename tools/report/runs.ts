import { contentOf } from '../../src/cli/installation.ts';
import { resolveTarget } from '../../src/cli/target.ts';
import { DEFAULT_SETUP, type Setup } from '../../src/game/core/mode.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import type { Run } from '../../src/game/runner/run.ts';
import type { ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import { ROOT } from '../paths.ts';

export const CONTENT: ContentReader = contentOf(ROOT);

export function shooterRun(target: string, setup: Partial<Setup>): Run & { readonly world: ShooterWorld } {
  const run = openTarget(resolveTarget(target, CONTENT), { ...DEFAULT_SETUP, ...setup }, CONTENT);
  if (run.world.mode !== 'shooter') throw new Error(`${target} is not a stage`);
  return { ...run, world: run.world };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

export function seedsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
