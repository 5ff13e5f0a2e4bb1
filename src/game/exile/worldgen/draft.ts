import { overlap, type Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { between, nextRandom, type Random } from '../../core/random.ts';

/** A small island of rock. Its top is three tiles wide, with air above it to place things in. */
const PERCH = ['?...?', '?...?', '7###F', '?7#F?'].join('\n');

/** In tiles. */
const FLOCK = { apart: 0.8, roams: 3 };

export function pair({ x, y }: Point): [number, number] {
  return [x, y];
}

export function offset(from: Point, x: number, y: number): Point {
  return { x: from.x + x, y: from.y + y };
}

export function boundsOf(points: readonly Point[], margin: number): Area {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

/** A builder for a cave file, in the same format that players write. */
export class Draft {
  readonly carve: object[] = [];
  readonly rooms: object[] = [];
  readonly things: object[] = [];
  readonly regions: object[] = [];
  private readonly claims: Area[] = [];
  private names = 0;

  constructor(readonly random: Random) {}

  /** A random integer from `min` to `max`, inclusive. */
  roll(min: number, max: number): number {
    return Math.floor(between(this.random, min, max + 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, order: nextRandom(this.random) }))
      .toSorted((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }

  /** Reserves an area, so that no side branch breaks into it and bypasses a chamber. */
  claim(area: Area): Area {
    this.claims.push(area);
    return area;
  }

  isFree(area: Area, apartFrom: Area): boolean {
    return this.claims.every((claim) => claim === apartFrom || !overlap(claim, area));
  }

  tunnel(points: readonly Point[], radius: number, rough: number): void {
    this.carve.push({ tunnel: points.map(pair), radius, rough });
  }

  cavern(centre: Point, width: number, height: number): void {
    this.carve.push({ cavern: pair(centre), size: [width, height], rough: 1.5 });
  }

  add(type: string, at: Point, fields: object = {}): void {
    this.things.push({ type, at: pair(at), ...fields });
  }

  /** Stamps a perch whose top is at integer coordinates, and returns the centre of the tile above it. */
  perch(top: Point): Point {
    this.rooms.push({ at: [top.x - 2, top.y - 2], map: PERCH });
    return offset(top, 0.5, -0.5);
  }

  /** Adds a row of creatures around a point, which is their shared home. */
  flock(type: string, count: number, home: Point): void {
    for (let index = 0; index < count; index++) {
      const at = offset(home, (index - (count - 1) / 2) * FLOCK.apart, (index % 2) * FLOCK.apart);
      this.add(type, at, { home: pair(home), roams: FLOCK.roams });
    }
  }

  /** Hangs a thing from a joint. A negative length puts it above the anchor, for things that rise. */
  hang(type: string, joint: string, from: Point, length: number): void {
    const id = `hung-${++this.names}`;
    this.add(type, offset(from, 0, length), { id });
    this.add(joint, from, { holds: id });
  }
}
