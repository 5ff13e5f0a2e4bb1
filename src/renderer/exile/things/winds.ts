/** Draws winds and currents, which decide where the explorer can go and where things drift. */
import { clamp, lerp, magnitude, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { paint } from '../../graphics/layer.ts';
import { castAtRock } from '../light/occluders.ts';
import { TILE, toPixels } from '../units.ts';
import type { DrawContext, Drawer } from './draw-context.ts';

/** `apart` is the arrows' spacing in tiles, and `drift` is their speed as a fraction of the wind's. */
const ARROWS = { apart: 2, drift: 0.12, colour: 0xcfe8ff, blowing: 0.6, still: 0.2 };
/** An arrow has its full `size` in a wind of `speed` tiles/s, and is never smaller than `min` times that. */
const GALE = { speed: 20, min: 0.65, size: 1.25 };

/** Things carried along for each tile of a lane, and their speed as a fraction of the wind's, up to a limit in tiles/s. */
const STREAM = { perTile: 0.45, drift: 0.6, fastest: 16 };
/** Warm, so that air is not taken for water. */
const GUST = { colour: 0xfff0d8, alpha: 0.5 };
const LEAF_COLOURS = [0xd8b060, 0xa8c070, 0xc88858];
/** In tiles. */
const VENT_REACH = 3;

/** The scanner's arrows show where a wind blows, and which way and how hard. While it is off they are still, and fainter. */
function drawArrows({ world, layers, time }: DrawContext, wind: ReadonlyThing, blows: Point): void {
  const isBlowing = isOn(world, wind.id);
  const size = GALE.size * clamp(magnitude(blows.x, blows.y) / GALE.speed, GALE.min, 1);
  const strength = isBlowing ? ARROWS.blowing : ARROWS.still;
  const spread = (half: number, speed: number): { offset: number; fade: number }[] => {
    const count = Math.max(1, Math.round((2 * half) / ARROWS.apart));
    const moved = isBlowing ? (time * speed * ARROWS.drift) / (2 * half) : 0;
    return Array.from({ length: count }, (_, index) => {
      const fraction = ((((index + 1 / 2) / count + moved) % 1) + 1) % 1;
      return {
        offset: (2 * fraction - 1) * half,
        fade: Math.min(1, 4 * half * Math.min(fraction, 1 - fraction)),
      };
    });
  };
  for (const across of spread(wind.halfWidth, blows.x)) {
    for (const down of spread(wind.halfHeight, blows.y)) {
      const place = { x: wind.x + across.offset, y: wind.y + down.offset };
      if (world.content.terrain.isRockAt(place.x, place.y)) continue;
      const { x, y } = toPixels(place);
      const arrow = layers.scanner.draw('exile/draught', x, y, Math.atan2(blows.y, blows.x), size);
      paint(arrow, ARROWS.colour, strength * across.fade * down.fade);
    }
  }
}

/** One lane of a wind, a tile wide: curling gusts and tumbling leaves or, under water, bubbles. A gale has more. */
function drawStream(
  { world, layers, time }: DrawContext,
  source: Point,
  way: Point,
  length: number,
  speed: number,
  seed: number,
): void {
  const { terrain } = world.content;
  const strength = Math.min(1, speed / GALE.speed);
  const count = Math.ceil(length * STREAM.perTile * (1 + strength));
  const name = Math.round(seed * 97);
  for (let index = 0; index < count; index++) {
    const trips =
      (time * Math.min(speed, STREAM.fastest) * STREAM.drift) / length + index / count + 3.7 * seed;
    const life = trips % 1;
    const chance = (salt: number): number => randomAt(index + 50 * salt, name, Math.floor(trips));
    const aside = chance(0) - 0.5 + 0.14 * Math.sin(2 * life * length + index);
    const x = source.x + way.x * life * length + Math.abs(way.y) * aside;
    const y = source.y + way.y * life * length + Math.abs(way.x) * aside;
    if (terrain.isRockAt(x, y)) continue;
    const fade = Math.min(1, 4 * (1 - life), 8 * life);
    if (terrain.isWetAt(x, y)) {
      paint(
        layers.surface.draw('effects/ring', x * TILE, y * TILE, 0, 0.05 + 0.07 * chance(1)),
        ARROWS.colour,
        fade,
      );
    } else if (chance(2) < 0.4) {
      const leaf = layers.surface.draw(
        'exile/leaf',
        x * TILE,
        y * TILE,
        9 * time + index,
        0.7 + 0.5 * chance(1),
      );
      paint(leaf, LEAF_COLOURS[index % LEAF_COLOURS.length], fade);
    } else {
      const size = lerp(0.6, 1.1, chance(1));
      const gust = layers.haze.draw('exile/gust', x * TILE, y * TILE, Math.atan2(way.y, way.x));
      paint(gust, GUST.colour, GUST.alpha * fade).scale.set(
        size * (0.7 + 0.7 * strength),
        chance(3) < 0.5 ? size : -size,
      );
    }
  }
}

export const drawWind: Drawer = (ctx, wind) => {
  const { world, layers } = ctx;
  const { blows } = specOf(world, wind, 'wind');
  if (ctx.scanner > 0) drawArrows(ctx, wind, blows);
  const isLevel = Math.abs(blows.x) > Math.abs(blows.y);
  const way = isLevel ? { x: Math.sign(blows.x), y: 0 } : { x: 0, y: Math.sign(blows.y) };
  const half = isLevel ? wind.halfHeight : wind.halfWidth;
  const length = 2 * (isLevel ? wind.halfWidth : wind.halfHeight);
  const speed = magnitude(blows.x, blows.y);
  const angle = Math.atan2(way.y, way.x);
  const span = { enter: 0, exit: 0 };
  const lanes = Math.max(1, Math.round(2 * half));
  for (let lane = 0; lane < lanes; lane++) {
    const across = (2 * (lane + 0.5) * half) / lanes - half;
    const start = {
      x: wind.x - way.x * (wind.halfWidth - 0.2) + (isLevel ? 0 : across),
      y: wind.y - way.y * (wind.halfHeight - 0.2) + (isLevel ? across : 0),
    };
    // A wind comes from a vent, if there is rock a little way behind it.
    castAtRock(world.content.terrain, start, 1e-6 - way.x, 1e-6 - way.y, VENT_REACH, span);
    const back = span.enter < VENT_REACH ? span.enter : 0.2;
    const source = { x: start.x - way.x * back, y: start.y - way.y * back };
    const vent = toPixels(source);
    if (span.enter < VENT_REACH)
      layers.onRock.draw('exile/vent', vent.x + way.x * 9, vent.y + way.y * 9, angle);
    if (isOn(world, wind.id)) drawStream(ctx, source, way, length + back, speed, wind.serial + lane / lanes);
  }
};
