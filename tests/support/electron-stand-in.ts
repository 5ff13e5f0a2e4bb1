/**
 * Enough of Electron to run the built main and preload bundles under Node, with the built page in real Chromium.
 * The page is served through main's own protocol handler, and `invoke` is carried to main's own IPC handlers.
 * It shows nothing about the real sandbox, fullscreen, menus or quit order.
 */
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { constants, runInThisContext } from 'node:vm';
import type { Browser, Page } from 'playwright-core';
import { vi } from 'vitest';
import type { Bounds } from '../../src/shared/settings.ts';
import { ROOT } from '../../tools/paths.ts';
import { installPads, loaded, skipMedia } from './page.ts';

/** Chromium cannot be given a new scheme, so this origin stands for the app's. It is never looked up. */
const ORIGIN = 'https://game.invalid';

interface WindowOptions extends Bounds {
  fullscreen?: boolean;
  webPreferences: { preload: string };
}

type Handler = (event: object, payload: unknown) => unknown;

/** Runs in the page, around the preload bundle. */
const PRELOAD_WRAPPER = `
  const listeners = {};
  window.fromMain = (channel, payload) => listeners[channel]?.({}, payload);
  const require = (name) => {
    if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name);
    return {
      contextBridge: { exposeInMainWorld: (key, api) => void (window[key] = api) },
      webUtils: { getPathForFile: (file) => file.pathOnDisk ?? '' },
      ipcRenderer: {
        invoke: (channel, payload) => window.toMain(channel, payload),
        on: (channel, listener) => void (listeners[channel] = listener),
      },
    };
  };`;

const LAPTOP = { id: 1, workArea: { x: 0, y: 0, width: 1920, height: 1040 } };
export const TELEVISION = { id: 7, workArea: { x: 1920, y: 0, width: 3840, height: 2160 } };

