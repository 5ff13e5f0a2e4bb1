import type { Buttons } from './buttons.ts';
import type { Devices } from './devices.ts';

/** Seconds before a held button repeats, and between repeats. */
const REPEAT_DELAY = 0.42;
const REPEAT_EVERY = 0.12;

/** Key repeat: repeats an action while its button is held. */
export class Repeater {
  private held: { readonly buttons: Buttons; readonly act: () => void; repeatsIn: number } | null = null;

  start(buttons: Buttons, act: () => void): void {
    this.held = { buttons, act, repeatsIn: REPEAT_DELAY };
  }

  stop(): void {
    this.held = null;
  }

  advance(devices: Devices, seconds: number): void {
    if (this.held && !devices.isDown(this.held.buttons)) this.stop();
    if (!this.held || (this.held.repeatsIn -= seconds) > 0) return;
    this.held.repeatsIn = REPEAT_EVERY;
    this.held.act();
  }
}
