/** Moves one of the campaign's bosses, with its arena and its phases, on to a generated planet. */
import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import type { ContentReader } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { sizeOfMap, WRITTEN_THING } from './chambers.ts';
import { offset, pair, type Draft } from './draft.ts';
import type { Guardian } from './tables.ts';
import type { Port } from './tunnels.ts';

const PAIR = z.tuple([z.number(), z.number()]);
const BEAT = z.looseObject({ says: z.string().optional() });
const ROOM = z.looseObject({
  id: z.string().default(''),
  at: PAIR,
  size: PAIR.optional(),
  map: z.string().optional(),
  things: z.array(WRITTEN_THING.extend({ until: z.string().optional() })).default([]),
  scene: z.looseObject({ beats: z.array(BEAT) }).optional(),
});
const BOSS_FILE = z.looseObject({ rooms: z.array(ROOM) });

/** These tell the campaign's story, or are its rewards. */
const STORY = ['log', 'sign', 'speaker', 'find', 'waypoint'];

export interface Arena {
  readonly ports: [Port, Port];
  /** The ids of the boss's phases, in order. */
  readonly phases: readonly string[];
}

/** It is crossed to the right if `way` is 1. */
export function placeGuardian(
  draft: Draft,
  guardian: Guardian,
  centre: Point,
  way: number,
  content: ContentReader,
): Arena {
  const { arena, omits, approach, leave, waypoint } = guardian;
  const { data } = yamlFile(content(`exile/${guardian.file}`));
  const rooms = BOSS_FILE.parse(data).rooms.filter(({ id }) => id.startsWith(arena));
  const size = sizeOfMap(rooms[0].map ?? '');
  const corner = offset(centre, -Math.floor(size.x / 2), -Math.floor(size.y / 2));
  const mirror = (leave[1].x - leave[0].x) * way < 0;
  const placed = ({ x, y }: Point): Point => offset(corner, mirror ? size.x - x : x, y);

  for (const { says: _says, who: _who, scene, things, ...room } of rooms) {
    const [x, y] = room.at;
    draft.rooms.push({
      ...room,
      at: pair(placed({ x: mirror ? x + (room.size?.[0] ?? size.x) : x, y })),
      mirror,
      scene: scene && { ...scene, beats: scene.beats.filter(({ says }) => says === undefined) },
      things: things
        .filter(({ type, id = '' }) => !STORY.includes(type) && !omits.includes(id))
        .map(({ until, ...thing }) => (until?.startsWith(arena) ? { ...thing, until } : thing)),
    });
  }
  draft.add('waypoint', placed(waypoint));
  const portOf = (line: readonly Point[]): Port => ({ line: line.map(placed), isDoorway: true });
  return {
    ports: [portOf(approach), portOf(leave)],
    phases: rooms.filter(({ fight }) => fight).map(({ id }) => id),
  };
}
