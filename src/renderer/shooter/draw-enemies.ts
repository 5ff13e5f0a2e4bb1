import { clamp, distance, type Point } from '../../game/core/maths.ts';
import type { DeepReadonly } from '../../game/core/readonly.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import { kindOf, nearestShip, type Enemy } from '../../game/shooter/rules/world.ts';
import { GREEN, RED } from '../graphics/colours.ts';
import { blink } from '../graphics/accessibility.ts';
import { paint } from '../graphics/layer.ts';
import { drawCraft } from './craft.ts';
import { LARGE_ENEMY } from './reactions.ts';
import { edgeAlpha, type DrawContext } from './draw-context.ts';

const FLASH_TICKS = 4;
/** The spacing (px) and speed (px/s) of the chevrons that telegraph a charge. */
const CHEVRON_PITCH = 70;
const CHEVRON_SPEED = 260;
const PULL_RINGS = 5;

function drawChargePath(
  { layers, time, settings }: DrawContext,
  enemy: DeepReadonly<Enemy>,
  width: number,
): void {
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
    const angle = Math.atan2(ship.y - at.y, ship.x - at.x);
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

export function drawEnemy(ctx: DrawContext, enemy: DeepReadonly<Enemy>): void {
  const { world, art, layers, time, lag } = ctx;
  const kind = kindOf(world, enemy);
  const look = art.looks[kind.look];
  const at = { x: enemy.x - enemy.vx * lag, y: enemy.y - enemy.vy * lag };
  const bank = look.faces === 'down' ? clamp(enemy.vx / 320, -1, 1) : 0;
  const freshness = Math.max(0, 1 - (world.tick - enemy.hitAt) / FLASH_TICKS);
  const isGround = kind.body === 'ground';
  drawCraft(isGround ? { ...layers, hulls: layers.ground } : layers, look, {
    ...at,
    rotation: look.faces === 'heading' ? enemy.heading - QUARTER_TURN : -bank * 0.3,
    bank,
    side: enemy.hull === 0 ? 1 : enemy.side,
    height: isGround || enemy.hull !== 0 ? 0.2 : 1,
    time: time + enemy.id,
    aimAt: nearestShip(world, enemy),
    beam: world.beams.find(({ owner }) => owner === enemy.id)?.angle ?? null,
    thrust: 0.6 + Math.hypot(enemy.ownVx, enemy.ownVy) / 400,
    // A weaker hit flash for large enemies and parts, which would otherwise stay white under constant fire.
    flash: freshness * (kind.halfWidth > LARGE_ENEMY || enemy.hull !== 0 ? 0.25 : 0.9),
    alpha: edgeAlpha(enemy.x, kind.halfWidth),
  });
  if (enemy.warning > 0) drawChargePath(ctx, enemy, kind.halfWidth);
  if (enemy.pull > 0 && enemy.hasBeenSeen) drawPull(ctx, at);
}
