import { Prompted } from '../ui/key-caps.tsx';
import { link } from '../ui/items.tsx';
import type { Menu, MenuItem } from '../ui/menu.ts';
import type { Needs } from './services.ts';
import type { Session } from './session.ts';

/** What a mode adds to the pause menu. */
export interface PauseParts {
  /** The controls to list: a description for each action name. */
  readonly reminders: Readonly<Record<string, string>>;
  /** `first` goes after Resume, and `last` goes before the save and quit items. */
  readonly first?: readonly MenuItem[];
  readonly last: readonly MenuItem[];
}

function lostPadHint(player: number, isOneOfTwo: boolean): string {
  const whose = isOneOfTwo ? `Player ${player + 1}’s pad` : 'The pad';
  return `${whose} was unplugged. Plug it in, or go on with the keyboard.`;
}

export function pauseMenu(
  {
    menus,
    runs,
    devices,
    seating,
    optionsScreen,
  }: Needs<'menus' | 'runs' | 'devices' | 'seating' | 'optionsScreen'>,
  { claim, run }: Session,
  { reminders, first = [], last }: PauseParts,
): Menu {
  const hint = devices.lostPad ? lostPadHint(devices.lostPad.player, seating.second !== null) : undefined;
  return {
    name: 'paused',
    heading: 'Paused',
    body: (
      <dl>
        {Object.entries(reminders).map(([action, does]) => (
          <div>
            <dt>{does}</dt>
            <dd>
              <Prompted text={`{${action}}`} scheme={run.level.mode} />
              {seating.second === 'shared-keys' && <Prompted text={` · 2P {${action}}`} scheme="second" />}
            </dd>
          </div>
        ))}
      </dl>
    ),
    items: [
      { label: 'Resume', hint, activate: () => runs.resume() },
      ...first,
      link(menus, 'Options', optionsScreen),
      { label: 'Restart', activate: () => runs.restart() },
      ...last,
      ...(claim ? [{ label: 'Save', activate: () => void runs.save() }] : []),
      { label: claim ? 'Save and quit' : 'Quit to title', activate: () => runs.showTitle() },
    ],
    back: () => runs.resume(),
  };
}
