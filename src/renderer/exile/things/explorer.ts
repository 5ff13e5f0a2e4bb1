/** Draws the explorer from parts, in a pose. Lengths are game pixels. */
import type { Sprite } from 'pixi.js';
import { clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { RESCUE_IMMUNITY } from '../../../game/exile/rules/things/damage.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { BLACK, CYAN, FIRE, mix, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import type { Pose } from './pose.ts';
import { drawPiece, radiusOfGlow, type Placing, type Sketch } from './sketch.ts';

/** It is drawn a little larger than its body, with its soles in the same place. */
const SIZE = 1.18;
const SOLES = 20.6;
/** A dark line round the whole figure, made of shifted copies of it, and a sheen that keeps the suit white. */
const CONTOUR: readonly Point[] = [
  { x: -0.8, y: -0.8 },
  { x: 0.8, y: -0.8 },
  { x: -0.8, y: 0.8 },
  { x: 0.8, y: 0.8 },
];
const SHEEN = 0.22;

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
const HALO = { radius: 70, colour: 0x9fd0ff, strength: 0.5 };
/** Shares of full thrust: the pilot flame in mid-air, and where the boost's hotter one takes over. */
const JET = { idle: 0.15, hot: 1.1, flickerRate: 53, light: 190, bloom: 26 };

interface Limb extends Required<Placing> {
  readonly name: string;
}

function along(from: Point, angle: number, reach: number): Point {
  return { x: from.x + Math.cos(angle) * reach * SIZE, y: from.y + Math.sin(angle) * reach * SIZE };
}

function onBody(pose: Pose, at: Point, offset: Point): Point {
  const x = offset.x * pose.facing * SIZE;
  const y = (offset.y + pose.crouch * CROUCH_DEPTH - SOLES) * SIZE + SOLES;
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

function armOf({ world }: Sketch, pose: Pose, shoulder: Point): Limb[] {
  const { aim, carrying, weapon, firedAt } = world.explorer;
  const rotation = Math.atan2(carrying === 0 ? aim.y : Math.min(aim.y, LOWEST_CARRY), aim.x);
  const recoil = RECOIL.depth * Math.max(0, 1 - (world.tick - firedAt) / RECOIL.ticks);
  const held = (name: string, reach: number): Limb => ({
    name: `exile/${name}`,
    at: along(shoulder, rotation, reach - recoil),
    rotation,
    scale: { x: SIZE, y: SIZE * pose.facing },
    tint: WHITE,
  });
  const gun = weapon !== null && carrying === 0 ? [held(`gun-${weapon}`, ARM)] : [];
  return [...gun, held('explorer-arm', 0)];
}

/** From the back. */
function limbsOf(sketch: Sketch, pose: Pose, at: Point): Limb[] {
  const limb = (name: string, pivot: Point, turn: number, tint = WHITE): Limb => ({
    name: `exile/explorer-${name}`,
    at: pivot,
    rotation: pose.lean + turn * pose.facing,
    scale: { x: SIZE * pose.facing, y: SIZE },
    tint,
  });

  function leg(side: number, tint: number): Limb[] {
    const { hip, knee } = pose.leg(side, sketch.time);
    const thigh = limb('thigh', onBody(pose, at, { x: HIP.x - side, y: HIP.y }), hip, tint);
    return [thigh, limb('shin', along(thigh.at, thigh.rotation + Math.PI / 2, THIGH), hip + knee, tint)];
  }

  const nod = Math.asin(sketch.world.explorer.aim.y) * HEAD_FOLLOWS;
  return [
    limb('pack', onBody(pose, at, PACK), 0),
    ...leg(1, FAR_SIDE),
    ...leg(-1, WHITE),
    limb('torso', onBody(pose, at, WAIST), -pose.flinch * FLINCH),
    limb('head', onBody(pose, at, NECK), nod - 2 * pose.flinch * FLINCH),
    ...armOf(sketch, pose, onBody(pose, at, SHOULDER)),
  ];
}

function drawCopy(layer: Layer, { name, at, rotation, scale }: Limb, shift: Point = { x: 0, y: 0 }): Sprite {
  const sprite = layer.draw(name, at.x + shift.x, at.y + shift.y, rotation);
  sprite.scale.set(scale.x, scale.y);
  return sprite;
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
  const { things, bloom } = sketch.layers;
  const limbs = limbsOf(sketch, pose, at);
  drawJet(sketch, pose, player, at);
  for (const shift of CONTOUR) {
    for (const limb of limbs) paint(drawCopy(things, limb, shift), BLACK);
  }
  for (const limb of limbs) {
    drawPiece(sketch, player, limb.name, limb);
    paint(drawCopy(bloom, limb), limb.tint, SHEEN);
  }
  if (sketch.world.explorer.suit.includes('lamp')) drawLamp(sketch, pose, player, at);
  drawLights(sketch, player, at);
}
