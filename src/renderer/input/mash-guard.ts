/** Presses this few seconds apart are one burst. */
const BURST_GAP = 0.35;
/** Seconds after play at which even an unbroken burst is taken as meant. */
const LONGEST_GUARD = 2;

/** Keeps a button that is still being tapped from play from dismissing the screen that ends it. */
export class MashGuard {
  private secondsSincePress = Infinity;
  private secondsSincePlay = Infinity;
  private isFromPlay = false;

  advance(seconds: number): void {
    this.secondsSincePress += seconds;
    this.secondsSincePlay += seconds;
  }

  /** Call it for every press. Returns whether this one should be ignored. */
  swallows(menu: { readonly interrupts?: boolean } | null): boolean {
    const isSameBurst = this.secondsSincePress < BURST_GAP;
    this.secondsSincePress = 0;
    if (menu === null) this.secondsSincePlay = 0;
    this.isFromPlay = menu === null || (this.isFromPlay && isSameBurst);
    return menu?.interrupts === true && this.isFromPlay && this.secondsSincePlay < LONGEST_GUARD;
  }
}
