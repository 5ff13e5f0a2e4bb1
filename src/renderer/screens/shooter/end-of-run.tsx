/** What follows the last tick of a run: a continue or the ending, a name, and the results. */
import { toTicks } from '../../../game/core/time.ts';
import { bestCredit } from '../../../game/shooter/rules/run-of-stages.ts';
import { stageOf, type ShooterWorld } from '../../../game/shooter/rules/world.ts';
import { isHighScore, type Score } from '../../../shared/records.ts';
import type { Session } from '../../app/session.ts';
import { isWholeRun } from '../../shooter/goals.ts';
import { Prompted } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { link } from '../items.tsx';
import type { Menu, MenuItem } from '../menu.ts';
import { optionsScreen } from '../options/options.tsx';
import { slotsScreen } from '../saved-games.tsx';
import { nameScreen, ScoreTable } from '../scores.tsx';
import { clockTime, Figures, spaced } from '../widgets.tsx';
import { adviceAfterLoss, nearness } from './post-mortem.ts';
import { tallyScreen } from './tally.tsx';

const SECOND_CHANCE = toTicks(3);

function scoreOf({ run }: Session, world: ShooterWorld): Score {
  const best = bestCredit(world);
  return {
    name: '',
    score: best.score,
    difficulty: run.setup.difficulty,
    ships: world.ships.map((ship) => ship.kind),
    stage: best.stage + 1,
    hasWon: !world.spentCredits.includes(best) && world.outcome === 'won',
    isAssisted: best.isAssisted,
    replay: run.notes.replay,
  };
}

function resultsScreen(flow: Flow, world: ShooterWorld, score: Score): Menu {
  const hasWon = world.outcome === 'won';
  const { records } = flow.book;
  const figures = {
    Score: spaced(score.score),
    Difficulty: score.difficulty,
    Time: clockTime(world.tick),
    Destroyed: world.counts.kills,
    Continues: world.spentCredits.length,
  };
  const again: MenuItem = { label: hasWon ? 'Play again' : 'Try again', activate: () => flow.restart() };
  const title: MenuItem = { label: 'Back to title', activate: () => flow.showTitle() };
  const table: MenuItem = {
    label: 'High scores',
    detail: <ScoreTable records={records} difficulty={score.difficulty} latest={score} />,
  };
  const below: MenuItem = {
    label: 'Go below',
    hint: 'The story goes on in Exile.',
    activate() {
      flow.showTitle();
      flow.open(() => slotsScreen(flow));
    },
  };
  const { replay } = score;
  const watch: MenuItem[] =
    replay === null ? [] : [{ label: 'Watch the replay', activate: () => flow.watch(replay) }];
  const ways = hasWon ? [...(isWholeRun(world) ? [below] : []), title, again] : [again, title];
  return {
    name: 'results',
    heading: hasWon ? 'You are through' : 'The run is over',
    body: <Figures figures={figures} />,
    items: isWholeRun(world) ? [...ways, ...watch, table] : [...ways, ...watch],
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

function continueScreen(flow: Flow, session: Session, world: ShooterWorld, end: () => void): Menu {
  function useContinue(): void {
    session.useContinue();
    flow.resume();
  }
  function rewind(): void {
    session.rewind(SECOND_CHANCE);
    session.isWaitingForPlayer = true;
    flow.resume();
  }
  const practising: MenuItem[] = [
    { label: 'Rewind', hint: 'To three seconds before.', activate: rewind },
    { label: 'Try again', activate: () => flow.restart() },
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
        hint: 'From this spot, with a new ship. The score starts again, and your best one counts.',
        activate: useContinue,
      },
      { label: 'End the run', activate: end },
      link(flow, 'Options', optionsScreen),
    ],
  };
}

export function showEndOfRun(flow: Flow, session: Session, world: ShooterWorld): void {
  function showResults(): void {
    if (session.deservesReplay) void flow.replays.keep(session.run);
    const score = scoreOf(session, world);
    const open = (shown: Score): void => flow.open(() => resultsScreen(flow, world, shown));
    flow.close();
    flow.dropSave();
    if (session.saveName === 'shooter' && isHighScore(flow.book.records, score))
      flow.open(nameScreen(flow, score, open));
    else open(score);
  }

  function showEnding(): void {
    flow.close();
    flow.open(() => endingScreen(showResults));
  }

  if (world.outcome === 'lost') flow.open(() => continueScreen(flow, session, world, showResults));
  else
    flow.open(() =>
      tallyScreen(flow, world, [{ label: 'Go on', activate: isWholeRun(world) ? showEnding : showResults }]),
    );
}
