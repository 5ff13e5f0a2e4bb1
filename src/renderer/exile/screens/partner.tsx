/** The screen that finds the second player a device: to join with, or after theirs was unplugged. */
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Press, Source } from '../../input/devices.ts';
import type { Needs } from '../../play/services.ts';
import { Icon } from '../../ui/icon.tsx';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import type { PartnerSeat } from '../partner-seat.ts';

type Deps = Needs<'art' | 'devices' | 'menus' | 'runs'>;

/** `first` is the first player's device. Any other pad takes the seat with any press. */
export function partnerScreen(deps: Deps, world: ReadonlyWorld, seat: PartnerSeat, first: Source): Screen {
  const { devices, menus, runs } = deps;
  function admit(source: Source): void {
    seat.admit(source);
    runs.resume();
  }

  function capture({ source }: Press): boolean {
    // The first player's pad may have been unplugged too, and comes back under its old index.
    if (!source.pad || source.pad.index === first.pad?.index) return false;
    // After a load, it may be the second player who worked the menus.
    admit(seat.hasPartner && seat.wasPartners(first) && devices.sources.includes(first) ? first : source);
    return true;
  }

  function goOnAlone(): void {
    seat.dismiss();
    runs.resume();
  }

  const keys: MenuItem = { label: 'Give them the keyboard', activate: () => admit(devices.keys) };
  const alone: MenuItem = {
    label: 'Go on alone',
    hint: 'They can join again at any time.',
    activate: goOnAlone,
  };
  const quit: MenuItem = {
    label: runs.savingTo ? 'Save and quit' : 'Quit to title',
    activate: () => runs.showTitle(),
  };
  const back = (): void => menus.close();
  const exits = seat.hasPartner
    ? [...(world.content.needsTwo ? [] : [alone]), quit]
    : [{ label: 'Back', activate: back }];
  // The first player may be pressing the accept button, which must then do no harm.
  const waiting: MenuItem = { label: 'Waiting for them', hint: 'The game goes on as soon as they press.' };
  const ask = devices.lostPad
    ? 'Their pad was unplugged. Plug it in, and press any button.'
    : `Press any button on ${first.pad ? 'another' : 'a'} pad.`;
  return () => ({
    name: 'partner',
    heading: 'Second player',
    layout: 'notice',
    interrupts: seat.hasPartner,
    body: (
      <p class="invited">
        <Icon art={deps.art} name="exile/partner-head" /> {ask}
      </p>
    ),
    items: [waiting, ...(first.pad ? [keys] : []), ...exits],
    capture,
    back: seat.hasPartner ? undefined : back,
  });
}
