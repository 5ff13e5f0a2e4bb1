import type { Point } from '../../game/core/maths.ts';
import type { Settings } from '../../shared/settings.ts';
import { toPage } from '../platform/page-turn.ts';
import { ButtonState } from './button-state.ts';
import { PAD, SHIFTS, type Buttons, type Device } from './buttons.ts';
import { KeyboardLayout } from './keyboard-layout.ts';
import { IDLE, isButtonDown, layoutOf, modelOf, readPad, type PadReading } from './pads.ts';

/** One player's input device: the keyboard and mouse together, or one pad. */
export class Source {
  readonly buttons = new ButtonState();
  reading: PadReading = IDLE;
  /** Set when the pad is unplugged: the highest pad serial at that time. */
  lostAfter = Infinity;
  /** Whose it is. `Seating` sets this. */
  player = 0;
  /** Its place in the order in which the devices were last used, or 0. The Menu button does not count. */
  usedAt = 0;

  /** `pad` is null for the keyboard, and is replaced on every poll. `serial` numbers pads in connection order. */
  constructor(
    public pad: Gamepad | null,
    readonly serial: number,
  ) {}
}

export interface Press {
  readonly button: string;
  readonly source: Source;
  /** The character that the key types, if any. */
  readonly character?: string;
}

export interface DeviceListener {
  /** Called synchronously, while the browser still counts the press as a user gesture. */
  onPress(press: Press): void;
  /** The mouse was moved deliberately. */
  onMouseMoved(): void;
  /** The window lost focus, or a pad was unplugged. */
  onInputLost(): void;
  /** A button is down on a pad with an unknown layout. */
  onUnknownPad(source: Source): void;
}

/** Throttles wheel events, since a trackpad sends a stream of small ones. */
const WHEEL_THROTTLE_MS = 140;
/** A stick must move this far between two polls to count as in use, rather than drifting. */
const STICK_USE_THRESHOLD = 0.15;
/** In CSS pixels. A smaller mouse movement, such as a bumped table, does not switch prompts away from the pad. */
const MOUSE_USE_THRESHOLD = 8;

/** The single entry point for keyboard, mouse and pad input. */
export class Devices {
  readonly keys = new Source(null, 0);
  readonly layout = new KeyboardLayout();
  /** In CSS pixels. Null until the mouse is used, and reset to null when its player uses a pad. */
  pointer: Point | null = null;
  /** The most recently used device. Null before any input. */
  latest: Source | null = null;
  latestPad: Source | null = null;
  /** Keyed by `Gamepad.index`. */
  private readonly pads = new Map<number, Source>();
  private padsSeen = 0;
  private uses = 0;
  private lastLost: Source | null = null;
  private lastWheelAt = -Infinity;
  private lastMousePosition: Point | null = null;

  constructor(
    private readonly listener: DeviceListener,
    private readonly preferences: { readonly settings: Settings },
  ) {
    window.addEventListener('keydown', (event) => this.onKey(event));
    window.addEventListener('keyup', (event) => {
      this.keys.buttons.release(event.code);
      // With both Shift keys down, Windows reports only the last release.
      if (!event.shiftKey) for (const shift of SHIFTS) this.keys.buttons.release(shift);
    });
    window.addEventListener('mousemove', (event) => this.onMouse(event));
    window.addEventListener('mousedown', (event) => {
      this.use(this.keys);
      this.onMouse(event);
      this.press({ button: `Mouse${event.button}`, source: this.keys });
    });
    window.addEventListener('mouseup', (event) => {
      // Stops the side buttons from navigating the browser back or forward.
      event.preventDefault();
      this.keys.buttons.release(`Mouse${event.button}`);
    });
    window.addEventListener('wheel', (event) => this.onWheel(event), { passive: true });
    window.addEventListener('contextmenu', (event) => event.preventDefault());
    window.addEventListener('blur', () => this.onBlur());
    document.addEventListener('visibilitychange', () => document.hidden && this.onBlur());
  }

  get sources(): Source[] {
    return [this.keys, ...this.pads.values()];
  }

  get lastUsed(): Device {
    return this.latest?.pad && !this.isPadMissing ? 'pad' : 'keys';
  }

  /** The player who last used a device. */
  get player(): number {
    return this.latest?.player ?? 0;
  }

  /** The device that a player used last, of those that are connected. */
  latestOf(player: number): Source {
    const own = this.sources.filter((source) => source.player === player);
    return own.reduce((a, b) => (b.usedAt > a.usedAt ? b : a), own.at(0) ?? this.keys);
  }

  /** Whether the most recently used device is a pad that was unplugged, with none connected since. */
  get isPadMissing(): boolean {
    return this.latest?.lostAfter === this.padsSeen;
  }

  /** Anyone's pad that was unplugged, with none connected since. */
  get lostPad(): Source | null {
    return this.lastLost?.lostAfter === this.padsSeen ? this.lastLost : null;
  }

