import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { CLOSING } from '../shared/bridge.ts';
import type { Vault } from '../shared/vault.ts';

/** A page or a disk that hangs must not keep the game from closing. */
const LONGEST_WAIT_MS = 3000;

/**
 * Holds the window's close until the page has saved and the vault is flushed, and then quits.
 * Returns what to call when the page says that it is ready.
 */
export function saveBeforeClosing(window: BrowserWindow, vault: Vault): () => void {
  let stage: 'open' | 'saving' | 'saved' = 'open';
  let onPageReady = (): void => {};

  async function saveAndQuit(): Promise<void> {
    const pageReady = new Promise<void>((resolve) => (onPageReady = resolve));
    window.webContents.send(CLOSING);
    const flushed = pageReady.then(() => vault.flushed());
    await Promise.race([flushed, sleep(LONGEST_WAIT_MS)]);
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
