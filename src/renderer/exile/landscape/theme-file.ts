/** Reads resources/art/themes.yaml. */
import type { z } from 'zod';
import * as is from '../../../game/files/schema.ts';
import type { ContentReader } from '../../../game/files/source.ts';
import { yamlFile } from '../../../game/files/yaml-file.ts';
import { WHITE } from '../../graphics/colours.ts';
import { SKYLINES, STONE_STYLES, type Theme } from './themes.ts';

const COLOUR = is.whole(0, 0xffffff);
const SHARE = is.number(0, 1);
const SPEED = is.number(-400, 400);
const SPRITE = is.text().transform((name) => (name.includes('/') ? name : `exile/${name}`));
const PLANTS = is.list(
  is.fields({
    sprite: SPRITE,
    chance: SHARE,
    light: COLOUR.optional(),
    lit: is.number(-200, 200).default(0),
    halo: SHARE.default(1),
    tint: COLOUR.default(WHITE),
    stiff: is.flag().default(false),
    level: is.flag().default(false),
  }),
);
const THEME: z.ZodType<Theme> = is.fields({
  ambient: COLOUR,
  deep: COLOUR,
  stone: is.fields({
    style: is.word(STONE_STYLES).default('blocks'),
    light: COLOUR,
    dark: COLOUR,
    crack: COLOUR,
    accent: COLOUR.default(WHITE),
    size: is.pair(is.number(0.1, 4)),
    tilt: SHARE.default(0),
    round: SHARE.default(0),
  }),
  rough: SHARE.default(1),
  rim: COLOUR,
  moss: COLOUR,
  grass: SHARE,
  water: COLOUR,
  wind: SHARE.default(0),
  sky: is.pair(COLOUR),
  horizon: is.fields({ row: is.number(0, 200), glow: COLOUR }).optional(),
  backdrop: is.fields({
    style: is.word(SKYLINES).default('spires'),
    colour: COLOUR,
    spikes: SHARE.default(0),
  }),
  shafts: SHARE.default(1),
  motes: is.fields({
    sprite: SPRITE.default('effects/dot'),
    colour: COLOUR,
    rise: SPEED,
    drift: SPEED.default(0),
    size: is.number(0.1, 10).default(1),
    alpha: SHARE.default(1),
  }),
  floor: PLANTS,
  roof: PLANTS,
  bed: PLANTS,
});

export function readThemes(content: ContentReader): Record<string, Theme> {
  return yamlFile(content('art/themes.yaml')).read(is.named(THEME));
}
