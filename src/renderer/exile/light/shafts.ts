/** Shafts of a region's key light, which fall from cracks in high roofs. They depend only on the place. */
import { grow, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { paint } from '../../graphics/layer.ts';
import type { ThemeMap } from '../landscape/themes.ts';
import type { DrawContext } from '../things/draw-context.ts';
import { toPixels } from '../units.ts';

/** In tiles. Each cell of this size has at most one shaft, under a roof with this much room below it. */
const CELL = { width: 17, height: 14 };
const HEADROOM = 5;
const RANGE = 12;
const DEPTH = 1.9;
const TRIES = 4;

function sourceIn(terrain: Terrain, column: number, row: number): Point | null {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const x = Math.floor((column + 0.2 + 0.6 * randomAt(attempt, column, row)) * CELL.width) + 0.5;
    for (let y = Math.max(1, row * CELL.height); y < (row + 1) * CELL.height; y++) {
      if (
        ![-1, 0, 1].every(
          (side) => terrain.isRockAt(x + side, y - 1.5) && terrain.isRockAt(x + side, y - 2.5),
        ) ||
        !terrain.isRockAt(x, y - 0.05) ||
        terrain.isWetAt(x, y)
      )
        continue;
      let room = 0;
      while (
        room < HEADROOM &&
        !terrain.isRockAt(x, y + room + 0.05) &&
        !terrain.isRockAt(x + 1, y + room + 0.9)
      )
        room++;
      if (room === HEADROOM) return { x, y: y + 0.1 };
    }
  }
  return null;
}

export function lightShafts({ world, layers, time }: DrawContext, themeMap: ThemeMap, view: Area): void {
  const { left, top, width, height } = grow(view, RANGE);
  for (
    let row = Math.floor(top / CELL.height);
    row * CELL.height < view.top + view.height && row * CELL.height < top + height;
    row++
  ) {
    for (let column = Math.floor(left / CELL.width); column * CELL.width < left + width; column++) {
      const source = sourceIn(world.content.terrain, column, row);
      if (!source) continue;
      const { shafts, key } = themeMap.pickAt(source, 0.5);
      const direction = key.angle + Math.PI + 0.25 * (randomAt(9, column, row) - 0.5);
      const strength = shafts * (0.85 + 0.1 * Math.sin(0.5 * time + column));
      const apex = toPixels({
        x: source.x - DEPTH * Math.cos(direction),
        y: source.y - DEPTH * Math.sin(direction),
      });
      const mouth = toPixels(source);
      paint(
        layers.glow.draw('exile/fissure', mouth.x, mouth.y, direction - QUARTER_TURN),
        key.shaft,
        Math.min(1, strength),
      );
      layers.light.lamp(apex, RANGE, key.shaft, strength, {
        haze: 0.62,
        depth: DEPTH,
        cone: { direction, halfAngle: 0.36 },
      });
    }
  }
}
