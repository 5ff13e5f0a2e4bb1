/** The high scores of every contest, and the way to their replays. */
import type { JSX } from 'preact';
import podium from '../../../../resources/backdrops/podium.svg';
import { DIFFICULTIES, type Contest } from '../../../game/core/mode.ts';
import {
  daysOf,
  SCORES_KEPT,
  tableOf,
  type Records,
  type Score,
  type Table,
} from '../../../shared/records.ts';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { beside, withBack } from '../../ui/items.tsx';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import { capitalised, spaced } from '../../ui/widgets.tsx';
import { Picture } from '../pictures/picture.tsx';
import { paintPodium } from '../pictures/scenes.ts';
import { CONTEST_TITLES, OPEN_CONTESTS } from './contest-names.ts';
import { fullDateOf, today } from '../../ui/days.ts';
import { tableOfDay } from './days.ts';
import { nameScreen } from './name-entry.tsx';
import { replayScreen } from './replays.tsx';
import { rankIn, ScoreTable, type Sheet } from './score-table.tsx';

type Deps = Needs<'preferences'> & NeedsOf<typeof nameScreen | typeof replayScreen>;

function titleOf({ difficulty, day }: Omit<Table, 'contest'>): string {
  if (day === null) return capitalised(difficulty);
  return day === today() ? 'Today' : fullDateOf(day);
}

/** One for each difficulty. Today's run has today's, then the best of each earlier day, and then those days in full. */
function sheetsOf(records: Records, contest: Contest): Sheet[] {
  const sheetOf = (table: Table): Sheet => ({
    title: titleOf(table),
    scores: tableOf(records, table),
    isByDay: false,
  });
  if (contest !== 'daily')
    return DIFFICULTIES.map((difficulty) => sheetOf({ contest, difficulty, day: null }));
  const earlier = daysOf(records)
    .filter((day) => day !== today())
    .map((day) => sheetOf(tableOfDay(day)));
  const bests = earlier.flatMap(({ scores }) => scores.slice(0, 1)).slice(0, SCORES_KEPT);
  return [sheetOf(tableOfDay(today())), { title: 'Earlier days', scores: bests, isByDay: true }, ...earlier];
}

function contestsIn({ scores }: Records): readonly Contest[] {
  return scores.some(({ contest }) => contest === 'classic') ? [...OPEN_CONTESTS, 'classic'] : OPEN_CONTESTS;
}

function Podium({ deps, sheet }: { deps: Deps; sheet: Sheet }): JSX.Element {
  const ships = sheet.scores.toSorted((a, b) => b.score - a.score).map((score) => score.ships[0]);
  return (
    <Picture
      deps={deps}
      backdrop={podium}
      shows={ships.join()}
      paint={(brush) => paintPodium(brush, ships)}
    />
  );
}

function bestRunsScreen(deps: Deps, contest: Contest, currentSheet: () => Sheet): Screen {
  void deps.replays.refresh();
  function actionOf(score: Score): Pick<MenuItem, 'hint' | 'activate'> {
    const { replay, isNamed } = score;
    if (!isNamed)
      return {
        hint: 'Choose it to give it its name.',
        activate: () => deps.menus.open(nameScreen(deps, score)),
      };
    if (replay === null || !deps.replays.names.includes(replay)) return { hint: 'It has no replay.' };
    return {
      hint: 'Choose it to see its replay.',
      activate: () => deps.menus.open(() => replayScreen(deps, replay)),
    };
  }
  return () => {
    const sheet = currentSheet();
    return withBack(deps.menus, {
      name: 'best-runs',
      heading: `${CONTEST_TITLES[contest]}, ${sheet.title}`,
      layout: 'poster',
      picture: <Podium deps={deps} sheet={sheet} />,
      items: sheet.scores.map((score, index) => ({
        label: `${rankIn(sheet, index)}. ${score.name}`,
        value: spaced(score.score),
        ...actionOf(score),
      })),
    });
  };
}

/** A player who has only the first release's scores is shown those, so that they do not seem lost. */
function usualTable({ book, preferences }: Deps): Table {
  const { scores } = book.records;
  const hasOnlyOld = scores.length > 0 && scores.every(({ contest }) => contest === 'classic');
  return {
    contest: hasOnlyOld ? 'classic' : 'arcade',
    difficulty: preferences.settings.difficulty,
    day: null,
  };
}

/** It opens at the table `first`, and points out the run whose replay is `latest`. */
export function scoresScreen(
  deps: Deps,
  first: Table = usualTable(deps),
  latest: string | null = null,
): Screen {
  const { book, menus } = deps;
  let { contest } = first;
  let title = titleOf(first);

  /** Where the title is not one of this contest's, the first sheet stands in. */
  function currentSheet(): Sheet {
    const sheets = sheetsOf(book.records, contest);
    const usual = titleOf({ ...first, day: null });
    return (
      sheets.find((each) => each.title === title) ?? sheets.find((each) => each.title === usual) ?? sheets[0]
    );
  }

  function turnSheet(step: number): void {
    const titles = sheetsOf(book.records, contest).map((each) => each.title);
    title = beside(titles, currentSheet().title, step);
  }

  return () => {
    const sheet = currentSheet();
    const open = (): void => menus.open(bestRunsScreen(deps, contest, currentSheet));
    return withBack(menus, {
      name: 'scores',
      heading: 'High scores',
      layout: 'poster',
      picture: <Podium deps={deps} sheet={sheet} />,
      body: (
        <>
          {book.trouble !== null && <p role="alert">{book.trouble}</p>}
          <ScoreTable sheet={sheet} latest={latest} />
        </>
      ),
      items: [
        {
          label: 'Contest',
          value: CONTEST_TITLES[contest],
          adjust: (step) => (contest = beside(contestsIn(book.records), contest, step)),
        },
        { label: contest === 'daily' ? 'Day' : 'Difficulty', value: sheet.title, adjust: turnSheet },
        ...(sheet.scores.length > 0 ? [{ label: 'Replays', activate: open }] : []),
      ],
    });
  };
}
