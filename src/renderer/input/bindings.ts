/** Every rebindable action, with its default buttons. */
import { keysOf } from '../../game/core/lists.ts';
import { AMMO, WEAPONS, type WeaponName } from '../../game/exile/rules/weapons/ammo.ts';
import type { Settings } from '../../shared/settings.ts';
import {
  ARROWS,
  D_PAD,
  deviceOf,
  IJKL,
  isReserved,
  LEFT_STICK,
  PAD,
  RIGHT_STICK,
  SHIFTS,
  WASD,
  WAYS,
  type Buttons,
  type Directions,
  type Way,
} from './buttons.ts';

export interface Action {
  readonly does: string;
  readonly buttons: Buttons;
  /** Set for actions that last while held: their name on the "Hold or toggle" screen. */
  readonly holds?: string;
}

function directionalActions<Name extends string>(
  name: Name,
  verb: string,
  ...sets: Directions[]
): Record<`${Name}-${Way}`, Action> {
  const entries = WAYS.map((way) => [
    `${name}-${way}`,
    { does: `${verb} ${way}`, buttons: sets.map((set) => set[way]) },
  ]);
  return Object.fromEntries(entries) as Record<`${Name}-${Way}`, Action>;
}

/** Five taps of Shift open Sticky Keys on Windows, so there is an alternative key. */
const SHIFT = [...SHIFTS, 'KeyV'];
const PAUSE: Action = { does: 'Pause', buttons: ['KeyP'] };
const NUMBER_ROW = [...'1234567890'.split('').map((digit) => `Digit${digit}`), 'Minus', 'Equal'];

const SHOOTER = {
  ...directionalActions('move', 'Fly', ARROWS, WASD, LEFT_STICK, D_PAD),
  fire: { does: 'Fire', buttons: ['KeyZ', 'Space', PAD.rightTrigger, PAD.bottom], holds: 'fire' },
  focus: { does: 'Focus', buttons: [...SHIFT, PAD.leftTrigger], holds: 'focus' },
  special: { does: 'Special weapon', buttons: ['KeyX', PAD.left], holds: 'special' },
  tow: { does: 'Tow line', buttons: ['KeyF', 'KeyE', PAD.rightBumper], holds: 'tow line' },
  bomb: { does: 'Bomb', buttons: ['KeyC', PAD.leftBumper, PAD.right] },
  rewind: { does: 'Rewind, in practice', buttons: ['KeyR', PAD.top], holds: 'rewind' },
  pause: PAUSE,
} satisfies Record<string, Action>;

/** For player 2 on a shared keyboard. Player 1 then loses these keys. */
const SECOND: Record<keyof typeof SHOOTER, Action> = {
  ...directionalActions('move', 'Fly', ARROWS),
  fire: { ...SHOOTER.fire, buttons: ['Slash'] },
  focus: { ...SHOOTER.focus, buttons: ['KeyM'] },
  special: { ...SHOOTER.special, buttons: ['Period'] },
  tow: { ...SHOOTER.tow, buttons: ['KeyL'] },
  bomb: { ...SHOOTER.bomb, buttons: ['Comma'] },
  rewind: { ...SHOOTER.rewind, buttons: ['KeyN'] },
  pause: { ...PAUSE, buttons: ['Backspace'] },
};

const WEAPON_KEYS = Object.fromEntries(
  WEAPONS.map((name, index): [string, Action] => [
    `weapon-${name}`,
    { does: AMMO[name].title, buttons: NUMBER_ROW.slice(index, index + 1) },
  ]),
) as Record<`weapon-${WeaponName}`, Action>;

