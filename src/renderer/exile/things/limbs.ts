/** Draws a boss's limbs, and the arms and chains that join them to it. Lengths are game pixels. */
import { distance, lerp, type Point } from '../../../game/core/maths.ts';
import { angleTo, HALF_TURN } from '../../../game/core/trig.ts';
import { attackOf, bossSpecOf } from '../../../game/exile/rules/bosses/boss.ts';
import { leaderOf, placeOnBoss } from '../../../game/exile/rules/bosses/limbs.ts';
import type { LimbLook } from '../../../game/exile/rules/kinds/bosses.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { GOLD } from '../../graphics/colours.ts';
import type { Figure } from '../figures/figure-file.ts';
import { drawFigure } from '../figures/figure.ts';
import { kneeOf } from '../figures/rig.ts';
import { AT_REST, rotated, type Stance } from '../figures/stance.ts';
import { TILE } from '../units.ts';
import { drawPiece, shifted, type DrawContext, type Drawer } from './draw-context.ts';

type Link = NonNullable<Figure['link']>;

/** For each look: the diameter, in tiles, that its figure is drawn for; how far behind its centre it is joined; and whether it is in front of the body. */
const FITS: Record<LimbLook, { diameter: number; wrist: number; isInFront: boolean }> = {
  wing: { diameter: 2.2, wrist: 0, isInFront: false },
  scythe: { diameter: 1.4, wrist: 45, isInFront: true },
  sting: { diameter: 2.4, wrist: 90, isInFront: false },
  coil: { diameter: 1.9, wrist: 0, isInFront: false },
  fluke: { diameter: 1.9, wrist: 0, isInFront: false },
  lure: { diameter: 1.2, wrist: 26, isInFront: false },
  ball: { diameter: 1.8, wrist: 42, isInFront: true },
  mortar: { diameter: 1.6, wrist: 0, isInFront: true },
  plough: { diameter: 2, wrist: 28, isInFront: false },
  hand: { diameter: 1.8, wrist: 38, isInFront: true },
  chimney: { diameter: 1.4, wrist: 0, isInFront: false },
};
/** The length of its sprite, and the scale of its width. */
const ROD = { length: 48, thickness: 1.7 };
/** A chain sags by this fraction of its length, up to so many pixels. */
const SAG = { fraction: 0.12, most: 40 };
/** In tiles: the size at which a limb that has come off is drawn. */
const SCRAP_SIZE = 1.2;

function along(from: Point, angle: number, length: number): Point {
  return shifted(from, Math.cos(angle) * length, Math.sin(angle) * length);
}

/** It is mirrored when it points left, so that its top stays on top. */
function pointing(angle: number): Pick<Stance, 'facing' | 'lean'> {
  return Math.cos(angle) < 0 ? { facing: -1, lean: angle - HALF_TURN } : { facing: 1, lean: angle };
}

function drawChain(
  ctx: DrawContext,
  limb: ReadonlyThing,
  link: Link & { style: 'chain' },
  from: Point,
  to: Point,
): void {
  const length = distance(from, to);
  const count = Math.max(1, Math.ceil(length / link.length));
  const sag = Math.min(SAG.most, SAG.fraction * length) * (limb.y < from.y / TILE - 1 ? -1 : 1);
  const pointAt = (index: number): Point => ({
    x: lerp(from.x, to.x, index / count),
    y: lerp(from.y, to.y, index / count) + sag * Math.sin((HALF_TURN * index) / count),
  });
  for (let index = count - 1; index >= 0; index--) {
    const at = pointAt(index);
    drawPiece(ctx, limb, link.sprite, { at, rotation: angleTo(at, pointAt(index + 1)) });
  }
}

