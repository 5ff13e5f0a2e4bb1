import type { Area } from '../../../game/core/area.ts';
import { wrap } from '../../../game/core/maths.ts';

/** Tiles along one side of a super tile. */
export const SUPER_TILE = 5;

export interface Slot {
  /** The coordinates of the block that the slot holds, in super tiles. */
  column: number;
  row: number;
}

/**
 * A 2D ring buffer that maps the world's blocks to a fixed set of slots. A block always maps to the same slot, so as
 * the view scrolls, the slots that leave one side are reused on the other.
 */
export class Ring {
  readonly slots: Slot[];
  private readonly columns: number;
  private readonly rows: number;

  /** For a view of this size in tiles, with a spare block on every side. */
  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / SUPER_TILE) + 3;
    this.rows = Math.ceil(height / SUPER_TILE) + 3;
    this.slots = Array.from({ length: this.columns * this.rows }, () => ({ column: NaN, row: NaN }));
  }

  /** Moves slots to follow the view, and returns those that now hold another block. */
  follow(view: Area): number[] {
    const firstColumn = Math.floor(view.left / SUPER_TILE) - 1;
    const firstRow = Math.floor(view.top / SUPER_TILE) - 1;
    const moved: number[] = [];
    for (let row = firstRow; row < firstRow + this.rows; row++) {
      for (let column = firstColumn; column < firstColumn + this.columns; column++) {
        const index = wrap(row, this.rows) * this.columns + wrap(column, this.columns);
        const slot = this.slots[index];
        if (slot.column === column && slot.row === row) continue;
        this.slots[index] = { column, row };
        moved.push(index);
      }
    }
    return moved;
  }
}

/** Every block that overlaps an area. */
export function blocksIn({ left, top, width, height }: Area): Slot[] {
  const blocks: Slot[] = [];
  for (let row = Math.floor(top / SUPER_TILE); row * SUPER_TILE <= top + height; row++) {
    for (let column = Math.floor(left / SUPER_TILE); column * SUPER_TILE <= left + width; column++)
      blocks.push({ column, row });
  }
  return blocks;
}

export function areaOf({ column, row }: Slot): Area {
  return { left: column * SUPER_TILE, top: row * SUPER_TILE, width: SUPER_TILE, height: SUPER_TILE };
}

/** How many tiles a block is outside the view. */
export function gapTo(view: Area, column: number, row: number): number {
  const { left, top } = areaOf({ column, row });
  const across = Math.max(left - view.left - view.width, view.left - left - SUPER_TILE);
  const down = Math.max(top - view.top - view.height, view.top - top - SUPER_TILE);
  return Math.max(across, down);
}
