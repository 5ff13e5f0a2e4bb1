import type { ContentReader } from '../../../game/files/source.ts';
import type { Platform } from '../../platform/platform.ts';
import { Notices } from '../notices.ts';
import { Preferences } from './preferences.ts';
import { RecordBook } from './record-book.ts';
import { Replays } from './replays.ts';
import { Saves } from './saves.ts';

/** All that is stored for the player. */
export interface Profile {
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly saves: Saves;
  readonly book: RecordBook;
  readonly replays: Replays;
}

export async function loadProfile(platform: Platform, content: ContentReader): Promise<Profile> {
  const notices = new Notices();
  const [preferences, saves, book] = await Promise.all([
    Preferences.load(platform, notices),
    Saves.load(platform, content, notices),
    RecordBook.load(platform, notices),
  ]);
  return { notices, preferences, saves, book, replays: new Replays(platform, notices) };
}
