import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { MENU_BUTTONS } from '../input/buttons.ts';
import { CapAmong, PromptsContext } from './caps.tsx';
import type { Menu, MenuItem } from './menu.ts';

export interface MenuHandlers {
  focus(index: number): void;
  accept(): void;
  adjust(step: number): void;
}

interface Props {
  readonly menu: Menu;
  readonly selected: number;
  readonly handlers: MenuHandlers;
}

/** CSS pixels. Scroll positions are fractional, and the heights that they are set against are rounded. */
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
    // Under the mouse, a list that moved would put another item there, and run away.
    const reveal = (): void => {
      if (!element.matches(':hover')) element.scrollIntoView({ block: 'nearest' });
    };
    element.focus({ preventScroll: true });
    reveal();
    // The list shrinks as the text grows.
    const observer = new ResizeObserver(reveal);
    observer.observe(element.parentElement ?? element);
    return () => observer.disconnect();
  }, [isSelected]);
  const click = (action: () => void) => (event: MouseEvent) => {
    event.stopPropagation();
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

/** Marks the ends at which the list goes on out of sight. */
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

export function MenuView({ menu, selected, handlers }: Props): JSX.Element {
  const isPadMissing = useContext(PromptsContext)?.isPadMissing;
  return (
    <main
      class={`menu ${menu.layout ?? ''}`}
      data-menu={menu.name}
      key={menu.name}
      style={{ '--columns': menu.columns }}
    >
      <h1>{menu.heading}</h1>
      <List menu={menu} selected={selected} handlers={handlers} />
      <p class="hint">{menu.items.at(selected)?.hint}</p>
      <section>{menu.items.at(selected)?.detail ?? menu.body}</section>
      {menu.items.length > 0 && (
        <footer>
          <CapAmong buttons={MENU_BUTTONS.accept} /> Choose
          {menu.back && (
            <>
              <CapAmong buttons={MENU_BUTTONS.back} /> Back
            </>
          )}
          {isPadMissing && <span class="orange unplugged">The pad is unplugged</span>}
        </footer>
      )}
    </main>
  );
}
