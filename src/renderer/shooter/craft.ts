/** Draws a ship or an enemy from its parts. */
import type { Sprite } from 'pixi.js';
import type { Point } from '../../game/core/maths.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { CYAN, ORANGE, WHITE } from '../graphics/colours.ts';
import { paint, type Layer } from '../graphics/layer.ts';
import type { Look, Part } from './shooter-art.ts';

export interface CraftLayers {
  readonly shadows: Layer;
  readonly exhausts: Layer;
  readonly hulls: Layer;
  readonly flashes: Layer;
}

export interface Pose extends Point {
  readonly rotation: number;
  /** -1 to 1. A bank is shown by foreshortening. */
  readonly bank: number;
  /** In seconds, for animated parts. */
  readonly time: number;
  /** -1 draws it mirrored. */
  readonly side: number;
  /** Scales the drop shadow's offset. 1 is for an airborne craft. */
  readonly height: number;
  readonly aimAt: Point;
  /** The angle of the craft's laser, while it has one. */
  readonly beam: number | null;
  /** The length of the engine flames, where 1 is cruising. */
  readonly thrust: number;
  readonly flash: number;
  readonly alpha: number;
  readonly scale: number;
  readonly tint: number;
}

export const STILL: Pose = {
  x: 0,
  y: 0,
  rotation: 0,
  bank: 0,
  time: 0,
  side: 1,
  height: 1,
  aimAt: { x: 0, y: 0 },
  beam: null,
  thrust: 0,
  flash: 0,
  alpha: 1,
  scale: 1,
  tint: WHITE,
};

/** The drop shadow's offset. The light is from the upper left. */
const SHADOW: Point = { x: 16, y: 26 };
const SHADOW_ALPHA = 0.3;
/** Black would look muddy on sunlit cloud. */
const SHADOW_COLOUR = 0x140a3c;
const FORESHORTENING = 0.24;
/** In radians per second. */
const SWAY_RATE = 4;
const FLICKER_RATE = 47;

export function placeOf(pose: Pose, offset: Point): Point {
  const x = offset.x * pose.scale * pose.side * (1 - FORESHORTENING * Math.abs(pose.bank));
  const y = offset.y * pose.scale;
  const cos = Math.cos(pose.rotation);
  const sin = Math.sin(pose.rotation);
  return { x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos };
}

function drawPart(layer: Layer, part: Part, pose: Pose, shift: Point = { x: 0, y: 0 }): Sprite {
  const { x, y } = placeOf(pose, part.at);
  const side = (part.flip ? -1 : 1) * pose.side;
  const swing = pose.side * part.spin * pose.time + side * part.sway * Math.sin(pose.time * SWAY_RATE);
  const aim = part.aims ? Math.atan2(pose.aimAt.y - y, pose.aimAt.x - x) : null;
  const direction = part.points ? pose.beam : aim;
  const rotation = direction === null ? pose.rotation + swing : direction - QUARTER_TURN;
  const sprite = layer.draw(part.sprite, x + shift.x, y + shift.y, rotation, pose.scale);
  sprite.scale.x *= side * (part.aims || part.spin !== 0 ? 1 : 1 - FORESHORTENING * Math.abs(pose.bank));
  return sprite;
}

export function drawCraft(layers: CraftLayers, look: Look, pose: Pose): void {
  const isPlayer = look.faces === 'up';
  look.engines.forEach((engine, index) => {
    if (pose.thrust === 0) return;
    const { x, y } = placeOf(pose, engine);
    const backwards = pose.rotation + (isPlayer ? QUARTER_TURN : -QUARTER_TURN);
    const flame = layers.exhausts.draw(isPlayer ? 'effects/flame' : 'effects/flame-hot', x, y, backwards);
    flame.alpha = pose.alpha;
    flame.scale.x = pose.thrust * (1 + 0.14 * Math.sin(pose.time * FLICKER_RATE + index * 2));
    layers.exhausts.glow(x, y, 30, isPlayer ? CYAN : ORANGE, 0.45 * pose.alpha);
  });
  const shadow = { x: SHADOW.x * pose.height, y: SHADOW.y * pose.height };
  for (const part of look.parts) {
    if (!part.aims && pose.height > 0)
      paint(drawPart(layers.shadows, part, pose, shadow), SHADOW_COLOUR, SHADOW_ALPHA * pose.alpha);
    paint(drawPart(layers.hulls, part, pose), pose.tint, pose.alpha);
    if (pose.flash > 0) paint(drawPart(layers.flashes, part, pose), WHITE, pose.flash);
  }
}
