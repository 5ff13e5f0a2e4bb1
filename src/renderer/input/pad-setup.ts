/** Builds a layout for a non-standard pad by prompting for each control in turn. */
import type { RawControl } from '../../shared/settings.ts';
import { D_PAD, LEFT_STICK, PAD, RIGHT_STICK } from './buttons.ts';
import { isButtonDown, type RawPad } from './pads.ts';

export const SETUP_STEPS: readonly (readonly [button: string, asks: string])[] = [
  [PAD.bottom, 'Press the bottom face button'],
  [PAD.right, 'Press the right face button'],
  [PAD.left, 'Press the left face button'],
  [PAD.top, 'Press the top face button'],
  [PAD.menu, 'Press Start'],
  [PAD.view, 'Press Select'],
  [PAD.leftBumper, 'Press the left bumper'],
  [PAD.rightBumper, 'Press the right bumper'],
  [PAD.leftTrigger, 'Pull the left trigger'],
  [PAD.rightTrigger, 'Pull the right trigger'],
  [LEFT_STICK.right, 'Push the left stick right'],
  [LEFT_STICK.down, 'Push the left stick down'],
  [RIGHT_STICK.right, 'Push the right stick right'],
  [RIGHT_STICK.down, 'Push the right stick down'],
  [PAD.rightStick, 'Press the right stick in'],
  [D_PAD.up, 'Press up on the D-pad'],
  [D_PAD.down, 'Press down on the D-pad'],
  [D_PAD.left, 'Press left on the D-pad'],
  [D_PAD.right, 'Press right on the D-pad'],
];

/** The accept and back buttons cannot be skipped. */
export const FIRST_OPTIONAL_STEP = 2;
/** In seconds: set-up is cancelled after this long with no progress, or with a button held. */
const TIMEOUT_SECONDS = 10;
const CANCEL_HOLD_SECONDS = 2;

/** Fractions of an axis's range. A centred hat switch reports a value outside the range. */
const MOVED = 0.6;
const AT_REST = 0.3;
const HAT_CENTRE = 1.05;
const TRIGGERS: readonly string[] = [PAD.leftTrigger, PAD.rightTrigger];

/**
 * Tracks one axis during a set-up step. The axis is recorded on release, because only then is its rest value known:
 * Chromium reports 0 for any axis that has not moved yet.
 */
class AxisTracker {
  private full: number | null = null;

  constructor(
    private readonly axis: number,
    private readonly from: number,
    private readonly isTrigger: boolean,
  ) {}

  /** Returns the control once it has been pushed and released. */
  follow(value: number): RawControl | undefined {
    const { axis, from, full } = this;
    if (full === null) return void (this.full = this.isPush(value) ? value : null);
    if (value > HAT_CENTRE) return { axis, rest: value, full };
    const isHidden = this.isTrigger && from === 0;
    if (isHidden ? value > AT_REST : Math.abs(value - from) > AT_REST) return undefined;
    return { axis, rest: Math.round(isHidden ? value : from) + 0, full: Math.sign(full) };
  }

  private isPush(value: number): boolean {
    const { from } = this;
    if (value > HAT_CENTRE) return false;
    if (from > HAT_CENTRE) return true;
    // On its first movement, a trigger jumps from the reported 0 to its real rest value of -1.
    if (this.isTrigger && from === 0) return value > MOVED;
    return Math.abs(value - from) > MOVED && Math.abs(value) > MOVED;
  }
}

export class PadSetup {
  step = 0;
  readonly layout: Record<string, RawControl> = {};
  secondsLeft = TIMEOUT_SECONDS;
  private secondsHeld = 0;
  /** Null while a button from the previous step is still down. */
  private axes: AxisTracker[] | null = null;

  get isDone(): boolean {
    return this.step === SETUP_STEPS.length && this.axes !== null;
  }

  get isCancelled(): boolean {
    return this.secondsLeft <= 0 || this.secondsHeld >= CANCEL_HOLD_SECONDS;
  }

  /** Call on every frame. Once mapped, the bottom button skips a control that the pad lacks. */
  watch(pad: RawPad, seconds: number): void {
    const button = pad.buttons.findIndex((_, index) => isButtonDown(pad, index));
    this.secondsLeft -= seconds;
    this.secondsHeld = button >= 0 ? this.secondsHeld + seconds : 0;
    this.findTriggersRest(pad);
    if (this.axes === null && button < 0) this.beginStep(pad);
    if (this.axes === null || this.isDone) return;
    const moved = this.axes.map((watch, axis) =>
      this.isTaken(axis) ? undefined : watch.follow(pad.axes[axis]),
    );
    const control = button >= 0 ? { button } : moved.find((each) => each !== undefined);
    if (!control) return;
    const owner = Object.keys(this.layout).find((name) => isSame(this.layout[name], control));
    if (owner === undefined) this.layout[SETUP_STEPS[this.step][0]] = control;
    else if (owner !== PAD.bottom || this.step < FIRST_OPTIONAL_STEP) return void (this.axes = null);
    this.step++;
    this.secondsLeft = TIMEOUT_SECONDS;
    if (button >= 0) this.axes = null;
    else this.beginStep(pad);
  }

  private beginStep({ axes }: RawPad): void {
    const isTrigger = TRIGGERS.includes(SETUP_STEPS.at(this.step)?.[0] ?? '');
    // Round, because an axis that was just released may not have reached its rest value yet.
    const restOf = (value: number): number => (value > HAT_CENTRE ? value : Math.round(value) + 0);
    this.axes = axes.map((value, axis) => new AxisTracker(axis, restOf(value), isTrigger));
  }

  /** Corrects a trigger that was released slowly, and so was recorded as resting at 0. */
  private findTriggersRest({ axes }: RawPad): void {
    for (const control of TRIGGERS.flatMap((name) => this.layout[name] ?? [])) {
      if ('axis' in control && control.rest === 0 && axes[control.axis] < -MOVED) control.rest = -1;
    }
  }

  /** An axis can be shared by two or four D-pad directions, but belongs to only one stick or trigger. */
  private isTaken(axis: number): boolean {
    const dPad: string[] = Object.values(D_PAD);
    return Object.entries(this.layout).some(
      ([name, known]) => 'axis' in known && known.axis === axis && !dPad.includes(name),
    );
  }
}

function isSame(a: RawControl, b: RawControl): boolean {
  if ('button' in a) return 'button' in b && a.button === b.button;
  return 'axis' in b && a.axis === b.axis && a.full === b.full;
}
