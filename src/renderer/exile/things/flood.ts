/** The water of floods. It lies behind the rock, which trims it, and is made to match the landscape's own. */
import { Graphics } from 'pixi.js';
import { overlap, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { surfaceOf } from '../../../game/exile/rules/water.ts';
import { drawGrowth } from '../landscape/growth.ts';
import { WATER_ALPHA, WATER_LINE } from '../landscape/painter.ts';
import type { Climate } from '../landscape/themes.ts';
import { TILE } from '../units.ts';
import type { Sketch } from './sketch.ts';

function clip(a: Area, b: Area): Area {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const width = Math.min(a.left + a.width, b.left + b.width) - left;
  return { left, top, width, height: Math.min(a.top + a.height, b.top + b.height) - top };
}

/** The area in strips a row high, without the tiles that are water already, and would be painted twice. */
function dryStrips(terrain: Terrain, area: Area): Area[] {
  const strips: Area[] = [];
  const end = Math.ceil(area.left + area.width);
  for (let row = Math.floor(area.top); row < area.top + area.height; row++) {
    let from = Math.floor(area.left);
    for (let column = from; column <= end; column++) {
      if (column < end && !terrain.isWetAt(column + 1 / 2, row + 1 / 2)) continue;
      if (column > from) strips.push(clip(area, { left: from, top: row, width: column - from, height: 1 }));
      from = column + 1;
    }
  }
  return strips;
}

/** The left ends of the tile-long pieces of the waterline that meet air, as `drawGrowth` takes them. */
function waterline(terrain: Terrain, { left, top, width }: Area): Point[] {
  const first = Math.round(left);
  return Array.from({ length: Math.round(left + width) - first }, (_, index) => ({
    x: first + index,
    y: top - WATER_LINE,
  })).filter(({ x, y }) => !terrain.isRockAt(x + 1 / 2, y) && !terrain.isWetAt(x + 1 / 2, y));
}

export class Floods {
  readonly body = new Graphics();

  draw({ world, layers, time }: Sketch, climate: Climate, view: Area): void {
    const { terrain, floods } = world.content;
    if (floods.length > 0) this.body.clear();
    for (const flood of floods) {
      const top = surfaceOf(world, flood);
      const height = flood.y + flood.size.y / 2 - top;
      const water = { left: flood.x - flood.size.x / 2, top, width: flood.size.x, height };
      if (height <= 0 || !overlap(water, view)) continue;
      const seen = clip(water, view);
      const color = climate.colourAt({ x: seen.left + seen.width / 2, y: seen.top }, (theme) => theme.water);
      for (const strip of dryStrips(terrain, seen)) {
        this.body
          .rect(strip.left * TILE, strip.top * TILE, strip.width * TILE, strip.height * TILE)
          .fill({ color, alpha: WATER_ALPHA });
      }
      if (seen.top === top) drawGrowth(layers, { plants: [], surface: waterline(terrain, seen) }, time);
    }
  }
}
