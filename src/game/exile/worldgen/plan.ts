/**
 * Lays a planet out on a coarse grid, with one site to a cell, so that nothing can overlap. The way down forks and
 * joins once in each stratum. The way back is the cheapest path through the cells that are left.
 */
import type { Point } from '../../core/maths.ts';
import { between, nextRandom, pick, type Random } from '../../core/random.ts';

export const PLANET = 2000;
/** In tiles. Row 0 is the surface. */
export const CELL: Point = { x: 72, y: 50 };
export const STRATA = 6;
/** The first guardian is at the foot of this stratum, counted from 0, and the second is before the vault. */
const HALF_WAY = 2;

const COLUMNS = Math.floor(PLANET / CELL.x);
/** The vault's row, which puts the core over 600 tiles from the ship; and the most cells on the way back. */
const VAULT_ROWS = { min: 21, max: 32 };
const LONGEST_RETURN = 44;

export type Role =
  | 'mouth'
  | 'cache'
  | 'fork'
  | 'danger'
  | 'chamber'
  | 'camp'
  | 'sight'
  | 'den'
  | 'guardian'
  | 'vault'
  | 'haul'
  | 'ambush'
  | 'gallery';

const BRANCH: readonly Role[] = ['danger', 'chamber', 'cache', 'chamber'];
const TRUNK: readonly Role[] = ['chamber', 'sight', 'chamber'];
const WAY_BACK: readonly Role[] = ['gallery', 'haul', 'ambush', 'camp'];
/** These have a den beside them, where there is room. */
const HAS_DEN: readonly Role[] = ['danger', 'sight', 'gallery', 'ambush'];

export interface Site {
  readonly role: Role;
  /** Its column and row. */
  readonly cell: Point;
  /** The site that it is reached from, then those that it leads to. */
  readonly links: Site[];
  /** Which of a fork's two branches it is on, or null for neither. */
  readonly branch: number | null;
  readonly isWayBack: boolean;
}

export interface Plan {
  /** In the order in which they are met, with a fork's first branch before its second, and a den after its cavern. */
  readonly sites: readonly Site[];
  /** The first row of each stratum. */
  readonly strata: readonly number[];
  readonly shipColumn: number;
}

const DOWN: Point = { x: 0, y: 1 };
const UP: Point = { x: 0, y: -1 };

function across(way: number): Point {
  return { x: way, y: 0 };
}

