import { z } from 'zod';
import { MAX_PLAYERS } from '../../core/input.ts';
import { MAX_THINGS } from '../../files/limits.ts';
import { CAVE_TRACKS, OCCASIONS, THEMES } from '../rules/content.ts';
import { CAST } from '../rules/scenes/scene.ts';
import { BEAM, GLOW_OF_SUIT } from '../rules/things/light.ts';
import type { Carving } from '../worldgen/carving.ts';
import { FIGHT } from './fight-schema.ts';
import { CONDITIONS, MOVE } from './move-schema.ts';
import { SCENE } from './scene-schema.ts';
import { THING } from './thing-schema.ts';
import { area, point, wholePoint } from './values.ts';
import * as is from '../../files/schema.ts';

const CAVE_VERSION = 1;
const MAX_HINTS = 3;
/** The limit on carved tiles. A tile counts once for each carving whose bounding box contains it. */
export const MAX_CARVED = 100_000_000;
/** Each segment of a tunnel counts as one carving. */
export const MAX_CARVINGS = 10_000;
/** Tiles/s². */
const DEFAULT_GRAVITY = 10;

const MAP = z.string(is.expecting('rows of tiles, indented under "map: |"'));

const DRAWING = {
  goal: is.text().optional(),
  things: is.list(THING, MAX_THINGS).default([]),
  solution: is.list(MOVE).default([]),
};

const CARVING: z.ZodType<Carving[]> = is
  .fields({
    tunnel: is.list(point(), 1000).optional(),
    cavern: point().optional(),
    rock: point().optional(),
    caves: area().optional(),
    water: area().optional(),
    radius: is.number(0.5, 100).default(2.5),
    size: point(1, 1000).default({ x: 16, y: 10 }),
    rough: is.number(0, 20).default(1),
    scale: is.number(2, 200).default(14),
  })
  .transform(({ tunnel, cavern, rock, caves, water, radius, size, rough, scale }, context) => {
    const carvings: Carving[] = [];
    tunnel
      ?.slice(1)
      .forEach((to, index) => carvings.push({ is: 'tunnel', from: tunnel[index], to, radius, rough }));
    if (cavern) carvings.push({ is: 'cavern', centre: cavern, size, rough });
    if (rock) carvings.push({ is: 'rock', centre: rock, size, rough });
    if (caves) carvings.push({ is: 'caves', area: caves, scale });
    if (water) carvings.push({ is: 'water', area: water });
    if (carvings.length === 0)
      context.addIssue('needs a tunnel of two or more points, a cavern, rock, caves or water');
    return carvings;
  });

export const ROOM_FIELDS = {
  id: is.text().optional(),
  name: is.text().optional(),
  at: wholePoint(0),
  mirror: is.flag().default(false),
  map: MAP.optional(),
  size: wholePoint(1).optional(),
  solved: CONDITIONS.default([]),
  after: is.oneOrMore(is.text()).default([]),
  fight: FIGHT.optional(),
  scene: SCENE.optional(),
  forced: is.oneOrMore(is.text()).default([]),
  answers: is.named(is.list(MOVE)).default({}),
  opens: is.oneOrMore(is.text()).default([]),
  says: is.text().optional(),
  who: is.word(CAST).optional(),
  hints: is.list(is.text(), MAX_HINTS).default([]),
  music: is.word(CAVE_TRACKS).optional(),
  secret: is.flag().default(false),
  ...DRAWING,
};

const GOAL = is.fields({
  text: is.text(),
  after: is.oneOrMore(is.text()).default([]),
  until: is
    .oneOrMore(is.text())
    .nullable()
    .transform((ids) => ids ?? [])
    .default([]),
});

const CARVED = {
  grade: is.fields({ armour: is.number(0, 10_000), health: is.number(1, 100_000) }).optional(),
  carve: is.list(CARVING, MAX_CARVINGS).default([]),
  rooms: is.list(is.fields(ROOM_FIELDS), 2000).default([]),
};

/** A piece of a large cave, in a file of its own and in its own coordinates. */
export const DISTRICT = is.fields({
  at: wholePoint(0),
  ...CARVED,
  things: DRAWING.things,
});

export const REGION_FIELDS = {
  name: is.text(),
  theme: is.word(THEMES),
  music: is.word(CAVE_TRACKS).default('cave'),
  at: point(),
  size: point(0).default({ x: 0, y: 0 }),
};
const REGION = is.fields(REGION_FIELDS).transform(({ at, ...rest }) => ({ ...rest, ...at }));

const REMARKS = Object.fromEntries(OCCASIONS.map((occasion) => [occasion, is.list(is.text()).optional()]));

const WHOLE_CAVE = {
  cave: is.version(CAVE_VERSION),
  name: is.text().default('Unnamed cave'),
  voice: is.text().default('The Landlord'),
  gravity: is.number(-200, 200).default(DEFAULT_GRAVITY),
  theme: is.word(THEMES).default(THEMES[0]),
  signal: is.flag().default(false),
  players: is.whole(1, MAX_PLAYERS).default(1),
  dark: is.flag().default(false),
  expedition: is
    .fields({
      core: is.text(),
      rescues: is.whole(0, 99).default(3),
      holsters: is.whole(2, 12).default(3),
      quiet: is.number(1, 36_000).default(900),
      par: is.number(0, 36_000).default(0),
    })
    .optional(),
  map: MAP.optional(),
  size: wholePoint(1).optional(),
  seed: is.whole(0, 0xffff_ffff).default(1),
  music: is.word(CAVE_TRACKS).default('cave'),
  sturdy: is.flag().default(false),
  turns: is.flag().default(false),
  flows: is.flag().default(false),
  beam: is.number(GLOW_OF_SUIT, BEAM.maxRange).default(GLOW_OF_SUIT),
  wild: is.flag().default(false),
  perilous: is.flag().default(false),
  complaints: is.list(is.text()).default([]),
  host: is.word(CAST).optional(),
  remarks: is.fields(REMARKS).default({}),
  quake: is
    .fields({
      after: is.text(),
      until: is.text(),
      music: is.word(CAVE_TRACKS).default('ascent'),
      every: is.number(0.1, 60).default(0.5),
    })
    .optional(),
  routes: is.named(is.list(is.text())).default({}),
  goals: is.list(GOAL).default([]),
  include: is.list(is.text(), 64).default([]),
  ...CARVED,
  regions: is.list(REGION, 64).default([]),
  ...DRAWING,
};

export const CAVE = is.fields(WHOLE_CAVE);
export const CAVE_FIELDS: readonly string[] = Object.keys(WHOLE_CAVE);

export type CaveData = z.infer<typeof CAVE>;
export type DistrictData = z.infer<typeof DISTRICT>;
export type RoomData = CaveData['rooms'][number];
/** What a room and a whole cave have in common. */
export type Drawing = Pick<RoomData, 'map' | keyof typeof DRAWING>;
export type PuzzleData = Pick<
  RoomData,
  'solved' | 'after' | 'forced' | 'answers' | 'opens' | 'says' | 'hints' | 'music' | 'secret'
>;
