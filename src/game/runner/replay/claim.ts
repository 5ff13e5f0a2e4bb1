import { z } from 'zod';
import { bestCredit } from '../../shooter/rules/run-of-stages.ts';
import { stageOf, type ShooterWorld } from '../../shooter/rules/world.ts';
import { digestOf, type Tape } from './tape.ts';

/** The result that a replay file claims for its run. Menus show it, and playing the replay verifies it. */
export const CLAIM = z.object({
  tick: z.int(),
  /** The best score on a single credit, as in the score table. */
  score: z.number(),
  outcome: z.enum(['playing', 'won', 'lost']),
  place: z.string(),
  isAssisted: z.boolean(),
  isPractice: z.boolean(),
  digest: z.string(),
});
export type Claim = Readonly<z.infer<typeof CLAIM>>;

export function claimOf(world: ShooterWorld, { isPractice }: Tape): Claim {
  const { tick, outcome } = world;
  const { score, isAssisted } = bestCredit(world);
  return {
    tick,
    score,
    outcome,
    place: stageOf(world).name,
    isAssisted,
    isPractice,
    digest: digestOf(world),
  };
}
