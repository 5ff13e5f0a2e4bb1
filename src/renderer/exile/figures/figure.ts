/** Draws any figure, in a stance. Lengths are game pixels. */
import type { Point } from '../../../game/core/maths.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { BLACK, mix, RED, WHITE } from '../../graphics/colours.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import { castAtRock } from '../light/occluders.ts';
import { DEAD, drawPiece, type DrawContext } from '../things/draw-context.ts';
import { TILE, toPixels, toTiles } from '../units.ts';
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
const SHINE = 0.8;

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

function drawLight({ layers }: DrawContext, { light }: Figure, { alertness }: Stance, frame: Frame): void {
  if (!light || alertness === 'off') return;
  const { x, y } = transformPoint(frame, light.at);
  const colour = alertness === 'angry' ? mix(light.colour, RED, 1 / 2) : light.colour;
  const strength = alertness === 'asleep' ? 1 / 2 : 1;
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
  function rockAlong(from: Point, angle: number, reach: number): Point | null {
    const [dx, dy, span] = [Math.cos(angle) || 1e-6, Math.sin(angle) || 1e-6, { enter: 0, exit: 0 }];
    castAtRock(world.content.terrain, toTiles(from), dx, dy, reach / TILE, span);
    const along = span.enter * TILE;
    return along > 0 && span.enter < reach / TILE ? { x: from.x + dx * along, y: from.y + dy * along } : null;
  }
  function groundAt(place: Point, reach: number): number {
    return rockAlong({ x: place.x, y: place.y - reach }, QUARTER_TURN, 2 * reach)?.y ?? place.y;
  }
  const velocity = toPixels({ x: thing.vx, y: thing.vy });
  const pieces = layOut(figure, stance, {
    centre,
    half,
    velocity,
    rig: ctx.animations.rigOf(thing),
    groundAt,
    rockAlong,
  });
  const tint = stance.alertness === 'off' ? DEAD : WHITE;
  for (const shift of figure.outline ? OUTLINE : []) {
    for (const piece of pieces) drawCopy(layers.things, piece, shift, BLACK, 1);
  }
  for (const piece of pieces) {
    const shaded = piece.part.dim ? mix(tint, BLACK, FAR_SIDE) : tint;
    drawPiece(ctx, thing, piece.sprite, { ...piece, tint: shaded });
    if (piece.part.glows && !world.content.terrain.isRockAt(piece.at.x / TILE, piece.at.y / TILE))
      drawCopy(layers.bloom, piece, { x: 0, y: 0 }, tint, SHINE);
    if (figure.outline) drawCopy(layers.bloom, piece, { x: 0, y: 0 }, shaded, SHEEN);
  }
  const around = 2 * half.x + FILL.beyond;
  layers.light.glow(centre.x, centre.y, around, WHITE, FILL.strength * (1 - ctx.darkness / 2));
  const frame = frameOf(figure, stance, centre, half.y);
  drawLight(ctx, figure, stance, frame);
  return frame;
}

/** The pieces of a figure that stands for no thing, about the origin. */
function stillPieces(figure: Figure, stance: Stance = AT_REST): Piece[] {
  const nowhere = { x: 0, y: 0 };
  return layOut(figure, stance, {
    centre: nowhere,
    half: { x: TILE / 4, y: 0 },
    velocity: nowhere,
    rig: new Rig(),
    groundAt: ({ y }) => y,
    rockAlong: () => null,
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
