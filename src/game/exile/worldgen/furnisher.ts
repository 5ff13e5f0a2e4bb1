/** Puts things in a carved cavern, on the ground that is really there. */
import { distance, type Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { canTurn, KINDS, type ThingType } from '../rules/kinds/kinds.ts';
import type { Terrain } from '../rules/terrain/terrain.ts';
import { isWet, OPEN, ROCK, shapeOf } from '../rules/terrain/tiles.ts';
import type { WeaponName } from '../rules/weapons/ammo.ts';
import type { Cavern } from './cavern.ts';
import { offset, pair, type Draft } from './draft.ts';
import type { Population } from './tables.ts';

export type Footing = 'floor' | 'roof' | 'air' | 'water';

/** In tiles: how far beyond the cavern's box its domes and its pond reach, and how far a herd wanders. */
const MARGIN = 5;
const ROAMS = 6;
const SIDES: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
/** In tiles above the floor: most things are put where the way across can see them. */
const IN_SIGHT = 10;
/** In tiles. A body that exactly fills a gap counts as being in the rock. */
const HEADROOM = 0.2;
/** Turrets get nastier on the way down. */
const AMMO_BY_DEPTH: readonly WeaponName[] = [
  'shell',
  'shell',
  'blaster',
  'seeker',
  'seeker',
  'grenade',
  'rocket',
  'frost',
  'flak',
];
const FOOTINGS: Partial<Record<ThingType, Footing>> = {
  dripstone: 'roof',
  lamp: 'roof',
  bloat: 'roof',
  floe: 'water',
};

function footingOf(type: ThingType): Footing {
  const gait = KINDS[type].species?.gait;
  return FOOTINGS[type] ?? (gait === 'swim' ? 'water' : gait === 'fly' ? 'air' : 'floor');
}

/** `Place` is a cavern, or just a box. */
export class Furnisher<Place extends Pick<Cavern, 'centre' | 'size' | 'hub'> = Cavern> {
  private readonly spots: Record<Footing, Point[]> = { floor: [], roof: [], air: [], water: [] };
  private readonly taken: { at: Point; radius: number }[] = [];

  /** `depth` runs from 0 at the surface to 1 at the bottom. */
  constructor(
    readonly draft: Draft,
    private readonly terrain: Terrain,
    readonly cavern: Place,
    readonly depth: number,
  ) {
    // A flood fill, so that nothing is put in a pocket that rocks have shut off.
    const { centre, size, hub } = cavern;
    const reached = new Map([[`${hub.x} ${hub.y}`, hub]]);
    for (const { x, y } of reached.values()) {
      const isWithin =
        Math.abs(x - centre.x) <= size.x / 2 - 2 && Math.abs(y - centre.y) <= size.y / 2 + MARGIN;
      const footing = isWithin && this.footingAt(x, y);
      if (!footing) continue;
      this.spots[footing].push({ x: x + 1 / 2, y: y + 1 / 2 });
      for (const next of SIDES.map((side) => offset(side, x, y))) reached.set(`${next.x} ${next.y}`, next);
    }
  }

  private footingAt(column: number, row: number): Footing | null {
    const { terrain } = this;
    const tile = terrain.tile(column, row);
    if (shapeOf(tile) !== OPEN) return null;
    if (isWet(tile)) return 'water';
    if (terrain.tile(column, row + 1) === ROCK) return 'floor';
    return terrain.tile(column, row - 1) === ROCK ? 'roof' : 'air';
  }

  private fits(at: Point, size: Point): boolean {
    const radius = Math.max(size.x, size.y) / 2;
    const hasHeadroom =
      size.y <= 1 ||
      this.isOpen(offset(at, 0, -HEADROOM), size) ||
      this.isOpen(offset(at, 0, HEADROOM), size);
    return (
      this.isOpen(at, size) &&
      hasHeadroom &&
      this.taken.every((other) => distance(other.at, at) >= other.radius + radius)
    );
  }

  isOpen(at: Point, size: Point): boolean {
    const [across, down] = [size.x / 2 - 0.01, size.y / 2 - 0.01];
    for (let row = Math.floor(at.y - down); row < at.y + down; row++) {
      for (let column = Math.floor(at.x - across); column < at.x + across; column++)
        if (shapeOf(this.terrain.tile(column, row)) !== OPEN) return false;
    }
    return true;
  }

  /** The centre of the nearest free box of this size, which is then taken. Null if there is none. */
  claim(near: Point, footing: Footing, size: Point): Point | null {
    const lift = footing === 'floor' ? (1 - size.y) / 2 : footing === 'roof' ? (size.y - 1) / 2 : 0;
    let best: Point | null = null;
    for (const spot of this.spots[footing]) {
      const at = { x: spot.x, y: Math.round(100 * (spot.y + lift)) / 100 };
      if ((!best || distance(at, near) < distance(best, near)) && this.fits(at, size)) best = at;
    }
    if (best) this.taken.push({ at: best, radius: Math.max(size.x, size.y) / 2 });
    return best;
  }

  /** A place on the main floor, so many tiles from its middle. */
  onFloor(x: number): Point {
    return offset(this.cavern.centre, x, this.cavern.size.y / 2);
  }

  anywhere(): Point {
    const { centre, size } = this.cavern;
    return offset(
      centre,
      this.draft.roll(-size.x / 2 + 5, size.x / 2 - 5),
      size.y / 2 - this.draft.roll(0, Math.min(size.y, IN_SIGHT)),
    );
  }

  /** Returns where it went, or null if there was no room. */
  put(type: ThingType, near: Point, fields: object = {}, footing = footingOf(type)): Point | null {
    const { width, height } = KINDS[type];
    const at = this.claim(near, footing, { x: width, y: height });
    if (at) this.draft.add(type, at, { ...this.usualFieldsOf(type), ...fields });
    return at;
  }

  private usualFieldsOf(type: ThingType): object {
    if (type === 'brazier') return { burning: true };
    if (type !== 'turret') return canTurn({ type }) && type !== 'core' ? { turns: true } : {};
    const known = AMMO_BY_DEPTH.slice(0, 3 + Math.round(this.depth * (AMMO_BY_DEPTH.length - 3)));
    return { ammo: pick(this.draft.random, known), range: 8 };
  }

  /** A species lives together. Anything else, and whatever is rooted, is scattered. */
  populate(population: Population, scale = 1): void {
    for (const [type, count] of population) {
      const gait = KINDS[type].species?.gait ?? 'rooted';
      const isHerd = gait !== 'rooted' && gait !== 'drift';
      let home: Point | null = null;
      for (let left = Math.round(count * scale); left > 0; left--) {
        const at: Point | null = this.put(
          type,
          home ?? this.anywhere(),
          home ? { home: pair(home), roams: ROAMS } : isHerd ? { roams: ROAMS } : {},
        );
        if (isHerd) home ??= at;
      }
    }
  }
}
