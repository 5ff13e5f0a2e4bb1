/** The player's own levels. */
import type { JSX } from 'preact';
import { withoutFolders } from '../app/workbench.ts';
import type { Flow } from './flow.ts';
import { withBack } from './items.tsx';
import { LevelShelf, type Finding } from './level-shelf.ts';
import type { MenuItem, Screen } from './menu.ts';

function About({ finding, folder }: { finding: Finding; folder?: string }): JSX.Element {
  if (typeof finding === 'string') return <p role="alert">{withoutFolders(finding)}</p>;
  return (
    <div class="card">
      {finding?.advice.map((advice) => (
        <p class="orange">{advice}</p>
      ))}
      <p>Saving a level's file reloads it as you play. You can also drop one on this window.</p>
      {folder !== undefined && <p class="aside path">Those that are listed are in {folder}</p>}
    </div>
  );
}

export function levelsScreen(flow: Flow): Screen {
  const { platform, notices } = flow;
  const { openLevelsFolder } = platform;
  const shelf = new LevelShelf(platform, notices, flow.content);

  function itemOf(name: string): MenuItem {
    const finding = shelf.findingFor(name);
    return {
      label: name,
      hint: name,
      value: typeof finding === 'string' ? <span class="conflict">Mistake</span> : finding?.kind,
      detail: <About finding={finding} folder={shelf.list?.folder} />,
      activate: () =>
        void notices.attempt('Not opened', async () => flow.launch(await platform.openLevel(name))),
    };
  }

  const folderItems: MenuItem[] = openLevelsFolder
    ? [{ label: 'Open the folder', activate: () => void notices.attempt('Not opened', openLevelsFolder) }]
    : [];
  return () =>
    withBack(flow, {
      name: 'levels',
      heading: 'Your levels',
      body: <About finding={null} folder={shelf.list?.folder} />,
      items: [...(shelf.list?.names ?? []).map(itemOf), ...folderItems],
      advance: (seconds) => void shelf.advance(seconds),
    });
}
