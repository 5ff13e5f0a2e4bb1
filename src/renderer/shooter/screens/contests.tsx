/** The choice between the shooter's contests. */
import type { JSX } from 'preact';
import { unseal } from '../../../game/files/envelope.ts';
import { SAVE_FORMAT } from '../../../game/runner/save/read-save.ts';
import type { WrittenSave } from '../../../game/runner/save/write-save.ts';
import type { Records } from '../../../shared/records.ts';
import { offerSave } from '../../play/saved-games.tsx';
import type { NeedsOf } from '../../play/services.ts';
import { CONTEST_SLOTS } from '../../profile/saves.ts';
import { withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { spaced } from '../../ui/widgets.tsx';
import { CONTEST_TITLES, OPEN_CONTESTS, type OpenContest } from './contest-names.ts';
import { ContestPicture } from './contest-picture.tsx';
import { dateOf, fullDateOf, today } from '../../ui/days.ts';
import { lastChoices } from './last-choices.ts';
import { launchScreen } from './launch.tsx';

type Deps = NeedsOf<typeof launchScreen | typeof offerSave>;

const LINES: Readonly<Record<OpenContest, string>> = {
  arcade: 'Six stages, from space to the ground.',
  endless: 'Always new, and always faster.',
  daily: 'One sky for everyone, until midnight.',
  'boss-rush': 'All six bosses, one after another.',
};

/** A save is slow to read, and a screen is rebuilt on every frame. */
const seeds = new WeakMap<WrittenSave, number>();

/** The day of the saved run, if it is Today's run of some other day. */
function otherDayOf({ saves }: Deps, contest: OpenContest): number | null {
  const { save } = saves.slot(CONTEST_SLOTS[contest]);
  if (contest !== 'daily' || !save) return null;
  const seed = seeds.get(save) ?? unseal(SAVE_FORMAT, { name: contest, text: save.text }).setup.seed;
  seeds.set(save, seed);
  return seed === today() ? null : seed;
}

/** On any difficulty. 0 if there is none. */
function bestOf({ scores }: Records, contest: OpenContest): number {
  const day = contest === 'daily' ? today() : null;
  return Math.max(
    0,
    ...scores.filter((each) => each.contest === contest && each.day === day).map(({ score }) => score),
  );
}

function ContestCard({ deps, contest }: { deps: Deps; contest: OpenContest }): JSX.Element {
  const best = bestOf(deps.book.records, contest);
  const otherDay = otherDayOf(deps, contest);
  return (
    <>
      <ContestPicture deps={deps} contest={contest} ship={lastChoices(deps).ships[0]} />
      {deps.saves.slot(CONTEST_SLOTS[contest]).save && (
        <span class="saved">{otherDay === null ? 'Run saved' : `Saved: ${dateOf(otherDay)}`}</span>
      )}
      <span class="line">{LINES[contest]}</span>
      <span class="best">
        {best === 0 ? (
          'No score yet'
        ) : (
          <>
            Best <b class="gold">{spaced(best)}</b>
          </>
        )}
      </span>
    </>
  );
}

export function contestsScreen(deps: Deps): Menu {
  function itemOf(contest: OpenContest): MenuItem {
    const otherDay = otherDayOf(deps, contest);
    const note =
      otherDay === null
        ? undefined
        : `This run counts for ${fullDateOf(otherDay)}. A new game flies today’s.`;
    return {
      label: CONTEST_TITLES[contest],
      value: <ContestCard deps={deps} contest={contest} />,
      activate: () =>
        offerSave(deps, CONTEST_SLOTS[contest], () => deps.menus.open(launchScreen(deps, contest)), note),
    };
  }
  return withBack(deps.menus, {
    name: 'contests',
    heading: 'Shooter',
    layout: 'poster',
    isRow: true,
    items: OPEN_CONTESTS.map(itemOf),
  });
}
