import type { Audio } from '../audio/audio.ts';
import { MENU_BINDINGS, type Directions } from '../input/bindings.ts';
import type { Devices } from '../input/devices.ts';
import type { MenuHandlers } from './menu-view.tsx';
import type { Menu, Screen } from './menu.ts';

type Way = keyof Directions;
const WAYS: readonly Way[] = ['up', 'down', 'left', 'right'];
/** A drifting stick stays well under this. */
const STICK_TILT = 0.55;
/** Seconds before a held direction repeats, and between repeats. */
const REPEAT_DELAY = 0.42;
const REPEAT_EVERY = 0.12;

/** The open screens, the last on top, and the focus within each. */
export class MenuStack implements MenuHandlers {
  private open: { readonly screen: Screen; selected: number }[] = [];
  private held: { way: Way | undefined; repeatsIn: number } = { way: undefined, repeatsIn: 0 };

  constructor(private readonly audio: Pick<Audio, 'play'>) {}

  get top(): Menu | null {
    return this.open.at(-1)?.screen() ?? null;
  }

  get selected(): number {
    return this.open.at(-1)?.selected ?? 0;
  }

  push(screen: Screen): void {
    this.open.push({ screen, selected: screen().start ?? 0 });
    // A direction that was being flown must not walk through the menu that interrupts it.
    this.held.repeatsIn = Infinity;
  }

  pop(): void {
    this.open.pop();
  }

  clear(): void {
    this.open = [];
  }

  focus(index: number): void {
    const top = this.open.at(-1);
    if (!top || top.selected === index) return;
    top.selected = index;
    this.audio.play('menu-move');
  }

  accept(): void {
    const item = this.top?.items.at(this.selected);
    if (!item?.activate) return this.adjust(1);
    item.activate();
    this.audio.play('menu-accept');
  }

  adjust(step: number): void {
    const adjust = this.top?.items.at(this.selected)?.adjust;
    adjust?.(step);
    if (adjust) this.audio.play('menu-move');
  }

  onPress(button: string): void {
    const is = (buttons: readonly string[]): boolean => buttons.includes(button);
    const back = this.top?.back;
    const way = WAYS.find((candidate) => is(MENU_BINDINGS.move[candidate]));
    if (way) this.begin(way);
    else if (is(MENU_BINDINGS.accept)) this.accept();
    else if (is(MENU_BINDINGS.back) && back) {
      back();
      this.audio.play('menu-back');
    }
  }

  /** Follows the stick, and repeats a held direction. Call it on every frame, also with no menu open. */
  advance(devices: Devices, seconds: number): void {
    const { x, y } = devices.pad.leftStick;
    const tilts: Record<Way, number> = { up: -y, down: y, left: -x, right: x };
    const way = WAYS.find(
      (candidate) => devices.buttons.isDown(MENU_BINDINGS.move[candidate]) || tilts[candidate] > STICK_TILT,
    );
    this.held.repeatsIn -= seconds;
    if (way !== this.held.way) {
      this.begin(way);
    } else if (way && this.held.repeatsIn <= 0) {
      this.held.repeatsIn = REPEAT_EVERY;
      this.move(way);
    }
  }

  private begin(way: Way | undefined): void {
    this.held = { way, repeatsIn: REPEAT_DELAY };
    if (way) this.move(way);
  }

  private move(way: Way): void {
    const count = this.top?.items.length ?? 0;
    if (way === 'left' || way === 'right') this.adjust(way === 'left' ? -1 : 1);
    else if (count > 0) this.focus((this.selected + (way === 'up' ? count - 1 : 1)) % count);
  }
}
