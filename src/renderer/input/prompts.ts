/** Button prompts: the labels that the player sees for each control. */
import type { PadFamily, Settings } from '../../shared/settings.ts';
import type { Scheme } from './bindings.ts';
import {
  ARROWS,
  D_PAD,
  deviceOf,
  LEFT_STICK,
  RIGHT_STICK,
  WAYS,
  type Buttons,
  type Device,
  type Directions,
} from './buttons.ts';
import type { Devices } from './devices.ts';
import type { Seating } from './seating.ts';
import { familyOf, modelOf } from './pads.ts';

/** In the order of the standard layout. */
const PAD_LABELS: Record<PadFamily, readonly string[]> = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'],
  playstation: [
    'Cross',
    'Circle',
    'Square',
    'Triangle',
    'L1',
    'R1',
    'L2',
    'R2',
    'Share',
    'Options',
    'L3',
    'R3',
  ],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '-', '+', 'LS', 'RS'],
};

const CLUSTERS: readonly (readonly [string, Directions])[] = [
  ['Arrows', ARROWS],
  ['D-pad', D_PAD],
  ['Left stick', LEFT_STICK],
  ['Right stick', RIGHT_STICK],
];

/** Character keys use the label from the player's keyboard layout, and these only until that is known. */
const KEY_LABELS: Record<string, string | undefined> = {
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'Right Ctrl',
  Escape: 'Esc',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** If an action is unbound on the current device, prompt with this other action, which can do the same. */
const FALLBACK_ACTIONS: Record<string, string | undefined> = { teleport: 'marks', pan: 'look' };

/** The devices as one of two players has them, for that player's own prompts. */
export function devicesOf(devices: Devices, player: number): ConstructorParameters<typeof Prompts>[0] {
  const { pad } = devices.latestOf(player);
  return {
    player,
    lastUsed: pad ? 'pad' : 'keys',
    isPadMissing: false,
    padModel: pad ? modelOf(pad) : '',
    layout: devices.layout,
  };
}

export class Prompts {
  constructor(
    private readonly devices: Pick<Devices, 'lastUsed' | 'isPadMissing' | 'padModel' | 'layout' | 'player'>,
    private readonly preferences: { readonly settings: Settings },
    private readonly seating: Seating,
  ) {}

  get device(): Device {
    return this.devices.lastUsed;
  }

  get isPadMissing(): boolean {
    return this.devices.isPadMissing;
  }

  get family(): PadFamily {
    const { padSymbols } = this.preferences.settings;
    return padSymbols === 'auto' ? familyOf(this.devices.padModel) : padSymbols;
  }

  labelOf(button: string): string {
    if (deviceOf(button) === 'keys') return this.keyLabel(button);
    for (const [name, cluster] of CLUSTERS) {
      const way = WAYS.find((candidate) => cluster[candidate] === button);
      if (way) return `${name} ${way}`;
    }
    return PAD_LABELS[this.family][Number(button.slice('Pad'.length))] ?? button;
  }

  private keyLabel(code: string): string {
    // Always label digit keys with digits, even on layouts where typing them needs Shift.
    const printed = /^(Digit|Numpad)/.test(code) ? undefined : this.devices.layout.labelOf(code);
    const spelt = code.replace(/^(Key|Digit|Arrow)/, '').replaceAll(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
    return printed ?? KEY_LABELS[code] ?? spelt;
  }

  /** The label of the first of these buttons that is on the current device. */
  labelAmong(buttons: Buttons): string | undefined {
    const button = buttons.find((candidate) => deviceOf(candidate) === this.device);
    return button && this.labelOf(button);
  }

  /** `name` is an action, or a group of four directional actions such as `move`. Undefined if it is neither. */
  labelFor(scheme: Scheme, name: string): string | undefined {
    const bindings = this.seating.bindingsOf(this.preferences.settings, scheme, this.devices.player);
    const ways = WAYS.flatMap((way) => bindings.get(`${name}-${way}`) ?? []);
    const action = bindings.get(name);
    if (!action && ways.length === 0) return undefined;
    if (name === 'aim' && this.device === 'keys') return 'Mouse';
    const label = action
      ? this.labelAmong(action.buttons)
      : this.steeringLabel(ways.map(({ buttons }) => buttons));
    const fallback = FALLBACK_ACTIONS[name];
    return label ?? (fallback === undefined ? 'Unbound' : this.labelFor(scheme, fallback));
  }

  private steeringLabel([up, down, left, right]: readonly Buttons[]): string | undefined {
    const labels = [up, left, down, right].map((buttons) => this.labelAmong(buttons));
    if (labels.includes(undefined)) return undefined;
    const cluster = CLUSTERS.find(([, ways]) =>
      [ways.up, ways.left, ways.down, ways.right].every(
        (button, index) => this.labelOf(button) === labels[index],
      ),
    );
    return cluster?.[0] ?? labels.join(' ');
  }
}
