/** The Expedition's chambers. Each is a puzzle, whose player and exit mark where tunnels join it. */
import { z } from 'zod';
import type { Point } from '../../core/maths.ts';
import { isRecord } from '../../files/schema.ts';
import type { ContentReader } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { WEAPONS, type WeaponName } from '../rules/weapons/ammo.ts';
import { offset, type Draft } from './draft.ts';
import { LAWS } from './tables.ts';
import type { Port } from './tunnels.ts';

/** Every chamber has this many variants. */
export const VARIANTS = 3;
/** In tiles: a tunnel runs level for this far from a chamber, and racks stand this far apart in that doorway. */
const PORCH = 9;
const RACK_SPACING = 3;

export const WRITTEN_THING = z.looseObject({
  type: z.string(),
  id: z.string().optional(),
  at: z.tuple([z.number(), z.number()]),
  weapons: z.array(z.enum(WEAPONS)).optional(),
});

/** Only what the generator needs is validated here. The rest is validated with the generated planet. */
const CHAMBER = z.looseObject({
  map: z.string(),
  things: z.array(WRITTEN_THING),
  solution: z.array(z.unknown()),
  opens: z.array(z.string()).default([]),
  /** The laws under which it cannot be solved. */
  shuns: z.array(z.enum(LAWS)).default([]),
});

export interface Chamber extends z.infer<typeof CHAMBER> {
  readonly id: string;
  readonly needs: readonly WeaponName[];
}

/** Replaces each `{ or: [...] }` with one of its entries. A null entry in a list is left out. */
function varied(data: unknown, variant: number): unknown {
  if (Array.isArray(data)) return data.map((each) => varied(each, variant)).filter((each) => each !== null);
  if (!isRecord(data)) return data;
  if (Array.isArray(data.or)) return varied(data.or[variant], variant);
  return Object.fromEntries(Object.entries(data).map(([key, each]) => [key, varied(each, variant)]));
}

export function readChamber(id: string, variant: number, content: ContentReader): Chamber {
  const data = CHAMBER.parse(varied(yamlFile(content(`exile/chambers/${id}.yaml`)).data, variant));
  const needs = data.things.flatMap(({ weapons = [] }) => weapons);
  return { ...data, id, needs };
}

export function sizeOfMap(map: string): Point {
  const rows = map.trim().split('\n');
  return { x: rows[0].length, y: rows.length };
}

/** Two lamps on its roof, so that its parts are seen in any region. One with a shade in it must stay dark. */
function lampsOf({ map, things }: Chamber, entryY: number): object[] {
  const rows = map.trim().split('\n');
  if (things.some(({ type }) => type === 'shade')) return [];
  return [1 / 3, 2 / 3].flatMap((fraction) => {
    const column = Math.floor(fraction * rows[0].length);
    const open = rows.findLastIndex((tiles, row) => row < entryY && tiles[column] === '.');
    const roof = rows.findLastIndex((tiles, row) => row < open && tiles[column] !== '.');
    return open < 0 ? [] : { type: 'lamp', at: [column + 0.5, roof + 1.3] };
  });
}

/** Its marks are only for the generator, and so is the core in a chamber that is hauled through. */
const MARKS = ['player', 'exit', 'core'];

/** Adds it, crossed to the right if `way` is 1. Returns its entrance and its exit. */
export function placeChamber(draft: Draft, chamber: Chamber, centre: Point, way: number): [Port, Port] {
  const { needs, shuns: _, things, opens, solution, ...room } = chamber;
  const size = sizeOfMap(room.map);
  const corner = offset(centre, -Math.floor(size.x / 2), -Math.floor(size.y / 2));
  const [entryY, exitY] = MARKS.map((mark) => things.find(({ type }) => type === mark)?.at[1] ?? 0);
  const doors = things.flatMap(({ type, id }) => (type === 'door' ? (id ?? []) : []));
  const racks = needs.map((gives, index) => ({
    type: 'rack',
    id: `${gives}-rack`,
    at: [-1 - index * RACK_SPACING, entryY + 0.5],
    gives,
  }));
  draft.rooms.push({
    forced: doors,
    ...room,
    at: [corner.x, corner.y],
    mirror: way < 0,
    things: [
      ...things.filter(({ type }) => !MARKS.includes(type)),
      ...racks,
      ...lampsOf(chamber, entryY),
      { type: 'bell', at: [1.5, entryY + 1] },
    ],
    opens: [...doors, ...opens],
    solution: [...racks.map(({ id, gives }) => ({ take: id, until: { armed: gives } })), ...solution],
  });
  function portAt(side: number, y: number): Port {
    const opening = offset(corner, side > 0 ? size.x : 0, y);
    return { line: [opening, offset(opening, side * PORCH, 0)], isDoorway: true };
  }
  return [portAt(-way, entryY), portAt(way, exitY)];
}
