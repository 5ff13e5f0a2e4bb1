/** Near-black plants in front of the play, at the window's corners. They slide faster than the cave does. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import type { Lens } from '../camera/lens.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import { BLACK } from '../../graphics/colours.ts';
import type { Art } from '../../graphics/art.ts';
import type { ThemeMap } from './themes.ts';

const PARALLAX = 1.45;
/** Lengths are in heights of the window. */
const SPACING = 0.2;
const LENGTH = { min: 0.22, max: 0.4 };
/** A plant sinks out of sight between these distances from the side, as fractions of the window's width. */
const EDGE = { full: 0.05, gone: 0.22 };
/** A plant fades out while a thing is within this distance of it. */
const CLEARANCE = { across: 0.17, soft: 0.08 };

/** `things` are those that it must not hide. `size` is the window's, in CSS pixels. */
export function drawForeground(
  layer: Layer,
  art: Art,
  themeMap: ThemeMap,
  lens: Lens,
  size: Point,
  things: readonly ReadonlyThing[],
  time: number,
): void {
  const view = lens.windowView();
  const pitch = SPACING * size.y;
  const scroll = (lens.focus.x * PARALLAX * size.y) / lens.windowView(0, 1).height;
  const seen = things.map((thing) => lens.toWindow(thing));
  const weights = themeMap.weightsAt(lens.focus);
  for (let slot = Math.floor(scroll / pitch) - 1; slot * pitch < scroll + size.x + pitch; slot++) {
    const x = (slot + randomAt(1, slot, 0)) * pitch - scroll;
    const presence = clamp((EDGE.gone - Math.min(x, size.x - x) / size.x) / (EDGE.gone - EDGE.full), 0, 1);
    themeMap.themes.forEach(({ foreground, wind, horizon }, index) => {
      // High in an open sky there is nothing for a plant to grow from.
      const lowness = horizon ? clamp((view.top + view.height - horizon.row + 1) / 2, 0, 1) : 1;
      for (const [way, sprites] of [
        [1, foreground.roof],
        [-1, foreground.floor],
      ] as const) {
        // Climbing and falling bring plants in and out too.
        const swell = clamp(0.75 + Math.sin(view.top * 0.23 + 9 * randomAt(way, slot, 1)), 0, 1);
        const shown = presence * (2 - presence) * swell * lowness * weights[index];
        if (shown === 0 || sprites.length === 0) continue;
        const sprite = sprites[Math.floor(randomAt(way, slot, 2) * sprites.length)];
        const length = size.y * (LENGTH.min + (LENGTH.max - LENGTH.min) * randomAt(way, slot, 3));
        const edge = way > 0 ? 0 : size.y;
        const gaps = seen.map((at) =>
          Math.max(Math.abs(at.x - x) - CLEARANCE.across * size.y, Math.abs(at.y - edge) - length * shown),
        );
        const alpha = Math.min(...gaps, Infinity) / (CLEARANCE.soft * size.y);
        const sway = (0.03 + 0.04 * wind) * Math.sin(time * (0.7 + wind) + slot);
        const y = edge - way * length * (1.08 - shown);
        paint(layer.draw(sprite, x, y, sway, length / art.get(sprite).height), BLACK, alpha);
      }
    });
  }
}
