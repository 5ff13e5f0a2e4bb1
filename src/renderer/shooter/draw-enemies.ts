import { clamp, distance, type Point } from '../../game/core/maths.ts';
import { angleTo, QUARTER_TURN } from '../../game/core/trig.ts';
import {
  canBeCaught,
  growthOf,
  isStunned,
  isSubmerged,
} from '../../game/shooter/rules/enemies/enemy-state.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import { enemyBy, isBoss, kindOf, nearestShip, type ReadonlyEnemy } from '../../game/shooter/rules/world.ts';
import { CYAN, GREEN, mix, RED } from '../graphics/colours.ts';
import { blink } from '../graphics/accessibility.ts';
import { paint } from '../graphics/layer.ts';
import { drawCraft, placeOf, type Pose } from './craft.ts';
import type { Look } from './shooter-art.ts';
import { LARGE_ENEMY } from './reactions.ts';
import { edgeAlpha, type DrawContext } from './draw-context.ts';

const FLASH_TICKS = 4;
/** The spacing (px) and speed (px/s) of the chevrons that telegraph a charge. */
const CHEVRON_PITCH = 70;
const CHEVRON_SPEED = 260;
const PULL_RINGS = 5;
/** In pixels: how far a loose part shakes. */
const RATTLE = 2.5;
/** What a full dive does to a craft. */
const DEEP = { fade: 0.3, shrink: 0.32, tint: 0x5660c0 };
/** Each pair of slabs stands for so much plating, up to `most` pairs. The rest is in pixels. */
const SLAB = { plating: 36, most: 4, width: 40, standOff: 10 };

function drawChargePath({ layers, time, settings }: DrawContext, enemy: ReadonlyEnemy, width: number): void {
  const lane = layers.beams.draw('effects/beam-soft', enemy.x, enemy.y, enemy.heading);
  paint(lane, RED, 0.2 + 0.15 * blink(settings, time, 20)).scale.set(FIELD_HEIGHT / 10, width / 16);
  for (
    let along = (time * CHEVRON_SPEED) % CHEVRON_PITCH;
    along < 1.3 * FIELD_HEIGHT;
    along += CHEVRON_PITCH
  ) {
    const x = enemy.x + Math.cos(enemy.heading) * along;
    const y = enemy.y + Math.sin(enemy.heading) * along;
    paint(layers.beams.draw('exile/arrow', x, y, enemy.heading, 1.2), RED, 0.85 * edgeAlpha(x, 0));
  }
}

/** Draws a tractor beam, as rings that move from each ship to the enemy that pulls it. */
function drawPull({ world, layers, time }: DrawContext, at: Point): void {
  for (const ship of world.ships.filter(({ hull }) => hull > 0)) {
    const angle = angleTo(at, ship);
    for (let ring = 0; ring < PULL_RINGS; ring++) {
      const fraction = 1 - ((time * 0.5 + ring / PULL_RINGS) % 1);
      const along = fraction * distance(ship, at);
      const sprite = layers.exhausts.draw(
        'effects/ring',
        at.x + Math.cos(angle) * along,
        at.y + Math.sin(angle) * along,
        angle,
      );
      paint(sprite, GREEN, 0.5 * Math.sin(fraction * Math.PI)).scale.set(
        0.12 + 0.15 * fraction,
        0.4 + 0.7 * fraction,
      );
    }
  }
}

/** Slabs along its lower side, which fall away from the ends as the plating wears. */
function drawPlating({ world, layers }: DrawContext, enemy: ReadonlyEnemy, pose: Pose): void {
  const { halfWidth, halfHeight } = kindOf(world, enemy);
  const pitch = Math.min(0.75, (2 * SLAB.width) / (halfWidth + halfHeight + 2 * SLAB.standOff));
  const whole = Math.min(SLAB.most, enemy.plating / SLAB.plating);
  const count = 1 + 2 * Math.ceil(whole);
  for (let slab = 0; slab < count; slab++) {
    const angle = QUARTER_TURN + (slab - (count - 1) / 2) * pitch;
    const at = placeOf(pose, {
      x: Math.cos(angle) * (halfWidth + SLAB.standOff),
      y: Math.sin(angle) * (halfHeight + SLAB.standOff),
    });
    const isCracked = (slab === 0 || slab === count - 1) && whole % 1 > 0 && whole % 1 < 0.6;
    const rotation = pose.rotation + (angle - QUARTER_TURN) * pose.side;
    layers.hulls.draw(
      isCracked ? 'shooter/plate-cracked' : 'shooter/plate',
      at.x,
      at.y,
      rotation,
      pose.scale,
    ).alpha = pose.alpha;
  }
}

function rotationOf({ world, time }: DrawContext, enemy: ReadonlyEnemy, look: Look, bank: number): number {
  if (isStunned(world, enemy)) return 0.5 * Math.sin(time * 7 + enemy.id);
  if (look.hangs) return angleTo(look.hangs.to, enemy) - QUARTER_TURN;
  const hull = enemyBy(world, enemy.hull);
  const isOnTurningHull =
    hull && kindOf(world, hull).mounts[enemy.mount].behind === null && kindOf(world, hull).turns > 0;
  if (kindOf(world, enemy).turns > 0 || isOnTurningHull) return (hull ?? enemy).facing - QUARTER_TURN;
  return look.faces === 'heading' ? enemy.heading - QUARTER_TURN : -bank * 0.3;
}