function sum(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

function keyOf({ x, y }: Point): number {
  return y * COLUMNS + x;
}

function repeated(step: Point, count: number): Point[] {
  return Array.from({ length: count }, () => step);
}

function link(from: Site, to: Site): void {
  from.links.push(to);
  to.links.push(from);
}

class Planner {
  readonly sites: Site[] = [];
  readonly strata: number[] = [];
  private readonly taken = new Set<number>();
  /** Whether every site so far has had a free cell. */
  isSound = true;
  /** The planet's habit: the chance that a step is sideways, and that a stratum leans the way of the last. */
  private readonly flatness: number;
  private readonly persistence: number;

  constructor(
    private readonly random: Random,
    private way: number,
  ) {
    this.flatness = between(random, 0.25, 0.9);
    this.persistence = between(random, 0.1, 0.9);
  }

  isFree(cell: Point): boolean {
    return cell.x >= 0 && cell.x < COLUMNS && cell.y > 0 && !this.taken.has(keyOf(cell));
  }

  add(role: Role, cell: Point, from: Site | null, more: Partial<Site> = {}): Site {
    const site = { role, cell, links: [], branch: null, isWayBack: false, ...more };
    this.isSound &&= role === 'mouth' || this.isFree(cell);
    this.taken.add(keyOf(cell));
    this.sites.push(site);
    if (from) link(from, site);
    return site;
  }

  step(role: Role, from: Site, by: Point, more?: Partial<Site>): Site {
    return this.add(role, sum(from.cell, by), from, more);
  }

  /** The next step is sideways or down. After one down, it may turn back. */
  wander(role: Role, from: Site): Site {
    if (nextRandom(this.random) > this.flatness) return this.step(role, from, DOWN);
    const mayTurn = from.links.length === 1 && from.links[0].cell.y < from.cell.y;
    if (mayTurn && nextRandom(this.random) > this.persistence) this.way = -this.way;
    return this.step(role, from, across(this.way));
  }

  /** The two branches are the two ways round a rectangle. Returns the stratum's last site. */
  stratum(from: Site): Site {
    const { random } = this;
    const fork = this.step('fork', from, DOWN);
    this.strata.push(fork.cell.y);
    if (nextRandom(random) > this.persistence) this.way = -this.way;
    const width = 1 + BRANCH.slice(1).filter(() => nextRandom(random) < this.flatness).length;
    const steps = [...repeated(across(this.way), width), ...repeated(DOWN, BRANCH.length + 1 - width)];
    const ways = nextRandom(random) < 1 / 2 ? [steps, steps.toReversed()] : [steps.toReversed(), steps];
    const ends = ways.map((way, branch) =>
      BRANCH.reduce((site, role, index) => this.step(role, site, way[index], { branch }), fork),
    );
    const camp = this.step('camp', ends[0], ways[0][BRANCH.length]);
    link(ends[1], camp);
    return TRUNK.reduce((site, role) => this.wander(role, site), camp);
  }

  /** Dijkstra's algorithm over random costs, never downwards. Returns the cells after `from`, or null. */
  private pathBetween(from: Point, to: Point): Point[] | null {
    const reached = new Set([keyOf(from)]);
    const open = [{ path: [from], cost: 0 }];
    for (let next = open.pop(); next; next = open.pop()) {
      const [last] = next.path;
      if (keyOf(last) === keyOf(to)) return next.path.toReversed().slice(1);
      for (const cell of [UP, across(-1), across(1)].map((step) => sum(last, step))) {
        if (!this.isFree(cell) || reached.has(keyOf(cell))) continue;
        reached.add(keyOf(cell));
        open.push({ path: [cell, ...next.path], cost: next.cost + between(this.random, 0.1, 1) });
      }
      open.sort((a, b) => b.cost - a.cost);
    }
    return null;
  }

  wayBack(vault: Site, mouth: Point): void {
    const path = this.pathBetween(vault.cell, sum(mouth, DOWN)) ?? [];
    this.isSound &&= path.length > 0 && path.length <= LONGEST_RETURN;
    const last = path.reduce(
      (site, cell, index) => this.add(WAY_BACK[index % WAY_BACK.length], cell, site, { isWayBack: true }),
      vault,
    );
    this.add('mouth', mouth, last, { isWayBack: true });
  }

  /** A cavern has three openings: left, right and above. The way down leaves by one of the sides. */
  addDens(): void {
    for (const host of this.sites.filter(({ role }) => HAS_DEN.includes(role))) {
      const sides = host.links.filter(({ cell }) => cell.y >= host.cell.y).length;
      const steps = sides < 2 ? [UP, across(-1), across(1), DOWN] : [UP];
      const free = steps.filter((step) => this.isFree(sum(host.cell, step)));
      if (free.length === 0) continue;
      const den = this.step('den', host, pick(this.random, free), {
        branch: host.branch,
        isWayBack: host.isWayBack,
      });
      this.sites.splice(this.sites.indexOf(host) + 1, 0, den);
      this.sites.pop();
    }
  }
}

function tryPlan(random: Random): Plan | null {
  const way = pick(random, [-1, 1]);
  const shipColumn = Math.floor(between(random, 0.3, 0.7) * COLUMNS);
  const planner = new Planner(random, way);
  let site = planner.step('cache', planner.add('mouth', { x: shipColumn + way, y: 0 }, null), DOWN);
  for (let stratum = 0; stratum < STRATA; stratum++) {
    site = planner.stratum(site);
    if (stratum === HALF_WAY) site = planner.wander('guardian', site);
  }
  const vault = planner.wander('vault', planner.wander('guardian', planner.step('camp', site, DOWN)));
  if (!planner.isSound || vault.cell.y < VAULT_ROWS.min || vault.cell.y > VAULT_ROWS.max) return null;
  planner.wayBack(vault, { x: shipColumn - way, y: 0 });
  planner.addDens();
  return planner.isSound ? { sites: planner.sites, strata: planner.strata, shipColumn } : null;
}

export function planPlanet(random: Random): Plan {
  for (;;) {
    const plan = tryPlan(random);
    if (plan) return plan;
  }
}

export function centreOfCell({ x, y }: Point): Point {
  return { x: (x + 1 / 2) * CELL.x, y: (y + 1 / 2) * CELL.y };
}

export function stratumOf({ strata }: Plan, { cell }: Site): number {
  return Math.max(
    0,
    strata.findLastIndex((row) => row <= cell.y),
  );
}

/** From 0 at the surface to 1 at the last stratum's first row, and below. */
export function depthOf({ strata }: Plan, { cell }: Site): number {
  return Math.min(1, cell.y / strata[STRATA - 1]);
}
