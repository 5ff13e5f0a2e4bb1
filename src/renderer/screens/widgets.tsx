import type { ComponentChildren, JSX } from 'preact';
import type { ModeName } from '../../game/core/mode.ts';
import { TICKS_PER_SECOND } from '../../game/core/time.ts';
import type { Device } from '../input/devices.ts';
import { promptsFor } from '../input/prompts.ts';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  /** The CSS classes that give its colour and shape. */
  readonly look: string;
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
        <i class={index < value ? 'full' : ''} />
      ))}
    </div>
  );
}

export function Readout({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="readout">
      <div class="label">{label}</div>
      {children}
    </div>
  );
}

/**
 * A level's text, always shown as text, with each `{control}` replaced by the button that the player would
 * press.
 */
export function Prompted({
  text,
  mode,
  device,
}: {
  text: string;
  mode: ModeName;
  device: Device;
}): JSX.Element {
  const prompts = promptsFor(mode, device);
  const pieces = text.split(/(\{\w+\})/).map((piece) => {
    const name = piece.slice(1, -1);
    return piece.startsWith('{') && Object.hasOwn(prompts, name) ? <kbd>{prompts[name]?.label}</kbd> : piece;
  });
  return <>{pieces}</>;
}

export function spaced(score: number): string {
  return score.toLocaleString('en').replaceAll(',', ' ');
}

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