  /** The live state on any device, not the per-tick buffered state. */
  isDown(buttons: Buttons): boolean {
    return this.sources.some((source) => source.buttons.isDown(buttons));
  }

  /** Call it at least once a frame. */
  nextTick(): void {
    for (const { buttons } of this.sources) buttons.nextTick();
  }

  /** Ignores held buttons until they are pressed again. */
  ignoreHeld(): void {
    for (const { buttons } of this.sources) buttons.ignoreHeld();
  }

  poll(): void {
    const connected = [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
    for (const [slot, source] of this.pads) {
      if (connected.some(({ index, id }) => index === slot && id === source.pad?.id)) continue;
      source.lostAfter = this.padsSeen;
      this.lastLost = source;
      this.pads.delete(slot);
      // The first player is left to work the menus, with prompts for their own device.
      if (source === this.latest && source.player > 0) this.latest = this.latestOf(0);
      this.listener.onInputLost();
    }
    for (const pad of connected) {
      const source = this.pads.get(pad.index) ?? new Source(pad, ++this.padsSeen);
      this.pads.set(pad.index, source);
      source.pad = pad;
      this.pollPad(source, pad);
    }
  }

  /** The model name of the most recently used pad, which is the key of its stored layout. */
  get padModel(): string {
    return this.latestPad?.pad ? modelOf(this.latestPad.pad) : '';
  }

  private pollPad(source: Source, pad: Gamepad): void {
    const { settings } = this.preferences;
    const before = source.reading;
    const layout = layoutOf(pad, settings);
    // An unfocused window still gets pad input, but that input is meant for another program.
    const isFocused = document.hasFocus();
    const now = isFocused && layout ? readPad(pad, layout, settings, before) : IDLE;
    source.reading = now;
    if (isFocused && !layout && pad.buttons.some((_, index) => isButtonDown(pad, index))) {
      this.use(source);
      this.listener.onUnknownPad(source);
    }
    for (const button of before.buttons) {
      if (!now.buttons.has(button)) source.buttons.release(button);
    }
    for (const button of now.buttons) {
      if (!before.buttons.has(button)) this.press({ button, source });
    }
    for (const [way, tilt] of now.tilts) {
      if (tilt - (before.tilts.get(way) ?? 0) > STICK_USE_THRESHOLD) this.use(source);
    }
  }

  private use(source: Source, button?: string): void {
    this.latest = source;
    if (button !== PAD.menu) source.usedAt = ++this.uses;
    if (!source.pad) return;
    this.latestPad = source;
    if (source.player === this.keys.player) this.pointer = null;
  }

  private press(press: Press): void {
    // Some drivers report one pad twice, so ignore the duplicate press.
    const isDuplicate = this.isDown([press.button]);
    press.source.buttons.press(press.button);
    if (isDuplicate) return;
    this.use(press.source, press.button);
    this.listener.onPress(press);
  }

  private tap(button: string): void {
    this.press({ button, source: this.keys });
    this.keys.buttons.release(button);
  }

  private onKey(event: KeyboardEvent): void {
    // Let system and browser shortcuts through. Ctrl by itself is an ordinary key.
    const isShortcut = event.metaKey || (event.ctrlKey && !this.isBound(['ControlLeft', 'ControlRight']));
    if (isShortcut && !event.code.startsWith('Control')) return;
    if (event.code === 'F5' || event.code === 'F12' || (event.altKey && event.code !== 'Enter')) return;
    event.preventDefault();
    if (event.repeat) return;
    this.layout.learn(event);
    const character = event.key.length === 1 ? event.key : undefined;
    if (event.altKey) this.tap('AltEnter');
    else this.press({ button: event.code, source: this.keys, character });
  }

  private isBound(buttons: Buttons): boolean {
    return Object.values(this.preferences.settings.bindings).some((bound) =>
      bound.some((button) => buttons.includes(button)),
    );
  }

  private onMouse({ clientX: x, clientY: y }: MouseEvent): void {
    const rest = this.lastMousePosition;
    if (this.lastUsed === 'pad' && rest && Math.hypot(x - rest.x, y - rest.y) < MOUSE_USE_THRESHOLD) return;
    this.lastMousePosition = { x, y };
    this.pointer = toPage(x, y);
    this.use(this.keys);
    this.listener.onMouseMoved();
  }

  private onWheel(event: WheelEvent): void {
    if (event.deltaY === 0 || event.timeStamp - this.lastWheelAt < WHEEL_THROTTLE_MS) return;
    this.lastWheelAt = event.timeStamp;
    this.tap(event.deltaY > 0 ? 'WheelDown' : 'WheelUp');
  }

  private onBlur(): void {
    this.keys.buttons.releaseAll();
    this.listener.onInputLost();
  }
}
