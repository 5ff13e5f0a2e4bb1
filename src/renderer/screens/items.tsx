/** The kinds of menu item, and of small screen, that many screens share. */
import { clamp } from '../../game/core/maths.ts';
import { RANGES, type Settings } from '../../shared/settings.ts';
import type { Flow } from './flow.ts';
import type { Menu, MenuItem } from './menu.ts';
import { Meter } from './widgets.tsx';

type FieldsOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

/** Settings that reach no higher are shown as a bar, and the others as a percentage. */
const LONGEST_BAR = 10;

export function beside<Choice>(choices: readonly Choice[], current: Choice, step: number): Choice {
  return choices[(choices.indexOf(current) + step + choices.length) % choices.length];
}

export function slider(
  { preferences }: Flow,
  label: string,
  field: keyof typeof RANGES,
  hint?: string,
): MenuItem {
  const { least, most, step } = RANGES[field];
  const value = preferences.settings[field];
  return {
    label,
    hint,
    value: most > LONGEST_BAR ? `${value}%` : <Meter label={label} look="cyan" value={value} most={most} />,
    adjust: (way) => preferences.change({ [field]: clamp(value + way * step, least, most) }),
  };
}

export function onOrOff(
  { preferences }: Flow,
  label: string,
  field: FieldsOf<boolean>,
  hint: string,
): MenuItem {
  const isOn = preferences.settings[field];
  return { label, hint, value: isOn ? 'On' : 'Off', adjust: () => preferences.change({ [field]: !isOn }) };
}

export function oneOf<Field extends FieldsOf<string>>(
  { preferences }: Flow,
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

export function link(flow: Flow, label: string, screen: (flow: Flow) => Menu, hint?: string): MenuItem {
  return { label, hint, activate: () => flow.open(() => screen(flow)) };
}

/** Adds the way back: as the last item, for the mouse, and as the back button. */
export function withBack(flow: Flow, menu: Menu): Menu {
  const back = (): void => flow.close();
  return { ...menu, items: [...menu.items, { label: 'Back', activate: back }], back };
}

/** The harmless answer comes first. */
export function confirmScreen(flow: Flow, heading: string, refusal: string, consent: MenuItem): Menu {
  const back = (): void => flow.close();
  return { name: 'confirm', heading, items: [{ label: refusal, activate: back }, consent], back };
}
