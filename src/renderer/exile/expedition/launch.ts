import type { Setup } from '../../../game/core/mode.ts';
import { lawsOf } from '../../../game/exile/worldgen/planet.ts';
import { askToReplace } from '../../play/saved-games.tsx';
import type { Needs } from '../../play/services.ts';

export type Choices = Pick<Setup, 'difficulty' | 'kit'>;

/** A new planet's seed is short enough to read out. */
const SEEDS = 1_000_000;

/** Until a run has ended, no planet is dark. */
export function newSeed({ book, content }: Needs<'book' | 'content'>): number {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS;
  const isTooSoon = book.records.flights.length === 0 && lawsOf(seed, content).includes('dark');
  return isTooSoon ? newSeed({ book, content }) : seed;
}

/** Asks first if a run is suspended. */
export function launch(
  deps: Needs<'menus' | 'runs' | 'saves'>,
  seed: number,
  { difficulty, kit }: Choices,
): void {
  askToReplace(deps, 'expedition', 'Launch', () =>
    deps.runs.play('expedition', 'expedition', { seed, difficulty, kit }),
  );
}
