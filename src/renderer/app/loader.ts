import type { Session } from '../play/session.ts';

/** Opening a large level blocks the page, so it waits until a frame has shown that the game is loading. */
export class Loader {
  private job: { readonly open: () => Session | null; isShown: boolean } | null = null;
  private awaitingArt: Session | null = null;

  /** A clock that is stepped by a program shows no frames by itself, and so does not wait for one. */
  constructor(private readonly isRealTime: boolean) {}

  start(open: () => Session | null): void {
    this.job = { open, isShown: !this.isRealTime };
  }

  cancel(): void {
    this.job = this.awaitingArt = null;
  }

  advance(): void {
    const { job } = this;
    if (!job?.isShown) return;
    this.job = null;
    this.awaitingArt = job.open();
  }

  /** Call it once for each frame that is drawn. Returns whether the loading screen must cover it. */
  covers(): boolean {
    if (this.job) this.job.isShown = true;
    if (this.awaitingArt?.isReady()) this.awaitingArt = null;
    return this.job !== null || this.awaitingArt !== null;
  }
}
