/** Assigns players to ships in a two-player run. */
import type { ReadonlyWorld, Ship } from '../../../game/shooter/rules/world.ts';
import type { Settings } from '../../../shared/settings.ts';
import { bindingsOf, sharedKeyboardBindings } from '../../input/bindings.ts';
import { deviceOf, type Buttons } from '../../input/buttons.ts';
import type { SecondSeat } from '../../input/seating.ts';
import type { Needs } from '../../play/services.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { capitalised } from '../../ui/widgets.tsx';

type Deps = Needs<'art' | 'devices' | 'menus' | 'preferences' | 'seating'>;

/** A warning if sharing the keyboard changes or removes any of player 1's keys, or else null. */
export function clashOfKeys(settings: Settings): string | null {
  const keysOf = (buttons: Buttons): Buttons => buttons.filter((button) => deviceOf(button) === 'keys');
  const shared = sharedKeyboardBindings(settings);
  const own = [...bindingsOf(settings, 'shooter').values()].filter(
    ({ buttons }) => keysOf(buttons).length > 0,
  );
  const keysNow = (name: string): Buttons => keysOf(shared.get(name)?.buttons ?? []);
  const moved = own.filter(({ name, buttons }) => !keysNow(name).some((key) => buttons.includes(key)));
  const lost = moved.filter(({ name }) => keysNow(name).length === 0);
  const named = (lost.length > 0 ? lost : moved).map(({ does }) => does.toLowerCase()).join(', ');
  if (lost.length > 0)
    return `Player 1 has no key left for: ${named}. Change that under Options, then Controls.`;
  return moved.length > 0
    ? `Player 2 has player 1’s keys for: ${named}. Player 1 gets the default ones.`
    : null;
}

/** A save does not record who has which device, so ask the player who loaded it. */
export function seatsScreen(deps: Deps, { ships }: ReadonlyWorld): Menu {
  const { devices, seating } = deps;
  const currentDevice = devices.latest ?? devices.keys;
  const seat = (
    label: string,
    hint: string,
    second: SecondSeat | null,
    flown: readonly Ship[],
  ): MenuItem => ({
    label,
    hint,
    detail: (
      <div class="caps">
        {flown.map(({ kind }) => (
          <Icon art={deps.art} name={`shooter/${kind}`} />
        ))}
      </div>
    ),
    activate() {
      seating.choose(second);
      seating.seat(ships.length);
      deps.menus.close();
    },
  });
  const [first, second] = ships.map(({ kind }) => capitalised(kind));
  const hint = `For the ${currentDevice.pad ? 'pad' : 'keyboard'} that you choose this with.`;
  const sharing = clashOfKeys(deps.preferences.settings) ?? 'Player 2 has the keys on the right.';
  return {
    name: 'seats',
    heading: 'Which is yours?',
    items: [
      seat(`Player 1: ${first}`, hint, null, [ships[0]]),
      seat(`Player 2: ${second}`, hint, currentDevice, [ships[1]]),
      ...(currentDevice.pad ? [] : [seat('We share the keys', sharing, 'shared-keys', ships)]),
    ],
  };
}
