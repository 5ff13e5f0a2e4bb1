import { decode, encode } from '../../core/codec.ts';
import { clamp } from '../../core/maths.ts';
import { stateOf } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { step } from '../../shooter/rules/step.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';
import type { Tape } from './tape.ts';

const KEYFRAME_EVERY = toTicks(1);
const LONGEST_REWIND: number = toTicks(10);

/** Moves a world to and fro along its tape: back to a keyframe, and on from there by the tape's inputs. */
export class Reel {
  /** Encoded states, in order of tick. */
  private keyframes: { readonly tick: number; readonly state: Uint8Array }[] = [];

  constructor(
    private readonly world: ShooterWorld,
    private readonly tape: Tape,
  ) {
    this.keep();
  }

  /** Plays the tape's next tick. */
  forward(): void {
    step(this.world, this.tape.read(this.world.tick));
    this.keep();
  }

  /** Goes as near to a tick as the tape and the keyframes reach, unseen. */
  seek(wanted: number): void {
    const { world, keyframes, tape } = this;
    const tick = clamp(wanted, keyframes[0].tick, tape.lastTick);
    const keyframe = keyframes.findLast((each) => each.tick <= tick) ?? keyframes[0];
    // The world is changed in place, since views hold on to it.
    if (tick < world.tick || keyframe.tick > world.tick) Object.assign(world, decode(keyframe.state));
    for (let left = tick - world.tick; left > 0; left--) this.forward();
    world.events.length = 0;
  }

  /** Goes back from the end of the tape, by ten seconds in all at most. */
  rewind(ticks: number): void {
    this.tape.isPractice = true;
    this.seek(Math.max(this.world.tick - ticks, this.tape.lastTick - LONGEST_REWIND));
  }

  /** Call it after each tick that is played live. It keeps only what a rewind can reach. */
  notePlayed(): void {
    const { tick } = this.world;
    const { keyframes } = this;
    while (keyframes.length > 1 && (keyframes.at(-1)?.tick ?? 0) >= tick) keyframes.pop();
    while (keyframes.length > 1 && keyframes[1].tick <= tick - LONGEST_REWIND) keyframes.shift();
    this.keep();
  }

  private keep(): void {
    const { world, keyframes } = this;
    if (world.tick >= (keyframes.at(-1)?.tick ?? -Infinity) + KEYFRAME_EVERY)
      keyframes.push({ tick: world.tick, state: encode(stateOf(world)) });
  }
}
