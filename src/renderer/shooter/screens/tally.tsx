import type { JSX } from 'preact';
import { MAX_PLAYERS } from '../../../game/core/input.ts';
import { killsOf } from '../../../game/shooter/rules/run-of-stages.ts';
import { stageOf, type ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { Needs } from '../../play/services.ts';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { spaced } from '../../ui/widgets.tsx';
import { isWholeRun } from '../goals.ts';
import type { ShooterSession } from '../session.tsx';
import { Descent } from './descent.tsx';
import { rankOf } from './rank.ts';
import { joinScreen } from './ships.tsx';

type Deps = Needs<'art' | 'content' | 'devices' | 'menus' | 'preferences' | 'runs' | 'seating'>;

function Tally({ world }: { world: ReadonlyWorld }): JSX.Element {
  const { met, hits, grazes, killBonus, hullBonus } = world.progress.tally;
  const rows = [
    ['Destroyed', `${killsOf(world.progress.tally)} of ${met}`, `+${spaced(killBonus)}`],
    ['Hits taken', hits, `+${spaced(hullBonus)}`],
    ['Skimmed', grazes, ''],
    ['Score', '', spaced(world.score)],
  ];
  const { letter, advice } = rankOf(world.progress.tally);
  return (
    <div class="card">
      <table class="scores tally-sheet">
        {rows.map(([name, count, points], row) => (
          <tr style={{ '--row': row }}>
            <th>{name}</th>
            <td>{count}</td>
            <td class="gold">{points}</td>
          </tr>
        ))}
      </table>
      <div class="rank" data-rank={letter}>
        <b aria-label={`Rank ${letter}`}>{letter}</b>
        <p class="aside">{advice}</p>
      </div>
    </div>
  );
}

export function tallyScreen({ art }: Deps, world: ReadonlyWorld, items: readonly MenuItem[]): Menu {
  return {
    name: 'tally',
    interrupts: true,
    layout: 'showcase',
    heading: (
      <>
        {stageOf(world).name} <span class="green">cleared</span>
      </>
    ),
    body: (
      <div class="debriefing">
        <Tally world={world} />
        {isWholeRun(world) && <Descent art={art} world={world} />}
      </div>
    ),
    items,
  };
}

/** The tally screen between two stages. */
export function restScreen(deps: Deps, session: ShooterSession): Menu {
  const { world } = session;
  const next = world.content.stages[world.progress.stage + 1];
  const join: MenuItem = {
    label: 'Add player 2',
    activate: () =>
      deps.menus.open(joinScreen(deps, session.run.setup.difficulty, (ship) => session.join(ship))),
  };
  const leave: MenuItem = { label: 'Save and quit', activate: () => deps.runs.showTitle() };
  return tallyScreen(deps, world, [
    { label: 'Fly on', hint: `Next: ${next.name}.`, activate: () => deps.runs.resume() },
    ...(world.ships.length < MAX_PLAYERS ? [join] : []),
    ...(session.claim === null ? [] : [leave]),
  ]);
}
