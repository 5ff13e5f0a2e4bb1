import { pauseMenu } from '../../play/pause.tsx';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { askFirst, link } from '../../ui/items.tsx';
import type { Menu } from '../../ui/menu.ts';
import type { ShooterSession } from '../session.tsx';
import { endRun } from './end-of-run.tsx';
import { replaysScreen } from './replays.tsx';

type Deps = Needs<'menus' | 'optionsScreen' | 'runs'> &
  NeedsOf<typeof pauseMenu | typeof endRun | typeof replaysScreen>;

const REMINDERS = {
  move: 'Fly',
  fire: 'Fire',
  focus: 'Focus',
  tow: 'Tow line',
  special: 'Special weapon',
  bomb: 'Bomb',
};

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
