/** Draws the map: explored rock in its region's colour, around pale air. */
import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { hasSeen, MAP_CELL } from '../../../game/exile/rules/exploring.ts';
import { OPEN, OUTLINES, ROCK, shapeOf } from '../../../game/exile/rules/terrain/tiles.ts';
import { isWetAt } from '../../../game/exile/rules/water.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { BLACK, css, mix } from '../../graphics/colours.ts';
import { REGION_COLOURS } from './region-colours.ts';

const WATER = css(0x2f7fd0);
const AIR = 0xb4cbe6;
/** The fraction of black in the rock's colour and in its outline; and of the region's colour in the air's. */
const ROCK_SHADE = 0.6;
const EDGE_SHADE = 0.85;
const AIR_TINT = 0.16;
/** In canvas pixels. */
const EDGE_WIDTH = 2;
/** The opacity of successive tiles where a passage continues into unexplored space. */
const FADE = [0.75, 0.5, 0.25];
const SIDES: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** A slope's open part is its rock polygon rotated by 180°. Solid rock has no open part. */
const OPENINGS = OUTLINES.map((rock, shape) =>
  shape === ROCK ? [] : rock.map(({ x, y }) => ({ x: 1 - x, y: 1 - y })),
);

function isRock(world: ReadonlyWorld, x: number, y: number): boolean {
  return shapeOf(world.content.terrain.tile(x, y)) === ROCK;
}

interface Layers {
  /** All that has been seen. The air and the water are drawn over it. */
  readonly rock: Path2D;
  readonly air: Path2D;
  readonly water: Path2D;
  /** One for each step of `FADE`. */
  readonly onward: readonly Path2D[];
}

/** Adds one row of a map cell. Runs of fully open tiles are merged into a rectangle, which is much faster to fill. */
function addRow(path: Path2D, world: ReadonlyWorld, start: Point, isWanted: (x: number) => boolean): void {
  const { y } = start;
  const shapeAt = (x: number): number =>
    x < start.x + MAP_CELL && isWanted(x) ? shapeOf(world.content.terrain.tile(x, y)) : ROCK;
  for (let x = start.x, from = x; x <= start.x + MAP_CELL; x++) {
    const shape = shapeAt(x);
    if (shape === OPEN) continue;
    if (x > from) path.rect(from, y, x - from, 1);
    from = x + 1;
    OPENINGS[shape].forEach((corner, index) =>
      path[index === 0 ? 'moveTo' : 'lineTo'](x + corner.x, y + corner.y),
    );
  }
}

/** Extends each opening on one side of a cell into unexplored space. */
function addOnward(onward: readonly Path2D[], world: ReadonlyWorld, cell: Point, side: Point): void {
  if (hasSeen(world, { x: cell.x + side.x * MAP_CELL, y: cell.y + side.y * MAP_CELL })) return;
  for (let along = 0; along < MAP_CELL; along++) {
    const offsetOf = (way: number): number => (way === 0 ? along : Math.max(0, way * (MAP_CELL - 1)));
    const edge = { x: cell.x + offsetOf(side.x), y: cell.y + offsetOf(side.y) };
    if (isRock(world, edge.x, edge.y)) continue;
    for (const [step, path] of onward.entries()) {
      const [x, y] = [edge.x + side.x * (step + 1), edge.y + side.y * (step + 1)];
      if (isRock(world, x, y)) break;
      path.rect(x, y, 1, 1);
    }
  }
}

function addCell({ rock, air, water, onward }: Layers, world: ReadonlyWorld, cell: Point): void {
  rock.rect(cell.x, cell.y, MAP_CELL, MAP_CELL);
  for (let y = cell.y; y < cell.y + MAP_CELL; y++) {
    addRow(air, world, { x: cell.x, y }, () => true);
    addRow(water, world, { x: cell.x, y }, (x) => isWetAt(world, { x: x + 0.5, y: y + 0.5 }));
  }
  for (const side of SIDES) addOnward(onward, world, cell, side);
}

function layersByColour(world: ReadonlyWorld, area: Area): Map<number, Layers> {
  const byColour = new Map<number, Layers>();
  const cellOf = (tile: number): number => Math.floor(tile / MAP_CELL) * MAP_CELL;
  for (let y = cellOf(area.top); y < area.top + area.height; y += MAP_CELL) {
    for (let x = cellOf(area.left); x < area.left + area.width; x += MAP_CELL) {
      if (!hasSeen(world, { x, y })) continue;
      const colour = REGION_COLOURS[regionAt(world.content, { x: x + 1, y: y + 1 }).theme];
      const layers = byColour.get(colour) ?? {
        rock: new Path2D(),
        air: new Path2D(),
        water: new Path2D(),
        onward: FADE.map(() => new Path2D()),
      };
      byColour.set(colour, layers);
      addCell(layers, world, { x, y });
    }
  }
  return byColour;
}

/** Fills the canvas with the explored parts of a tile-aligned area. The rest stays transparent. */
export function paintMap(canvas2d: CanvasRenderingContext2D, world: ReadonlyWorld, area: Area): void {
  const scale = canvas2d.canvas.width / area.width;
  const byColour = layersByColour(world, area);

  function fill(path: Path2D, style: string, shift: Point = { x: 0, y: 0 }): void {
    canvas2d.setTransform(scale, 0, 0, scale, shift.x - area.left * scale, shift.y - area.top * scale);
    canvas2d.fillStyle = style;
    canvas2d.fill(path);
  }

  canvas2d.reset();
  for (const [colour, { rock }] of byColour) fill(rock, css(mix(colour, BLACK, ROCK_SHADE)));
  // Outline: draw the shape offset to each side, then draw it again on top.
  for (const [colour, { air }] of byColour) {
    for (const { x, y } of SIDES)
      fill(air, css(mix(colour, BLACK, EDGE_SHADE)), { x: x * EDGE_WIDTH, y: y * EDGE_WIDTH });
  }
  for (const [colour, { air, water, onward }] of byColour) {
    const pale = mix(AIR, colour, AIR_TINT);
    fill(air, css(pale));
    fill(water, WATER);
    onward.forEach((path, step) => fill(path, css(pale, FADE[step])));
  }
}
