/** Draws the open ground that has been seen, in its region's colour, with a line wherever rock closes it. */
import type { Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { regionAt, type Region } from '../../../game/exile/rules/content.ts';
import { hasSeen, MAP_CELL } from '../../../game/exile/rules/exploring.ts';
import { OPEN, OUTLINES, ROCK, shapeOf } from '../../../game/exile/rules/terrain/tiles.ts';
import { isWetAt } from '../../../game/exile/rules/water.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import { BLACK, css, mix, WHITE } from '../../graphics/colours.ts';

const REGION_INKS: Record<Region['theme'], number> = {
  surface: 0xe0926c,
  cellar: 0xe0926c,
  glowcap: 0x8f86f0,
  sump: 0x52c79a,
  flue: 0xd9bd78,
  gloam: 0xb878d8,
  ember: 0xf06a4a,
  rime: 0x9fd8f5,
  works: 0xa4b0c4,
};
const WATER = css(0x2f7fd0);
/** Shares of black in open ground, and of white in its edge. */
const GROUND_SHADE = 0.58;
const EDGE_TINT = 0.25;
/** In pixels of the sheet. */
const EDGE_WIDTH = 2;
/** Where open ground runs on unseen, it fades out over these tiles. */
const FADE = [0.75, 0.5, 0.25];
const SIDES: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** The open part of a slope is its rock, turned half round. Rock itself has none. */
const OPENINGS = OUTLINES.map((rock, shape) =>
  shape === ROCK ? [] : rock.map(({ x, y }) => ({ x: 1 - x, y: 1 - y })),
);

function isRock(world: ExileWorld, x: number, y: number): boolean {
  return shapeOf(world.content.terrain.tile(x, y)) === ROCK;
}

interface Layers {
  readonly ground: Path2D;
  readonly water: Path2D;
  /** One for each step of `FADE`. */
  readonly onward: readonly Path2D[];
}

/** A row of one cell. Tiles that are wholly open are joined into one box, which is far quicker to fill. */
function addRow(path: Path2D, world: ExileWorld, start: Point, isWanted: (x: number) => boolean): void {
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

/** Follows each opening in one side of a cell out into the unseen. */
function addOnward(onward: readonly Path2D[], world: ExileWorld, cell: Point, side: Point): void {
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

function addCell({ ground, water, onward }: Layers, world: ExileWorld, cell: Point): void {
  for (let y = cell.y; y < cell.y + MAP_CELL; y++) {
    addRow(ground, world, { x: cell.x, y }, () => true);
    addRow(water, world, { x: cell.x, y }, (x) => isWetAt(world, x + 0.5, y + 0.5));
  }
  for (const side of SIDES) addOnward(onward, world, cell, side);
}

function layersByInk(world: ExileWorld, area: Area): Map<number, Layers> {
  const byInk = new Map<number, Layers>();
  const cellOf = (tile: number): number => Math.floor(tile / MAP_CELL) * MAP_CELL;
  for (let y = cellOf(area.top); y < area.top + area.height; y += MAP_CELL) {
    for (let x = cellOf(area.left); x < area.left + area.width; x += MAP_CELL) {
      if (!hasSeen(world, { x, y })) continue;
      const ink = REGION_INKS[regionAt(world.content, { x: x + 1, y: y + 1 }).theme];
      const layers = byInk.get(ink) ?? {
        ground: new Path2D(),
        water: new Path2D(),
        onward: FADE.map(() => new Path2D()),
      };
      byInk.set(ink, layers);
      addCell(layers, world, { x, y });
    }
  }
  return byInk;
}

/** Fills the canvas with what has been seen of an area of whole tiles. The rest stays clear. */
export function paintMap(brush: CanvasRenderingContext2D, world: ExileWorld, area: Area): void {
  const scale = brush.canvas.width / area.width;
  const byInk = layersByInk(world, area);

  function fill(path: Path2D, style: string, shift: Point = { x: 0, y: 0 }): void {
    brush.setTransform(scale, 0, 0, scale, shift.x - area.left * scale, shift.y - area.top * scale);
    brush.fillStyle = style;
    brush.fill(path);
  }

  brush.reset();
  // The edge is what shows of the ground, drawn a little to each side, once the ground itself is on top.
  for (const [ink, { ground }] of byInk) {
    for (const { x, y } of SIDES)
      fill(ground, css(mix(ink, WHITE, EDGE_TINT)), { x: x * EDGE_WIDTH, y: y * EDGE_WIDTH });
  }
  for (const [ink, { ground, water, onward }] of byInk) {
    fill(ground, css(mix(ink, BLACK, GROUND_SHADE)));
    fill(water, WATER);
    onward.forEach((path, step) => fill(path, css(mix(BLACK, ink, (1 - GROUND_SHADE) * FADE[step]))));
  }
}
