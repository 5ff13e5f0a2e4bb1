/** The list of stored replays. */
import type { JSX } from 'preact';
import type { ReplayLabel } from '../../../game/runner/replay/replay-file.ts';
import { tableFor } from '../../../shared/records.ts';
import { filesScreen } from '../../play/files.tsx';
import type { Needs } from '../../play/services.ts';
import type { Listing } from '../../profile/replays.ts';
import { askFirst, withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem, Screen } from '../../ui/menu.ts';
import { clockTime, Figures, spaced } from '../../ui/widgets.tsx';
import { CONTEST_TITLES, titleOfTable } from './contest-names.ts';

type Deps = Needs<'menus' | 'notices' | 'platform' | 'replays' | 'runs'>;

/** The page size. Each listed replay has to be read, so the list is paginated. */
const PAGE = 12;

function contestOf({ setup: { contest }, isPractice }: ReplayLabel): string {
  if (isPractice) return 'Practice';
  return contest ? CONTEST_TITLES[contest] : 'One stage';
}

function ReplayCard({ listing }: { listing: Listing }): JSX.Element | null {
  if (listing === null || typeof listing === 'string')
    return listing === null ? null : <p role="alert">{listing}</p>;
  const { score, setup, tick, place, outcome, isAssisted, isPractice } = listing;
  const kinds = [isPractice && 'Practice', isAssisted && 'Assisted'].filter(Boolean).join(', ');
  const figures = {
    Score: spaced(score),
    ...(!setup.contest && { Difficulty: setup.difficulty }),
    Ship: setup.ships.join(', '),
    Time: clockTime(tick),
  };
  return (
    <div class="card">
      {setup.contest && <div class="label">{titleOfTable(tableFor(setup))}</div>}
      <Figures figures={figures} />
      <p>
        {outcome === 'won' ? 'Cleared' : 'Ended in'} {place}
      </p>
      <p class="label">{kinds}</p>
    </div>
  );
}

/** A replay's name is a timestamp, unless the player has renamed it. */
function titleOf(name: string): string {
  return name.replace(/ (\d\d)\.(\d\d)\.\d\d\.\d+$/, ' $1:$2');
}

export function watchReplay(deps: Deps, name: string): void {
  void deps.notices.attempt('Not opened', async () =>
    deps.runs.openFile({ target: await deps.replays.load(name) }),
  );
}

export function replayScreen(deps: Deps, name: string): Menu {
  const { replays } = deps;
  function remove(): void {
    void replays.remove(name);
    deps.menus.close();
  }
  return withBack(deps.menus, {
    name: 'replay',
    heading: titleOf(name),
    body: <ReplayCard listing={replays.listing(name)} />,
    items: [
      { label: 'Watch', hint: 'You can take over at any moment.', activate: () => watchReplay(deps, name) },
      {
        label: 'Export',
        hint: 'Anyone can drop that file on their game.',
        activate: () => void replays.export(name),
      },
      {
        label: 'Delete',
        activate: () =>
          askFirst(deps.menus, 'Delete this replay?', 'Keep it', { label: 'Delete', activate: remove }),
      },
    ],
  });
}

export function replaysScreen(deps: Deps): Screen {
  const { replays } = deps;
  let shown = PAGE;
  void replays.refresh();

  function itemOf(name: string): MenuItem {
    const listing = replays.listing(name);
    const isValid = listing !== null && typeof listing !== 'string';
    return {
      label: titleOf(name),
      value: isValid && `${contestOf(listing)}: ${spaced(listing.score)}`,
      detail: <ReplayCard listing={listing} />,
      activate: () => deps.menus.open(() => replayScreen(deps, name)),
    };
  }

  return () =>
    withBack(deps.menus, {
      name: 'replays',
      heading: 'Replays',
      layout: 'wide',
      body: (
        <p class="aside">Every run of the shooter is kept here. You can also drop a replay on the window.</p>
      ),
      items: [
        ...replays.names.slice(0, shown).map(itemOf),
        ...(replays.names.length > shown ? [{ label: 'Older', activate: () => (shown += PAGE) }] : []),
        {
          label: 'Open a file',
          hint: 'A replay that has been exported, by you or by anyone.',
          activate: () =>
            deps.menus.open(filesScreen(deps, 'replay', (target) => deps.runs.openFile({ target }))),
        },
      ],
    });
}
