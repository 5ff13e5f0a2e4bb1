import { decode, encode } from '../../files/codec.ts';
import { clamp } from '../../core/maths.ts';
import { stateOf } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { step } from '../../shooter/rules/step.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';
import type { Tape } from './tape.ts';

const KEYFRAME_INTERVAL = toTicks(1);
const MAX_REWIND: number = toTicks(10);

/** Seeks a world along its tape: restores a keyframe, then simulates forward with the tape's inputs. */
export class Seeker {
  /** Encoded states, in order of tick. */
  private keyframes: { readonly tick: number; readonly state: Uint8Array }[] = [];

  constructor(
    private readonly world: ShooterWorld,
    private readonly tape: Tape,
  ) {
    this.addKeyframeIfDue();
  }

  /** Plays the tape's next tick: in its own world, or in a copy that runs ahead and leaves keyframes for it. */
  forward(world = this.world): void {
    step(world, this.tape.read(world.tick));
    this.addKeyframeIfDue(world);
  }

  /** Seeks to a tick, clamped to the range that the keyframes and the tape cover. Events are discarded. */
  seek(wanted: number): void {
    const { world, keyframes, tape } = this;
    const tick = clamp(wanted, keyframes[0].tick, tape.lastTick);
    const keyframe = keyframes.findLast((each) => each.tick <= tick) ?? keyframes[0];
    // The world is mutated in place, since views keep a reference to it.
    if (tick < world.tick || keyframe.tick > world.tick) Object.assign(world, decode(keyframe.state));
    for (let left = tick - world.tick; left > 0; left--) this.forward();
    world.events.length = 0;
  }

  /** Rewinds by `ticks`, but never to more than ten seconds before the end of the tape. */
  rewind(ticks: number): void {
    this.tape.isPractice = true;
    this.seek(Math.max(this.world.tick - ticks, this.tape.lastTick - MAX_REWIND));
  }

  /** Call after each tick of live play. Keeps only the keyframes that a rewind can reach. */
  notePlayed(): void {
    const { tick } = this.world;
    const { keyframes } = this;
    while (keyframes.length > 1 && (keyframes.at(-1)?.tick ?? 0) >= tick) keyframes.pop();
    while (keyframes.length > 1 && keyframes[1].tick <= tick - MAX_REWIND) keyframes.shift();
    this.addKeyframeIfDue();
  }

  private addKeyframeIfDue(world = this.world): void {
    const { keyframes } = this;
    if (world.tick >= (keyframes.at(-1)?.tick ?? -Infinity) + KEYFRAME_INTERVAL)
      keyframes.push({ tick: world.tick, state: encode(stateOf(world)) });
  }
}
