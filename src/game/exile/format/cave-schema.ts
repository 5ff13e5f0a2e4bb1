import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import * as is from '../../files/schema.ts';
import { THEMES, type Move, type Region } from '../rules/content.ts';
import type { Carving } from '../worldgen/carving.ts';
import { MOVE } from './move-schema.ts';
import { THING, type ThingData } from './thing-schema.ts';
import { area, point, wholePoint } from './values.ts';

const CAVE_VERSION = 1;
export const MOST_THINGS = 20_000;
const MOST_CARVINGS = 5000;
/** Tiles/s². */
const USUAL_GRAVITY = 10;

/** What a room and a whole cave have in common. */
export interface Drawing {
  readonly map?: string;
  readonly goal?: string;
  readonly things: ThingData[];
  readonly solution: Move[];
}

export interface RoomData extends Drawing {
  readonly id?: string;
  readonly name?: string;
  readonly at: Point;
  readonly mirror: boolean;
}

export interface CaveData extends Drawing {
  readonly name: string;
  readonly gravity: number;
  readonly theme: Region['theme'];
  readonly signal: boolean;
  readonly size?: Point;
  readonly seed: number;
  readonly carve: Carving[][];
  readonly rooms: RoomData[];
  readonly regions: Region[];
}

const MAP = z.string(is.expecting('rows of tiles, indented under "map: |"'));

const DRAWING = {
  goal: is.text().optional(),
  things: is.list(THING, MOST_THINGS).default([]),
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

const ROOM = is.fields({
  id: is.text().optional(),
  name: is.text().optional(),
  at: wholePoint(0),
  mirror: is.flag().default(false),
  map: MAP,
  ...DRAWING,
});

const REGION = is
  .fields({ name: is.text(), theme: is.word(THEMES), at: point() })
  .transform(({ at, ...rest }) => ({ ...rest, ...at }));

export const CAVE: z.ZodType<CaveData> = is.fields({
  cave: is.version(CAVE_VERSION),
  name: is.text().default('Unnamed cave'),
  gravity: is.number(-200, 200).default(USUAL_GRAVITY),
  theme: is.word(THEMES).default(THEMES[0]),
  signal: is.flag().default(false),
  map: MAP.optional(),
  size: wholePoint(1).optional(),
  seed: is.whole(0, 0xffff_ffff).default(1),
  carve: is.list(CARVING, MOST_CARVINGS).default([]),
  rooms: is.list(ROOM, 2000).default([]),
  regions: is.list(REGION, 64).default([]),
  ...DRAWING,
});
