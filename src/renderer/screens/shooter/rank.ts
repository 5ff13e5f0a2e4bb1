/** A letter for how a stage went, and what the next one would take. */
import type { Tally } from '../../../game/shooter/rules/world.ts';

interface Rank {
  readonly letter: string;
  readonly mostHits: number;
  /** The share of the stage's enemies. */
  readonly leastDestroyed: number;
}

/** Best first. In some stages even the expert pilot lets a third of the enemies go by. */
const RANKS: readonly Rank[] = [
  { letter: 'S', mostHits: 0, leastDestroyed: 0.65 },
  { letter: 'A', mostHits: 2, leastDestroyed: 0.55 },
  { letter: 'B', mostHits: 5, leastDestroyed: 0.4 },
  { letter: 'C', mostHits: Infinity, leastDestroyed: 0 },
];

type Counts = Pick<Tally, 'hits' | 'kills' | 'met'>;

/** In words, each thing that the rank asks for and the tally lacks. */
function wantsOf({ mostHits, leastDestroyed }: Rank, { hits, kills, met }: Counts): string[] {
  const killsWanted = Math.ceil(leastDestroyed * met) - kills;
  return [
    ...(hits > mostHits ? [mostHits === 0 ? 'take no hit' : `take ${mostHits} hits or fewer`] : []),
    ...(killsWanted > 0 ? [`destroy ${killsWanted} more`] : []),
  ];
}

export function rankOf(tally: Counts): { letter: string; advice: string } {
  const place = RANKS.findIndex((rank) => wantsOf(rank, tally).length === 0);
  const { letter } = RANKS[place];
  if (place === 0) return { letter, advice: 'Not a scratch.' };
  const next = RANKS[place - 1];
  return { letter, advice: `For rank ${next.letter}, ${wantsOf(next, tally).join(' and ')}.` };
}
