/** The files in the player's levels folder, and what is wrong with each. */
import { FileError } from '../../game/files/problems.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { checkFile, type Verdict } from '../../game/runner/open.ts';
import type { Launch, LevelList, Watch } from '../../shared/launch.ts';
import type { Notices } from '../app/notices.ts';
import type { Platform } from '../platform/platform.ts';

/** A sound file's verdict; or its mistakes; or null, while that is not known. */
export type Finding = Verdict | string | null;

const SECONDS_BETWEEN_LISTINGS = 2;
/** In characters. Checking a longer file would hold the menu up, so it waits until it is played. */
const LONGEST_CHECKED = 100_000;

function findingOn({ target, error }: Launch, content: ContentReader): Finding {
  if (target === null || typeof target === 'string') return error ?? null;
  if (target.text.length > LONGEST_CHECKED) return null;
  try {
    return checkFile(target, content);
  } catch (mistake) {
    if (mistake instanceof FileError) return mistake.message;
    throw mistake;
  }
}

export class LevelShelf {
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

  /** Does at most one job: a listing, or the check of one file. A job that fails is the last. */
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

  /** A file is read again only if it has been saved since. */
  private async check(name: string): Promise<void> {
    const watch = this.checked.get(name)?.watch;
    const launch = await (watch ? this.platform.rereadLevel(watch) : this.platform.openLevel(name));
    if (launch) this.checked.set(name, { finding: findingOn(launch, this.content), watch: launch.watch });
  }
}
