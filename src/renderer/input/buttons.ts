/**
 * Button names. A key is named by its `KeyboardEvent.code`: its physical position, whatever its label. The others
 * are `Mouse` or `Pad` plus a number, a wheel direction, or a stick direction. Pad numbers follow the standard
 * gamepad layout.
 */
export type Buttons = readonly string[];

export const WAYS = ['up', 'down', 'left', 'right'] as const;
export type Way = (typeof WAYS)[number];
export type Directions = Readonly<Record<Way, string>>;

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
  leftStick: 'Pad10',
  rightStick: 'Pad11',
} as const;

export const SHIFTS: Buttons = ['ShiftLeft', 'ShiftRight'];

export const WASD: Directions = { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' };
export const IJKL: Directions = { up: 'KeyI', down: 'KeyK', left: 'KeyJ', right: 'KeyL' };
export const ARROWS: Directions = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};
export const D_PAD: Directions = { up: 'Pad12', down: 'Pad13', left: 'Pad14', right: 'Pad15' };

function stick(name: string): Directions {
  return { up: `Pad${name}Up`, down: `Pad${name}Down`, left: `Pad${name}Left`, right: `Pad${name}Right` };
}

export const LEFT_STICK: Directions = stick('LeftStick');
export const RIGHT_STICK: Directions = stick('RightStick');

/** `keys` includes the mouse. */
export type Device = 'keys' | 'pad';

export function deviceOf(button: string): Device {
  return button.startsWith('Pad') ? 'pad' : 'keys';
}

export function isStickDirection(button: string): boolean {
  return button.includes('Stick');
}

function menuWay(way: Way): Buttons {
  return [ARROWS, WASD, D_PAD, LEFT_STICK].map((set) => set[way]);
}

/** These cannot be rebound, so that no binding can lock the player out of the menus. */
export const MENU_BUTTONS = {
  up: menuWay('up'),
  down: menuWay('down'),
  left: menuWay('left'),
  right: menuWay('right'),
  accept: ['Enter', 'NumpadEnter', 'Space', 'KeyZ', PAD.bottom, PAD.menu],
  back: ['Escape', 'Backspace', 'KeyX', PAD.right],
  scrollUp: ['PageUp', RIGHT_STICK.up],
  scrollDown: ['PageDown', RIGHT_STICK.down],
  pause: ['Escape', PAD.menu],
  fullscreen: ['F11', 'AltEnter'],
  debug: ['F3'],
} as const;

export function isMenuButton(button: string, role: keyof typeof MENU_BUTTONS): boolean {
  const buttons: Buttons = MENU_BUTTONS[role];
  return buttons.includes(button);
}

/** Whether the button has a fixed function during play, and so cannot be bound to an action. */
export function isReserved(button: string): boolean {
  return (['pause', 'fullscreen', 'debug'] as const).some((role) => isMenuButton(button, role));
}

export function isMenuNavigation(button: string): boolean {
  return (
    button === 'Mouse0' || ([...WAYS, 'accept', 'back'] as const).some((role) => isMenuButton(button, role))
  );
}
