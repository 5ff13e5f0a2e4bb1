import type { CaveDifficulty } from '../../../game/exile/rules/explorer/mending.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { SaveName } from '../../../shared/save-store.ts';
import { pauseMenu } from '../../play/pause.tsx';
import { destinationScreen } from '../../play/saved-games.tsx';
import type { Needs } from '../../play/services.ts';
import { Session } from '../../play/session.ts';
import { CAMPAIGN_SLOTS } from '../../profile/saves.ts';
import { askFirst, link } from '../../ui/items.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import type { PartnerSeat } from '../partner-seat.ts';
import { difficultyItem } from './difficulty.ts';
import { journalScreen } from './journal.tsx';
import { mapScreen } from './map.tsx';
import { partnerScreen } from './partner.tsx';

type Deps = Needs<
  'art' | 'devices' | 'menus' | 'optionsScreen' | 'preferences' | 'runs' | 'saves' | 'seating'
>;

interface Commands {
  readonly changeDifficulty: (difficulty: CaveDifficulty) => void;
  readonly endRun: () => void;
}

const REMINDERS = {
  move: 'Thrust',
  aim: 'Aim',
  fire: 'Fire, or throw',
  boost: 'Boost',
  grab: 'Grab, or let go',
  pocket: 'Stow, or take out',
  call: 'Send or call Tuppence',
  remember: 'Remember this place',
  teleport: 'Teleport',
  marks: 'Hold: choose where to',
  weapons: 'Last weapon; hold: choose',
  use: 'Read, ring, take or eat',
  scan: 'Scan',
  map: 'Map and hints',
};

function remindersIn(world: ReadonlyWorld): Record<string, string> {
  const { call: _, ...alone } = REMINDERS;
  return explorersOf(world).some(({ suit }) => suit.companion !== 0) ? REMINDERS : alone;
}

function partnerItems(deps: Deps, world: ReadonlyWorld, seat: PartnerSeat): MenuItem[] {
  const { devices, menus, runs } = deps;
  if (world.content.needsTwo) return [];
  function leave(): void {
    seat.dismiss();
    runs.resume();
  }
  const invite = (): void => menus.open(partnerScreen(deps, world, seat, devices.latest ?? devices.keys));
  return seat.hasPartner
    ? [
        {
          label: 'Second player leaves',
          hint: 'What is in their pockets goes to the first.',
          activate: leave,
        },
      ]
    : [
        {
          label: 'Add a second player',
          hint: 'They can also hold Menu on another pad, during play.',
          activate: invite,
        },
      ];
}

export function cavePauseScreen(
  deps: Deps,
  session: Session,
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  seat: PartnerSeat,
  { changeDifficulty, endRun }: Commands,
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
  const end = { label: 'End the run', hint: 'If you end it, its score counts.', activate: endRun };
  const askToEnd = (): void => askFirst(menus, 'End this run?', 'Keep playing', end);
  return pauseMenu(deps, session, {
    reminders: remindersIn(world),
    first: [
      { label: 'Map', activate: map },
      link(menus, 'Journal', journal, 'Your goal, hints, and what you have read.'),
    ],
    last: [
      ...partnerItems(deps, world, seat),
      ...(world.content.perilous && !world.content.expedition
        ? [difficultyItem(world, changeDifficulty)]
        : []),
      ...(world.content.expedition && session.claim ? [{ ...end, activate: askToEnd }] : []),
      ...(level.isCampaign && !session.claim ? [link(menus, 'Save to a slot', slots)] : []),
    ],
  });
}
