/** What shows a wind or a current, which decides where the explorer can go and where things drift. */
import { clamp, magnitude, type Point } from '../../../game/core/maths.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import { shifted, type Drawer, type Sketch } from './sketch.ts';

/** Tiles between the arrows of a wind, and the share of its speed at which they drift. */
const ARROWS = { apart: 2, drift: 0.12, colour: 0xcfe8ff, blowing: 0.6, still: 0.2 };
/** An arrow has its full size in a wind of `speed` tiles a second, and is never smaller than `least` of that. */
const GALE = { speed: 20, least: 0.65, size: 1.25 };

/** Arrows show where a wind blows, and which way and how hard. While it is off they are still, and fainter. */
function drawArrows({ world, layers, time }: Sketch, wind: Thing, blows: Point): void {
  const isBlowing = isOn(world, wind.id);
  const size = GALE.size * clamp(magnitude(blows.x, blows.y) / GALE.speed, GALE.least, 1);
  const strength = isBlowing ? ARROWS.blowing : ARROWS.still;
  const spread = (half: number, speed: number): { offset: number; fade: number }[] => {
    const count = Math.max(1, Math.round((2 * half) / ARROWS.apart));
    const moved = isBlowing ? (time * speed * ARROWS.drift) / (2 * half) : 0;
    return Array.from({ length: count }, (_, index) => {
      const share = ((((index + 1 / 2) / count + moved) % 1) + 1) % 1;
      return { offset: (2 * share - 1) * half, fade: Math.min(1, 4 * half * Math.min(share, 1 - share)) };
    });
  };
  for (const across of spread(wind.halfWidth, blows.x)) {
    for (const down of spread(wind.halfHeight, blows.y)) {
      const place = { x: wind.x + across.offset, y: wind.y + down.offset };
      if (world.content.terrain.isRockAt(place.x, place.y)) continue;
      const { x, y } = toPixels(place);
      // Over the light map, or it would be lost in the dark.
      const arrow = layers.thoughts.draw('exile/draught', x, y, Math.atan2(blows.y, blows.x), size);
      paint(arrow, ARROWS.colour, strength * across.fade * down.fade);
    }
  }
}

export const drawWind: Drawer = (sketch, wind, at) => {
  const { world, layers } = sketch;
  const { blows } = specOf(world, wind, 'wind');
  drawArrows(sketch, wind, blows);
  const isLevel = Math.abs(blows.x) > Math.abs(blows.y);
  const way = isLevel ? { x: Math.sign(blows.x), y: 0 } : { x: 0, y: Math.sign(blows.y) };
  const half = isLevel ? wind.halfHeight : wind.halfWidth;
  // Vents are drawn wherever the wind comes straight out of rock.
  for (let across = 0.5 - half; across < half; across++) {
    const x = wind.x - way.x * wind.halfWidth + (isLevel ? 0 : across);
    const y = wind.y - way.y * wind.halfHeight + (isLevel ? across : 0);
    const isOnRock = world.content.terrain.isRockAt(x - way.x * 0.2, y - way.y * 0.2);
    const place = shifted(at, (x - wind.x) * TILE + way.x * 9, (y - wind.y) * TILE + way.y * 9);
    if (isOnRock) layers.fittings.draw('exile/vent', place.x, place.y, Math.atan2(way.y, way.x));
  }
};
