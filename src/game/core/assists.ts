/** Help that the player has turned on. It comes with each input, since it can change at any moment. */
import { actionBits } from './input.ts';

/** Only the first two change a rule. The others act before the input is made, and are here to mark a score. */
export const ASSISTS = ['half-damage', 'no-damage', 'slow', 'auto-fire'] as const;
export const ASSIST: Record<(typeof ASSISTS)[number], number> = actionBits(ASSISTS);

/** The share of a blow that reaches the player. */
export function damageShare(assists: number): number {
  if (assists & ASSIST['no-damage']) return 0;
  return assists & ASSIST['half-damage'] ? 1 / 2 : 1;
}
