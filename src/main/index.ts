import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, protocol } from 'electron';
import { LevelAccess } from '../disk/levels.ts';
import { ReplayStore } from '../shared/replay-store.ts';
import { SettingsStore } from '../shared/settings-store.ts';
import { SaveStore } from '../shared/save-store.ts';
import { respond, SCHEME } from './app-protocol.ts';
import { log, startLog } from './log.ts';
import { handleRequests } from './requests.ts';
import { saveFolder } from './save-folder.ts';
import { openWindow } from './window.ts';

const OUT = join(dirname(fileURLToPath(import.meta.url)), '..');

/** On Windows this throws if the documents folder has been moved to a drive that is missing. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

async function start(): Promise<void> {
  startLog(app.getPath('userData'));
  log.info(`Farfall ${app.getVersion()} on ${process.platform} ${process.arch}`);
  const savesFolder = join(app.getPath('userData'), 'saves');
  const saveStore = new SaveStore(saveFolder(savesFolder));
  const settings = await SettingsStore.open(saveStore);
  protocol.handle(SCHEME, (request) => respond(join(OUT, 'renderer'), request.url));
  const window = openWindow(OUT, settings);
  const exportsFolder = join(documentsFolder(), 'Farfall');
  const replays = new ReplayStore(saveFolder(join(app.getPath('userData'), 'replays')));
  const levels = new LevelAccess(join(OUT, '..'), join(exportsFolder, 'levels'));
  handleRequests(window, { saveStore, settings, replays, levels, savesFolder, exportsFolder });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

if (app.requestSingleInstanceLock()) {
  // Without these, a machine with no GPU, or with one that has crashed once, gets no WebGL.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.disableDomainBlockingFor3DAPIs();
  // On Windows, a page's own request for the faster of two GPUs is ignored.
  app.commandLine.appendSwitch('force_high_performance_gpu');
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('window-all-closed', () => app.quit());
  // A top-level await here would hang: Electron is not ready until this module has finished.
  void app.whenReady().then(start);
} else {
  app.quit();
}
