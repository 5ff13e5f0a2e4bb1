import { hash } from '../files/codec.ts';
import { sortedKeys } from '../core/lists.ts';
import { describeBody, stateOf, type Description, type Mode } from '../core/mode.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { createPilot } from './pilot/pilot.ts';
import { createWorld, restoreWorld } from './rules/create.ts';
import { createEnemy } from './rules/enemies/calls.ts';
import { multiplierOf } from './rules/score.ts';
import { step } from './rules/step.ts';
import { loadOf } from './rules/tow/loads.ts';
import { ACTIONS, isBoss, kindOf, stageOf, type ShooterWorld } from './rules/world.ts';

/** The highest slot that an input may name. */
const MAX_FITTINGS = 32;

function place(world: ShooterWorld): string {
  return stageOf(world).name;
}

function describe(world: ShooterWorld): Description {
  const [ship] = world.ships;
  const load = loadOf(world, 0);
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
      salvage: world.salvage,
      fittings: world.fitted.map((index) => world.content.fittings[index].name),
      load: load ? (load.was ?? 'slug') : null,
    },
    things: world.enemies.map((enemy) => ({
      id: `${enemy.kind}#${enemy.id}`,
      type: enemy.kind,
      ...describeBody(enemy, enemy.health / kindOf(world, enemy).health),
      ...(isBoss(world, enemy) && !kindOf(world, enemy).isMidboss && { boss: true }),
    })),
  };
}

function signature(world: ShooterWorld): string {
  const [kind] = Object.values(stageOf(world).enemies);
  const arrival = {
    kind: '',
    routine: '',
    x: 0,
    y: 0,
    side: 1,
    heading: 0,
    drop: null,
    isUnpaid: false,
    plating: 0,
  };
  const enemy = kind ? createEnemy(0, kind, arrival, null, -1) : {};
  const { progress, weather, ships, enemyBullets } = world;
  return hash(
    [stateOf(world), progress, progress.tally, weather, ships[0], enemy, enemyBullets].map(sortedKeys),
  );
}

export const SHOOTER: Mode<ShooterWorld> = {
  controls: { actions: ACTIONS, weapons: [], slots: MAX_FITTINGS },
  create: createWorld,
  restore: restoreWorld,
  signature,
  step,
  describe,
  place,
  pilot: createPilot,
};
