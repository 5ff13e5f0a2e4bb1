/** Creature locomotion. Gaits use forces, so wind, water and blasts affect creatures like any other body. */
import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import type { Species } from '../kinds/kind.ts';
import { massOf, type With } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';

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

/** `wanted` is the desired velocity. */
type Move = (world: ExileWorld, self: With<'body'>, species: Species, wanted: Point) => void;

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

export const GAITS: Record<Species['gait'], Move> = {
  rooted() {},
  // Off the ground it has less traction.
  walk: (_world, self, { agility }, wanted) =>
    stride(self, self.body.isGrounded ? agility : agility / 3, wanted),
  fly: (_world, self, { agility }, wanted) => thrust(self, agility, wanted),
  drift(_world, self) {
    self.body.ay = -BUOYANCY / massOf(self);
  },
  swim(_world, self, { agility }, wanted) {
    if (self.wetness === 0) return;
    if (self.wetness < SUBMERGED) wanted.y = Math.max(wanted.y, 1);
    thrust(self, agility, wanted);
  },
  hop(world, self, species, wanted) {
    stride(self, self.body.isGrounded ? species.agility : (2 * species.agility) / 3, wanted);
    if (!self.body.isGrounded || magnitude(wanted.x, wanted.y) < species.speed / 2) return;
    const ahead = self.x + Math.sign(wanted.x) * (self.halfWidth + 0.5);
    const isBlocked = world.content.terrain.isRockAt(ahead, self.y - 0.1);
    self.vy = isBlocked || wanted.y < -Math.abs(wanted.x) ? -LEAP : -HOP;
  },
};
