/** How the controls are named to the player. */
import type { ModeName } from '../../game/core/mode.ts';
import { EXILE_BINDINGS, PAD, SHOOTER_BINDINGS, type Buttons } from './bindings.ts';
import type { Device } from './devices.ts';

const LABELS: Record<string, string | undefined> = {
  [PAD.bottom]: 'A',
  [PAD.right]: 'B',
  [PAD.left]: 'X',
  [PAD.top]: 'Y',
  [PAD.leftBumper]: 'LB',
  [PAD.rightBumper]: 'RB',
  [PAD.leftTrigger]: 'LT',
  [PAD.rightTrigger]: 'RT',
  [PAD.menu]: 'Menu',
  Mouse0: 'Click',
  ShiftLeft: 'Shift',
  Escape: 'Esc',
  Minus: '-',
  Equal: '=',
};

export function labelOf(buttons: Buttons, device: Device): string {
  const button =
    buttons.find((candidate) => candidate.startsWith('Pad') === (device === 'pad')) ?? buttons[0];
  return LABELS[button] ?? button.replace(/^(Key|Digit)/, '');
}

export interface Prompt {
  readonly does: string;
  readonly label: string;
}

/** Each control of a mode, by the name that a level's text uses for it. */
export function promptsFor(mode: ModeName, device: Device): Record<string, Prompt | undefined> {
  const bound = (does: string, buttons: Buttons): Prompt => ({ does, label: labelOf(buttons, device) });
  const either = (does: string, keys: string, pad: string): Prompt => ({
    does,
    label: device === 'pad' ? pad : keys,
  });
  if (mode === 'shooter') {
    return {
      move: either('Fly', 'Arrows', 'Left stick'),
      fire: bound('Fire', SHOOTER_BINDINGS.fire),
      focus: bound('Focus', SHOOTER_BINDINGS.focus),
      special: bound('Missiles', SHOOTER_BINDINGS.special),
      bomb: bound('Bomb', SHOOTER_BINDINGS.bomb),
    };
  }
  return {
    move: either('Thrust', 'WASD', 'Left stick'),
    aim: either('Aim', 'Mouse', 'Right stick'),
    fire: bound('Fire, or throw', EXILE_BINDINGS.fire),
    boost: bound('Boost', EXILE_BINDINGS.boost),
    grab: bound('Grab, or let go', EXILE_BINDINGS.grab),
    pocket: bound('Stow, or take out', EXILE_BINDINGS.pocket),
    remember: bound('Remember this place', EXILE_BINDINGS.remember),
    teleport: bound('Teleport', [...EXILE_BINDINGS.teleport, ...EXILE_BINDINGS.marks]),
    marks: bound('Hold: choose a mark', EXILE_BINDINGS.marks),
    weapons: bound('Last weapon; hold: choose', EXILE_BINDINGS.weapons),
    next: either('Next weapon', 'Wheel', 'D-pad'),
    pan: either('Look around', 'Arrows', 'Press right stick'),
  };
}
