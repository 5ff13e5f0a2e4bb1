import {
  NO_RECORDS,
  readRecords,
  withScore,
  writeRecords,
  type Records,
  type Score,
} from '../../../shared/records.ts';
import type { Platform } from '../../platform/platform.ts';
import { causeOf, type Notices } from '../notices.ts';
import { troubleOf } from './saves.ts';

/** The player's scores and unlocks, kept in step with the store. */
export class RecordBook {
  private constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
    public records: Records,
    /** What has happened to the stored records, in words for the player. */
    readonly trouble: string | null,
  ) {}

  static async load(platform: Platform, notices: Notices): Promise<RecordBook> {
    try {
      const stored = await platform.loadSave('records');
      const records = stored.text === null ? NO_RECORDS : readRecords({ name: 'records', text: stored.text });
      return new RecordBook(platform, notices, records, troubleOf(stored));
    } catch (error) {
      return new RecordBook(platform, notices, NO_RECORDS, `Scores cannot be read: ${causeOf(error)}.`);
    }
  }

  enter(score: Score): void {
    this.store(withScore(this.records, score));
  }

  unlock(reached: readonly string[]): void {
    const { unlocks } = this.records;
    const news = reached.filter((name) => !unlocks.includes(name));
    if (news.length > 0) this.store({ ...this.records, unlocks: [...unlocks, ...news] });
  }

  private store(records: Records): void {
    this.records = records;
    this.platform
      .storeSave({ name: 'records', text: writeRecords(records) })
      .catch((error: unknown) => this.notices.fail('Scores not stored', error, 'They hold until you quit.'));
  }
}
