import { pauseMenu } from '../../play/pause.tsx';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { askFirst, link } from '../../ui/items.tsx';
import { ButtonPrompt } from '../../ui/key-caps.tsx';
import type { Menu } from '../../ui/menu.ts';
import { Fact } from '../../ui/widgets.tsx';
import { REPLAY_BUTTONS } from '../replay-viewer.ts';
import type { ShooterSession } from '../session.tsx';
import { endRun } from './end-of-run.tsx';
import { replaysScreen } from './replays.tsx';

type Deps = Needs<'menus' | 'optionsScreen' | 'runs'> &
  NeedsOf<typeof pauseMenu | typeof endRun | typeof replaysScreen>;

const REMINDERS = {
  move: 'Fly',
  fire: 'Fire',
  focus: 'Focus; shield with a load',
  tow: 'Hold to tow, let go to throw',
  special: 'Special weapon',
  bomb: 'Bomb, which costs your Nerve',
};

const REPLAY_REMINDERS: readonly [string, ...(keyof typeof REPLAY_BUTTONS)[]][] = [
  ['Pause', 'pause'],
  ['Skip, or step while paused', 'back', 'forward'],
  ['Slower, faster', 'slower', 'faster'],
  ['Last stage, next stage', 'previousStage', 'nextStage'],
  ['Take over', 'takeOver'],
];

export function replayPauseScreen(deps: Deps, session: ShooterSession): Menu {
  const { menus, runs } = deps;
  function takeOver(): void {
    session.takeOver();
    runs.resume();
  }
  const canTakeOver = session.world.outcome === 'playing';
  return {
    name: 'paused',
    heading: 'Replay',
    body: (
      <dl>
        {REPLAY_REMINDERS.map(([does, ...controls]) => (
          <Fact name={does}>
            {controls.map((control) => (
              <>
                <ButtonPrompt buttons={REPLAY_BUTTONS[control]} />{' '}
              </>
            ))}
          </Fact>
        ))}
      </dl>
    ),
    items: [
      { label: 'Resume', activate: () => runs.resume() },
      ...(canTakeOver
        ? [{ label: 'Take over', hint: 'Fly on from here, as practice.', activate: takeOver }]
        : []),
      link(menus, 'Options', deps.optionsScreen),
      { label: 'Back to replays', activate: () => runs.showTitle(replaysScreen(deps)) },
      { label: 'Quit to title', activate: () => runs.showTitle() },
    ],
    back: () => runs.resume(),
  };
}

export function shooterPauseScreen(deps: Deps, session: ShooterSession): Menu {
  const end = {
    label: 'End the run',
    hint: 'If you end it, its score counts.',
    activate: () => endRun(deps, session),
  };
  const ask = (): void => askFirst(deps.menus, 'End this run?', 'Keep playing', end);
  return pauseMenu(deps, session, {
    reminders: { ...REMINDERS, ...(session.rewinder && { rewind: 'Rewind' }) },
    last: session.isScored ? [{ ...end, activate: ask }] : [],
  });
}
