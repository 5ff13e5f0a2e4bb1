/** The input recording of a shooter run, tick by tick, with periodic checksums to detect a replay desync. */
import { z } from 'zod';
import { HOT_RELOAD } from '../../core/assists.ts';
import { MAX_PLAYERS, NO_INPUT, type Input } from '../../core/input.ts';
import { doubled } from '../../core/lists.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { checksum } from '../../files/checksum.ts';
import { pack, unpack } from '../../files/packing.ts';
import { fileError } from '../../files/problems.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';

/** One byte per input field that the shooter reads, and two for `held`. The order is part of the file format. */
const FIELDS = ['moveX', 'moveY', 'heldLow', 'slot', 'assists', 'heldHigh'] as const;
const STRIDE = MAX_PLAYERS * FIELDS.length;
const INITIAL_CAPACITY = 60 * TICKS_PER_SECOND * STRIDE;
export const CHECK_INTERVAL: number = TICKS_PER_SECOND;

export const PACKED_TAPE = z.object({
  firstTick: z.int().min(0),
  /** Stored field by field, each delta-encoded from tick to tick. */
  inputs: z.string(),
  checks: z.array(z.string()).readonly(),
  isPractice: z.boolean(),
});
export type PackedTape = z.infer<typeof PACKED_TAPE>;

/**
 * A checksum of a few values that any desync soon affects. Unlike the full hash, its definition must never change when
 * the world gains fields, because stored replays contain it.
 */
export function digestOf({ tick, random, score, ships }: ShooterWorld): string {
  return checksum([tick, random.state, score, ships.map(({ x, y, hull }) => [x, y, hull])]);
}

function packedIndex(index: number, ticks: number): number {
  return (index % STRIDE) * ticks + Math.floor(index / STRIDE);
}

/** Plain data that is quick to copy and can be packed later, or on another thread. */
export interface TapeCopy extends Omit<PackedTape, 'inputs'> {
  readonly bytes: Int8Array;
}

export function packTape({ firstTick, bytes, checks, isPractice }: TapeCopy): PackedTape {
  const changes = new Uint8Array(bytes.length);
  for (let index = 0; index < changes.length; index++)
    changes[packedIndex(index, bytes.length / STRIDE)] = bytes[index] - (bytes[index - STRIDE] ?? 0);
  return { firstTick, inputs: pack(changes), checks, isPractice };
}

export class Tape {
  /** Whether the run started mid-stage, was rewound, or was taken over from a replay. */
  isPractice = false;
  private bytes = new Int8Array(INITIAL_CAPACITY);
  private length = 0;
  /** `checks[n]` is the world's digest after (n + 1) × `CHECK_INTERVAL` ticks of the tape. */
  private checks: string[] = [];

  constructor(readonly firstTick: number) {}

  static unpacked(file: string, { firstTick, inputs, checks, isPractice }: PackedTape): Tape {
    const tape = new Tape(firstTick);
    const changes = unpack(file, inputs);
    tape.length = changes.length / STRIDE;
    if (!Number.isInteger(tape.length) || checks.length !== Math.floor(tape.length / CHECK_INTERVAL))
      throw fileError(file, null, 'this file is damaged: its inputs are cut short; use another copy');
    tape.bytes = new Int8Array(changes.length + INITIAL_CAPACITY);
    for (let index = 0; index < changes.length; index++)
      tape.bytes[index] = (tape.bytes[index - STRIDE] ?? 0) + changes[packedIndex(index, tape.length)];
    const isRehearsed = tape.bytes.some(
      (byte, index) => FIELDS[index % FIELDS.length] === 'assists' && byte & HOT_RELOAD,
    );
    return Object.assign(tape, { checks: [...checks], isPractice: isPractice || isRehearsed });
  }

  get lastTick(): number {
    return this.firstTick + this.length;
  }

  copy(upToTick: number): TapeCopy {
    const { firstTick, isPractice } = this;
    const length = upToTick - firstTick;
    const checks = this.checks.slice(0, Math.floor(length / CHECK_INTERVAL));
    return { firstTick, bytes: this.bytes.slice(0, length * STRIDE), checks, isPractice };
  }

  packed(upToTick: number): PackedTape {
    return packTape(this.copy(upToTick));
  }

  /** Records the inputs of the tick just simulated. Any later ticks on the tape are discarded. */
  write(world: ShooterWorld, inputs: readonly Input[]): void {
    this.truncateAt(world.tick - 1);
    const start = this.length++ * STRIDE;
    if (start + STRIDE > this.bytes.length) this.bytes = doubled(this.bytes);
    for (let player = 0; player < MAX_PLAYERS; player++) {
      const { moveX, moveY, held, slot, assists } = inputs[player] ?? NO_INPUT;
      this.bytes.set([moveX, moveY, held, slot, assists, held >> 8], start + player * FIELDS.length);
    }
    if (this.length % CHECK_INTERVAL === 0) this.checks.push(digestOf(world));
  }

  takeOverAt(tick: number): void {
    this.truncateAt(tick);
    this.isPractice = true;
  }

  /** The inputs for the step from this tick to the next. */
  read(tick: number): Input[] {
    return Array.from({ length: MAX_PLAYERS }, (_, player) => {
      const start = (tick - this.firstTick) * STRIDE + player * FIELDS.length;
      const [moveX, moveY, low, slot, assists, high] = this.bytes.subarray(start, start + FIELDS.length);
      return { ...NO_INPUT, moveX, moveY, held: (low & 0xff) | ((high & 0xff) << 8), slot, assists };
    });
  }

  /** False if this tick has a checksum and the world does not match it. */
  agreesWith(world: ShooterWorld): boolean {
    const played = world.tick - this.firstTick;
    return played % CHECK_INTERVAL !== 0 || this.checks[played / CHECK_INTERVAL - 1] === digestOf(world);
  }

  private truncateAt(tick: number): void {
    this.length = tick - this.firstTick;
    this.checks.length = Math.floor(this.length / CHECK_INTERVAL);
  }
}
