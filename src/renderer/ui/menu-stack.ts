import { distance } from '../../game/core/maths.ts';
import type { Audio } from '../audio/audio.ts';
import { isMenuButton, MENU_BUTTONS, WAYS, type Way } from '../input/buttons.ts';
import type { Devices, Press } from '../input/devices.ts';
import { Repeater } from '../input/repeater.ts';
import type { Click, MenuHandlers } from './menu-view.tsx';
import type { Menu, MenuItem, Menus, Screen } from './menu.ts';

/** Two clicks this close, in ms and CSS pixels, count as a double click, whatever the system reports. */
const DOUBLE_CLICK = { time: 500, distance: 6 };

/** In window heights per second. */
const SCROLL_SPEED = 0.7;

/** The stack of open screens, each with its focused item. */
export class MenuStack implements Menus, MenuHandlers {
  /** Incremented whenever a screen opens or closes. */
  changes = 0;
  /** The cumulative distance that buttons have scrolled the body. The view applies the change since its last draw. */
  scrolled = 0;
  private stack: { readonly screen: Screen; selected: number }[] = [];
  /** Repeats only a direction pressed on this screen, not one still held from play. */
  private readonly repeater = new Repeater();
  private lastClick: { readonly click: Click; readonly changes: number } | null = null;

  constructor(
    private readonly audio: Pick<Audio, 'play'>,
    private readonly onOpen: () => void,
  ) {}

  get top(): Menu | null {
    return this.stack.at(-1)?.screen() ?? null;
  }

  /** A screen may lose items while it is open. */
  get selected(): number {
    return Math.max(0, Math.min(this.stack.at(-1)?.selected ?? 0, (this.top?.items.length ?? 0) - 1));
  }

  get depth(): number {
    return this.stack.length;
  }

  has(name: string): boolean {
    return this.stack.some(({ screen }) => screen().name === name);
  }

  open(screen: Screen): void {
    this.onOpen();
    this.stack.push({ screen, selected: screen().start ?? 0 });
    this.noteChange();
  }

  close(): void {
    this.stack.pop();
    this.noteChange();
  }

  clear(): void {
    this.stack = [];
    this.noteChange();
  }

  /** Whether to accept a click. Rejects the second click of a double click if the first changed the screen. */
  acceptsClick(click: Click, item: MenuItem): boolean {
    const last = this.lastClick?.changes === this.changes ? undefined : this.lastClick?.click;
    const isNear =
      last !== undefined &&
      click.timeStamp - last.timeStamp < DOUBLE_CLICK.time &&
      distance(last, click) < DOUBLE_CLICK.distance;
    if ((last && click.detail > 1) || (isNear && item.isDestructive)) return false;
    this.lastClick = { click, changes: this.changes };
    return true;
  }

  focus(index: number): void {
    const top = this.stack.at(-1);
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
    const way =
      Number(devices.isDown(MENU_BUTTONS.scrollDown)) - Number(devices.isDown(MENU_BUTTONS.scrollUp));
    this.scrolled += way * seconds * SCROLL_SPEED;
  }

  private noteChange(): void {
    this.changes++;
    this.repeater.stop();
  }

  private move(way: Way): void {
    const { items = [], columns = 1, isRow = false } = this.top ?? {};
    const step = way === 'left' || way === 'up' ? -1 : 1;
    const isSideways = way === 'left' || way === 'right';
    if (isSideways && columns === 1 && !isRow) return this.adjust(step);
    if (items.length === 0) return;
    if (isSideways) return this.focus((this.selected + step + items.length) % items.length);
    const rows = Math.ceil(items.length / columns);
    const rowStart = ((Math.floor(this.selected / columns) + step + rows) % rows) * columns;
    // A short last row is entered at its start, since its items are not under the columns.
    this.focus(rowStart + (rowStart + columns > items.length ? 0 : this.selected % columns));
  }
}
