import { magnitude, type Point } from '../../../core/maths.ts';
import { push } from '../physics/body.ts';
import { spawn } from '../things/spawn.ts';
import { kindOf, type Shot, type Thing } from '../things/thing.ts';
import { announce, type ExileWorld } from '../world.ts';
import { AMMO, type AmmoName } from './ammo.ts';

/** Makes a thing of type `shot` into a shot of this ammunition. */
export function load(
  thing: Thing,
  ammo: AmmoName,
  owner: number,
  side: Shot['side'],
  velocity: Point,
): Thing {
  thing.halfWidth = thing.halfHeight = thing.halfDiagonal = AMMO[ammo].radius;
  thing.vx = velocity.x;
  thing.vy = velocity.y;
  thing.shot = { ammo, owner, side, struck: [], stuck: null };
  return thing;
}

/** A shot starts at the shooter's centre, not the muzzle, which could be poking through a door. */
export function fire(world: ExileWorld, shooter: Thing, ammo: AmmoName, velocity: Point): void {
  load(spawn(world, 'shot', shooter), ammo, shooter.serial, kindOf(shooter).side, velocity);
  const kick = AMMO[ammo].recoil / magnitude(velocity.x, velocity.y);
  push(shooter, -velocity.x * kick, -velocity.y * kick);
  if (shooter.type === 'player') world.counts.shotsFired++;
  else world.counts.enemyShotsFired++;
  announce(world, 'shot', shooter, ammo);
}
