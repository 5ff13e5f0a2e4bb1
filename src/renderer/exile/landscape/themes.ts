import type { z } from 'zod';
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import type { Region } from '../../../game/exile/rules/content.ts';
import * as is from '../../../game/files/schema.ts';
import type { ContentReader } from '../../../game/files/source.ts';
import { YamlFile } from '../../../game/files/yaml-file.ts';
import { mix, WHITE } from '../../graphics/colours.ts';

export interface Plant {
  readonly sprite: string;
  readonly chance: number;
  readonly light?: number;
  readonly lit: number;
  readonly tint: number;
  readonly stiff: boolean;
}

export interface Stone {
  readonly light: number;
  readonly dark: number;
  readonly crack: number;
  /** Of one stone, in tiles. */
  readonly size: readonly [number, number];
  /** How far the stones lean, as a slope. */
  readonly tilt: number;
  readonly round: number;
}

export interface Theme {
  readonly ambient: number;
  readonly deep: number;
  readonly stone: Stone;
  readonly rim: number;
  readonly moss: number;
  /** The height of its blades, in tiles. */
  readonly grass: number;
  readonly water: number;
  /** At the top of the window, and at the bottom. */
  readonly sky: readonly [number, number];
  readonly backdrop: { readonly colour: number; readonly spikes: number };
  readonly motes: { readonly colour: number; readonly rise: number };
  readonly floor: readonly Plant[];
  readonly roof: readonly Plant[];
  readonly bed: readonly Plant[];
}

const COLOUR = is.whole(0, 0xffffff);
const SHARE = is.number(0, 1);
const PLANTS = is.list(
  is.fields({
    sprite: is.text().transform((name) => `exile/${name}`),
    chance: SHARE,
    light: COLOUR.optional(),
    lit: is.number(-200, 200).default(0),
    tint: COLOUR.default(WHITE),
    stiff: is.flag().default(false),
  }),
);
const THEME: z.ZodType<Theme> = is.fields({
  ambient: COLOUR,
  deep: COLOUR,
  stone: is.fields({
    light: COLOUR,
    dark: COLOUR,
    crack: COLOUR,
    size: is.pair(is.number(0.2, 3)),
    tilt: SHARE,
    round: SHARE,
  }),
  rim: COLOUR,
  moss: COLOUR,
  grass: SHARE,
  water: COLOUR,
  sky: is.pair(COLOUR),
  backdrop: is.fields({ colour: COLOUR, spikes: SHARE }),
  motes: is.fields({ colour: COLOUR, rise: is.number(-200, 200) }),
  floor: PLANTS,
  roof: PLANTS,
  bed: PLANTS,
});

export function readThemes(content: ContentReader): Record<string, Theme> {
  return new YamlFile(content('art/themes.yaml')).read(is.named(THEME));
}

/** One region fades into the next over about this many tiles. */
const BLEND = 14;

/** Which themes hold where. */
export class Climate {
  /** Each theme that the cave uses, once. */
  readonly themes: Theme[];
  private readonly centres: Point[][];

  constructor(all: Record<string, Theme>, regions: readonly Region[]) {
    const names = [...new Set(regions.map((region) => region.theme))];
    this.themes = names.map((name) => all[name]);
    this.centres = names.map((name) => regions.filter((region) => region.theme === name));
  }

  /** For each of `themes`, its share at a place. They add up to 1. */
  sharesAt(point: Point): number[] {
    const distances = this.centres.map((centres) =>
      Math.min(...centres.map((centre) => distance(centre, point))),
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

  colourAt(point: Point, colourOf: (theme: Theme) => number): number {
    let total = 0;
    return this.sharesAt(point).reduce((colour, share, index) => {
      total += share;
      return share === 0 ? colour : mix(colour, colourOf(this.themes[index]), share / total);
    }, 0);
  }
}
