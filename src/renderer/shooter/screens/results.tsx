/** The last screen of a run. */
import type { JSX } from 'preact';
import triumph from '../../../../resources/backdrops/triumph.svg';
import type { Setup } from '../../../game/core/mode.ts';
import { bestCredit, killsOf } from '../../../game/shooter/rules/run-of-stages.ts';
import { stageOf, type ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import { isDescent, placeOf, scoreOfRun, tableFor, type Records } from '../../../shared/records.ts';
import { slotsScreen } from '../../play/saved-games.tsx';
import type { NeedsOf } from '../../play/services.ts';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { capitalised, clockTime, Fact, Meter, spaced } from '../../ui/widgets.tsx';
import { isWholeRun } from '../goals.ts';
import { Picture, type PictureDeps } from '../pictures/picture.tsx';
import { paintVictors, paintWreck } from '../pictures/scenes.ts';
import type { ShooterSession } from '../session.tsx';
import { ordinal, stageTitle, titleOfTable } from './contest-names.ts';
import { watchReplay } from './replays.tsx';
import { scoresScreen } from './scores.tsx';

type Deps = NeedsOf<typeof slotsScreen | typeof scoresScreen>;

/** Whether a win ends on the ground, where the story goes on. */
export function leadsBelow(world: ReadonlyWorld, setup: Setup): boolean {
  return isWholeRun(world) && isDescent(tableFor(setup).contest);
}

/** A loss is shown in the place where it happened. */
function OutcomePicture({ deps, world }: { deps: PictureDeps; world: ReadonlyWorld }): JSX.Element {
  const ships = world.ships.map(({ kind }) => kind);
  const fitted = world.fitted.map((index) => world.content.fittings[index].name);
  if (world.outcome === 'won')
    return (
      <Picture
        deps={deps}
        backdrop={triumph}
        shows="win"
        paint={(brush) => paintVictors(brush, ships, fitted)}
      />
    );
  const backdrop = { stage: stageOf(world), stretch: 0 };
  return (
    <Picture
      deps={deps}
      backdrop={backdrop}
      mood="grim"
      shows="loss"
      paint={(brush) => paintWreck(brush, ships[0], fitted)}
    />
  );
}

function HowFar({ session: { world, run } }: { session: ShooterSession }): JSX.Element {
  const { stage } = world.progress;
  const { length } = world.content.stages;
  const hasWon = world.outcome === 'won';
  return (
    <div class="how-far">
      <b>{hasWon ? 'All the way' : `${stageTitle(tableFor(run.setup).contest, stage + 1)} of ${length}`}</b>
      {!hasWon && <span>{stageOf(world).name}</span>}
      <Meter
        label="How far"
        look={hasWon ? 'green' : 'orange'}
        value={stage + (hasWon ? 1 : 0.5)}
        max={length}
      />
    </div>
  );
}

function Report({ records, session }: { records: Records; session: ShooterSession }): JSX.Element {
  const { world, run, isScored } = session;
  const entry = scoreOfRun(records, run.notes.replay);
  const fittings = world.fitted.map((index) => world.content.fittings[index].title);
  return (
    <div class="report">
      <div class="label">{isScored ? titleOfTable(tableFor(run.setup)) : 'Practice score'}</div>
      <div class="total">
        <b class="gold">{spaced(bestCredit(world).score)}</b>
        {isScored && (
          <span class={entry ? 'placed' : 'aside'}>
            {entry ? `${ordinal(placeOf(records, entry))} place` : 'Not placed'}
          </span>
        )}
      </div>
      {isWholeRun(world) && <HowFar session={session} />}
      <dl>
        {!isScored && <Fact name="Difficulty">{capitalised(run.setup.difficulty)}</Fact>}
        <Fact name="Time">{clockTime(world.tick)}</Fact>
        <Fact name="Destroyed">{spaced(world.earlierKills + killsOf(world.progress.tally))}</Fact>
        <Fact name="Continues">{world.spentCredits.length}</Fact>
        {world.content.rig && <Fact name="Fittings">{fittings.join(', ') || 'None'}</Fact>}
      </dl>
    </div>
  );
}

export function resultsScreen(deps: Deps, session: ShooterSession): Menu {
  const { run, world, isScored } = session;
  const { menus, runs } = deps;
  const hasWon = world.outcome === 'won';
  const { replay } = run.notes;
  const again: MenuItem = { label: hasWon ? 'Play again' : 'Try again', activate: () => runs.restart() };
  const title: MenuItem = { label: 'Back to title', activate: () => runs.showTitle() };
  const table: MenuItem = {
    label: 'High scores',
    activate: () => menus.open(scoresScreen(deps, tableFor(run.setup), replay)),
  };
  const below: MenuItem = {
    label: 'Go below',
    hint: 'The story goes on in Exile.',
    activate: () => runs.showTitle(() => slotsScreen(deps)),
  };
  const watch: MenuItem[] =
    replay === null ? [] : [{ label: 'Watch the replay', activate: () => watchReplay(deps, replay) }];
  const exits = hasWon ? [...(leadsBelow(world, run.setup) ? [below] : []), title, again] : [again, title];
  return {
    name: 'results',
    heading: hasWon ? <span class="gold">You are through</span> : 'The run is over',
    layout: 'poster',
    picture: <OutcomePicture deps={deps} world={world} />,
    body: <Report records={deps.book.records} session={session} />,
    items: isScored ? [...exits, ...watch, table] : [...exits, ...watch],
  };
}
