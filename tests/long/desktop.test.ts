import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type Browser, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { installedElectron } from '../../src/cli/desktop.ts';
import { saveFolder } from '../../src/main/save-folder.ts';
import { SettingsStore } from '../../src/shared/settings-store.ts';
import { SaveStore } from '../../src/shared/save-store.ts';
import { DEFAULT_SETTINGS } from '../../src/shared/settings.ts';
import { launchBrowser } from '../../tools/browser.ts';
import { ROOT } from '../../tools/paths.ts';
import { launchOnStandIn, TELEVISION } from '../support/electron-stand-in.ts';
import { fixture, fixturePath } from '../support/game.ts';
import { driver, loaded } from '../support/page.ts';

interface Desktop {
  page: Page;
  isFullscreen(): Promise<boolean>;
  close(): Promise<void>;
}

const SLOWLY = { timeout: 30_000 };
const binary = installedElectron(ROOT);
let browser: Browser;
let userData: string;
const running: Desktop[] = [];
const openVault = () => new SaveStore(saveFolder(join(userData, 'saves')));
const stored = async () => (await SettingsStore.open(openVault())).current;
const click = async (page: Page, ...names: string[]) => {
  for (const name of names) await page.getByRole('button', { name }).first().click();
};
const screenOf = (page: Page) => page.evaluate(() => document.body.dataset.screen);

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
beforeEach(() => void (userData = mkdtempSync(join(tmpdir(), 'farfall-'))));
afterEach(async () => {
  await Promise.all(running.splice(0).map((desktop) => desktop.close()));
  rmSync(userData, { recursive: true });
});

async function launchStandIn(...args: string[]) {
  const desktop = await launchOnStandIn(browser, userData, args);
  running.push(desktop);
  return desktop;
}

async function launchElectron(...args: string[]) {
  const app = await _electron.launch({
    executablePath: binary ?? '',
    args: [ROOT, `--user-data-dir=${userData}`, ...args],
  });
  const page = await app.firstWindow();
  await loaded(page);
  const isFullscreen = () =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen());
  running.push({ page, isFullscreen, close: () => app.close() });
  return running[running.length - 1];
}

describe.for([
  { host: 'the stand-in', launch: launchStandIn, isHere: true },
  {
    host: 'real Electron',
    launch: launchElectron,
    isHere: binary !== null || 'FARFALL_NEEDS_ELECTRON' in process.env,
  },
])('the built app in $host', ({ launch, isHere }) => {
  beforeEach(({ skip }) =>
    skip(!isHere, "Electron's binary is not installed; `npx install-electron` gets it"),
  );

  test('opens fullscreen at the title, and plays', async () => {
    const desktop = await launch();
    expect(await desktop.isFullscreen()).toBe(true);
    await desktop.page.getByRole('button', { name: 'Exile' }).click();
    await desktop.page.getByRole('button', { name: 'Slot 1' }).click();
    await expect
      .poll(() => desktop.page.evaluate(() => window.farfall.summary()?.tick), SLOWLY)
      .toBeGreaterThan(10);
  });

  test('remembers fullscreen and the settings across a relaunch', async () => {
    const first = await launch();
    await first.page.keyboard.press('F11');
    await click(first.page, 'Options', 'Picture and sound');
    await first.page.getByRole('button', { name: 'Fullscreen Off' }).waitFor();
    await first.page.getByRole('button', { name: 'Quality' }).hover();
    await first.page.keyboard.press('ArrowRight');
    await expect.poll(stored, SLOWLY).toMatchObject({ fullscreen: false, quality: 'low' });
    await first.close();

    const second = await launch();
    expect(await second.isFullscreen()).toBe(false);
    await click(second.page, 'Options', 'Picture and sound');
    expect(await second.page.getByRole('button', { name: 'Quality' }).textContent()).toBe('Qualitylow');
  });

  test('saves as it closes, and continues with the same hash after a relaunch', async () => {
    const first = await launch();
    for (const name of ['Shooter', 'Arcade', 'Normal', 'Kestrel', 'Launch'])
      await first.page.getByRole('button', { name }).click();
    await first.page.waitForFunction(() => (window.farfall.summary()?.tick ?? 0) > 60);
    await first.page.keyboard.press('Escape');
    const left = await first.page.evaluate(() => window.farfall.summary());
    await first.close();

    const { page } = await launch();
    await click(page, 'Shooter', 'Arcade');
    await click(page, 'Continue');
    // A loaded run of the shooter waits on its pause screen.
    await page.waitForFunction(() => document.body.dataset.screen === 'paused');
    expect(await page.evaluate(() => window.farfall.summary())).toEqual(left);
  });

  test('keeps a rebound key across a relaunch', async () => {
    const first = await launch();
    await click(first.page, 'Options', 'Controls', 'Shooter', 'Bomb', 'Rebind');
    await first.page.keyboard.press('KeyB');
    await first.close();

    const { page } = await launch('--target=shooter');
    for (const key of ['KeyC', 'KeyB']) await page.keyboard.press(key);
    const pressedAt = await page.evaluate(() => window.farfall.summary()?.tick ?? 0);
    await page.waitForFunction((tick) => (window.farfall.summary()?.tick ?? 0) > tick + 5, pressedAt);
    expect(await page.evaluate(() => window.farfall.summary()?.player.bombs)).toBe(2);
    expect((await stored()).bindings['shooter.bomb']).toEqual(['Pad4', 'Pad1', 'KeyB']);
  });

  test('plays the file that it is given', async () => {
    const { page } = await launch(`--target=${fixturePath('first-door.cave.yaml')}`);
    expect(await page.evaluate(() => window.farfall.summary()?.place)).toBe('First door');
  });
});

