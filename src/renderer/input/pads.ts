/** Maps raw Gamepad API state to the buttons of the standard layout. */
import { clamp, type Point } from '../../game/core/maths.ts';
import type { PadFamily, PadLayout, RawControl, Settings } from '../../shared/settings.ts';
import { D_PAD, LEFT_STICK, PAD, RIGHT_STICK, type Directions } from './buttons.ts';

/** Fractions of a control's travel. */
const FULL_TILT = 0.95;
const TRIGGER_THRESHOLD = 0.35;
/**
 * Thresholds for a stick used as a button. The press threshold is above any drift, and the lower release threshold
 * gives hysteresis.
 */
const STICK_PRESS_THRESHOLD = 0.62;
const STICK_RELEASE_THRESHOLD = 0.5;
/** A hat switch reports its eight directions as one axis from -1 to 1, and its centre as a value above 1. */
const HAT_DIRECTIONS = 8;
const MAX_ID_LENGTH = 200;

export type RawPad = Pick<Gamepad, 'mapping' | 'axes'> & {
  readonly id?: string;
  readonly buttons: readonly Pick<GamepadButton, 'pressed' | 'value'>[];
};

export interface PadReading {
  readonly buttons: ReadonlySet<string>;
  /** Deflection in each direction of each stick, from 0 to 1. */
  readonly tilts: ReadonlyMap<string, number>;
}

export const IDLE: PadReading = { buttons: new Set(), tilts: new Map() };

/** Applies a radial dead zone, which preserves the stick's direction near the centre. */
function applyDeadZone({ x, y }: Point, deadZone: number): Point {
  const tilt = Math.hypot(x, y);
  if (!(tilt > deadZone)) return { x: 0, y: 0 };
  const scale = Math.min(1, (tilt - deadZone) / (FULL_TILT - deadZone)) / tilt;
  return { x: x * scale, y: y * scale };
}

export function isButtonDown(pad: RawPad, index: number): boolean {
  const button = pad.buttons.at(index);
  return button !== undefined && (button.pressed || button.value > TRIGGER_THRESHOLD);
}

function hatDirection(value: number): number {
  return Math.round(((value + 1) / 2) * (HAT_DIRECTIONS - 1));
}

/** From 0 at rest to 1 at full travel. A stick pushed the opposite way gives down to -1. */
export function travelOf(pad: RawPad, control: RawControl | undefined): number {
  if (!control) return 0;
  if ('button' in control) return Number(isButtonDown(pad, control.button));
  // Chromium reports an axis as 0 until it has moved, even one that rests at an end of its range.
  const value = pad.axes[control.axis] || control.rest;
  if (control.rest <= 1) return clamp((value - control.rest) / (control.full - control.rest), -1, 1) || 0;
  const apart = Math.abs(hatDirection(value) - hatDirection(control.full));
  return Number(hatDirection(value) < HAT_DIRECTIONS && Math.min(apart, HAT_DIRECTIONS - apart) <= 1);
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
  return (pad.id ?? '').slice(0, MAX_ID_LENGTH);
}

/** Whether the layout has the controls to navigate menus, accept and go back. */
export function canNavigateMenus(layout: PadLayout): boolean {
  const has = (...names: string[]): boolean => names.every((name) => layout[name] !== undefined);
  return (
    has(PAD.bottom, PAD.right) && (has(LEFT_STICK.right, LEFT_STICK.down) || has(...Object.values(D_PAD)))
  );
}

/** Undefined for a non-standard pad that has not been set up. Ignores a stored layout that cannot navigate menus. */
export function layoutOf(pad: RawPad, { padLayouts }: Settings): PadLayout | undefined {
  const stored = Object.hasOwn(padLayouts, modelOf(pad)) ? padLayouts[modelOf(pad)] : undefined;
  if (stored && canNavigateMenus(stored)) return stored;
  return pad.mapping === 'standard' ? STANDARD_LAYOUT : undefined;
}

export function readPad(pad: RawPad, layout: PadLayout, settings: Settings, before: PadReading): PadReading {
  const isDown = (name: string): boolean => travelOf(pad, layout[name]) > TRIGGER_THRESHOLD;
  const buttons = new Set(Object.keys(layout).filter((name) => /^Pad\d+$/.test(name) && isDown(name)));
  const tilts = new Map<string, number>();

  function readStick(ways: Directions, deadZonePercent: number): void {
    const raw = { x: travelOf(pad, layout[ways.right]), y: travelOf(pad, layout[ways.down]) };
    const shaped = applyDeadZone(raw, deadZonePercent / 100);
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
        ? travel > STICK_RELEASE_THRESHOLD
        : travel > STICK_PRESS_THRESHOLD && travel === furthest;
      if (isPressed) buttons.add(name);
    }
  }

  readStick(LEFT_STICK, settings.leftDeadZone);
  readStick(RIGHT_STICK, settings.rightDeadZone);
  return { buttons, tilts };
}

/** Matches the USB vendor id or the product name. */
export function familyOf(model: string): PadFamily {
  if (/\b054c\b|playstation|dualshock|dualsense/i.test(model)) return 'playstation';
  return /\b057e\b|nintendo|joy-con|pro controller/i.test(model) ? 'nintendo' : 'xbox';
}
