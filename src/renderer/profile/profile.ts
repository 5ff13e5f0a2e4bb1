import type { Platform } from '../platform/platform.ts';
import { Notices } from './notices.ts';
import { Preferences } from './preferences.ts';
import { RecordBook } from './record-book.ts';
import { Replays } from './replays.ts';
import { Saves } from './saves.ts';

/** Everything that is stored for the player. */
export interface Profile {
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly saves: Saves;
  readonly book: RecordBook;
  readonly replays: Replays;
}

export async function loadProfile(platform: Platform): Promise<Profile> {
  const notices = new Notices();
  const saves = new Saves(platform, notices);
  const book = new RecordBook(platform, notices);
  const [preferences] = await Promise.all([
    Preferences.load(platform, notices),
    saves.refresh(),
    book.refresh(),
  ]);
  platform.onStoredElsewhere?.(
    () => void Promise.all([preferences.refresh(), saves.refresh(), book.refresh()]),
  );
  return { notices, preferences, saves, book, replays: new Replays(platform, notices) };
}
