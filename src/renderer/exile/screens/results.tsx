import type { JSX } from 'preact';
import { endingOf, secretsOf } from '../../../game/exile/rules/journal.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { SaveName } from '../../../shared/save-store.ts';
import type { Needs } from '../../play/services.ts';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { clockTime, Figures } from '../../ui/widgets.tsx';
import { ENDING_SCENE, showEnding } from './ending.tsx';

type Deps = Needs<'content' | 'menus' | 'runs' | 'saves'>;

function CaveFigures({ world }: { world: ReadonlyWorld }): JSX.Element {
  const { content, counts, destroyed, tick } = world;
  const finds = [...content.things.values()].filter((spec) => spec.type === 'find');
  const found = finds.filter((spec) => destroyed.includes(spec.id));
  const { secretsFound, secrets } = secretsOf(world);
  const { relics } = explorersOf(world)[0].suit;
  const figures = {
    Time: clockTime(tick),
    Destroyed: counts.kills,
    'Hits taken': counts.hitsTaken,
    Rescues: counts.rescues,
    ...(finds.length > 0 && { Finds: `${found.length} of ${finds.length}` }),
    ...(relics > 0 && { 'Jade tiles': relics }),
    ...(secrets > 0 && { Secrets: `${secretsFound} of ${secrets}` }),
  };
  return <Figures figures={figures} />;
}

function caveResultsScreen(deps: Deps, world: ReadonlyWorld): Menu {
  return {
    name: 'results',
    interrupts: true,
    heading: 'You made it out',
    body: <CaveFigures world={world} />,
    items: [
      { label: 'Back to title', activate: () => deps.runs.showTitle() },
      { label: 'Play again', activate: () => deps.runs.restart() },
    ],
  };
}

function campaignResultsScreen(deps: Deps, world: ReadonlyWorld, saveName: SaveName | null): Menu {
  const items: MenuItem[] = [{ label: 'Back to title', activate: () => deps.runs.showTitle() }];
  if (saveName !== null && deps.saves.slot(saveName).save)
    items.push({
      label: 'Go back down',
      hint: 'From your last waypoint, for the secrets that you missed.',
      activate: () => deps.runs.load(saveName),
    });
  return {
    ...ENDING_SCENE,
    name: 'results',
    heading: 'The end',
    body: <CaveFigures world={world} />,
    items,
  };
}

export function showResults(deps: Deps, world: ReadonlyWorld, isCampaign: boolean): void {
  const saveName = deps.runs.savingTo;
  deps.runs.finish();
  const ending = endingOf(world);
  if (isCampaign && ending !== undefined)
    showEnding(deps, ending, () => campaignResultsScreen(deps, world, saveName));
  else deps.menus.open(() => caveResultsScreen(deps, world));
}
