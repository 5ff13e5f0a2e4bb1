/** A stream of random numbers whose whole state is one 32-bit counter, so it saves like any field. */
export interface Random {
  state: number;
}

/** Separate streams keep a spark or a pilot's whim from changing a run. */
export type Stream = 'world' | 'cosmetics' | 'pilot';
const STREAMS: readonly Stream[] = ['world', 'cosmetics', 'pilot'];

const UINT32_RANGE = 0x1_0000_0000;
/** 2³² over the golden ratio: adding it again and again visits every 32-bit value, well spread. */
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

/** A fixed random number from 0 up to 1 for each whole-numbered place. */
export function randomAt(seed: number, column: number, row: number): number {
  return scramble(scramble(scramble(seed + GOLDEN_STEP) + column) + row) / UINT32_RANGE;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Smooth noise from -1 to 1, with features about one unit across. */
export function noise(seed: number, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const down = ease(y - row);
  const top = randomAt(seed, column, row) * (1 - across) + randomAt(seed, column + 1, row) * across;
  const bottom =
    randomAt(seed, column, row + 1) * (1 - across) + randomAt(seed, column + 1, row + 1) * across;
  return 2 * (top * (1 - down) + bottom * down) - 1;
}

/** `noise` along a whole-numbered row, for hot code: half of the work, and its fractions pass through fields. */
export class NoiseLine {
  x = 0;
  value = 0;

  sample(seed: number, row: number): this {
    const column = Math.floor(this.x);
    const across = ease(this.x - column);
    this.value =
      2 * (randomAt(seed, column, row) * (1 - across) + randomAt(seed, column + 1, row) * across) - 1;
    return this;
  }
}
