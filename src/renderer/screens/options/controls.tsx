/** Rebinding. */
import type { JSX } from 'preact';
import { bindingsOf, conflictsOf, withButton, type Binding, type Scheme } from '../../input/bindings.ts';
import { deviceOf, isReserved, MENU_BUTTONS, type Buttons, type Device } from '../../input/buttons.ts';
import { Cap, CapAmong } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { confirmScreen, link, withBack } from '../items.tsx';
import type { Menu, MenuItem, Screen } from '../menu.ts';

const TITLES: Record<Scheme, string> = { shooter: 'Shooter', exile: 'Caves', second: 'Second keys' };
const DEVICE_NAMES: Record<Device, string> = { keys: 'Keys and mouse', pad: 'Pad' };
/** Seconds. A player with nothing to cancel it by is not left waiting for ever. */
const LISTENS_FOR = 6;

/** Null gives the actions their first buttons back. */
function rebind({ preferences }: Flow, ids: readonly string[], buttons: string[] | null): void {
  const others = Object.entries(preferences.settings.bindings).filter(([id]) => !ids.includes(id));
  const changed = buttons ? ids.map((id): [string, string[]] => [id, buttons]) : [];
  preferences.change({ bindings: Object.fromEntries([...others, ...changed]) });
}

function on(device: Device, buttons: Buttons): string[] {
  return buttons.filter((button) => deviceOf(button) === device);
}

function BindingCard({
  flow,
  scheme,
  binding,
}: {
  flow: Flow;
  scheme: Scheme;
  binding: Binding;
}): JSX.Element {
  const caps = (buttons: Buttons): JSX.Element[] =>
    buttons.map((button) => <Cap label={flow.prompts.labelOf(button)} />);
  return (
    <div class="card">
      {(['keys', 'pad'] as const).map((device) => (
        <>
          <div class="label">{DEVICE_NAMES[device]}</div>
          <div class="caps">
            {on(device, binding.buttons).length > 0 ? caps(on(device, binding.buttons)) : 'None'}
          </div>
        </>
      ))}
      {conflictsOf(bindingsOf(flow.preferences.settings, scheme), binding).map((other) => (
        <p role="alert">
          {caps(other.buttons.filter((button) => binding.buttons.includes(button)))} also does: {other.does}
        </p>
      ))}
    </div>
  );
}

function listeningScreen(flow: Flow, scheme: Scheme, binding: Binding, how: 'instead' | 'too'): Screen {
  let secondsLeft = LISTENS_FOR;
  return () => ({
    name: 'listening',
    heading: binding.does,
    layout: 'notice',
    body: (
      <p>
        Press {scheme === 'second' ? 'a key' : 'a key or a button, or push a stick'}.{' '}
        <CapAmong buttons={MENU_BUTTONS.pause} /> cancels, and so does waiting: {Math.ceil(secondsLeft)}
      </p>
    ),
    items: [],
    advance: (seconds) => (secondsLeft -= seconds) <= 0 && flow.close(),
    capture({ button }) {
      if (scheme === 'second' && deviceOf(button) === 'pad' && !isReserved(button)) return true;
      if (!isReserved(button)) rebind(flow, [binding.id], withButton(binding, button, how));
      flow.close();
      return true;
    },
  });
}

function actionScreen(flow: Flow, scheme: Scheme, binding: Binding): Menu {
  const listen = (how: 'instead' | 'too') => () => flow.open(listeningScreen(flow, scheme, binding, how));
  return withBack(flow, {
    name: 'binding',
    heading: binding.does,
    body: <BindingCard flow={flow} scheme={scheme} binding={binding} />,
    items: [
      {
        label: 'Rebind',
        hint: 'Replaces its buttons on the device that you press.',
        activate: listen('instead'),
      },
      { label: 'Add a button', activate: listen('too') },
      { label: 'Default', activate: () => rebind(flow, [binding.id], null) },
    ],
  });
}

function bindingsScreen(flow: Flow, scheme: Scheme): Menu {
  const current = (name: string): Binding | undefined =>
    bindingsOf(flow.preferences.settings, scheme).get(name);
  const bindings = bindingsOf(flow.preferences.settings, scheme);
  const row = (binding: Binding): MenuItem => ({
    label: binding.does,
    value: (
      <>
        {conflictsOf(bindings, binding).length > 0 && <span class="conflict">Conflict</span>}
        <CapAmong buttons={binding.buttons} />
      </>
    ),
    detail: <BindingCard flow={flow} scheme={scheme} binding={binding} />,
    activate: () => flow.open(() => actionScreen(flow, scheme, current(binding.name) ?? binding)),
  });
  const reset: MenuItem = {
    label: 'Reset them',
    activate() {
      rebind(
        flow,
        [...bindings.values()].map(({ id }) => id),
        null,
      );
      flow.close();
    },
  };
  return withBack(flow, {
    name: 'bindings',
    heading: TITLES[scheme],
    layout: 'wide',
    items: [
      ...[...bindings.values()].map(row),
      link(flow, 'Reset all', () => confirmScreen(flow, 'Reset these controls?', 'Keep them', reset)),
    ],
  });
}

export function schemesScreen(flow: Flow): Menu {
  const scheme = (name: Scheme, hint?: string): MenuItem =>
    link(flow, TITLES[name], () => bindingsScreen(flow, name), hint);
  return withBack(flow, {
    name: 'controls',
    heading: 'Controls',
    body: <p class="aside">The buttons that pause and that work these menus never change.</p>,
    items: [
      scheme('shooter'),
      scheme('exile'),
      scheme('second', 'For a second player at the same keyboard.'),
    ],
  });
}

export function holdsScreen(flow: Flow): Menu {
  const { settings } = flow.preferences;
  const rows = (scheme: Scheme): MenuItem[] =>
    [...bindingsOf(settings, scheme).values()]
      .filter(({ holds }) => holds !== undefined)
      .map(({ id, holds, isToggle }) => ({
        label: `${TITLES[scheme]}: ${holds}`,
        hint: isToggle
          ? 'One press turns it on, and the next turns it off.'
          : 'It lasts while its button is held.',
        value: isToggle ? 'Toggle' : 'Hold',
        adjust: () =>
          flow.preferences.change({
            toggles: isToggle ? settings.toggles.filter((other) => other !== id) : [...settings.toggles, id],
          }),
      }));
  return withBack(flow, {
    name: 'holds',
    heading: 'Hold or toggle',
    layout: 'wide',
    items: [...rows('shooter'), ...rows('exile'), ...rows('second')],
  });
}