/** An arm that is too short for its reach slides out on rods. */
function drawArm(
  ctx: DrawContext,
  limb: ReadonlyThing,
  link: Link & { style: 'arm' },
  joints: readonly [Point, Point, Point],
): void {
  const [shoulder, elbow, wrist] = joints;
  const bones = [
    [link.upper, shoulder, elbow],
    [link.lower, elbow, wrist],
  ] as const;
  for (const [sprite, from, to] of bones) {
    const rotation = angleTo(from, to);
    const spare = distance(from, to) - link.length;
    if (spare > 1)
      drawPiece(ctx, limb, link.rod, {
        at: from,
        rotation,
        scale: { x: distance(from, to) / ROD.length, y: ROD.thickness },
      });
    const at = sprite === link.lower ? along(from, rotation, spare) : from;
    drawPiece(ctx, limb, sprite, { at, rotation, scale: { x: 1, y: Math.cos(rotation) < 0 ? -1 : 1 } });
  }
  drawPiece(ctx, limb, link.elbow, { at: elbow, rotation: 3 * angleTo(elbow, wrist) });
}

function elbowOf(shoulder: Point, hand: Point, { length }: Link, wrist: number, side: number): Point {
  const bone = Math.max(length, (distance(shoulder, hand) - wrist) * 0.51);
  return kneeOf(shoulder, hand, bone, bone + wrist, side);
}

export function isInFront({ world }: DrawContext, limb: ReadonlyThing): boolean {
  return FITS[specOf(world, limb, 'limb').look].isInFront;
}

export function drawLimb(ctx: DrawContext, owner: ReadonlyThing, limb: ReadonlyThing): void {
  const { world, figures, animations } = ctx;
  const spec = specOf(world, limb, 'limb');
  const { diameter, wrist } = FITS[spec.look];
  const figure = { ...figures[spec.look], scale: spec.diameter / diameter };
  const { link } = figure;
  const body = animations.of(owner);
  const centre = ctx.placeOf(owner);
  const onBody = (place: Point): Point => {
    const { x, y } = placeOnBoss(world, owner, place);
    const offset = rotated({ x: (x - owner.x) * TILE, y: (y - owner.y) * TILE }, body.lean);
    return shifted(centre, offset.x, offset.y);
  };
  const isTrailing = spec.trails !== null;
  const joint = isTrailing
    ? ctx.placeOf(leaderOf(world, owner, limb))
    : onBody(spec.joint ?? bossSpecOf(world, owner));
  // With nothing to join it by, it must not be seen to lag behind the body.
  const at = link || isTrailing ? ctx.placeOf(limb) : onBody(spec);
  const isBusy = owner.boss?.limb === limb.serial && attackOf(world, owner) !== undefined;
  let angle = isBusy && !link ? (owner.boss?.angle ?? 0) : angleTo(joint, at);
  if (link?.style === 'arm') {
    // Elbows bend downwards.
    const elbow = elbowOf(joint, at, link, wrist, placeOnBoss(world, owner, spec).x < owner.x ? -1 : 1);
    angle = angleTo(elbow, at);
    drawArm(ctx, limb, link, [joint, elbow, along(at, angle, -wrist)]);
  } else if (link) {
    if (spec.look === 'lure') angle = at.x < joint.x ? HALF_TURN : 0;
    drawChain(ctx, limb, link, joint, along(at, angle, -wrist * figure.scale));
  }
  const gape = isBusy ? body.gape : 0.25 + 0.2 * Math.sin(2 * body.clock + limb.serial);
  const stance = { ...AT_REST, ...pointing(angle), alertness: body.alertness, footing: 0, gape };
  drawFigure(ctx, limb, figure, { ...stance, clock: body.clock + limb.serial / 7 }, at);
}

export const drawScrap: Drawer = (ctx, scrap, at) => {
  const look = scrap.scrap?.look ?? 'plough';
  const figure = { ...ctx.figures[look], scale: Math.min(1, SCRAP_SIZE / FITS[look].diameter) };
  drawFigure(
    ctx,
    scrap,
    figure,
    { ...AT_REST, alertness: 'asleep', footing: 0, lean: ctx.angleOf(scrap) },
    at,
  );
  ctx.layers.light.glow(at.x, at.y, 2 * TILE, GOLD, 0.5);
};
