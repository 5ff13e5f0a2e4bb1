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
/** The ticks that are checked in each frame: while the replay is watched, and while a seek waits for the check. */
const CHECKED = { watching: toTicks(1.5), waiting: toTicks(30) };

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

/** Replay playback controls. The replay is checked ahead while it is watched, as a video is buffered. */
export class ReplayViewer {
  speed = 1;
  isPaused = false;
  /** Gives the tick of a seek that the check has not yet reached. A stage's start is not known until it has. */
  private goal: (() => number) | null = null;
  private readonly repeater = new Repeater();

  constructor(
    readonly replay: Replay,
    private readonly takeOver: () => void,
  ) {
    replay.check(CHECKED.waiting);
  }

  get isSeeking(): boolean {
    return this.goal !== null;
  }

  /** The time scale: game time divided by real time. */
  get rate(): number {
    return this.isPaused || this.isSeeking ? 0 : this.speed;
  }

  /** A tick's position in the replay, from 0 to 1. */
  fractionAt(tick: number): number {
    const { firstTick, lastTick } = this.replay.tape;
    return (tick - firstTick) / Math.max(1, lastTick - firstTick);
  }

  seekFraction(fraction: number): void {
    const { firstTick, lastTick } = this.replay.tape;
    this.seek(() => Math.round(firstTick + fraction * (lastTick - firstTick)));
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
    if (this.goal) this.seek(this.goal);
    else this.replay.check(CHECKED.watching);
  }

  perform(control: Control): void {
    const { replay } = this;
    const { stageStarts, world } = replay;
    const stride = this.isPaused ? 1 : SKIP;
    const steppedSpeed = (step: number): number =>
      SPEEDS[clamp(SPEEDS.indexOf(this.speed) + step, 0, SPEEDS.length - 1)];
    const actions: Record<Control, () => unknown> = {
      pause: () => (replay.isOver ? this.playAgain() : (this.isPaused = !this.isPaused)),
      back: () => this.seek(() => world.tick - stride),
      forward: () => this.seek(() => world.tick + stride),
      faster: () => (this.speed = steppedSpeed(1)),
      slower: () => (this.speed = steppedSpeed(-1)),
      previousStage: () =>
        this.seek(() => stageStarts.findLast((tick) => tick < world.tick - RESTART_STAGE_AFTER) ?? 0),
      nextStage: () => this.seek(() => stageStarts.find((tick) => tick > world.tick) ?? Infinity),
      takeOver: () => world.outcome === 'playing' && this.takeOver(),
    };
    actions[control]();
  }

  private seek(goal: () => number): void {
    const { replay } = this;
    const isChecked = (): boolean => Math.min(goal(), replay.tape.lastTick) <= replay.checkedTo;
    if (!isChecked()) replay.check(CHECKED.waiting);
    this.goal = isChecked() ? null : goal;
    if (!this.goal) replay.seeker.seek(goal());
  }

  private playAgain(): void {
    this.seek(() => 0);
    this.isPaused = false;
  }
}
