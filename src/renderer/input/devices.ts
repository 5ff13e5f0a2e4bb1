import type { Point } from '../../game/core/maths.ts';
import type { Buttons, Directions } from './bindings.ts';
import { ButtonState } from './button-state.ts';
import { NO_PAD, readPads, type PadReading } from './pads.ts';

export type Device = 'keys' | 'pad';

export interface DeviceListener {
  /**
   * A key, mouse or pad button has gone down. It is told at once, while a browser still counts it as a
   * gesture.
   */
  onPress(button: string): void;
  /** The window has lost the focus, or a pad has gone. */
  onLoss(what: 'focus' | 'pad'): void;
}

/** A trackpad sends a stream of small turns. */
const WHEEL_REST_MS = 140;

/** The one entrance for keyboard, mouse and pads. */
export class Devices {
  readonly buttons = new ButtonState();
  pad: PadReading = NO_PAD;
  /** In CSS pixels, or null until the mouse is used, and again once a pad is. */
  pointer: Point | null = null;
  lastUsed: Device = 'keys';
  private turnedAt = -Infinity;

  constructor(private readonly listener: DeviceListener) {
    window.addEventListener('keydown', (event) => this.onKey(event));
    window.addEventListener('keyup', (event) => this.buttons.release(event.code));
    window.addEventListener('mousemove', (event) => this.onMouse(event));
    window.addEventListener('mousedown', (event) => {
      this.onMouse(event);
      this.press(`Mouse${event.button}`, 'keys');
    });
    window.addEventListener('mouseup', (event) => this.buttons.release(`Mouse${event.button}`));
    window.addEventListener('wheel', (event) => this.onWheel(event), { passive: true });
    window.addEventListener('contextmenu', (event) => event.preventDefault());
    window.addEventListener('blur', () => this.onBlur());
    document.addEventListener('visibilitychange', () => document.hidden && this.onBlur());
  }

  /** Call it at least once a frame. */
  poll(): void {
    const before = this.pad;
    const reading = readPads([...navigator.getGamepads()]);
    // Pads go on reporting to a window in the background, where they are meant for another program.
    this.pad = document.hasFocus() ? reading : { ...NO_PAD, connected: reading.connected };
    for (const button of before.buttons) {
      if (!this.pad.buttons.has(button)) this.buttons.release(button);
    }
    for (const button of this.pad.buttons) {
      if (!before.buttons.has(button)) this.press(button, 'pad');
    }
    if ([this.pad.leftStick, this.pad.rightStick].some(({ x, y }) => x !== 0 || y !== 0)) this.use('pad');
    if ([...before.connected].some((index) => !reading.connected.has(index))) this.listener.onLoss('pad');
  }

  /** Where a set of direction buttons points in this tick, or else the stick. */
  direction(directions: Directions, stick: Point = NO_PAD.leftStick): Point {
    const axis = (less: Buttons, more: Buttons): number =>
      Number(this.buttons.isHeld(more)) - Number(this.buttons.isHeld(less));
    const x = axis(directions.left, directions.right);
    const y = axis(directions.up, directions.down);
    return x === 0 && y === 0 ? stick : { x, y };
  }

  private use(device: Device): void {
    this.lastUsed = device;
    if (device === 'pad') this.pointer = null;
  }

  private press(button: string, device: Device): void {
    this.use(device);
    if (this.buttons.press(button)) this.listener.onPress(button);
  }

  private tap(button: string): void {
    this.press(button, 'keys');
    this.buttons.release(button);
  }

  private onKey(event: KeyboardEvent): void {
    // The system's and the browser's own shortcuts are left alone.
    if (event.ctrlKey || event.metaKey || event.code === 'F5' || event.code === 'F12') return;
    if (event.altKey && event.code !== 'Enter') return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.altKey) this.tap('AltEnter');
    else this.press(event.code, 'keys');
  }

  private onMouse(event: MouseEvent): void {
    this.pointer = { x: event.clientX, y: event.clientY };
    this.use('keys');
  }

  private onWheel(event: WheelEvent): void {
    if (event.deltaY === 0 || event.timeStamp - this.turnedAt < WHEEL_REST_MS) return;
    this.turnedAt = event.timeStamp;
    this.tap(event.deltaY > 0 ? 'WheelDown' : 'WheelUp');
  }

  private onBlur(): void {
    this.buttons.releaseAll();
    this.listener.onLoss('focus');
  }
}
