import type { Area } from '../../../game/core/area.ts';
import { clamp, type Point } from '../../../game/core/maths.ts';
import { distanceTo, type Region } from '../../../game/exile/rules/content.ts';
import { mix } from '../../graphics/colours.ts';
import type { Theme } from './theme-file.ts';

/** The width of the cross-fade between regions, in tiles. */
const BLEND = 14;

/** Gives the blend of themes at each position. */
export class ThemeMap {
  /** Each theme that the cave uses, once. */
  readonly themes: Theme[];
  private readonly byTheme: Region[][];

  constructor(
    readonly all: Record<string, Theme>,
    readonly regions: readonly Region[],
  ) {
    const names = [...new Set(regions.map((region) => region.theme))];
    this.themes = names.map((name) => all[name]);
    this.byTheme = names.map((name) => regions.filter((region) => region.theme === name));
  }

  /** A faster map, equivalent inside the area, without the regions that are too far away to affect it. */
  within({ left, top, width, height }: Area): ThemeMap {
    const middle = { x: left + width / 2, y: top + height / 2 };
    const distances = this.regions.map((region) => distanceTo(region, middle));
    // Moving from the middle to a corner changes the gap between two distances by a diagonal at most.
    const reach = Math.min(...distances) + BLEND + Math.hypot(width, height);
    return new ThemeMap(
      this.all,
      this.regions.filter((_, index) => distances[index] < reach),
    );
  }

  /** The blend weight of each of `themes` at a point. The weights sum to 1. */
  weightsAt(point: Point): number[] {
    const distances = this.byTheme.map((regions) =>
      Math.min(...regions.map((region) => distanceTo(region, point))),
    );
    const nearest = Math.min(...distances);
    const weights = distances.map((away) => clamp(1 - (away - nearest) / BLEND, 0, 1));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }

  /** Picks a theme by weight. `chance` is a random number from 0 to 1. */
  pickAt(point: Point, chance: number): Theme {
    let left = chance;
    const index = this.weightsAt(point).findIndex((weight) => (left -= weight) < 0);
    return this.themes[Math.max(0, index)];
  }

  amountAt(point: Point, amountOf: (theme: Theme) => number): number {
    if (this.themes.length === 1) return amountOf(this.themes[0]);
    return this.weightsAt(point).reduce(
      (sum, weight, index) => sum + weight * amountOf(this.themes[index]),
      0,
    );
  }

  colourAt(point: Point, colourOf: (theme: Theme) => number): number {
    let total = 0;
    return this.weightsAt(point).reduce((colour, weight, index) => {
      total += weight;
      return weight === 0 ? colour : mix(colour, colourOf(this.themes[index]), weight / total);
    }, 0);
  }
}
