/** How the shooter's sprites are put together into ships and places. */
import { z } from 'zod';
import type { Point } from '../../game/core/maths.ts';
import * as is from '../../game/files/schema.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { yamlFile } from '../../game/files/yaml-file.ts';
import { ART_FILE, placeFile } from '../../game/shooter/format/built-in.ts';
import { angle, FARTHEST, point } from '../../game/shooter/format/values.ts';

const PLACED = {
  sprite: is.text(),
  at: point(FARTHEST).default({ x: 0, y: 0 }),
  flip: is.flag().default(false),
  spin: angle().default(0),
};
const SCALE = is.number(0.05, 10).default(1);
/** A share of the scenery's speed. */
const SPEED = is.number(0, 10);

const PART = is.fields({
  ...PLACED,
  sway: angle().default(0),
  /** It turns to face the nearest ship, or along its owner's beam. */
  aims: is.flag().default(false),
  points: is.flag().default(false),
});
const LOOK = is.fields({
  faces: is.word(['up', 'down', 'heading', 'fixed']),
  parts: is.list(PART),
  engines: is.list(point(FARTHEST)).default([]),
});
const PROP = is.fields({ ...PLACED, turn: angle().default(0), scale: SCALE, far: is.flag().default(false) });
const SKY_LAYER = is.fields({ tile: is.text(), scale: SCALE, speed: SPEED });
const PLACE = is.fields({
  sky: is.list(SKY_LAYER),
  vista: is.fields({ sprite: is.text(), at: point(FARTHEST), scale: SCALE, speed: SPEED }).optional(),
  panels: is.named(is.list(PROP)),
  landmarks: is.named(is.list(PROP)),
  looks: is.named(LOOK).default({}),
});
const INDEX = z.object({ places: is.list(is.text()), looks: is.named(LOOK) });

export type Part = z.infer<typeof PART>;
export type Prop = z.infer<typeof PROP>;
export type SkyLayer = z.infer<typeof SKY_LAYER>;
export type Place = z.infer<typeof PLACE>;

export interface Look {
  readonly faces: 'up' | 'down' | 'heading' | 'fixed';
  readonly parts: readonly Part[];
  readonly engines: readonly Point[];
}

export interface ShooterArt {
  readonly looks: Readonly<Record<string, Look>>;
  readonly places: Readonly<Record<string, Place>>;
}

const known = new WeakMap<ContentReader, ShooterArt>();

function read(content: ContentReader): ShooterArt {
  const index = yamlFile(content(ART_FILE)).read(INDEX);
  const places = index.places.map((name) => [name, yamlFile(content(placeFile(name))).read(PLACE)] as const);
  const tables = [index, ...places.map(([, place]) => place)];
  return {
    looks: Object.fromEntries(tables.flatMap(({ looks }) => Object.entries(looks))),
    places: Object.fromEntries(places),
  };
}

export function readShooterArt(content: ContentReader): ShooterArt {
  const art = known.get(content) ?? read(content);
  known.set(content, art);
  return art;
}
