/** Components that show button prompts. */
import { createContext, type Context, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Scheme } from '../input/bindings.ts';
import type { Buttons } from '../input/buttons.ts';
import type { Prompts } from '../input/prompts.ts';

/** Null if the game failed to start, so that no device is being read. */
export const PromptsContext: Context<Prompts | null> = createContext<Prompts | null>(null);

/** SVG paths, in a 20 × 20 box, for symbols that the font lacks. */
const SYMBOLS: Record<string, string | undefined> = {
  Cross: 'M4 4l12 12M16 4L4 16',
  Circle: 'M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0',
  Square: 'M4 4h12v12H4z',
  Triangle: 'M10 3l7 13H3z',
};

export function Cap({ label }: { label: string }): JSX.Element {
  const symbol = Object.hasOwn(SYMBOLS, label) ? SYMBOLS[label] : undefined;
  if (symbol === undefined) return <kbd>{label}</kbd>;
  return (
    <kbd class="symbol" aria-label={label}>
      <svg viewBox="0 0 20 20">
        <path d={symbol} />
      </svg>
    </kbd>
  );
}

/** Shows the first of these buttons that is on the current device. */
export function ButtonPrompt({ buttons }: { buttons: Buttons }): JSX.Element | null {
  const label = useContext(PromptsContext)?.labelAmong(buttons);
  return label === undefined ? null : <Cap label={label} />;
}

/** Shows a level's text, never as HTML, with each `{action}` replaced by that action's button prompt. */
export function Prompted({ text, scheme }: { text: string; scheme: Scheme }): JSX.Element {
  const prompts = useContext(PromptsContext);
  const pieces = text.split(/(\{[\w-]+\})/).map((piece) => {
    const label = piece.startsWith('{') ? prompts?.labelFor(scheme, piece.slice(1, -1)) : undefined;
    return label === undefined ? piece : <Cap label={label} />;
  });
  return <>{pieces}</>;
}
