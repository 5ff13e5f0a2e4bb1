import type { ComponentChildren, JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../game/core/time.ts';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  /** The CSS classes that give its colour and shape. */
  readonly look: string;
}

function segmentOf(share: number): string {
  if (share >= 1) return 'full';
  return share > 0 ? 'full half' : '';
}

export function Meter({ label, value, most, look }: MeterProps): JSX.Element {
  return (
    <div
      class={`meter ${look}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={most}
    >
      {Array.from({ length: most }, (_, index) => (
        <i class={segmentOf(value - index)} />
      ))}
    </div>
  );
}

export function Readout({ label, children }: Record<'label' | 'children', ComponentChildren>): JSX.Element {
  return (
    <div class="readout">
      <div class="label">{label}</div>
      {children}
    </div>
  );
}

/** One row of a description list. */
export function Fact({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The first figure is the one that matters most. */
export function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <Fact name={name}>{figure}</Fact>
      ))}
    </dl>
  );
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function spaced(score: number): string {
  return score.toLocaleString('en').replaceAll(',', ' ');
}

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
