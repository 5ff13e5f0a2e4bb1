import type { JSX } from 'preact';
import { MOST_PLAYERS } from '../../../game/core/input.ts';
import { stageOf, type ShooterWorld } from '../../../game/shooter/rules/world.ts';
import type { Session } from '../../app/session.ts';
import type { Flow } from '../flow.ts';
import type { Menu, MenuItem } from '../menu.ts';
import { spaced } from '../widgets.tsx';
import { joinScreen } from './ships.tsx';

function Tally({ world }: { world: ShooterWorld }): JSX.Element {
  const { kills, met, hits, grazes, killBonus, hullBonus } = world.progress.tally;
  const rows = [
    ['Destroyed', `${Math.min(kills, met)} of ${met}`, `+${spaced(killBonus)}`],
    ['Hits taken', hits, `+${spaced(hullBonus)}`],
    ['Shots skimmed', grazes, ''],
    ['Score', '', spaced(world.score)],
  ];
  return (
    <table class="scores tally-sheet">
      {rows.map(([name, count, points], row) => (
        <tr style={{ '--row': row }}>
          <th>{name}</th>
          <td>{count}</td>
          <td class="gold">{points}</td>
        </tr>
      ))}
    </table>
  );
}

export function tallyScreen(world: ShooterWorld, items: readonly MenuItem[]): Menu {
  return {
    name: 'tally',
    interrupts: true,
    heading: stageOf(world).name,
    body: <Tally world={world} />,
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
  return tallyScreen(world, [
    { label: 'Fly on', hint: `Next: ${next.name}.`, activate: () => flow.resume() },
    ...(world.ships.length < MOST_PLAYERS ? [join] : []),
    ...(session.saveName === null ? [] : [leave]),
  ]);
}
