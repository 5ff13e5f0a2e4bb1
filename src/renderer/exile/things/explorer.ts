/** The explorer, posed afresh on each frame from what the body is doing. */
import { clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import { RESCUE_IMMUNITY } from '../../../game/exile/rules/things/damage.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import { CYAN, FIRE, mix, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { part, type Sketch } from './sketch.ts';

/** Where each part's pivot is on the body, in pixels, facing right. */
const PACK: Point = { x: -9, y: -2 };
const NOZZLE: Point = { x: -9, y: 7 };
const NECK: Point = { x: 0, y: -8 };
const SHOULDER: Point = { x: 0, y: -4 };
const HIP: Point = { x: 0, y: 6 };
const THIGH = 7.5;
const ARM = 11;
/** The limbs on the far side are in shadow. */
const FAR_SIDE = 0x9aa3bd;
/** Per second. */
const EASING = 12;

/** A leg's angles at the hip and at the knee. Positive swings the foot back. */
type Leg = readonly [number, number];

export class Figure {
  private lean = 0;
  private stride = 0;
  /** From 0 to 1: how much it stands on the ground, and how deeply it is still crouched from landing. */
  private standing = 1;
  private crouch = 0;
  private flame = 0;
  private fallSpeed = 0;

  advance(world: ExileWorld, seconds: number): void {
    const player = playerOf(world);
    const { thrust } = world.explorer;
    const ease = (from: number, to: number): number => lerp(to, from, Math.exp(-EASING * seconds));
    const isWalking = player.isGrounded && Math.abs(player.vx) < 5;
    const reach = player.wetness > 0.6 ? 0.9 : 0.32;
    this.lean = ease(
      this.lean,
      isWalking ? thrust.x * 0.12 : thrust.x * reach + clamp(player.vx * 0.015, -0.2, 0.2),
    );
    this.standing = ease(this.standing, isWalking ? 1 : 0);
    this.stride += player.vx * seconds * 5;
    this.crouch = Math.max(ease(this.crouch, 0), player.isGrounded ? clamp(this.fallSpeed / 8, 0, 1) : 0);
    this.fallSpeed = player.vy;
    this.flame = ease(this.flame, Math.hypot(thrust.x, thrust.y));
  }

  /** Where the jet leaves the pack, and which way it blows. */
  jet(world: ExileWorld, at: Point): Point & { angle: number } {
    const { thrust } = world.explorer;
    // The jets always carry some of the weight, so even a level dash blows partly downwards.
    const angle =
      thrust.x === 0 && thrust.y === 0
        ? QUARTER_TURN
        : Math.atan2(-thrust.y + 0.6 * Math.abs(thrust.x), -thrust.x);
    return { ...this.onBody(at, NOZZLE, facingOf(world)), angle };
  }

  private onBody(at: Point, offset: Point, facing: number): Point {
    const x = offset.x * facing;
    const y = offset.y + this.crouch * 5;
    return {
      x: at.x + x * Math.cos(this.lean) - y * Math.sin(this.lean),
      y: at.y + x * Math.sin(this.lean) + y * Math.cos(this.lean),
    };
  }

  private leg({ world, time }: Sketch, player: Thing, side: number): Leg {
    const pace = Math.min(1, Math.abs(player.vx) / 1.5);
    const phase = this.stride * facingOf(world) + (side * Math.PI) / 2;
    const walking: Leg = [
      0.7 * pace * Math.sin(phase) + side * 0.1 - this.crouch,
      pace * Math.max(0, -Math.cos(phase)) + 2 * this.crouch,
    ];
    const kick =
      player.wetness > 0.6 ? 0.45 * Math.sin(time * 7 + side * 1.5) : 0.07 * Math.sin(time * 3 + side);
    const flying: Leg = [player.vx * facingOf(world) * 0.04 - 0.15 + side * 0.28 + kick, 0.65 + side * 0.15];
    return [lerp(flying[0], walking[0], this.standing), lerp(flying[1], walking[1], this.standing)];
  }

  draw(sketch: Sketch, player: Thing, at: Point): void {
    const { world, layers, time } = sketch;
    const { explorer } = world;
    const facing = facingOf(world);
    const mirror = { x: facing, y: 1 };
    const flinch = Math.max(0, 1 - (world.tick - player.hurtAt) / 14) * (player.burning > 0 ? 0 : 1);
    const body = (name: string, offset: Point, turn = 0): void =>
      void part(sketch, player, name, this.onBody(at, offset, facing), this.lean + turn * facing, mirror);
    const drawLeg = (side: number): void => {
      const [hip, knee] = this.leg(sketch, player, side);
      const from = this.onBody(at, { x: HIP.x - side, y: HIP.y }, facing);
      const thigh = this.lean + hip * facing;
      const joint = { x: from.x - Math.sin(thigh) * THIGH, y: from.y + Math.cos(thigh) * THIGH };
      const limbs = [
        part(sketch, player, 'explorer-thigh', from, thigh, mirror),
        part(sketch, player, 'explorer-shin', joint, thigh + knee * facing, mirror),
      ];
      if (side > 0) for (const limb of limbs) limb.tint = FAR_SIDE;
    };

    this.drawJet(sketch, at);
    body('explorer-pack', PACK);
    drawLeg(1);
    drawLeg(-1);
    body('explorer-torso', { x: 0, y: 0.3 * Math.sin(time * 2) }, -flinch * 0.25);
    body('explorer-head', NECK, Math.asin(explorer.aim.y) * 0.35 - flinch * 0.5);
    this.drawArm(sketch, player, this.onBody(at, SHOULDER, facing));
    layers.light.glow(at.x, at.y, 330, 0xdfe8ff, 0.62);
    layers.light.glow(at.x, at.y, 70, WHITE);
    // A pale halo sets the suit off from whatever is behind it.
    layers.glow.glow(at.x, at.y, 52, player.health > 0 ? 0x9fd0ff : RED, player.health > 0 ? 0.3 : 0.9);
    layers.light.glow(at.x + explorer.aim.x * 150, at.y + explorer.aim.y * 150, 220, 0xfff2d8, 0.3);
    const shielded = 1 - (world.tick - explorer.rescuedAt) / RESCUE_IMMUNITY;
    if (shielded > 0) paint(layers.bloom.draw('effects/ring', at.x, at.y, 0, 0.5), VIOLET, shielded + 0.2);
  }

  private drawArm(sketch: Sketch, player: Thing, shoulder: Point): void {
    const { explorer, tick } = sketch.world;
    const isCarrying = explorer.carrying !== 0;
    const angle = Math.atan2(isCarrying ? Math.min(explorer.aim.y, 0.3) : explorer.aim.y, explorer.aim.x);
    const recoil = 3.5 * Math.max(0, 1 - (tick - explorer.firedAt) / 9);
    const along = (reach: number): Point => ({
      x: shoulder.x + Math.cos(angle) * reach,
      y: shoulder.y + Math.sin(angle) * reach,
    });
    const upright = { x: 1, y: facingOf(sketch.world) };
    if (explorer.weapon !== null && !isCarrying)
      part(sketch, player, `gun-${explorer.weapon}`, along(ARM - recoil), angle, upright);
    part(sketch, player, 'explorer-arm', along(-recoil), angle, upright);
  }

  private drawJet({ world, layers, time }: Sketch, at: Point): void {
    const { x, y, angle } = this.jet(world, at);
    const power = playerOf(world).isGrounded ? this.flame : Math.max(0.15, this.flame);
    const flame = layers.glow.draw(power > 1.1 ? 'effects/flame-hot' : 'effects/flame', x, y, angle);
    flame.scale.set(power * (0.8 + 0.14 * Math.sin(time * 53)), 0.45 + 0.35 * Math.min(1, power));
    const colour = mix(CYAN, FIRE, clamp(power - 0.6, 0, 1));
    layers.light.glow(x, y, 190, mix(colour, WHITE, 0.2), power * 0.7);
    layers.bloom.glow(x + Math.cos(angle) * 8, y + Math.sin(angle) * 8, 26, colour, power * 0.6);
  }
}

function facingOf(world: ExileWorld): number {
  return world.explorer.aim.x < 0 ? -1 : 1;
}
