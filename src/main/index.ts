import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, protocol } from 'electron';
import { Vault } from '../shared/vault.ts';
import { respond, SCHEME } from './app-protocol.ts';
import { answerRequests } from './requests.ts';
import { saveFolder } from './save-folder.ts';
import { SettingsStore } from './settings-store.ts';
import { openWindow } from './window.ts';

const OUT = join(dirname(fileURLToPath(import.meta.url)), '..');

function start(): void {
  const settings = new SettingsStore(join(app.getPath('userData'), 'settings.json'));
  protocol.handle(SCHEME, (request) => respond(join(OUT, 'renderer'), request.url));
  const window = openWindow(OUT, settings);
  answerRequests(window, settings, new Vault(saveFolder(join(app.getPath('userData'), 'saves'))));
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
