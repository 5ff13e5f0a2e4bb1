import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { between, nextRandom, type Random } from '../../core/random.ts';
import type { Terrain } from '../rules/terrain/terrain.ts';
import { carveTerrain, type Carving } from './carving.ts';

export function pair({ x, y }: Point): [number, number] {
  return [x, y];
}

export function offset(from: Point, x: number, y: number): Point {
  return { x: from.x + x, y: from.y + y };
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, order: nextRandom(random) }))
    .toSorted((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** Deals items in a random order, and shuffles them again when they run out. */
export function dealer<Item>(random: Random, items: readonly Item[]): () => Item {
  let deck: Item[] = [];
  return () => {
    if (deck.length === 0) deck = shuffled(random, items);
    const [top, ...rest] = deck;
    deck = rest;
    return top;
  };
}

/** A builder for a cave file, in the same format that players write. */
export class Draft {
  readonly carve: object[] = [];
  readonly rooms: object[] = [];
  readonly things: object[] = [];
  private readonly carvings: Carving[] = [];
  private names = 0;

  constructor(
    readonly random: Random,
    private readonly seed: number,
    private readonly size: Point,
  ) {}

  /** A random integer from `min` to `max`, inclusive. */
  roll(min: number, max: number): number {
    return Math.floor(between(this.random, min, max + 1));
  }

  /** A new id. */
  name(stem: string): string {
    return `${stem}-${++this.names}`;
  }

  tunnel(points: readonly Point[], radius: number, rough: number): void {
    if (points.length < 2) return;
    this.carve.push({ tunnel: points.map(pair), radius, rough });
    points
      .slice(1)
      .forEach((to, before) => this.carvings.push({ is: 'tunnel', from: points[before], to, radius, rough }));
  }

  ellipse(is: 'cavern' | 'rock', centre: Point, size: Point, rough: number): void {
    this.carve.push({ [is]: pair(centre), size: pair(size), rough });
    this.carvings.push({ is, centre, size, rough });
  }

  water(area: Area): void {
    this.carve.push({ water: [area.left, area.top, area.width, area.height] });
    this.carvings.push({ is: 'water', area });
  }

  /** What has been carved so far, without the rooms. */
  terrain(): Terrain {
    return carveTerrain(this.size, this.seed, [...this.carvings], []);
  }

  add(type: string, at: Point, fields: object = {}): void {
    this.things.push({ type, at: pair(at), ...fields });
  }

  /** Adds a puzzle with no map, which is a box round a place. Its moves and conditions name things by id alone. */
  errand(id: string, { x, y }: Point, size: Point, fields: object): string {
    const at = [Math.round(x - size.x / 2), Math.round(y - size.y / 2)];
    this.rooms.push({ id, at, size: pair(size), ...fields });
    return id;
  }

  /** The fields of the cave file that it has built. */
  written(): object {
    const { size, seed, carve, rooms, things } = this;
    return { size: pair(size), seed, carve, rooms, things };
  }
}
