/** Reads a drawn map into tiles. */
import { quote } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import type { DataFile } from '../../files/data-file.ts';
import * as tiles from '../rules/terrain/tiles.ts';
import { UNCHANGED, type Stamp } from '../worldgen/carving.ts';
import { LARGEST_CAVE } from '../rules/content.ts';

export const TOO_LARGE: string = `the map is larger than the limit of ${LARGEST_CAVE}×${LARGEST_CAVE} tiles`;

const LEGEND: Record<string, number | undefined> = {
  '#': tiles.ROCK,
  '.': tiles.OPEN,
  '~': tiles.OPEN | tiles.WET,
  '/': tiles.ROCK_LOWER_RIGHT,
  '\\': tiles.ROCK_LOWER_LEFT,
  F: tiles.ROCK_UPPER_LEFT,
  '7': tiles.ROCK_UPPER_RIGHT,
  '?': UNCHANGED,
};
const LEGEND_IN_WORDS = '# rock, . air, ~ water, / and \\ floor slopes, F and 7 roof slopes';
const MIRRORED: Record<string, string | undefined> = { '/': '\\', '\\': '/', F: '7', '7': 'F' };
/** For each slope, the column offset of its open side. */
const OPEN_SIDE: Record<string, number | undefined> = { '/': -1, '\\': 1, F: 1, '7': -1 };

function checkRows(file: DataFile, path: Path, lines: readonly string[], width: number): void {
  lines.forEach((row, index) => {
    if (row === '') return;
    const stray = /[^#.~/\\F7?]/u.exec(row);
    if (stray) {
      const cause = `the map has ${quote(stray[0])} in column ${stray.index}; use ${LEGEND_IN_WORDS}`;
      file.addError(path, cause, index + 1);
    } else if (row.length !== width) {
      file.addError(
        path,
        `this map row is ${row.length} tiles wide; it should be ${width}, like the rest`,
        index + 1,
      );
    }
  });
}

/** The most common row width, so that the error for a ragged map points at the row that differs. */
function commonestWidth(rows: readonly string[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0][0];
}

/** A slope is under water if there is water on its open side, or above it. */
function tileAt(rows: readonly string[], column: number, row: number): number {
  const symbol = rows[row][column];
  const tile = LEGEND[symbol] ?? tiles.ROCK;
  const side = OPEN_SIDE[symbol];
  if (side === undefined) return tile;
  return rows[row][column + side] === '~' || rows[row - 1]?.[column] === '~' ? tile | tiles.WET : tile;
}

function mirrorRow(row: string): string {
  return Array.from(row, (symbol) => MIRRORED[symbol] ?? symbol)
    .toReversed()
    .join('');
}

export function readMap(
  file: DataFile,
  path: Path,
  map: string,
  mirror: boolean,
): Omit<Stamp, 'left' | 'top'> {
  const lines = map.split('\n').map((line) => line.trim());
  const drawn = lines.filter((line) => line !== '');
  if (drawn.length === 0) file.fail(path, 'the map is empty; draw rows of tiles under "map: |"');
  const width = commonestWidth(drawn);
  if (Math.max(width, drawn.length) > LARGEST_CAVE) file.fail(path, TOO_LARGE);
  checkRows(file, path, lines, width);
  const rows = mirror ? drawn.map(mirrorRow) : drawn;
  const stamp = new Uint8Array(width * rows.length);
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < width; column++) stamp[row * width + column] = tileAt(rows, column, row);
  }
  return { width, height: rows.length, tiles: stamp };
}
