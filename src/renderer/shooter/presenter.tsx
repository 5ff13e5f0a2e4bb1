import { NO_INPUT, quantise } from '../../game/core/input.ts';
import { ACTIONS, isBoss, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import type { Equipment, Presenter } from '../app/presenter.ts';
import { heldActions } from '../input/actions.ts';
import { SHOOTER_BINDINGS } from '../input/bindings.ts';
import { ShooterHud } from './hud.tsx';
import { ShooterView } from './shooter-view.ts';

export function presentShooter(equipment: Equipment, world: ShooterWorld): Presenter {
  const { devices, audio } = equipment;
  const view = new ShooterView(equipment, audio, world);
  return {
    scene: view,
    readInput() {
      const move = devices.direction(SHOOTER_BINDINGS.move, devices.pad.leftStick);
      const held = heldActions(devices.buttons, ACTIONS, SHOOTER_BINDINGS);
      return { ...NO_INPUT, moveX: quantise(move.x), moveY: quantise(move.y), held };
    },
    // Everything here moves in straight lines within a tick, so the view works back from velocities.
    beforeTick() {},
    takeEvents() {
      for (const event of world.events.splice(0)) view.react(event);
    },
    hud: () => <ShooterHud world={world} device={devices.lastUsed} />,
    music: () => (world.enemies.some((enemy) => isBoss(world, enemy)) ? 'boss' : 'stage'),
    toggleDebug() {},
  };
}
