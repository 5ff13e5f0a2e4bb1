import type { Point } from '../../../game/core/maths.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { OPEN } from '../../../game/exile/rules/terrain/tiles.ts';
import type { ThemeMap } from './themes.ts';

/** The terrain as it is painted. The rules treat everything above the map as rock, but outdoors it is sky. */
export class Ground {
  constructor(
    readonly terrain: Terrain,
    readonly themeMap: ThemeMap,
  ) {}

  tile(column: number, row: number): number {
    return this.isSky(column, row) ? OPEN : this.terrain.tile(column, row);
  }

  isRockAt(x: number, y: number): boolean {
    return !this.isSky(Math.floor(x), Math.floor(y)) && this.terrain.isRockAt(x, y);
  }

  isWetAt(x: number, y: number): boolean {
    return this.terrain.isWetAt(x, y);
  }

  roughnessAt(point: Point): number {
    return this.themeMap.amountAt(point, (theme) => theme.rough);
  }

  private isSky(x: number, y: number): boolean {
    return y < 0 && this.themeMap.amountAt({ x, y }, (theme) => (theme.horizon ? 1 : 0)) > 0;
  }
}
