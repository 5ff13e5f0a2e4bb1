import type { ExileWorld } from '../../game/exile/rules/world.ts';
import type { Session } from '../app/session.ts';
import type { Flow } from './flow.ts';
import type { Menu } from './menu.ts';
import { showEndOfRun } from './shooter/end-of-run.tsx';
import { clockTime, Figures } from './widgets.tsx';

function caveResultsScreen(flow: Flow, { content, counts, destroyed, tick }: ExileWorld): Menu {
  const finds = [...content.things.values()].filter((spec) => spec.type === 'find');
  const found = finds.filter((spec) => destroyed.includes(spec.id));
  const figures = {
    Time: clockTime(tick),
    Destroyed: counts.kills,
    'Hits taken': counts.hitsTaken,
    Rescues: counts.rescues,
    ...(finds.length > 0 && { Finds: `${found.length} of ${finds.length}` }),
  };
  return {
    name: 'results',
    interrupts: true,
    heading: 'You made it out',
    body: <Figures figures={figures} />,
    items: [
      { label: 'Back to title', activate: () => flow.showTitle() },
      { label: 'Play again', activate: () => flow.restart() },
    ],
  };
}

export function showResults(flow: Flow, session: Session): void {
  const { world } = session.run;
  if (world.mode === 'shooter') return showEndOfRun(flow, session, world);
  flow.dropSave();
  flow.open(() => caveResultsScreen(flow, world));
}
