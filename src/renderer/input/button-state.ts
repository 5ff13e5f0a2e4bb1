import type { Buttons } from './buttons.ts';

/** Caps the presses buffered per button, so that a stall does not queue a long burst. */
const MAX_PENDING = 3;

/** Button state, buffered per tick. Every press lasts at least one tick, as does the release between presses. */
export class ButtonState {
  private readonly down = new Set<string>();
  /** Buttons held since before play began or resumed. They are ignored until released. */
  private readonly stale = new Set<string>();
  private readonly pending = new Map<string, number>();
  private active = new Set<string>();
  private before = new Set<string>();

  /** Returns whether the button was up before. */
  press(button: string): boolean {
    if (this.down.has(button)) return false;
    this.down.add(button);
    this.pending.set(button, Math.min(MAX_PENDING, (this.pending.get(button) ?? 0) + 1));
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

  /** Ignores held buttons until they are released, so that the press that closed a menu does not also fire. */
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

  /** The live state, not the per-tick buffered state. */
  isDown(buttons: Buttons): boolean {
    return buttons.some((button) => this.down.has(button));
  }
}
