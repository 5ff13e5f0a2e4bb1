/** The screens after a run: continue or ending, name entry, and results. */
import { toTicks } from '../../../game/core/time.ts';
import { stageOf } from '../../../game/shooter/rules/world.ts';
import { scoreOfRun } from '../../../shared/records.ts';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { link } from '../../ui/items.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { Figures, spaced } from '../../ui/widgets.tsx';
import type { ShooterSession } from '../session.tsx';
import { landingScreen } from './landing.tsx';
import { nameScreen } from './name-entry.tsx';
import { adviceAfterLoss, nearness } from './post-mortem.ts';
import { leadsBelow, resultsScreen } from './results.tsx';
import { tallyScreen } from './tally.tsx';

type Deps = Needs<'optionsScreen'> &
  NeedsOf<typeof resultsScreen | typeof nameScreen | typeof tallyScreen | typeof landingScreen>;

const SECOND_CHANCE = toTicks(3);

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
    deps.menus.open(landingScreen(deps, world, showResults));
  }

  if (world.outcome === 'lost') deps.menus.open(() => continueScreen(deps, session, showResults));
  else
    deps.menus.open(() =>
      tallyScreen(deps, world, [
        { label: 'Go on', activate: leadsBelow(world, session.run.setup) ? showEnding : showResults },
      ]),
    );
}
