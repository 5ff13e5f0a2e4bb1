/** The player's own levels. */
import type { LevelList } from '../../shared/launch.ts';
import type { Flow } from './flow.ts';
import { withBack } from './items.tsx';
import type { Screen } from './menu.ts';

const SECONDS_BETWEEN_LISTINGS = 2;

export function levelsScreen(flow: Flow): Screen {
  const { platform, notices } = flow;
  const { openLevelsFolder } = platform;
  let list: LevelList | null = null;
  let secondsToListing = SECONDS_BETWEEN_LISTINGS;

  function refresh(): void {
    secondsToListing = Infinity;
    void notices.attempt('Levels cannot be listed', async () => {
      list = await platform.listLevels();
      secondsToListing = SECONDS_BETWEEN_LISTINGS;
    });
  }

  function open(name: string): void {
    void notices.attempt('Not opened', async () => flow.launch(await platform.openLevel(name)));
  }

  refresh();
  return () =>
    withBack(flow, {
      name: 'levels',
      heading: 'Your levels',
      body: (
        <div class="card">
          <p>
            Drop a stage, a cave or a Tiled map on this window to play it. Saving the file reloads it as you
            play.
          </p>
          {list && <p class="aside path">Those that are listed are in {list.folder}</p>}
        </div>
      ),
      items: [
        ...(list?.names ?? []).map((name) => ({ label: name, hint: name, activate: () => open(name) })),
        ...(openLevelsFolder
          ? [
              {
                label: 'Open the folder',
                activate: () => void notices.attempt('Not opened', openLevelsFolder),
              },
            ]
          : []),
      ],
      advance(seconds) {
        if ((secondsToListing -= seconds) <= 0) refresh();
      },
    });
}
