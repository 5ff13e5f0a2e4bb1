import { magnitude } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { atan2, turnTowards, wrapAngle } from '../../../core/trig.ts';
import { kindOf } from '../kinds/kinds.ts';
import { heatOf, type Thing } from '../things/thing.ts';
import { AMMO, type WeaponName } from '../weapons/ammo.ts';
import { fire } from '../weapons/firing.ts';
import { specOf, thingBy, type ExileWorld } from '../world.ts';
import { bestLaunchVelocity, solve } from './ballistics.ts';
import { createMind, isAsleep, type Tactics, type Agent } from './mind.ts';
import { isRayClear, visiblePartOf } from './sight.ts';

/** Radians per second. */
const TURN_RATE = 5;
/** In radians. The barrel snaps the rest of the way on firing, as it tracks the default arc but may fire another. */
const NEARLY_ON_TARGET = 1;

export function addTurret(_world: ExileWorld, thing: Thing): void {
  thing.mind = createMind();
}

export const TURRET_TACTICS: Tactics = {
  awareness: 1.5,
  retargetsAfter: Infinity,
  range: (world, self) => specOf(world, self, 'turret').range,
  priority(world, self, thing) {
    const { side } = kindOf(thing);
    if (side === 'blockade') return 0;
    return side === 'crew' || AMMO[specOf(world, self, 'turret').ammo].homing > 0 ? heatOf(thing) : 0;
  },
  perceive: visiblePartOf,
  isThreat: () => true,
  attack: (world, self, target) => shootAt(world, self, specOf(world, self, 'turret').ammo, target),
};

/** Fires if the barrel is nearly on target and has line of sight. Returns whether it fired. */
export function shootAt(world: ExileWorld, self: Agent, ammo: WeaponName, target: Thing): boolean {
  const { mind } = self;
  const isOnTarget = Math.abs(wrapAngle(mind.wantedAngle - mind.angle)) < NEARLY_ON_TARGET;
  // A door may have closed since the mind last looked.
  if (!isOnTarget || !isRayClear(world, self, target, mind.seenPart)) return false;
  const velocity = bestLaunchVelocity(world, self, ammo, target, mind.seenPart);
  if (magnitude(velocity.x, velocity.y) === 0) return false;
  mind.angle = atan2(velocity.y, velocity.x);
  mind.actedAt = world.tick;
  fire(world, self, ammo, velocity);
  return true;
}

/** Turns the barrel for one tick: towards the target or, without one, towards the last desired angle. */
export function aimWeapon(world: ExileWorld, self: Agent, ammo: WeaponName, target?: Thing): void {
  const { mind } = self;
  if (target) {
    const velocity = solve(world.scratch.vector, world, self, ammo, target, mind.seenPart);
    mind.wantedAngle = atan2(velocity.y, velocity.x);
  }
  mind.angle = turnTowards(mind.angle, mind.wantedAngle, TURN_RATE * TICK);
}

/** The barrel turns every tick, even though the mind is time-sliced. */
export function aimTurret(world: ExileWorld, turret: Agent): void {
  const { mind } = turret;
  if (turret.frozen > 0 || isAsleep(world, turret)) return;
  mind.windUp = mind.isWindingUp ? mind.windUp + 1 : 0;
  // A candidate that it has locked on to, but not yet seen, is not tracked.
  const target = mind.sawAt >= mind.lockedAt ? thingBy(world, mind.target) : undefined;
  aimWeapon(world, turret, specOf(world, turret, 'turret').ammo, target);
}