function createStandIn(browser: Browser, userData: string, query = '') {
  const displays = [LAPTOP, TELEVISION];
  const handlers = new Map<string, Handler>();
  const seen = {
    windowOptions: null as WindowOptions | null,
    menu: undefined as unknown,
    schemes: [] as object[],
    blockers: 0,
    hasQuit: false,
    requested: [] as string[],
    blocked: [] as string[],
    opened: [] as string[],
    errorBoxes: [] as string[],
    languages: ['en-US'],
    switches: [] as string[],
  };
  let serveFile: (request: { url: string }) => Promise<Response>;
  const opening: { resolve?: (window: BrowserWindow & { page: Page }) => void } = {};
  const opened = new Promise<BrowserWindow & { page: Page }>((resolve) => (opening.resolve = resolve));

  const invoke = async (senderUrl: string | null, channel: string, payload?: unknown) =>
    handlers.get(channel)?.({ senderFrame: senderUrl === null ? null : { url: senderUrl } }, payload);

  class BrowserWindow extends EventEmitter {
    page: Page | undefined;
    fullscreen: boolean;
    bounds: Bounds;
    webContents = Object.assign(new EventEmitter(), {
      send: (...message: unknown[]) => void this.page?.evaluate(`fromMain(...${JSON.stringify(message)})`),
      setWindowOpenHandler: () => {},
      reload: () => void this.page?.reload().catch(() => {}),
      session: {
        setPermissionRequestHandler: () => {},
        setPermissionCheckHandler: () => {},
        setSpellCheckerEnabled: () => {},
        setSpellCheckerLanguages: (languages: string[]) => (seen.languages = languages),
        webRequest: { onBeforeRequest: ({ urls }: { urls: string[] }) => (seen.blocked = urls) },
      },
    });

    constructor(readonly options: WindowOptions) {
      super();
      seen.windowOptions = options;
      this.fullscreen = options.fullscreen === true;
      this.bounds = { x: options.x, y: options.y, width: options.width, height: options.height };
    }

    isFullScreen = () => this.fullscreen;
    getBounds = () => this.bounds;
    getNormalBounds = () => this.bounds;

    setFullScreen(fullscreen: boolean) {
      this.fullscreen = fullscreen;
      // As on macOS, the event comes later.
      setTimeout(() => this.emit(fullscreen ? 'enter-full-screen' : 'leave-full-screen'), 20);
    }

    async loadURL(url: string) {
      const { protocol, host, pathname } = new URL(url);
      const asApp = (pageUrl: string) => pageUrl.replace(ORIGIN, `${protocol}//${host}`);
      const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
      await page.route('**/*', async (route) => {
        seen.requested.push(asApp(route.request().url()));
        const response = await serveFile({ url: asApp(route.request().url()) });
        const body = Buffer.from(await response.arrayBuffer());
        await route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
      });
      await page.exposeBinding('toMain', ({ frame }, channel, payload) =>
        invoke(asApp(frame.url()), channel, payload),
      );
      await page.addInitScript(
        `{${PRELOAD_WRAPPER}\n${readFileSync(this.options.webPreferences.preload, 'utf8')}\n}`,
      );
      await page.addInitScript(installPads);
      await page.addInitScript(skipMedia);
      await page.goto(ORIGIN + pathname + query);
      opening.resolve?.(Object.assign(this, { page }));
    }
  }

  const app = Object.assign(new EventEmitter(), {
    commandLine: { appendSwitch: (name: string) => seen.switches.push(name) },
    disableDomainBlockingFor3DAPIs: () => {},
    requestSingleInstanceLock: () => true,
    whenReady: () => Promise.resolve(),
    getPath: () => userData,
    getVersion: () => 'under test',
    // As in Electron, quitting closes the window, and is called off if that is held.
    quit: () =>
      void opened.then((window) => {
        let isHeld = false;
        window.emit('close', { preventDefault: () => (isHeld = true) });
        seen.hasQuit = !isHeld;
      }),
  });

  const electron = {
    app,
    BrowserWindow,
    Menu: {
      buildFromTemplate: (template: unknown) => template,
      setApplicationMenu: (menu: unknown) => (seen.menu = menu),
    },
    screen: {
      getPrimaryDisplay: () => displays[0],
      getAllDisplays: () => displays,
      getDisplayMatching: ({ x }: Bounds) => displays.findLast(({ workArea }) => workArea.x <= x),
    },
    // As on Linux, it never settles.
    shell: { openPath: (path: string) => new Promise(() => seen.opened.push(path)) },
    dialog: { showErrorBox: (title: string) => seen.errorBoxes.push(title) },
    ipcMain: { handle: (channel: string, handler: Handler) => handlers.set(channel, handler) },
    powerSaveBlocker: { start: () => ++seen.blockers, stop: () => seen.blockers-- },
    protocol: {
      registerSchemesAsPrivileged: (schemes: object[]) => (seen.schemes = schemes),
      handle: (_scheme: string, handler: typeof serveFile) => (serveFile = handler),
    },
  };
  return { electron, seen, opened, invoke, fetch: (url: string) => serveFile({ url }) };
}

/** Resolves `electron` to a module that hands out the stand-in, afresh for each importer. */
const HOOKS = `
  export function resolve(specifier, context, next) {
    if (specifier !== 'electron') return next(specifier, context);
    const source = 'export const { app, BrowserWindow, Menu, dialog, ipcMain, powerSaveBlocker, protocol, screen, shell } = globalThis.standIn;';
    return { url: 'data:text/javascript,' + encodeURIComponent(source + '//' + context.parentURL), shortCircuit: true };
  }`;
register(`data:text/javascript,${encodeURIComponent(HOOKS)}`);
let launches = 0;
// Each launch adds the listeners that a process of its own would have.
process.setMaxListeners(0);

/** Runs a bundle from the top, untouched and by Node's own loader. */
async function runWith(electron: object, bundle: string) {
  Object.assign(globalThis, { standIn: electron });
  const load = runInThisContext('(url) => import(url)', {
    importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  });
  await load(`${pathToFileURL(bundle).href}?launch=${++launches}`);
}

/** Starts the built app on the stand-in, and waits for its page. */
export async function launchOnStandIn(browser: Browser, userData: string, args: string[] = [], query = '') {
  const standIn = createStandIn(browser, userData, query);
  process.argv = ['electron', ROOT, ...args];
  await runWith(standIn.electron, join(ROOT, 'out/main/index.js'));
  const window = await standIn.opened;
  await loaded(window.page);
  return {
    ...standIn,
    window,
    page: window.page,
    isFullscreen: async () => window.fullscreen,
    async close() {
      if (window.page.isClosed()) return;
      standIn.electron.app.quit();
      await vi.waitUntil(() => standIn.seen.hasQuit, { timeout: 30_000 });
      await window.page.close();
    },
  };
}
