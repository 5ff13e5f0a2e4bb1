/** Menu items that change a setting. */

import { clamp } from '../../../game/core/maths.ts';
import { RANGES, type Settings } from '../../../shared/settings.ts';
import type { Needs } from '../../play/services.ts';
import { beside } from '../../ui/items.tsx';
import type { MenuItem } from '../../ui/menu.ts';
import { Meter } from '../../ui/widgets.tsx';

type FieldsOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

/** A setting whose maximum is at most this is shown as a bar, and any other as a percentage. */
const LONGEST_BAR = 10;

export function slider(
  { preferences }: Needs<'preferences'>,
  label: string,
  field: keyof typeof RANGES,
  hint?: string,
): MenuItem {
  const { min, max, step } = RANGES[field];
  const value = preferences.settings[field];
  return {
    label,
    hint,
    value: max > LONGEST_BAR ? `${value}%` : <Meter label={label} look="cyan" value={value} max={max} />,
    adjust: (way) => preferences.change({ [field]: clamp(value + way * step, min, max) }),
  };
}

export function onOrOff(
  { preferences }: Needs<'preferences'>,
  label: string,
  field: FieldsOf<boolean>,
  hint: string,
): MenuItem {
  const isOn = preferences.settings[field];
  return { label, hint, value: isOn ? 'On' : 'Off', adjust: () => preferences.change({ [field]: !isOn }) };
}

export function oneOf<Field extends FieldsOf<string>>(
  { preferences }: Needs<'preferences'>,
  label: string,
  field: Field,
  choices: readonly Settings[Field][],
  hint: string,
): MenuItem {
  const value = preferences.settings[field];
  return {
    label,
    hint,
    value,
    adjust: (step) => preferences.change({ [field]: beside(choices, value, step) }),
  };
}
