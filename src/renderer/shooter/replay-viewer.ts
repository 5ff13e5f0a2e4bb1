import { clamp } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import type { Replay } from '../../game/runner/replay/replay.ts';
import { MENU_BUTTONS, PAD, type Buttons } from '../input/buttons.ts';
import type { Devices } from '../input/devices.ts';
import { Repeater } from '../input/repeater.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP = toTicks(5);
/** After this long in a stage, "previous stage" goes to the start of the current one instead. */
const RESTART_STAGE_AFTER = toTicks(2);

/** Like the menu buttons, these cannot be rebound. */
export const REPLAY_BUTTONS = {
  pause: MENU_BUTTONS.accept.filter((button) => button !== PAD.menu),
  back: MENU_BUTTONS.left,
  forward: MENU_BUTTONS.right,
  faster: MENU_BUTTONS.up,
  slower: MENU_BUTTONS.down,
  previousStage: ['KeyQ', 'PageUp', PAD.leftBumper],
  nextStage: ['KeyE', 'PageDown', PAD.rightBumper],
  takeOver: ['KeyT', PAD.top],
} satisfies Record<string, Buttons>;
type Control = keyof typeof REPLAY_BUTTONS;

/** Replay playback controls. The replay is simulated once on opening, which verifies it and makes seeks fast. */
export class ReplayViewer {
  speed = 1;
  isPaused = false;
  readonly stageStarts: readonly number[];
  private readonly repeater = new Repeater();

  constructor(
    readonly replay: Replay,
    private readonly takeOver: () => void,
  ) {
    this.stageStarts = replay.check();
  }

  /** The time scale: game time divided by real time. */
  get rate(): number {
    return this.isPaused ? 0 : this.speed;
  }

  /** A tick's position in the replay, from 0 to 1. */
  fractionAt(tick: number): number {
    const { firstTick, lastTick } = this.replay.tape;
    return (tick - firstTick) / Math.max(1, lastTick - firstTick);
  }

  seekFraction(fraction: number): void {
    const { firstTick, lastTick } = this.replay.tape;
    this.replay.seeker.seek(Math.round(firstTick + fraction * (lastTick - firstTick)));
  }

  onPress(button: string): void {
    const controls = Object.keys(REPLAY_BUTTONS) as Control[];
    const control = controls.find((name) => (REPLAY_BUTTONS[name] as Buttons).includes(button));
    if (!control) return;
    this.perform(control);
    if (control === 'back' || control === 'forward')
      this.repeater.start([button], () => this.perform(control));
  }

  advance(devices: Devices, seconds: number): void {
    this.repeater.advance(devices, seconds);
  }

  perform(control: Control): void {
    const { replay, stageStarts } = this;
    const { seeker, world } = replay;
    const stride = this.isPaused ? 1 : SKIP;
    const steppedSpeed = (step: number): number =>
      SPEEDS[clamp(SPEEDS.indexOf(this.speed) + step, 0, SPEEDS.length - 1)];
    const actions: Record<Control, () => unknown> = {
      pause: () => (replay.isOver ? this.playAgain() : (this.isPaused = !this.isPaused)),
      back: () => seeker.seek(world.tick - stride),
      forward: () => seeker.seek(world.tick + stride),
      faster: () => (this.speed = steppedSpeed(1)),
      slower: () => (this.speed = steppedSpeed(-1)),
      previousStage: () =>
        seeker.seek(stageStarts.findLast((tick) => tick < world.tick - RESTART_STAGE_AFTER) ?? 0),
      nextStage: () => seeker.seek(stageStarts.find((tick) => tick > world.tick) ?? Infinity),
      takeOver: () => world.outcome === 'playing' && this.takeOver(),
    };
    actions[control]();
  }

  private playAgain(): void {
    this.replay.seeker.seek(0);
    this.isPaused = false;
  }
}
