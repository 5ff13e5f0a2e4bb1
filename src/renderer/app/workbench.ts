import { DEFAULT_SETUP } from '../../game/core/mode.ts';
import { FileError } from '../../game/files/problems.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { openTarget, type Target } from '../../game/runner/open.ts';
import type { Launch } from '../../shared/launch.ts';
import type { Platform } from '../platform/platform.ts';

/** Resolves to the level if it has been saved since it was last given, and otherwise to null. */
export type Reread = () => Promise<Launch | null>;

const SECONDS_BETWEEN_LOOKS = 0.4;

export function rereadThrough(platform: Platform, { watch }: Launch): Reread | null {
  if (!watch) return null;
  let latest = watch;
  return async () => {
    const launch = await platform.rereadLevel(latest);
    latest = launch?.watch ?? latest;
    return launch;
  };
}

/** The author knows where the file is, and there is little room. */
export function withoutFolders(report: string): string {
  return report.replaceAll(/^(\w:)?[^:\n]*[\\/]/gm, '');
}

export function troubleWith(target: Target, content: ContentReader): FileError | null {
  try {
    openTarget(target, DEFAULT_SETUP, content);
    return null;
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/** Watches the file of the level being played, so that saving it shows at once. */
export class Workbench {
  /** What is wrong with the latest version, while the one before it runs on. */
  mistake: string | null = null;
  private reread: Reread | null = null;
  private secondsToNextLook = 0;

  constructor(private readonly onSaved: (launch: Launch) => void) {}

  /** Null stops the watching. */
  watch(reread: Reread | null): void {
    this.reread = reread;
    this.mistake = null;
    this.secondsToNextLook = SECONDS_BETWEEN_LOOKS;
  }

  advance(seconds: number): void {
    const { reread } = this;
    if (!reread || (this.secondsToNextLook -= seconds) > 0) return;
    this.secondsToNextLook = Infinity;
    void reread()
      // A server that has been stopped has nothing new to say.
      .catch(() => null)
      .then((launch) => {
        if (reread !== this.reread) return;
        this.secondsToNextLook = SECONDS_BETWEEN_LOOKS;
        if (launch) this.onSaved(launch);
      });
  }
}
