/** Light on a coarse grid, spread on the CPU from cell to cell. It goes a little way into a solid, and never out again. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { lampFalloff, type Lamp, type Light } from './lights.ts';
import type { Blocker } from './occluders.ts';

export const CELLS_PER_TILE = 2;
/** The fraction of its light that one cell of rock passes to the next. */
const INTO_ROCK = 0.55;
/** A glow is too faint to see beyond this fraction of its radius. */
const GLOW_REACH = 0.8;
const MAX_REACH = 32;
const ROW = MAX_REACH + 1;
/** The grid adds light as it is displayed, not linearly. This matches a lamp to the shader's. */
const LAMP_GAIN = 0.62;

function glowFalloff(squared: number): number {
  // Three squarings are several times faster than `** 8`.
  let falloff = Math.max(0, 1 - 0.64 * squared);
  falloff *= falloff;
  falloff *= falloff;
  return falloff * falloff;
}

export class LightGrid {
  /** The top left corner, in tiles. */
  readonly origin: Point = { x: NaN, y: NaN };
  /** Red, green and blue for each cell. 1 is full brightness. */
  readonly light: Float32Array;
  /** 1 for each cell of rock; and for those and each that a thing fills. */
  private readonly rock: Uint8Array;
  private readonly solid: Uint8Array;
  /** For one quadrant of one light: the fraction that reaches each cell of air, and each solid cell. */
  private readonly inAir = new Float32Array(ROW * ROW);
  private readonly inSolid = new Float32Array(ROW * ROW);

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.light = new Float32Array(3 * columns * rows);
    this.rock = new Uint8Array(columns * rows);
    this.solid = new Uint8Array(columns * rows);
  }

  /** Makes it dark, about a new centre. It moves by whole tiles, so that the light does not swim. */
  reset(centre: Point, terrain: Terrain, blockers: readonly Blocker[]): void {
    const { origin, columns, rows, solid } = this;
    const corner = {
      x: Math.round(centre.x - columns / CELLS_PER_TILE / 2),
      y: Math.round(centre.y - rows / CELLS_PER_TILE / 2),
    };
    if (corner.x !== origin.x || corner.y !== origin.y) this.moveTo(corner, terrain);
    this.light.fill(0);
    solid.set(this.rock);
    for (const { x, y, halfWidth, halfHeight, isOpaque } of blockers) {
      if (!isOpaque) continue;
      // Rounding would lose a thin door, so the cell at the centre always counts.
      const span = (middle: number, half: number, cells: number): number[] => [
        clamp(
          Math.min(Math.floor(middle * CELLS_PER_TILE), Math.round((middle - half) * CELLS_PER_TILE)),
          0,
          cells,
        ),
        clamp(
          Math.max(Math.floor(middle * CELLS_PER_TILE) + 1, Math.round((middle + half) * CELLS_PER_TILE)),
          0,
          cells,
        ),
      ];
      const [left, right] = span(x - origin.x, halfWidth, columns);
      const [top, bottom] = span(y - origin.y, halfHeight, rows);
      for (let row = top; row < bottom; row++) solid.fill(1, row * columns + left, row * columns + right);
    }
  }

  private moveTo(corner: Point, terrain: Terrain): void {
    const { origin, columns, rows, rock } = this;
    Object.assign(origin, corner);
    for (let row = 0; row < rows; row++) {
      const y = origin.y + (row + 0.5) / CELLS_PER_TILE;
      for (let column = 0; column < columns; column++)
        rock[row * columns + column] = Number(
          terrain.isRockAt(origin.x + (column + 0.5) / CELLS_PER_TILE, y),
        );
    }
  }

  addGlow(glow: Light): void {
    this.add(glow, glow.radius * GLOW_REACH, (dx, dy) => glow.strength * glowFalloff(dx * dx + dy * dy));
  }

  addLamp(lamp: Lamp): void {
    const { cone, strength, depth } = lamp;
    const opening = cone ? { x: lamp.x + cone.x * depth, y: lamp.y + cone.y * depth } : lamp;
    this.add({ ...lamp, x: opening.x, y: opening.y }, lamp.radius, (dx, dy) => {
      const squared = dx * dx + dy * dy;
      const cosine = cone ? (dx * cone.x + dy * cone.y) / Math.sqrt(squared + Number.EPSILON) : 1;
      const inCone = cone ? clamp((2 * (cosine - cone.cosine)) / (1 - cone.cosine), 0, 1) : 1;
      return LAMP_GAIN * inCone * Math.sqrt(strength * lampFalloff(squared));
    });
  }

  /** `brightness` takes an offset in radii. Each cell takes its light from the two that are next nearer to the source. */
  private add(source: Light, reach: number, brightness: (dx: number, dy: number) => number): void {
    const { columns, rows, solid, light, inAir, inSolid } = this;
    const x = (source.x - this.origin.x) * CELLS_PER_TILE;
    const y = (source.y - this.origin.y) * CELLS_PER_TILE;
    if (x < 0 || y < 0 || x >= columns || y >= rows) return;
    const cells = Math.min(MAX_REACH, Math.ceil(reach * CELLS_PER_TILE));
    const perCell = 1 / (source.radius * CELLS_PER_TILE);
    const red = (source.colour >> 16) / 0xff;
    const green = ((source.colour >> 8) & 0xff) / 0xff;
    const blue = (source.colour & 0xff) / 0xff;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const stepX = quadrant & 1 ? -1 : 1;
      const stepY = quadrant & 2 ? -1 : 1;
      for (let j = 0, row = Math.floor(y); j <= cells && row >= 0 && row < rows; j++, row += stepY) {
        for (
          let i = 0, column = Math.floor(x);
          i <= cells && column >= 0 && column < columns;
          i++, column += stepX
        ) {
          const at = j * ROW + i;
          const cell = row * columns + column;
          const straight = i >= j ? at - 1 : at - ROW;
          const diagonal = i > 0 && j > 0 ? at - ROW - 1 : straight;
          const slant = Math.min(i, j) / Math.max(i, j);
          const air = at === 0 ? 1 : inAir[straight] + (inAir[diagonal] - inAir[straight]) * slant;
          const isSolid = at > 0 && solid[cell] === 1;
          inAir[at] = isSolid ? 0 : air;
          // A wall's far face stays dark, or filtering would carry its light into the air beyond.
          const isFarFace =
            (i > 0 && solid[cell + stepX] === 0) || (j > 0 && solid[cell + stepY * columns] === 0);
          const soaked = isFarFace ? 0 : inSolid[straight] + (inSolid[diagonal] - inSolid[straight]) * slant;
          inSolid[at] = isSolid ? air + INTO_ROCK * soaked : 0;
          const reached = inAir[at] + inSolid[at];
          // Two quadrants share each axis.
          if (reached === 0 || (i === 0 && stepX < 0) || (j === 0 && stepY < 0)) continue;
          const amount = reached * brightness((column + 0.5 - x) * perCell, (row + 0.5 - y) * perCell);
          light[3 * cell] += amount * red;
          light[3 * cell + 1] += amount * green;
          light[3 * cell + 2] += amount * blue;
        }
      }
    }
  }
}