const EXILE = {
  ...directionalActions('move', 'Thrust', WASD, LEFT_STICK),
  fire: { does: 'Fire, or throw', buttons: ['Mouse0', 'Space', PAD.rightTrigger], holds: 'fire' },
  boost: { does: 'Boost', buttons: [...SHIFT, PAD.leftTrigger], holds: 'boost' },
  grab: { does: 'Grab, or let go', buttons: ['KeyE', 'Mouse2', PAD.rightBumper] },
  pocket: { does: 'Stow, or take out', buttons: ['KeyF', PAD.left] },
  remember: { does: 'Remember this place', buttons: ['KeyR', PAD.right] },
  teleport: { does: 'Teleport', buttons: ['KeyT'] },
  marks: { does: 'Teleport; hold: choose', buttons: ['KeyG', PAD.top], holds: 'mark wheel' },
  weapons: { does: 'Last weapon; hold: choose', buttons: ['KeyQ', PAD.leftBumper], holds: 'weapon wheel' },
  use: { does: 'Read, or ring', buttons: ['KeyX', PAD.bottom] },
  call: { does: 'Send Tuppence, or call it back', buttons: ['KeyC', D_PAD.up] },
  scan: { does: 'Scan', buttons: ['KeyZ', PAD.leftStick, D_PAD.down], holds: 'scanner' },
  map: { does: 'Map', buttons: ['KeyM', 'Tab', PAD.view] },
  next: { does: 'Next weapon', buttons: ['WheelDown', D_PAD.right] },
  previous: { does: 'Previous weapon', buttons: ['WheelUp', D_PAD.left] },
  look: { does: 'Look instead of aim', buttons: [PAD.rightStick], holds: 'look' },
  ...directionalActions('aim', 'Aim', IJKL, RIGHT_STICK),
  ...directionalActions('pan', 'Look', ARROWS),
  ...WEAPON_KEYS,
  pause: PAUSE,
} satisfies Record<string, Action>;

const SCHEMES = { shooter: SHOOTER, second: SECOND, exile: EXILE, partner: EXILE };
export type Scheme = keyof typeof SCHEMES;
export type ActionOf<Name extends Scheme> = keyof (typeof SCHEMES)[Name] & string;

/** One action of one control scheme, with the player's settings applied. */
export interface Binding extends Action {
  readonly name: string;
  /** The key in `Settings.bindings` and `Settings.toggles`. */
  readonly id: string;
  readonly isToggle: boolean;
}

export type Bindings = ReadonlyMap<string, Binding>;

const cache = new WeakMap<Settings, Map<Scheme, Bindings>>();

function bind(settings: Settings, scheme: Scheme): Bindings {
  const actions: Record<string, Action> = SCHEMES[scheme];
  return new Map(
    keysOf(actions).map((name) => {
      const id = `${scheme}.${name}`;
      const buttons = (settings.bindings[id] ?? actions[name].buttons).filter(
        (button) => !isReserved(button),
      );
      return [name, { ...actions[name], name, id, buttons, isToggle: settings.toggles.includes(id) }];
    }),
  );
}

/** Cached per `Settings` object, which is replaced on every change. */
export function bindingsOf(settings: Settings, scheme: Scheme): Bindings {
  const schemes = cache.get(settings) ?? new Map<Scheme, Bindings>();
  const bindings = schemes.get(scheme) ?? bind(settings, scheme);
  cache.set(settings, schemes.set(scheme, bindings));
  return bindings;
}

/**
 * Player 1's bindings while player 2 shares the keyboard. An action that loses all of its keys to player 2 falls
 * back to those of its default keys that are unused.
 */
export function sharedKeyboardBindings(settings: Settings): Bindings {
  const buttonsOf = (scheme: Scheme): Buttons =>
    [...bindingsOf(settings, scheme).values()].flatMap(({ buttons }) => buttons);
  const secondKeys = buttonsOf('second');
  const used = [...secondKeys, ...buttonsOf('shooter')];
  const defaults: Record<string, Action> = SHOOTER;
  const isKey = (button: string): boolean => deviceOf(button) === 'keys';
  return new Map(
    [...bindingsOf(settings, 'shooter')].map(([name, binding]) => {
      const kept = binding.buttons.filter((button) => !secondKeys.includes(button));
      const hasLostAllKeys = kept.length < binding.buttons.length && !kept.some(isKey);
      const spare = hasLostAllKeys
        ? defaults[name].buttons.filter((button) => isKey(button) && !used.includes(button))
        : [];
      return [name, { ...binding, buttons: [...kept, ...spare] }];
    }),
  );
}

/** The other actions that share a button with this one. */
export function conflictsOf(bindings: Bindings, { id, buttons }: Binding): Binding[] {
  return [...bindings.values()].filter(
    (other) => other.id !== id && other.buttons.some((button) => buttons.includes(button)),
  );
}

/** The binding's buttons with `button` added. `instead` first removes the others on the same device. */
export function withButton({ buttons }: Binding, button: string, how: 'instead' | 'too'): string[] {
  const isKept = (old: string): boolean =>
    how === 'too' ? old !== button : deviceOf(old) !== deviceOf(button);
  return [...buttons.filter(isKept), button];
}

export function isBound(settings: Settings, scheme: Scheme, action: string, button: string): boolean {
  return bindingsOf(settings, scheme).get(action)?.buttons.includes(button) ?? false;
}
