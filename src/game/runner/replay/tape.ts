/** All that was pressed in a run of the shooter, tick by tick, with checks by which a replay knows that it is true. */
import { z } from 'zod';
import { hash } from '../../core/codec.ts';
import { MOST_PLAYERS, NO_INPUT, type Input } from '../../core/input.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { pack, unpack } from '../../files/packing.ts';
import { fileError } from '../../files/problems.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';

/** The parts of an input that the shooter reads. Their order is part of the format. */
const FIELDS = ['moveX', 'moveY', 'held', 'slot', 'assists'] as const;
const STRIDE = MOST_PLAYERS * FIELDS.length;
const FIRST_CAPACITY = 60 * TICKS_PER_SECOND * STRIDE;
export const CHECKED_EVERY: number = TICKS_PER_SECOND;

export const PACKED_TAPE = z.object({
  firstTick: z.int().min(0),
  /** One field after another, each as its changes from tick to tick. */
  inputs: z.string(),
  checks: z.array(z.string()).readonly(),
  isPractice: z.boolean(),
});
export type PackedTape = z.infer<typeof PACKED_TAPE>;

/**
 * A few facts that any drift soon upsets. Unlike the full hash, it must never change, whatever is added to the
 * world: stored replays hold it.
 */
export function digestOf({ tick, random, score, ships }: ShooterWorld): string {
  return hash([tick, random.state, score, ships.map(({ x, y, hull }) => [x, y, hull])]);
}

function packedIndex(index: number, ticks: number): number {
  return (index % STRIDE) * ticks + Math.floor(index / STRIDE);
}

/** Plain data, which is quick to take and can be packed later, or on another thread. */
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
  /** Whether the run began part of the way in, was rewound, or was taken over. */
  isPractice = false;
  private bytes = new Int8Array(FIRST_CAPACITY);
  private length = 0;
  /** The nth is of the world after (n + 1) × `CHECKED_EVERY` of the tape's ticks. */
  private checks: string[] = [];

  constructor(readonly firstTick: number) {}

  static unpacked(file: string, { firstTick, inputs, checks, isPractice }: PackedTape): Tape {
    const tape = new Tape(firstTick);
    const changes = unpack(file, inputs);
    tape.length = changes.length / STRIDE;
    if (!Number.isInteger(tape.length) || checks.length !== Math.floor(tape.length / CHECKED_EVERY))
      throw fileError(file, null, 'this file is damaged: its inputs are cut short; use another copy');
    tape.bytes = new Int8Array(changes.length + FIRST_CAPACITY);
    for (let index = 0; index < changes.length; index++)
      tape.bytes[index] = (tape.bytes[index - STRIDE] ?? 0) + changes[packedIndex(index, tape.length)];
    return Object.assign(tape, { checks: [...checks], isPractice });
  }

  get lastTick(): number {
    return this.firstTick + this.length;
  }

  copy(upToTick: number): TapeCopy {
    const { firstTick, isPractice } = this;
    const length = upToTick - firstTick;
    const checks = this.checks.slice(0, Math.floor(length / CHECKED_EVERY));
    return { firstTick, bytes: this.bytes.slice(0, length * STRIDE), checks, isPractice };
  }

  packed(upToTick: number): PackedTape {
    return packTape(this.copy(upToTick));
  }

  /** Records the tick that has just brought the world here. Whatever followed it on the tape is gone. */
  write(world: ShooterWorld, inputs: readonly Input[]): void {
    this.cutAt(world.tick - 1);
    let index = this.length++ * STRIDE;
    if (index + STRIDE > this.bytes.length) this.grow();
    for (let player = 0; player < MOST_PLAYERS; player++) {
      for (const field of FIELDS) this.bytes[index++] = (inputs[player] ?? NO_INPUT)[field];
    }
    if (this.length % CHECKED_EVERY === 0) this.checks.push(digestOf(world));
  }

  takeOverAt(tick: number): void {
    this.cutAt(tick);
    this.isPractice = true;
  }

  /** What drives the step from this tick to the next. */
  read(tick: number): Input[] {
    return Array.from({ length: MOST_PLAYERS }, (_, player) => {
      const start = (tick - this.firstTick) * STRIDE + player * FIELDS.length;
      const [moveX, moveY, held, slot, assists] = this.bytes.subarray(start, start + FIELDS.length);
      return { ...NO_INPUT, moveX, moveY, held, slot, assists };
    });
  }

  /** False if there is a check for this tick, and the world fails it. */
  agreesWith(world: ShooterWorld): boolean {
    const played = world.tick - this.firstTick;
    return played % CHECKED_EVERY !== 0 || this.checks[played / CHECKED_EVERY - 1] === digestOf(world);
  }

  private cutAt(tick: number): void {
    this.length = tick - this.firstTick;
    this.checks.length = Math.floor(this.length / CHECKED_EVERY);
  }

  private grow(): void {
    const larger = new Int8Array(2 * this.bytes.length);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
