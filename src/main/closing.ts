import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { CLOSING } from '../shared/bridge.ts';
import type { SaveStore } from '../shared/save-store.ts';

/** A page or a disk that hangs must not keep the game from closing. */
const TIMEOUT_MS = 3000;

/**
 * Delays closing the window until the page has saved and the save store is flushed, and then quits. Returns the
 * function to call when the page reports that it is ready.
 */
export function saveBeforeClosing(window: BrowserWindow, saveStore: SaveStore): () => void {
  let stage: 'open' | 'saving' | 'saved' = 'open';
  let onPageReady = (): void => {};

  async function saveAndQuit(): Promise<void> {
    const pageReady = new Promise<void>((resolve) => (onPageReady = resolve));
    window.webContents.send(CLOSING);
    const flushed = pageReady.then(() => saveStore.flushed());
    await Promise.race([flushed, sleep(TIMEOUT_MS)]);
    stage = 'saved';
    app.quit();
  }

  const hold = (event: { preventDefault(): void }): void => {
    if (stage === 'saved') return;
    event.preventDefault();
    if (stage === 'saving') return;
    stage = 'saving';
    void saveAndQuit();
  };
  window.on('close', hold);
  // Windows shuts down without closing windows first.
  window.on('query-session-end', hold);
  return () => onPageReady();
}
