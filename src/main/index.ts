import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, protocol } from 'electron';
import { LevelDesk } from '../disk/levels.ts';
import { ReplayShelf } from '../shared/replay-shelf.ts';
import { SettingsStore } from '../shared/settings-store.ts';
import { Vault } from '../shared/vault.ts';
import { respond, SCHEME } from './app-protocol.ts';
import { log, startLog } from './log.ts';
import { answerRequests } from './requests.ts';
import { saveFolder } from './save-folder.ts';
import { openWindow } from './window.ts';

const OUT = join(dirname(fileURLToPath(import.meta.url)), '..');

/** Windows refuses to name a documents folder that has been moved to a drive that is not there. */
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
  const vault = new Vault(saveFolder(savesFolder));
  const settings = await SettingsStore.open(vault);
  protocol.handle(SCHEME, (request) => respond(join(OUT, 'renderer'), request.url));
  const window = openWindow(OUT, settings);
  const exportsFolder = join(documentsFolder(), 'Farfall');
  const replays = new ReplayShelf(saveFolder(join(app.getPath('userData'), 'replays')));
  const levels = new LevelDesk(join(OUT, '..'), join(exportsFolder, 'levels'));
  answerRequests(window, { vault, settings, replays, levels, savesFolder, exportsFolder });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

if (app.requestSingleInstanceLock()) {
  // Without these, a machine with no GPU, or with one that has crashed once, gets no WebGL.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  app.disableDomainBlockingFor3DAPIs();
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.on('window-all-closed', () => app.quit());
  // A top-level await here would hang: Electron is not ready until this module has finished.
  void app.whenReady().then(start);
} else {
  app.quit();
}
