/** Carves a planet's sites, digs the tunnels between them, and then furnishes them. */
import type { Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import type { ContentReader } from '../../files/source.ts';
import type { Reward } from '../rules/content.ts';
import { furnishCache } from './caches.ts';
import { carveCavern, type Cavern, type Outline } from './cavern.ts';
import { placeChamber } from './chambers.ts';
import { DENS, furnishDen, type Den } from './dens.ts';
import { dealer, offset, type Draft } from './draft.ts';
import { Furnisher } from './furnisher.ts';
import { placeGuardian } from './guardians.ts';
import * as habitats from './habitats.ts';
import { addTide, applyLaws } from './laws.ts';
import { CELL, centreOfCell, depthOf, PLANET, stratumOf, type Site } from './plan.ts';
import type { Planet } from './planet.ts';
import { SIGHTS, type Sight } from './sights.ts';
import { carveSurface, HATCH, shaftOf } from './surface.ts';
import type { Population } from './tables.ts';
import { dig, type Grotto, type Port } from './tunnels.ts';

/** The ids of the core, and of the puzzle that lifting it solves. */
export const CORE = 'core';
export const LIFTED = 'lifted';

const PRIZES: readonly Reward[] = ['relic', 'relic', 'relic', 'cell', 'plating'];
/** Tiles/s. It stops the core from going back the way that the explorer came. */
const DOWNDRAUGHT = 30;
/** A sealed hole, in a corner that no site reaches, where the stalker starts. */
const STALKERS_HOLE: Point = { x: PLANET - 20, y: PLANET - 20 };

export interface Built {
  readonly ship: Point;
  /** For each site, in order, the puzzles that a pilot solves there. */
  readonly errands: ReadonlyMap<Site, readonly string[]>;
}

/** -1 or 1: the way in which a drawn room is crossed. */
function wayThrough(draft: Draft, { cell, links: [from, to] }: Site): number {
  return cell.x - from.cell.x || to.cell.x - cell.x || pick(draft.random, [-1, 1]);
}

class Builder {
  readonly ship: Point;
  readonly errands: Map<Site, readonly string[]>;
  private readonly ports = new Map<Site, readonly Port[]>();
  private readonly caverns = new Map<Site, Cavern>();
  private readonly dens = new Map<Site, Den>();
  private readonly grottoes: (Grotto & { site: Site })[] = [];
  private readonly lairs: string[] = [];
  private readonly next: {
    den: () => Den;
    sight: () => Sight;
    prize: () => Reward;
    thieves: () => Population;
  };

  constructor(
    private readonly draft: Draft,
    private readonly planet: Planet,
    private readonly content: ContentReader,
  ) {
    const { random } = draft;
    this.ship = carveSurface(draft, planet.plan.shipColumn);
    this.errands = new Map(planet.plan.sites.map((site) => [site, []]));
    this.next = {
      den: dealer(random, DENS),
      sight: dealer(random, SIGHTS),
      prize: dealer(random, PRIZES),
      thieves: dealer(random, planet.tables.thieves),
    };
  }

  private outlineOf(site: Site): Outline {
    const { draft } = this;
    const even = (min: number, max: number): number => 2 * draft.roll(min / 2, max / 2);
    if (site.role === 'fork') return { size: { x: 42, y: 24 }, rocks: 3, hasPond: true };
    if (site.role === 'cache' || site.role === 'vault')
      return { size: { x: 32, y: 14 }, rocks: 0, hasPond: false };
    if (site.role !== 'den') {
      const hasPond = site.role !== 'danger' && site.role !== 'ambush' && draft.roll(0, 2) === 0;
      return { size: { x: even(36, 46), y: even(14, 22) }, rocks: draft.roll(2, 4), hasPond };
    }
    const den = this.next.den();
    this.dens.set(site, den);
    return { size: { x: even(30, 34), y: 14 }, rocks: 0, hasPond: den.hasPond };
  }

  private portsOf(site: Site): readonly Port[] {
    const { draft, planet } = this;
    if (site.role === 'mouth') return [shaftOf(draft, this.ship, site)];
    const centre = offset(centreOfCell(site.cell), 0, draft.roll(-1, 1));
    const chamber = planet.chambers.get(site);
    if (chamber) {
      this.errands.set(site, [chamber.id]);
      return placeChamber(draft, chamber, offset(centre, 0, draft.roll(-4, 4)), wayThrough(draft, site));
    }
    const guardian = planet.guardians.get(site);
    if (guardian) {
      const arena = placeGuardian(draft, guardian, centre, wayThrough(draft, site), this.content);
      this.errands.set(site, arena.phases);
      return arena.ports;
    }
    const cavern = carveCavern(draft, site, centre, this.outlineOf(site));
    this.caverns.set(site, cavern);
    return cavern.ports;
  }

  carve(): void {
    const { draft } = this;
    const { sites } = this.planet.plan;
    for (const site of sites) this.ports.set(site, this.portsOf(site));
    const portTo = (from: Site, to: Site): Port => (this.ports.get(from) ?? [])[from.links.indexOf(to)];
    sites.forEach((site, index) => {
      for (const onward of site.links.filter((other) => sites.indexOf(other) > index)) {
        this.grottoes.push({ site, ...dig(draft, portTo(site, onward), portTo(onward, site)) });
        if (onward.role !== 'camp' || !onward.links.some(({ role }) => role === 'guardian')) continue;
        draft.add('wind', portTo(onward, site).line[2], { size: [10, 10], blows: [0, DOWNDRAUGHT] });
      }
    });
  }

  /** Wherever the explorer is, one lair should be near enough to hear, and far enough not to be seen. */
  private addLair(room: Furnisher<Grotto>): void {
    const id = this.draft.name('lair');
    if (room.put('nest', room.anywhere(), { id, look: 'lair' })) this.lairs.push(id);
  }

  private addVault(room: Furnisher): string {
    const { draft, planet } = this;
    const at = habitats.vault(room, CORE);
    const cells = planet.plan.sites.filter(({ role, isWayBack }) => isWayBack && role !== 'den').length;
    if (planet.laws.includes('tide')) addTide(draft, offset(at, 0, 2 * CELL.y), CELL.y, cells, LIFTED);
    const errand = {
      solved: { held: CORE },
      opens: HATCH,
      says: planet.tables.lifted,
      solution: [{ grab: CORE }],
    };
    return draft.errand(LIFTED, offset(at, 0, -2), { x: 30, y: 12 }, errand);
  }

  /** Returns the id of its errand, if it has one. */
  private furnishOne(site: Site, room: Furnisher): string | null {
    const { planet, next } = this;
    const stratum = planet.strata[stratumOf(planet.plan, site)];
    const [den, stock] = [this.dens.get(site), planet.caches.get(site)];
    if (den) return furnishDen(room, den, next.prize());
    if (stock) return furnishCache(room, stock);
    if (site.role === 'vault') return this.addVault(room);
    if (site.role === 'fork') habitats.fork(room, planet, stratum, site);
    else if (site.role === 'camp') habitats.camp(room, stratum);
    else {
      if (site.role === 'danger') habitats.danger(room, stratum, site.branch ?? 0);
      else if (site.role === 'ambush') room.populate(next.thieves());
      else next.sight()(room);
      if (site.role !== 'danger') habitats.habitat(room, stratum, site.role === 'ambush' ? 0.25 : 0.6);
      applyLaws(room, planet.laws);
      this.addLair(room);
    }
    return null;
  }

  furnish(): void {
    const { draft } = this;
    const terrain = draft.terrain();
    for (const [site, cavern] of this.caverns) {
      const errand = this.furnishOne(
        site,
        new Furnisher(draft, terrain, cavern, depthOf(this.planet.plan, site)),
      );
      if (errand !== null) this.errands.set(site, [errand]);
    }
    const nextLife = dealer(draft.random, this.planet.tables.grottoes);
    for (const grotto of this.grottoes) {
      const room = new Furnisher(draft, terrain, grotto, depthOf(this.planet.plan, grotto.site));
      this.addLair(room);
      room.populate(nextLife());
    }
    draft.ellipse('cavern', STALKERS_HOLE, { x: 8, y: 8 }, 0);
    draft.add('stalker', STALKERS_HOLE, { id: 'stalker', nest: this.lairs });
  }
}

export function buildSites(draft: Draft, planet: Planet, content: ContentReader): Built {
  const builder = new Builder(draft, planet, content);
  builder.carve();
  builder.furnish();
  return builder;
}
