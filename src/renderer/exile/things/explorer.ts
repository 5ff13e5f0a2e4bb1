/** Draws the explorer from parts, in a pose. Lengths are game pixels. */
import type { Sprite } from 'pixi.js';
import { clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { RESCUE_IMMUNITY } from '../../../game/exile/rules/things/damage.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { CYAN, FIRE, mix, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import type { Pose } from './pose.ts';
import { part, radiusOfGlow, type Sketch } from './sketch.ts';

/** Where each part's pivot is on the body, facing right. */
const WAIST: Point = { x: 0, y: 0 };
const PACK: Point = { x: -9, y: -2 };
const NOZZLE: Point = { x: -9, y: 7 };
const NECK: Point = { x: 0, y: -8 };
const SHOULDER: Point = { x: 0, y: -4 };
const HIP: Point = { x: 0, y: 6 };
const THIGH = 7.5;
const ARM = 11;
const CROUCH_DEPTH = 5;
/** The leg on the far side is in shadow. */
const FAR_SIDE = 0x9aa3bd;

/** Radians: how far a hit throws the torso back, and the head twice that. */
const FLINCH = 0.25;
/** The share of the aim's slope that the head follows. */
const HEAD_FOLLOWS = 0.35;
const RECOIL = { depth: 3.5, ticks: 9 };
/** A load is held no lower than this slope. */
const LOWEST_CARRY = 0.3;

/** The suit lights its surroundings, and further along the aim. A halo sets it off from what is behind. */
const LANTERN = { radius: 330, colour: 0xdfe8ff, strength: 0.62 };
const BEAM = { ahead: 150, radius: 220, colour: 0xfff2d8, strength: 0.3 };
/** In the dark, a suit without the lamp keeps only this share of that reach. */
const UNLIT = 0.55;
/** The lamp is worn on the helmet. `beam` is the scale of its cone. */
const LAMP = { at: { x: 2, y: -21 }, size: 0.4, beam: 2.3, colour: 0xfff0c8 };
const HALO = { radius: 52, colour: 0x9fd0ff, strength: 0.3 };
/** Shares of full thrust: the pilot flame in mid-air, and where the boost's hotter one takes over. */
const JET = { idle: 0.15, hot: 1.1, flickerRate: 53, light: 190, bloom: 26 };

function along(from: Point, angle: number, reach: number): Point {
  return { x: from.x + Math.cos(angle) * reach, y: from.y + Math.sin(angle) * reach };
}

function onBody(pose: Pose, at: Point, offset: Point): Point {
  const x = offset.x * pose.facing;
  const y = offset.y + pose.crouch * CROUCH_DEPTH;
  const cos = Math.cos(pose.lean);
  const sin = Math.sin(pose.lean);
  return { x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos };
}

export function nozzleOf(pose: Pose, at: Point): Point {
  return onBody(pose, at, NOZZLE);
}

function drawJet({ layers, time }: Sketch, pose: Pose, player: Thing, at: Point): void {
  const { x, y } = nozzleOf(pose, at);
  const power = player.isGrounded ? pose.flame : Math.max(JET.idle, pose.flame);
  const flicker = 0.8 + 0.14 * Math.sin(time * JET.flickerRate);
  const flame = layers.glow.draw(
    power > JET.hot ? 'effects/flame-hot' : 'effects/flame',
    x,
    y,
    pose.jetAngle,
  );
  flame.scale.set(power * flicker, 0.45 + 0.35 * Math.min(1, power));
  const colour = mix(CYAN, FIRE, clamp(power - JET.hot / 2, 0, 1));
  const core = along({ x, y }, pose.jetAngle, JET.bloom / 3);
  layers.light.glow(x, y, JET.light, colour, power * 0.7);
  layers.bloom.glow(core.x, core.y, JET.bloom, colour, power * 0.6);
}

function drawArm(sketch: Sketch, pose: Pose, player: Thing, shoulder: Point): void {
  const { aim, carrying, weapon, firedAt } = sketch.world.explorer;
  const angle = Math.atan2(carrying === 0 ? aim.y : Math.min(aim.y, LOWEST_CARRY), aim.x);
  const recoil = RECOIL.depth * Math.max(0, 1 - (sketch.world.tick - firedAt) / RECOIL.ticks);
  const upright = { x: 1, y: pose.facing };
  if (weapon !== null && carrying === 0) {
    part(sketch, player, `gun-${weapon}`, along(shoulder, angle, ARM - recoil), angle, upright);
  }
  part(sketch, player, 'explorer-arm', along(shoulder, angle, -recoil), angle, upright);
}

function drawLamp({ world, layers, darkness }: Sketch, pose: Pose, player: Thing, at: Point): void {
  const { aim } = world.explorer;
  const { x, y } = onBody(pose, at, LAMP.at);
  const angle = Math.atan2(aim.y, aim.x);
  const radius = radiusOfGlow(glowOf(world, player));
  layers.things.draw('cave-machines/find-lamp', x, y, angle, LAMP.size).scale.y *= pose.facing;
  const beam = layers.bloom.draw('cave-machines/lamp-beam', x, y, angle, LAMP.beam);
  paint(beam, LAMP.colour, lerp(0.1, 0.4, darkness));
  layers.light.glow(at.x, at.y, radius, LAMP.colour, darkness);
  layers.glow.glow(at.x, at.y, radius, LAMP.colour, 0.12 * darkness);
}

function drawLights({ world, layers, darkness }: Sketch, player: Thing, { x, y }: Point): void {
  const { aim, rescuedAt, suit } = world.explorer;
  const reach = suit.includes('lamp') ? 1 : lerp(1, UNLIT, darkness);
  const ahead = BEAM.ahead * reach;
  layers.light.glow(x, y, LANTERN.radius * reach, LANTERN.colour, LANTERN.strength);
  layers.light.glow(x + aim.x * ahead, y + aim.y * ahead, BEAM.radius * reach, BEAM.colour, BEAM.strength);
  layers.light.glow(x, y, HALO.radius, WHITE);
  if (player.health > 0) layers.glow.glow(x, y, HALO.radius, HALO.colour, HALO.strength);
  else layers.glow.glow(x, y, HALO.radius, RED);
  const shield = 1 - (world.tick - rescuedAt) / RESCUE_IMMUNITY;
  if (shield > 0) paint(layers.bloom.draw('effects/ring', x, y, 0, 0.5), VIOLET, shield);
}

export function drawExplorer(sketch: Sketch, pose: Pose, player: Thing, at: Point): void {
  const limb = (name: string, pivot: Point, turn: number): Sprite =>
    part(sketch, player, `explorer-${name}`, pivot, pose.lean + turn * pose.facing, { x: pose.facing, y: 1 });

  function drawLeg(side: number): void {
    const { hip, knee } = pose.leg(side, sketch.time);
    const pivot = onBody(pose, at, { x: HIP.x - side, y: HIP.y });
    const thigh = limb('thigh', pivot, hip);
    const shin = limb('shin', along(pivot, thigh.rotation + Math.PI / 2, THIGH), hip + knee);
    if (side > 0) thigh.tint = shin.tint = FAR_SIDE;
  }

  const nod = Math.asin(sketch.world.explorer.aim.y) * HEAD_FOLLOWS;
  drawJet(sketch, pose, player, at);
  limb('pack', onBody(pose, at, PACK), 0);
  drawLeg(1);
  drawLeg(-1);
  limb('torso', onBody(pose, at, WAIST), -pose.flinch * FLINCH);
  limb('head', onBody(pose, at, NECK), nod - 2 * pose.flinch * FLINCH);
  drawArm(sketch, pose, player, onBody(pose, at, SHOULDER));
  if (sketch.world.explorer.suit.includes('lamp')) drawLamp(sketch, pose, player, at);
  drawLights(sketch, player, at);
}
