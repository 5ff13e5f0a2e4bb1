/** In seconds. Presses closer together than this belong to one burst. */
const BURST_GAP = 0.35;
/** Seconds after play stops, beyond which even a continuous burst counts as intentional. */
const LONGEST_GUARD = 2;

/** In seconds. Two presses of one button within this time are a double tap. */
const DOUBLE_TAP = 0.5;

/** Stops button mashing from play, or a double tap on the previous screen, from acting on a new screen. */
export class MashGuard {
  private secondsSincePress = Infinity;
  private secondsSincePlay = Infinity;
  private isFromPlay = false;
  private lastButton = '';

  advance(seconds: number): void {
    this.secondsSincePress += seconds;
    this.secondsSincePlay += seconds;
  }

  /** Call for every press. Returns whether to ignore it. */
  ignores(
    menu: { readonly interrupts?: boolean; readonly listens?: boolean } | null,
    button: string,
  ): boolean {
    const isDoubleTap = button === this.lastButton && this.secondsSincePress < DOUBLE_TAP;
    this.lastButton = button;
    const isSameBurst = this.secondsSincePress < BURST_GAP;
    this.secondsSincePress = 0;
    if (menu === null) this.secondsSincePlay = 0;
    this.isFromPlay = menu === null || (this.isFromPlay && isSameBurst);
    if (menu?.listens && isDoubleTap) return true;
    return menu?.interrupts === true && this.isFromPlay && this.secondsSincePlay < LONGEST_GUARD;
  }
}
