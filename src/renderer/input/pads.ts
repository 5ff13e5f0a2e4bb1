/** From what a browser says of a pad to buttons of the standard layout. */
import { clamp, type Point } from '../../game/core/maths.ts';
import type { PadFamily, PadLayout, RawControl, Settings } from '../../shared/settings.ts';
import { LEFT_STICK, RIGHT_STICK, type Directions } from './buttons.ts';

/** Shares of a control's travel. */
const FULL_TILT = 0.95;
const TRIGGER_POINT = 0.35;
/**
 * A stick counts as a button from a tilt that drift does not reach, and until it is well back, so that one
 * which hovers at the edge does not chatter.
 */
const STICK_PRESSES = 0.62;
const STICK_RELEASES = 0.5;
/** A hat switch reports its eight ways as one axis from -1 to 1, and its centre as a value beyond. */
const HAT_WAYS = 8;
const LONGEST_ID = 200;

export type RawPad = Pick<Gamepad, 'mapping' | 'axes'> & {
  readonly id?: string;
  readonly buttons: readonly Pick<GamepadButton, 'pressed' | 'value'>[];
};

export interface PadReading {
  readonly buttons: ReadonlySet<string>;
  /** How far each way of each stick is pushed, from 0 to 1. */
  readonly tilts: ReadonlyMap<string, number>;
}

export const IDLE: PadReading = { buttons: new Set(), tilts: new Map() };

/** The dead zone is round, so that a stick keeps its direction near the centre. */
export function shapeStick({ x, y }: Point, deadZone: number): Point {
  const tilt = Math.hypot(x, y);
  if (!(tilt > deadZone)) return { x: 0, y: 0 };
  const scale = Math.min(1, (tilt - deadZone) / (FULL_TILT - deadZone)) / tilt;
  return { x: x * scale, y: y * scale };
}

export function isButtonDown(pad: RawPad, index: number): boolean {
  const button = pad.buttons.at(index);
  return button !== undefined && (button.pressed || button.value > TRIGGER_POINT);
}

function hatWay(value: number): number {
  return Math.round(((value + 1) / 2) * (HAT_WAYS - 1));
}

/** From 0 at rest to 1. A stick that is pushed the other way gives down to -1. */
export function travelOf(pad: RawPad, control: RawControl | undefined): number {
  if (!control) return 0;
  if ('button' in control) return Number(isButtonDown(pad, control.button));
  const value = pad.axes[control.axis] ?? control.rest;
  if (control.rest <= 1) return clamp((value - control.rest) / (control.full - control.rest), -1, 1) || 0;
  const apart = Math.abs(hatWay(value) - hatWay(control.full));
  return Number(hatWay(value) < HAT_WAYS && Math.min(apart, HAT_WAYS - apart) <= 1);
}

const STANDARD_BUTTONS = 16;
export const STANDARD_LAYOUT: Readonly<Record<string, RawControl>> = Object.fromEntries([
  ...Array.from({ length: STANDARD_BUTTONS }, (_, button): [string, RawControl] => [
    `Pad${button}`,
    { button },
  ]),
  ...[LEFT_STICK.right, LEFT_STICK.down, RIGHT_STICK.right, RIGHT_STICK.down].map(
    (name, axis): [string, RawControl] => [name, { axis, rest: 0, full: 1 }],
  ),
]);

/** The name under which a pad's layout is stored. */
export function modelOf(pad: RawPad): string {
  return (pad.id ?? '').slice(0, LONGEST_ID);
}

/** Undefined until a pad that the browser does not know has been set up. */
export function layoutOf(pad: RawPad, { padLayouts }: Settings): PadLayout | undefined {
  if (Object.hasOwn(padLayouts, modelOf(pad))) return padLayouts[modelOf(pad)];
  return pad.mapping === 'standard' ? STANDARD_LAYOUT : undefined;
}

export function readPad(pad: RawPad, layout: PadLayout, settings: Settings, before: PadReading): PadReading {
  const isDown = (name: string): boolean => travelOf(pad, layout[name]) > TRIGGER_POINT;
  const buttons = new Set(Object.keys(layout).filter((name) => /^Pad\d+$/.test(name) && isDown(name)));
  const tilts = new Map<string, number>();

  function readStick(ways: Directions, deadZonePercent: number): void {
    const raw = { x: travelOf(pad, layout[ways.right]), y: travelOf(pad, layout[ways.down]) };
    const shaped = shapeStick(raw, deadZonePercent / 100);
    const parts = [
      [ways.left, -raw.x, -shaped.x],
      [ways.right, raw.x, shaped.x],
      [ways.up, -raw.y, -shaped.y],
      [ways.down, raw.y, shaped.y],
    ] as const;
    const furthest = Math.max(Math.abs(raw.x), Math.abs(raw.y));
    for (const [name, travel, tilt] of parts) {
      tilts.set(name, Math.max(0, tilt));
      const isPressed = before.buttons.has(name)
        ? travel > STICK_RELEASES
        : travel > STICK_PRESSES && travel === furthest;
      if (isPressed) buttons.add(name);
    }
  }

  readStick(LEFT_STICK, settings.leftDeadZone);
  readStick(RIGHT_STICK, settings.rightDeadZone);
  return { buttons, tilts };
}

/** By the maker's USB number, or its name. */
export function familyOf(model: string): PadFamily {
  if (/\b054c\b|playstation|dualshock|dualsense/i.test(model)) return 'playstation';
  return /\b057e\b|nintendo|joy-con|pro controller/i.test(model) ? 'nintendo' : 'xbox';
}
