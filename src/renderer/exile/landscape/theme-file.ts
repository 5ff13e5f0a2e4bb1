/** Reads resources/art/themes.yaml. */
import type { z } from 'zod';
import { DEGREE } from '../../../game/core/trig.ts';
import type { ContentReader } from '../../../game/files/source.ts';
import { yamlFile } from '../../../game/files/yaml-file.ts';
import { WHITE } from '../../graphics/colours.ts';
import * as is from '../../../game/files/schema.ts';

const COLOUR = is.whole(0, 0xffffff);
const FRACTION = is.number(0, 1);
const SPEED = is.number(-400, 400);
const SPRITE = is.text().transform((name) => (name.includes('/') ? name : `exile/${name}`));
const PLANTS = is.list(
  is.fields({
    sprite: SPRITE,
    chance: FRACTION,
    light: COLOUR.optional(),
    lit: is.number(-200, 200).default(0),
    /** The strength of the bloom around the plant's light. */
    halo: FRACTION.default(1),
    tint: COLOUR.default(WHITE),
    stiff: is.flag().default(false),
    /** Too wide or too square to stand on a slope. */
    level: is.flag().default(false),
  }),
);
const THEME = is.fields({
  ambient: COLOUR,
  deep: COLOUR,
  stone: is.fields({
    style: is.word(['blocks', 'cobbles', 'glass', 'strata', 'beds', 'panels']).default('blocks'),
    light: COLOUR,
    dark: COLOUR,
    crack: COLOUR,
    /** The colour of glints, accent layers and painted panels. */
    accent: COLOUR.default(WHITE),
    /** The size of one stone, in tiles. */
    size: is.pair(is.number(0.1, 4)),
    /** How far the stones lean, as a slope. */
    tilt: FRACTION.default(0),
    round: FRACTION.default(0),
  }),
  /** The scale of the noise on the rock's drawn edge. 0 is straight. */
  rough: FRACTION.default(1),
  rim: COLOUR,
  moss: COLOUR,
  /** The height of the blades, in tiles. */
  grass: FRACTION,
  water: COLOUR,
  /** How hard plants are blown to the right. */
  wind: FRACTION.default(0),
  /** At the top of the window, and at the bottom. */
  sky: is.pair(COLOUR),
  /** Outdoors only: the horizon's tile row, and its colour. */
  horizon: is.fields({ row: is.number(0, 200), glow: COLOUR }).optional(),
  backdrop: is.fields({
    style: is.word(['mesas', 'mushrooms', 'crystals', 'basalt', 'arches', 'flutes', 'roots', 'girders']),
    seed: is.whole(1, 1000).default(1),
    /** Of the three sheets, from the back. */
    colours: is.list(COLOUR, 3),
  }),
  /** The colours of the bright pools that drift in the fog. */
  pools: is.list(COLOUR).default([]),
  /** The light on every edge that faces `angle`, which is written in degrees, and the colour of its shafts. */
  key: is.fields({
    colour: COLOUR,
    shaft: COLOUR,
    angle: is.number(-180, 180).transform((degrees) => degrees * DEGREE),
  }),
  gate: is.word(['timber', 'roots', 'sluice', 'shutter', 'bone', 'furnace', 'ice', 'steel']),
  cable: COLOUR,
  foreground: is.fields({ floor: is.list(SPRITE).default([]), roof: is.list(SPRITE).default([]) }),
  shafts: FRACTION.default(1),
  motes: is.fields({
    sprite: SPRITE.default('effects/dot'),
    colour: COLOUR,
    /** In game pixels per second: upwards, and to the right. */
    rise: SPEED,
    drift: SPEED.default(0),
    size: is.number(0.1, 10).default(1),
    alpha: FRACTION.default(1),
  }),
  floor: PLANTS,
  roof: PLANTS,
  bed: PLANTS,
});

export type Theme = z.infer<typeof THEME>;
export type Stone = Theme['stone'];
export type Plant = Theme['floor'][number];

export function readThemes(content: ContentReader): Record<string, Theme> {
  return yamlFile(content('art/themes.yaml')).read(is.named(THEME));
}
