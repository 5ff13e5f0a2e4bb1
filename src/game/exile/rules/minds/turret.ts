import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { atan2, turnTowards, wrapAngle } from '../../../core/trig.ts';
import { heatOf, kindOf, type Mind, type Thing } from '../things/thing.ts';
import { AMMO, type WeaponName } from '../weapons/ammo.ts';
import { fire } from '../weapons/firing.ts';
import { specOf, thingBy, type ExileWorld } from '../world.ts';
import { bestSolution, solve } from './ballistics.ts';
import type { Hunter } from './mind.ts';
import { isRayClear } from './sight.ts';

/** Radians a second. */
const TURN_RATE = 5;
/** The barrel jumps the last of the way as it fires, since it tracks the usual arc and may fire another. */
const NEARLY_ON_TARGET = 1;

export const TURRET: Hunter = {
  notices: 1.5,
  reconsiders: Infinity,
  range: (world, self) => specOf(world, self, 'turret').range,

  appetite(world, self, thing) {
    const { side } = kindOf(thing);
    if (side === 'blockade') return 0;
    const seeksHeat = AMMO[specOf(world, self, 'turret').ammo].homing > 0;
    if (seeksHeat) return heatOf(thing);
    return side === 'crew' ? heatOf(thing) : 0;
  },

  isThreat: () => true,

  attack: (world, self, mind, target, isReady) =>
    isReady && shootAt(world, self, mind, specOf(world, self, 'turret').ammo, target),
};

/** Fires if the barrel is nearly there and the way is clear. Returns whether it did. */
export function shootAt(
  world: ExileWorld,
  self: Thing,
  mind: Mind,
  ammo: WeaponName,
  target: Thing,
): boolean {
  const isOnTarget = Math.abs(wrapAngle(mind.wantedAngle - mind.angle)) < NEARLY_ON_TARGET;
  // A door may have closed since the mind last looked.
  if (!isOnTarget || !isRayClear(world, self, target, mind.seen)) return false;
  const velocity = bestSolution(world, self, ammo, target, mind.seen);
  if (magnitude(velocity.x, velocity.y) === 0) return false;
  mind.angle = atan2(velocity.y, velocity.x);
  mind.actedAt = world.tick;
  fire(world, self, ammo, velocity);
  return true;
}

/** Turns the barrel a little: towards the target, or with none, to where it last wanted it. */
export function aimWeapon(
  world: ExileWorld,
  self: Thing,
  mind: Mind,
  ammo: WeaponName,
  target?: Thing,
): void {
  if (target) {
    const velocity = solve(world.scratch.vector, world, self, ammo, target, mind.seen);
    mind.wantedAngle = atan2(velocity.y, velocity.x);
  }
  mind.angle = turnTowards(mind.angle, mind.wantedAngle, TURN_RATE * TICK);
}

/** The barrel moves on every tick, however seldom the mind gets a turn. */
export function aimTurret(world: ExileWorld, turret: Thing): void {
  const { mind } = turret;
  if (!mind || turret.frozen > 0 || world.tick < mind.sleepsUntil) return;
  mind.readiness = mind.isReadying ? mind.readiness + 1 : 0;
  // While it is only trying a candidate, it has not seen it.
  const target = mind.sawAt >= mind.lockedAt ? thingBy(world, mind.target) : undefined;
  aimWeapon(world, turret, mind, specOf(world, turret, 'turret').ammo, target);
}
