import type { Buttons } from './bindings.ts';
import type { ButtonState } from './button-state.ts';

/** `Input.held` for a mode's actions. */
export function heldActions<Action extends string>(
  buttons: ButtonState,
  actions: readonly Action[],
  bindings: Readonly<Record<Action, Buttons>>,
): number {
  return actions.reduce(
    (held, action, bit) => (buttons.isHeld(bindings[action]) ? held | (1 << bit) : held),
    0,
  );
}
