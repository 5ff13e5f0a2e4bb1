import type { ComponentChildren, JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../game/core/time.ts';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** CSS classes for the meter's colour and shape. */
  readonly look: string;
}

function segmentOf(fraction: number): string {
  if (fraction >= 1) return 'full';
  return fraction > 0 ? 'full half' : '';
}

export function Meter({ label, value, max, look }: MeterProps): JSX.Element {
  return (
    <div
      class={`meter ${look}`}
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
    >
      {Array.from({ length: max }, (_, index) => (
        <i class={segmentOf(value - index)} />
      ))}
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

/** A list of statistics, with the first one highlighted. */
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

/** Making the first formatter takes several milliseconds, which must not fall in a frame of play. */
const GROUPED = new Intl.NumberFormat('en');

export function spaced(score: number): string {
  return GROUPED.format(score).replaceAll(',', ' ');
}

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
