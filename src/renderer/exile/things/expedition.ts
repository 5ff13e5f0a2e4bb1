/** Draws an expedition's things: the core, racks, offers and omens. */
import { distance, type Point } from '../../../game/core/maths.ts';
import type { Reward } from '../../../game/exile/rules/content.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import { isWeapon } from '../../../game/exile/rules/weapons/ammo.ts';
import { explorersOf, specOf } from '../../../game/exile/rules/world.ts';
import { CYAN, GOLD, JADE, RED, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { KINDS } from '../../../game/exile/rules/kinds/kinds.ts';
import { drawMiniature } from '../figures/figure.ts';
import { AT_REST } from '../figures/stance.ts';
import { iconOf } from '../rewards.ts';
import { TILE } from '../units.ts';
import { shifted, type DrawContext, type Drawer } from './draw-context.ts';
import { drawBox } from './loose.ts';

/** In pixels, from the thing's centre: a rack's foot, and an offer's plinth. */
const RACK_FOOT = TILE;
const PLINTH = 1.5 * TILE;
/** In pixels, from a carrier's centre. */
const IN_ARMS = 0.6 * TILE;
/** In pixels: the width of an omen's creature, the radius of its ring, and the spacing of its prizes. */
const OMEN = { width: 56, radius: 0.95, spacing: 58 };

/** It beats, about once a second. Carried, it would be hidden inside the suit, and so is drawn in the arms. */
export const drawCore: Drawer = (ctx, core, place) => {
  const carrier = explorersOf(ctx.world).find(({ suit }) => suit.carrying === core.serial);
  const apart = carrier ? Math.max(0, IN_ARMS - TILE * distance(core, carrier)) : 0;
  const at = shifted(place, carrier && carrier.suit.aim.x < 0 ? -apart : apart, apart / 5);
  const beat = Math.max(0, Math.sin(ctx.time * 5.5)) * 0.3;
  drawBox(ctx, core, at);
  ctx.layers.bloom.glow(at.x, at.y, 44, JADE, 0.06 + beat / 3);
  ctx.layers.light.lamp(at, glowOf(ctx.world, core), JADE, 0.9 + beat, { haze: 0.2 });
};

function drawIcon({ layers }: DrawContext, reward: Reward, { x, y }: Point, scale: number, alpha = 1): void {
  const isGun = isWeapon(reward);
  paint(
    layers.marks.draw(iconOf(reward), x - (isGun ? 6 * scale : 0), y, 0, scale * (isGun ? 1.2 : 1)),
    WHITE,
    alpha,
  );
}

/** Its weapon is dim for an explorer who has one. */
export const drawRack: Drawer = (ctx, rack, at) => {
  const { world, explorer, layers } = ctx;
  const { gives } = specOf(world, rack, 'rack');
  const isOwned = explorer.suit.weapons.includes(gives);
  layers.fittings.draw('exile/rack', at.x, at.y + RACK_FOOT);
  drawIcon(ctx, gives, at, 1.3, isOwned ? 0.35 : 1);
  layers.light.glow(at.x, at.y, 130, isOwned ? WHITE : GOLD, isOwned ? 0.4 : 0.9);
};

export const drawOffer: Drawer = (ctx, offer, at) => {
  const { world, layers, time } = ctx;
  const place = shifted(at, 0, 3 * Math.sin(time * 2.2 + offer.serial));
  layers.fittings.draw('exile/plinth', at.x, at.y + PLINTH);
  layers.bloom.glow(place.x, place.y, 70, GOLD, 0.3);
  drawIcon(ctx, specOf(world, offer, 'offer').gives, place, 1.6);
  layers.light.lamp(place, 4, GOLD, 1.5, { haze: 0.2 });
};

/** The danger is ringed in red, and the prizes hang under it. All of it flickers, so that it is not taken for the real thing. */
export const drawOmen: Drawer = (ctx, omen, at) => {
  const { world, layers, figures, time } = ctx;
  const { danger, gives } = specOf(world, omen, 'omen');
  const alpha = 0.7 + 0.1 * Math.sin(time * 3 + omen.serial);
  const above = shifted(at, 0, -0.6 * TILE);
  if (danger) {
    const size = Math.min(1.8, OMEN.width / (TILE * Math.max(KINDS[danger].width, KINDS[danger].height)));
    paint(layers.bloom.draw('effects/ring', above.x, above.y, 0, OMEN.radius), RED, alpha);
    layers.bloom.glow(above.x, above.y, 80, RED, 0.25);
    drawMiniature(layers.marks, figures[danger], above, size, { ...AT_REST, clock: time }, alpha);
  }
  gives.forEach((reward, index) => {
    const place = shifted(at, (index - (gives.length - 1) / 2) * OMEN.spacing, 1.3 * TILE);
    layers.bloom.glow(place.x, place.y, 40, GOLD, 0.3);
    drawIcon(ctx, reward, place, 1.5, alpha + 0.15);
  });
  layers.light.lamp(at, 4, CYAN, 1);
};
