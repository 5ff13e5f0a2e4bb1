/** The letter grade for a stage, and what the next grade requires. */
import type { Tally } from '../../../game/shooter/rules/world.ts';

interface Rank {
  readonly letter: string;
  readonly maxHits: number;
  /** As a fraction of the stage's enemies. */
  readonly minDestroyed: number;
}

/** Best first. In some stages even the expert pilot lets a third of the enemies go by. */
const RANKS: readonly Rank[] = [
  { letter: 'S', maxHits: 0, minDestroyed: 0.65 },
  { letter: 'A', maxHits: 2, minDestroyed: 0.55 },
  { letter: 'B', maxHits: 5, minDestroyed: 0.4 },
  { letter: 'C', maxHits: Infinity, minDestroyed: 0 },
];

type Counts = Pick<Tally, 'hits' | 'kills' | 'met'>;

/** The rank's requirements that the tally does not meet, as text. */
function unmetRequirements({ maxHits, minDestroyed }: Rank, { hits, kills, met }: Counts): string[] {
  const killsWanted = Math.ceil(minDestroyed * met) - kills;
  return [
    ...(hits > maxHits ? [maxHits === 0 ? 'take no hit' : `take ${maxHits} hits or fewer`] : []),
    ...(killsWanted > 0 ? [`destroy ${killsWanted} more`] : []),
  ];
}

export function rankOf(tally: Counts): { letter: string; advice: string } {
  const place = RANKS.findIndex((rank) => unmetRequirements(rank, tally).length === 0);
  const { letter } = RANKS[place];
  if (place === 0) return { letter, advice: 'Not a scratch.' };
  const next = RANKS[place - 1];
  return { letter, advice: `For rank ${next.letter}, ${unmetRequirements(next, tally).join(' and ')}.` };
}
