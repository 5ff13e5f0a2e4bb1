/** Draws any figure, in a stance. Lengths are game pixels. */
import type { Point } from '../../../game/core/maths.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { BLACK, mix, RED, WHITE } from '../../graphics/colours.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import { castAtRock } from '../light/occluders.ts';
import { DEAD, drawPiece, type DrawContext } from '../things/draw-context.ts';
import { TILE, toPixels } from '../units.ts';
import type { Figure } from './figure-file.ts';
import { layOut, type Piece } from './layout.ts';
import { Rig } from './rig.ts';
import { AT_REST, frameOf, transformPoint, type Frame, type Stance } from './stance.ts';

/** The fraction of its light that a limb on the far side loses. */
const FAR_SIDE = 0.35;
/** Every figure is lit a little, this far beyond its body, so that it reads against any fog. */
const FILL = { beyond: 50, strength: 0.1 };
/** A figure's own light also shows as a spot, of this fraction of the radius. */
const SPOT = { fraction: 0.2, strength: 0.3 };
/** An outline is made of shifted copies. The sheen keeps an outlined figure visible with no light on it. */
const OUTLINE = [-0.9, 0.9].flatMap((x) => [-0.9, 0.9].map((y) => ({ x, y })));
const SHEEN = 0.16;

function drawCopy(
  layer: Layer,
  { sprite, at, rotation, scale }: Piece,
  shift: Point,
  colour: number,
  alpha: number,
): void {
  paint(layer.draw(sprite, at.x + shift.x, at.y + shift.y, rotation), colour, alpha).scale.set(
    scale.x,
    scale.y,
  );
}

function drawLight({ layers }: DrawContext, { light }: Figure, { mood }: Stance, frame: Frame): void {
  if (!light || mood === 'off') return;
  const { x, y } = transformPoint(frame, light.at);
  const colour = mood === 'angry' ? mix(light.colour, RED, 1 / 2) : light.colour;
  const strength = mood === 'asleep' ? 1 / 2 : 1;
  layers.light.glow(x, y, light.radius, colour, 0.4 * strength);
  layers.bloom.glow(x, y, light.radius * SPOT.fraction, colour, strength * SPOT.strength);
}

/** Returns its frame, for whatever else is attached to it. */
export function drawFigure(
  ctx: DrawContext,
  thing: ReadonlyThing,
  figure: Figure,
  stance: Stance,
  centre: Point,
): Frame {
  const { layers, world } = ctx;
  const half = toPixels({ x: thing.halfWidth, y: thing.halfHeight });
  function groundAt({ x, y }: Point, reach: number): number {
    const span = { enter: 0, exit: 0 };
    castAtRock(
      world.content.terrain,
      { x: x / TILE, y: (y - reach) / TILE },
      1e-6,
      1,
      (2 * reach) / TILE,
      span,
    );
    return span.enter > 0 && span.enter < (2 * reach) / TILE ? y - reach + span.enter * TILE : y;
  }
  const velocity = toPixels({ x: thing.vx, y: thing.vy });
  const pieces = layOut(figure, stance, {
    centre,
    half,
    velocity,
    rig: ctx.animations.rigOf(thing),
    groundAt,
  });
  const tint = stance.mood === 'off' ? DEAD : WHITE;
  for (const shift of figure.outline ? OUTLINE : []) {
    for (const piece of pieces) drawCopy(layers.things, piece, shift, BLACK, 1);
  }
  for (const piece of pieces) {
    const shaded = piece.isFar ? mix(tint, BLACK, FAR_SIDE) : tint;
    drawPiece(ctx, thing, piece.sprite, { ...piece, tint: shaded });
    if (figure.outline) drawCopy(layers.bloom, piece, { x: 0, y: 0 }, shaded, SHEEN);
  }
  const around = 2 * half.x + FILL.beyond;
  layers.light.glow(centre.x, centre.y, around, WHITE, FILL.strength * (1 - ctx.darkness / 2));
  const frame = frameOf(figure, stance, centre, half.y);
  drawLight(ctx, figure, stance, frame);
  return frame;
}

/** The pieces of a figure that stands for no thing, about the origin. */
export function stillPieces(figure: Figure, stance: Stance = AT_REST): Piece[] {
  const nowhere = { x: 0, y: 0 };
  return layOut(figure, stance, {
    centre: nowhere,
    half: { x: TILE / 4, y: 0 },
    velocity: nowhere,
    rig: new Rig(),
    groundAt: ({ y }) => y,
  });
}

export function drawMiniature(
  layer: Layer,
  figure: Figure,
  at: Point,
  size: number,
  stance = AT_REST,
  alpha = 1,
): void {
  for (const piece of stillPieces(figure, stance)) {
    const scaled = {
      ...piece,
      at: { x: piece.at.x * size, y: piece.at.y * size },
      scale: { x: piece.scale.x * size, y: piece.scale.y * size },
    };
    drawCopy(layer, scaled, at, WHITE, alpha);
  }
}