function poseOf(ctx: DrawContext, enemy: ReadonlyEnemy): Pose {
  const { world, art, time, lag, air } = ctx;
  const kind = kindOf(world, enemy);
  const look = art.looks[kind.look];
  const isLoose = enemy.hull !== 0 && canBeCaught(world, enemy);
  const at = {
    x: enemy.x - enemy.vx * lag + (isLoose ? RATTLE * Math.sin(time * 45) : 0),
    y: enemy.y - enemy.vy * lag,
  };
  const bank = look.faces === 'down' ? clamp(enemy.vx / 320, -1, 1) : 0;
  const freshness = kind.isLow ? 0 : Math.max(0, 1 - (world.tick - enemy.hitAt) / FLASH_TICKS);
  const chief = enemyBy(world, enemy.hull) ?? enemy;
  const isDeck = kindOf(world, chief).body === 'deck';
  const isOnHull = enemy.hull !== 0 && !kind.isLow;
  return {
    ...at,
    rotation: rotationOf(ctx, enemy, look, bank),
    bank,
    side: enemy.hull === 0 ? 1 : enemy.side,
    height: kind.body === 'deck' || enemy.depth > 0 ? 0 : kind.body === 'ground' || isOnHull ? 0.2 : 1,
    time: time + enemy.id,
    aimAt: nearestShip(world, enemy),
    beam: world.beams.find(({ owner }) => owner === enemy.id)?.angle ?? null,
    thrust: isStunned(world, enemy) || enemy.depth > 0 ? 0 : 0.6 + Math.hypot(enemy.ownVx, enemy.ownVy) / 400,
    // A weaker hit flash for large enemies and parts, which would otherwise stay white under constant fire.
    flash: freshness * (kind.halfWidth > LARGE_ENEMY || enemy.hull !== 0 ? 0.25 : 0.9),
    // A boss carries on under the side panels.
    alpha: (isBoss(world, chief) ? 1 : edgeAlpha(enemy.x, kind.halfWidth)) * (1 - DEEP.fade * enemy.depth),
    // Parts would slide off a deck that shrank.
    scale: isDeck ? 1 : (1 - DEEP.shrink * enemy.depth) * growthOf(world, enemy),
    tint: mix(air.tintAt(at), DEEP.tint, enemy.depth),
  };
}

function drawLinks(ctx: DrawContext, enemy: ReadonlyEnemy, { link, hangs }: Look, pose: Pose): void {
  const { world, layers } = ctx;
  const hull = enemyBy(world, enemy.hull);
  if (hangs)
    layers.links.strip(hangs.sprite, placeOf(pose, hangs.from), hangs.to, {
      pitch: hangs.pitch,
      colour: pose.tint,
    });
  if (!link || !hull || enemy.depth > 0) return;
  const root = placeOf({ ...poseOf(ctx, hull), side: enemy.side }, link.from);
  layers.links.strip(link.sprite, root, pose, { pitch: link.pitch, colour: pose.tint });
}

function drawEnemy(ctx: DrawContext, enemy: ReadonlyEnemy): void {
  const { world, art, layers, time, settings } = ctx;
  const kind = kindOf(world, enemy);
  const look = art.looks[kind.look];
  const pose = poseOf(ctx, enemy);
  const isBelow = kind.body === 'ground' || kind.body === 'deck';
  const hulls =
    isSubmerged(enemy) || kind.body === 'deck' ? layers.deep : isBelow ? layers.ground : layers.hulls;
  drawLinks(ctx, enemy, look, pose);
  drawCraft({ ...layers, hulls }, look, pose);
  if (enemy.plating > 0) drawPlating({ ...ctx, layers: { ...layers, hulls } }, enemy, pose);
  if (isStunned(world, enemy))
    layers.flashes.glow(pose.x, pose.y, 2 * kind.halfWidth, CYAN, 0.4 + 0.4 * blink(settings, time, 30));
  if (enemy.warning > 0) drawChargePath(ctx, enemy, kind.halfWidth);
  if (enemy.pull > 0 && enemy.hasBeenSeen) drawPull(ctx, pose);
}

/** Higher is nearer the eye. A serpent is drawn from its tail, then what rides on it, and then its head. */
function layerOf({ world }: DrawContext, enemy: ReadonlyEnemy): number {
  const hull = enemyBy(world, enemy.hull);
  const behind = hull ? kindOf(world, hull).mounts[enemy.mount].behind : null;
  if (behind === null) return 0;
  return kindOf(world, enemy).isLow ? -behind : -1;
}

export function drawEnemies(ctx: DrawContext): void {
  const { enemies } = ctx.world;
  const hasSerpent = enemies.some(({ track }) => track.length > 0);
  for (const enemy of hasSerpent ? enemies.toSorted((a, b) => layerOf(ctx, a) - layerOf(ctx, b)) : enemies)
    drawEnemy(ctx, enemy);
}
