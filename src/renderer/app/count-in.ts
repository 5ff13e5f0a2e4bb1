import type { AnyWorld } from '../../game/runner/run.ts';

const SECONDS = 1.5;

function isUnderFire(world: AnyWorld): boolean {
  return world.mode === 'shooter' && (world.enemyBullets.count > 0 || world.beams.length > 0);
}

/** Holds a fight still for a moment after a menu, for the player to find the ship among the shots. */
export class CountIn {
  private secondsLeft = 0;

  /** From 1, as it starts, to 0 when it is over. */
  get left(): number {
    return this.secondsLeft / SECONDS;
  }

  start(world: AnyWorld): void {
    this.secondsLeft = isUnderFire(world) ? SECONDS : 0;
  }

  /** A player who touches a control is ready. */
  advance(seconds: number, isTouched: boolean): void {
    this.secondsLeft = isTouched ? 0 : Math.max(0, this.secondsLeft - seconds);
  }
}
