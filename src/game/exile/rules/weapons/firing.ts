import { magnitude, type Point } from '../../../core/maths.ts';
import { cos, DEGREE, sin } from '../../../core/trig.ts';
import { announceBy } from '../events.ts';
import { ammoOf } from '../explorer/perks.ts';
import { passedBy } from '../explorer/teamwork.ts';
import type { Kind } from '../kinds/kind.ts';
import { kindOf } from '../kinds/kinds.ts';
import { makeNoise, NOISE } from '../life/noise.ts';
import { applyImpulse } from '../physics/body.ts';
import { spawn } from '../things/spawn.ts';
import type { Thing, With } from '../things/thing.ts';
import { specOf, type ExileWorld } from '../world.ts';
import { AMMO, type Ammo, type AmmoName } from './ammo.ts';

export interface Shot {
  readonly ammo: AmmoName;
  /** The serial of whoever fired it, or 0. */
  readonly owner: number;
  readonly side: Kind['side'];
  /** The perks that change it: see `Tuning`. */
  readonly rounds: number;
  /** It is one of a fan's outer shots, which throw no switch: that could undo what the aimed one did. */
  isStray: boolean;
  /** The serials of the things that it has already hit. */
  readonly struck: number[];
  /** Once it has stuck: the serial of its host, or 0 for rock, and its offset from the host. */
  stuck: (Point & { readonly host: number }) | null;
}

export type Projectile = With<'body' | 'shot'>;

const FAN_SPREAD = 7 * DEGREE;

export function ammoOfShot({ ammo, rounds }: Pick<Shot, 'ammo' | 'rounds'>): Ammo {
  return ammoOf(ammo, rounds);
}

/** Gives a thing of type `shot` its component, its size and its velocity. */
export function addShot(
  thing: Thing,
  ammo: AmmoName,
  owner: number,
  side: Kind['side'],
  velocity: Point,
  rounds = 0,
): Projectile {
  thing.halfWidth = thing.halfHeight = thing.halfDiagonal = AMMO[ammo].radius;
  thing.vx = velocity.x;
  thing.vy = velocity.y;
  thing.shot = { ammo, owner, side, rounds, isStray: false, struck: [], stuck: null };
  return thing as Projectile;
}

export function addPlacedShot(world: ExileWorld, thing: Thing): void {
  const { ammo, velocity } = specOf(world, thing, 'shot');
  addShot(thing, ammo, 0, null, velocity);
}

function launch(world: ExileWorld, shooter: Thing, ammo: AmmoName, velocity: Point, from: Point): Shot {
  const { serial, suit } = shooter;
  const thing = spawn(world, 'shot', from);
  const { shot } = addShot(thing, ammo, serial, kindOf(shooter).side, velocity, suit?.tuning.rounds);
  // An explorer who fires with full hands is riding, and the shot must miss the mount.
  if (suit?.carrying) shot.struck.push(suit.carrying);
  if (suit) shot.struck.push(...passedBy(world, shooter, ammo));
  return shot;
}

function turned({ x, y }: Point, angle: number): Point {
  return { x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle) };
}

/** Flame from the jets. It is no shot as far as noise and the counts go. */
export function exhale(world: ExileWorld, explorer: Thing, velocity: Point): void {
  launch(world, explorer, 'flame', velocity, explorer);
}

/** A shot starts at the shooter's centre and not at the muzzle, which could be poking through a door. */
export function fire(
  world: ExileWorld,
  shooter: With<'body'>,
  ammo: AmmoName,
  velocity: Point,
  from: Point = shooter,
): Shot {
  const shot = launch(world, shooter, ammo, velocity, from);
  const { fan, recoil: kick } = ammoOfShot(shot);
  for (let step = -fan; step <= fan; step++)
    if (step !== 0) launch(world, shooter, ammo, turned(velocity, step * FAN_SPREAD), from).isStray = true;
  makeNoise(world, shooter, shooter.suit ? NOISE.shot * shooter.suit.tuning.noise : NOISE.enemyShot);
  const recoil = kick / magnitude(velocity.x, velocity.y);
  applyImpulse(shooter, -velocity.x * recoil, -velocity.y * recoil);
  if (shooter.suit) world.counts.shotsFired++;
  else world.counts.enemyShotsFired++;
  announceBy(world, shooter, { type: 'shot', ammo }, from);
  return shot;
}
