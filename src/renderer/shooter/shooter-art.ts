/** How the shooter's sprites are put together into ships and places. */
import { z } from 'zod';
import type { ContentReader } from '../../game/files/source.ts';
import { yamlFile } from '../../game/files/yaml-file.ts';
import { ART_FILE, placeFile } from '../../game/shooter/format/built-in.ts';
import { angle, MAX_COORDINATE, point } from '../../game/shooter/format/values.ts';
import * as is from '../../game/files/schema.ts';

const PLACED = {
  sprite: is.text(),
  at: point(MAX_COORDINATE).default({ x: 0, y: 0 }),
  flip: is.flag().default(false),
  spin: angle().default(0),
};
const SCALE = is.number(0.05, 10).default(1);
/** Parallax factor: a fraction of the scenery's scroll speed. */
const SPEED = is.number(0, 10);

const PART = is.fields({
  ...PLACED,
  sway: angle().default(0),
  /** `aims` turns the part to face the nearest ship, and `points` aligns it with its owner's beam. */
  aims: is.flag().default(false),
  points: is.flag().default(false),
});
/** A chain of one sprite, from a point on one craft. */
const LINK = { sprite: is.text(), pitch: is.number(4, 400), from: point(MAX_COORDINATE) };
const LOOK = is.fields({
  faces: is.word(['up', 'down', 'heading', 'fixed']),
  parts: is.list(PART),
  engines: is.list(point(MAX_COORDINATE)).default([]),
  /** What joins a part to its hull; and what a craft hangs by, from the fixed point `to`. */
  link: is.fields(LINK).optional(),
  hangs: is.fields({ ...LINK, to: point(MAX_COORDINATE) }).optional(),
});
const PROP = is.fields({ ...PLACED, turn: angle().default(0), scale: SCALE, far: is.flag().default(false) });
const SKY_LAYER = is.fields({ tile: is.text(), scale: SCALE, speed: SPEED });
const PLACE = is.fields({
  sky: is.list(SKY_LAYER),
  vista: is.fields({ sprite: is.text(), at: point(MAX_COORDINATE), scale: SCALE, speed: SPEED }).optional(),
  panels: is.named(is.list(PROP)),
  landmarks: is.named(is.list(PROP)),
  looks: is.named(LOOK).default({}),
});
const INDEX = z.object({ places: is.list(is.text()), looks: is.named(LOOK), fittings: is.named(PART) });

export type Part = z.infer<typeof PART>;
export type Prop = z.infer<typeof PROP>;
export type SkyLayer = z.infer<typeof SKY_LAYER>;
export type Place = z.infer<typeof PLACE>;
export type Look = z.infer<typeof LOOK>;

export interface ShooterArt {
  readonly looks: Readonly<Record<string, Look>>;
  /** In draw order. */
  readonly fittings: Readonly<Record<string, Look>>;
  readonly places: Readonly<Record<string, Place>>;
}

const cache = new WeakMap<ContentReader, ShooterArt>();

function read(content: ContentReader): ShooterArt {
  const index = yamlFile(content(ART_FILE)).read(INDEX);
  const places = index.places.map((name) => [name, yamlFile(content(placeFile(name))).read(PLACE)] as const);
  const tables = [index, ...places.map(([, place]) => place)];
  return {
    looks: Object.fromEntries(tables.flatMap(({ looks }) => Object.entries(looks))),
    fittings: Object.fromEntries(
      Object.entries(index.fittings).map(([name, part]) => [
        name,
        { faces: 'up', parts: [part], engines: [] },
      ]),
    ),
    places: Object.fromEntries(places),
  };
}

export function readShooterArt(content: ContentReader): ShooterArt {
  const art = cache.get(content) ?? read(content);
  cache.set(content, art);
  return art;
}
