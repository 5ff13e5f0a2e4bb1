/** A browser's stored files, as a test sets them up and reads them back. */
import type { Page } from 'playwright-core';
import { unseal, type Format } from '../../src/game/files/envelope.ts';
import { loaded } from './page.ts';
import { released } from './released.ts';

const FULL_PROFILE = {
  'slot-1.000002.save': 'campaign-pockets.save',
  'slot-1.earlier-000002.save': 'campaign-landing.save',
  'slot-2.000001.save': 'campaign-finished.save',
  'slot-3.000001.save': 'campaign-hollows.save',
  'shooter.000001.save': 'shooter-two.save',
  'endless.000001.save': '../crosswind.v1.save',
  'daily.000001.save': '../crosswind.v1.save',
  'boss-rush.000001.save': '../crosswind.v1.save',
  'expedition.000001.save': 'expedition.save',
  'records.000001.save': 'records.save',
  'settings.000001.save': 'settings.save',
  '2026-11-20 19.30.00.000.replay': '../outer-picket.v1.replay',
};

/** By name. Any that are given are stored first. */
export function storedTexts(page: Page, files: Record<string, string> = {}) {
  return page.evaluate(async (added) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('farfall'));
    // The game's own writes hold this lock.
    return navigator.locks.request('farfall', async () => {
      const store = database.transaction('files', 'readwrite').objectStore('files');
      for (const [name, text] of Object.entries(added)) store.put(text, name);
      const [names, texts] = await Promise.all([done(store.getAllKeys()), done<string[]>(store.getAll())]);
      return Object.fromEntries(names.map((name, index) => [name as string, texts[index]]));
    });
  }, files);
}

/** Fills every slot, and changes every setting: the text is at 130%. */
export async function fillProfile(page: Page) {
  await storedTexts(
    page,
    Object.fromEntries(Object.entries(FULL_PROFILE).map(([name, file]) => [name, released(file).text])),
  );
  await page.reload();
  await loaded(page);
}

/** The body of the newest file of this name. Given its format, it is migrated. */
export function newestIn(texts: Record<string, string>, name: string, format?: Format<object>) {
  const file = Object.keys(texts)
    .filter((each) => new RegExp(`^${name}\\.\\d`).test(each))
    .toSorted()
    .at(-1);
  if (file === undefined) return null;
  return format ? unseal(format, { name, text: texts[file] }) : JSON.parse(texts[file]).body;
}
