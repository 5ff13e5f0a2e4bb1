import { FileError, fileError } from '../../../game/files/problems.ts';
import type { Source } from '../../../game/files/source.ts';
import { readReplayLabel, writeReplay, type ReplayLabel } from '../../../game/runner/replay/replay-file.ts';
import type { Run } from '../../../game/runner/run.ts';
import { replayName } from '../../../shared/replay-shelf.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Notices } from '../notices.ts';

/** A replay's label; or what is wrong with it; or, while it is being read, null. */
export type Listing = ReplayLabel | string | null;

/** The player's stored replays, as the menus see them. */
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

  /** Asking for one starts the reading of it. */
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

  /** Stores the run so far, under the name in its notes. A run that has none is given one. */
  async keep(run: Run): Promise<void> {
    const text = writeReplay(run);
    if (text === null) return;
    const name = (run.notes.replay ??= replayName(new Date()));
    this.listings.delete(name);
    await this.notices.attempt('Replay not stored', () => this.platform.storeReplay({ name, text }));
  }

  async remove(name: string): Promise<void> {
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