describe('the built main process', () => {
  const OWN_PAGE = 'farfall://game/index.html';

  test('asks for a sandbox, blocks navigation and the network, and serves only the page’s folder', async () => {
    const { seen, window, fetch } = await launchStandIn('--target=exile');
    expect(seen.requested.filter((url) => !url.startsWith('farfall://game/'))).toEqual([]);
    expect(seen.blocked).toContain('https://*/*');
    expect([seen.languages, seen.switches]).toEqual([
      [],
      expect.arrayContaining(['force_high_performance_gpu']),
    ]);
    expect(seen.windowOptions?.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(seen.schemes).toMatchObject([{ scheme: 'farfall', privileges: { standard: true, secure: true } }]);
    const navigation = { preventDefault: vi.fn() };
    window.webContents.emit('will-navigate', navigation);
    expect(navigation.preventDefault).toHaveBeenCalled();
    const urls = [
      OWN_PAGE,
      'farfall://game/..%2Fmain/index.js',
      'farfall://other/index.html',
      'farfall://game/nothing',
    ];
    expect(await Promise.all(urls.map(async (url) => (await fetch(url)).status))).toEqual([
      200, 403, 403, 404,
    ]);
  });

  test('refuses a foreign sender and a wrong payload', async () => {
    const { invoke } = await launchStandIn();
    await expect(invoke('https://example.invalid/', 'loadSettings')).rejects.toThrow('not the game');
    await expect(invoke(null, 'loadSettings')).rejects.toThrow('not the game');
    await expect(
      invoke(OWN_PAGE, 'saveSettings', { ...DEFAULT_SETTINGS, musicVolume: 'loud' }),
    ).rejects.toThrow('musicVolume');
    await expect(invoke(OWN_PAGE, 'storeSave', { name: '../settings', text: null })).rejects.toThrow('name');
    await expect(invoke(OWN_PAGE, 'storeSave', { name: 'slot-1', text: 'junk' })).rejects.toThrow(
      'not a save',
    );
    await expect(invoke(OWN_PAGE, 'exportSave', { name: '../x', text: '' })).rejects.toThrow('name');
    expect(await invoke(OWN_PAGE, 'loadSettings')).toEqual(DEFAULT_SETTINGS);
  });

  test('opens where the window was, and finishes writing before it quits', async () => {
    const first = await launchStandIn();
    const bounds = { x: TELEVISION.workArea.x + 100, y: 50, width: 1000, height: 700 };
    first.window.setFullScreen(false);
    await expect.poll(stored, SLOWLY).toMatchObject({ fullscreen: false });
    first.window.bounds = bounds;
    first.window.emit('move');
    await first.close();

    const { invoke, seen, page } = await launchStandIn();
    expect(seen.windowOptions).toMatchObject(bounds);
    expect(seen.windowOptions).not.toHaveProperty('fullscreen');
    await page.getByRole('button', { name: 'Quit' }).hover();
    for (let effectsVolume = 0; effectsVolume < 7; effectsVolume++)
      void invoke(OWN_PAGE, 'saveSettings', { ...DEFAULT_SETTINGS, effectsVolume });
    await page.keyboard.press('Enter');
    await expect.poll(() => seen.hasQuit, SLOWLY).toBe(true);
    expect(await stored()).toMatchObject({ effectsVolume: 6, display: TELEVISION.id, bounds });
  });

  test('after a crash, logs it, reloads and offers the last save, but gives up on the fourth', async () => {
    await openVault().store('slot-2', fixture('campaign.v1.save').text);
    const { window, page, seen } = await launchStandIn();
    const crash = () => window.webContents.emit('render-process-gone', {}, { reason: 'oom', exitCode: 9 });
    await click(page, 'Exile', 'Slot 2', 'Continue');
    await expect.poll(() => seen.blockers, SLOWLY).toBe(1);
    crash();
    await click(page, 'Go on');
    await page.waitForFunction(() => document.body.dataset.screen === 'playing');
    expect(await page.evaluate(() => globalThis.window.farfall.summary()?.tick)).toBeGreaterThanOrEqual(120);
    expect(readFileSync(join(userData, 'logs/farfall.log'), 'utf8')).toContain('The page has gone: oom');
    window.webContents.reload = vi.fn();
    for (let again = 0; again < 3; again++) crash();
    expect(window.webContents.reload).toHaveBeenCalledTimes(2);
    expect(seen.errorBoxes).toEqual(['Farfall keeps crashing']);
  });

  test('offers the backup of a damaged save, exports it, imports it, and opens the folder', async () => {
    const { text } = fixture('campaign.v1.save');
    await openVault().store('slot-1', text);
    writeFileSync(join(userData, 'saves/slot-1.000002.save'), text.slice(0, 500));
    const { page, seen } = await launchStandIn();
    await click(page, 'Options', 'Saves', 'Export');
    expect(await page.getByRole('alert').textContent()).toMatch(/damaged.*backup/);
    await click(page, 'Slot 1');
    await page.getByText('Exported to').waitFor();
    expect(readdirSync(join(userData, 'Farfall'))).toEqual([expect.stringMatching(/^slot-1 .*\.farfall$/)]);
    await click(page, 'Back', 'Import', 'slot-1 ', 'Slot 3');
    await page.getByText('Imported').waitFor();
    expect((await openVault().open('slot-3')).text).toBe(text);
    await click(page, 'Back', 'Open the folder');
    await expect.poll(() => seen.opened).toEqual([join(userData, 'saves')]);
  });

  test('says so when a save cannot be written, and play goes on', async () => {
    writeFileSync(join(userData, 'saves'), 'a file where the folder should be');
    const { page } = await launchStandIn();
    for (const name of ['Expedition', 'New planet']) await page.getByRole('button', { name }).click();
    // The settings cannot be written either, and say so first.
    await page.getByText(/^(Settings not stored|Not saved)/).waitFor();
    await page.evaluate(() => window.farfall.skip(3600));
    await expect
      .poll(() => page.getByRole('alert').textContent(), SLOWLY)
      .toMatch(/^Not saved: the folder cannot be used/);
    expect(await screenOf(page)).toBe('playing');
  });

  test('keeps the display awake during play only', async () => {
    const { seen, page } = await launchStandIn('--target=shooter');
    await expect.poll(() => seen.blockers, SLOWLY).toBe(1);
    await page.keyboard.press('Escape');
    await expect.poll(() => seen.blockers, SLOWLY).toBe(0);
  });
});

test('on the stand-in, a dropped level is read from its folder and reloads, and closing keeps its replay', async () => {
  const desktop = await launchStandIn();
  const game = driver(desktop.page);
  const place = async () => (await desktop.page.evaluate(() => window.farfall.summary()))?.place;
  const pathOnDisk = join(userData, 'mine.yaml');
  writeFileSync(pathOnDisk, 'stage: 1\nname: First\ntimeline: []');
  await game.drop(
    { name: 'notes.txt', text: 'Not a level' },
    { name: 'mine.yaml', text: 'stage: 1', pathOnDisk },
  );
  await expect.poll(place, SLOWLY).toBe('First');
  writeFileSync(pathOnDisk, 'stage: 1\nname: Second draft\ntimeline: []');
  await expect.poll(place, SLOWLY).toBe('Second draft');
  await game.ready();
  await game.frames(300);
  await desktop.close();
  expect(readdirSync(join(userData, 'replays'))).toEqual([expect.stringMatching(/^\d{4}-.*\.replay$/)]);
});
