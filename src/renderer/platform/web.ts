import { exportName } from '../../shared/bridge.ts';
import type { Launch } from '../../shared/launch.ts';
import type { Platform } from './platform.ts';
import { webStores } from './web-stores.ts';

function download(name: string, text: string): string {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return `your downloads, as ${name}`;
}

async function askServer<Answer>(path: string, query: Record<string, string> = {}): Promise<Answer> {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

export function webPlatform(): Platform {
  const isFullscreen = (): boolean => document.fullscreenElement !== null;
  return {
    ...webStores(),
    launch: async () => {
      const response = await fetch('launch.json');
      return response.ok ? ((await response.json()) as Launch) : { target: null };
    },
    exportSave: ({ name, text }) => Promise.resolve(download(exportName(name, new Date()), text)),
    listExports: () => Promise.resolve([]),
    openSavesFolder: null,
    listLevels: () => askServer('levels.json'),
    openLevel: (name) => askServer('level.json', { name }),
    rereadLevel: ({ level, stamp }) => askServer('reread.json', { level: String(level), stamp }),
    openDropped: () => Promise.resolve(null),
    openLevelsFolder: null,
    noteRun: () => Promise.resolve(),
    readyToClose: () => Promise.resolve(),
    isFullscreen: () => Promise.resolve(isFullscreen()),
    setFullscreen: (wanted) =>
      wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
    onFullscreenChange: (listener) =>
      document.addEventListener('fullscreenchange', () => listener(isFullscreen())),
    setPlaying: () => Promise.resolve(),
    quit: null,
  };
}
