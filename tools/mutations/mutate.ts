/** Seeded file mutations, for fuzzing. */
import { nextRandom, pick, type Random } from '../../src/game/core/random.ts';
import { parseJson, seal, type Kind } from '../../src/game/files/envelope.ts';
import { pack, unpack } from '../../src/game/files/packing.ts';
import { isRecord } from '../../src/game/files/schema.ts';

const JUNK = [
  ...'0 -1 1 2 0.0001 99 4096 99999 4294967295 1e999 .nan null true - [ ] { } : , " < > / # & *a &a'.split(
    ' ',
  ),
  ...'__proto__ constructor toString player door switch timer rope sweeper ship here zstd é'.split(' '),
  '',
  ' ',
  '\n',
  '\t',
  '[]',
  '{}',
];
const JUNK_VALUES: readonly unknown[] = [
  null,
  true,
  0,
  -1,
  0.5,
  2 ** 40,
  '',
  'x',
  'constructor',
  [],
  {},
  [[]],
  [null],
];
/** The fields of a save or a replay that hold packed bytes. */
const PACKED = ['state', 'inputs', 'files'];
/** A snapshot's `files` is a hash. */
const LONGEST_HASH = 8;
const BYTE_VALUES = 256;
const LONGEST_CUT = 40;

function below(random: Random, count: number): number {
  return Math.floor(nextRandom(random) * count);
}

function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const at = below(random, bytes.length);
  return pick(random, [
    () => bytes.with(at, below(random, BYTE_VALUES)),
    () => bytes.with(at, bytes[at] ^ (1 << below(random, 8))),
    () => bytes.slice(0, at),
    () => Buffer.concat([bytes.slice(0, at), bytes.slice(at + below(random, LONGEST_CUT))]),
  ])();
}

function mutateText(text: string, random: Random): string {
  const words = text.split(/\b/);
  const lines = text.split('\n');
  const [word, line] = [below(random, words.length), below(random, lines.length)];
  const numbers = [...words.keys()].filter((index) => /^\d+$/.test(words[index]));
  return pick(random, [
    () => words.with(word, pick(random, JUNK)).join(''),
    () => words.with(word, pick(random, words)).join(''),
    () =>
      words
        .with(
          numbers.length > 0 ? pick(random, numbers) : word,
          String(below(random, 10 ** below(random, 6))),
        )
        .join(''),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, pick(random, lines)).join('\n'),
  ])();
}

function mutateValue(value: unknown, key: string, random: Random): unknown {
  const goesDeeper = nextRandom(random) < 0.9;
  if (goesDeeper && typeof value === 'string' && value !== '')
    return PACKED.includes(key) && value.length > LONGEST_HASH
      ? pack(mutateBytes(unpack(key, value), random))
      : mutateText(value, random);
  if (goesDeeper && Array.isArray(value) && value.length > 0) {
    const index = below(random, value.length);
    return value.with(index, mutateValue(value[index], '', random));
  }
  if (!goesDeeper || !isRecord(value) || Object.keys(value).length === 0) return pick(random, JUNK_VALUES);
  const field = pick(random, Object.keys(value));
  return { ...value, [field]: mutateValue(value[field], field, random) };
}

/** The checksum would reject nearly any change to a save or a replay, so most mutants get a valid checksum. */
export function mutate(text: string, random: Random): Uint8Array {
  const sealed = parseJson(text);
  const way = nextRandom(random);
  if (way < 0.2) return mutateBytes(Buffer.from(text), random);
  if (isRecord(sealed) && 'farfall' in sealed)
    return Buffer.from(seal(sealed.farfall as Kind, mutateValue(sealed.body, '', random)));
  const once = mutateText(text, random);
  return Buffer.from(way < 0.8 ? once : mutateText(mutateText(once, random), random));
}
