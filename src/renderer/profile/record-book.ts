import {
  isDescent,
  NO_RECORDS,
  readRecords,
  withFlight,
  withName,
  withReach,
  withScore,
  writeRecords,
  type Flight,
  type Reach,
  type Records,
  type Score,
} from '../../shared/records.ts';
import type { Platform } from '../platform/platform.ts';
import { causeOf, type Notices } from './notices.ts';
import { troubleOf } from './saves.ts';

/** The player's scores and unlocks, kept in sync with storage. */
export class RecordBook {
  records: Records = NO_RECORDS;
  /** Any problem with the stored records, as a message for the player. */
  trouble: string | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
  ) {}

  async refresh(): Promise<void> {
    const before = this.records;
    try {
      const stored = await this.platform.loadSave('records');
      this.trouble = troubleOf(stored);
      if (stored.text !== null && this.records === before)
        this.records = readRecords({ name: 'records', text: stored.text });
    } catch (error) {
      this.trouble = `Scores cannot be read: ${causeOf(error)}.`;
    }
  }

  /** Adds a score under the last name used, until the player enters another. */
  enter(score: Omit<Score, 'name' | 'isNamed'>, reach: Reach): void {
    const { records } = this;
    const entered = withScore(records, { ...score, name: records.lastName, isNamed: false });
    this.store(isDescent(score.contest) ? withReach(entered, reach) : entered);
  }

  enterFlight(flight: Flight): void {
    this.store(withFlight(this.records, flight));
  }

  name({ replay }: Score, name: string): void {
    this.store(withName(this.records, replay, name));
  }

  unlock(reached: readonly string[]): void {
    const { unlocks } = this.records;
    const added = reached.filter((name) => !unlocks.includes(name));
    if (added.length > 0) this.store({ ...this.records, unlocks: [...unlocks, ...added] });
  }

  private store(records: Records): void {
    if (records === this.records) return;
    this.records = records;
    this.platform
      .storeSave({ name: 'records', text: writeRecords(records) })
      .catch((error: unknown) => this.notices.fail('Scores not stored', error, 'They hold until you quit.'));
  }
}
