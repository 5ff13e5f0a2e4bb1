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

/** Version 1 had no tow line, so its runs compete only with each other. */
export function classicSetup1(setup: unknown): object {
  return { ...z.looseObject({}).parse(setup), contest: 'classic' };
}

export const REPLAY_FROM_1: Migration = {
  name: 'Drop the number of the rules, which was always 1, and make room for 16 actions',
  up(body) {
    const { rules: _rules, tape, ...rest } = z.looseObject({ rules: z.literal(1) }).parse(body);
    return { ...rest, setup: classicSetup1(rest.setup), tape: widenTape1(tape) };
  },
};
