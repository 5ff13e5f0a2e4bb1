import { z } from 'zod';
import type { Migration } from '../../files/envelope.ts';
import { pack, unpack } from '../../files/packing.ts';

const PLAYERS = 2;
const FIELDS_1 = 5;

/** A tape stores each player's fields in sequence. Version 2 adds a sixth field, for actions 9 to 16. */
export function widenTape1(tape: unknown): object {
  const { inputs, ...rest } = z.looseObject({ inputs: z.string() }).parse(tape);
  const old = unpack('', inputs);
  const ticks = old.length / (PLAYERS * FIELDS_1);
  if (!Number.isInteger(ticks)) throw new Error('The inputs are cut short');
  const widened = new Uint8Array(PLAYERS * (FIELDS_1 + 1) * ticks);
  widened.set(old.subarray(0, FIELDS_1 * ticks));
  widened.set(old.subarray(FIELDS_1 * ticks), (FIELDS_1 + 1) * ticks);
  return { ...rest, inputs: pack(widened, 'fast') };
}

export const REPLAY_FROM_1: Migration = {
  name: 'Drop the number of the rules, which was always 1, and make room for 16 actions',
  up(body) {
    const { rules: _rules, tape, ...rest } = z.looseObject({ rules: z.literal(1) }).parse(body);
    return { ...rest, tape: widenTape1(tape) };
  },
};
