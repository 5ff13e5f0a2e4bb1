import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { SaveName } from '../../../shared/save-store.ts';
import { pauseMenu } from '../../play/pause.tsx';
import { destinationScreen } from '../../play/saved-games.tsx';
import type { Needs } from '../../play/services.ts';
import { Session } from '../../play/session.ts';
import { CAMPAIGN_SLOTS } from '../../profile/saves.ts';
import { link } from '../../ui/items.tsx';
import type { Menu } from '../../ui/menu.ts';
import { journalScreen } from './journal.tsx';
import { mapScreen } from './map.tsx';

type Deps = Needs<'devices' | 'menus' | 'optionsScreen' | 'preferences' | 'runs' | 'saves' | 'seating'>;

const REMINDERS = {
  move: 'Thrust',
  aim: 'Aim',
  fire: 'Fire, or throw',
  boost: 'Boost',
  grab: 'Grab, or let go',
  pocket: 'Stow, or take out',
  call: 'Send or call Tuppence',
  remember: 'Remember this place',
  marks: 'Teleport; hold: choose',
  weapons: 'Last weapon; hold: choose',
  use: 'Read, or ring a bell',
  scan: 'Scan',
  map: 'Map and hints',
};

export function cavePauseScreen(
  deps: Deps,
  session: Session,
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
): Menu {
  const { menus, runs } = deps;
  const { notes, level } = session.run;
  function saveTo(name: SaveName): void {
    menus.close();
    runs.saveTo(name);
  }
  const map = (): void => menus.open(mapScreen(deps, world, explorer, notes, () => menus.close()));
  const journal = (): Menu => journalScreen(deps, world, explorer, notes);
  const slots = (): Menu => destinationScreen(deps, 'Save to', CAMPAIGN_SLOTS, saveTo);
  return pauseMenu(deps, session, {
    reminders: REMINDERS,
    first: [
      { label: 'Map', activate: map },
      link(menus, 'Journal', journal, 'Your goal, hints, and what you have read.'),
    ],
    last: level.isCampaign && !session.claim ? [link(menus, 'Save to a slot', slots)] : [],
  });
}
