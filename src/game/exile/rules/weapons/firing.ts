import { magnitude, type Point } from '../../../core/maths.ts';
import { announceBy } from '../events.ts';
import type { Kind } from '../kinds/kind.ts';
import { kindOf } from '../kinds/kinds.ts';
import { makeNoise, NOISE } from '../life/noise.ts';
import { applyImpulse } from '../physics/body.ts';
import { spawn } from '../things/spawn.ts';
import type { Thing, With } from '../things/thing.ts';
import { specOf, type ExileWorld } from '../world.ts';
import { AMMO, type AmmoName } from './ammo.ts';

export interface Shot {
  readonly ammo: AmmoName;
  /** The serial of whoever fired it, or 0. */
  readonly owner: number;
  readonly side: Kind['side'];
  /** The serials of the things that it has already hit. */
  readonly struck: number[];
  /** Once it has stuck: the serial of its host, or 0 for rock, and its offset from the host. */
  stuck: (Point & { readonly host: number }) | null;
}

export type Projectile = With<'body' | 'shot'>;

/** Gives a thing of type `shot` its component, its size and its velocity. */
export function addShot(
  thing: Thing,
  ammo: AmmoName,
  owner: number,
  side: Kind['side'],
  velocity: Point,
): Projectile {
  thing.halfWidth = thing.halfHeight = thing.halfDiagonal = AMMO[ammo].radius;
  thing.vx = velocity.x;
  thing.vy = velocity.y;
  thing.shot = { ammo, owner, side, struck: [], stuck: null };
  return thing as Projectile;
}

export function addPlacedShot(world: ExileWorld, thing: Thing): void {
  const { ammo, velocity } = specOf(world, thing, 'shot');
  addShot(thing, ammo, 0, null, velocity);
}

/** A shot starts at the shooter's centre and not at the muzzle, which could be poking through a door. */
export function fire(world: ExileWorld, shooter: With<'body'>, ammo: AmmoName, velocity: Point): void {
  const { shot } = addShot(
    spawn(world, 'shot', shooter),
    ammo,
    shooter.serial,
    kindOf(shooter).side,
    velocity,
  );
  // An explorer who fires with full hands is riding, and the shot must miss the mount.
  if (shooter.suit?.carrying) shot.struck.push(shooter.suit.carrying);
  makeNoise(world, shooter, shooter.suit ? NOISE.shot : NOISE.enemyShot);
  const recoil = AMMO[ammo].recoil / magnitude(velocity.x, velocity.y);
  applyImpulse(shooter, -velocity.x * recoil, -velocity.y * recoil);
  if (shooter.suit) world.counts.shotsFired++;
  else world.counts.enemyShotsFired++;
  announceBy(world, shooter, { type: 'shot', ammo });
}
