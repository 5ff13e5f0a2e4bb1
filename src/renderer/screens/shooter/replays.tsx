/** The list of stored replays. */
import type { JSX } from 'preact';
import type { Listing } from '../../app/stores/replays.ts';
import type { Flow } from '../flow.ts';
import { confirmScreen, link, withBack } from '../items.tsx';
import type { Menu, MenuItem, Screen } from '../menu.ts';
import { capitalised, clockTime, Figures, spaced } from '../widgets.tsx';

/** Each that is listed is read, so they come a few at a time. */
const PAGE = 12;

function ReplayCard({ listing }: { listing: Listing }): JSX.Element | null {
  if (listing === null || typeof listing === 'string')
    return listing === null ? null : <p role="alert">{listing}</p>;
  const { score, setup, tick, place, outcome, isAssisted, isPractice } = listing;
  const kinds = [isPractice && 'Practice', isAssisted && 'Assisted'].filter(Boolean).join(', ');
  const figures = {
    Score: spaced(score),
    Difficulty: setup.difficulty,
    Ship: setup.ships.join(', '),
    Time: clockTime(tick),
  };
  return (
    <div class="card">
      <Figures figures={figures} />
      <p>
        {outcome === 'won' ? 'Cleared' : 'Ended in'} {place}
      </p>
      <p class="label">{kinds}</p>
    </div>
  );
}

/** A name is a date and a time, unless the player has given it another. */
function titleOf(name: string): string {
  return name.replace(/ (\d\d)\.(\d\d)\.\d\d\.\d+$/, ' $1:$2');
}

export function replayScreen(flow: Flow, name: string): Menu {
  const { replays } = flow;
  function remove(): void {
    void replays.remove(name);
    flow.close();
    flow.close();
  }
  return withBack(flow, {
    name: 'replay',
    heading: titleOf(name),
    body: <ReplayCard listing={replays.listing(name)} />,
    items: [
      { label: 'Watch', hint: 'You can take over at any moment.', activate: () => flow.watch(name) },
      {
        label: 'Export',
        hint: 'Anyone can drop that file on their game.',
        activate: () => void replays.export(name),
      },
      link(flow, 'Delete', () =>
        confirmScreen(flow, 'Delete this replay?', 'Keep it', { label: 'Delete', activate: remove }),
      ),
    ],
  });
}

export function replaysScreen(flow: Flow): Screen {
  const { replays } = flow;
  let shown = PAGE;
  void replays.refresh();

  function itemOf(name: string): MenuItem {
    const listing = replays.listing(name);
    const isSound = listing !== null && typeof listing !== 'string';
    return {
      label: titleOf(name),
      value: isSound && `${capitalised(listing.setup.difficulty)} ${spaced(listing.score)}`,
      detail: <ReplayCard listing={listing} />,
      activate: () => flow.open(() => replayScreen(flow, name)),
    };
  }

  return () =>
    withBack(flow, {
      name: 'replays',
      heading: 'Replays',
      layout: 'wide',
      body: (
        <p class="aside">Every run of the shooter is kept here. You can also drop a replay on the window.</p>
      ),
      items: [
        ...replays.names.slice(0, shown).map(itemOf),
        ...(replays.names.length > shown ? [{ label: 'Older', activate: () => (shown += PAGE) }] : []),
      ],
    });
}
