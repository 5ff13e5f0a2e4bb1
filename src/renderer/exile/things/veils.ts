/** A veil hides a nook under the colour of the rock's heart, until the explorer goes in. */
import { isInside, type Area } from '../../../game/core/area.ts';
import { approach, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Cave, SpecOf } from '../../../game/exile/rules/content.ts';
import { areaOfVeil } from '../../../game/exile/rules/journal.ts';
import { mix, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import type { DrawContext } from './draw-context.ts';

const FADE_SECONDS = 0.5;
/** In tiles. Its edge is blurred by layers that each reach a little further. */
const BLUR = { layers: 8, width: 0.9 };
/** The size of effects/line, in pixels. */
const LINE = { length: 8, thickness: 1.8 };
/** In tiles, and tiles/s. */
const FALL = { width: 1.3, height: 5, streaks: 40, speed: 9 };

function drawCover({ layers, theme }: DrawContext, { left, top, width, height }: Area, alpha: number): void {
  for (let layer = 0; layer < BLUR.layers; layer++) {
    const beyond = (BLUR.width * layer) / BLUR.layers;
    const cover = layers.marks.draw('effects/line', (left - beyond) * TILE, (top + height / 2) * TILE);
    paint(cover, theme.deep, layer === 0 ? alpha : alpha / 5);
    cover.scale.set(
      ((width + 2 * beyond) * TILE) / LINE.length,
      ((height + 2 * beyond) * TILE) / LINE.thickness,
    );
  }
}

function drawFall({ layers, theme, time }: DrawContext, mouth: Point): void {
  const { x, y } = toPixels(mouth);
  const top = y - (FALL.height * TILE) / 2;
  const sheet = layers.surface.draw('effects/beam-soft', x, top, QUARTER_TURN);
  paint(sheet, mix(theme.water, WHITE, 0.3)).scale.set(
    (FALL.height * TILE) / 16,
    (1.7 * FALL.width * TILE) / 32,
  );
  for (let streak = 0; streak < FALL.streaks; streak++) {
    const down = (randomAt(1, streak, 0) * FALL.height + time * FALL.speed) % (FALL.height - 0.5);
    const across = (randomAt(2, streak, 0) - 0.5) * FALL.width;
    paint(
      layers.surface.draw('effects/line', x + across * TILE, top + down * TILE, QUARTER_TURN),
      WHITE,
      0.6,
    ).scale.set(5, 0.9);
  }
  layers.glow.glow(x, y + (FALL.height * TILE) / 3, 1.6 * TILE, WHITE, 0.16 + 0.04 * Math.sin(7 * time));
  layers.light.glow(x, y, 3 * TILE, theme.water, 0.6);
}

function drawRoots({ layers, theme, time }: DrawContext, mouth: Point): void {
  const { x, y } = toPixels(mouth);
  for (const across of [-1, 1, -0.4, 0.4]) {
    const sway = 0.04 * Math.sin(time + 5 * across);
    paint(
      layers.surface.draw('cave-props/roots', x + across * TILE, y - 2 * TILE, sway, 1.25),
      mix(theme.moss, WHITE, 0.3),
    );
  }
}

export class Veils {
  private readonly veils: { spec: SpecOf<'veil'>; area: Area; opacity: number }[];

  constructor({ things }: Cave) {
    this.veils = [...things.values()]
      .filter((spec) => spec.type === 'veil')
      .map((spec) => ({ spec, area: areaOfVeil(spec), opacity: 1 }));
  }

  advance(explorers: readonly Point[], seconds: number): void {
    for (const veil of this.veils)
      veil.opacity = approach(
        veil.opacity,
        Number(!explorers.some((explorer) => isInside(veil.area, explorer, 1 / 2))),
        seconds / FADE_SECONDS,
      );
  }

  hides(place: Point): boolean {
    return this.veils.some(({ area, opacity }) => opacity === 1 && isInside(area, place));
  }

  draw(ctx: DrawContext, view: Area): void {
    for (const { spec, area, opacity } of this.veils) {
      if (!isInside(view, spec, Math.max(area.width, area.height))) continue;
      if (spec.mouth && spec.look !== 'dark') (spec.look === 'fall' ? drawFall : drawRoots)(ctx, spec.mouth);
      if (opacity > 0) drawCover(ctx, area, opacity);
    }
  }
}
