import { Box, Grid } from '../../../core/grid.ts';
import { truncate } from '../../../core/lists.ts';
import type { Collider } from './body.ts';
import type { Shape } from './shape.ts';

/** In tiles. The grid wraps at 256 tiles, which is more than is awake around an explorer. */
export const GRID_CELL = 2;
const GRID_SIDE = 128;
/** A new world starts with all of its things awake. Every table that is indexed by proxy would stay that large. */
const MAX_FREE_PROXIES = 1000;
/** The proxy reserved for the terrain. No collider uses it. */
export const GROUND_PROXY = 0;

export function boundsOf({ x, y, halfWidth, halfHeight }: Shape, margin: number, out: Box): Box {
  out.left = x - (halfWidth + margin);
  out.top = y - (halfHeight + margin);
  out.right = x + (halfWidth + margin);
  out.bottom = y + (halfHeight + margin);
  return out;
}

/** Keeps colliders in a uniform grid across ticks. Each has a proxy: a small integer that is its id in the grid. */
export class BroadPhase<C extends Collider> {
  /** The proxies of the colliders of the last `update`, in the same order. */
  proxies: number[] = [];
  private nextProxies: number[] = [];
  private grid = new Grid(GRID_CELL, GRID_SIDE);
  private readonly box = new Box();
  private readonly colliders: (C | null)[] = [null];
  private readonly freeProxies: number[] = [];
  private readonly extraProxies: number[] = [];
  private extraCount = 0;

  /** Syncs the grid to exactly these colliders, at their current positions. They must be sorted by serial. */
  update(present: readonly C[]): void {
    if (this.freeProxies.length > MAX_FREE_PROXIES) this.clear();
    const { colliders, proxies, nextProxies } = this;
    while (this.extraCount > 0) this.destroyProxy(this.extraProxies[--this.extraCount]);
    let old = 0;
    for (let index = 0; index < present.length; index++) {
      const collider = present[index];
      while (old < proxies.length && this.wasRemoved(proxies[old], collider))
        this.destroyProxy(proxies[old++]);
      if (old < proxies.length && colliders[proxies[old]] === collider) {
        this.grid.move(proxies[old], boundsOf(collider, 0, this.box));
        nextProxies[index] = proxies[old++];
      } else {
        nextProxies[index] = this.createProxy(collider);
      }
    }
    while (old < proxies.length) this.destroyProxy(proxies[old++]);
    truncate(nextProxies, present.length);
    this.proxies = nextProxies;
    this.nextProxies = proxies;
  }

  /** Gives a collider that has moved far a second proxy, until the next `update`. */
  noteMoved(collider: C): void {
    this.extraProxies[this.extraCount++] = this.createProxy(collider);
  }

  /** Writes the proxies that may overlap a box to `out`, in no fixed order, and returns how many there are. */
  query(box: Box, out: number[]): number {
    return this.grid.query(box, out);
  }

  /** The proxy must be in use. */
  colliderOf(proxy: number): C {
    return this.colliders[proxy] as C;
  }

  private clear(): void {
    this.grid = new Grid(GRID_CELL, GRID_SIDE);
    this.colliders.length = GROUND_PROXY + 1;
    this.proxies = [];
    this.nextProxies = [];
    this.freeProxies.length = this.extraCount = 0;
  }

  /** Whether a proxy's collider would have come before `next`, had it still been present. */
  private wasRemoved(proxy: number, next: C): boolean {
    const collider = this.colliderOf(proxy);
    return collider !== next && collider.serial <= next.serial;
  }

  private createProxy(collider: C): number {
    const proxy = this.freeProxies.pop() ?? this.colliders.length;
    this.colliders[proxy] = collider;
    this.grid.insert(proxy, boundsOf(collider, 0, this.box));
    return proxy;
  }

  private destroyProxy(proxy: number): void {
    this.grid.remove(proxy);
    this.colliders[proxy] = null;
    this.freeProxies.push(proxy);
  }
}
