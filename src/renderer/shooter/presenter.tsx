import { MOST_PLAYERS, NO_INPUT, type Input } from '../../game/core/input.ts';
import {
  ACTION,
  FLIGHT_ACTIONS,
  kindOf,
  stageOf,
  type ShooterWorld,
} from '../../game/shooter/rules/world.ts';
import type { Equipment, Presenter } from '../app/presenter.ts';
import { coarsely } from '../input/coarsely.ts';
import { Seat } from '../input/seat.ts';
import { scoreToBeat } from './goals.ts';
import { ShooterHud } from './hud.tsx';
import { ShooterView } from './shooter-view.ts';

export function presentShooter(equipment: Equipment, world: ShooterWorld): Presenter {
  const { seating, preferences, audio, book } = equipment;
  const view = new ShooterView(equipment, audio, world);
  const seats = Array.from(
    { length: MOST_PLAYERS },
    (_, player) => new Seat(seating, preferences, 'shooter', player),
  );

  function read(seat: Seat<'shooter'>): Input {
    seat.read();
    const move = seat.direction('move');
    const held = seat.bitsOf(FLIGHT_ACTIONS) | (preferences.settings.autoFire ? ACTION.fire : 0);
    return { ...NO_INPUT, moveX: coarsely(move.x), moveY: coarsely(move.y), held };
  }

  return {
    scene: view,
    isReady: () => view.isReady,
    readInputs: () => seats.slice(0, world.ships.length).map(read),
    get wantsRewind() {
      return seats.some((seat) => seat.isHeld('rewind'));
    },
    get isTouched() {
      return seats.some((seat) => seat.isBusy);
    },
    // Everything here moves in straight lines within a tick, so the view works back from velocities.
    beforeTick() {},
    takeEvents() {
      for (const event of world.events.splice(0)) view.react(event);
    },
    hud: () => (
      <ShooterHud world={world} popups={view.popups.shown} toBeat={scoreToBeat(world, book.records)} />
    ),
    music: () => {
      const tracks = world.enemies.map((enemy) => kindOf(world, enemy).music);
      return world.progress.clearedAt === null
        ? (tracks.find((track) => track !== null) ?? stageOf(world).music)
        : null;
    },
    toggleDebug() {},
  };
}
