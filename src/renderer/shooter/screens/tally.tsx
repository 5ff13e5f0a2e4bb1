import type { JSX } from 'preact';
import { killsOf } from '../../../game/shooter/rules/run-of-stages.ts';
import { stageOf, type ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { Needs } from '../../play/services.ts';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { spaced } from '../../ui/widgets.tsx';
import { isWholeRun } from '../goals.ts';
import { Salvage } from '../hangar/icons.tsx';
import { Descent } from './descent.tsx';
import { rankOf } from './rank.ts';

type Deps = Needs<'art'>;

function Tally({ deps, world }: { deps: Deps; world: ReadonlyWorld }): JSX.Element {
  const { met, hits, grazes, smashed, salvage, killBonus, hullBonus } = world.progress.tally;
  const rows = [
    ['Destroyed', `${killsOf(world.progress.tally)} of ${met}`, `+${spaced(killBonus)}`],
    ...(world.content.rig ? [['By the line', smashed, <Salvage deps={deps} amount={salvage} />]] : []),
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

export function tallyScreen(deps: Deps, world: ReadonlyWorld, items: readonly MenuItem[]): Menu {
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
        <Tally deps={deps} world={world} />
        {isWholeRun(world) && <Descent art={deps.art} world={world} />}
      </div>
    ),
    items,
  };
}
