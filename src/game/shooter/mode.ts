import { describeBody, type Description, type Mode } from '../core/mode.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { createPilot } from './pilot/pilot.ts';
import { createWorld, restoreWorld } from './rules/create.ts';
import { multiplierOf } from './rules/score.ts';
import { step } from './rules/step.ts';
import { ACTIONS, kindOf, stageOf, type ShooterWorld } from './rules/world.ts';

function place(world: ShooterWorld): string {
  return stageOf(world).name;
}

function describe(world: ShooterWorld): Description {
  const [ship] = world.ships;
  const vx = (ship.x - ship.lastX) * TICKS_PER_SECOND;
  const vy = (ship.y - ship.lastY) * TICKS_PER_SECOND;
  return {
    place: place(world),
    score: world.score,
    player: {
      ...describeBody({ x: ship.x, y: ship.y, vx, vy }, ship.hull / world.content.ships[ship.kind].hull),
      power: ship.power + 1,
      ammo: ship.ammo,
      bombs: ship.bombs,
      ship: ship.kind,
      multiplier: multiplierOf(world),
    },
    things: world.enemies.map((enemy) => ({
      id: `${enemy.kind}#${enemy.id}`,
      type: enemy.kind,
      ...describeBody(enemy, enemy.health / kindOf(world, enemy).health),
    })),
  };
}

export const SHOOTER: Mode<ShooterWorld> = {
  controls: { actions: ACTIONS, weapons: [] },
  create: createWorld,
  restore: restoreWorld,
  step,
  describe,
  place,
  pilot: createPilot,
};
