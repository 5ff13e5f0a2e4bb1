import type { Area } from '../../../game/core/area.ts';
import { clamp, type Point } from '../../../game/core/maths.ts';
import { distanceTo, type Region } from '../../../game/exile/rules/content.ts';
import { mix } from '../../graphics/colours.ts';

export const STONE_STYLES = ['blocks', 'cobbles', 'glass', 'strata', 'beds', 'panels'] as const;
export const SKYLINES = ['spires', 'mesas', 'arches', 'flutes', 'roots', 'girders'] as const;

export interface Plant {
  readonly sprite: string;
  readonly chance: number;
  readonly light?: number;
  readonly lit: number;
  /** How strongly the air glows around its light. */
  readonly halo: number;
  readonly tint: number;
  readonly stiff: boolean;
  /** Too wide or too square to stand on a slope. */
  readonly level: boolean;
}

export interface Stone {
  readonly style: (typeof STONE_STYLES)[number];
  readonly light: number;
  readonly dark: number;
  readonly crack: number;
  /** Of a glint, an odd bed or a painted panel. */
  readonly accent: number;
  /** Of one stone, in tiles. */
  readonly size: readonly [number, number];
  /** How far the stones lean, as a slope. */
  readonly tilt: number;
  readonly round: number;
}

export interface Motes {
  readonly sprite: string;
  readonly colour: number;
  /** In game pixels a second: upwards, and to the right. */
  readonly rise: number;
  readonly drift: number;
  readonly size: number;
  readonly alpha: number;
}

export interface Theme {
  readonly ambient: number;
  readonly deep: number;
  readonly stone: Stone;
  /** How far the rock's drawn edge wanders: 0 is ruled straight. */
  readonly rough: number;
  readonly rim: number;
  readonly moss: number;
  /** The height of its blades, in tiles. */
  readonly grass: number;
  readonly water: number;
  /** How hard plants are blown to the right. */
  readonly wind: number;
  /** At the top of the window, and at the bottom. */
  readonly sky: readonly [number, number];
  /** Only out of doors, where there is no roof: the row that is level with the horizon, and its colour. */
  readonly horizon?: { readonly row: number; readonly glow: number };
  readonly backdrop: {
    readonly style: (typeof SKYLINES)[number];
    readonly colour: number;
    readonly spikes: number;
  };
  /** The strength of its shafts of light. */
  readonly shafts: number;
  readonly motes: Motes;
  readonly floor: readonly Plant[];
  readonly roof: readonly Plant[];
  readonly bed: readonly Plant[];
}

/** One region fades into the next over about this many tiles. */
const BLEND = 14;

/** Which themes hold where. */
export class Climate {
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

  /** The same within an area, but without the regions that cannot reach it, which then cost nothing. */
  within({ left, top, width, height }: Area): Climate {
    const middle = { x: left + width / 2, y: top + height / 2 };
    const distances = this.regions.map((region) => distanceTo(region, middle));
    // Moving from the middle to a corner changes the gap between two distances by a diagonal at most.
    const reach = Math.min(...distances) + BLEND + Math.hypot(width, height);
    return new Climate(
      this.all,
      this.regions.filter((_, index) => distances[index] < reach),
    );
  }

  /** For each of `themes`, its share at a place. They add up to 1. */
  sharesAt(point: Point): number[] {
    const distances = this.byTheme.map((regions) =>
      Math.min(...regions.map((region) => distanceTo(region, point))),
    );
    const nearest = Math.min(...distances);
    const weights = distances.map((away) => clamp(1 - (away - nearest) / BLEND, 0, 1));
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  }

  /** `chance`, from 0 to 1, decides where themes mingle. */
  pickAt(point: Point, chance: number): Theme {
    let left = chance;
    return this.themes[
      Math.max(
        0,
        this.sharesAt(point).findIndex((share) => (left -= share) < 0),
      )
    ];
  }

  amountAt(point: Point, amountOf: (theme: Theme) => number): number {
    if (this.themes.length === 1) return amountOf(this.themes[0]);
    return this.sharesAt(point).reduce((sum, share, index) => sum + share * amountOf(this.themes[index]), 0);
  }

  colourAt(point: Point, colourOf: (theme: Theme) => number): number {
    let total = 0;
    return this.sharesAt(point).reduce((colour, share, index) => {
      total += share;
      return share === 0 ? colour : mix(colour, colourOf(this.themes[index]), share / total);
    }, 0);
  }
}
