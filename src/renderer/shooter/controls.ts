import { MAX_PLAYERS, NO_INPUT, type Input } from '../../game/core/input.ts';
import { ACTION } from '../../game/shooter/rules/world.ts';
import { quantiseStick } from '../input/stick-steps.ts';
import { Seat } from '../input/seat.ts';
import type { Needs } from '../play/services.ts';

const FLIGHT_ACTIONS = ['fire', 'focus', 'special', 'bomb', 'tow'] as const;

/** Turns device state into each ship's `Input`. */
export class ShooterControls {
  private readonly seats: Seat<'shooter'>[];

  constructor(private readonly deps: Needs<'seating' | 'preferences'>) {
    this.seats = Array.from(
      { length: MAX_PLAYERS },
      (_, player) => new Seat(deps.seating, deps.preferences, 'shooter', player),
    );
  }

  /** This and `isTouched` reflect the last `read`. */
  get wantsRewind(): boolean {
    return this.seats.some((seat) => seat.isHeld('rewind'));
  }

  get isTouched(): boolean {
    return this.seats.some((seat) => seat.isBusy);
  }

  read(players: number): Input[] {
    const autoFire = this.deps.preferences.settings.autoFire ? ACTION.fire : 0;
    return this.seats.slice(0, players).map((seat) => {
      seat.read();
      const { x, y } = seat.direction('move');
      return {
        ...NO_INPUT,
        moveX: quantiseStick(x),
        moveY: quantiseStick(y),
        held: FLIGHT_ACTIONS.reduce(
          (bits, action) => (seat.isHeld(action) ? bits | ACTION[action] : bits),
          autoFire,
        ),
      };
    });
  }
}
