/** The screen that lists the player's own levels. */
import type { JSX } from 'preact';
import { withoutFolders } from '../../game/files/problems.ts';
import type { Needs } from '../play/services.ts';
import { withBack } from '../ui/items.tsx';
import type { MenuItem, Screen } from '../ui/menu.ts';
import { LevelLibrary, type Finding } from './level-library.ts';

type Deps = Needs<'content' | 'menus' | 'notices' | 'platform' | 'runs'>;

function About({ finding, folder }: { finding: Finding; folder?: string }): JSX.Element {
  if (typeof finding === 'string') return <p role="alert">{withoutFolders(finding)}</p>;
  return (
    <div class="card">
      {finding?.warnings.map(({ line, message }) => (
        <p class="orange">{line === null ? message : `Line ${line}: ${message}`}</p>
      ))}
      <p>Saving a level's file reloads it as you play. You can also drop one on this window.</p>
      {folder !== undefined && <p class="aside path">Those that are listed are in {folder}</p>}
    </div>
  );
}

export function folderItems({ platform: { openLevelsFolder }, notices }: Deps): MenuItem[] {
  if (!openLevelsFolder) return [];
  return [{ label: 'Open the folder', activate: () => void notices.attempt('Not opened', openLevelsFolder) }];
}

export function levelsScreen(deps: Deps): Screen {
  const { platform, notices } = deps;
  const library = new LevelLibrary(platform, notices, deps.content);

  function itemOf(name: string): MenuItem {
    const finding = library.findingFor(name);
    return {
      label: name,
      hint: name,
      value: typeof finding === 'string' ? <span class="conflict">Mistake</span> : finding?.kind,
      detail: <About finding={finding} folder={library.list?.folder} />,
      activate: () =>
        void notices.attempt('Not opened', async () => deps.runs.openFile(await platform.openLevel(name))),
    };
  }

  return () =>
    withBack(deps.menus, {
      name: 'levels',
      heading: 'Your levels',
      body: <About finding={null} folder={library.list?.folder} />,
      items: [...(library.list?.names ?? []).map(itemOf), ...folderItems(deps)],
      advance: (seconds) => void library.advance(seconds),
    });
}
