import { clamp } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import type { Replay } from '../../game/runner/replay/replay.ts';
import { MENU_BUTTONS, PAD, type Buttons } from '../input/buttons.ts';
import type { Devices } from '../input/devices.ts';
import { Repeater } from '../input/repeater.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP = toTicks(5);
/** This far into a stage, going back means to its own start, and not to the one before. */
const WELL_BEGUN = toTicks(2);

/** Like the menus' own, these cannot be rebound. */
export const VIEWING_BUTTONS = {
  pause: MENU_BUTTONS.accept.filter((button) => button !== PAD.menu),
  back: MENU_BUTTONS.left,
  forward: MENU_BUTTONS.right,
  faster: MENU_BUTTONS.up,
  slower: MENU_BUTTONS.down,
  previousStage: ['KeyQ', 'PageUp', PAD.leftBumper],
  nextStage: ['KeyE', 'PageDown', PAD.rightBumper],
  takeOver: ['KeyT', PAD.top],
} satisfies Record<string, Buttons>;
type Control = keyof typeof VIEWING_BUTTONS;

/** The watching of a replay. It is played through once as it opens, which confirms it and makes every seek quick. */
export class Viewing {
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

  /** Of the way through, from 0 to 1. */
  shareAt(tick: number): number {
    const { firstTick, lastTick } = this.replay.tape;
    return (tick - firstTick) / Math.max(1, lastTick - firstTick);
  }

  seekShare(share: number): void {
    const { firstTick, lastTick } = this.replay.tape;
    this.replay.reel.seek(Math.round(firstTick + share * (lastTick - firstTick)));
  }

  onPress(button: string): void {
    const controls = Object.keys(VIEWING_BUTTONS) as Control[];
    const control = controls.find((name) => (VIEWING_BUTTONS[name] as Buttons).includes(button));
    if (!control) return;
    this.work(control);
    if (control === 'back' || control === 'forward') this.repeater.start([button], () => this.work(control));
  }

  advance(devices: Devices, seconds: number): void {
    this.repeater.advance(devices, seconds);
  }

  work(control: Control): void {
    const { replay, stageStarts } = this;
    const { reel, world } = replay;
    const stride = this.isPaused ? 1 : SKIP;
    const geared = (step: number): number =>
      SPEEDS[clamp(SPEEDS.indexOf(this.speed) + step, 0, SPEEDS.length - 1)];
    const actions: Record<Control, () => unknown> = {
      pause: () => (replay.isOver ? this.playAgain() : (this.isPaused = !this.isPaused)),
      back: () => reel.seek(world.tick - stride),
      forward: () => reel.seek(world.tick + stride),
      faster: () => (this.speed = geared(1)),
      slower: () => (this.speed = geared(-1)),
      previousStage: () => reel.seek(stageStarts.findLast((tick) => tick < world.tick - WELL_BEGUN) ?? 0),
      nextStage: () => reel.seek(stageStarts.find((tick) => tick > world.tick) ?? Infinity),
      takeOver: () => world.outcome === 'playing' && this.takeOver(),
    };
    actions[control]();
  }

  private playAgain(): void {
    this.replay.reel.seek(0);
    this.isPaused = false;
  }
}
