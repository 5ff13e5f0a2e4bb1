/** Learns where the controls of a pad with no standard layout are, by asking for each in turn. */
import type { RawControl } from '../../shared/settings.ts';
import { D_PAD, LEFT_STICK, PAD, RIGHT_STICK } from './buttons.ts';
import { isButtonDown, travelOf, type RawPad } from './pads.ts';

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

/** Shares of an axis's range. */
const MOVED = 0.6;
const AT_REST = 0.3;

/** An axis rests at its middle or at one end, and a hat switch beyond its end. */
function movedAxis(axis: number, from: number, value: number): RawControl | undefined {
  if (from > 1) return value <= 1 ? { axis, rest: from, full: value } : undefined;
  if (Math.abs(value - from) < MOVED || Math.abs(value) < MOVED || value > 1) return undefined;
  return { axis, rest: Math.round(from) + 0, full: Math.sign(value) };
}

export class PadSetup {
  step = 0;
  readonly layout: Record<string, RawControl> = {};
  /** The axes as they rest. Null until the press that woke the pad has ended. */
  private rest: readonly number[] | null = null;
  /** It must be let go before the next step begins. */
  private latest: RawControl | undefined;

  get isDone(): boolean {
    return this.step === SETUP_STEPS.length && this.latest === undefined;
  }

  /** Call it on every frame. The bottom button, once it is known, skips a control that the pad lacks. */
  watch(pad: RawPad): void {
    const button = pad.buttons.findIndex((_, index) => isButtonDown(pad, index));
    if (this.rest === null || this.latest) {
      if (button >= 0 || travelOf(pad, this.latest) > AT_REST) return;
      this.rest ??= [...pad.axes];
      this.latest = undefined;
      return;
    }
    const control = button >= 0 ? { button } : this.newAxis(pad, this.rest);
    if (!control || this.isDone) return;
    const owner = Object.keys(this.layout).find((name) => travelOf(pad, this.layout[name]) > MOVED);
    const isSkip = owner === PAD.bottom;
    if (button >= 0 && owner !== undefined && !isSkip) return;
    if (!isSkip) this.layout[SETUP_STEPS[this.step][0]] = control;
    this.latest = control;
    this.step++;
  }

  /** One axis serves two ways of a D-pad, or four, but only one stick or trigger. */
  private newAxis(pad: RawPad, rest: readonly number[]): RawControl | undefined {
    const dPad: string[] = Object.values(D_PAD);
    const isTaken = (axis: number): boolean =>
      Object.entries(this.layout).some(
        ([name, known]) => 'axis' in known && known.axis === axis && !dPad.includes(name),
      );
    return pad.axes
      .map((value, axis) => (isTaken(axis) ? undefined : movedAxis(axis, rest[axis], value)))
      .find((control) => control !== undefined);
  }
}
