import type { Point } from '../../game/core/maths.ts';
import type { Settings } from '../../shared/settings.ts';
import { ButtonState } from './button-state.ts';
import type { Buttons, Device } from './buttons.ts';
import { KeyboardLayout } from './keyboard-layout.ts';
import { IDLE, isButtonDown, layoutOf, modelOf, readPad, type PadReading } from './pads.ts';

/** Something that one person holds: the keyboard with the mouse, or one pad. */
export class Source {
  readonly buttons = new ButtonState();
  reading: PadReading = IDLE;
  /** Once it is unplugged: the serial of the last pad that had come by then. */
  lostAfter = Infinity;

  /** `pad` is null for the keyboard, and is replaced on every poll. Serials count pads as they are plugged in. */
  constructor(
    public pad: Gamepad | null,
    readonly serial: number,
  ) {}
}

export interface Press {
  readonly button: string;
  readonly source: Source;
  /** What a key types, if it is one character. */
  readonly character?: string;
}

export interface DeviceListener {
  /** It is told at once, while a browser still counts the press as a gesture. */
  onPress(press: Press): void;
  /** The mouse has been moved on purpose. */
  onStir(): void;
  /** The window has lost the focus, or a pad has gone. */
  onLoss(what: 'focus' | 'pad'): void;
  /** A pad whose layout is not known is being pressed. */
  onUnknownPad(source: Source): void;
}

/** A trackpad sends a stream of small turns. */
const WHEEL_REST_MS = 140;
/** A stick must swing this far between two polls to show that it is in use, and not drifting. */
const DELIBERATE_SWING = 0.15;
/** CSS pixels. A nudge of the table must not take the prompts from the pad. */
const DELIBERATE_MOVE = 8;

/** The one entrance for keyboard, mouse and pads. */
export class Devices {
  readonly keys = new Source(null, 0);
  readonly layout = new KeyboardLayout();
  /** In CSS pixels, or null until the mouse is used, and again once a pad is. */
  pointer: Point | null = null;
  /** Null until anything has been touched. */
  latest: Source | null = null;
  latestPad: Source | null = null;
  /** By slot. */
  private readonly pads = new Map<number, Source>();
  private padsSeen = 0;
  private turnedAt = -Infinity;
  private mouseRestsAt: Point | null = null;

  constructor(
    private readonly listener: DeviceListener,
    private readonly preferences: { readonly settings: Settings },
  ) {
    window.addEventListener('keydown', (event) => this.onKey(event));
    window.addEventListener('keyup', (event) => this.keys.buttons.release(event.code));
    window.addEventListener('mousemove', (event) => this.onMouse(event));
    window.addEventListener('mousedown', (event) => {
      this.use(this.keys);
      this.onMouse(event);
      this.press({ button: `Mouse${event.button}`, source: this.keys });
    });
    window.addEventListener('mouseup', (event) => {
      // The side buttons would otherwise take a browser to another page.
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

  /** Whether the pad that was in use has been unplugged, and none has come since. */
  get isPadMissing(): boolean {
    return this.latest?.lostAfter === this.padsSeen;
  }

  /** On any device, right now, whatever the ticks have seen. */
  isDown(buttons: Buttons): boolean {
    return this.sources.some((source) => source.buttons.isDown(buttons));
  }

  /** Call it at least once a frame. */
  poll(): void {
    const connected = [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
    for (const [slot, source] of this.pads) {
      if (connected.some(({ index, id }) => index === slot && id === source.pad?.id)) continue;
      source.lostAfter = this.padsSeen;
      this.pads.delete(slot);
      this.listener.onLoss('pad');
    }
    for (const pad of connected) {
      const source = this.pads.get(pad.index) ?? new Source(pad, ++this.padsSeen);
      this.pads.set(pad.index, source);
      source.pad = pad;
      this.pollPad(source, pad);
    }
  }

  /** The pad that was last used, as its layout is stored. */
  get padModel(): string {
    return this.latestPad?.pad ? modelOf(this.latestPad.pad) : '';
  }

  private pollPad(source: Source, pad: Gamepad): void {
    const { settings } = this.preferences;
    const before = source.reading;
    const layout = layoutOf(pad, settings);
    // Pads go on reporting to a window in the background, where they are meant for another program.
    const isHeard = document.hasFocus();
    const now = isHeard && layout ? readPad(pad, layout, settings, before) : IDLE;
    source.reading = now;
    if (isHeard && !layout && pad.buttons.some((_, index) => isButtonDown(pad, index))) {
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
      if (tilt - (before.tilts.get(way) ?? 0) > DELIBERATE_SWING) this.use(source);
    }
  }

  private use(source: Source): void {
    this.latest = source;
    if (!source.pad) return;
    this.latestPad = source;
    this.pointer = null;
  }

  private press(press: Press): void {
    // Some drivers show one pad twice, and its twin must not press a second time.
    const isEcho = this.isDown([press.button]);
    press.source.buttons.press(press.button);
    if (isEcho) return;
    this.use(press.source);
    this.listener.onPress(press);
  }

  private tap(button: string): void {
    this.press({ button, source: this.keys });
    this.keys.buttons.release(button);
  }

  private onKey(event: KeyboardEvent): void {
    // The system's and the browser's own shortcuts are left alone. Ctrl by itself is a key like any other.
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
    const rest = this.mouseRestsAt;
    if (this.lastUsed === 'pad' && rest && Math.hypot(x - rest.x, y - rest.y) < DELIBERATE_MOVE) return;
    this.mouseRestsAt = { x, y };
    this.pointer = { x, y };
    this.use(this.keys);
    this.listener.onStir();
  }

  private onWheel(event: WheelEvent): void {
    if (event.deltaY === 0 || event.timeStamp - this.turnedAt < WHEEL_REST_MS) return;
    this.turnedAt = event.timeStamp;
    this.tap(event.deltaY > 0 ? 'WheelDown' : 'WheelUp');
  }

  private onBlur(): void {
    this.keys.buttons.releaseAll();
    this.listener.onLoss('focus');
  }
}
