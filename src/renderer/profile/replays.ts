import { FileError, fileError } from '../../game/files/problems.ts';
import type { Source } from '../../game/files/source.ts';
import { readReplayLabel, writeReplay, type ReplayLabel } from '../../game/runner/replay/replay-file.ts';
import type { Run } from '../../game/runner/run.ts';
import { replayName } from '../../shared/replay-store.ts';
import type { Platform } from '../platform/platform.ts';
import type { Notices } from './notices.ts';

/** A replay's label, an error message, or null while it is loading. */
export type Listing = ReplayLabel | string | null;

/** The player's stored replays, cached for the menus. */
export class Replays {
  /** Newest first, as of the latest `refresh`. */
  names: readonly string[] = [];
  private readonly listings = new Map<string, Listing>();

  constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
  ) {}

  async refresh(): Promise<void> {
    await this.notices.attempt('Replays cannot be listed', async () => {
      this.names = await this.platform.listReplays();
    });
  }

  /** Loads lazily: returns null until the label has been read. */
  listing(name: string): Listing {
    if (!this.listings.has(name)) {
      this.listings.set(name, null);
      void this.load(name)
        .then(readReplayLabel)
        .catch((error: unknown) => (error instanceof FileError ? error.message : 'It cannot be read.'))
        .then((listing) => this.listings.set(name, listing));
    }
    return this.listings.get(name) ?? null;
  }

  async load(name: string): Promise<Source> {
    const text = await this.platform.loadReplay(name);
    if (text === null) throw fileError(name, null, 'this replay has been deleted');
    return { name, text };
  }

  /** Stores the replay so far as `run.notes.replay`, generating that name if unset. Resolves to whether it worked. */
  async keep(run: Run): Promise<boolean> {
    const text = writeReplay(run);
    if (text === null) return false;
    const name = (run.notes.replay ??= replayName(new Date()));
    this.listings.delete(name);
    if (!this.names.includes(name)) this.names = [name, ...this.names];
    const storing = (): Promise<boolean> => this.platform.storeReplay({ name, text }).then(() => true);
    return (await this.notices.attempt('Replay not stored', storing)) === true;
  }

  async remove(name: string): Promise<void> {
    this.names = this.names.filter((other) => other !== name);
    await this.notices.attempt('Not deleted', () => this.platform.storeReplay({ name, text: null }));
    await this.refresh();
  }

  async export(name: string): Promise<void> {
    await this.notices.attempt('Not exported', async () => {
      const { text } = await this.load(name);
      this.notices.tell(`Exported to ${await this.platform.exportSave({ name: 'replay', text })}`);
    });
  }
}
