import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { MENU_BINDINGS } from '../input/bindings.ts';
import type { Device } from '../input/devices.ts';
import { labelOf } from '../input/prompts.ts';
import type { Menu, MenuItem } from './menu.ts';

export interface MenuHandlers {
  focus(index: number): void;
  accept(): void;
  adjust(step: number): void;
}

interface Props {
  readonly menu: Menu;
  readonly selected: number;
  readonly device: Device;
  readonly handlers: MenuHandlers;
}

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
  useEffect(() => {
    if (isSelected) button.current?.focus();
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

export function MenuView({ menu, selected, device, handlers }: Props): JSX.Element {
  return (
    <main class={`menu ${menu.name}`} key={menu.name}>
      <h1>{menu.heading}</h1>
      <nav>
        {menu.items.map((item, index) => (
          <Item item={item} index={index} isSelected={index === selected} handlers={handlers} />
        ))}
      </nav>
      <p class="hint">{menu.items.at(selected)?.hint}</p>
      <section>{menu.items.at(selected)?.detail ?? menu.body}</section>
      {menu.items.length > 0 && (
        <footer>
          <kbd>{labelOf(MENU_BINDINGS.accept, device)}</kbd> Choose
          {menu.back && (
            <>
              <kbd>{labelOf(MENU_BINDINGS.back, device)}</kbd> Back
            </>
          )}
        </footer>
      )}
    </main>
  );
}
