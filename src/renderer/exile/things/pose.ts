/** How the explorer holds themself, worked out from what the body is doing. Angles are radians. */
import { clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';

/** Per second: how quickly one pose gives way to the next. */
const EASING = 12;
/** Tiles/s. Any faster along a floor is flying. */
const FASTEST_WALK = 5;
/** Tiles/s at which the stride is at its longest, and at which a landing brings the deepest crouch. */
const FULL_PACE = 1.5;
const HARD_LANDING = 8;
const SWIMS_AT_WETNESS = 0.6;
const FLINCH_TICKS = 14;

/** At full thrust. Speed adds a little on top. */
const LEAN = { walking: 0.12, flying: 0.32, swimming: 0.9, perSpeed: 0.015, mostForSpeed: 0.2 };
/** `turn` is the walk cycle's angle for each tile covered. */
const WALK = { turn: 5, swing: 0.7, stance: 0.1 };
/** In flight the legs hang bent and apart, and trail with speed. */
const DANGLE = { hip: -0.15, hipApart: 0.28, knee: 0.65, kneeApart: 0.15, trail: 0.04 };
/** `rate` is in radians a second. */
const KICK = { inAir: { size: 0.07, rate: 3 }, inWater: { size: 0.45, rate: 7 } };
/** The jets always carry some of the weight, so even a level dash blows this much downwards. */
const JET_DROOP = 0.6;

/** A leg's angles. Positive swings the foot back. */
export interface Leg {
  readonly hip: number;
  readonly knee: number;
}

export function isWalking(player: Thing): boolean {
  return player.isGrounded && Math.abs(player.vx) < FASTEST_WALK;
}

export function isSwimming(player: Thing): boolean {
  return player.wetness > SWIMS_AT_WETNESS;
}

export class Pose {
  lean = 0;
  /** From 0 to 1: how deeply it is still crouched from landing. */
  crouch = 0;
  /** The jet's power, eased. */
  flame = 0;
  private standing = 1;
  private stride = 0;
  private fallSpeed = 0;

  constructor(private readonly world: ExileWorld) {}

  /** 1 for right, -1 for left. */
  get facing(): number {
    return this.world.explorer.aim.x < 0 ? -1 : 1;
  }

  /** From 1, just hit, to 0. */
  get flinch(): number {
    const { hurtAt, burning } = playerOf(this.world);
    return burning > 0 ? 0 : Math.max(0, 1 - (this.world.tick - hurtAt) / FLINCH_TICKS);
  }

  get jetAngle(): number {
    const { x, y } = this.world.explorer.thrust;
    return x === 0 && y === 0 ? QUARTER_TURN : Math.atan2(JET_DROOP * Math.abs(x) - y, -x);
  }

  advance(seconds: number): void {
    const player = playerOf(this.world);
    const { thrust } = this.world.explorer;
    const ease = (from: number, to: number): number => lerp(to, from, Math.exp(-EASING * seconds));
    const landing = player.isGrounded ? clamp(this.fallSpeed / HARD_LANDING, 0, 1) : 0;
    this.lean = ease(this.lean, wantedLean(player, thrust));
    this.standing = ease(this.standing, isWalking(player) ? 1 : 0);
    this.crouch = Math.max(ease(this.crouch, 0), landing);
    this.flame = ease(this.flame, Math.hypot(thrust.x, thrust.y));
    this.stride += player.vx * seconds * WALK.turn;
    this.fallSpeed = player.vy;
  }

  /** `side` is 1 for the far leg and -1 for the near one. */
  leg(side: number, time: number): Leg {
    const flying = this.danglingLeg(side, time);
    const walking = this.walkingLeg(side);
    return {
      hip: lerp(flying.hip, walking.hip, this.standing),
      knee: lerp(flying.knee, walking.knee, this.standing),
    };
  }

  private walkingLeg(side: number): Leg {
    const pace = Math.min(1, Math.abs(playerOf(this.world).vx) / FULL_PACE);
    const phase = this.stride * this.facing + side * QUARTER_TURN;
    // The knee bends only while the leg swings forward. A crouch folds it twice as far as the hip.
    return {
      hip: WALK.swing * pace * Math.sin(phase) + side * WALK.stance - this.crouch,
      knee: pace * Math.max(0, -Math.cos(phase)) + 2 * this.crouch,
    };
  }

  private danglingLeg(side: number, time: number): Leg {
    const player = playerOf(this.world);
    const { size, rate } = isSwimming(player) ? KICK.inWater : KICK.inAir;
    const kick = size * Math.sin(time * rate + side * QUARTER_TURN);
    const trail = player.vx * this.facing * DANGLE.trail;
    return {
      hip: DANGLE.hip + side * DANGLE.hipApart + trail + kick,
      knee: DANGLE.knee + side * DANGLE.kneeApart,
    };
  }
}

function wantedLean(player: Thing, thrust: Point): number {
  if (isWalking(player)) return thrust.x * LEAN.walking;
  const forSpeed = clamp(player.vx * LEAN.perSpeed, -LEAN.mostForSpeed, LEAN.mostForSpeed);
  return thrust.x * (isSwimming(player) ? LEAN.swimming : LEAN.flying) + forSpeed;
}
