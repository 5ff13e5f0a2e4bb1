/** How creatures move. Each gait works by forces, so wind, water and blasts act on them as on anything. */
import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import { kindOf, type Thing } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import type { Gait, Species } from './species.ts';

/** Per second: how hard it corrects its speed. */
const STEERING = 8;
/** Tiles/s: a hop along the ground, and a leap of about three tiles. */
const HOP = 3;
const LEAP = 8;
/** Tiles/s. Slower than this, it is not trying to go anywhere. */
const RESTING = 0.3;
const GLIDE = 0.02;
/** The force with which a drifter rises: enough to lift a crate. */
const BUOYANCY = 520;
/** The share of its height that a swimmer keeps under water. */
const SUBMERGED = 0.9;

/** `wanted` is the velocity that it would like. */
type Move = (world: ExileWorld, self: Thing, species: Species, wanted: Point) => void;

export function thrust(self: Thing, agility: number, wanted: Point): void {
  const x = (wanted.x - self.vx) * STEERING;
  const y = (wanted.y - self.vy) * STEERING;
  const share = agility / Math.max(agility, magnitude(x, y));
  self.ax = x * share;
  self.ay = y * share;
}

function stride(self: Thing, grip: number, wanted: Point): void {
  if (Math.abs(wanted.x) < RESTING) return;
  self.friction = GLIDE;
  self.ax = clamp((wanted.x - self.vx) * STEERING * 2, -grip, grip);
}

export const GAITS: Record<Gait, Move> = {
  rooted() {},
  // In the air or the water it has little to push on.
  walk: (_world, self, { agility }, wanted) => stride(self, self.isGrounded ? agility : agility / 3, wanted),
  fly: (_world, self, { agility }, wanted) => thrust(self, agility, wanted),
  drift(_world, self) {
    self.ay = -BUOYANCY / kindOf(self).mass;
  },
  swim(_world, self, { agility }, wanted) {
    if (self.wetness === 0) return;
    if (self.wetness < SUBMERGED) wanted.y = Math.max(wanted.y, 1);
    thrust(self, agility, wanted);
  },
  hop(world, self, species, wanted) {
    stride(self, self.isGrounded ? species.agility : (2 * species.agility) / 3, wanted);
    if (!self.isGrounded || magnitude(wanted.x, wanted.y) < species.speed / 2) return;
    const ahead = self.x + Math.sign(wanted.x) * (self.halfWidth + 0.5);
    const isBlocked = world.content.terrain.isRockAt(ahead, self.y - 0.1);
    self.vy = isBlocked || wanted.y < -Math.abs(wanted.x) ? -LEAP : -HOP;
  },
};
