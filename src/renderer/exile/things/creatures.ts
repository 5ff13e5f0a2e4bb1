/** Draws a creature: its figure, light, thought bubble and attack warnings. */
import { lerp, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { isCreatureType, kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import { speciesOf } from '../../../game/exile/rules/life/creature.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import {
  isCreature,
  type ReadonlyBeing,
  type ReadonlyThing,
} from '../../../game/exile/rules/things/thing.ts';
import { thingBy } from '../../../game/exile/rules/world.ts';
import { blink } from '../../graphics/accessibility.ts';
import { GOLD, RED, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import type { Figure } from '../figures/figure-file.ts';
import { drawFigure, drawMiniature } from '../figures/figure.ts';
import { windUpOf } from '../figures/intent.ts';
import { rotationOf, transformPoint, type Frame, type Stance } from '../figures/stance.ts';
import { TILE } from '../units.ts';
import { drawPiece, lamp, mountAngleOf, shifted, type DrawContext } from './draw-context.ts';
import { AMMO_LOOKS, hostileLookOf } from './shots.ts';
import { drawThought } from './thoughts.ts';
import { drawChargeLane, drawMuzzleWarning } from './warnings.ts';

/** In pixels. A bite moves the creature forward, and a shot's recoil moves it back. */
const LUNGE = { bite: 9, shot: -4, ticks: toTicks(0.25) };
const YOUNG = { size: 0.6, growsFor: toTicks(300) };
/** The stars that circle a dazed creature's head. */
const DAZE = { count: 3, radius: 15, flatness: 0.3, rate: 6 };
/** A barrel's approximate length, as a multiple of the creature's half-width. */
const BARREL = 0.95;
/** In tiles: the half-width of a machine that the plating's sprite fits. One over twice that is left bare. */
const PLATING_FITS = 0.35;
/** The blink rate of a creature that is about to explode, in radians per second. */
const ALARM_RATE = 16;
const BURROWER = { colour: 0xff8a48, alpha: 0.3 };

/** A rooted creature grows from whichever side has rock. */
function stanceOf(ctx: DrawContext, thing: ReadonlyThing, figure: Figure): Stance {
  const animation = ctx.animations.of(thing);
  if (speciesOf(thing).gait !== 'rooted' || !figure.turns) return animation;
  const lean = mountAngleOf(ctx, thing) ?? 0;
  const isHanging = Math.cos(lean) < -1 / 2;
  return { ...animation, lean, facing: isHanging ? -animation.facing : animation.facing };
}

function lungeOf({ world }: DrawContext, thing: ReadonlyBeing): number {
  const { ammo, gait } = speciesOf(thing);
  const left = Math.max(0, 1 - (world.tick - thing.mind.actedAt) / LUNGE.ticks);
  return gait === 'rooted' ? 0 : left * (ammo ? LUNGE.shot : LUNGE.bite);
}

function muzzleOf(thing: ReadonlyThing, figure: Figure, stance: Stance, frame: Frame): Point {
  const gun = figure.parts.find((part) => part.aims);
  if (!gun) return transformPoint(frame, figure.light?.at ?? { x: 0, y: 0 });
  const [turn, length] = [rotationOf(gun, stance, 1), BARREL * thing.halfWidth * TILE];
  return transformPoint(frame, shifted(gun.at, Math.cos(turn) * length, Math.sin(turn) * length));
}

export function drawDaze({ layers, time }: DrawContext, head: Point, size = 1): void {
  for (let star = 0; star < DAZE.count; star++) {
    const angle = time * DAZE.rate + (FULL_TURN * star) / DAZE.count;
    const { x, y } = shifted(
      head,
      Math.cos(angle) * DAZE.radius * size,
      Math.sin(angle) * DAZE.radius * DAZE.flatness * size,
    );
    paint(layers.marks.draw('effects/flash', x, y, angle, 0.2 * size), GOLD);
  }
}

/** The light that other creatures react to. A burning thing's light is drawn with its flames. */
function drawGlow({ world, layers }: DrawContext, thing: ReadonlyThing, figure: Figure, at: Point): void {
  if (thing.burning === 0) layers.light.lamp(at, glowOf(world, thing), figure.light?.colour ?? WHITE, 1.2);
}

/** Rock hides a burrower, so its warmth shows through. */
function drawBurrower(
  { world, layers, time }: DrawContext,
  thing: ReadonlyBeing,
  figure: Figure,
  stance: Stance,
  at: Point,
): void {
  if (speciesOf(thing).gait !== 'burrow' || !world.content.terrain.isRockAt(thing.x, thing.y)) return;
  const throb = 0.75 + 0.25 * Math.sin(5 * time + thing.serial);
  layers.glow.glow(at.x, at.y, 1.4 * TILE, BURROWER.colour, BURROWER.alpha * throb);
  drawMiniature(layers.glow, figure, at, 1, stance, BURROWER.alpha * throb);
}

function grown(figure: Figure, { creature, age }: ReadonlyBeing): Figure {
  if (!creature.isYoung) return figure;
  return { ...figure, scale: figure.scale * lerp(YOUNG.size, 1, Math.min(1, age / YOUNG.growsFor)) };
}

function drawBeing(ctx: DrawContext, thing: ReadonlyBeing, figure: Figure, middle: Point): void {
  const { world, time, settings } = ctx;
  const { ammo, wants } = speciesOf(thing);
  const stance = stanceOf(ctx, thing, figure);
  const way = Math.sign(stance.facing);
  const at = shifted(middle, way * lungeOf(ctx, thing), 0);
  const top = shifted(middle, 0, -thing.halfHeight * TILE);
  const frame = drawFigure(ctx, thing, figure, stance, at);
  const plating = thing.halfWidth / PLATING_FITS;
  // A machine that its level has armoured shows it.
  if (kindOf(thing).side === 'blockade' && thing.armour > kindOf(thing).armour && plating < 2)
    drawPiece(ctx, thing, 'cave-machines/plating', {
      at,
      rotation: frame.rotation,
      scale: { x: way * plating, y: plating },
    });
  drawGlow(ctx, thing, figure, at);
  drawBurrower(ctx, thing, figure, stance, at);
  drawChargeLane(ctx, thing, at, way, windUpOf(world, thing, 'charges'));
  if (ammo) {
    const readiness = windUpOf(world, thing, 'shoots');
    drawMuzzleWarning(
      ctx,
      muzzleOf(thing, figure, stance, frame),
      AMMO_LOOKS[hostileLookOf(ammo)].colour,
      readiness,
    );
  }
  if (windUpOf(world, thing, 'bursts') > 0) lamp(ctx, top, RED, blink(settings, time, ALARM_RATE));
  const isDazed = world.tick < thing.creature.busyUntil && wants.some(({ does }) => does === 'charges');
  if (isDazed) drawDaze(ctx, shifted(top, (way * thing.halfWidth * TILE) / 2, -DAZE.radius / 2));
  else drawThought(ctx, thing, middle);
}

/** In the rules a carried load is inside its carrier, and would hide it. It is drawn held out in front. */
export function heldPositionOf(ctx: DrawContext, thing: ReadonlyThing): Point {
  const at = ctx.placeOf(thing);
  const carrier = thingBy(ctx.world, thing.body?.ignores ?? 0);
  if (!carrier?.creature || !isCreatureType(carrier.type)) return at;
  const { facing, holdBlend } = ctx.animations.of(carrier);
  const { load } = ctx.figures[carrier.type];
  return shifted(at, load.x * facing * holdBlend, load.y * holdBlend);
}

export function drawCreature(ctx: DrawContext, thing: ReadonlyThing, figure: Figure, at: Point): void {
  if (isCreature(thing)) return drawBeing(ctx, thing, grown(figure, thing), at);
  drawFigure(ctx, thing, figure, ctx.animations.of(thing), at);
  drawGlow(ctx, thing, figure, at);
  drawThought(ctx, thing, at);
}
