/** Draws a labelled map of a cave, for level designers. */
import { Resvg } from '@resvg/resvg-js';
import { overlap, type Area } from '../../src/game/core/area.ts';
import type { Point } from '../../src/game/core/maths.ts';
import { kindOf } from '../../src/game/exile/rules/kinds/kinds.ts';
import { allThings } from '../../src/game/exile/rules/sleep.ts';
import { isWet, OUTLINES, shapeOf } from '../../src/game/exile/rules/terrain/tiles.ts';
import { isDynamic, type Thing } from '../../src/game/exile/rules/things/thing.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';

const WIDTH = 2000;
const GRID = 10;
/** The minimum zoom, in pixels per tile, at which things are labelled. */
const LABELS_FROM = 10;

function colourOf(thing: Thing): string {
  if (thing.mind) return kindOf(thing).side === 'blockade' ? '#f55' : '#6e6';
  if (thing.type === 'find' || thing.type === 'crew') return '#fd3';
  if (thing.type === 'waypoint') return '#b8f';
  return isDynamic(thing) ? '#fa5' : '#9df';
}

function label(at: Point, text: string, size: number, colour: string): string {
  const plain = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<text x="${at.x}" y="${at.y}" font-size="${size}" fill="${colour}">${plain}</text>`;
}

function drawTerrain({ content: { terrain } }: ExileWorld, area: Area): string {
  const [rock, water]: string[][] = [[], []];
  for (let row = area.top; row < area.top + area.height; row++) {
    for (let column = area.left; column < area.left + area.width; column++) {
      const tile = terrain.tile(column, row);
      const corners = OUTLINES[shapeOf(tile)].map(({ x, y }) => `${column + x} ${row + y}`);
      if (isWet(tile)) water.push(`M${column} ${row}h1v1h-1z`);
      if (corners.length > 0) rock.push(`M${corners.join('L')}z`);
    }
  }
  return `<path d="${water.join('')}" fill="#157"/><path d="${rock.join('')}" fill="#554d60"/>`;
}

/** `trail` is a pilot's path, drawn over the map. Grid lines are numbered from the area's corner. */
export function chart(world: ExileWorld, area: Area, trail: readonly Point[] = []): Buffer {
  const { left, top, width, height } = area;
  const type = 11 / (WIDTH / width);
  const marks: string[] = [];
  for (let x = 0; x < width; x += GRID)
    marks.push(
      `<path d="M${left + x} ${top}v${height}" stroke="#fff2" stroke-width=".05"/>`,
      label({ x: left + x, y: top + type }, String(x), type, '#fff'),
    );
  for (let y = GRID; y < height; y += GRID)
    marks.push(
      `<path d="M${left} ${top + y}h${width}" stroke="#fff2" stroke-width=".05"/>`,
      label({ x: left, y: top + y }, String(y), type, '#fff'),
    );
  for (const room of world.content.puzzles.filter((each) => overlap(each, area))) {
    marks.push(
      `<rect x="${room.left}" y="${room.top}" width="${room.width}" height="${room.height}" fill="none" stroke="#ff08" stroke-width=".1"/>`,
    );
    marks.push(label({ x: room.left, y: room.top + type }, room.id ?? '', 1.2 * type, '#ff8'));
  }
  for (const thing of allThings(world).filter(({ type: name }) => name !== 'landmark')) {
    const { x, y, halfWidth, halfHeight } = thing;
    const paint = thing.isSolid
      ? `fill="${colourOf(thing)}"`
      : `fill="none" stroke="${colourOf(thing)}" stroke-width=".08"`;
    marks.push(
      `<rect x="${x - halfWidth}" y="${y - halfHeight}" width="${2 * halfWidth}" height="${2 * halfHeight}" ${paint}/>`,
    );
    if (WIDTH / width >= LABELS_FROM)
      marks.push(label({ x: x - halfWidth, y: y - halfHeight - 0.1 }, thing.type, type, '#fff'));
  }
  const way = trail.map(
    ({ x, y }, index) =>
      `${index > 0 && Math.hypot(x - trail[index - 1].x, y - trail[index - 1].y) < 4 ? 'L' : 'M'}${x} ${y}`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}" font-family="DejaVu Sans, sans-serif">
    <rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#0b0d18"/>${drawTerrain(world, area)}
    <path d="${way.join('')}" fill="none" stroke="#f6cc" stroke-width=".14"/>${marks.join('')}</svg>`;
  return new Resvg(svg, { fitTo: { mode: 'width', value: WIDTH } }).render().asPng();
}
