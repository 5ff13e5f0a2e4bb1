import type { ComponentChild, ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label: ComponentChild;
  /** CSS classes. */
  readonly look?: string;
  readonly children: ComponentChildren;
}

/** One row of a panel: a name, and its gauge or figure. */
export function Strip({ label, look = '', children }: Props): JSX.Element {
  return (
    <div class={`strip ${look}`}>
      <div class="label">{label}</div>
      {children}
    </div>
  );
}
