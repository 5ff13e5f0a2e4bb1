import type { JSX } from 'preact';
import { isSolved } from '../../game/exile/rules/puzzles.ts';
import type { ExileWorld } from '../../game/exile/rules/world.ts';
import type { SaveName } from '../../shared/vault.ts';
import type { Session } from '../app/session.ts';
import { HOMEWARD, showEnding } from './exile/ending.tsx';
import type { Flow } from './flow.ts';
import type { Menu, MenuItem } from './menu.ts';
import { showEndOfRun } from './shooter/end-of-run.tsx';
import { clockTime, Figures } from './widgets.tsx';

function CaveFigures({ world }: { world: ExileWorld }): JSX.Element {
  const { content, counts, destroyed, tick } = world;
  const finds = [...content.things.values()].filter((spec) => spec.type === 'find');
  const found = finds.filter((spec) => destroyed.includes(spec.id));
  const secrets = content.puzzles.filter(({ isSecret }) => isSecret);
  const solved = secrets.filter(({ id }) => isSolved(world, id));
  const figures = {
    Time: clockTime(tick),
    Destroyed: counts.kills,
    'Hits taken': counts.hitsTaken,
    Rescues: counts.rescues,
    ...(finds.length > 0 && { Finds: `${found.length} of ${finds.length}` }),
    ...(secrets.length > 0 && { Secrets: `${solved.length} of ${secrets.length}` }),
  };
  return <Figures figures={figures} />;
}

function caveResultsScreen(flow: Flow, world: ExileWorld, saveName: SaveName | null): Menu {
  const again: MenuItem[] =
    saveName === 'expedition'
      ? [
          { label: 'A new planet', activate: () => flow.play('expedition', saveName) },
          { label: 'This planet again', hint: 'To beat your time.', activate: () => flow.restart() },
        ]
      : [{ label: 'Play again', activate: () => flow.restart() }];
  return {
    name: 'results',
    interrupts: true,
    heading: 'You made it out',
    body: <CaveFigures world={world} />,
    items: [{ label: 'Back to title', activate: () => flow.showTitle() }, ...again],
  };
}

function campaignResultsScreen(flow: Flow, world: ExileWorld, saveName: SaveName | null): Menu {
  const items: MenuItem[] = [{ label: 'Back to title', activate: () => flow.showTitle() }];
  if (saveName !== null && flow.saves.slot(saveName).save)
    items.push({
      label: 'Go back down',
      hint: 'From your last save, for the secrets that you missed.',
      activate: () => flow.load(saveName),
    });
  return {
    music: HOMEWARD.music,
    name: 'results',
    heading: 'The end',
    body: <CaveFigures world={world} />,
    items,
  };
}

export function showResults(flow: Flow, session: Session): void {
  const { world, level } = session.run;
  if (world.mode === 'shooter') return showEndOfRun(flow, session, world);
  if (level.isCampaign) return showEnding(flow, () => campaignResultsScreen(flow, world, session.saveName));
  flow.dropSave();
  flow.open(() => caveResultsScreen(flow, world, session.saveName));
}
