import { smoothstep } from './maths.ts';

/** A seeded PRNG. Its whole state is one 32-bit counter, so it serialises like any other field. */
export interface Random {
  state: number;
}

/** Separate streams keep visual effects and pilots from changing the simulation's random numbers. */
export type Stream = 'world' | 'cosmetics' | 'pilot';
const STREAMS: readonly Stream[] = ['world', 'cosmetics', 'pilot'];

const UINT32_RANGE = 0x1_0000_0000;
/** 2³² divided by the golden ratio. Adding it repeatedly visits every 32-bit value, evenly spread. */
const GOLDEN_STEP = 0x9e3779b9;

/** MurmurHash3's finaliser: every input bit flips about half of the output bits. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function createRandom(seed: number, stream: Stream): Random {
  return { state: scramble(scramble(seed) + STREAMS.indexOf(stream)) };
}

/** From 0 up to, but not including, 1. */
export function nextRandom(random: Random): number {
  random.state = (random.state + GOLDEN_STEP) >>> 0;
  return scramble(random.state) / UINT32_RANGE;
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * nextRandom(random);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(nextRandom(random) * items.length)];
}

/** Hashes integer coordinates to a repeatable random number in [0, 1). */
export function randomAt(seed: number, column: number, row: number): number {
  return scramble(scramble(scramble(seed + GOLDEN_STEP) + column) + row) / UINT32_RANGE;
}

/** Smooth value noise from -1 to 1, with features about one unit across. */
export function noise(seed: number, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(x - column);
  const down = smoothstep(y - row);
  const top = randomAt(seed, column, row) * (1 - across) + randomAt(seed, column + 1, row) * across;
  const bottom =
    randomAt(seed, column, row + 1) * (1 - across) + randomAt(seed, column + 1, row + 1) * across;
  return 2 * (top * (1 - down) + bottom * down) - 1;
}
