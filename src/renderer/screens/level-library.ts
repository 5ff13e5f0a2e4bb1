/** Lists and validates the files in the player's levels folder. */
import { FileError } from '../../game/files/problems.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { checkFile, type CheckResult } from '../../game/runner/open.ts';
import type { Launch, LevelList, Watch } from '../../shared/launch.ts';
import type { Notices } from '../profile/notices.ts';
import type { Platform } from '../platform/platform.ts';

/** The verdict on a valid file, the error message for an invalid one, or null if unchecked. */
export type Finding = CheckResult | string | null;

const SECONDS_BETWEEN_LISTINGS = 2;
/** In characters. Checking a longer file would stall the menu, so it is checked only when played. */
const MAX_CHECKED_LENGTH = 100_000;

function findingOn({ target, error }: Launch, content: ContentReader): Finding {
  if (target === null || typeof target === 'string') return error ?? null;
  if (target.text.length > MAX_CHECKED_LENGTH) return null;
  try {
    return checkFile(target, content);
  } catch (mistake) {
    if (mistake instanceof FileError) return mistake.message;
    throw mistake;
  }
}

export class LevelLibrary {
  list: LevelList | null = null;
  private readonly checked = new Map<string, { readonly finding: Finding; readonly watch?: Watch }>();
  private waiting: string[] = [];
  private secondsToListing = 0;
  private isBusy = false;

  constructor(
    private readonly platform: Pick<Platform, 'listLevels' | 'openLevel' | 'rereadLevel'>,
    private readonly notices: Pick<Notices, 'attempt'>,
    private readonly content: ContentReader,
  ) {}

  findingFor(name: string): Finding {
    return this.checked.get(name)?.finding ?? null;
  }

  /** Does at most one job: lists the folder or checks one file. Stops permanently after a job fails. */
  async advance(seconds: number): Promise<void> {
    if (this.isBusy) return;
    const name = this.waiting.shift();
    if (name === undefined && (this.secondsToListing -= seconds) > 0) return;
    this.isBusy = true;
    await this.notices.attempt('Levels cannot be listed', async () => {
      await (name === undefined ? this.relist() : this.check(name));
      this.isBusy = false;
    });
  }

  private async relist(): Promise<void> {
    this.list = await this.platform.listLevels();
    this.waiting = [...this.list.names];
    this.secondsToListing = SECONDS_BETWEEN_LISTINGS;
  }

  /** Rereads a file only if it has changed. */
  private async check(name: string): Promise<void> {
    const watch = this.checked.get(name)?.watch;
    const launch = await (watch ? this.platform.rereadLevel(watch) : this.platform.openLevel(name));
    if (launch) this.checked.set(name, { finding: findingOn(launch, this.content), watch: launch.watch });
  }
}
