import { join } from 'node:path';
import { BrowserWindow, Menu } from 'electron';
import { FULLSCREEN_CHANGED } from '../shared/bridge.ts';
import { PAGE_URL } from './app-protocol.ts';
import type { SettingsStore } from './settings-store.ts';

const SIZE = { width: 1280, height: 720, minWidth: 640, minHeight: 480 };

/** The default menu closes the game on Ctrl+W and reloads it on Ctrl+R. macOS needs a small one for Cmd+Q. */
function replaceMenu(): void {
  const isMac = process.platform === 'darwin';
  const forMac = (): Menu =>
    Menu.buildFromTemplate([{ role: 'appMenu' }, { label: 'View', submenu: [{ role: 'togglefullscreen' }] }]);
  Menu.setApplicationMenu(isMac ? forMac() : null);
}

/** `out` is the folder of the built app. */
export function openWindow(out: string, settings: SettingsStore): BrowserWindow {
  replaceMenu();
  const window = new BrowserWindow({
    ...SIZE,
    // An explicit `fullscreen: false` would disable fullscreen on macOS.
    ...(settings.current.fullscreen ? { fullscreen: true } : {}),
    fullscreenable: true,
    backgroundColor: '#04050c',
    webPreferences: {
      preload: join(out, 'preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    },
  });
  const { webContents } = window;
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));

  // The events are the truth: the change itself can come late, or from the system's own controls.
  const noteFullscreen = (fullscreen: boolean): void => {
    webContents.send(FULLSCREEN_CHANGED, fullscreen);
    settings.update({ fullscreen }).catch(console.error);
  };
  window.on('enter-full-screen', () => noteFullscreen(true));
  window.on('leave-full-screen', () => noteFullscreen(false));
  window.loadURL(PAGE_URL).catch(console.error);
  return window;
}
