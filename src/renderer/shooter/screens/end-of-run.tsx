/** The screens after a run: continue or ending, name entry, and results. */
import { toTicks } from '../../../game/core/time.ts';
import { bestCredit, killsOf } from '../../../game/shooter/rules/run-of-stages.ts';
import { stageOf } from '../../../game/shooter/rules/world.ts';
import { scoreOfRun } from '../../../shared/records.ts';
import { slotsScreen } from '../../play/saved-games.tsx';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { link } from '../../ui/items.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { clockTime, Figures, spaced } from '../../ui/widgets.tsx';
import { isWholeRun } from '../goals.ts';
import type { ShooterSession } from '../session.tsx';
import { adviceAfterLoss, nearness } from './post-mortem.ts';
import { watchReplay } from './replays.tsx';
import { nameScreen, ScoreTable } from './scores.tsx';
import { tallyScreen } from './tally.tsx';

type Deps = Needs<'optionsScreen'> & NeedsOf<typeof slotsScreen | typeof nameScreen | typeof tallyScreen>;

const SECOND_CHANCE = toTicks(3);

function resultsScreen(deps: Deps, { run, world, isScored }: ShooterSession): Menu {
  const hasWon = world.outcome === 'won';
  const { records } = deps.book;
  const { difficulty } = run.setup;
  const { replay } = run.notes;
  const figures = {
    [isScored ? 'Score' : 'Practice score']: spaced(bestCredit(world).score),
    Difficulty: difficulty,
    Time: clockTime(world.tick),
    Destroyed: world.earlierKills + killsOf(world.progress.tally),
    Continues: world.spentCredits.length,
  };
  const again: MenuItem = { label: hasWon ? 'Play again' : 'Try again', activate: () => deps.runs.restart() };
  const title: MenuItem = { label: 'Back to title', activate: () => deps.runs.showTitle() };
  const table: MenuItem = {
    label: 'High scores',
    detail: <ScoreTable records={records} difficulty={difficulty} latest={scoreOfRun(records, replay)} />,
  };
  const below: MenuItem = {
    label: 'Go below',
    hint: 'The story goes on in Exile.',
    activate: () => deps.runs.showTitle(() => slotsScreen(deps)),
  };
  const watch: MenuItem[] =
    replay === null ? [] : [{ label: 'Watch the replay', activate: () => watchReplay(deps, replay) }];
  const exits = hasWon ? [...(isWholeRun(world) ? [below] : []), title, again] : [again, title];
  return {
    name: 'results',
    heading: hasWon ? 'You are through' : 'The run is over',
    body: <Figures figures={figures} />,
    items: isScored ? [...exits, ...watch, table] : [...exits, ...watch],
  };
}

function endingScreen(goOn: () => void): Menu {
  return {
    name: 'ending',
    heading: 'Down',
    layout: 'notice',
    body: (
      <div class="story">
        <p>The ship will not fly again. Overhead, the blockade is already mending the hole that you made.</p>
        <p>
          The survey’s camp is swept and tidy. Five sets of footprints lead to a shaft, and none lead back.
        </p>
        <p>
          Something clears its throat on every channel. “Since you are staying,” it says, “do wipe your feet.”
        </p>
      </div>
    ),
    items: [{ label: 'Go on', activate: goOn }],
  };
}

function continueScreen(deps: Deps, session: ShooterSession, end: () => void): Menu {
  const { world } = session;
  function useContinue(): void {
    session.useContinue();
    deps.runs.resume();
  }
  function rewind(): void {
    session.rewind(SECOND_CHANCE);
    session.isWaitingForPlayer = true;
    deps.runs.resume();
  }
  const practising: MenuItem[] = [
    { label: 'Rewind', hint: 'To three seconds before.', activate: rewind },
    { label: 'Try again', activate: () => deps.runs.restart() },
  ];
  return {
    name: 'lost',
    interrupts: true,
    heading: 'Ship lost',
    body: (
      <div class="card">
        <Figures figures={{ Score: spaced(world.score), Stage: stageOf(world).name, ...nearness(world) }} />
        <p class="aside">
          <Prompted text={adviceAfterLoss(world)} scheme="shooter" />
        </p>
      </div>
    ),
    items: [
      ...(session.run.tape?.isPractice ? practising : []),
      {
        label: 'Continue',
        hint: `From this spot, with a new ship. The score starts again${session.isScored ? ', and your best one counts' : ''}.`,
        activate: useContinue,
      },
      { label: 'End the run', activate: end, isDestructive: true },
      link(deps.menus, 'Options', deps.optionsScreen),
    ],
  };
}

/** Replaces the top screen with the results. The score is recorded before the player is asked for a name. */
export function endRun(deps: Deps, session: ShooterSession): void {
  deps.runs.finish();
  deps.menus.close();
  deps.menus.open(() => resultsScreen(deps, session));
  const score = session.isScored ? scoreOfRun(deps.book.records, session.run.notes.replay) : undefined;
  if (score && !score.isNamed) deps.menus.open(nameScreen(deps, score));
}

export function showEndOfRun(deps: Deps, session: ShooterSession): void {
  const { world } = session;
  const showResults = (): void => endRun(deps, session);

  function showEnding(): void {
    deps.menus.close();
    deps.menus.open(() => endingScreen(showResults));
  }

  if (world.outcome === 'lost') deps.menus.open(() => continueScreen(deps, session, showResults));
  else
    deps.menus.open(() =>
      tallyScreen(deps, world, [{ label: 'Go on', activate: isWholeRun(world) ? showEnding : showResults }]),
    );
}
