import type { ReadonlyWorld } from '../../game/shooter/rules/world.ts';

const SECONDS = 1.5;

/** A countdown that freezes a fight after a menu closes, so that the player can find the ship. */
export class CountIn {
  private secondsLeft = 0;

  /** The fraction remaining: 1 at the start, and 0 when it is over. */
  get left(): number {
    return this.secondsLeft / SECONDS;
  }

  start({ enemyBullets, beams }: ReadonlyWorld): void {
    this.secondsLeft = enemyBullets.count > 0 || beams.length > 0 ? SECONDS : 0;
  }

  /** Any input ends the countdown. */
  advance(seconds: number, isTouched: boolean): void {
    this.secondsLeft = isTouched ? 0 : Math.max(0, this.secondsLeft - seconds);
  }
}
