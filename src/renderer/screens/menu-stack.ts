import type { Audio } from '../audio/audio.ts';
import { isMenuButton, MENU_BUTTONS, WAYS, type Way } from '../input/buttons.ts';
import type { Devices, Press } from '../input/devices.ts';
import { Repeater } from '../input/repeater.ts';
import type { MenuHandlers } from './menu-view.tsx';
import type { Menu, Screen } from './menu.ts';

/** The open screens, the last on top, and the focus within each. */
export class MenuStack implements MenuHandlers {
  private open: { readonly screen: Screen; selected: number }[] = [];
  /** Only a direction that was pressed on this screen repeats, and not one that was being flown. */
  private readonly repeater = new Repeater();

  constructor(private readonly audio: Pick<Audio, 'play'>) {}

  get top(): Menu | null {
    return this.open.at(-1)?.screen() ?? null;
  }

  /** A screen may lose items while it is open. */
  get selected(): number {
    return Math.max(0, Math.min(this.open.at(-1)?.selected ?? 0, (this.top?.items.length ?? 0) - 1));
  }

  has(name: string): boolean {
    return this.open.some(({ screen }) => screen().name === name);
  }

  push(screen: Screen): void {
    this.open.push({ screen, selected: screen().start ?? 0 });
    this.repeater.stop();
  }

  pop(): void {
    this.open.pop();
    this.repeater.stop();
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

  onPress({ button }: Press): void {
    const back = this.top?.back;
    const way = WAYS.find((candidate) => isMenuButton(button, candidate));
    if (way) {
      this.repeater.start(MENU_BUTTONS[way], () => this.move(way));
      this.move(way);
    } else if (isMenuButton(button, 'accept')) {
      this.accept();
    } else if (isMenuButton(button, 'back') && back) {
      back();
      this.audio.play('menu-back');
    }
  }

  advance(devices: Devices, seconds: number): void {
    this.top?.advance?.(seconds);
    this.repeater.advance(devices, seconds);
  }

  private move(way: Way): void {
    const { items = [], columns = 1 } = this.top ?? {};
    const step = way === 'left' || way === 'up' ? -1 : 1;
    const isSideways = way === 'left' || way === 'right';
    if (isSideways && columns === 1) return this.adjust(step);
    if (items.length === 0) return;
    this.focus((this.selected + step * (isSideways ? 1 : columns) + items.length) % items.length);
  }
}
