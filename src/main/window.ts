import { join } from 'node:path';
import { BrowserWindow, Menu, screen, type WebContents } from 'electron';
import { FULLSCREEN_CHANGED } from '../shared/bridge.ts';
import type { SettingsStore } from '../shared/settings-store.ts';
import type { Settings } from '../shared/settings.ts';
import { PAGE_URL } from './app-protocol.ts';
import { log } from './log.ts';
import { placeWindow } from './placement.ts';

const MIN_SIZE = { minWidth: 640, minHeight: 480 };
/** Debounce for storing the window's bounds. Windows reports stale bounds at first. */
const DEBOUNCE_MS = 500;

/** The default menu closes the game on Ctrl+W and reloads it on Ctrl+R. macOS needs a small one for Cmd+Q. */
function replaceMenu(): void {
  const isMac = process.platform === 'darwin';
  const forMac = (): Menu =>
    Menu.buildFromTemplate([{ role: 'appMenu' }, { label: 'View', submenu: [{ role: 'togglefullscreen' }] }]);
  Menu.setApplicationMenu(isMac ? forMac() : null);
}

/** The page needs no permission, no other page and no network. */
function lockDown(webContents: WebContents): void {
  const { session } = webContents;
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  // The spell checker fetches a dictionary for each of its languages, even while it is disabled.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  const urls = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`);
  session.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
}

function persistWindowState(window: BrowserWindow, settings: SettingsStore): void {
  let timer: NodeJS.Timeout | undefined;
  const store = (changes: Partial<Settings>): void => void settings.update(changes).catch(log.warn);
  const storeBounds = (): void => {
    clearTimeout(timer);
    timer = undefined;
    store({ display: screen.getDisplayMatching(window.getBounds()).id, bounds: window.getNormalBounds() });
  };
  const onMoved = (): void => {
    clearTimeout(timer);
    timer = setTimeout(storeBounds, DEBOUNCE_MS);
  };
  window.on('move', onMoved);
  window.on('resize', onMoved);
  window.on('close', () => timer && storeBounds());

  // Rely on the events: the change can happen late, or come from the operating system's own controls.
  const onFullscreen = (fullscreen: boolean): void => {
    window.webContents.send(FULLSCREEN_CHANGED, fullscreen);
    store({ fullscreen });
  };
  window.on('enter-full-screen', () => onFullscreen(true));
  window.on('leave-full-screen', () => onFullscreen(false));
}

/** `out` is the folder of the built app. */
export function openWindow(out: string, settings: SettingsStore): BrowserWindow {
  replaceMenu();
  const window = new BrowserWindow({
    ...MIN_SIZE,
    ...placeWindow(settings.current, [screen.getPrimaryDisplay(), ...screen.getAllDisplays()]),
    // An explicit `fullscreen: false` would disable fullscreen on macOS.
    ...(settings.current.fullscreen ? { fullscreen: true } : {}),
    fullscreenable: true,
    backgroundColor: '#04050c',
    webPreferences: {
      preload: join(out, 'preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  lockDown(window.webContents);
  persistWindowState(window, settings);
  window.webContents.on('console-message', ({ level, message }) => level === 'error' && log.error(message));
  window.loadURL(PAGE_URL).catch(log.error);
  return window;
}
