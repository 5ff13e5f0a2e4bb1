/** Divides a cave into zones, which a save uses to detect what has been edited since it was made. */
import { overlap, type Area } from '../../core/area.ts';
import { hash } from '../../files/codec.ts';
import type { Point } from '../../core/maths.ts';
import type { Room, ThingSpec, Zone } from '../rules/content.ts';
import { boundsOf, type Carving, type Stamp } from '../worldgen/carving.ts';

/** One file of a cave. Its first room is its own top level. */
export interface CaveFile {
  readonly id: string;
  readonly rooms: readonly Room[];
  readonly carvings: readonly Carving[];
}

export interface Landscape {
  readonly seed: number;
  readonly gravity: number;
  readonly carvings: readonly Carving[];
  readonly stamps: readonly Stamp[];
}

function withoutText(spec: ThingSpec): object {
  return { ...spec, text: null, title: null };
}

function zoneOf(id: string, bounds: Area, rooms: readonly Room[], landscape: Landscape): Zone {
  const { left, top, width, height } = bounds;
  const area = { left, top, width, height };
  const things = rooms.flatMap((room) => room.things);
  let fingerprint: string | undefined;
  const describe = (): unknown => [
    area,
    things.toSorted((a, b) => (a.id < b.id ? -1 : 1)).map(withoutText),
    rooms.map(({ solved, forced, opens, after, fight, scene }) => [
      solved,
      forced,
      opens,
      after,
      fight,
      scene?.ticks ?? 0,
    ]),
    landscape.seed,
    landscape.gravity,
    landscape.carvings.filter((carving) => overlap(boundsOf(carving), area)),
    landscape.stamps.filter((stamp) => overlap(stamp, area)),
  ];
  return { id, ...area, things, fingerprint: () => (fingerprint ??= hash(describe())) };
}

/** The bounds from the file's origin to the far edge of everything in it. */
function extentOf({ rooms, carvings }: CaveFile): Area {
  const [{ left, top }] = rooms;
  const corners: Point[] = [...rooms, ...carvings.map(boundsOf)].map((area) => ({
    x: area.left + area.width,
    y: area.top + area.height,
  }));
  const furthest = (axis: 'x' | 'y'): number => corners.reduce((max, at) => Math.max(max, at[axis]), 0);
  return { left, top, width: Math.ceil(furthest('x')) - left, height: Math.ceil(furthest('y')) - top };
}

export function zonesOf(files: readonly CaveFile[], landscape: Landscape): Zone[] {
  return files.flatMap((file) => {
    const unnamed = file.rooms.filter(({ id }) => id === null);
    const named = file.rooms.flatMap((room) =>
      room.id === null ? [] : zoneOf(room.id, room, [room], landscape),
    );
    return [zoneOf(file.id, extentOf(file), unnamed, landscape), ...named];
  });
}
