/** The screens for rebinding controls. */
import type { JSX } from 'preact';
import { bindingsOf, conflictsOf, withButton, type Binding, type Scheme } from '../../input/bindings.ts';
import { deviceOf, isReserved, MENU_BUTTONS, type Buttons, type Device } from '../../input/buttons.ts';
import type { Needs } from '../../play/services.ts';
import { Cap, ButtonPrompt } from '../../ui/key-caps.tsx';
import { askFirst, link, withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem, Screen } from '../../ui/menu.ts';

type Deps = Needs<'menus' | 'preferences' | 'prompts'>;

const TITLES: Record<Scheme, string> = {
  shooter: 'Shooter',
  exile: 'Caves',
  partner: 'Caves, player 2',
  second: 'Second keys',
};
const DEVICE_NAMES: Record<Device, string> = { keys: 'Keys and mouse', pad: 'Pad' };
/** Timeout in seconds, so that a player with no cancel button is not stuck. */
const LISTEN_SECONDS = 6;

/** Null `buttons` restores the actions' defaults. */
function rebind({ preferences }: Deps, ids: readonly string[], buttons: string[] | null): void {
  const others = Object.entries(preferences.settings.bindings).filter(([id]) => !ids.includes(id));
  const changed = buttons ? ids.map((id): [string, string[]] => [id, buttons]) : [];
  preferences.change({ bindings: Object.fromEntries([...others, ...changed]) });
}

function on(device: Device, buttons: Buttons): string[] {
  return buttons.filter((button) => deviceOf(button) === device);
}

function BindingCard({
  deps,
  scheme,
  binding,
}: {
  deps: Deps;
  scheme: Scheme;
  binding: Binding;
}): JSX.Element {
  const caps = (buttons: Buttons): JSX.Element[] =>
    buttons.map((button) => <Cap label={deps.prompts.labelOf(button)} />);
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
      {conflictsOf(bindingsOf(deps.preferences.settings, scheme), binding).map((other) => (
        <p role="alert">
          {caps(other.buttons.filter((button) => binding.buttons.includes(button)))} also does: {other.does}
        </p>
      ))}
    </div>
  );
}

/** Asks how to resolve a conflict with the actions that already use the button. */
function conflictScreen(
  deps: Deps,
  binding: Binding,
  buttons: string[],
  button: string,
  others: readonly Binding[],
): Menu {
  const freed = binding.buttons.filter((old) => !buttons.includes(old));
  const names = others.map(({ does }) => `“${does}”`).join(' and ');
  const resolve = (theirs: (other: Binding) => string[] | null) => (): void => {
    deps.menus.close();
    for (const other of others) {
      const left = theirs(other);
      if (left) rebind(deps, [other.id], left);
    }
    rebind(deps, [binding.id], buttons);
  };
  const without = (other: Binding): string[] => other.buttons.filter((each) => each !== button);
  const swap: MenuItem = {
    label: 'Swap',
    hint: `${names} gets ${freed.map((old) => deps.prompts.labelOf(old)).join(' and ')}.`,
    activate: resolve((other) => [...new Set([...without(other), ...freed])]),
  };
  return withBack(deps.menus, {
    name: 'clash',
    heading: binding.does,
    layout: 'notice',
    body: (
      <p>
        <Cap label={deps.prompts.labelOf(button)} /> already does {names}.
      </p>
    ),
    items: [
      ...(freed.length > 0 ? [swap] : []),
      { label: 'Take it', hint: `${names} loses this button.`, activate: resolve(without) },
      { label: 'Do both', activate: resolve(() => null) },
    ],
  });
}

function offerButton(
  deps: Deps,
  scheme: Scheme,
  binding: Binding,
  button: string,
  how: 'instead' | 'too',
): void {
  const buttons = withButton(binding, button, how);
  const others = conflictsOf(bindingsOf(deps.preferences.settings, scheme), {
    ...binding,
    buttons: [button],
  });
  if (others.length === 0) rebind(deps, [binding.id], buttons);
  else deps.menus.open(() => conflictScreen(deps, binding, buttons, button, others));
}

