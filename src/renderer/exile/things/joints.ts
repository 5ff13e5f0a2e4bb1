/** Draws ropes, chains, rods, springs, sliders and hinges. */
import { distance, lerp, type Point } from '../../../game/core/maths.ts';
import { CENTRES } from '../../../game/exile/rules/physics/anchor.ts';
import { endsOf, FORCE_PER_KG } from '../../../game/exile/rules/things/joints.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { mix, RED, WHITE } from '../../graphics/colours.ts';
import { rotated } from '../figures/stance.ts';
import { TILE, toPixels } from '../units.ts';
import { shifted, stateLamp, type DrawContext, type Drawer } from './draw-context.ts';
import type { Strand } from './ropes.ts';

/** The length of one repeat of a joint's sprite, in pixels. */
const STRIP = 12;
/** Drawn thick, since a puzzle may depend on noticing a rope. */
const CORD = { pitch: STRIP, thickness: 1.5 };
const SPRING_COILS = 7;
/** A hinge reddens from this fraction of its strength. */
const STRAINED_FROM = 0.6;

function tiePointsOf(ctx: DrawContext, thing: ReadonlyThing): Point[] | undefined {
  return endsOf(ctx.world, thing)?.map((end, index) => {
    const { x, y } = rotated(toPixels((thing.joint?.anchors ?? CENTRES)[index]), ctx.angleOf(end));
    return shifted(ctx.placeOf(end), x, y);
  });
}

function drawStrand({ layers }: DrawContext, rope: ReadonlyThing, { beads, link }: Strand): void {
  const count = Math.max(1, Math.round(link / STRIP));
  beads
    .slice(1)
    .forEach((bead, index) =>
      layers.fittings.strip(`exile/${rope.type}`, beads[index], bead, { ...CORD, count }),
    );
}

/** A chain has one link in the colour of the rockets that cut it. */
function drawHanging(ctx: DrawContext, thing: ReadonlyThing, ties: readonly Point[], length: number): void {
  const strand = ctx.ropes.shapeOf(thing, ties, Math.max(1, length), ctx.world.content.terrain, ctx.time);
  drawStrand(ctx, thing, strand);
  if (thing.type !== 'chain') return;
  const [{ x, y }, next] = strand.beads.slice(Math.floor(strand.beads.length / 2) - 1);
  ctx.layers.fittings.draw('cave-fittings/weak-link', next.x, next.y, Math.atan2(next.y - y, next.x - x));
}

export function drawStubs(ctx: DrawContext): void {
  for (const [rope, strand] of ctx.ropes.stubs(ctx.world, ctx.time)) {
    drawStrand(ctx, rope, strand);
    ctx.layers.fittings.draw('exile/rope-anchor', strand.beads[0].x, strand.beads[0].y);
  }
}

export const drawJoint: Drawer = (ctx, thing) => {
  const ties = tiePointsOf(ctx, thing);
  if (!ties || !thing.joint) return;
  const { fittings, light } = ctx.layers;
  const [from, to] = ties;
  if (thing.type === 'rope' || thing.type === 'chain')
    drawHanging(ctx, thing, ties, thing.joint.constraints[0].max * TILE);
  else
    fittings.strip(`exile/${thing.type}`, from, to, {
      ...CORD,
      count: thing.type === 'spring' ? SPRING_COILS : undefined,
    });
  for (const fraction of distance(from, to) > TILE ? [0.2, 0.5, 0.8] : [])
    light.glow(lerp(from.x, to.x, fraction), lerp(from.y, to.y, fraction), 90, WHITE, 0.5);
  if (thing.joint.from === 0) fittings.draw('exile/rope-anchor', from.x, from.y);
};

export const drawSlider: Drawer = ({ world, layers }, slider, at) => {
  const end = toPixels(specOf(world, slider, 'slider').to);
  layers.fittings.strip('exile/track', at, end, { pitch: STRIP, thickness: 1.7 });
  for (const { x, y } of [at, end]) layers.fittings.draw('exile/rope-anchor', x, y);
};

/** It is drawn over what it holds, and turns with that. */
export const drawHinge: Drawer = (ctx, hinge) => {
  const [ends, ties] = [endsOf(ctx.world, hinge), tiePointsOf(ctx, hinge)];
  if (!ends || !ties) return;
  const { strength, opens } = specOf(ctx.world, hinge, 'hinge');
  const strain = (hinge.joint?.hinge?.load ?? 0) / ((strength ?? Infinity) * FORCE_PER_KG);
  const [{ x, y }] = ties;
  const pin = ctx.layers.onRock.draw(
    'exile/hinge',
    x,
    y,
    ctx.angleOf(ends[1]),
    hinge.joint?.from === 0 ? 1 : 0.7,
  );
  pin.tint = mix(WHITE, RED, Math.min(1, Math.max(0, (strain - STRAINED_FROM) / (1 - STRAINED_FROM))));
  if (opens.length > 0) stateLamp(ctx, hinge, ties[0]);
};
