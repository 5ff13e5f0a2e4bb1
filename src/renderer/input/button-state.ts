import type { Buttons } from './buttons.ts';

/** A stall must not store up a long burst of presses. */
const MOST_PENDING = 3;

/**
 * Buttons as each tick sees them. Every press shows for at least one tick, and so does the release between
 * two.
 */
export class ButtonState {
  private readonly down = new Set<string>();
  /** Down since before play began or resumed. They count again once they have been let go. */
  private readonly stale = new Set<string>();
  private readonly pending = new Map<string, number>();
  private active = new Set<string>();
  private before = new Set<string>();

  /** Returns whether the button was up before. */
  press(button: string): boolean {
    if (this.down.has(button)) return false;
    this.down.add(button);
    this.pending.set(button, Math.min(MOST_PENDING, (this.pending.get(button) ?? 0) + 1));
    return true;
  }

  release(button: string): void {
    this.down.delete(button);
    this.stale.delete(button);
  }

  releaseAll(): void {
    this.down.clear();
    this.ignoreHeld();
  }

  /** So that the press which closed a menu does not also fire. */
  ignoreHeld(): void {
    this.stale.clear();
    for (const button of this.down) this.stale.add(button);
    this.pending.clear();
    this.active.clear();
  }

  nextTick(): void {
    this.before = this.active;
    this.active = new Set(
      [...this.down].filter((button) => !this.stale.has(button) && !this.pending.has(button)),
    );
    for (const [button, presses] of this.pending) {
      if (this.before.has(button)) continue;
      this.active.add(button);
      if (presses > 1) this.pending.set(button, presses - 1);
      else this.pending.delete(button);
    }
  }

  isHeld(buttons: Buttons): boolean {
    return buttons.some((button) => this.active.has(button));
  }

  isPressed(buttons: Buttons): boolean {
    return buttons.some((button) => this.active.has(button) && !this.before.has(button));
  }

  /** Right now, whatever the ticks have seen. */
  isDown(buttons: Buttons): boolean {
    return buttons.some((button) => this.down.has(button));
  }
}
