/** Assist options. They are sent with each input, since the player can toggle them at any time. */
import { actionBits } from './input.ts';

/** Only the first two affect the rules. The others apply before input is built, and are listed to flag a score. */
export const ASSISTS = ['half-damage', 'no-damage', 'slow', 'auto-fire'] as const;
export const ASSIST: Record<(typeof ASSISTS)[number], number> = actionBits(ASSISTS);

/** Set by the game while it replays old input in an edited stage. Disables damage, and marks the run as practice. */
export const HOT_RELOAD: number = 1 << ASSISTS.length;

/** The fraction of damage that the player takes. */
export function damageScale(assists: number): number {
  if (assists & (ASSIST['no-damage'] | HOT_RELOAD)) return 0;
  return assists & ASSIST['half-damage'] ? 1 / 2 : 1;
}
