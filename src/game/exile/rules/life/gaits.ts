/** Creature locomotion. Gaits use forces, so wind, water and blasts affect creatures like any other body. */
import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Species } from '../kinds/species.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { massOf, type Being, type With } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import { speciesOf } from './creature.ts';

/** Per second: the gain on velocity error. */
const STEERING = 8;
/** Tiles/s: the take-off speeds of a small hop, and of a leap of about three tiles. */
const HOP = 3;
const LEAP = 8;
/** Tiles/s. A desired speed below this counts as standing still. */
const MIN_SPEED = 0.3;
const MOVING_FRICTION = 0.02;
/** The force with which a drifter rises: enough to lift a crate. */
const BUOYANCY = 520;
/** The fraction of its height that a swimmer keeps under water. */
const SUBMERGED = 0.9;
/** In tiles: the spacing of the rings in which rock is sought, and the depth at which a burrower travels. */
const RING = 0.45;
const BURROW_DEPTH = 1.6;
/** In tiles. A climber with a shorter grip hugs the rock, and any other stands this far off it. */
export const LONG_LEGS = 2;
/** Tiles/s: how hard each does so. */
const HUG = 1.2;
const STAND_OFF = 2.5;
/** A wild walker that is held up tries a scramble this often, in ticks, at this speed. */
const SCRAMBLE = { every: 120, speed: 4.8 };
const HOPS_OVER_EVERY = 20;
const COMPASS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map(({ x, y }) => ({ x: x / magnitude(x, y), y: y / magnitude(x, y) }));

/** `wanted` is the desired velocity. */
type Move = (world: ExileWorld, self: Being, species: Species, wanted: Point) => void;

export function thrust(self: With<'body'>, agility: number, wanted: Point): void {
  const x = (wanted.x - self.vx) * STEERING;
  const y = (wanted.y - self.vy) * STEERING;
  const fraction = agility / Math.max(agility, magnitude(x, y));
  self.body.ax = x * fraction;
  self.body.ay = y * fraction;
}

function stride(self: With<'body'>, grip: number, wanted: Point): void {
  if (Math.abs(wanted.x) < MIN_SPEED) return;
  self.body.friction = MOVING_FRICTION;
  self.body.ax = clamp((wanted.x - self.vx) * STEERING * 2, -grip, grip);
}

/** Whether there is rock within `reach`. If so, `towards` gets the sum of the directions in which it is nearest. */
export function findRock(terrain: Terrain, { x, y }: Point, reach: number, towards: Point): boolean {
  towards.x = towards.y = 0;
  let isFound = false;
  for (let rings = Math.floor(reach / RING) - 1; rings >= 0 && !isFound; rings--) {
    const radius = reach - rings * RING;
    for (const way of COMPASS) {
      if (!terrain.isRockAt(x + way.x * radius, y + way.y * radius)) continue;
      isFound = true;
      towards.x += way.x;
      towards.y += way.y;
    }
  }
  return isFound;
}

/** Whether it has anything to push off from. */
export function hasFooting({ content: { terrain }, scratch }: ExileWorld, self: Being): boolean {
  const { gait, grip } = speciesOf(self);
  if (gait === 'burrow') return terrain.isRockAt(self.x, self.y);
  if (gait === 'swim') return self.wetness >= SUBMERGED;
  return self.body.isGrounded || (gait === 'climb' && findRock(terrain, self, grip, scratch.vector));
}

/** A burrower is not solid, so the solver does not move it. Out of the rock it falls. */
export function tunnel(world: ExileWorld, self: Being): void {
  if (!hasFooting(world, self)) self.vy += world.content.gravity * TICK;
  else if (self.frozen > 0) self.vx = self.vy = 0;
  self.x += self.vx * TICK;
  self.y += self.vy * TICK;
}

export const GAITS: Record<Species['gait'], Move> = {
  rooted() {},
  // Off the ground it has less traction.
  walk(world, self, { agility }, wanted) {
    stride(self, self.body.isGrounded ? agility : agility / 3, wanted);
    const isHeldUp = self.creature.isWild && Math.abs(wanted.x) > 2 && Math.abs(self.vx) < MIN_SPEED;
    const isDue = (world.tick + self.serial) % SCRAMBLE.every === 0;
    if (isHeldUp && isDue && (self.body.isGrounded || self.wetness > 0)) self.vy = -SCRAMBLE.speed;
  },
  fly: (_world, self, { agility }, wanted) => thrust(self, agility, wanted),
  drift(_world, self) {
    self.body.ay = -BUOYANCY / massOf(self);
  },
  climb(world, self, { agility, grip }, wanted) {
    const { terrain } = world.content;
    const rock = world.scratch.vector;
    const canHold = findRock(terrain, self, grip, rock) || self.body.isGrounded;
    if (!canHold && self.wetness === 0) return;
    if (grip >= LONG_LEGS) findRock(terrain, self, LONG_LEGS, rock);
    const pull = (grip < LONG_LEGS ? HUG : -STAND_OFF) / Math.max(1, magnitude(rock.x, rock.y));
    wanted.x += rock.x * pull;
    wanted.y += rock.y * pull;
    thrust(self, agility, wanted);
  },
  burrow(world, self, { agility, speed }, wanted) {
    if (!hasFooting(world, self)) return;
    const { terrain } = world.content;
    if (!terrain.isRockAt(self.x + self.vx / 4, self.y - BURROW_DEPTH))
      wanted.y = Math.max(wanted.y, speed / 3);
    else if (!terrain.isRockAt(self.x, self.y - 1.5 * BURROW_DEPTH)) wanted.y = Math.max(wanted.y, 0);
    thrust(self, agility, wanted);
    self.vx += self.body.ax * TICK;
    self.vy += self.body.ay * TICK;
  },
  swim(_world, self, { agility }, wanted) {
    // A wild one that is stranded flops towards its home.
    if (self.wetness < SUBMERGED / 2 && self.creature.isWild && self.body.isGrounded) {
      self.vx = Math.sign(self.creature.home.x - self.x) * HOP;
      self.vy = -HOP;
    }
    if (self.wetness === 0) return;
    if (self.wetness < SUBMERGED) wanted.y = Math.max(wanted.y, 1);
    thrust(self, agility, wanted);
  },
  hop(world, self, species, wanted) {
    stride(self, self.body.isGrounded ? species.agility : (2 * species.agility) / 3, wanted);
    const { isWild } = self.creature;
    const isHurrying = magnitude(wanted.x, wanted.y) >= species.speed / 2;
    const canPushOff = self.body.isGrounded || (isWild && self.wetness > 0 && self.vy > -1);
    if (!canPushOff || !(isHurrying || (isWild && Math.abs(wanted.x) > MIN_SPEED))) return;
    const ahead = self.x + Math.sign(wanted.x) * (self.halfWidth + 0.5);
    // A wild one also jumps over whatever has brought it to a stop.
    const isStopped =
      isWild && Math.abs(self.vx) < MIN_SPEED && (world.tick + self.serial) % HOPS_OVER_EVERY === 0;
    const isBlocked = isStopped || world.content.terrain.isRockAt(ahead, self.y - 0.1);
    if (isBlocked || (isHurrying && wanted.y < -Math.abs(wanted.x)))
      self.vy = isHurrying ? -LEAP : -LEAP / 1.5;
    else if (isHurrying && self.body.isGrounded && (!isWild || Math.abs(self.vx) > 1)) self.vy = -HOP;
  },
};
