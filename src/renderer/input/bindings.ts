/**
 * Which buttons do what. A button is a key's `code`, which is its place on the keyboard whatever its label,
 * or `Mouse` or `Pad` and a number, or a turn of the wheel. Pad numbers are those of the standard layout.
 */
export type Buttons = readonly string[];

export interface Directions {
  readonly left: Buttons;
  readonly right: Buttons;
  readonly up: Buttons;
  readonly down: Buttons;
}

export const PAD = {
  bottom: 'Pad0',
  right: 'Pad1',
  left: 'Pad2',
  top: 'Pad3',
  leftBumper: 'Pad4',
  rightBumper: 'Pad5',
  leftTrigger: 'Pad6',
  rightTrigger: 'Pad7',
  view: 'Pad8',
  menu: 'Pad9',
  rightStick: 'Pad11',
} as const;

export const WASD: Directions = { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'] };
export const ARROWS: Directions = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
};
export const D_PAD: Directions = { left: ['Pad14'], right: ['Pad15'], up: ['Pad12'], down: ['Pad13'] };

function either(...sets: Directions[]): Directions {
  const all = (way: keyof Directions): string[] => sets.flatMap((set) => set[way]);
  return { left: all('left'), right: all('right'), up: all('up'), down: all('down') };
}

const SHIFT = ['ShiftLeft', 'ShiftRight'];

export const SHOOTER_BINDINGS = {
  move: either(ARROWS, WASD, D_PAD),
  fire: ['KeyZ', 'Space', PAD.rightTrigger, PAD.bottom],
  focus: [...SHIFT, PAD.leftTrigger],
  special: ['KeyX', PAD.rightBumper],
  bomb: ['KeyC', PAD.leftBumper],
} as const;

export const EXILE_BINDINGS = {
  move: WASD,
  pan: ARROWS,
  /** While held, the right stick pans instead of aiming. */
  panStick: [PAD.rightStick],
  fire: ['Mouse0', 'Space', PAD.rightTrigger],
  boost: [...SHIFT, PAD.leftTrigger],
  grab: ['KeyE', 'Mouse2', PAD.rightBumper],
  pocket: ['KeyF', PAD.left],
  remember: ['KeyR', PAD.right],
  teleport: ['KeyT'],
  /** A tap takes the last weapon, or goes to the latest mark. Holding opens a wheel. */
  weapons: ['KeyQ', PAD.leftBumper],
  marks: ['KeyG', PAD.top],
  nextWeapon: ['WheelDown', ...D_PAD.right],
  previousWeapon: ['WheelUp', ...D_PAD.left],
  /** In the order of the weapon table. */
  weaponKeys: [...'1234567890'.split('').map((digit) => `Digit${digit}`), 'Minus', 'Equal'],
} as const;

export const MENU_BINDINGS = {
  move: either(ARROWS, WASD, D_PAD),
  accept: ['Enter', 'NumpadEnter', 'Space', 'KeyZ', PAD.bottom, PAD.menu],
  back: ['Escape', 'Backspace', 'KeyX', PAD.right],
  pause: ['Escape', 'KeyP', PAD.menu],
  fullscreen: ['F11', 'AltEnter'],
  debug: ['F3'],
} as const;
