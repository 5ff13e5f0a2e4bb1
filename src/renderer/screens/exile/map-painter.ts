import type { Area } from '../../../game/core/area.ts';
import { hasSeen, MAP_CELL } from '../../../game/exile/rules/exploring.ts';
import { OUTLINES, ROCK, shapeOf } from '../../../game/exile/rules/terrain/tiles.ts';
import { isWetAt } from '../../../game/exile/rules/water.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';

/** They differ in lightness as well as in hue. */
const INKS = { rock: '#1b2440', water: '#2c6fae', air: '#8fa6cc' };

function paintTile(brush: CanvasRenderingContext2D, world: ExileWorld, x: number, y: number): void {
  const shape = shapeOf(world.content.terrain.tile(x, y));
  if (shape === ROCK) return;
  brush.fillStyle = isWetAt(world, x + 0.5, y + 0.5) ? INKS.water : INKS.air;
  brush.fillRect(x, y, 1, 1);
  if (OUTLINES[shape].length === 0) return;
  brush.fillStyle = INKS.rock;
  brush.beginPath();
  for (const corner of OUTLINES[shape]) brush.lineTo(x + corner.x, y + corner.y);
  brush.fill();
}

/** Fills the canvas with what has been seen of an area of whole tiles. The rest stays clear. */
export function paintMap(brush: CanvasRenderingContext2D, world: ExileWorld, area: Area): void {
  const scale = brush.canvas.width / area.width;
  const cellOf = (tile: number): number => Math.floor(tile / MAP_CELL) * MAP_CELL;
  brush.reset();
  brush.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
  for (let y = cellOf(area.top); y < area.top + area.height; y += MAP_CELL) {
    for (let x = cellOf(area.left); x < area.left + area.width; x += MAP_CELL) {
      if (!hasSeen(world, { x, y })) continue;
      brush.fillStyle = INKS.rock;
      brush.fillRect(x, y, MAP_CELL, MAP_CELL);
      for (let row = y; row < y + MAP_CELL; row++) {
        for (let column = x; column < x + MAP_CELL; column++) paintTile(brush, world, column, row);
      }
    }
  }
}
