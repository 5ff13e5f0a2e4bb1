/** The sky texture, which is stretched over the window behind everything else. */
import { Texture } from 'pixi.js';
import { lerp } from '../../../../game/core/maths.ts';
import { randomAt } from '../../../../game/core/random.ts';
import { css, mix, WHITE } from '../../../graphics/colours.ts';
import { createContext2D, fillBox, fillDisc, type Context2D } from '../canvas.ts';
import type { Theme } from '../theme-file.ts';
import { sourceOf } from './source.ts';

const CAVE_TEXELS = 128;
const DAWN = { left: 0, top: 0, width: 1024, height: 576 };
/** Positions are fractions of the window. The sun stays below the horizon, since its disc could look like a shot. */
const SUNRISE = { x: 0.3, y: 0.48, radius: 330, flatness: 0.55 };
const STARS = { count: 90, lowest: 0.22, radius: 0.8 };
const CLOUDS = { count: 16, wisps: 7, from: 0.07, to: 0.4, length: 130, flatness: 0.05, alpha: 0.34 };

function drawCave({ sky }: Theme): Context2D {
  const canvas2d = createContext2D(1, CAVE_TEXELS);
  const gradient = canvas2d.createLinearGradient(0, 0, 0, CAVE_TEXELS);
  gradient.addColorStop(0, css(sky[0]));
  gradient.addColorStop(0.7, css(sky[1]));
  gradient.addColorStop(1, css(mix(sky[0], sky[1], 0.6)));
  fillBox(canvas2d, { left: 0, top: 0, width: 1, height: CAVE_TEXELS }, gradient);
  return canvas2d;
}

function drawSmudge(
  canvas2d: Context2D,
  x: number,
  y: number,
  radius: number,
  flatness: number,
  colour: number,
  alpha: number,
): void {
  const fade = canvas2d.createRadialGradient(0, 0, 0, 0, 0, 1);
  fade.addColorStop(0, css(colour, alpha));
  fade.addColorStop(1, css(colour, 0));
  canvas2d.setTransform(radius, 0, 0, radius * flatness, x * DAWN.width, y * DAWN.height);
  fillBox(canvas2d, { left: -1, top: -1, width: 2, height: 2 }, fade);
  canvas2d.resetTransform();
}

function drawDawn({ sky }: Theme, glow: number): Context2D {
  const canvas2d = createContext2D(DAWN.width, DAWN.height);
  const gradient = canvas2d.createLinearGradient(0, 0, 0, DAWN.height * SUNRISE.y);
  gradient.addColorStop(0, css(sky[0]));
  gradient.addColorStop(0.68, css(sky[1]));
  gradient.addColorStop(1, css(mix(sky[1], glow, 0.7)));
  fillBox(canvas2d, DAWN, gradient);
  for (let star = 0; star < STARS.count; star++) {
    const low = randomAt(1, star, 0);
    const at = { x: randomAt(2, star, 0) * DAWN.width, y: low * STARS.lowest * DAWN.height };
    fillDisc(canvas2d, at, STARS.radius, css(WHITE, (1 - low) * randomAt(3, star, 0)));
  }
  drawSmudge(canvas2d, SUNRISE.x, SUNRISE.y, SUNRISE.radius, SUNRISE.flatness, glow, 1);
  for (let cloud = 0; cloud < CLOUDS.count; cloud++) {
    const low = cloud / CLOUDS.count;
    for (let wisp = 0; wisp < CLOUDS.wisps; wisp++) {
      const x = randomAt(4, cloud, 0) + (randomAt(5, cloud, wisp) * CLOUDS.length) / DAWN.width;
      const under = wisp / CLOUDS.wisps;
      const y = lerp(CLOUDS.from, CLOUDS.to, low + under / CLOUDS.count);
      // Lit from below, and more so near the horizon.
      const colour = mix(mix(sky[0], sky[1], 0.5), glow, under * lerp(0.5, 1, low));
      drawSmudge(
        canvas2d,
        x,
        y,
        CLOUDS.length * lerp(0.4, 1, randomAt(6, cloud, wisp)),
        CLOUDS.flatness,
        colour,
        CLOUDS.alpha + under / 3,
      );
    }
  }
  return canvas2d;
}

export function drawSky(theme: Theme): Texture {
  const canvas2d = theme.horizon ? drawDawn(theme, theme.horizon.glow) : drawCave(theme);
  return new Texture({ source: sourceOf(canvas2d) });
}
