/** Shared helpers for menu items and small screens. */
import type { Menu, MenuItem, Menus, Screen } from './menu.ts';

export function beside<Choice>(choices: readonly Choice[], current: Choice, step: number): Choice {
  return choices[(choices.indexOf(current) + step + choices.length) % choices.length];
}

export function link(menus: Menus, label: string, screen: Screen, hint?: string): MenuItem {
  return { label, hint, activate: () => menus.open(screen) };
}

/** Adds a Back item at the end, for the mouse, and a handler for the back button. */
export function withBack(menus: Menus, menu: Menu): Menu {
  const back = (): void => menus.close();
  return { ...menu, items: [...menu.items, { label: 'Back', activate: back }], back };
}

/** A confirmation dialog. The safe answer comes first, and both answers show the confirm item's hint. */
export function confirmScreen(menus: Menus, heading: string, cancelLabel: string, confirm: MenuItem): Menu {
  const back = (): void => menus.close();
  return {
    name: 'confirm',
    heading,
    items: [
      { label: cancelLabel, hint: confirm.hint, activate: back },
      { ...confirm, isDestructive: true },
    ],
    back,
  };
}

/** Opens a confirmation dialog, which closes before the confirmed action runs. */
export function askFirst(menus: Menus, heading: string, cancelLabel: string, confirm: MenuItem): void {
  const activate = (): void => {
    menus.close();
    confirm.activate?.();
  };
  menus.open(() => ({
    ...confirmScreen(menus, heading, cancelLabel, { ...confirm, activate }),
    body: confirm.detail,
  }));
}
