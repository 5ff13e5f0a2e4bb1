/** Draws a boss, and the things of its arena. */
import { clamp, smoothstep } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { limbsOf } from '../../../game/exile/rules/bosses/limbs.ts';
import type { BossType } from '../../../game/exile/rules/kinds/bosses.ts';
import { KINDS } from '../../../game/exile/rules/kinds/kinds.ts';
import { isLoosened } from '../../../game/exile/rules/things/dripstones.ts';
import { CYAN, GOLD, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { drawFigure } from '../figures/figure.ts';
import { rotated } from '../figures/stance.ts';
import { TILE } from '../units.ts';
import { drawAttack } from './attacks.ts';
import { drawDaze } from './creatures.ts';
import { drawPiece, shifted, type Drawer } from './draw-context.ts';
import { drawLimb, isInFront } from './limbs.ts';

/** The fog is brightest behind a boss, in its own colour. Lengths are in tiles. */
const HALO: Record<BossType, number> = {
  queen: 0x78a830,
  eel: 0x30c0a0,
  wrecker: 0xff7028,
  proprietor: 0xff5a28,
};
const AURA = { radius: 15, core: 9, strength: 0.34, light: 8 };
/** In a blackout the fog is unlit, so the boss lights it. */
const GLARE = { range: 15, strength: 0.7, haze: 0.24 };
/** In pixels. */
const TREMBLE = { warning: 2, dying: 6 };
/** A stone that has come back grows for this many ticks. */
const GROWS_IN = 50;
/** For a stone that a quake brings down: in ticks, and in pixels within the roof. */
const SLIDES_OUT_IN = 24;
const ROOT_DEPTH = 14;

export function drawBoss(type: BossType): Drawer {
  return (ctx, thing, centre) => {
    const { world, layers, figures, animations, time } = ctx;
    const state = thing.boss?.state;
    const tremble = state === 'warning' || state === 'dying' ? TREMBLE[state] : 0;
    const at = shifted(centre, tremble * Math.sin(61 * time), tremble * Math.cos(47 * time));
    const limbs = limbsOf(world, thing).toReversed();
    layers.haze.glow(at.x, at.y, AURA.radius * TILE, HALO[type], AURA.strength * (1.7 - 1.3 * ctx.blackout));
    layers.haze.glow(
      at.x,
      at.y + thing.halfHeight * TILE,
      AURA.core * TILE,
      HALO[type],
      AURA.strength * (2 - 1.7 * ctx.blackout),
    );
    layers.light.glow(at.x, at.y, AURA.light * TILE, WHITE, 0.16);
    const darkness = clamp(2 * ctx.blackout - 1, 0, 1);
    layers.light.lamp(at, GLARE.range, HALO[type], GLARE.strength * darkness, GLARE);
    for (const limb of limbs) if (!isInFront(ctx, limb)) drawLimb(ctx, thing, limb);
    drawFigure(ctx, thing, figures[type], animations.of(thing), at);
    for (const limb of limbs) if (isInFront(ctx, limb)) drawLimb(ctx, thing, limb);
    if (state === 'stunned') drawDaze(ctx, shifted(at, 0, -(thing.halfHeight + 0.8) * TILE), 4);
    drawAttack(ctx, thing);
  };
}

export const drawDripstone: Drawer = (ctx, stone, at) => {
  const isShivering = isLoosened(stone) && stone.vy === 0;
  const isPlaced = ctx.world.content.things.has(stone.id);
  const grown = isPlaced && ctx.world.tick > stone.age ? Math.min(1, stone.age / GROWS_IN) : 1;
  // One that a quake shakes loose slides out of the roof, which is drawn over it.
  const sunk = isPlaced || !isShivering ? 0 : 1 - smoothstep(Math.min(1, stone.age / SLIDES_OUT_IN));
  const shiver = isShivering ? 3 * Math.sin(70 * ctx.time) : 0;
  const root = shifted(at, shiver, -(1 + 2 * sunk) * stone.halfHeight * TILE - (isPlaced ? 0 : ROOT_DEPTH));
  const width = isPlaced
    ? 1
    : (0.75 + 0.25 * randomAt(1, stone.serial, 0)) * (stone.serial % 2 === 0 ? 1 : -1);
  drawPiece(ctx, stone, 'cave-props/dripstone', { at: root, scale: { x: grown * width, y: grown } });
  ctx.layers.light.glow(at.x, at.y, 2.2 * TILE, GOLD, 0.8);
};

export const drawDynamo: Drawer = (ctx, dynamo, at) => {
  const { layers, time } = ctx;
  const arc = 0.6 + 0.4 * Math.sin(23 * time + dynamo.serial) * Math.sin(7 * time);
  drawPiece(ctx, dynamo, 'cave-bosses/proprietor-dynamo', { at });
  paint(layers.bloom.draw('effects/flash', at.x, at.y - 30, 5 * time, 0.5 * arc), CYAN, arc);
  layers.light.lamp(shifted(at, 0, -30), KINDS.dynamo.glow, CYAN, 1.2 * arc);
};

export const drawGirder: Drawer = (ctx, girder, at) => {
  const rotation = ctx.angleOf(girder);
  for (let piece = 0; piece < KINDS.girder.height; piece++) {
    const { x, y } = rotated({ x: 0, y: (piece + 0.5 - KINDS.girder.height / 2) * TILE }, rotation);
    drawPiece(ctx, girder, 'cave-bosses/proprietor-girder', { at: shifted(at, x, y), rotation });
  }
  ctx.layers.light.glow(at.x, at.y, 2.5 * TILE, WHITE, 0.5);
};
