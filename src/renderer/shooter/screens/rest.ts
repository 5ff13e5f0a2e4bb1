/** The screens between two stages: the tally, and over it the hangar, if there is one. */
import { MAX_PLAYERS } from '../../../game/core/input.ts';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { link } from '../../ui/items.tsx';
import type { Menu, MenuItem, Screen } from '../../ui/menu.ts';
import { hasHangar } from '../hangar/stock.ts';
import type { ShooterSession } from '../session.tsx';
import { fittingScreen, hangarScreen } from './hangar.tsx';
import { joinScreen } from './ships.tsx';
import { tallyScreen } from './tally.tsx';

type Deps = Needs<'runs'> & NeedsOf<typeof hangarScreen | typeof joinScreen | typeof tallyScreen>;

function flyOn({ runs }: Deps, { world }: ShooterSession): MenuItem {
  const next = world.content.stages[world.progress.stage + 1];
  return { label: 'Fly on', hint: `Next: ${next.name}.`, activate: () => runs.resume() };
}

function exitsOf(deps: Deps, session: ShooterSession): MenuItem[] {
  const flyOnAt = session.world.content.fittings.length;
  const join: MenuItem = {
    label: 'Add player 2',
    activate: () =>
      deps.menus.open(joinScreen(deps, session.run.setup.difficulty, (ship) => session.join(ship), flyOnAt)),
  };
  const leave: MenuItem = { label: 'Save and quit', activate: () => deps.runs.showTitle() };
  return [
    flyOn(deps, session),
    ...(session.world.ships.length < MAX_PLAYERS ? [join] : []),
    ...(session.claim === null ? [] : [leave]),
  ];
}

function hangar(deps: Deps, session: ShooterSession): Screen {
  return () => hangarScreen(deps, session, exitsOf(deps, session));
}

export function restScreen(deps: Deps, session: ShooterSession): Menu {
  const { world } = session;
  if (!hasHangar(world)) return tallyScreen(deps, world, exitsOf(deps, session));
  const enter = link(deps.menus, 'To the hangar', hangar(deps, session), 'Try fittings, and buy them.');
  return tallyScreen(deps, world, [enter, flyOn(deps, session)]);
}

/** Opens the hangar as it was left: by a save, or to try a fitting. */
export function returnToHangar(deps: Deps, session: ShooterSession, tried?: Fitting): void {
  const { menus } = deps;
  menus.open(() => restScreen(deps, session));
  menus.open(hangar(deps, session));
  if (!tried) return;
  menus.focus(session.world.content.fittings.indexOf(tried));
  menus.open(() => fittingScreen(deps, session, tried));
}
