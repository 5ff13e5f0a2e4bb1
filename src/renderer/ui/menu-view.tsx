import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { MENU_BUTTONS } from '../input/buttons.ts';
import { pageHeight } from '../platform/page-turn.ts';
import { ButtonPrompt, PromptsContext } from './key-caps.tsx';
import type { Menu, MenuItem } from './menu.ts';

export type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'x' | 'y'>;

export interface MenuHandlers {
  readonly scrolled: number;
  acceptsClick(click: Click, item: MenuItem): boolean;
  focus(index: number): void;
  accept(): void;
  adjust(step: number): void;
}

interface Props {
  readonly menu: Menu;
  readonly selected: number;
  readonly handlers: MenuHandlers;
}

/** In CSS pixels. A tolerance, since scroll positions are fractional but element heights are rounded. */
const SCROLL_SLACK = 2;

function Item({
  item,
  index,
  isSelected,
  handlers,
}: {
  item: MenuItem;
  index: number;
  isSelected: boolean;
  handlers: MenuHandlers;
}): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = button.current;
    if (!isSelected || !element) return undefined;
    // Do not scroll to a hovered item: that would put another under the mouse, and the list would keep scrolling.
    const reveal = (): void => {
      if (!element.matches(':hover')) element.scrollIntoView({ block: 'nearest' });
    };
    element.focus({ preventScroll: true });
    reveal();
    // The list shrinks when the text size grows.
    const observer = new ResizeObserver(reveal);
    observer.observe(element.parentElement ?? element);
    return () => observer.disconnect();
  }, [isSelected]);
  const click = (action: () => void) => (event: MouseEvent) => {
    event.stopPropagation();
    if (!handlers.acceptsClick(event, item)) return;
    handlers.focus(index);
    action();
  };
  return (
    <button
      type="button"
      ref={button}
      aria-current={isSelected}
      onMouseMove={() => handlers.focus(index)}
      onClick={click(() => handlers.accept())}
    >
      <span>{item.label}</span>
      {!item.adjust && item.value !== undefined && <span class="caps">{item.value}</span>}
      {item.adjust && (
        <span class="value">
          <span class="less" onClick={click(() => handlers.adjust(-1))} />
          {item.value}
          <span class="more" onClick={click(() => handlers.adjust(1))} />
        </span>
      )}
    </button>
  );
}

/** Sets CSS classes for whether there are more items above and below. */
function markOverflow(list: HTMLElement): void {
  const { scrollTop, scrollHeight, clientHeight } = list;
  list.classList.toggle('has-above', scrollTop > SCROLL_SLACK);
  list.classList.toggle('has-below', scrollHeight - clientHeight - scrollTop > SCROLL_SLACK);
}

function List({ menu: { items }, selected, handlers }: Props): JSX.Element {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => markOverflow(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [items.length]);
  return (
    <nav ref={list} onScroll={({ currentTarget }) => markOverflow(currentTarget)}>
      {items.map((item, index) => (
        <Item item={item} index={index} isSelected={index === selected} handlers={handlers} />
      ))}
    </nav>
  );
}

/** The menu's body panel. Content that overflows scrolls with the wheel or with buttons. */
function Body({ menu, selected, handlers: { scrolled } }: Props): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const followed = useRef(scrolled);
  const detail = menu.items.at(selected)?.detail;
  useLayoutEffect(() => {
    if (detail !== undefined) panel.current?.scrollTo(0, 0);
  }, [selected]);
  useLayoutEffect(() => {
    const element = panel.current;
    if (!element) return;
    if (scrolled !== followed.current) element.scrollBy(0, (scrolled - followed.current) * pageHeight());
    followed.current = scrolled;
    element.classList.toggle('is-long', element.scrollHeight - element.clientHeight > SCROLL_SLACK);
  });
  return <section ref={panel}>{detail ?? menu.body}</section>;
}

export function MenuView({ menu, selected, handlers }: Props): JSX.Element {
  const isPadMissing = useContext(PromptsContext)?.isPadMissing;
  return (
    <main
      class={`menu ${menu.layout ?? ''}`}
      data-menu={menu.name}
      key={menu.name}
      style={{ '--columns': menu.columns }}
    >
      {menu.picture}
      <h1>{menu.heading}</h1>
      <List menu={menu} selected={selected} handlers={handlers} />
      <p class="hint">{menu.items.at(selected)?.hint}</p>
      <Body menu={menu} selected={selected} handlers={handlers} />
      {menu.items.length > 0 && (
        <footer>
          <ButtonPrompt buttons={MENU_BUTTONS.accept} /> Choose
          {menu.back && (
            <>
              <ButtonPrompt buttons={MENU_BUTTONS.back} /> Back
            </>
          )}
          <span class="scrolling">
            <ButtonPrompt buttons={MENU_BUTTONS.scrollDown} /> More
          </span>
          {isPadMissing && <span class="orange unplugged">The pad is unplugged</span>}
        </footer>
      )}
    </main>
  );
}