function listeningScreen(deps: Deps, scheme: Scheme, binding: Binding, how: 'instead' | 'too'): Screen {
  let secondsLeft = LISTEN_SECONDS;
  return () => ({
    name: 'listening',
    heading: binding.does,
    layout: 'notice',
    body: (
      <p>
        Press {scheme === 'second' ? 'a key' : 'a key or a button, or push a stick'}.{' '}
        <ButtonPrompt buttons={MENU_BUTTONS.pause} /> cancels, and so does waiting: {Math.ceil(secondsLeft)}
      </p>
    ),
    items: [],
    listens: true,
    advance: (seconds) => (secondsLeft -= seconds) <= 0 && deps.menus.close(),
    capture({ button }) {
      if (scheme === 'second' && deviceOf(button) === 'pad' && !isReserved(button)) return true;
      deps.menus.close();
      if (!isReserved(button)) offerButton(deps, scheme, binding, button, how);
      return true;
    },
  });
}

function actionScreen(deps: Deps, scheme: Scheme, binding: Binding): Menu {
  const listen = (how: 'instead' | 'too') => () =>
    deps.menus.open(listeningScreen(deps, scheme, binding, how));
  const guarded = (label: string, buttons: string[] | null): MenuItem => ({
    label,
    activate: () =>
      askFirst(deps.menus, binding.does, 'Keep its buttons', {
        label,
        activate: () => rebind(deps, [binding.id], buttons),
      }),
  });
  return withBack(deps.menus, {
    name: 'binding',
    heading: binding.does,
    body: <BindingCard deps={deps} scheme={scheme} binding={binding} />,
    items: [
      {
        label: 'Rebind',
        hint: 'Replaces its buttons on the device that you press.',
        activate: listen('instead'),
      },
      { label: 'Add a button', activate: listen('too') },
      ...(['keys', 'pad'] as const)
        .filter((device) => on(device, binding.buttons).length > 0)
        .map((device) =>
          guarded(
            `Clear ${device}`,
            binding.buttons.filter((button) => deviceOf(button) !== device),
          ),
        ),
      guarded('Default', null),
    ],
  });
}

function bindingsScreen(deps: Deps, scheme: Scheme): Menu {
  const current = (name: string): Binding | undefined =>
    bindingsOf(deps.preferences.settings, scheme).get(name);
  const bindings = bindingsOf(deps.preferences.settings, scheme);
  const row = (binding: Binding): MenuItem => ({
    label: binding.does,
    value: (
      <>
        {conflictsOf(bindings, binding).length > 0 && <span class="conflict">Conflict</span>}
        <ButtonPrompt buttons={binding.buttons} />
      </>
    ),
    detail: <BindingCard deps={deps} scheme={scheme} binding={binding} />,
    activate: () => deps.menus.open(() => actionScreen(deps, scheme, current(binding.name) ?? binding)),
  });
  const ids = [...bindings.values()].map(({ id }) => id);
  const reset: MenuItem = { label: 'Reset them', activate: () => rebind(deps, ids, null) };
  return withBack(deps.menus, {
    name: 'bindings',
    heading: TITLES[scheme],
    layout: 'wide',
    items: [
      ...[...bindings.values()].map(row),
      {
        label: 'Reset all',
        activate: () => askFirst(deps.menus, 'Reset these controls?', 'Keep them', reset),
      },
    ],
  });
}

export function schemesScreen(deps: Deps): Menu {
  const scheme = (name: Scheme, hint?: string): MenuItem =>
    link(deps.menus, TITLES[name], () => bindingsScreen(deps, name), hint);
  return withBack(deps.menus, {
    name: 'controls',
    heading: 'Controls',
    body: <p class="aside">The buttons that pause and that work these menus never change.</p>,
    items: [
      scheme('shooter'),
      scheme('exile'),
      scheme('partner', 'For the second explorer, on a pad or the keys.'),
      scheme('second', 'For a second player of the shooter at the same keyboard.'),
    ],
  });
}

export function holdsScreen(deps: Deps): Menu {
  const { settings } = deps.preferences;
  const rows = (scheme: Scheme): MenuItem[] =>
    [...bindingsOf(settings, scheme).values()]
      .filter(({ holds }) => holds !== undefined)
      .map(({ id, holds, isToggle }) => ({
        label: `${scheme === 'partner' ? 'Partner' : TITLES[scheme]}: ${holds}`,
        hint: isToggle
          ? 'One press turns it on, and the next turns it off.'
          : 'It lasts while its button is held.',
        value: isToggle ? 'Toggle' : 'Hold',
        adjust: () =>
          deps.preferences.change({
            toggles: isToggle ? settings.toggles.filter((other) => other !== id) : [...settings.toggles, id],
          }),
      }));
  return withBack(deps.menus, {
    name: 'holds',
    heading: 'Hold or toggle',
    layout: 'wide',
    items: [...rows('shooter'), ...rows('exile'), ...rows('partner'), ...rows('second')],
  });
}
