import type { JSX } from 'preact';
import { MOST_PLAYERS } from '../../../game/core/input.ts';
import { stageOf, type ShooterWorld } from '../../../game/shooter/rules/world.ts';
import type { Session } from '../../app/session.ts';
import { isWholeRun } from '../../shooter/goals.ts';
import type { Flow } from '../flow.ts';
import type { Menu, MenuItem } from '../menu.ts';
import { spaced } from '../widgets.tsx';
import { Descent } from './descent.tsx';
import { rankOf } from './rank.ts';
import { joinScreen } from './ships.tsx';

function Tally({ world }: { world: ShooterWorld }): JSX.Element {
  const { kills, met, hits, grazes, killBonus, hullBonus } = world.progress.tally;
  const rows = [
    ['Destroyed', `${Math.min(kills, met)} of ${met}`, `+${spaced(killBonus)}`],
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

export function tallyScreen({ art }: Flow, world: ShooterWorld, items: readonly MenuItem[]): Menu {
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

/** The tally of a stage that has another after it. */
export function restScreen(flow: Flow, session: Session, world: ShooterWorld): Menu {
  const next = world.content.stages[world.progress.stage + 1];
  const join: MenuItem = {
    label: 'Add player 2',
    activate: () => flow.open(joinScreen(flow, session.run.setup.difficulty, (ship) => session.join(ship))),
  };
  const leave: MenuItem = { label: 'Save and quit', activate: () => void flow.saveAndQuit() };
  return tallyScreen(flow, world, [
    { label: 'Fly on', hint: `Next: ${next.name}.`, activate: () => flow.resume() },
    ...(world.ships.length < MOST_PLAYERS ? [join] : []),
    ...(session.saveName === null ? [] : [leave]),
  ]);
}
